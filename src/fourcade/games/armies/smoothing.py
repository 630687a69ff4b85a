"""A field that changes gently, for reduced motion.

A soldier at the front may change sides ten times a second. So while the war runs, each is shown as
the mix of the soldiers round it, and that mix is eased over time. When the war stops, or is slow,
the picture settles on the true cells.
"""

import math

import numpy as np
from numpy.typing import NDArray

from fourcade.games.armies.pictures import SIDES

Sides = NDArray[np.float32]  # each cell, from -1 for orange to 1 for blue

EASING, SETTLING = 2.6, 4  # rates, a second: while the war runs, and once it stops
SLOW_STEP = 0.35  # seconds. Steps that are further apart than this can be followed one by one
SHADE = 2 / (SIDES - 1)  # the least change that a tile can show
SLACK = 0.9 * SHADE  # over half a shade, or a cell between two would flicker from one to the other


class Smoother:
    def __init__(self, step: int, exact: Sides, mixed: Sides) -> None:
        self._step, self._since_step, self._is_running = step, 0.0, step > 0
        self._eased = (mixed if self._is_running else exact).copy()
        self.sides = _to_shades(self._eased)
        self.is_still = False

    def update(self, seconds: float, step: int, exact: Sides, mixed: Sides) -> None:
        self._since_step += seconds
        if self._since_step > SLOW_STEP:
            self._is_running = False
        elif step != self._step:
            self._is_running = True
        if step != self._step:
            self._step, self._since_step = step, 0.0
        goal, rate = (mixed, EASING) if self._is_running else (exact, SETTLING)
        self._eased += (goal - self._eased) * (1 - math.exp(-rate * seconds))
        has_moved = np.abs(self._eased - self.sides) > SLACK
        np.copyto(self.sides, _to_shades(self._eased), where=has_moved)
        self.is_still = not self._is_running and np.abs(goal - self.sides).max() <= SLACK


def _to_shades(sides: Sides) -> Sides:
    return np.asarray(np.rint(sides / SHADE) * SHADE, np.float32)
