"""One step of the war, for the whole field at once, in NumPy."""

import numpy as np
from numpy.typing import NDArray

from fourcade.games.armies.dice import in_parts, roll

Field = NDArray[np.int8]  # rows first

BLUE, ORANGE, WALL = 1, -1, 0


def fight(cells: Field, seed: int, step: int, base: float, weight: float) -> int:
    """Fight one step, in place, and return how many cells changed sides."""
    # The armies are 1 and -1, so a sum of neighbours, seen from a cell, is friends - enemies.
    lead = neighbour_sum(cells) * cells
    soldiers_near = neighbour_sum(np.abs(cells))
    contested = np.flatnonzero((lead < soldiers_near) & (cells != WALL))

    odds = in_parts(base) + in_parts(weight) * lead.flat[contested].astype(np.int64)
    beaten = contested[roll(seed, step, contested) >= odds]
    cells.flat[beaten] = -cells.flat[beaten]
    return len(beaten)


def neighbour_sum(values: Field) -> Field:
    """The sum of each cell's eight neighbours. The outside counts as 0."""
    across = values.copy()
    across[:, 1:] += values[:, :-1]
    across[:, :-1] += values[:, 1:]
    total = across - values
    total[1:] += across[:-1]
    total[:-1] += across[1:]
    return total
