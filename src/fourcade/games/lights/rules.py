"""The rules of Lights Out, by rows and columns. A cell is (x, y), from (0, 0) at the top left."""

from collections.abc import Sequence

from fourcade.core.controls import Controls, Point, push
from fourcade.core.rng import Rng
from fourcade.core.rules import Event, GameState, Rules, fields

Cell = tuple[int, int]
Board = list[list[bool]]  # board[y][x] is True if that light is on

SIZE = 5
FEWEST_SHUFFLES, MOST_SHUFFLES = 4, 30
PERFECT_SCORE = 100


class State(GameState):
    lit: Board
    cursor: Cell
    par: int  # the fewest flips that solve the deal
    moves: int = 0

    def __post_init__(self) -> None:
        if not self.lit or any(len(line) != self.width for line in self.lit):
            raise ValueError("the board is not a rectangle")
        if not self.holds(self.cursor):
            raise ValueError("the cursor is off the board")

    @property
    def width(self) -> int:
        return len(self.lit[0])

    @property
    def height(self) -> int:
        return len(self.lit)

    def holds(self, place: Point) -> bool:
        x, y = place
        return 0 <= x < self.width and 0 <= y < self.height

    @property
    def over(self) -> bool:
        return is_dark(self.lit)

    @property
    def scores(self) -> list[int]:
        if not self.over:
            return [0]
        return [max(PERFECT_SCORE * self.par // max(self.moves, 1), 1)]

    def contract(self) -> dict[str, object]:
        return fields(self, "width height lit cursor moves par")


class CursorMoved(Event):
    pass


class Flipped(Event):
    cells: list[Cell]


class Solved(Event):
    pass


class Classic(Rules[State]):
    state_type = State

    @property
    def variant(self) -> str:
        return f"{SIZE}x{SIZE}"

    def start(self, rng: Rng) -> State:
        board = deal(rng)
        rows, columns = solve(board)
        return State(board, cursor=(SIZE // 2, SIZE // 2), par=len(rows) + len(columns))

    def step(self, state: State, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        (player,) = controls
        events = move_cursor(state, player)
        if player.pointer is not None and not state.holds(player.pointer):
            return events  # a click beside the board flips nothing
        x, y = state.cursor
        for is_pressed, cells in ((player.a, row(y)), (player.b, column(x))):
            if is_pressed:
                flip(state.lit, cells)
                state.moves += 1
                events.append(Flipped(cells))
                if state.over:
                    return [*events, Solved()]
        return events


def move_cursor(state: State, player: Controls) -> list[Event]:
    before: Point = state.cursor
    x, y = before
    if player.pointer is not None and state.holds(player.pointer):
        x, y = player.pointer
    else:
        x = min(max(x + push(player.x), 0), state.width - 1)
        y = min(max(y + push(player.y), 0), state.height - 1)
    state.cursor = (int(x), int(y))
    return [] if state.cursor == before else [CursorMoved()]


def row(y: int) -> list[Cell]:
    return [(x, y) for x in range(SIZE)]


def column(x: int) -> list[Cell]:
    return [(x, y) for y in range(SIZE)]


def flip(board: Board, cells: list[Cell]) -> None:
    for x, y in cells:
        board[y][x] = not board[y][x]


def is_dark(board: Board) -> bool:
    return not any(any(line) for line in board)


def deal(rng: Rng) -> Board:
    """Shuffle a dark board with legal flips, so that every deal can be solved."""
    board = [[False] * SIZE for _ in range(SIZE)]
    while is_dark(board):  # now and then the flips cancel out
        for _ in range(rng.randint(FEWEST_SHUFFLES, MOST_SHUFFLES)):
            x, y = rng.randint(0, SIZE - 1), rng.randint(0, SIZE - 1)
            flip(board, row(y))
            flip(board, column(x))
    return board


def solve(board: Board) -> tuple[list[int], list[int]]:
    """The fewest rows and columns whose flips turn the board dark.

    Once we decide whether to flip the top row, its lights decide every column, and then the
    left column's lights decide every row. So there are just two solutions to compare.
    """
    solutions = []
    for flips_top in (False, True):
        columns = [x for x, is_lit in enumerate(board[0]) if is_lit != flips_top]
        rows = [y for y, line in enumerate(board) if line[0] != (0 in columns)]
        solutions.append((rows, columns))
    return min(solutions, key=lambda solution: len(solution[0]) + len(solution[1]))
