"""The lit lamps on screen, which follow the state's lights with a fade."""

import math
from collections.abc import Callable, Iterable

from fourcade.cabinet.look.theme import approach
from fourcade.drawing.back_end import cached_attribute
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.lights.classic.geometry import centre_of
from fourcade.games.lights.classic.state import Cell, State

RIPPLE, LONGEST_RIPPLE = 0.035, 0.3  # seconds from one lamp's change to the next, and in all


class Lamps:
    def __init__(self, state: State, picture_of: Callable[[Cell], Picture]) -> None:
        self.state, self._picture_of = state, picture_of
        self._cells = [(x, y) for y in range(state.height) for x in range(state.width)]
        self._goals = [line.copy() for line in state.lit]
        self._fading: dict[Cell, float] = {}  # the glow, 0 to 1, of those not yet at their goal
        self._waits: dict[Cell, float] = {}

    @cached_attribute
    def _sprites(self) -> dict[Cell, tuple[Picture, Rect]]:
        size, pictures = (self.state.width, self.state.height), map(self._picture_of, self._cells)
        return {
            cell: (picture, picture.rect(center=centre_of(cell, size)))
            for cell, picture in zip(self._cells, pictures, strict=True)
        }

    def switch_on(self, source: Cell) -> None:
        """Begin dark, and light up outwards from this cell."""
        self._goals = [[False] * len(line) for line in self._goals]
        self._waits = {cell: math.dist(cell, source) * 2 * RIPPLE for cell in self._cells}

    def ripple(self, cells: Iterable[Cell], source: Cell) -> None:
        """Delay the fade of cells that just flipped: the further from the source, the longer."""
        for cell in cells:
            self._waits[cell] = min(math.dist(cell, source) * RIPPLE, LONGEST_RIPPLE)

    @property
    def is_still(self) -> bool:
        return self._goals == self.state.lit and not self._fading

    def animate(self, seconds: float) -> None:
        lit = self.state.lit
        if self._goals != lit:
            for x, y in self._cells:
                if self._goals[y][x] != lit[y][x]:
                    self._fading.setdefault((x, y), float(self._goals[y][x]))
            self._goals = [line.copy() for line in lit]
        self._waits = {cell: wait - seconds for cell, wait in self._waits.items() if wait > seconds}
        for x, y in self._fading.keys() - self._waits.keys():
            self._fading[x, y] = approach(self._fading[x, y], lit[y][x], seconds)
            if self._fading[x, y] == lit[y][x]:
                del self._fading[x, y]

    def draw(self, canvas: Picture) -> None:
        canvas.blit_all(
            sprite
            for (x, y), sprite in self._sprites.items()
            if self._goals[y][x] and (x, y) not in self._fading
        )
        for cell, glow in self._fading.items():
            canvas.blit(*self._sprites[cell], alpha=glow)
