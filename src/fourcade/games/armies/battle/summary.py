"""What decided a battle: the rallies, the time far from the front, and what to try next."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from fourcade.core.errors import counted
from fourcade.core.rules import Event, Moment
from fourcade.games.armies import ENTRY
from fourcade.games.armies.battle.rules import RECHARGE_STEPS, Rallied
from fourcade.games.armies.battle.state import State
from fourcade.games.armies.state import Fought

RALLIED, RALLYING, FAR = "Rallied", "Rallying", "Far from the front"
WASTED = "Rallied far from the front"
STEPS_A_SECOND = ENTRY.find_mode("battle").tick_rate or 1
MARK_EVERY = 150  # steps, while a commander stays far away
WORTH_TELLING = 50  # cells


def moments(events: Sequence[Event], state: State) -> Iterator[Moment]:
    for event in events:
        if isinstance(event, Rallied):
            yield Moment(event.player, RALLIED, is_good=True)
            if not is_at_the_front(state, event.player):
                yield Moment(event.player, WASTED, is_good=False, is_marked=False)
        elif isinstance(event, Fought):
            for seat, commander in enumerate(state.commanders):
                gain = event.taken[seat] - event.taken[1 - seat]
                if commander.rally:
                    yield Moment(seat, RALLYING, True, gain, is_marked=False)
                elif not is_at_the_front(state, seat):
                    yield Moment(seat, FAR, False, gain, is_marked=state.step % MARK_EVERY == 0)


def is_at_the_front(state: State, seat: int) -> bool:
    """Return whether the armies touch in the square round a commander's ring."""
    me = state.commanders[seat]
    left, top = state.clamp(me.x - me.radius, me.y - me.radius)
    right, bottom = state.clamp(me.x + me.radius, me.y + me.radius)
    near = state.cells[int(top) : int(bottom) + 1, int(left) : int(right) + 1]
    return bool((near[:, 1:] * near[:, :-1] < 0).any() or (near[1:] * near[:-1] < 0).any())


def summarise(moments: Sequence[Moment], state: State, seat: int) -> str:
    count = sum(moment.label == RALLIED for moment in moments)
    won, far = (sum(m.points for m in moments if m.label == label) for label in (RALLYING, FAR))
    rallies = f"{count} rallies" if count > 1 else "1 rally"
    first = f"{'won' if won >= 0 else 'lost'} {abs(won):,} cells in {rallies}"
    last = f"ended with {state.shares[seat]:.0%} of the ground"
    if far <= -WORTH_TELLING:
        last = f"lost {-far:,} cells while far from the front"
    return f"{first if count else 'never rallied'}, and {last}"


def tip(moments: Sequence[Moment], state: State, seat: int) -> str:
    """Return advice on the first thing that went wrong, in order of what it costs."""
    counts = Counter(moment.label for moment in moments)
    far, rallies, wasted = counts[FAR], counts[RALLIED], counts[WASTED]
    chances = math.ceil(state.step / RECHARGE_STEPS)
    if far > max(state.step / 4, 3 * STEPS_A_SECOND):
        away = f"You spent {far // STEPS_A_SECOND} seconds far from the front."
        return f"{away} Follow the arrows, and stand where the armies meet."
    if rallies < chances * 2 / 3:
        used = f"You rallied {counted(rallies, 'time')} out of {chances}."
        used = used if rallies else "You never rallied."
        return f"{used} A rally pushes three times as hard: use it whenever it says Ready."
    if wasted > rallies / 3:
        missed = f"{wasted} of your rallies had no enemy near."
        missed = missed if rallies > 1 else "Your rally had no enemy near."
        return f"{missed} Get to the front first, and then rally."
    return "Stand where the front bends round you. More front in your ring wins more ground."
