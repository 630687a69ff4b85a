"""What decided an expedition."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fourcade.core.errors import counted, listed
from fourcade.core.rules import Event, Moment
from fourcade.games.mining.classic.summary import CROSSED, MINED
from fourcade.games.mining.expedition.events import Collected, CrossedEdge, Mined, Wrecked
from fourcade.games.mining.expedition.state import ExpeditionState

WRECKED, COMET = "Wrecked", "Caught the comet"
LOSSES = {WRECKED: "wreck", CROSSED: "edge crossing"}
CURES = {
    WRECKED: "Keep clear of the huge asteroids, and visit your station for repairs.",
    CROSSED: "Each one spills your cargo, so turn early and slow down near the edge.",
}


def moments(events: Sequence[Event], state: ExpeditionState) -> Iterator[Moment]:
    for event in events:
        match event:
            case Mined(player, ore=ore):
                yield Moment(player, MINED, True, ore, is_marked=False)
            case Collected(player, pickup, ore) if pickup.kind == "comet":
                yield Moment(player, COMET, True, ore)
            case Wrecked(player, ore_lost=ore) | CrossedEdge(player, ore_lost=ore):
                yield Moment(player, WRECKED if isinstance(event, Wrecked) else CROSSED, False, ore)


def summarise(moments: Sequence[Moment], state: ExpeditionState, seat: int) -> str:
    count = Counter(moment.label for moment in moments)
    ore = sum(moment.points for moment in moments if moment.label in LOSSES)
    causes = [counted(count[label], cause) for label, cause in LOSSES.items() if count[label]]
    lost = f"lost {ore:,.0f} ore in {listed(causes)}" if causes else "lost no ore"
    return f"mined {counted(count[MINED], 'asteroid')}, and {lost}"


def tip(moments: Sequence[Moment], state: ExpeditionState, seat: int) -> str:
    count, ore = Counter(moment.label for moment in moments), Counter[str]()
    for moment in moments:
        ore[moment.label] += moment.points
    worst = max(LOSSES, key=lambda label: (ore[label], count[label]))
    if count[worst] > 1 or ore[worst] > ore[MINED] / 5:
        return f"You had {counted(count[worst], LOSSES[worst])}. {CURES[worst]}"
    if state.ships[seat].fuel <= 0:
        return "You ran out of fuel. Changing speed burns it, and your station fills you up."
    if not count[COMET]:
        return "You never caught the comet, which is worth a lot. Chase it when its banner shows."
    return "Your rival mined more. A full hold takes no more ore, so bank it at your station."
