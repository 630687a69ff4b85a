"""The rules of a mission: a battle's, with flags, towers, drums, strikes and a wagon."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from fourcade.core.controls import IDLE, Controls
from fourcade.core.missions import MissionRules
from fourcade.core.rng import Rng
from fourcade.core.rules import Event
from fourcade.games.armies.battle.maps import BLOCK
from fourcade.games.armies.battle.pathfinding import NO_WAY, block_at, distance, steps_from
from fourcade.games.armies.battle.rules import BASE, Recharged, move, rally_or_recharge, velocity
from fourcade.games.armies.battle.state import Commander
from fourcade.games.armies.engine.field import BLUE, ORANGE, WALL, Field
from fourcade.games.armies.engine.odds import Rule
from fourcade.games.armies.missions.goals import STEPS_A_SECOND, Escort
from fourcade.games.armies.missions.levels import MISSIONS, Mission
from fourcade.games.armies.missions.maps import ROAD, army_of, field_of, places_of
from fourcade.games.armies.missions.state import Kind, Outcome, Site, State, Strike, Wagon

SITES: dict[str, Kind] = {
    "F": "flag", "T": "tower", "K": "keep", "C": "camp", "D": "drum", "d": "drum",
}  # fmt: skip
TAKEN = 0.6  # the balance of its block at which a site changes hands: 20 cells to 5
REACHES: dict[Kind, int] = {"tower": 10, "camp": 8}  # of the sites that fight
CAMP_BONUS = 40  # more than a rally can beat
DRUM_REACH, DRUM_WAIT = 4, 144  # cells, and steps
STRIKE_RADIUS = 7
WAGON_SPEED, STEPS_A_SACK = 0.14, 15
STEPS_AN_ORDER, STEPS_A_SUPPLY = 6, 15  # how often enemies decide, and supply lines are checked
EVERYWHERE = 1000  # a radius


class Captured(Event):
    site: Site


class Struck(Event):
    strike: Strike


class Drummed(Event):
    site: Site


class LostSack(Event):
    wagon: Wagon


class Surrendered(Event):
    cells: int
    x: float
    y: float


class Missions(MissionRules[State]):
    state_type = State

    def start(self, rng: Rng) -> State:
        mission = MISSIONS[self.level - 1]
        drawing, aim = mission.drawing, mission.tests[0]
        cells = field_of(drawing)
        commanders = [
            Commander(army_of(letter), float(x), float(y))
            for letter in "BE"
            for x, y in places_of(drawing, letter)
        ]
        sites = [
            Site(army_of(letter), float(x), float(y), kind)
            for letter, kind in SITES.items()
            for x, y in places_of(drawing, letter)
        ]
        strikes = [
            Strike(
                ORANGE, float(x), float(y), round(turn * mission.strike_seconds * STEPS_A_SECOND)
            )
            for turn in range(1, 10)
            for x, y in places_of(drawing, str(turn))
        ]
        for strike in strikes if mission.strikes_walls else ():
            cells[_block_round(strike)] = WALL
        (height, width), (x, y) = cells.shape, ROAD[0]
        return State(
            width,
            height,
            bytearray(cells),
            map=mission.title,
            level=self.level,
            commanders=commanders,
            orders=[IDLE] * (len(commanders) - 1),
            sites=sites,
            strikes=strikes,
            wagon=Wagon(BLUE, float(x), float(y)) if isinstance(aim, Escort) else None,
        )

    def step(self, state: State, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        mission = MISSIONS[self.level - 1]
        events = [
            *lead(state, mission, controls[0]),
            *beat_drums(state),
            *strike(state),
            state.fight(rng.seed, rule_of(state, mission)),
            *capture(state),
            *cut_off(state),
            *roll_wagon(state),
        ]
        state.outcome = outcome_of(state, mission)
        _, second, third = mission.tests
        state.goals = state.outcome == "won", second.is_met(state), third.is_met(state)
        return events


def lead(state: State, mission: Mission, players: Controls) -> Iterator[Event]:
    """Move every commander: the first by the player's controls, and the rest by their orders."""
    if state.step % STEPS_AN_ORDER == 0:
        state.orders = [mission.enemy(state, enemy) for enemy in range(1, len(state.commanders))]
    for player, orders in enumerate([players, *state.orders]):
        commander = state.commanders[player]
        move(state, commander, *velocity(state, commander, orders))
        yield from rally_or_recharge(commander, player, orders.a)


def rule_of(state: State, mission: Mission) -> Rule:
    """Return this step's rule. Towers, camps and the tide are commanders that stand still."""
    reaches = [(one.army, one.x, one.y, one.radius, one.bonus) for one in state.commanders]
    for site in state.sites_of(*REACHES):
        bonus = mission.tower_bonus if site.kind == "tower" else CAMP_BONUS
        reaches.append((site.army, site.x, site.y, REACHES[site.kind], bonus))
    if mission.tide:
        reaches.append((ORANGE, 0, 0, EVERYWHERE, mission.tide))
    return Rule(BASE, mission.weight, commanders=reaches)


def capture(state: State) -> Iterator[Event]:
    """Give each site to the army that has overrun it. A flag that is taken stays taken."""
    for site in state.sites_of("flag", "tower", "keep"):
        can_fall = site.kind != "flag" or site.army == ORANGE
        if can_fall and site.army * state.balance_at(site.x, site.y) <= -TAKEN:
            site.army = -site.army
            yield Captured(site)


def beat_drums(state: State) -> Iterator[Event]:
    """Fill the player's rally at a drum, which then needs a rest."""
    me = state.commanders[0]
    for drum in state.sites_of("drum"):
        drum.wait = max(drum.wait - 1, 0)
        is_near = distance(me.place, drum.place) <= DRUM_REACH
        if is_near and not drum.wait and me.charge < 1:
            me.charge, drum.wait = 1.0, DRUM_WAIT
            yield from (Drummed(drum), Recharged(0))


def strike(state: State) -> Iterator[Event]:
    """Turn the ground orange round each strike that is due, and break the wall under it."""
    while state.strikes and state.strikes[0].step <= state.step:
        due, cells = state.strikes.pop(0), state.cells
        ys, xs = np.ogrid[: state.height, : state.width]
        is_hit = (xs - due.x) ** 2 + (ys - due.y) ** 2 <= STRIKE_RADIUS**2
        cells[is_hit & (cells != WALL)] = ORANGE
        cells[_block_round(due)] = ORANGE
        yield Struck(due)


def cut_off(state: State) -> Iterator[Event]:
    """Where orange has camps, turn blue the blocks that have no way to one over orange ground."""
    if state.step % STEPS_A_SUPPLY or not (camps := state.sites_of("camp")):
        return
    is_orange = state.cells == ORANGE
    in_blocks = is_orange.reshape(-1, BLOCK, state.width // BLOCK, BLOCK).sum(axis=(1, 3))
    is_held = in_blocks > BLOCK**2 // 2
    to_camp = np.min([steps_from(_as_cells(is_held), one.place) for one in camps], axis=0)
    ys, xs = np.nonzero(is_orange & _as_cells(is_held & (to_camp == NO_WAY)))
    if len(xs):
        state.cells[ys, xs] = BLUE
        yield Surrendered(len(xs), float(xs.mean()), float(ys.mean()))


def roll_wagon(state: State) -> Iterator[Event]:
    """Move the wagon along its road. On orange ground it loses sacks."""
    if not (wagon := state.wagon) or wagon.passed >= len(ROAD):
        return
    x, y = ROAD[wagon.passed]
    gap = distance(wagon.place, (x, y))
    share = WAGON_SPEED / max(gap, WAGON_SPEED)
    wagon.x, wagon.y = wagon.x + (x - wagon.x) * share, wagon.y + (y - wagon.y) * share
    wagon.passed += gap <= WAGON_SPEED
    if state.step % STEPS_A_SACK == 0 and state.balance_at(wagon.x, wagon.y) < 0:
        wagon.sacks -= 1
        yield LostSack(wagon)


def outcome_of(state: State, mission: Mission) -> Outcome:
    if any(keep.army == ORANGE for keep in state.sites_of("keep")):
        return "keep"
    if state.wagon and state.wagon.sacks <= 0:
        return "wagon"
    if mission.tests[0].is_met(state):
        return "won"
    if state.shares[0] < mission.least_share:
        return "overrun"
    return "time" if state.step >= mission.seconds * STEPS_A_SECOND else "playing"


def _block_round(strike: Strike) -> tuple[slice, slice]:
    left, top = (BLOCK * index for index in block_at(strike.place))
    return slice(top, top + BLOCK), slice(left, left + BLOCK)


def _as_cells(blocks: NDArray[np.bool]) -> Field:
    return blocks.astype(np.int8).repeat(BLOCK, axis=0).repeat(BLOCK, axis=1)
