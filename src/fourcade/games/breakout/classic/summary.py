"""What decided a game of classic Breakout."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fourcade.core.errors import counted
from fourcade.core.rules import Event, Moment
from fourcade.games.breakout.classic.rules import BallLost, BrickHit, LevelCleared
from fourcade.games.breakout.classic.state import State

BROKE, CLEARED, LOST = "Broke a brick", "Cleared a level", "Lost a life"
FAR_MISS = "Far from the ball"
FAR = 180  # units from the paddle's middle
FEW_BRICKS = 10


def moments(events: Sequence[Event], state: State) -> Iterator[Moment]:
    for event in events:
        match event:
            case BrickHit(brick, points) if points and brick.health <= 0:
                yield Moment(0, BROKE, True, points, is_marked=False)
            case LevelCleared():
                yield Moment(0, CLEARED, True)
            case BallLost(x, was_last=True):
                yield Moment(0, LOST, False)
                if min(abs(x - paddle.x) for paddle in state.paddles) > FAR:
                    yield Moment(0, FAR_MISS, False, is_marked=False)


def summarise(moments: Sequence[Moment], state: State, seat: int) -> str:
    count = Counter(moment.label for moment in moments)
    cleared = f", cleared {counted(count[CLEARED], 'level')}" if count[CLEARED] else ""
    missed = f"missed the ball {counted(count[LOST], 'time')}" if count[LOST] else "lost no lives"
    return f"broke {counted(count[BROKE], 'brick')}{cleared}, and {missed}"


def tip(moments: Sequence[Moment], state: State, seat: int) -> str:
    count = Counter(moment.label for moment in moments)
    if not count[LOST]:
        return ""
    if count[BROKE] < FEW_BRICKS:
        return "The ball got past you early. Settings can slow the game, and show where it will go."
    if 2 * count[FAR_MISS] > count[LOST]:
        return "The ball came down far from your paddle. After each hit, go back to the middle."
    return "You only just missed. Watch the ball, not the paddle, and meet it with the middle."
