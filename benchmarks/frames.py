"""The slow frames of each game: the cabinet's whole frame but `show`, beside one full blit."""

import os
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from unittest import mock

import editor_scene
from blits import time_blits
from browser_scenes import start_house_game
from mining_crowd import crowd
from result import Result

import fourcade
from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.screens.dropped import open_dropped
from fourcade.cabinet.screens.flow import open_game
from fourcade.core.catalog import Entry, Mode
from fourcade.core.rng import Rng
from fourcade.core.rules import Rules
from fourcade.desktop.window import Window
from fourcade.games import GAMES
from fourcade.games.breakout.campaign.drops import MOST_BALLS, split_ball
from fourcade.games.breakout.campaign.state import CampaignState

FRAMES = 3600  # a minute
FEWEST_FRAMES, LONGEST_RUN = 500, 3  # a slow machine stops early, after this many seconds
SIZES = ((1280, 720), (1920, 1080))


def worst_wall(home: Path) -> Rules:
    """Full, all explosive, and each brick with a drop one time in five."""
    level = (
        "[[level]]\ndrops = ['points500', 'wide']\nbricks = '''\n"
        + ("*" * 14 + "\n") * 18
        + "'''\n"
    )
    (home / "worst.toml").write_text(level * 100)
    return fourcade.new("breakout", mode="campaign", levels=home / "worst.toml").rules


def fill_with_balls(state: CampaignState) -> None:
    state.effects["floor"] = 9.0
    while len(state.balls) < MOST_BALLS:
        split_ball(state, Rng(1))


MAKE_BUSY = {"breakout": fill_with_balls, "mining": crowd}


def frame_times(
    entry: Entry,
    mode: Mode,
    home: Path,
    worst: bool = False,
    size: tuple[int, int] = SIZES[0],
    level: int | None = None,
) -> tuple[list[float], list[float]]:
    """The house plays on the real play screen, with sound and autosave. Drawn frames count."""
    cabinet = Cabinet(Window(size), GAMES, home, open_dropped)
    cabinet.speaker.open()
    canvas, picture = cabinet.front_end.canvas.surface, cabinet.front_end.canvas.surface.copy()
    setup = worst_wall(home) if worst and entry.name == "breakout" else None
    if level:
        setup = fourcade.new(entry.name, mode.name, level=level).rules
    flow = open_game(cabinet, entry, mode, seed=1, setup=setup)
    # A player's second at the title, in which another thread makes the tune. That takes 8 frames
    # at 60 a second, but would slow 200 of ours, which run back to back.
    cabinet.speaker.update(0)
    time.sleep(1)
    frames, blits = [], []
    deadline = time.perf_counter() + LONGEST_RUN
    while len(frames) < (FRAMES if time.perf_counter() < deadline else FEWEST_FRAMES):
        if flow.phase.name != "PLAY":
            start_house_game(flow)
        if worst:
            MAKE_BUSY[entry.name](flow.session.stage.game.state)
        start = time.perf_counter()
        if mode.tick_rate is None:
            flow.session.stage.advance(1 / 60)
        drew = cabinet.frame([], 1 / 60)
        if not (drew and flow.phase.name == "PLAY"):
            continue
        frames.append(time.perf_counter() - start)
        if len(frames) % 100 == 0:
            blits += time_blits(canvas, picture, 10)
    cabinet.close()
    return frames, blits


def do_nothing(_window: Window) -> None:
    """Unlike a mock, it keeps no record of its calls for the garbage collector to walk."""


def one_run(
    game: str, mode: str, worst: bool, level: int | None = None, *, size: tuple[int, int]
) -> tuple[float, float]:
    """The 99th-percentile frame and the median blit, in milliseconds."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    entry = GAMES.find(game)
    with mock.patch.object(Window, "show", do_nothing), tempfile.TemporaryDirectory() as home:
        if mode == "editor":
            frames, blits = editor_scene.frame_times(Path(home), size)
        else:
            frames, blits = frame_times(
                entry, entry.find_mode(mode), Path(home), worst, size, level
            )
    return 1000 * statistics.quantiles(frames, n=100)[-1], 1000 * statistics.median(blits)


def measure() -> list[Result]:
    scenes = {
        f"{entry.name} {mode.name}": (entry.name, mode.name, False)
        for entry in GAMES
        for mode in entry.modes
    }
    scenes["breakout at its worst"] = ("breakout", "campaign", True)
    scenes["breakout in a boss fight"] = ("breakout", "campaign", False, 30)
    scenes["the editor, with 5,000 levels"] = ("breakout", "editor", False)
    scenes["mining at its busiest"] = ("mining", "expedition", True)
    scenes["mining in a blackout"] = ("mining", "missions", False, 7)
    scenes["mining in a meteor storm"] = ("mining", "missions", False, 10)
    scenes["armies at night"] = ("armies", "missions", False, 8)
    scenes["armies in a storm"] = ("armies", "missions", False, 10)
    results = []
    # Each run has a fresh process, so it pays for drawing its art as a player's would.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for size, (title, scene) in product(SIZES, scenes.items()):
            name = f"Slow frame, {title}, {size[0]}x{size[1]}"
            results.append(
                Result(name, *pool.submit(one_run, *scene, size=size).result(), "ms", at_most=24)
            )
    return results
