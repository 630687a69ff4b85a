"""What decided a game of classic Mining."""

from collections.abc import Iterator, Sequence

from fourcade.core.errors import counted
from fourcade.core.rules import Event, Moment
from fourcade.games.mining.classic.rules import CrossedEdge, Mined, State

MINED, CROSSED = "Mined an asteroid", "Crossed the edge"


def moments(events: Sequence[Event], state: State) -> Iterator[Moment]:
    for event in events:
        if isinstance(event, Mined):
            yield Moment(event.player, MINED, True, 1, is_marked=False)
        elif isinstance(event, CrossedEdge):
            yield Moment(event.player, CROSSED, False, event.points_lost)


def summarise(moments: Sequence[Moment], state: State, seat: int) -> str:
    mined = counted(sum(moment.label == MINED for moment in moments), "asteroid")
    losses = [moment.points for moment in moments if moment.label == CROSSED]
    lost = f"lost {counted(sum(losses), 'point')} in {counted(len(losses), 'edge crossing')}"
    return f"mined {mined}, and {lost if losses else 'never crossed the edge'}"


def tip(moments: Sequence[Moment], state: State, seat: int) -> str:
    if any(moment.label == CROSSED and moment.points for moment in moments):
        return "The edge wiped your score. Slow down near it, since a slow ship turns tighter."
    if any(moment.label == CROSSED for moment in moments):
        return "You flew over the edge. Turn early, and point your nose at the asteroid."
    if state.ships[seat].speed < state.ships[1 - seat].speed:
        return "Your rival flew faster. Speed up when the asteroid is far, and slow down to turn."
    return "Your rival got there first. Turn to each new asteroid at once, and slow down to turn."
