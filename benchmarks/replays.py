"""What replays cost: recording beside a whole frame, their size, and the time to seek."""

import math
import os
import tempfile
import time
from pathlib import Path
from unittest import mock

from frames import do_nothing, frame_times
from result import Result

import fourcade
from fourcade.cabinet.autosave import Autosave
from fourcade.cabinet.replay_player import ReplayPlayer
from fourcade.cabinet.stage import Stage
from fourcade.core.controls import Controls
from fourcade.core.recorder import Recorder
from fourcade.core.replay import Replay
from fourcade.core.runner import Runner
from fourcade.desktop.window import Window
from fourcade.games import GAMES

KILOBYTES = {  # in two minutes
    ("breakout", "classic"): 100,
    ("breakout", "campaign"): 100,
    ("breakout", "versus"): 100,
    ("mining", "classic"): 100,
    ("mining", "expedition"): 100,
    ("armies", "battle"): 300,
    ("armies", "missions"): 300,
}
OPTIONS = {
    ("mining", "classic"): {"seconds": 0},
    ("armies", "missions"): {"level": 10},  # the storm, whose field packs worst
}
SEEKS = 40


def recording_share(name: str, mode: str) -> Result:
    """It is charged with encoding the autosave as well, which was there before replays."""
    spent = 0.0

    def timed(function):
        def wrapper(*arguments):
            nonlocal spent
            start = time.perf_counter()
            result = function(*arguments)
            spent += time.perf_counter() - start
            return result

        return wrapper

    entry = GAMES.find(name)
    with (
        mock.patch.object(Window, "show", do_nothing),
        mock.patch.object(Recorder, "add", timed(Recorder.add)),
        mock.patch.object(Autosave, "_prepare", timed(Autosave._prepare)),
        tempfile.TemporaryDirectory() as home,
    ):
        frames, _ = frame_times(entry, entry.find_mode(mode), Path(home))
    each = (1e6 * seconds / len(frames) for seconds in (spent, sum(frames) - spent))
    return Result(f"Recording to the rest of a frame, {name} {mode}", *each, "µs", at_most=0.05)


def record(name: str, mode: str, minutes: int, with_mouse: bool) -> tuple[Replay, float]:
    """A game that is kept from ending, if it can be. Returns its replay and its minutes."""
    game = fourcade.new(name, mode, seed=1, **OPTIONS.get((name, mode), {}))
    if name == "breakout" and mode != "versus":
        game.state.lives = 999
    game.house_seats = tuple(range(with_mouse, len(game.scores)))
    runner = Runner(game)
    recorder, stage, rate = runner.record(), Stage(runner), game.mode.tick_rate
    while not game.over and runner.ticks < minutes * 60 * rate:
        seconds = runner.ticks / rate  # the mouse is never at rest
        place = round(640 + 300 * math.sin(seconds * 2.3)), round(360 + 200 * math.sin(seconds))
        held = Controls(a=seconds % 2 < 0.2, pointer=stage.view.to_field(place))
        stage.tick({0: held} if with_mouse else {})
        stage.view.animate(1 / rate)
        if runner.ticks % (10 * rate) == 0:
            recorder.flush()  # as an autosave does
    return recorder.flush(), runner.ticks / rate / 60


def size(name: str, mode: str) -> Result:
    """The larger of the house's game and a mouse's, scaled up if it ended within two minutes."""
    games = (record(name, mode, 2, with_mouse) for with_mouse in (False, True))
    kilobytes = max(len(replay.save()) / 1000 * 2 / minutes for replay, minutes in games)
    limit = KILOBYTES[name, mode]
    return Result(f"Two minutes to its limit, {name} {mode}", kilobytes, limit, "kB", at_most=1)


def slowest_seek(name: str, mode: str) -> Result:
    replay, minutes = record(name, mode, 10, with_mouse=False)
    player, times = ReplayPlayer(Replay.load(replay.save(), GAMES), GAMES), []
    for segment in replay.segments[1 :: max(len(replay.segments) // SEEKS, 1)]:
        start = time.perf_counter()
        player.seek(segment.start)  # the furthest from the snapshot before
        times.append(1000 * (time.perf_counter() - start))
    what = f"Slowest seek in {minutes:.1f} minutes, {name} {mode}"
    return Result(what, max(times), 100, "ms", at_most=1)


def measure() -> list[Result]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    every_mode = [(entry.name, mode.name) for entry in GAMES for mode in entry.modes]
    return [
        *(size(*each) for each in KILOBYTES),
        *(slowest_seek(*each) for each in KILOBYTES),
        *(recording_share(*each) for each in every_mode),
    ]
