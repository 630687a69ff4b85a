"""The house bots. Each answers with a place, and the rules find the way there."""

import numpy as np

from fourcade.core.controls import Controls, Point
from fourcade.games.armies.battle.state import State, enemy_front

MARCH, REST = 75, 60  # steps
CLOSE = 3  # cells
SIGHT = 1.25  # as a multiple of the commander's radius


class Front:
    """The cells of `state.targets`, and how far each is from a commander, as arrays for speed."""

    def __init__(self, state: State, player: int) -> None:
        self._me = me = state.commanders[player]
        self._xs, self._ys = enemy_front(state.cells, me.army)
        across, down = self._xs - me.x, self._ys - me.y
        self._gaps = np.sqrt(across * across + down * down)
        self.is_empty = not len(self._gaps)

    def nearest(self) -> tuple[Point, float]:
        """Return the nearest cell and its distance. With none, it is the commander's own place."""
        if self.is_empty:
            return (self._me.x, self._me.y), 0
        index = int(self._gaps.argmin())
        return (self._xs.item(index), self._ys.item(index)), self._gaps.item(index)

    def middle_within(self, reach: float) -> Point:
        is_near = self._gaps < reach
        return float(self._xs[is_near].mean()), float(self._ys[is_near].mean())


def easy(state: State, player: int) -> Point | None:
    """Go to the nearest enemy, stop for a rest now and then, and never rally."""
    return normal(state, player).pointer if state.step % (MARCH + REST) < MARCH else None


def normal(state: State, player: int) -> Controls:
    """Stay on the nearest enemy, and rally whenever one is close."""
    enemy, gap = Front(state, player).nearest()
    return Controls(pointer=enemy, a=gap < CLOSE)


def hard(state: State, player: int) -> Controls:
    """Stand in the middle of the front that is near, which keeps the most of it in the ring."""
    front = Front(state, player)
    enemy, gap = front.nearest()
    if front.is_empty or gap > CLOSE:
        return Controls(pointer=enemy)
    return Controls(pointer=front.middle_within(state.commanders[player].radius * SIGHT), a=True)
