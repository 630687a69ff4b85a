"""What decided a marathon: the boards cleared, and where the moves went."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from fourcade.core.errors import counted, listed
from fourcade.core.rules import Event, Moment
from fourcade.games.lights.classic.rules import Flipped
from fourcade.games.lights.classic.summary import WASTED
from fourcade.games.lights.cross import summary as cross
from fourcade.games.lights.marathon.rules import HINT_COST, Cleared
from fourcade.games.lights.marathon.state import COURSE, State

CLEARED, REPEATED = "Cleared a board", "Pressed a lamp again"
MANY = 4  # of one mistake: enough to earn its tip


def moments(events: Sequence[Event], state: State) -> Iterator[Moment]:
    last = events[-1] if events else None
    if isinstance(last, Cleared):
        yield Moment(0, CLEARED, is_good=True, points=last.points)
        return
    yield from cross.moments(events, state)
    if isinstance(last, Flipped) and last.cause == "press":
        *earlier, press = state.history
        if earlier[-1:] == [press]:
            yield Moment(0, REPEATED, is_good=False, is_marked=False)


def summarise(moments: Sequence[Moment], state: State, seat: int) -> str:
    parts = [f"cleared {state.boards_cleared} of {len(COURSE)} boards"]
    if wasted := count(moments, WASTED):
        parts.append(f"made {counted(wasted, 'wrong move')}")
    if state.hints:
        parts.append(f"bought {counted(state.hints, 'hint')}")
    return listed(parts)


def has_won(state: State, seat: int) -> bool | None:
    """Running out is how most marathons end, so that is no loss unless no board was cleared."""
    return True if state.is_dark else None if state.boards_cleared else False


def tip(moments: Sequence[Moment], state: State, seat: int) -> str:
    """Return advice on whatever cost the most moves."""
    last_board = list(takewhile(lambda moment: moment.label != CLEARED, reversed(moments)))
    repeats, wasted = count(moments, REPEATED), count(last_board, WASTED)
    hint_moves = HINT_COST * state.hints
    if hint_moves > max(MANY, count(moments, WASTED)):
        return f"Hints cost you {hint_moves} moves. Keep them for when you are really stuck."
    if repeats >= max(MANY, wasted / 2):
        return f"You spent {repeats} moves on pressing a lamp again. Undo does the same for free."
    if wasted >= MANY:
        cure = f"When stuck, Restart is free and a hint costs just {HINT_COST}."
        return f"Board {state.level} took {wasted} wrong moves. {cure}"
    return "Look at the corners first: only three lamps can put out a lit corner."


def count(moments: Sequence[Moment], label: str) -> int:
    return sum(moment.label == label for moment in moments)
