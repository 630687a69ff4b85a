"""Missions 7 to 9: darkness, gravity, and someone else to look after."""

from collections.abc import Sequence

from fourcade.core import trig
from fourcade.core.rng import Rng
from fourcade.core.rules import Event
from fourcade.games.mining.classic.geometry import Place, vector
from fourcade.games.mining.expedition.events import Hit, Shattered
from fourcade.games.mining.expedition.field import (
    EDGE_Y,
    SECOND,
    STATION_X,
    Pickup,
    Station,
    direction,
)
from fourcade.games.mining.expedition.ship import FULL, Ship
from fourcade.games.mining.missions.scenario import (
    FOR_EVER,
    NO_EDGE,
    NO_HITS,
    Bonus,
    Haul,
    Scenario,
    add_rock,
    fly_past,
    huge_rocks,
    orbit,
    scattered,
    within,
)
from fourcade.games.mining.missions.state import MissionState


class Blackout(Scenario):
    title = "Blackout"
    idea = "You see only what your lamp lights. Follow the glints, and mind the boulders."
    crystals = ((-330, -190), (-200, 200), (-30, -30), (130, 210), (190, -200), (490, 170))
    boulders = ((-260, 20), (-130, -160), (-30, 150), (140, -10), (310, 160), (370, -100))
    goal, target, progress = "Find {} crystals", len(crystals), "Crystals {} of {}"
    bonuses = NO_HITS, within(30)
    tip = "Slow down in the dark, so that there is time to turn when a boulder appears."

    def set_up(self, state: MissionState, rng: Rng) -> None:
        for x, y in scattered(self.crystals, rng):
            state.pickups.append(Pickup(x, y, kind="ore", ore=10, ticks_left=FOR_EVER))
        for place in scattered(self.boulders, rng):
            add_rock(state, rng, place, 52)

    def update(self, state: MissionState, events: Sequence[Event], rng: Rng) -> list[Event]:
        state.done = self.target - len(state.pickups)
        return []


class BlackHole(Haul):
    title = "Black hole"
    idea = "The ore circles a black hole. The nearer you fly, the harder it pulls."
    target = 200
    bonuses = NO_EDGE, within(40)
    why_lost = "You fell into the black hole."
    tip = "Speed up before you go near, and fly past the hole, never towards it."
    hole = Place(60.0, 0.0)
    horizon = 36.0  # a ship whose middle is this near is lost
    gravity, reach = 220.0, 450.0  # the pull is `gravity / distance`, less what it is at `reach`
    orbits = (125, 165, 205)
    rocks = 7

    def set_up(self, state: MissionState, rng: Rng) -> None:
        for index in range(self.rocks):
            self._add_rock(state, rng, index * 360 / self.rocks)
        state.ship.heading = 32.0  # wide of the hole

    def move_asteroids(self, state: MissionState) -> None:
        for rock in state.asteroids:
            orbit(rock, 55 / trig.hypot(rock.x - self.hole.x, rock.y), self.hole.x)

    def update(self, state: MissionState, events: Sequence[Event], rng: Rng) -> list[Event]:
        ship = state.ship
        distance = min(max(ship.distance_to(self.hole), self.horizon), self.reach)
        pull = self.gravity / distance - self.gravity / self.reach
        east, north = direction(ship, self.hole)
        ship.knock_x, ship.knock_y = east * pull, north * pull
        return super().update(state, events, rng)

    def restock(self, state: MissionState, rng: Rng) -> None:
        if state.ticks % (2 * SECOND) == 0 and len(state.asteroids) < self.rocks:
            far_side = trig.atan2(-state.ship.y, self.hole.x - state.ship.x)
            self._add_rock(state, rng, far_side)

    def is_lost(self, state: MissionState) -> bool:
        return state.ship.distance_to(self.hole) < self.horizon

    def _add_rock(self, state: MissionState, rng: Rng, degrees: float) -> None:
        east, north = vector(degrees, rng.choice(self.orbits))
        add_rock(state, rng, (self.hole.x + east, north), rng.randint(17, 23))


class Escort(Scenario):
    title = "Escort"
    idea = "The yellow freighter cannot dodge. Break the boulders before they hit it."
    goal, target, progress = "Get the freighter home", 100, "Journey {}%"
    bonuses = (
        Bonus("Keep it above half health", lambda state: state.ships[-1].health > 50),
        Bonus("Keep it from any harm", lambda state: state.ships[-1].health == FULL),
    )
    why_lost = "The freighter was wrecked."
    tip = "Fly slowly, near the freighter, and fire at each boulder as soon as it appears."
    seconds = 60
    start_x, end_x = -370.0, STATION_X - 62  # just short of its station, which would repair it
    journey = 45 * SECOND
    boulder_every, boulder_takes = 4 * SECOND, 8 * SECOND

    def set_up(self, state: MissionState, rng: Rng) -> None:
        state.stations.append(Station(STATION_X))
        state.ships.append(Ship(heading=0.0))
        self._move_freighter(state)
        self._send_boulder(state, rng)
        state.ship.heading = 40.0  # clear of the freighter

    def move_asteroids(self, state: MissionState) -> None:
        fly_past(state)

    def update(self, state: MissionState, events: Sequence[Event], rng: Rng) -> list[Event]:
        freighter, spent = state.ships[1], []
        if any(isinstance(event, Hit) and event.player == 1 for event in events):
            spent = [
                rock for rock in huge_rocks(state) if freighter.distance_to(rock) < rock.radius + 20
            ]
            state.asteroids = [rock for rock in state.asteroids if rock not in spent]
        if not freighter.away:
            self._move_freighter(state)
            state.done = self.target * state.ticks // self.journey
        is_due = state.ticks % self.boulder_every == 0
        if is_due and state.ticks + self.boulder_takes < self.journey:
            self._send_boulder(state, rng)
        return [Shattered(rock) for rock in spent]

    def is_lost(self, state: MissionState) -> bool:
        return state.ships[1].times_wrecked > 0

    def _x_at(self, ticks: int) -> float:
        return self.start_x + (self.end_x - self.start_x) * ticks / self.journey

    def _move_freighter(self, state: MissionState) -> None:
        """Keep it on its course, whatever has knocked it."""
        freighter = state.ships[1]
        freighter.x, freighter.y, freighter.heading = self._x_at(state.ticks), 0.0, 0.0
        freighter.speed = self._x_at(1) - self.start_x
        freighter.knock_x = freighter.knock_y = 0.0

    def _send_boulder(self, state: MissionState, rng: Rng) -> None:
        """Aim it at where the freighter will be. They come from above and below in turn."""
        side = -1 if state.ticks // self.boulder_every % 2 else 1
        ticks = self.boulder_takes
        meeting = self._x_at(state.ticks + ticks)
        x, y = min(meeting + rng.uniform(0, 260), STATION_X), side * (EDGE_Y + 40)
        add_rock(state, rng, (x, y), 44, ((meeting - x) / ticks, -y / ticks))
