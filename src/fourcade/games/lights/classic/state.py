"""The state of a game of Lights Out. A cell is (x, y), from (0, 0) at the top left.

Each press has a number. The rows come first, from the top, and then the columns, from the left.
"""

from typing import ClassVar

from msgspec import field

from fourcade.core.controls import Point
from fourcade.core.rules import GameState, fields

Cell = tuple[int, int]
Board = list[list[bool]]  # board[y][x] is True if that light is on

PERFECT_SCORE = 100


class State(GameState):
    lit: Board
    cursor: Cell
    par: int  # the fewest presses that solve the starting board
    moves: int = 0
    history: list[int] = field(default_factory=list)  # the presses made
    undone: list[int] = field(default_factory=list)  # those waiting to be redone, the next one last
    hints: int = 0
    saw_solution: bool = False

    # Constants, which no rule reads. Bots may, since every mode offers them these names.
    pattern: ClassVar[str] = "lines"
    wrap: ClassVar[bool] = False
    matrix: ClassVar[object] = ()
    level: ClassVar[int] = 0

    def __post_init__(self) -> None:
        if not self.lit or any(len(row) != self.width for row in self.lit):
            raise ValueError("the board is not a rectangle")
        if not self.contains(self.cursor) or not self.has_presses(self.history + self.undone):
            raise ValueError("the cursor or a press is off the board")

    @property
    def width(self) -> int:
        return len(self.lit[0])

    @property
    def height(self) -> int:
        return len(self.lit)

    def contains(self, place: Point) -> bool:
        x, y = place
        return 0 <= x < self.width and 0 <= y < self.height

    def presses_at(self, x: int, y: int) -> tuple[int, ...]:
        """Return the presses that buttons `a` and `b` make with the cursor there."""
        return y, self.height + x

    def has_presses(self, presses: list[int]) -> bool:
        last = max(self.presses_at(self.width - 1, self.height - 1))
        return all(0 <= press <= last for press in presses)

    def cells_of(self, press: int) -> list[Cell]:
        """Return the cells that a press flips."""
        if press < self.height:
            return [(x, press) for x in range(self.width)]
        return [(press - self.height, y) for y in range(self.height)]

    def flips(self, x: int, y: int) -> list[Cell]:
        """Return the cells that button `a` flips with the cursor there."""
        return self.cells_of(self.presses_at(x, y)[0])

    def flip(self, press: int) -> list[Cell]:
        """Flip the lights of a press, to make it or to take it back, and return their cells."""
        cells = self.cells_of(press)
        for x, y in cells:
            self.lit[y][x] = not self.lit[y][x]
        return cells

    @property
    def is_dark(self) -> bool:
        return not any(map(any, self.lit))

    @property
    def over(self) -> bool:
        return self.is_dark

    @property
    def scores(self) -> list[int]:
        return [max(PERFECT_SCORE * self.par // max(self.moves, 1), 1) if self.over else 0]

    @property
    def was_helped(self) -> bool:
        return self.hints > 0 or self.saw_solution

    def public_fields(self) -> dict[str, object]:
        return fields(self, "width height lit cursor moves par pattern wrap matrix level")
