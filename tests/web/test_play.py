"""Playing in Chromium, by keys, mouse, fingers and gamepad. The tests turn the clock."""

from pathlib import Path

import pytest
from helpers.browser import Visitor, python
from helpers.games import MODES, every_mode

from fourcade.games import GAMES
from fourcade.games.lights.classic.geometry import centre_of

pytestmark = pytest.mark.long

IN_PAGE = Path(__file__).parents[1] / "helpers" / "in_page.py"
TABLET, PHONE = {"width": 1024, "height": 768}, {"width": 844, "height": 390}
FIELD = (400, 300)  # a place that is on the field of every game
FOR_TWO = [(name, mode) for name, mode in MODES if GAMES.find(name).find_mode(mode).is_for_two]

# Chromium has no way to pretend to have a gamepad. This also notes each sound that starts.
SPIES = """
window.pads = [];
navigator.getGamepads = () => pads;
window.started = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
    started.push({ loop: this.loop, isHeard: this.buffer.getChannelData(0).some(Boolean) });
    window.audio = this.context;
    start.call(this);
};
"""


class Tab:
    def __init__(self, visitor):
        visitor.context.add_init_script(SPIES)
        self.page = visitor.open_arcade()
        self.keyboard = self.page.keyboard
        self._tools = visitor.context.new_cdp_session(self.page)
        self.page.evaluate("fourcade.arcade.stop(), fourcade.arcade.loaded")
        self.ask(IN_PAGE.read_text())

    def ask(self, code):
        return python(self.page, code)

    def step(self, frames=1, seconds=0.1):
        self.page.evaluate(f"fourcade.arcade.step({frames}, {seconds})")

    @property
    def screen(self):
        return self.ask("type(screen()).__name__")

    def press(self, key):
        self.keyboard.press(key)
        self.step(seconds=0)

    def on_page(self, place):
        box = self.page.locator("#screen").bounding_box()
        zoom = box["width"] / 1280
        return {"x": box["x"] + (place[0] + 0.5) * zoom, "y": box["y"] + (place[1] + 0.5) * zoom}

    def touch(self, kind, *places):
        """Start or move fingers to these places, or with none end or cancel them all."""
        points = [self.on_page(place) | {"id": finger} for finger, place in enumerate(places)]
        self._tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.step(seconds=0)

    def tap(self, place):
        self.touch("touchStart", place)
        self.touch("touchEnd")

    def start_by_touch(self, name, mode, players=None):
        self.ask(f"open_title({name!r}, {mode!r}, {players})")
        self.tap(self.ask("list(screen().form.focus.play.center)"))
        assert self.screen == "Play"

    def start_by_key(self, name, mode):
        self.ask(f"open_title({name!r}, {mode!r})")
        self.press("Space")
        assert self.screen == "Play"

    def copy_the_game(self):
        self.ask("untouched = Untouched()")
        self.step(2)
        assert self.ask("untouched.is_the_same()")

    def changes_the_game(self):
        """Whether what is being done makes a difference, once any countdown is over."""
        return any(self.step(3) or not self.ask("untouched.is_the_same()") for _ in range(20))


@pytest.fixture(scope="module")
def shared_tab(browser, site):
    with Visitor(browser, site, viewport=TABLET, has_touch=True) as visitor:
        yield visitor, Tab(visitor)


@pytest.fixture
def tab(shared_tab):
    visitor, tab = shared_tab
    tab.page.evaluate("dispatchEvent(new Event('blur'))")  # which lets go of everything
    tab.step(seconds=0)
    yield tab
    assert visitor.problems == []


@every_mode
def test_a_mode_is_started_played_paused_and_left_by_keys(tab, name, mode):
    tab.start_by_key(name, mode)
    tab.copy_the_game()
    if GAMES.find(name).find_mode(mode).watched:  # there the keys work the clock
        tab.press("Period")  # which closes the list of scenes
        tab.press("Space")
        ticks = tab.ask("stage().runner.ticks")
        tab.step(3)
        tab.press("Period")
        assert tab.ask("stage().runner.ticks") == ticks + 1
    else:
        tab.keyboard.down("ArrowLeft")
        tab.keyboard.press("Space")
        assert tab.changes_the_game()
        tab.keyboard.up("ArrowLeft")
    tab.press("Enter")
    assert (tab.screen, tab.ask("held()")) == ("Pause", [])
    tab.press("Escape")
    assert tab.screen == "PageMenu"


@every_mode
def test_a_mode_is_started_played_paused_and_left_by_touch(tab, name, mode):
    tab.start_by_touch(name, mode)
    tab.copy_the_game()
    tab.touch("touchStart", (FIELD[0] + 90, FIELD[1]))
    tab.touch("touchMove", FIELD)
    assert tab.changes_the_game()
    tab.touch("touchEnd")
    for control in tab.ask("touch_controls()"):
        if control["action"]:
            tab.touch("touchStart", control["centre"])
            assert tab.ask("held()") == [[control["seat"], control["action"]]]
            tab.touch("touchEnd")
    tab.tap(tab.ask("hint_place('Pause')"))
    assert tab.screen == "Pause"
    tab.tap(tab.ask("hint_place('Save and leave')"))
    assert tab.screen == "PageMenu"


def test_two_people_share_a_tablet(tab):
    tab.start_by_touch("mining", "classic", players=2)
    while tab.ask("stage().countdown.held"):
        tab.step()
    (x0, y0), (x1, y1) = (control["centre"] for control in tab.ask("touch_controls()"))
    tab.touch("touchStart", (x0, y0 - 60), (x1, y1 + 60))
    tab.step(3)
    assert tab.ask("[ship.speed for ship in stage().game.state.ships]") == [8, 2]
    tab.touch("touchMove", (x0 - 60, y0), (x1, y1 + 60))
    assert tab.ask("held()") == [[0, "left"], [1, "down"]]
    tab.touch("touchCancel")  # as when a call comes in
    assert tab.ask("held()") == []


@pytest.mark.parametrize(("name", "mode"), FOR_TWO)
def test_two_thumbs_steer_at_once_each_for_its_own_seat(tab, name, mode):
    tab.start_by_touch(name, mode, players=2)
    tab.ask("latest = steering()")
    tab.touch("touchStart", *tab.ask("thumb_places()"))
    for _ in range(30):  # a game may open with a title card
        tab.step(2)
        if latest := tab.ask("latest"):
            break
    tab.touch("touchEnd")
    assert all(any(latest[seat]) for seat in "01")
    assert latest["0"] != latest["1"]


def test_two_people_drag_a_paddle_each(tab):
    tab.start_by_touch("breakout", "versus", players=2)
    tab.touch("touchStart", (600, 600), (700, 100))
    tab.touch("touchMove", (420, 600), (820, 100))
    tab.step(5)
    tab.touch("touchEnd")  # or the next test's finger would be one of these
    places = tab.ask("[paddle.x for paddle in stage().game.state.paddles]")
    assert places == pytest.approx([200, 600], abs=2)


def test_the_mouse_lands_where_it_points_with_either_button(tab):
    tab.start_by_key("lights", "classic")
    for cell, button in (((4, 0), "left"), ((1, 3), "right")):
        tab.page.mouse.click(**tab.on_page(centre_of(cell, (5, 5))), button=button)
        tab.step()
        assert tab.ask("list(stage().game.state.cursor)") == list(cell)
    assert tab.ask("stage().game.state.moves") == 2


def test_a_gamepad_starts_and_steers_a_game_and_pulling_it_out_pauses(tab):
    def pad(pressed=None, across=0):
        buttons = [{"pressed": index == pressed} for index in range(17)]
        state = {"index": 0, "mapping": "standard", "buttons": buttons, "axes": [across, 0, 0, 0]}
        tab.page.evaluate("state => pads[0] = state", state)
        tab.step(2)

    tab.ask("open_title('breakout', 'classic')")
    pad(pressed=0)
    assert tab.screen == "Play"
    places = [tab.ask("stage().game.state.paddle.x")]
    for move in ({"across": -1}, {"pressed": 15}):  # the stick left, and then the d-pad right
        pad(**move)
        places.append(tab.ask("stage().game.state.paddle.x"))
    assert places[0] > places[1] < places[2]
    tab.page.evaluate("pads[0] = null")
    tab.step()
    assert tab.screen == "Pause"


def test_a_name_is_typed_with_its_accents(tab):
    tab.start_by_key("breakout", "classic")
    tab.ask("stage().game.state.score = 500; screen().session.finish(); screen().fire('end')")
    tab.step(12)
    tab.keyboard.type("Zoëy")
    tab.step()
    tab.press("Backspace")
    tab.press("Enter")
    tab.ask("cabinet.autosave.finish()")
    assert "Zoë" in tab.ask("[each.name for each in cabinet.scores.top()]")


def test_results_with_a_graph_are_drawn_and_retried_by_touch(tab):
    tab.start_by_touch("mining", "classic", players=2)
    tab.ask("for _ in range(100): stage().runner.tick()")
    tab.ask("screen().session.finish(); screen().fire('end')")
    tab.step(2)
    places = tab.ask("{each.label: list(each.place.center) for each in screen().form.widgets}")
    tab.tap(places["Retry"])
    assert (tab.screen, tab.ask("stage().countdown.held")) == ("Play", 3)


def test_a_phone_held_sideways_shows_it_all_sharply_and_plays(browser, site):
    options = {"viewport": PHONE, "device_scale_factor": 3, "is_mobile": True, "has_touch": True}
    with Visitor(browser, site, **options) as visitor:
        tab = Tab(visitor)
        box = tab.page.locator("#screen").bounding_box()
        assert (box["y"], box["height"]) == pytest.approx((0, 390), abs=1)
        assert tab.page.evaluate("document.querySelector('#screen').height") == 3 * 390
        tab.start_by_touch("armies", "battle", players=2)
        tab.touch("touchStart", (-5, 620))  # a thumb that has missed the picture
        assert tab.ask("held()") == [[0, "left"]]


def test_sound_starts_after_the_first_key(browser, site):
    with Visitor(browser, site) as visitor:
        # Whatever Playwright runs in a page counts as a gesture, so it must not say when one came.
        visitor.context.add_init_script("""
            let hasKey = false;
            addEventListener("keydown", () => (hasKey = true));
            Object.defineProperty(navigator.userActivation, "hasBeenActive", { get: () => hasKey });
        """)
        tab = Tab(visitor)
        tab.step(2)
        assert not tab.ask("cabinet.speaker.is_open")
        tab.start_by_key("lights", "classic")
        tab.step(20)  # until the screen is still, and frames are cheap
        tab.page.wait_for_function("fourcade.arcade.step(20), started.some((each) => each.loop)")
        tab.page.wait_for_function("audio.state === 'running'")
        before = tab.page.evaluate("started.length")
        tab.press("Space")
        tab.page.wait_for_function(f"fourcade.arcade.step(), started.length > {before}")
        assert tab.page.evaluate("started.every((each) => each.isHeard)")
