"""The state of a marathon. All that it has from `cross` is of the present board."""

from typing import NamedTuple

from fourcade.core.rules import fields
from fourcade.games.lights.cross import state as cross


class Board(NamedTuple):
    side: int
    least_par: int
    spare: int  # the moves that it brings, beyond its par


# Each size begins gently, and brings fewer spare moves than the last.
COURSE = [
    Board(side, par, spare)
    for side, pars, spare in [
        (3, range(1, 4), 5),
        (4, range(2, 5), 4),
        (5, range(3, 8), 3),
        (6, range(5, 10), 2),
        (7, range(7, 12), 1),
        (8, range(10, 15), 0),
    ]
    for par in pars
]


class State(cross.State):
    moves_left: int = 0
    score: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= self.level <= len(COURSE):
            raise ValueError("the marathon has no such board")

    @property
    def boards_cleared(self) -> int:
        return self.level - 1 + self.is_dark

    @property
    def over(self) -> bool:
        """Only the last board stays dark: any other is replaced at once."""
        return self.is_dark or self.moves_left <= 0

    @property
    def scores(self) -> list[int]:
        return [self.score]

    @property
    def was_helped(self) -> bool:
        return False  # hints are paid for

    def public_fields(self) -> dict[str, object]:
        return super().public_fields() | fields(self, "moves_left score")
