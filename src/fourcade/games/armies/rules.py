"""The rules of Armies. All cells change at once, and `engine.py` does the counting.

A cell with no enemy among its eight neighbours stays. Any other holds with probability

    (base + weight * (friends - enemies)) / 101

and changes sides if it does not. Walls and the outside are neither friend nor enemy.
"""

from collections.abc import Sequence

import numpy as np

from fourcade.core.controls import Controls
from fourcade.core.rng import Rng
from fourcade.core.rules import Event, GameState, Rules, fields
from fourcade.games.armies.engine import BLUE, ORANGE, Field, fight

LAB_SIZE = 100


class State(GameState):
    width: int
    height: int
    ground: bytearray  # what `cells` views: bytes can be saved, and an array cannot
    step: int = 0
    base: float = 50.0
    weight: float = 6.0

    def __post_init__(self) -> None:
        if min(self.width, self.height) < 1 or len(self.ground) != self.width * self.height:
            raise ValueError("the field does not match its size")

    @property
    def cells(self) -> Field:
        """cells[y][x] is 1 for blue, -1 for orange and 0 for a wall."""
        return np.frombuffer(self.ground, np.int8).reshape(self.height, self.width)

    @property
    def commanders(self) -> list[object]:
        """The lab has none."""
        return []

    @property
    def scores(self) -> list[int]:
        return [int(np.count_nonzero(self.cells == army)) for army in (BLUE, ORANGE)]

    @property
    def over(self) -> bool:
        return 0 in self.scores

    def contract(self) -> dict[str, object]:
        return fields(self, "step commanders") | {"cells": self.cells.tolist()}


class Fought(Event):
    cells_taken: int


class Lab(Rules[State]):
    state_type = State

    def start(self, rng: Rng) -> State:
        state = State(LAB_SIZE, LAB_SIZE, bytearray(LAB_SIZE * LAB_SIZE))
        state.cells[:, : LAB_SIZE // 2] = BLUE
        state.cells[:, LAB_SIZE // 2 :] = ORANGE
        return state

    def step(self, state: State, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        cells_taken = fight(state.cells, rng.seed, int(state.step), state.base, state.weight)
        state.step += 1
        return [Fought(cells_taken)]
