"""Memory after an hour of game time, through every game and screen, beside that at ten minutes."""

import itertools
import os
import statistics
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from result import Result

from fourcade.arena.bots import HouseBot
from fourcade.arena.match import Match, new_game
from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.screens.flow import open_game
from fourcade.cabinet.screens.replay_viewer import ReplayViewer
from fourcade.cabinet.widgets import Button
from fourcade.cli.window import menu, open_file
from fourcade.core.catalog import Entry, Mode
from fourcade.desktop.window import Window
from fourcade.games import GAMES

EVERY_MODE = [(entry, mode) for entry in GAMES for mode in entry.modes]
FRAMES_A_SECOND = 20
LAP = 24 * len(EVERY_MODE)  # seconds, about. Memory rises and falls within one
PLAYING, LOOKING = 15, 1  # seconds in each game, and on each other screen


def resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def pages_of(cabinet: Cabinet, buttons: slice) -> Iterator[float]:
    """Press each of these buttons, look at any screen that it opens, and come back."""
    screen = cabinet.screens[-1]
    for widget in list(screen.form.widgets)[buttons]:
        if isinstance(widget, Button) and not widget.label.startswith("Play"):
            widget.choose()
            yield LOOKING
            while cabinet.screens[-1] is not screen:
                cabinet.pop()


def visit(cabinet: Cabinet, entry: Entry, mode: Mode, lap: int) -> Iterator[float]:
    """Go through one mode's screens, and back to the menu."""
    flow = open_game(cabinet, entry, mode, seed=lap)
    yield from pages_of(cabinet, slice(len(entry.modes), None))
    game = flow.session.next_game.create()
    game.house_seats = tuple(range(len(mode.seats)))
    flow.session.start(game)
    flow.fire("start")
    flow.session.stage.countdown.held = 0
    for _ in range(2 * PLAYING):
        if mode.tick_rate is None:
            flow.session.stage.tick({})
        yield 0.5
    if flow.session.is_live:
        flow.fire("pause")
        yield LOOKING
        flow.session.finish()
    if flow.phase.name != "GAME_OVER":
        flow.fire("end")
    yield LOOKING
    while not cabinet.screens[-1].is_home:
        cabinet.pop()
    if not mode.watched:
        with Match(new_game(entry, mode, lap), [HouseBot("hard")] * len(mode.seats)) as match:
            cabinet.push(ReplayViewer(cabinet, match.recorder.replay, None, match, match.outputs))
            yield 2 * LOOKING
            cabinet.pop()


def tour(cabinet: Cabinet, lap: int) -> Iterator[float]:
    """Go to each screen in turn, and yield how long to stay."""
    yield LOOKING
    yield from pages_of(cabinet, slice(len(GAMES.entries), None))
    for entry, mode in EVERY_MODE:
        yield from visit(cabinet, entry, mode, lap)
        yield LOOKING


def an_hour() -> tuple[float, float]:
    """The mean memory over the last lap of the tour, and over the lap that ends at ten minutes."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as home:
        cabinet = Cabinet(Window(), GAMES, Path(home), open_file)
        cabinet.speaker.open()
        cabinet.push(menu(cabinet))
        each_second, frames = [], 0
        for seconds in itertools.chain.from_iterable(tour(cabinet, n) for n in itertools.count()):
            for _ in range(round(seconds * FRAMES_A_SECOND)):
                cabinet.frame([], 1 / FRAMES_A_SECOND)
                frames += 1
                if frames % FRAMES_A_SECOND == 0:
                    each_second.append(resident_megabytes())
            if len(each_second) >= 3600:
                break
        cabinet.close()
    return statistics.mean(each_second[-LAP:]), statistics.mean(each_second[600 - LAP : 600])


def measure() -> list[Result]:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        at_the_end, at_ten = fresh.submit(an_hour).result()
    return [Result("Memory, an hour to ten minutes", at_the_end, at_ten, "MB", at_most=1.05)]
