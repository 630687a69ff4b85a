"""What the lab and the battle both have: a field of cells, and commanders on it."""

import numpy as np

from fourcade.core.rules import Data, Event, GameState
from fourcade.games.armies.engine.field import BLUE, ORANGE, Field
from fourcade.games.armies.engine.odds import Rule, odds_on
from fourcade.games.armies.engine.with_numpy import NumpyEngine
from fourcade.games.armies.maps import count

ARMIES = (BLUE, ORANGE)  # by seat


class Unit(Data):
    """A member of an army, somewhere on the field. The middle of cells[y][x] is at (x, y)."""

    army: int
    x: float
    y: float

    def __post_init__(self) -> None:
        if self.army not in ARMIES:
            raise ValueError("a commander's army is 1 or -1")

    @property
    def place(self) -> tuple[float, float]:
        return self.x, self.y


class Fought(Event):
    taken: tuple[int, int]  # the cells that each seat took in this step


class FieldState(GameState):
    width: int
    height: int
    ground: bytearray  # what `cells` views: bytes can be saved, and an array cannot
    step: int = 0

    def __post_init__(self) -> None:
        sides_fit = all(1 <= side <= 1000 for side in (self.width, self.height))
        if not sides_fit or len(self.ground) != self.width * self.height:
            raise ValueError("the field is too large, or does not match its size")

    @property
    def cells(self) -> Field:
        """cells[y][x] is 1 for blue, -1 for orange and 0 for a wall."""
        return np.frombuffer(self.ground, np.int8).reshape(self.height, self.width)

    @property
    def counts(self) -> list[int]:
        """The cells that each army holds."""
        return list(count(np.frombuffer(self.ground, np.int8)))

    @property
    def scores(self) -> list[int]:
        return self.counts

    @property
    def shares(self) -> list[float]:
        """Each army's share of the ground, from 0 to 1. Walls are not ground."""
        counts = self.counts
        return [cells / max(sum(counts), 1) for cells in counts]

    def clamp(self, x: float, y: float) -> tuple[float, float]:
        """Return the nearest place that is on the field."""
        return min(max(float(x), 0.0), self.width - 1.0), min(max(float(y), 0.0), self.height - 1.0)

    def fight(self, seed: int, rule: Rule) -> Fought:
        """Fight one step, in place."""
        cells, step = self.cells, int(self.step)
        engine = NumpyEngine(cells, seed, odds_on(cells.shape, rule))
        engine.fight(range(step, step + 1))
        change = engine.cells - cells
        cells += change
        self.step += 1
        by_blue = int(np.count_nonzero(change > 0))
        return Fought((by_blue, int(np.count_nonzero(change)) - by_blue))
