"""The rules of Lights Out: button `a` flips the cursor's row, and `b` flips its column."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from fourcade.core.controls import Controls, push
from fourcade.core.rng import Rng
from fourcade.core.rules import Command, Event, Rules
from fourcade.games.lights.classic.commands import Help, Redo, Restart, Undo
from fourcade.games.lights.classic.state import Board, Cell, State

SIZE = 5
FEWEST_SHUFFLES, MOST_SHUFFLES = 4, 30

StateT = TypeVar("StateT", bound=State)


class CursorMoved(Event):
    pass


class Flipped(Event):
    cells: list[Cell]
    cause: Literal["press", "undo", "redo"]


class Helped(Event):
    solution: list[int]
    is_hint: bool


class LightsOut(Rules[StateT]):
    """How the game is played, whatever board it starts from."""

    commands = (Undo, Redo, Restart, Help)

    @property
    def is_dealt(self) -> bool:
        """Whether this is one random board, which the player may swap for another."""
        return False

    def step(self, state: StateT, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        (player,) = controls
        events = move_cursor(state, player)
        if player.pointer is not None and not state.contains(player.pointer):
            return events  # a click beside the board flips nothing
        presses = state.presses_at(*state.cursor)
        for press, is_down in zip(presses, (player.a, player.b), strict=False):
            if is_down and not state.over:
                state.undone.clear()
                events.append(Flipped(make_press(state, press), "press"))
        return events

    def apply(self, state: StateT, command: Command, rng: Rng) -> list[Event]:
        match command:
            case Undo() if state.history:
                return [Flipped(take_back(state, 1), "undo")]
            case Restart() if state.history:
                return [Flipped(take_back(state, len(state.history)), "undo")]
            case Redo() if state.undone:
                return [Flipped(make_press(state, state.undone.pop()), "redo")]
            case Help(solution, is_hint) if solution and state.has_presses(solution):
                state.hints += is_hint
                state.saw_solution |= not is_hint
                return [Helped(solution, is_hint)]
        return []


class OwnBoard:
    """What follows for rules that may be given the player's own `board`."""

    __slots__ = ()
    board: Board | None

    @property
    def is_dealt(self) -> bool:
        return not self.board

    @property
    def why_unranked(self) -> str:
        return "A board of your own stays off the table." if self.board else ""

    def as_options(self, seed: int) -> dict[str, object]:
        return {"board": self.board and as_text(self.board)}


class Classic(OwnBoard, LightsOut[State]):
    state_type = State

    board: Board | None = None  # the player's own, or None for a shuffled one

    @property
    def variant(self) -> str:
        return f"{len(self.board[0])}x{len(self.board)}" if self.board else f"{SIZE}x{SIZE}"

    def start(self, rng: Rng) -> State:
        lit = [row.copy() for row in self.board or [[False] * SIZE] * SIZE]
        state = State(lit, cursor=(len(lit[0]) // 2, len(lit) // 2), par=0)
        while state.over:  # now and then a shuffle's flips cancel out
            shuffle(state, rng)
        state.par = len(shortest_solution(state.lit) or [])
        return state

    def demo_setup(self) -> "Classic":
        return Classic()


def as_text(board: Board) -> str:
    """Return a board as the option `board` takes it, with a line for each row."""
    return "".join("".join(str(int(is_lit)) for is_lit in row) + "\n" for row in board)


def shuffle(state: State, rng: Rng) -> None:
    """Flip the row and the column of one random cell after another."""
    for _ in range(rng.randint(FEWEST_SHUFFLES, MOST_SHUFFLES)):
        x, y = rng.randint(0, state.width - 1), rng.randint(0, state.height - 1)
        for press in state.presses_at(x, y):
            state.flip(press)


def move_cursor(state: State, player: Controls) -> list[Event]:
    before = state.cursor
    if player.pointer is not None and state.contains(player.pointer):
        state.cursor = (int(player.pointer[0]), int(player.pointer[1]))
    else:
        x, y = before[0] + push(player.x), before[1] + push(player.y)
        state.cursor = (int(min(max(x, 0), state.width - 1)), int(min(max(y, 0), state.height - 1)))
    return [] if state.cursor == before else [CursorMoved()]


def make_press(state: State, press: int) -> list[Cell]:
    """Make a press and count it. Return the cells that changed."""
    state.history.append(press)
    state.moves += 1
    return state.flip(press)


def take_back(state: State, count: int) -> list[Cell]:
    """Undo the last `count` presses. Return the cells that changed."""
    changed: set[Cell] = set()
    for _ in range(count):
        state.undone.append(state.history.pop())
        changed ^= set(state.flip(state.undone[-1]))
    state.moves = max(state.moves - count, 0)
    return sorted(changed)


def shortest_solution(lit: Board) -> list[int] | None:
    """Return the fewest presses that put the lights out, or None if no presses do.

    Flip rows until the last column is dark. Every column must then be all lit or all dark, so flip
    the lit ones. The only other solution is to flip every line that this one leaves alone.
    """
    rows = [row[-1] for row in lit]
    columns = [is_lit != rows[0] for is_lit in lit[0]]
    if any([is_lit != row[-1] for is_lit in row] != columns for row in lit):
        return None
    chosen = [press for press, is_flipped in enumerate(rows + columns) if is_flipped]
    others = [press for press, is_flipped in enumerate(rows + columns) if not is_flipped]
    return min(chosen, others, key=len)
