"""The real program, in a real window, driven by real key presses."""

import signal
from contextlib import closing

import pytest
from helpers.games import house_moves
from helpers.program import Window, listed, until, virtual_screen

import fourcade
from fourcade.cabinet import countdown
from fourcade.cabinet.look.theme import GROUND
from fourcade.games.lights.classic.geometry import centre_of


@pytest.fixture(scope="module")
def display():
    with virtual_screen() as name:
        yield name


@pytest.fixture
def launch(display):
    windows = []

    def launch(*arguments, **environment):
        windows.append(Window(display, *arguments, **environment))
        windows[-1].focus()
        return windows[-1]

    yield launch
    for window in windows:
        if not window.process.stdout.closed:
            window.process.kill()
            window.ending()


def saved_state():
    (save,) = listed("saves")
    return save["state"]


@pytest.mark.long
def test_start_play_pause_leave_reopen_and_find_the_ball_in_mid_flight(launch):
    window = launch("breakout", "--seed", "1")
    window.play("key space keydown Left", 0.3)
    window.play("keyup Left key space", 0.3)
    window.xdo("key Return Escape")
    assert window.ending() == (0, "")
    left = saved_state()
    assert left["paddle"]["x"] < 420
    assert left["balls"][0]["y"] < 634

    window = launch("breakout")
    window.xdo("sleep 0.3 key Escape")
    assert (window.ending(), saved_state()) == ((0, ""), left)

    window = launch("breakout")
    window.play("key Return", 0.4)
    window.xdo("key Escape")
    window.ending()
    assert saved_state()["paddle"] == left["paddle"]
    assert saved_state()["balls"] != left["balls"]


@pytest.mark.long
def test_leaving_from_the_title_creates_no_file_and_no_sound_device_is_no_trouble(launch, home):
    window = launch(SDL_AUDIODRIVER="none at all")
    window.xdo("key Right space sleep 0.3 key Escape Escape")
    assert (window.ending(), home.exists()) == ((0, ""), False)


@pytest.mark.long
def test_game_over_removes_the_save_and_takes_a_name(launch, home):
    window = launch("lights", "--seed", "1")
    window.xdo("key space")
    until(lambda: list(home.glob("saves/*.save")))
    game = fourcade.new("lights", seed=1)
    while not game.over:
        (move,) = house_moves(game)
        game.step(move)
        window.xdo("key " + {"a": "space", "b": "e"}.get(move, move.title()))
    window.xdo("key Return")
    until(lambda: listed("scores") and window.picture().getpixel((110, 100)) == GROUND)
    window.xdo("key shift+w a space d Return Escape")
    assert (window.ending(), listed("saves")) == ((0, ""), [])
    assert [(each["name"], each["score"]) for each in listed("scores")] == [("Wa d", 100)]


@pytest.mark.parametrize(("way", "status"), [("close", 0), ("SIGTERM", 0), ("SIGINT", 130)])
@pytest.mark.long
def test_any_way_of_leaving_saves(launch, way, status):
    window = launch("armies", "--mode", "classic")
    window.play("key space", 0.5)
    if way == "close":
        window.press_close_button()
    else:
        window.process.send_signal(getattr(signal, way))
    assert window.ending() == (status, "")
    assert saved_state()["step"] > 0


@pytest.mark.long
def test_both_players_hold_keys_at_once_even_with_caps_lock_on(launch):
    window = launch("mining", "--players", "2")
    window.play("key space Caps_Lock keydown w keydown Down", countdown.SECONDS + 0.6)
    window.xdo("keyup w keyup Down key Caps_Lock Escape")
    window.ending()
    green, yellow = saved_state()["ships"]
    assert green["speed"] > 5 > yellow["speed"]


@pytest.mark.long
def test_a_damaged_save_is_moved_aside_and_the_game_still_opens(launch, home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "mining-classic.save").write_bytes(b"junk")
    window = launch("mining")
    window.xdo("key space Escape")
    status, printed = window.ending()
    assert (status, "moved aside" in printed, len(listed("saves"))) == (0, True, 1)
    assert (home / "saves" / "mining-classic.save.damaged").read_bytes() == b"junk"


@pytest.mark.long
def test_a_resized_window_keeps_its_shape_and_the_mouse_still_lands(launch):
    window = launch("lights", "--seed", "1")
    assert window.picture().size == (1280, 720)
    window.xdo(f"key space windowsize --sync {window.id} 640 560")
    until(lambda: window.picture().getbbox() == (0, 100, 640, 460))
    x, y = centre_of((4, 0), (5, 5))
    window.xdo(f"mousemove --window {window.id} {x // 2:.0f} {y // 2 + 100:.0f}")
    window.xdo("sleep 0.2 click 1 key Escape")
    window.ending()
    assert (saved_state()["cursor"], saved_state()["moves"]) == ([4, 0], 1)


@pytest.mark.long
def test_the_window_fits_above_a_taskbar(launch, display):
    from Xlib import Xatom
    from Xlib.display import Display

    with closing(Display(display)) as server:
        root, area = server.screen().root, server.intern_atom("_NET_WORKAREA")
        root.change_property(area, Xatom.CARDINAL, 32, [0, 0, 1366, 768 - 48])
        server.sync()
        try:
            window = launch()
        finally:
            root.delete_property(area)
            server.sync()
        shape = server.create_resource_object("window", int(window.id)).get_geometry()
    assert (shape.y, shape.height, shape.width) == (48, 672, 1195)
