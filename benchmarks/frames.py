"""The slow frames of each game: the cabinet's whole frame but `flip`, beside one full blit."""

import os
import statistics
import tempfile
import time
from pathlib import Path
from unittest import mock

from result import Result

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.screens.flow import Flow
from fourcade.core.catalog import Entry, Mode
from fourcade.games import GAMES

FRAMES = 3600  # a minute


def frame_times(entry: Entry, mode: Mode, home: Path) -> tuple[list[float], list[float]]:
    """The house plays on the real play screen, with sound and autosave. Drawn frames count."""
    cabinet = Cabinet(GAMES, home)
    cabinet.speaker.open()
    canvas, picture = cabinet.window.canvas, cabinet.window.canvas.copy()
    flow = Flow(cabinet, entry, mode, seed=1)
    flow.open()
    frames, blits = [], []
    while len(frames) < FRAMES:
        if flow.phase.name != "PLAY":
            game = flow.new_game()
            game.house_seats = tuple(range(len(mode.seats)))
            flow.start(game)
        start = time.perf_counter()
        if mode.tick_rate is None:
            flow.stage.advance(1 / 60)
        drew = cabinet.frame([], 1 / 60)
        if drew and flow.phase.name == "PLAY":
            frames.append(time.perf_counter() - start)
        if len(frames) % 100 == 0:  # in a burst, so that the peer has a warm cache
            for _ in range(10):
                start = time.perf_counter()
                canvas.blit(picture)
                blits.append(time.perf_counter() - start)
    cabinet.close()
    return frames, blits


def measure() -> list[Result]:
    results = []
    with (
        mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"),
        mock.patch("pygame.display.flip"),
        tempfile.TemporaryDirectory() as home,
    ):
        for entry in GAMES:
            for mode in entry.modes:
                frames, blits = frame_times(entry, mode, Path(home))
                slow, blit = statistics.quantiles(frames, n=100)[-1], statistics.median(blits)
                what = f"Slow frame, {entry.name} {mode.name}"
                results.append(Result(what, slow * 1000, blit * 1000, "ms", at_most=24))
    return results
