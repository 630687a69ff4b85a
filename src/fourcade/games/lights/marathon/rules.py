"""The rules of the marathon. Every press spends a move, and each board brings some more.

A spent move never comes back, even if its press is undone. So the moves always run out, unless
the last board is cleared first.
"""

from collections.abc import Sequence
from copy import copy

from fourcade.core.controls import Controls
from fourcade.core.rng import Rng
from fourcade.core.rules import Command, Event
from fourcade.games.lights.classic.commands import Help
from fourcade.games.lights.classic.rules import Flipped, Helped, LightsOut
from fourcade.games.lights.cross.deals import deal_with_par
from fourcade.games.lights.layout import Layout
from fourcade.games.lights.marathon.state import COURSE, State

FIRST_MOVES = 6  # before the first board adds its own
HINT_COST = 2  # moves
POINTS_A_PAR, POINTS_A_MOVE_LEFT = 50, 10


class Cleared(Event):
    ending: State  # as it was when the board went dark
    points: int


class Marathon(LightsOut[State]):
    state_type = State

    def start(self, rng: Rng) -> State:
        state = State([[False]], cursor=(0, 0), par=0, level=1, moves_left=FIRST_MOVES)
        deal(state, rng)
        return state

    def step(self, state: State, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        return settle(state, super().step(state, controls, rng), rng)

    def apply(self, state: State, command: Command, rng: Rng) -> list[Event]:
        if isinstance(command, Help) and not (command.is_hint and can_buy_hint(state)):
            return []
        return settle(state, super().apply(state, command, rng), rng)


def can_buy_hint(state: State) -> bool:
    """Return whether a hint would leave a move with which to follow it."""
    return state.moves_left > HINT_COST


def moves_added(state: State) -> int:
    """Return the moves that the present board brought."""
    return state.par + COURSE[state.level - 1].spare


def settle(state: State, events: list[Event], rng: Rng) -> list[Event]:
    """Charge for what has just happened. If the board is dark, score it and deal the next."""
    for event in events:
        match event:
            case Flipped(cause="press" | "redo"):
                state.moves_left -= 1
            case Helped():
                state.moves_left -= HINT_COST
    if not state.is_dark:
        return events
    points = POINTS_A_PAR * state.par + POINTS_A_MOVE_LEFT * state.moves_left
    state.score += points
    cleared = Cleared(copy(state), points)
    if state.level < len(COURSE):
        state.level += 1
        deal(state, rng)
    return [*events, cleared]


def deal(state: State, rng: Rng) -> None:
    """Put the board of the state's level in place of the last."""
    side, par, _ = COURSE[state.level - 1]
    if side > COURSE[0].side:  # the first boards teach, one press more each time
        par += rng.randint(0, 1)
    layout = Layout(side, side)
    presses = deal_with_par(layout, par, rng)
    state.lit, state.par = layout.board_from(presses), len(presses)
    state.cursor, state.moves, state.history, state.undone = (side // 2, side // 2), 0, [], []
    state.moves_left += moves_added(state)
