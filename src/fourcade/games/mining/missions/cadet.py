"""Missions 4 to 6, which are about speed and fuel."""

from collections.abc import Sequence
from math import copysign

from fourcade.core.rng import Rng
from fourcade.core.rules import Event
from fourcade.games.mining.classic.geometry import vector
from fourcade.games.mining.expedition.events import Collected, CometAppeared, CrossedEdge
from fourcade.games.mining.expedition.field import EDGE_Y, SECOND, Pickup
from fourcade.games.mining.expedition.pickups import COMET_ORE, COMET_RADIUS
from fourcade.games.mining.missions.scenario import (
    FOR_EVER,
    NO_EDGE,
    NO_HITS,
    Bonus,
    Course,
    Haul,
    Scenario,
    add_rock,
    scattered,
    within,
)
from fourcade.games.mining.missions.state import MissionState


class Slalom(Course):
    title = "Slalom"
    idea = "Weave between the boulders, there and back. Speed up to beat the clock."
    out = ((-280, 125), (-60, -125), (160, 125), (380, -125))
    rings = (*out, (510, 0), *((x, -y) for x, y in reversed(out)), (-420, 0))
    target = len(rings)
    bonuses = NO_HITS, within(17)
    tip = "Start each turn before you reach the ring. A slower ship turns in a smaller circle."
    seconds = 45

    def set_up(self, state: MissionState, rng: Rng) -> None:
        super().set_up(state, rng)
        for x, _ in self.out:
            add_rock(state, rng, (float(x), 0.0), 38)


class CometChase(Scenario):
    title = "Comet chase"
    idea = "Each comet is faster than the last. Cross the edge, and you drop one."
    goal, target, progress = "Catch {} comets", 4, "Comets {} of {}"
    bonuses = NO_EDGE, within(35)
    tip = "Do not follow a comet's tail. Fly to where it is going, and meet it after a bounce."
    seconds = 90

    def speed(self, state: MissionState) -> float:
        """Return the speed of the comet that comes next."""
        return 1.8 + 0.6 * state.done

    def set_up(self, state: MissionState, rng: Rng) -> None:
        self._send_comet(state, rng)

    def update(self, state: MissionState, events: Sequence[Event], rng: Rng) -> list[Event]:
        for event in events:
            if isinstance(event, Collected):
                state.done += 1
            elif isinstance(event, CrossedEdge):
                state.done = max(state.done - 1, 0)
        if state.pickups or state.done >= self.target:
            return []
        self._send_comet(state, rng)
        return [CometAppeared()]

    def _send_comet(self, state: MissionState, rng: Rng) -> None:
        """Send it in at the corner that is furthest from the ship."""
        east, north = copysign(1, state.ship.x), copysign(1, state.ship.y)
        vx, vy = vector(rng.uniform(25, 45), self.speed(state))
        place, velocity = (-400.0 * east, -EDGE_Y * north), (vx * east, vy * north)
        state.pickups.append(Pickup(*place, *velocity, COMET_RADIUS, "comet", COMET_ORE, FOR_EVER))


class LastDrop(Haul):
    title = "The last drop"
    idea = "Your tank leaks, and the ore is far away. Each orange can fills it once."
    target = 180
    cans = ((-40, 150), (20, -150), (230, 0), (480, 130), (470, -140))
    bonuses = Bonus("Leave a can unused", lambda state: bool(state.pickups)), within(45)
    why_lost = "Your tank ran dry."
    tip = "Head for a can while a third of the tank is left. Changing speed burns fuel too."
    seconds = 90
    leak = 11 / SECOND  # of fuel, a tick

    def set_up(self, state: MissionState, rng: Rng) -> None:
        for x, y in scattered(self.cans, rng):
            state.pickups.append(Pickup(x, y, radius=18.0, kind="fuel", ticks_left=FOR_EVER))
        upper = ((130, 90), (210, 180), (320, 110), (380, 200), (400, 40), (520, 30))
        for place in scattered(upper + tuple((x, -y) for x, y in upper), rng):
            add_rock(state, rng, place, 25)

    def update(self, state: MissionState, events: Sequence[Event], rng: Rng) -> list[Event]:
        state.ship.fuel = max(state.ship.fuel - self.leak, 0.0)
        return super().update(state, events, rng)

    def is_lost(self, state: MissionState) -> bool:
        return state.ship.fuel <= 0
