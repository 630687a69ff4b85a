"""Linux drives the Windows program, and checks what it does. `.ci/windows` sets the scene."""

import json
import os
import subprocess
from contextlib import closing

import pytest
from helpers import program
from helpers.games import every_mode, house_moves, random_controls
from helpers.program import Window, listed, run, until, virtual_screen
from Xlib import Xatom
from Xlib.display import Display

import fourcade
from fourcade.core.runner import Runner

PYTHON = ["wine", os.environ["WINDOWS_PYTHON"]]
LAPTOP = (1366, 768 - 48)  # less its taskbar
SECONDS, TURNS = 30, 200  # of each game


@pytest.fixture(autouse=True)
def on_windows(monkeypatch, tmp_path):
    monkeypatch.setattr(program, "PROGRAM", [*PYTHON, "-m", "fourcade"])
    monkeypatch.setattr(program, "TIMEOUT", 120)  # Wine is slow to start a program
    monkeypatch.setenv("FOURCADE_HOME", f"Z:{tmp_path}/home")


def played(name, mode):
    """A game and its replay. The house plays, with spells of random controls."""
    runner = Runner(game := fourcade.new(name, mode, seed=2))
    recorder, hand = runner.record(), random_controls(seed=2)
    for tick in range(SECONDS * game.mode.tick_rate if game.mode.tick_rate else TURNS):
        if not game.over:
            moves = [next(hand) for _ in game.scores] if tick % 100 < 20 else house_moves(game)
            runner.tick(dict(enumerate(moves)))
    return game, recorder.finish(recorder.summaries(game.mode.seats))


@every_mode
def test_a_replay_recorded_on_linux_is_verified(name, mode, tmp_path):
    game, replay = played(name, mode)
    (tmp_path / "linux.replay").write_bytes(replay.save())
    done = run("replay", "linux.replay", "--json", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert (result["verified"], result["scores"]) == (True, list(game.scores))


@pytest.fixture(scope="module")
def display():
    """Start Wine again on a laptop's screen, which it measures once."""
    with virtual_screen() as name:
        with closing(Display(name)) as server:
            area = server.intern_atom("_NET_WORKAREA")
            server.screen().root.change_property(area, Xatom.CARDINAL, 32, [0, 0, *LAPTOP])
            server.sync()
        for command in ("wineserver --kill", "wineserver --wait", "wineserver -p", "wine wineboot"):
            subprocess.run(command.split(), env=program.environment(DISPLAY=name))
        yield name
        subprocess.run(["wineserver", "--kill"])


class WineWindow(Window):
    def xdo(self, command):
        """The window is not our child's, but that of the Python which it launches."""
        return super().xdo(command.replace(f"--pid {self.process.pid}", "--name ^Fourcade$"))


@pytest.fixture
def window(display):
    window = WineWindow(display, "breakout", "--seed", "1", SDL_AUDIODRIVER="dummy")
    with window.process:
        yield window
        window.process.kill()


def test_the_window_fits_above_the_taskbar_takes_keys_and_saves_as_it_closes(window, tmp_path):
    window.focus()
    shape = dict(
        line.split("=") for line in window.xdo(f"getwindowgeometry --shell {window.id}").split()
    )
    assert 600 < int(shape["HEIGHT"]) <= LAPTOP[1] - int(shape["Y"])

    window.xdo("key space")
    until(lambda: list(tmp_path.glob("home/saves/*.save")))
    window.play("keydown Left", 0.5)
    window.play("keyup Left key space", 0.3)
    window.press_close_button()
    assert window.ending() == (0, "")
    (save,) = listed("saves")
    assert save["state"]["paddle"]["x"] < 420
    assert save["state"]["balls"][0]["y"] < 634


def test_the_window_asks_for_real_pixels_on_every_monitor(display):
    source = """
import ctypes
from fourcade.desktop.window import Window
Window()
user32 = ctypes.windll.user32
print(user32.GetAwarenessFromDpiAwarenessContext(user32.GetThreadDpiAwarenessContext()))
"""
    per_monitor = "2"
    on_screen = program.environment(DISPLAY=display, SDL_RENDER_DRIVER="software")
    done = subprocess.run([*PYTHON, "-c", source], env=on_screen, capture_output=True, text=True)
    assert done.stdout.split()[-1:] == [per_monitor], done.stderr
