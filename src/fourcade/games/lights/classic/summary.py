"""What decided a game: the presses that were wasted, and the help that was taken."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from typing import Any

from fourcade.core.errors import counted, listed
from fourcade.core.rules import Event, Moment
from fourcade.games.lights.classic.rules import Flipped, Helped, shortest_solution
from fourcade.games.lights.classic.state import State

WASTED = "Made a wrong move"


def is_no_nearer(before: State, after: State) -> bool:
    return len(shortest_solution(after.lit) or []) >= len(shortest_solution(before.lit) or [])


def moments(
    events: Sequence[Event], state: State, is_wasted: Callable[[Any, Any], bool] = is_no_nearer
) -> Iterator[Moment]:
    for event in reversed(events):  # to take back one press at a time, on a copy
        match event:
            case Flipped(cause="press"):
                after, state = state, deepcopy(state)
                state.flip(state.history.pop())
                if is_wasted(state, after):
                    yield Moment(0, WASTED, is_good=False)
            case Helped(_, is_hint):
                yield Moment(0, "Took a hint" if is_hint else "Saw the solution", is_good=False)


def summarise(moments: Sequence[Moment], state: State, seat: int) -> str:
    wasted = sum(moment.label == WASTED for moment in moments)
    lit = counted(sum(map(sum, state.lit)), "light")
    parts = [f"solved it in {counted(state.moves, 'move')}" if state.over else f"left {lit} on"]
    if wasted:
        parts.append(f"made {counted(wasted, 'wrong move')}")
    if state.was_helped:
        parts.append(f"used {help_taken(state)}")
    return listed(parts)


def tip(moments: Sequence[Moment], state: State, seat: int) -> str:
    """For a board that was given up."""
    if state.over:
        return ""
    if wasted := sum(moment.label == WASTED for moment in moments):
        return f"You made {counted(wasted, 'wrong move')}. Undo takes a move back, for free."
    return "When you are stuck, Hint, beside the board, shows a good move to make next."


def help_taken(state: State) -> str:
    return "the solution" if state.saw_solution else counted(state.hints, "hint")
