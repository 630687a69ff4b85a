"""Dealing a board by making presses on a dark one, so that every deal can be solved."""

import math
from typing import Literal

from fourcade.core.rng import Rng
from fourcade.games.lights import bits, solver
from fourcade.games.lights.layout import Layout

Difficulty = Literal["easy", "normal", "hard"]

TENTHS_OF_HARD: dict[Difficulty, int] = {"easy": 3, "normal": 6, "hard": 10}
LEAST_PAR: dict[Difficulty, int] = {"easy": 1, "normal": 2, "hard": 3}
QUICK_TRIES, SLOW_TRIES = 200, 4


def par_for(layout: Layout, difficulty: Difficulty) -> int:
    """Return the par to aim for. A random board needs half its cells, less what can be saved."""
    cells = layout.cell_count
    saving = 0.4 if solver.is_quick(layout) else 0.62  # with few tries, aim lower
    hard = math.ceil(cells / 2 - saving * math.sqrt(cells * solver.nullity(layout)))
    return max(math.ceil(hard * TENTHS_OF_HARD[difficulty] / 10), LEAST_PAR[difficulty])


def deal(layout: Layout, difficulty: Difficulty, rng: Rng) -> list[int]:
    return deal_with_par(layout, par_for(layout, difficulty), rng)


def deal_with_par(layout: Layout, par: int, rng: Rng) -> list[int]:
    """Return par presses, such that no fewer would make the same board.

    Any part of a shortest solution is a shortest solution itself. So solve random boards until one
    needs enough presses, and drop the spare ones. If none does, the longest has to serve.
    """
    longest: list[int] = []
    for _ in range(QUICK_TRIES if solver.is_quick(layout) else SLOW_TRIES):
        scramble = bits.from_numbers(n for n in range(layout.cell_count) if rng.random() < 0.5)
        longest = max(longest, bits.to_numbers(solver.shortest(layout, scramble)), key=len)
        if len(longest) >= par:
            break
    while len(longest) > par:
        del longest[rng.randint(0, len(longest) - 1)]
    return longest
