"""The house bots. They play by the state alone, with a pointer and the rally button."""

from fourcade.core.controls import Controls
from fourcade.games.armies.battle import bot as battle
from fourcade.games.armies.battle.pathfinding import distance
from fourcade.games.armies.engine.field import ORANGE
from fourcade.games.armies.missions.maps import ROAD, cells_along
from fourcade.games.armies.missions.rules import REACHES, TAKEN
from fourcade.games.armies.missions.state import State, Wagon
from fourcade.games.armies.missions.tactics import advance, is_resting

TOWER_SIGHT = 45  # cells. With a tower this near, a rally is saved for it
DRUM_SIGHT = 25  # cells. A drum that is further off is not worth leaving the front for
LEAD, DANGER = 8, 4  # cells of road: how far ahead of the wagon to go, and when to rally
FENCE = ((48, 20), (76, 20), (80, 2), (97, 62), (100, 44), (117, 40))  # round the camps


def easy(state: State, player: int) -> Controls | None:
    """Play as `normal` does, but stop for a rest now and then."""
    return None if is_resting(state, player, battle.REST) else normal(state, player)


def normal(state: State, player: int) -> Controls:
    """Choose a plan by what is on the field."""
    if state.wagon:
        return escort(state, state.wagon)
    if state.sites_of("drum"):
        return fetch_drums(state)
    if state.sites_of("camp"):
        return fence_in(state)
    if state.sites_of("flag", "tower"):
        return attack(state)
    if keeps := state.sites_of("keep"):
        return advance(state, player, [keep.place for keep in keeps])
    if state.strikes and not state.counts[1]:
        return Controls(pointer=state.strikes[0].place)
    return battle.hard(state, player)


hard = normal  # which wins every star


def attack(state: State) -> Controls:
    """Push towards the nearest flag, or else tower. Save the rally for a tower that is near."""
    me = state.commanders[0].place
    prizes = state.sites_of("flag") or state.sites_of("tower")
    orders = advance(state, 0, [site.place for site in prizes if site.army == ORANGE])
    gaps = [distance(me, site.place) for site in state.sites_of("tower") if site.army == ORANGE]
    is_too_soon = REACHES["tower"] + 2 < min(gaps, default=0) < TOWER_SIGHT
    return Controls(pointer=orders.pointer, a=orders.a and not is_too_soon)


def fetch_drums(state: State) -> Controls:
    """Rally at the front, and between rallies go to a drum that is near."""
    me = state.commanders[0]
    drums = [drum.place for drum in state.sites_of("drum") if not drum.wait]
    nearest = min(drums, key=lambda drum: distance(me.place, drum), default=None)
    if nearest and not me.rally and me.charge < 0.7 and distance(me.place, nearest) < DRUM_SIGHT:
        return Controls(pointer=nearest)
    return battle.hard(state, 0)


def fence_in(state: State) -> Controls:
    """Lead the front through each post of a fence round the camps."""
    posts = [post for post in FENCE if state.balance_at(*post) < 0]
    return advance(state, 0, posts[:1])


def escort(state: State, wagon: Wagon) -> Controls:
    """Stand on the first part of the road ahead that is not safely blue."""
    place = wagon.place
    for ahead, place in enumerate(cells_along([wagon.place, *ROAD[wagon.passed :]])):
        if ahead > LEAD or state.balance_at(*place) < TAKEN:
            is_there = distance(state.commanders[0].place, place) < LEAD
            return Controls(pointer=place, a=is_there and ahead < DANGER)
    return Controls(pointer=place)
