"""The rules of `cross`. It plays like `classic`, but a press flips a cell and its neighbours."""

from fourcade.core.errors import Error
from fourcade.core.rng import Rng
from fourcade.core.rules import Command, Event
from fourcade.games.lights import bits, flip_ids, solver
from fourcade.games.lights.classic.commands import Help
from fourcade.games.lights.classic.rules import SIZE, LightsOut, OwnBoard
from fourcade.games.lights.classic.state import Board
from fourcade.games.lights.cross import deals
from fourcade.games.lights.cross.shapes import Shapes, with_random_shapes
from fourcade.games.lights.cross.state import KnownSolution, State
from fourcade.games.lights.layout import Layout, Matrix, Pattern

SMALLEST, LARGEST = 2, 25  # cells a side


class CrossRules(LightsOut[State]):
    """What `cross` shares with the modes that are built on it."""

    state_type = State

    def apply(self, state: State, command: Command, rng: Rng) -> list[Event]:
        """Keep the solution that help brings, so that following it needs no second search."""
        events = super().apply(state, command, rng)
        if events and state.memo and isinstance(command, Help):
            state.memo = KnownSolution(command.solution.copy())
        return events


class Cross(OwnBoard, CrossRules):
    width: int = SIZE
    height: int = SIZE
    wrap: bool = False
    difficulty: deals.Difficulty = "normal"
    board: Board | None = None  # the player's own, or None for a dealt one
    matrix: Matrix = ()  # from a Flip game ID, whose presses have shapes of their own
    shapes: Shapes = "cross"  # of a dealt board's presses

    @property
    def layout(self) -> Layout:
        pattern: Pattern = "matrix" if self.matrix else "cross"
        return Layout(self.width, self.height, pattern, self.wrap, self.matrix)

    @property
    def variant(self) -> str:
        return f"{self.width}x{self.height}"

    def table(self, seed: int) -> str:
        words = [self.variant, "wrap" * self.wrap, self.shapes, self.difficulty]
        return " ".join(word for word in words if word not in ("", "cross", "normal"))

    def as_options(self, seed: int) -> dict[str, object]:
        if self.board and self.matrix:
            return {"board": flip_ids.write_id(self.layout, bits.from_board(self.board)) + "\n"}
        return super().as_options(seed)

    def start(self, rng: Rng) -> State:
        if self.board:
            return start_from_board(self.layout, self.board)
        layout = with_random_shapes(self.layout, rng) if self.shapes == "random" else self.layout
        return start_from_solution(layout, deals.deal(layout, self.difficulty, rng))

    def demo_setup(self) -> "Cross":
        return Cross(self.width, self.height, self.wrap, self.difficulty, shapes=self.shapes)


def start_from_board(layout: Layout, board: Board) -> State:
    if (solution := solver.solve(layout, bits.from_board(board))) is None:
        raise Error("That board cannot be solved.")
    return start_from_solution(layout, bits.to_numbers(solution))


def start_from_solution(layout: Layout, presses: list[int]) -> State:
    return State(
        lit=layout.board_from(presses),
        cursor=(layout.width // 2, layout.height // 2),
        par=len(presses),
        pattern=layout.pattern,
        wrap=layout.wrap,
        matrix=layout.matrix,
        memo=None if solver.is_quick(layout) else KnownSolution(presses),
    )
