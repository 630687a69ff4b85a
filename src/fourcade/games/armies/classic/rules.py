"""The rule of Armies, and the lab in which to experiment on it."""

from collections.abc import Sequence
from itertools import product
from typing import Annotated

import numpy as np
from msgspec import Meta, field
from msgspec.structs import astuple
from numpy.typing import NDArray

from fourcade.core.controls import Controls
from fourcade.core.rng import MAX_SEED, Rng
from fourcade.core.rules import Command, Event, Rules, fields
from fourcade.games.armies import maps
from fourcade.games.armies.classic import commands as lab
from fourcade.games.armies.classic.scenes import BONUS, RADIUS, SCENES, SIZE, Scene
from fourcade.games.armies.engine.checks import read_number
from fourcade.games.armies.engine.field import WALL, Field
from fourcade.games.armies.engine.odds import Rule
from fourcade.games.armies.engine.rolls import in_parts, roll
from fourcade.games.armies.state import FieldState, Unit

MOST_COMMANDERS = 12
LARGEST_BONUS = 10**9


def next_field(cells: Field, seed: int, step: int, rule: Rule) -> Field:
    """Return the field after one step. This is the whole rule, and `engine/` does it faster.

    A soldier with an enemy among its eight neighbours rolls a number from 0 up to 101. It holds if
    the roll is under base + weight * (friends - enemies) + bonus, and changes sides if not.
    `in_parts` makes each number whole, so that every machine gets the same sum.
    """
    height, width = cells.shape
    rolls = roll(seed, step, np.arange(cells.size)).reshape(height, width).tolist()
    around = np.pad(cells, 1, "wrap" if rule.wrap else "constant")  # the constant is 0, a wall
    after = cells.copy()  # all cells change at once
    for x, y in product(range(width), range(height)):
        army, block = int(cells[y, x]), around[y : y + 3, x : x + 3].ravel().tolist()
        friends, enemies = block.count(army) - 1, block.count(-army)
        if army == WALL or enemies == 0:
            continue
        odds = in_parts(rule.base) + in_parts(rule.weight) * (friends - enemies)
        for its_army, its_x, its_y, radius, bonus in rule.commanders:
            across, down = abs(x - its_x), abs(y - its_y)
            if rule.wrap:
                across, down = min(across, width - across), min(down, height - down)
            if across * across + down * down <= radius * radius:
                odds += in_parts(bonus) if its_army == army else -in_parts(bonus)
        if rolls[y][x] >= odds:
            after[y, x] = -army
    return after


class Commander(Unit):
    radius: float = RADIUS
    bonus: float = BONUS


class State(FieldState):
    base: float = 50.0
    weight: float = 6.0
    wrap: bool = False  # whether each edge of the field meets the opposite one
    commanders: Annotated[list[Commander], Meta(max_length=1000)] = field(default_factory=list)
    seed: int | None = None  # of a war that was started again. The first war has the game's
    is_edited: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.rule()

    def rule(self) -> Rule:
        """Return the rule in force. A program may have set any numbers, so they are checked."""
        for each in self.commanders:
            read_number("A commander's bonus", each.bonus, -LARGEST_BONUS, LARGEST_BONUS)
        base, weight = read_number("The base", self.base), read_number("The weight", self.weight)
        return Rule(base, weight, self.wrap, [astuple(each) for each in self.commanders])

    @property
    def is_decided(self) -> bool:
        return 0 in self.scores

    @property
    def over(self) -> bool:
        """Whether one army is gone. An edited lab stays open, for more painting or a new war."""
        return not self.is_edited and self.is_decided

    def public_fields(self) -> dict[str, object]:
        commanders = [fields(each, "army x y radius bonus") for each in self.commanders]
        rule = fields(self, "step base weight wrap")
        return rule | {"commanders": commanders, "cells": self.cells.tolist()}


class CommanderChanged(Event):
    commander: Commander
    is_added: bool


class StartedAgain(Event):
    pass


class Lab(Rules[State]):
    state_type = State
    commands = lab.COMMANDS

    def start(self, rng: Rng) -> State:
        return State(SIZE, SIZE, bytearray(maps.halves(SIZE, SIZE)))

    def step(self, state: State, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        if state.is_decided:
            return []
        return [state.fight(war_seed(state, rng), state.rule())]

    def apply(self, state: State, command: Command, rng: Rng) -> list[Event]:
        was_edited, state.is_edited, commanders = state.is_edited, True, state.commanders
        match command:
            case lab.SetRule(base, weight, wrap):
                state.base, state.weight, state.wrap = float(base), float(weight), wrap
            case lab.Paint():
                state.cells[cells_under(command, state)] = command.kind
            case lab.AddCommander(army, cell) if len(commanders) < MOST_COMMANDERS:
                commanders.append(Commander(army, *state.clamp(*cell)))
                return [CommanderChanged(commanders[-1], is_added=True)]
            case lab.MoveCommander(index, cell) if 0 <= index < len(commanders):
                commanders[index].x, commanders[index].y = state.clamp(*cell)
            case lab.RemoveCommander(index) if 0 <= index < len(commanders):
                return [CommanderChanged(commanders.pop(index), is_added=False)]
            case lab.StartAgain(at_random):
                state.seed = (war_seed(state, rng) + 1) & MAX_SEED
                size = (state.width, state.height)
                cells = maps.at_random(*size, state.seed) if at_random else maps.halves(*size)
                state.cells[:], state.step = cells, 0
                return [StartedAgain()]
            case lab.StartScene(name):  # the first choice keeps the seed that was asked for
                set_scene(state, SCENES[name], (war_seed(state, rng) + was_edited) & MAX_SEED)
                return [StartedAgain()]
        return []


def war_seed(state: State, rng: Rng) -> int:
    return rng.seed if state.seed is None else state.seed


def set_scene(state: State, scene: Scene, seed: int) -> None:
    """Lay a scene out, stretched to fit if a program has made the field another size."""
    ys, xs = (np.arange(length) * SIZE // length for length in state.cells.shape)
    state.cells[:], state.seed, state.step = scene.field(seed)[np.ix_(ys, xs)], seed, 0
    base, weight, state.wrap, commanders = scene.rule
    state.base, state.weight = float(base), float(weight)
    state.commanders[:] = [Commander(army, *state.clamp(x, y)) for army, x, y, *_ in commanders]


def cells_under(stroke: lab.Paint, state: State) -> NDArray[np.bool]:
    """Return which cells a stroke of the brush covers."""
    (x0, y0), (x1, y1) = stroke.start, stroke.end
    ys, xs = np.ogrid[-y0 : state.height - y0, -x0 : state.width - x0]
    dx, dy = x1 - x0, y1 - y0
    # How far along the stroke, from 0 to 1, the brush comes nearest to each cell.
    along = np.clip((xs * dx + ys * dy) / (dx * dx + dy * dy or 1), 0, 1)
    squared: NDArray[np.float64] = (xs - along * dx) ** 2 + (ys - along * dy) ** 2
    return squared <= stroke.width**2 / 4
