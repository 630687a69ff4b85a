"""The modes' options, which may name a file, turned into rules, which may not."""

from typing import Annotated

from msgspec import Meta, Struct

from fourcade.core.errors import Error
from fourcade.games.lights import bits, solver
from fourcade.games.lights.boards import ParsedBoard, read_board
from fourcade.games.lights.campaign.levels import LEVELS
from fourcade.games.lights.campaign.rules import Campaign
from fourcade.games.lights.classic.rules import SIZE, Classic, shortest_solution
from fourcade.games.lights.classic.state import Board
from fourcade.games.lights.cross.deals import Difficulty
from fourcade.games.lights.cross.rules import LARGEST, SMALLEST, Cross
from fourcade.games.lights.cross.shapes import Shapes
from fourcade.games.lights.layout import SMALLEST_WRAP, Layout, Pattern
from fourcade.games.lights.tutor.rules import Tutor

Side = Annotated[
    int, Meta(ge=SMALLEST, le=LARGEST, description=f"a whole number from {SMALLEST} to {LARGEST}")
]
BoardOption = Annotated[
    str | None,
    Meta(
        description="a board as text, a Flip game ID, or the path of a file",
        extra={"inline": r"[0-9a-fx:,\n]+\n"},
    ),
]
LevelOption = Annotated[
    int, Meta(ge=1, le=len(LEVELS), description=f"a whole number from 1 to {len(LEVELS)}")
]


class ClassicOptions(Struct):
    board: BoardOption = None

    def rules(self) -> Classic:
        if self.board is None:
            return Classic()
        check_lines(given := read_board(self.board))
        return Classic(_playable(given, None))


class CrossOptions(Struct):
    width: Side = SIZE
    height: Side = SIZE
    wrap: Annotated[bool, Meta(description="True or False")] = False
    difficulty: Annotated[Difficulty, Meta(description="easy, normal or hard")] = "normal"
    board: BoardOption = None
    shapes: Annotated[Shapes, Meta(description="cross or random")] = "cross"

    def rules(self) -> Cross:
        if self.board is None:
            _check_wrap(self.width, self.height, self.wrap)
            return Cross(self.width, self.height, self.wrap, self.difficulty, shapes=self.shapes)
        if self.shapes == "random":
            raise Error("Random shapes come with a dealt board. Leave out shapes, or the board.")
        given = read_board(self.board)
        layout = layout_of(given, self.wrap)
        board = _playable(given, layout)
        return Cross(given.width, given.height, self.wrap, self.difficulty, board, layout.matrix)


class CampaignOptions(Struct):
    level: LevelOption = 1

    def rules(self) -> Campaign:
        return Campaign(self.level)


class TutorOptions(Struct):
    board: BoardOption = None

    def rules(self) -> Tutor:
        if self.board is None:
            return Tutor()
        given = read_board(self.board)
        if (layout := layout_of(given)) != Layout(SIZE, SIZE):
            kind = "has other shapes" if given.matrix else f"is {given.width}x{given.height}"
            raise Error(f"The tutor teaches 5x5 crosses, and this board {kind}. Play it in cross.")
        return Tutor(_playable(given, layout))


def layout_of(given: ParsedBoard, wrap: bool = False) -> Layout:
    if given.matrix is not None and wrap:
        raise Error("A Flip ID says what each press flips, so it cannot also wrap.")
    _check_wrap(given.width, given.height, wrap)
    pattern: Pattern = "matrix" if given.matrix else "cross"
    return Layout(given.width, given.height, pattern, wrap, given.matrix or ())


def check_lines(given: ParsedBoard, wrap: bool = False) -> None:
    """Refuse what cannot go with flipping rows and columns."""
    if given.matrix is not None:
        raise Error("A Flip ID says what each press flips, so it cannot also use rows and columns.")
    if wrap:
        raise Error("Rows and columns do not wrap. Leave out --wrap, or use --rule cross.")


def _check_wrap(width: int, height: int, wrap: bool) -> None:
    if wrap and min(width, height) < SMALLEST_WRAP:
        raise Error(
            f"A board that wraps needs {SMALLEST_WRAP} or more cells a side, not {width}x{height}."
        )


def _playable(given: ParsedBoard, layout: Layout | None) -> Board:
    """Return the board, if it can be played with this layout, or else with rows and columns."""
    if not all(SMALLEST <= side <= LARGEST for side in (given.width, given.height)):
        raise Error(
            f"A board to play must be from {SMALLEST} to {LARGEST} cells a side, "
            f"and this one is {given.width}x{given.height}."
        )
    if not given.lights:
        raise Error("That board is dark already, so there is nothing to solve. Light a cell.")
    board = bits.to_board(given.lights, given.width, given.height)
    if (solver.any_solution(layout, given.lights) if layout else shortest_solution(board)) is None:
        rule = layout.description if layout else "rows and columns"
        raise Error(f"That board cannot be solved with {rule}. Try another.")
    return board
