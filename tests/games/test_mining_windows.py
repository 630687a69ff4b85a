"""The real program under Xvfb: the expedition in the cabinet, and classic in turtle's window."""

import os
import re
import sys
from contextlib import ExitStack
from importlib.util import find_spec

import numpy as np
import pytest
from helpers.mining import in_empty_space, place
from helpers.program import Window, listed, run, until, virtual_screen

from fourcade.cabinet.countdown import SECONDS as COUNTDOWN

needs_tk = pytest.mark.skipif(
    not find_spec("_tkinter"), reason="needs Tk: sudo apt install python3-tk"
)
GREEN, YELLOW = (50, 205, 50), (255, 255, 0)


@pytest.fixture
def launch():
    """Each test opens one window, on a screen of its own."""
    with ExitStack() as cleanup:
        display = cleanup.enter_context(virtual_screen())

        def launch(*arguments):
            window = Window(display, "mining", *arguments)
            cleanup.enter_context(window.process)
            cleanup.callback(window.process.kill)
            return window

        yield launch


def open_turtle(launch, *arguments):
    window = launch("--turtle", "--seed", "1", *arguments)
    window.id = until(lambda: window.xdo("search --onlyvisible --name ^Asteroid.Mining$")).strip()
    until(lambda: window.picture().size == (600, 400) and ships_off_course(window) is not None)
    window.xdo(f"windowfocus --sync {window.id}")
    return window


def ships_off_course(window):
    """Left alone, both ships fly along the middle row for ever."""
    pixels = np.array(window.picture())[60:340]  # below the scores
    rows = [(pixels == colour).all(axis=2).nonzero()[0] for colour in (GREEN, YELLOW)]
    return [abs(row.mean() - 140) > 12 for row in rows] if all(map(len, rows)) else None


@pytest.mark.long
def test_both_players_hold_keys_at_once_in_the_expedition(launch, home):
    game = in_empty_space()
    place(game.state.ships[1], 0, 150, heading=180, speed=2.4)
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "mining-expedition.save").write_bytes(game.save())
    window = launch()
    window.focus()
    window.xdo(f"key Return sleep {COUNTDOWN}")
    window.play("keydown a keydown w keydown Right keydown Down", 1)
    window.xdo("key Escape keyup a keyup w keyup Right keyup Down")
    assert window.ending() == (0, "")
    green, yellow = listed("saves")[0]["state"]["ships"]
    assert green["speed"] > 2.4 > yellow["speed"]
    assert green["heading"] != 0
    assert yellow["heading"] != 180


@needs_tk
@pytest.mark.long
def test_both_players_hold_keys_at_once_in_turtle_even_with_caps_lock_on(launch):
    window = open_turtle(launch)
    assert ships_off_course(window) == [False, False]
    window.xdo("key Caps_Lock keydown a keydown Left")
    until(lambda: ships_off_course(window) == [True, True])
    window.xdo("keydown s keydown Down keyup a keyup Left")
    until(lambda: is_at_rest(window))
    window.xdo("keyup s keyup Down key Caps_Lock")
    window.press_close_button()
    assert window.ending() == (0, "")


def is_at_rest(window):
    before = window.picture().tobytes()
    window.xdo("sleep 0.35")
    return window.picture().tobytes() == before


@pytest.mark.long
@needs_tk
def test_the_house_can_take_yellow_in_turtle_and_escape_closes_it(launch):
    window = open_turtle(launch, "--players", "1")
    until(lambda: ships_off_course(window) == [False, True])
    window.xdo("key Escape")
    assert window.ending() == (0, "")


@pytest.mark.long
@needs_tk
@pytest.mark.skipif(not find_spec("Xlib"), reason="only Linux can be without a screen")
def test_turtle_without_a_screen_says_so():
    result = run("mining", "--turtle")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "no screen" in result.stderr


@pytest.mark.long
def test_without_tk_it_says_what_to_install(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['_tkinter'] = None")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    result = run("mining", "--turtle", PYTHONPATH=path)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert re.search("python3-tk|python-tk|tcl/tk", result.stderr)


@pytest.mark.long_after_first
@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--turtle --mode expedition", "--turtle plays only classic"),
        ("--turtle --players 3", "--players must be 1 or 2"),
        ("--turtle --seconds nan", "seconds must be a number from 0"),
        ("--mode expedition --seconds -1", "seconds must be a number from 0"),
    ],
)
def test_a_wrong_option_gets_a_clear_message(flags, message):
    result = run("mining", *flags.split())
    assert (result.returncode, message in result.stderr) == (2, True)
