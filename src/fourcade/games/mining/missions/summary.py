"""How a mission went, and what to try next time."""

from collections.abc import Iterator, Sequence

from fourcade.core.errors import counted, listed
from fourcade.core.rules import Event, Moment
from fourcade.games.mining.expedition import summary as expedition
from fourcade.games.mining.expedition.events import Hit
from fourcade.games.mining.expedition.field import SECOND
from fourcade.games.mining.missions.rules import scenario_of
from fourcade.games.mining.missions.state import MissionState

HIT = "Was hit"
MANY_CROSSINGS = 3
EDGE_TIP = "Your ship never stops. When the edge lights up, hold a turn until you face away."


def moments(events: Sequence[Event], state: MissionState) -> Iterator[Moment]:
    yield from (moment for moment in expedition.moments(events, state) if moment.seat == 0)
    yield from (Moment(0, HIT, False) for e in events if isinstance(e, Hit) and e.player == 0)


def summarise(moments: Sequence[Moment], state: MissionState, seat: int) -> str:
    hits = f"took {counted(state.hits_taken, 'hit')}" if state.hits_taken else "took no hits"
    deeds = [f"flew for {counted(state.ticks // SECOND, 'second')}", hits]
    if state.edge_crossings:
        deeds.append(f"crossed the edge {counted(state.edge_crossings, 'time')}")
    return listed(deeds)


def tip(moments: Sequence[Moment], state: MissionState, seat: int) -> str:
    is_edge_the_trouble = state.outcome == "time" and state.edge_crossings >= MANY_CROSSINGS
    return EDGE_TIP if is_edge_the_trouble else scenario_of(state).tip


def why_it_ended(state: MissionState) -> str:
    """Return why the mission failed, or which star is still to be won."""
    scenario = scenario_of(state)
    if state.stars:
        goals = zip(scenario.mission.goals, state.goals, strict=True)
        missed = [goal for goal, is_met in goals if not is_met]
        return f"For another star: {missed[0].lower()}." if missed else "You met all three goals."
    reasons = {"time": "Time ran out.", "wrecked": "Your ship was wrecked."}
    return (reasons | {"lost": scenario.why_lost}).get(state.outcome, "You ended it early.")
