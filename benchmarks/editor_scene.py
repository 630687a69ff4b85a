"""The level editor's scene in `frames`: someone hard at work on a set of 5,000 full levels."""

import random
import time
from collections.abc import Iterator
from pathlib import Path

from blits import time_blits

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.input.raw import KeyChanged, MouseChanged, MouseMoved, RawEvent
from fourcade.cabinet.screens.dropped import open_dropped
from fourcade.desktop.window import Window
from fourcade.games import GAMES
from fourcade.games.breakout.campaign.editor import sources
from fourcade.games.breakout.campaign.editor.grid import PLACES
from fourcade.games.breakout.campaign.editor.screen import Editor
from fourcade.games.breakout.campaign.editor.toolbars import BUTTONS
from fourcade.games.breakout.campaign.levels.model import MOST_LEVELS

ROUNDS = 4  # of about four seconds
PAUSE = 14  # frames after each press


def write_set(path: Path) -> None:
    dice = random.Random(1)
    rows = ["".join(dice.choices("roygcbp123*", k=14)) + "\n" for _ in range(99)]
    pictures = ("".join(dice.choices(rows, k=18)) for _ in range(MOST_LEVELS))
    path.write_text("".join(f"[[level]]\nbricks = '''\n{each}'''\n" for each in pictures))


def one_round() -> Iterator[list[RawEvent]]:
    """Yield each frame's input: a long drag, undo, redo, the house's test, and pages of levels."""
    places = [place.center for place in PLACES[:100]]
    yield [MouseChanged(places[0], "a", True)]
    yield from ([MouseMoved(place)] for place in places)
    yield [MouseChanged(places[-1], "a", False)]
    for name in (
        "Undo",
        "Redo",
        "House test",
        "Drops",
        "Bricks",
        "All levels",
        "pagedown",
        "escape",
    ):
        if name in BUTTONS:
            yield [MouseChanged(BUTTONS[name][0].center, "a", down) for down in (True, False)]
        else:
            yield [KeyChanged(name, down) for down in (True, False)]
        yield from [[]] * PAUSE


class ScriptedWindow(Window):
    def translate(self, event: RawEvent) -> list[RawEvent]:
        return [event]


def frame_times(home: Path, size: tuple[int, int]) -> tuple[list[float], list[float]]:
    """Frames come at 60 a second, since a thread is keeping the changes meanwhile."""
    write_set(home / "large.toml")
    cabinet = Cabinet(ScriptedWindow(size), GAMES, home, open_dropped)
    cabinet.speaker.open()
    cabinet.push(Editor(cabinet, sources.open_file(home / "large.toml", home)))
    cabinet.frame([], 0)
    time.sleep(1)  # in which another thread makes the tune
    canvas = cabinet.front_end.canvas.surface
    frames, blits, picture = [], [], canvas.copy()
    for _ in range(ROUNDS):
        for events in one_round():
            start = time.perf_counter()
            if cabinet.frame(events, 1 / 60):
                frames.append(time.perf_counter() - start)
            time.sleep(max(start + 1 / 60 - time.perf_counter(), 0))
        blits += time_blits(canvas, picture, 30)
    cabinet.close()
    return frames, blits
