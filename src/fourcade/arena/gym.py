"""Every game that has a `learning.py` as a Gymnasium environment. Importing this registers them."""

import os
import weakref
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from fourcade.arena.bot_process import BotProcess
from fourcade.arena.bots import FileBot, HouseBot, arena_mode, read_contestant
from fourcade.arena.match import most_ticks
from fourcade.arena.policy import can_learn, controls_for, learning_module
from fourcade.batch.extras import require
from fourcade.core.controls import Controls
from fourcade.core.errors import Error, listed, shown
from fourcade.core.game import Game
from fourcade.core.options import read_options
from fourcade.core.rng import MAX_SEED
from fourcade.core.runner import Runner
from fourcade.games import GAMES

require("gymnasium")

import gymnasium  # noqa: E402 - only once we have said what to install

if TYPE_CHECKING:
    from fourcade.desktop.monitor import Monitor

RENDER_MODES = ["rgb_array", "human"]
TURNS_A_SECOND = 4  # at which a turn-based game is shown

Observation = NDArray[Any]


class Seat(IntEnum):
    """Not a plain int, since a vector environment could not put a draw's None beside one."""

    AGENT = 0
    OPPONENT = 1


class FileOpponent:
    """A bot's file in the second seat, for one game."""

    def __init__(self, bot: FileBot, game: Game) -> None:
        self._bot, self._game = bot, game
        self._process: BotProcess | None = None
        self.error: str | None = None  # why it has forfeited

    def load(self) -> BotProcess:
        """Start its process. One that cannot load is refused, as it would lose every game."""
        process = BotProcess(self._bot, self._game, Seat.OPPONENT.value)
        weakref.finalize(self, process.close)  # few programs close their environments
        if fault := process.load().fault:
            process.close()
            raise Error(fault.message)
        self._process = process
        return process

    def __call__(self, state: object, seat: int) -> Controls:
        reply = (self._process or self.load()).ask(state)
        if reply.fault:
            self.error = reply.fault.message
            gymnasium.logger.warn("The opponent forfeits. %s", self.error)
        return reply.controls

    def close(self) -> None:
        if self._process:
            self._process.close()
            self._process = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_process": None}  # a copy starts one of its own


class ArcadeEnv(gymnasium.Env[Observation, int]):
    """The agent has the first seat, and a step is a tick. `options` are the mode's."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 60}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        render_mode: str | None = None,
        against: str | Path = "house",
        **options: object,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            modes = listed(RENDER_MODES, "or")
            raise Error(f"{shown(render_mode)} is not a render mode. Choose {modes}.")
        self._entry = GAMES.find(game)
        self._mode = arena_mode(self._entry)
        self._against = self._read_opponent(against)
        self._options = options
        learning = learning_module(self._entry)
        self._actions = dict(enumerate(learning.ACTIONS))
        self._observer = learning.Observer()
        self._new_game(0, {})  # to refuse a wrong option at once
        self._most_ticks = most_ticks(self._mode)
        self._runner: Runner | None = None
        self._opponent: FileOpponent | None = None
        self._monitor: Monitor | None = None

        self.render_mode = render_mode
        self.metadata = self.metadata | {"render_fps": self._mode.tick_rate or TURNS_A_SECOND}
        self.action_space = gymnasium.spaces.Discrete(len(self._actions))  # type: ignore[assignment]
        self.observation_space = gymnasium.spaces.Box(-1, 1, self._observer.shape, np.float32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start a game. `options` replace the environment's own, for this game only."""
        super().reset(seed=seed)
        if seed is None or seed > MAX_SEED:
            seed = int(self.np_random.integers(MAX_SEED))
        game = self._new_game(seed, options or {})
        game.house_seats = tuple(range(1, len(self._mode.seats)))
        self._close_opponent()
        if isinstance(self._against, FileBot):
            self._opponent = FileOpponent(self._against, game)
            self._opponent.load()
            self._runner = Runner(game, {1: self._opponent}, ["Agent", self._against.name])
        else:
            game.house_skills = dict.fromkeys(game.house_seats, self._against.skill)
            self._runner = Runner(game)
        self._score = game.scores[0]
        if self.render_mode:
            self._open_monitor().show(self._runner)
        return self._observer.observe(game.state, 0), {}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        runner = self._runner
        if runner is None:
            raise Error("Call reset() before step().")
        agent = {0: controls_for(action, self._actions)}
        if self.render_mode:
            self._open_monitor().step(runner, agent)
        else:
            runner.tick(agent)
        state = runner.game.state
        before, self._score = self._score, state.scores[0]
        error = self._opponent.error if self._opponent else None
        is_over = state.over or error is not None
        is_cut_short = runner.ticks >= self._most_ticks and not is_over
        info = _result(state.scores, error) if is_over or is_cut_short else {}
        reward = float(self._score - before)
        return self._observer.observe(state, 0), reward, is_over, is_cut_short, info

    def render(self) -> Any:
        if self._runner is None:
            raise Error("Call reset() before render().")
        if self.render_mode == "rgb_array":
            return self._open_monitor().pixels(self._runner)
        return None

    def close(self) -> None:
        self._close_opponent()
        if self._monitor:
            self._monitor.close()
            self._monitor = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_monitor": None}  # pictures do not pickle, and are made again

    def _new_game(self, seed: int, options: dict[str, Any]) -> Game:
        rules = read_options(self._entry, self._mode, self._options | options)
        game, observer = Game.start(self._entry, self._mode, seed, rules), self._observer
        if (shape := observer.observe(game.state, 0).shape) != observer.shape:
            raise Error(f"These options give observations of shape {shape}, not {observer.shape}.")
        return game

    def _read_opponent(self, against: object) -> FileBot | HouseBot:
        bot = read_contestant(str(against)) if isinstance(against, str | Path) else None
        if not isinstance(bot, FileBot | HouseBot):
            raise Error(f"against must be a house bot or a bot's file, not {shown(against)}.")
        if isinstance(bot, FileBot) and not self._mode.is_for_two:
            raise Error(f"{self._entry.title} is for one player. Leave out against.")
        return bot

    def _close_opponent(self) -> None:
        if self._opponent:
            self._opponent.close()

    def _open_monitor(self) -> "Monitor":
        if self._monitor is None:
            os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
            from fourcade.desktop.monitor import Monitor

            self._monitor = Monitor(self.metadata["render_fps"], self.render_mode == "human")
        return self._monitor


def _result(scores: list[int], error: str | None) -> dict[str, Any]:
    """Return a game's last `info`, which reads as a game does in `fourcade match --json`."""
    winner = None
    if error:
        winner, scores = Seat.AGENT, [scores[0], 0]
    elif len(set(scores)) > 1:
        winner = Seat(scores.index(max(scores)))
    return {"winner": winner, "scores": list(scores), "errors": [None, error][: len(scores)]}


for _entry in filter(can_learn, GAMES):
    gymnasium.register(
        f"fourcade/{_entry.name.title()}-v0", f"{__name__}:ArcadeEnv", kwargs={"game": _entry.name}
    )
