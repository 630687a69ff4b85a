"""A game being shown: its view, its clock, and the house in the seats that nobody took."""

from collections.abc import Callable, Mapping
from functools import cache
from pkgutil import resolve_name
from typing import Any

import pygame
from pygame import Surface

from fourcade.cabinet.clock import TickClock
from fourcade.cabinet.look import art
from fourcade.cabinet.look.theme import ACCENTS, SIZE
from fourcade.cabinet.view import View
from fourcade.cabinet.widgets import Widget
from fourcade.core.catalog import Entry, Mode
from fourcade.core.controls import Controls
from fourcade.core.game import Game
from fourcade.core.options import read_seed
from fourcade.core.rng import MAX_SEED

HOUSE_TURNS_A_SECOND = 2  # in a turn-based game: slow enough to follow

People = Callable[[], Mapping[int, Controls]]  # asked each tick for the controls, by seat


class Stage:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.view: View[Any] = resolve_name(game.mode.view)(game.state)
        self.view.house_seats = game.house_seats
        self.pace = 1.0  # as a multiple of the mode's tick rate
        self._house = House(game)
        self.clock = TickClock()
        self.panel: Panel | None = resolve_name(game.mode.panel)(self) if game.mode.panel else None

    def advance(self, seconds: float, people: People = dict) -> None:
        """Play the ticks that fall due in this much time."""
        rate = self.pace * (self.game.mode.tick_rate or HOUSE_TURNS_A_SECOND)
        for _ in range(self.clock.ticks_due(seconds, rate)):
            self.tick(people())

    def tick(self, people: Mapping[int, Controls]) -> None:
        self.view.remember()
        if not self.game.over:
            moves = self._house.moves()
            for seat, controls in people.items():
                moves[seat] = self.view.interpret(controls, seat)
            self.view.react(self.game.step(*moves))

    def draw(self, canvas: Surface) -> None:
        self.view.draw_field(canvas, self.clock.blend)
        self.view.draw_figures(canvas)
        for widget in self.panel.widgets if self.panel else ():
            widget.draw(canvas, ACCENTS[self.game.entry.colour])

    def draw_scenery(self, canvas: Surface) -> None:
        self.view.draw_scenery(canvas, self.clock.blend)


class Panel:
    """What a watched mode has in place of moves: controls for the stage itself."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.widgets: list[Widget] = []  # for the mouse

    def act(self, action: str) -> None:
        """A key or a gamepad's button, as one of the games' ACTIONS."""
        raise NotImplementedError


class House:
    """The house bot in each of its seats. An answer holds until the bot is next asked."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._move = resolve_name(game.mode.bot)
        self._answers: list[object] = [None] * len(game.mode.seats)
        self._ticks = 0

    def moves(self) -> list[object]:
        if self._ticks % self._game.mode.ticks_a_decision == 0:
            for seat in self._game.house_seats:
                self._answers[seat] = self._move(self._game.state, seat)
        self._ticks += 1
        return self._answers.copy()


class Exhibition:
    """The house playing game after game, in silence: on a card, behind a title, or in a demo."""

    def __init__(
        self, entry: Entry, mode: Mode, seed: int | None = None, warm: bool = True
    ) -> None:
        self._entry, self._mode = entry, mode
        self._seed = read_seed(seed)
        self._begin(mode.warm_up if warm else 0)

    def advance(self, seconds: float, reduced_motion: bool = False) -> None:
        if self.stage.game.over:
            self._seconds_over += seconds
            if self._seconds_over > self.stage.view.finale:
                self._seed = (self._seed + 1) & MAX_SEED
                self._begin(warm_up=0)
        view = self.stage.view
        view.effects.reduced_motion = reduced_motion
        self.stage.advance(seconds)
        view.animate(seconds)
        view.sounds.clear()

    def close_up(self, size: tuple[int, int]) -> Surface:
        """The best part of the field, at this size."""
        spotlight = self.stage.view.spotlight
        canvas = _scratch_canvas()
        canvas.set_clip(spotlight)
        self.stage.view.draw_field(canvas, self.stage.clock.blend)
        return art.rounded(pygame.transform.smoothscale(canvas.subsurface(spotlight), size))

    def _begin(self, warm_up: int) -> None:
        game = Game.start(self._entry, self._mode, self._seed, {})
        game.house_seats = tuple(range(len(self._mode.seats)))
        house = House(game)
        for _ in range(warm_up):
            if not game.over:
                game.step(*house.moves())
        self.stage = Stage(game)
        self._seconds_over = 0.0


@cache
def _scratch_canvas() -> Surface:
    return Surface(SIZE)
