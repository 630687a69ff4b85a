"""The house playing game after game, in silence: on a card, behind a title, or in a demo."""

from typing import Any

from fourcade.cabinet.stage import Services, Stage
from fourcade.core.catalog import Entry, Mode
from fourcade.core.game import Game
from fourcade.core.options import read_options, read_seed
from fourcade.core.rng import MAX_SEED
from fourcade.core.rules import Rules
from fourcade.core.runner import Runner


class AttractMode:
    def __init__(
        self,
        entry: Entry,
        mode: Mode | None = None,
        setup: Rules[Any] | None = None,
        seed: int | None = None,
        warm: float = 1,
        services: Services | None = None,
    ) -> None:
        """With no mode, the game's `demo_mode` is played. `warm` is the share of its dull first
        seconds to skip.
        """
        name, options = (mode.name, {}) if mode else entry.demo_mode
        self._entry, self._mode = entry, entry.find_mode(name)
        self._setup = setup or read_options(entry, self._mode, options)
        self._seed, self._services = read_seed(seed), services
        self._begin(round(self._mode.warm_up * warm))

    def advance(self, seconds: float, reduced_motion: bool = False) -> None:
        if self.stage.game.over:
            self._seconds_over += seconds * self.stage.view.time_scale
            if self._seconds_over > self.stage.view.finale:
                self._seed = (self._seed + 1) & MAX_SEED
                self._begin(warm_up=0)
        view = self.stage.view
        view.effects.reduced_motion = reduced_motion
        self.stage.advance(seconds)
        view.animate(seconds)
        view.sounds.clear()

    def _begin(self, warm_up: int) -> None:
        game = Game.start(self._entry, self._mode, self._seed, self._setup)
        game.house_seats = tuple(range(len(self._mode.seats)))
        game.house_skills = dict.fromkeys(game.house_seats, "hard")
        runner = Runner(game)
        for _ in range(warm_up):
            runner.tick()
        self.stage = Stage(runner, self._services)
        self._seconds_over = 0.0
