"""Missions 10 to 12, in which the field fights back."""

from collections.abc import Sequence

from fourcade.core.controls import Controls
from fourcade.core.rng import Rng
from fourcade.core.rules import Event
from fourcade.games.mining.classic.geometry import Place, vector
from fourcade.games.mining.expedition import asteroids
from fourcade.games.mining.expedition.bot import sees_rival
from fourcade.games.mining.expedition.events import Fired
from fourcade.games.mining.expedition.field import (
    EDGE_X,
    EDGE_Y,
    STATION_X,
    Asteroid,
    Shot,
    Station,
    direction,
)
from fourcade.games.mining.expedition.ship import Ship
from fourcade.games.mining.expedition.shots import SHOT_RADIUS
from fourcade.games.mining.expedition.steering import fly_to
from fourcade.games.mining.missions.scenario import (
    HALF_HEALTH,
    Bonus,
    Haul,
    Scenario,
    add_rock,
    fly_past,
    orbit,
    within,
)
from fourcade.games.mining.missions.state import MissionState


class MeteorStorm(Haul):
    title = "Meteor storm"
    idea = "The ore comes racing by, and so do the meteors. Slip between them."
    target = 250
    bonuses = HALF_HEALTH, within(45)
    tip = "Watch the right of the screen, where meteors come from. Your station repairs you."
    ore_every, meteor_every = 50, 48  # ticks

    def set_up(self, state: MissionState, rng: Rng) -> None:
        for index in range(8):  # the storm has begun
            self._send(state, rng, 80.0 * index, is_meteor=index % 2 == 1)

    def move_asteroids(self, state: MissionState) -> None:
        fly_past(state)

    def restock(self, state: MissionState, rng: Rng) -> None:
        for every, is_meteor in ((self.ore_every, False), (self.meteor_every, True)):
            if state.ticks % every == 0:
                self._send(state, rng, EDGE_X + 50, is_meteor)

    def _send(self, state: MissionState, rng: Rng, x: float, is_meteor: bool) -> None:
        if is_meteor:
            y, radius, speed = rng.uniform(-1, 1) * EDGE_Y, rng.randint(30, 40), 4.0
        else:
            y, radius, speed = rng.uniform(-0.65, 0.65) * EDGE_Y, rng.randint(16, 24), 1.6
        add_rock(state, rng, (x, y), radius, (-speed * rng.uniform(0.8, 1.2), 0.0))


class Pirate(Scenario):
    title = "Pirate"
    idea = "A pirate is stealing your ore, and it shoots back. Stop it before it banks 400."
    goal, target, progress = "Wreck the pirate {} times", 3, "Wrecks {} of {}"
    has_ore, loot = True, 400
    bonuses = HALF_HEALTH, Bonus("Let it bank under 150", lambda state: state.ships[-1].bank < 150)
    why_lost = "The pirate got away with the ore."
    tip = "Get behind the pirate, where it cannot shoot you, and fire from close by."
    speed, reach = 2.0, 240

    def set_up(self, state: MissionState, rng: Rng) -> None:
        state.stations.append(Station(STATION_X))
        state.ships.append(Ship.at(state.stations[1]))
        for _ in range(asteroids.SMALL_COUNT):
            asteroids.add_asteroid(state, False, rng)

    def other_controls(self, state: MissionState) -> Controls:
        pirate, home = state.ships[1], state.stations[1]
        is_done = pirate.is_full or not state.asteroids
        goal = home if is_done else min(state.asteroids, key=pirate.distance_to)
        return fly_to(state, pirate, goal, self.speed, sees_rival(pirate, state.ship, self.reach))

    def update(self, state: MissionState, events: Sequence[Event], rng: Rng) -> list[Event]:
        state.done = state.ships[1].times_wrecked
        is_due = state.ticks % asteroids.SMALL_EVERY == 0
        if is_due and len(state.asteroids) < asteroids.SMALL_COUNT:
            asteroids.add_asteroid(state, False, rng)
        return []

    def is_lost(self, state: MissionState) -> bool:
        return state.ships[1].bank >= self.loot


class Fortress(Scenario):
    title = "The fortress"
    idea = "A wheel of guns fires at you, and mends itself. Dodge, and hit one gun hard."
    goal, target, progress = "Destroy all {} guns", 6, "Guns {} of {}"
    bonuses = HALF_HEALTH, within(90)
    tip = "The guns aim at where you are, so keep turning. Fly home for repairs when you are hurt."
    seconds = 150
    hub = Place(230.0, 0.0)
    spoke, turn = 135.0, 0.25  # units, and degrees a tick
    fire_every, mend_every = 100, 150  # ticks
    shot_speed, shot_lasts = 4.0, 130

    def set_up(self, state: MissionState, rng: Rng) -> None:
        first = rng.uniform(0, 360)
        for index in range(self.target):
            east, north = vector(first + index * 360 / self.target, self.spoke)
            add_rock(state, rng, (self.hub.x + east, north), 40)

    def move_asteroids(self, state: MissionState) -> None:
        for rock in state.asteroids:
            orbit(rock, self.turn, self.hub.x)

    def update(self, state: MissionState, events: Sequence[Event], rng: Rng) -> list[Event]:
        guns = state.asteroids
        state.done = self.target - len(guns)
        if state.ticks % self.mend_every == 0:
            for gun in guns:
                gun.hits = max(gun.hits - 1, 0)
        if state.ticks % self.fire_every or not guns:
            return []
        return self._fire(state, min(guns, key=state.ship.distance_to))

    def _fire(self, state: MissionState, gun: Asteroid) -> list[Event]:
        if state.ship.distance_to(gun) > self.shot_speed * self.shot_lasts:
            return []
        east, north = direction(gun, state.ship)
        muzzle = gun.radius + 2 * SHOT_RADIUS
        place = gun.x + east * muzzle, gun.y + north * muzzle
        velocity = east * self.shot_speed, north * self.shot_speed
        state.shots.append(Shot(*place, *velocity, SHOT_RADIUS, 1, self.shot_lasts))
        return [Fired(1)]
