"""What decided a mission, and what to try next time."""

from collections.abc import Iterator, Sequence

from fourcade.core.errors import counted
from fourcade.core.rules import Event, Moment
from fourcade.games.armies.battle.rules import Rallied
from fourcade.games.armies.battle.summary import RALLIED
from fourcade.games.armies.engine.field import BLUE, ORANGE
from fourcade.games.armies.missions.goals import STEPS_A_SECOND
from fourcade.games.armies.missions.levels import MISSIONS
from fourcade.games.armies.missions.rules import Captured, LostSack, Struck
from fourcade.games.armies.missions.state import State

AHEAD, BEHIND = "Ahead of the front", "Behind the front"
TIPS = {
    AHEAD: "You ran ahead of your army. Blue only spreads from blue, so keep some in your ring.",
    BEHIND: "Your ring only helps where blue meets orange. Steer it to the front, and stay there.",
}
FAILURES = {
    "playing": "You ended it early.",
    "time": "Time ran out.",
    "keep": "Orange took a keep.",
    "wagon": "The wagon lost all its sacks.",
    "overrun": "Orange took too much of the ground.",
}


def where_is_commander(state: State) -> str | None:
    """Return AHEAD with no blue in the player's ring, BEHIND with no orange, or else None."""
    me = state.commanders[0]
    near = state.cells_round(me.x, me.y, int(me.radius) - 1)
    return AHEAD if BLUE not in near else BEHIND if ORANGE not in near else None


def moments(events: Sequence[Event], state: State) -> Iterator[Moment]:
    for event in events:
        match event:
            case Rallied(player=0):
                yield Moment(0, RALLIED, is_good=True)
            case Captured(site):
                is_good = site.army == BLUE
                yield Moment(0, f"{'Took' if is_good else 'Lost'} a {site.kind}", is_good)
            case Struck():
                yield Moment(0, "Orange struck", is_good=False)
            case LostSack():
                yield Moment(0, "Lost a sack", is_good=False)
    if state.step % STEPS_A_SECOND == 0 and (where := where_is_commander(state)):
        yield Moment(0, where, is_good=False, is_marked=False)  # one for each second


def summarise(moments: Sequence[Moment], state: State, seat: int) -> str:
    labels = [moment.label for moment in moments]
    rallies, away = labels.count(RALLIED), labels.count(AHEAD) + labels.count(BEHIND)
    first = f"rallied {counted(rallies, 'time')}" if rallies else "never rallied"
    if not away:
        return f"{first}, and never left the front"
    return f"{first}, and spent {counted(away, 'second')} away from the front"


def tip(moments: Sequence[Moment], state: State, seat: int) -> str:
    """Name the mistake that lasted half the mission, if one did, or else give the mission's tip."""
    labels = [moment.label for moment in moments]
    for mistake, words in TIPS.items():
        if 2 * labels.count(mistake) * STEPS_A_SECOND > state.step:
            return words
    return MISSIONS[state.level - 1].tip


def why_it_ended(state: State) -> str:
    """Return why the mission failed, or which star is still to be won."""
    if not state.stars:
        return FAILURES[state.outcome]
    goals = zip(MISSIONS[state.level - 1].goals, state.goals, strict=True)
    missed = [goal for goal, is_met in goals if not is_met]
    return f"For another star: {missed[0].lower()}." if missed else "You met all three goals."
