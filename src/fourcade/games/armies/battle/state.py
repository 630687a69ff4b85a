"""A battle's state."""

import numpy as np
from numpy.typing import NDArray

from fourcade.core.rules import fields
from fourcade.games.armies.engine.field import Field
from fourcade.games.armies.state import FieldState, Unit

STEPS = 3000  # 100 seconds
WINNING_SHARE = 0.8
RADIUS, BONUS = 8, 7
RALLY_RADIUS, RALLY_BONUS = 15, 24


class Commander(Unit):
    charge: float = 1.0  # at 1, it can rally
    rally: int = 0  # the steps of rally that are left

    @property
    def radius(self) -> float:
        return RALLY_RADIUS if self.rally else RADIUS

    @property
    def bonus(self) -> float:
        return RALLY_BONUS if self.rally else BONUS


class State(FieldState, kw_only=True):
    map: str
    commanders: list[Commander]  # blue, then orange

    @property
    def over(self) -> bool:
        return self.step >= STEPS or max(self.shares) >= WINNING_SHARE

    def targets(self, player: int) -> list[tuple[int, int]]:
        """Return the (x, y) of each enemy cell with one of this player's above, below or beside."""
        xs, ys = enemy_front(self.cells, self.commanders[player].army)
        return list(zip(xs.tolist(), ys.tolist(), strict=True))

    def public_fields(self) -> dict[str, object]:
        commanders = [fields(each, "army x y charge rally") for each in self.commanders]
        return fields(self, "step map") | {"commanders": commanders, "cells": self.cells.tolist()}


def enemy_front(cells: Field, army: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the xs and the ys of the enemy cells that touch an army, row by row."""
    ours = cells == army
    touched = np.zeros(ours.shape, np.bool_)
    touched[1:] |= ours[:-1]
    touched[:-1] |= ours[1:]
    touched[:, 1:] |= ours[:, :-1]
    touched[:, :-1] |= ours[:, 1:]
    ys, xs = np.divmod(np.flatnonzero(touched & (cells == -army)), cells.shape[1])
    return xs, ys
