"""What decided a game of versus: why each goal went in, and the drops."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fourcade.core.errors import counted
from fourcade.core.rules import Event, Moment
from fourcade.games.breakout.versus.events import Caught, Cause, Goal
from fourcade.games.breakout.versus.state import VersusState

CAUGHT, HIT = "Caught a good drop", "Hit by a bad drop"
CAUSES: dict[Cause, str] = {
    "frozen": "while frozen",
    "two balls": "as two came at once",
    "short": "with a short paddle",
    "fast": "while balls were fast",
    "rebound": "off the wall",
    "outplayed": "from the other end",
}
TIPS: dict[Cause, str] = {
    "frozen": "Dodge the spiked drops: one of them freezes you.",
    "two balls": "Hit the nearer one first, then move at once.",
    "short": "Dodge the spiked drops: one of them shrinks you.",
    "fast": "Dodge the spiked drops: one of them speeds the balls up.",
    "rebound": "Your own shot comes back fast, so stay in line with it.",
    "outplayed": "After each hit, go back to the middle.",
}
MISSES = {f"Missed {words}": words for words in CAUSES.values()}


def moments(events: Sequence[Event], state: VersusState) -> Iterator[Moment]:
    for event in events:
        match event:
            case Goal(player, cause=cause):
                yield Moment(1 - player, f"Missed {CAUSES[cause]}", False)
            case Caught(drop):
                label = CAUGHT if drop.good else HIT
                yield Moment(drop.player, label, drop.good, is_marked=not drop.good)


def summarise(moments: Sequence[Moment], state: VersusState, seat: int) -> str:
    caught = counted(sum(moment.label == CAUGHT for moment in moments), "good drop")
    misses = Counter(MISSES[moment.label] for moment in moments if moment.label in MISSES)
    if not misses:
        return f"caught {caught}, and missed no balls"
    ((cause, count),) = misses.most_common(1)
    share = f", {count} of them" if count < misses.total() else ""
    return f"caught {caught}, and missed {counted(misses.total(), 'ball')}{share} {cause}"


def tip(moments: Sequence[Moment], state: VersusState, seat: int) -> str:
    """On the commonest cause of the goals that were let in."""
    count = Counter(moment.label for moment in moments)
    misses = {cause: count[f"Missed {words}"] for cause, words in CAUSES.items()}
    cause = max(misses, key=lambda each: misses[each])
    balls = counted(misses[cause], "ball")
    return f"You missed {balls} {CAUSES[cause]}. {TIPS[cause]}" if misses[cause] else ""
