"""The state of a game in which each press is made on one cell, and has that cell's number."""

from fourcade.core.rules import Data
from fourcade.games.lights.classic import state as classic
from fourcade.games.lights.classic.state import Cell
from fourcade.games.lights.layout import Layout, Matrix, Pattern


class KnownSolution(Data):
    """A solution of the board as it stands."""

    presses: list[int]
    is_searched: bool = True  # False once a press outside it may have opened a shorter way


class State(classic.State):
    # These are constants in classic, and fields here. The campaign and marathon set a level.
    pattern: Pattern = "cross"  # type: ignore[misc]
    wrap: bool = False  # type: ignore[misc]
    matrix: Matrix = ()  # type: ignore[misc]
    level: int = 0  # type: ignore[misc]
    memo: KnownSolution | None = None  # kept only where finding a short solution is slow

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.pattern == "matrix" and len(self.matrix) != self.width * self.height:
            raise ValueError("the matrix does not fit the board")

    @property
    def layout(self) -> Layout:
        return Layout(self.width, self.height, self.pattern, self.wrap, self.matrix)

    def presses_at(self, x: int, y: int) -> tuple[int, ...]:
        return (y * self.width + x,)

    def cells_of(self, press: int) -> list[Cell]:
        return self.layout.flips(press)

    def flip(self, press: int) -> list[Cell]:
        """Flip the lights of a press, and keep the known solution up to date."""
        if self.memo and press in self.memo.presses:
            self.memo.presses.remove(press)
        elif self.memo:
            self.memo = KnownSolution([*self.memo.presses, press], is_searched=False)
        return super().flip(press)
