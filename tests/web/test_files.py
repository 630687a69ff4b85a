"""Saves, replays and level sets pass between the desktop and a browser."""

import base64

import pytest
from helpers.browser import Visitor, python
from helpers.replays import recorded
from helpers.tab import Tab

import fourcade
from fourcade.core.playback import verify
from fourcade.core.runner import Runner
from fourcade.games import GAMES
from fourcade.storage.replays import read_replay

pytestmark = pytest.mark.long

MODES = [(game.name, mode.name) for game in GAMES for mode in game.modes]
GAME = "cabinet.screens[-1].session.stage.game"
LEVELS = "[[level]]\r\ntitle = '{}'\r\nbricks = '''\r\nrrrrrrrrrrrrrr\r\n'''\r\n"
DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.getElementById("screen").dispatchEvent(event);
}"""
HAS_READ = "name => fourcade.pyodide.FS.analyzePath(`/tmp/${name}`).exists"


@pytest.fixture(scope="module")
def shared_tab(browser, site):
    with Visitor(browser, site) as visitor:
        tab = Tab(visitor)
        tab.page.evaluate("fourcade.arcade.loaded")
        yield tab


@pytest.fixture
def tab(shared_tab):
    """At the menu."""
    python(shared_tab.page, "cabinet.notices.waiting.clear()")
    shared_tab.page.evaluate("fourcade.arcade.open('')")
    shared_tab.step()
    return shared_tab


def give(tab, name, hand_over):
    """Hand the page a file, and wait until the arcade has acted on it."""
    python(tab.page, f"import pathlib; pathlib.Path('/tmp', {name!r}).unlink(missing_ok=True)")
    hand_over()
    tab.page.wait_for_function(HAS_READ, arg=name)
    tab.step()


def drop(tab, name, data):
    give(tab, name, lambda: tab.page.evaluate(DROP, [name, list(data)]))


def choose(tab, name, data, ask):
    with tab.page.expect_file_chooser() as chooser:
        ask()
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    give(tab, name, lambda: chooser.value.set_files(file))


def test_a_desktop_save_is_chosen_played_on_and_downloaded_for_the_desktop(tab):
    game, _ = recorded("mining", ticks=60)
    choose(tab, "mine.save", game.save(), lambda: tab.click("Open a file"))
    assert bytes(python(tab.page, f"list({GAME}.save())")) == game.save()
    tab.press("Enter")
    tab.step(220)  # past the countdown
    tab.press("Enter")
    with tab.page.expect_download() as download:
        tab.click("Save to a file")
    assert download.value.suggested_filename == "mining-classic.save"
    back = fourcade.load(download.value.path().read_bytes())
    assert back.save() == bytes(python(tab.page, f"list({GAME}.save())")) != game.save()


def test_a_game_played_in_the_browser_is_verified_on_the_desktop(tab):
    tab.page.evaluate("fourcade.arcade.open('breakout/classic')")
    tab.step()
    tab.press("Space", "Space")
    tab.step(60)
    tab.press("Enter")
    for label in ("End the game", "End it", "Watch replay"):
        tab.click(label)
    with tab.page.expect_download() as download:
        tab.press("f")
    replay = read_replay(download.value.path(), GAMES)
    assert replay.last >= 60
    assert verify(replay, GAMES)


def test_a_dropped_replay_is_shown(tab):
    drop(tab, "a.replay", recorded("breakout", ticks=60)[1].save())
    assert tab.screen == "ReplayViewer"


def test_the_keyboard_alone_reaches_the_pages_own_button_for_a_file(tab):
    def ask():
        tab.page.focus("#screen")
        for key in ("Shift+Tab", "Shift+Tab", "Enter"):
            tab.page.keyboard.press(key)

    choose(tab, "b.replay", recorded("breakout", ticks=60)[1].save(), ask)
    assert tab.screen == "ReplayViewer"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a.save", "This is not a Fourcade save"),
        ("a.replay", "This is not a Fourcade replay"),
        ("a.toml", "No game opens a.toml"),
        ("bot.py", "choose Write code"),
    ],
)
def test_a_file_that_cannot_be_opened_is_explained_and_not_kept(tab, name, message):
    drop(tab, name, b"\xff\x00 nonsense")
    assert message in tab.notices
    assert python(tab.page, f"len(list(cabinet.home.rglob({name!r})))") == 0


def test_a_level_set_is_kept_and_replaces_another_only_if_the_player_agrees(tab):
    first, second, third = (LEVELS.format(title).encode("utf-8-sig") for title in "ABC")
    drop(tab, "Zoë.toml", first)
    assert python(tab.page, "cabinet.screens[-1].next_game.setup.variant") == "Zoë"
    drop(tab, "Zoë.toml", second)
    tab.click("Keep both")
    drop(tab, "Zoë.toml", third)
    tab.click("Replace it")
    tab.reload()
    tab.page.evaluate("fourcade.arcade.loaded")
    kept = python(tab.page, "{p.name: list(p.read_bytes()) for p in cabinet.home.glob('levels/*')}")
    assert kept == {"Zoë.toml": list(third), "Zoë-2.toml": list(second)}


def house_game(name, mode):
    """Return the replay of the house's first two minutes."""
    game = fourcade.new(name, mode, seed=1)
    game.house_seats = tuple(range(len(game.scores)))
    game.house_skills = dict.fromkeys(game.house_seats, "hard")
    runner = Runner(game)
    recorder = runner.record()
    while not game.over and recorder.position < 120 * (game.mode.tick_rate or 2):
        runner.tick({})
    return recorder.finish([])


@pytest.mark.parametrize(("name", "mode"), MODES)
def test_a_house_game_recorded_on_the_desktop_is_verified_in_the_browser(shared_tab, name, mode):
    replay = house_game(name, mode)
    assert replay.segments[0].snapshot != replay.segments[-1].snapshot
    check = f"""
import base64
from fourcade.core.playback import verify
from fourcade.core.replay import Replay
data = base64.b64decode({base64.b64encode(replay.save())})
verify(Replay.load(data, cabinet.catalog), cabinet.catalog)
"""
    assert python(shared_tab.page, check) is True
