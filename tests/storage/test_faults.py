"""Whatever happens to the data folder, the arcade opens, says so, and loses nothing else."""

import errno
import itertools
import os
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from helpers.fuzzing import ANYTHING, limits
from helpers.player import CoarseWindow, Player
from helpers.sizes import IS_LONG, size

import fourcade
from fourcade.cabinet.screens.high_scores import HighScores
from fourcade.core import savefile
from fourcade.core.rules import Award
from fourcade.games import GAMES
from fourcade.storage import files
from fourcade.storage.database import ScoreKey
from fourcade.storage.files import remove_stale_drafts
from fourcade.storage.progress import Progress
from fourcade.storage.saves import Saves
from fourcade.storage.scores import Scores
from fourcade.storage.settings import SettingsFile

RELEASED = Path(__file__).parents[1] / "released" / "1"
SAVE, SCORES, SETTINGS = "saves/mining-classic.save", "scores.sqlite", "settings.json"

# Each line that it reads forks a writer, which saves two games by turns until it is killed.
WRITERS = """
import os, sys, time, fourcade
from fourcade.games import GAMES
from fourcade.storage.files import data_folder
from fourcade.storage.saves import Saves

saves = Saves(data_folder(), GAMES, sys.exit)
games = [fourcade.new("breakout", "campaign", seed) for seed in (1, 2)]
for line in sys.stdin:
    if (writer := os.fork()) == 0:
        while True:
            for game in games:
                saves.write(saves.path_for(game), game.save())
    time.sleep(float(line))
    os.kill(writer, 9)
    os.waitpid(writer, 0)
    print(flush=True)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork, to start many writers quickly")
def test_killed_at_random_moments_the_old_save_or_the_new_one_opens(home):
    games = [fourcade.new("breakout", "campaign", seed) for seed in (1, 2)]
    saves, dice = Saves(home, GAMES, pytest.fail), random.Random(9)
    saves.write(saves.path_for(games[0]), games[0].save())
    found, drafts = set(), 0
    with subprocess.Popen([sys.executable, "-c", WRITERS], stdin=-1, stdout=-1, text=True) as forks:
        for _ in range(size(quick=20, long=200)):
            print(dice.uniform(0, 0.03), file=forks.stdin, flush=True)
            assert forks.stdout.readline() == "\n"
            drafts += len(list(saves.folder.iterdir())) - 1
            remove_stale_drafts(home)
            (saved,) = saves.list()
            assert list(saves.folder.iterdir()) == [saved.path]
            found.add(saved.game.save())
    assert found <= {game.save() for game in games}
    if IS_LONG:
        assert len(found) == 2
        assert drafts > 0  # so some were killed in the very act


def contents(home):
    files = (path for path in home.rglob("*") if path.is_file())
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in files}


def open_the_arcade(home):
    """Returns what it said."""
    player = Player(home)
    player.open_menu()
    player.wait(0.3)
    player.click("High scores")
    assert player.screen == "HighScores"
    said = player.notices
    player.cabinet.close()
    return said


def with_a_byte_changed(data):
    return data[:17] + bytes([data[17] ^ 0x55]) + data[18:]


HARM = {
    "cut short": lambda data: data[: len(data) // 3],
    "a byte changed": with_a_byte_changed,
    "noise": lambda data: random.Random(1).randbytes(len(data)),
}


@pytest.mark.long_after_first
@pytest.mark.parametrize("harm", HARM)
@pytest.mark.parametrize("name", [SAVE, SCORES, SETTINGS])
def test_a_damaged_file_is_named_and_kept_aside_and_no_other_is_touched(home, name, harm):
    shutil.copytree(RELEASED, home)
    damaged = HARM[harm]((home / name).read_bytes())
    (home / name).write_bytes(damaged)
    others = {each: data for each, data in contents(home).items() if each not in (name, SCORES)}
    assert Path(name).name in open_the_arcade(home)
    after = contents(home)
    assert others.items() <= after.items()
    assert damaged in after.values()


@pytest.mark.long_after_first
@pytest.mark.parametrize(
    ("data", "words"),
    [(b"", "damaged"), (savefile.HEADER.pack(savefile.MAGIC, 99, 0), "newer Fourcade")],
)
def test_an_empty_save_or_a_newer_one_is_explained_and_the_others_still_wait(home, data, words):
    shutil.copytree(RELEASED, home)
    (home / SAVE).write_bytes(data)
    assert words in open_the_arcade(home)
    assert len(Saves(home, GAMES, print).list()) == len(list(RELEASED.glob("saves/*"))) - 1


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_is_reported_and_play_goes_on(home, code, monkeypatch):
    shutil.copytree(RELEASED, home)
    before = contents(home)

    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    connect = sqlite3.connect
    monkeypatch.setattr(os, "fsync", refuse)
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **how: connect(f"file:{path}?mode=ro", uri=True, **how)
    )
    player = Player(home)
    player.open("breakout", seed=1, mode=GAMES.find("breakout").modes[0])
    player.tap("space")
    player.click("Start over")
    player.wait(1)
    assert player.screen == "Play"
    assert os.strerror(code).lower() in player.notices
    assert contents(home) == before
    player.game.state.score = 5000
    player.end_game()
    assert player.screen == "GameOver"
    assert "score" in player.notices
    player.cabinet.close()
    assert contents(home)[SCORES] == before[SCORES]


TWO_WINDOWS = """
import os, pathlib, sys
from helpers.player import Player

player = Player(pathlib.Path(os.environ["FOURCADE_HOME"]))
player.open("breakout", seed=1)
input()
for score in range(int(sys.argv[1]), 11, 2):
    player.session.start(player.session.next_game.create())
    player.flow.fire("start")
    player.game.state.score = score
    player.end_game()
    player.tap("return")
player.session.start(player.session.next_game.create())
player.flow.fire("start")
player.cabinet.settings.change(**{sys.argv[2]: 1})
assert not player.notices, player.notices
player.cabinet.close()
"""


@pytest.mark.long
def test_two_windows_on_one_game_keep_every_score_and_a_whole_save(home):
    windows = [
        subprocess.Popen(
            [sys.executable, "-c", TWO_WINDOWS, *own], stdin=-1, cwd=Path(__file__).parents[1]
        )
        for own in (("1", "sound"), ("2", "music"))
    ]
    for window in windows:
        window.stdin.write(b"\n")
        window.stdin.close()
    assert [window.wait() for window in windows] == [0, 0]
    player = Player(home)
    assert [each.score for each in player.cabinet.scores.all()] == list(range(10, 0, -1))
    assert (len(player.cabinet.saves.list()), player.notices) == (1, "")
    player.cabinet.close()


def damaged_databases(count):
    """Yield a released database with a few bits flipped, in the bytes that are in use."""
    whole, dice = (RELEASED.with_name("2") / SCORES).read_bytes(), random.Random(4)
    in_use = [*range(100), *(index for index, byte in enumerate(whole) if byte)]
    for _ in range(count):
        data = bytearray(whole)
        for index in dice.choices(in_use, k=dice.randint(1, 3)):
            data[index] ^= 1 << dice.randrange(8)
        yield bytes(data)


@limits()
def use_the_database(home, told):
    puzzles = ScoreKey("lights", "campaign", "")
    scores, progress = Scores(home, told.append), Progress(home, told.append)
    for each in scores.top():
        assert {*map(type, (*each.table, each.name))} == {str}
        assert type(each.score) is int
    stars = progress.stars(puzzles)
    assert {*map(type, (*progress.levels(puzzles), *stars, *stars.values()))} <= {int}
    scores.add(puzzles, "a", 10**6)
    progress.reach(puzzles, 9)
    progress.award(puzzles, Award(9, 2))


@pytest.mark.long
def test_a_database_with_any_bits_flipped_gives_whole_rows_or_a_message(tmp_path):
    told = []
    for number, data in enumerate(damaged_databases(size(quick=100, long=1000))):
        home = tmp_path / str(number)
        files.store(home / SCORES, data)
        use_the_database(home, told)
        shutil.rmtree(home)
    assert any("moved aside" in message for message in told)


@pytest.mark.long
def test_the_arcade_opens_on_a_database_with_any_bits_flipped(tmp_path):
    for number, data in enumerate(damaged_databases(60)):
        files.store(tmp_path / str(number) / SCORES, data)
        with limits():
            open_the_arcade(tmp_path / str(number))


NUMBER_COLUMNS = ["scores score", "progress level", "stars level", "stars stars"]
TEXT_COLUMNS = ["scores variant", "scores name", "scores game", "scores mode", "progress variant"]


def fill_columns(home, columns, value):
    shutil.rmtree(home, ignore_errors=True)
    files.store(home / SCORES, (RELEASED.with_name("2") / SCORES).read_bytes())
    with closing(sqlite3.connect(home / SCORES)) as database, database:
        for column in columns:
            database.execute("UPDATE OR IGNORE {} SET {} = ?".format(*column.split()), [value])


@pytest.mark.long
def test_a_database_with_any_value_in_any_column_gives_whole_rows_or_a_message(home):
    dice, told = random.Random(1), []
    values = [each for each in ANYTHING if isinstance(each, str | bytes | float)]
    for column in (*NUMBER_COLUMNS, *TEXT_COLUMNS):
        for value in dice.sample(values, 8):
            fill_columns(home, [column], value)
            use_the_database(home, told)
    assert any("moved aside" in message for message in told)


@pytest.mark.long
@pytest.mark.parametrize(
    "value", [0, -1, 2**63 - 1, -(2**63), "", "\0\n", "9" * 10**6], ids=lambda each: f"{each!a:.20}"
)
def test_the_screens_show_a_database_with_any_value_of_the_right_type(home, value):
    fill_columns(home, NUMBER_COLUMNS if isinstance(value, int) else TEXT_COLUMNS[:2], value)
    player = Player(home, CoarseWindow)
    with closing(player.cabinet), limits():
        player.open_menu()
        for entry in GAMES.find("lights"), GAMES.find("breakout"):
            player.open(entry.name, mode=entry.find_mode("campaign"))
            player.tap("down", "right", "space", "space")
            player.cabinet.leave_screens()
        player.cabinet.push(HighScores(player.cabinet, entry))
        player.tap(*["right"] * 16)
        assert player.screen == "HighScores"


@pytest.mark.long_after_first
@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE scores SET score = 'many'",
        "UPDATE scores SET name = x'00ff'",
        "UPDATE scores SET game = CAST(x'ff' AS TEXT)",
        "PRAGMA writable_schema = 1; UPDATE sqlite_master SET sql = 'CREATE ' || x'd4'",
    ],
)
def test_a_database_that_holds_nonsense_is_moved_aside(home, harm):
    shutil.copytree(RELEASED, home)
    with closing(sqlite3.connect(home / SCORES)) as database:
        database.executescript(harm)
    assert "moved aside, as scores.sqlite.damaged" in open_the_arcade(home)


def deny(monkeypatch, is_denied):
    """Refuse access to files, as Windows does while another window is using them."""
    for name in ("read_bytes", "replace"):

        def method(path, *arguments, real=getattr(Path, name)):  # noqa: B008
            if is_denied():
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(path, *arguments)

        monkeypatch.setattr(Path, name, method)


def test_a_file_that_is_busy_for_a_moment_is_waited_for(home, monkeypatch):
    shutil.copytree(RELEASED, home)
    monkeypatch.setattr(files, "BUSY_TIMEOUT", 60)
    deny(monkeypatch, itertools.cycle((True, True, False)).__next__)
    saves, game = Saves(home, GAMES, pytest.fail), fourcade.new("mining", seed=5)
    saves.write(home / SAVE, game.save())
    SettingsFile(home, pytest.fail).change(sound=1)
    assert saves.read(home / SAVE).state == game.state
    assert SettingsFile(home, pytest.fail).now.sound == 1


def test_a_file_that_stays_busy_is_never_called_damaged_or_replaced(home, monkeypatch):
    shutil.copytree(RELEASED, home)
    before, told = contents(home), []
    with monkeypatch.context() as patch:
        patch.setattr(files, "BUSY_TIMEOUT", 0)
        deny(patch, lambda: True)
        SettingsFile(home, told.append).change(sound=1)
        assert Saves(home, GAMES, told.append).list("mining") == []
        with pytest.raises(fourcade.Error, match="access is denied"):
            Saves(home, GAMES, told.append).write(home / SAVE, b"")
    assert {message.rpartition(": ")[2] for message in told} == {"access is denied."}
    assert contents(home) == before


BUSY_WINDOW = """
import sys, fourcade
from fourcade.games import GAMES
from fourcade.storage.files import data_folder
from fourcade.storage.saves import Saves

saves, game = Saves(data_folder(), GAMES, sys.exit), fourcade.new("mining", seed=1)
for _ in range(1000):
    saves.write(saves.path_for(game), game.save())
    assert len(saves.list()) == 1
"""


@pytest.mark.long
def test_two_windows_that_save_without_a_pause_never_fail():
    windows = [subprocess.Popen([sys.executable, "-c", BUSY_WINDOW]) for _ in range(2)]
    assert [window.wait() for window in windows] == [0, 0]


def test_writing_a_file_clears_the_draft_of_a_killed_writer_and_no_other(tmp_path):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        pass
    stale = tmp_path / f".[a].csv.{ended.pid}.unfinished"
    others = {tmp_path / f".[a].csv.{os.getppid()}.unfinished", tmp_path / ".[a].csv.my.unfinished"}
    for path in (stale, *others):
        path.touch()
    with files.output_file(tmp_path / "[a].csv"):
        pass
    assert set(tmp_path.iterdir()) == {tmp_path / "[a].csv", *others}
