"""The house in the missions. The skills differ only in how fast they dare to fly."""

from fourcade.core.controls import Controls
from fourcade.games.mining.classic.geometry import Place, Thing
from fourcade.games.mining.expedition.bot import best_target, sees_huge_asteroid, targets
from fourcade.games.mining.expedition.field import EDGE_X, EDGE_Y, SECOND, Asteroid, Body, direction
from fourcade.games.mining.expedition.ship import FIRST_SPEED, FULL, HOLD, RADIUS, Ship
from fourcade.games.mining.expedition.shots import SHOT_SPEED
from fourcade.games.mining.expedition.steering import ahead_of, fly_to, is_in_sights
from fourcade.games.mining.missions.ace import Fortress, Pirate
from fourcade.games.mining.missions.cadet import LastDrop
from fourcade.games.mining.missions.dodging import dodge
from fourcade.games.mining.missions.rules import scenario_of
from fourcade.games.mining.missions.scenario import Course, Haul, huge_rocks
from fourcade.games.mining.missions.state import MissionState
from fourcade.games.mining.missions.training import RockBreaker
from fourcade.games.mining.missions.veteran import BlackHole, Escort

AIMING_SPEED = 1.0
FIRING_RANGE = 430
HOLE_BERTH = 60.0  # how wide the house takes the black hole to be


def easy(state: MissionState, player: int) -> Controls:
    return fly(state, 2.0)


def normal(state: MissionState, player: int) -> Controls:
    return fly(state, 3.4)


def hard(state: MissionState, player: int) -> Controls:
    return fly(state, 3.8)


def fly(state: MissionState, speed: float) -> Controls:
    return dodge(state.ship, plan(state, speed), hazards(state))


def plan(state: MissionState, speed: float) -> Controls:
    """Return the controls that the mission calls for, if nothing is in the way."""
    ship, fire = state.ship, False
    aim: Thing = state.stations[0]
    match scenario_of(state):
        case Course() if state.rings:
            aim = state.rings[0]
        case LastDrop() as scenario:
            aim, speed = next_stop(state, scenario.leak), FIRST_SPEED
        case Haul():
            aim = ore_or_home(state, speed)
        case Fortress() if ship.health < FULL:
            pass  # home, for repairs
        case RockBreaker() | Fortress() if rocks := huge_rocks(state):
            aim = line_up(ship, min(rocks, key=ship.distance_to))
            fire, speed = sees_huge_asteroid(state, ship, FIRING_RANGE), min(speed, 2.0)
        case Escort():
            return guard(state)
        case Pirate():
            return hunt(state, speed)
        case _ if state.pickups:
            aim = ahead_of(min(state.pickups, key=ship.distance_to), ship, speed)
    return fly_to(state, ship, aim, speed, fire, dodge=False)


def hazards(state: MissionState) -> list[Body]:
    things: list[Body] = [*huge_rocks(state), *(shot for shot in state.shots if shot.player)]
    things += [Body(other.x, other.y, other.vx, other.vy, RADIUS) for other in state.ships[1:]]
    if isinstance(scenario := scenario_of(state), BlackHole):
        things.append(Body(scenario.hole.x, scenario.hole.y, radius=HOLE_BERTH))
    return things


def ore_or_home(state: MissionState, speed: float) -> Thing:
    ship = state.ship
    choices = [each for each in targets(state, ship) if each.ore and is_well_inside(each)]
    best = best_target(ship, choices)
    has_enough = ship.score >= state.target or ship.cargo >= 0.9 * HOLD
    return state.stations[0] if has_enough or not best else ahead_of(best, ship, speed)


def is_well_inside(thing: Thing) -> bool:
    return abs(thing.x) < EDGE_X - 90 and abs(thing.y) < EDGE_Y - 40


def next_stop(state: MissionState, leak: float) -> Thing:
    """Return the next ore, or home, unless the fuel would not last from there to a refill."""
    ship, home = state.ship, state.stations[0]
    refills: list[Thing] = [home, *state.pickups]
    wanted = ore_or_home(state, FIRST_SPEED)
    there = Ship(0.0, wanted.x, wanted.y)
    way = ship.distance_to(wanted) + min(map(there.distance_to, refills))
    reach = (ship.fuel / leak - 1.5 * SECOND) * ship.speed
    return wanted if way < reach else min(refills, key=ship.distance_to)


def line_up(ship: Ship, rock: Asteroid) -> Place:
    """Return where to point in order to shoot it, or to get far enough away to try again."""
    if ship.distance_to(rock) > rock.radius + 110 + abs(ship.angle_to(rock)) * 0.7:
        return ahead_of(rock, ship, SHOT_SPEED)
    east, north = direction(rock, ship)
    return Place(ship.x + east * 100, ship.y + north * 100)


def guard(state: MissionState) -> Controls:
    """Shoot the boulder that is nearest to the freighter, but never through the freighter."""
    ship, freighter = state.ships
    rocks = huge_rocks(state)
    if not rocks:
        return fly_to(state, ship, Place(freighter.x + 120, 0.0), AIMING_SPEED, False)
    rock: Asteroid = min(rocks, key=freighter.distance_to)
    is_clear = not is_in_sights(ship, freighter, 3 * RADIUS, 500)
    fire = is_clear and is_in_sights(ship, rock, rock.radius, FIRING_RANGE)
    return fly_to(state, ship, ahead_of(rock, ship, SHOT_SPEED), AIMING_SPEED, fire, dodge=False)


def hunt(state: MissionState, speed: float) -> Controls:
    """Close in on the pirate, but turn aside whenever it has us in its sights."""
    ship, pirate = state.ships
    aim = ahead_of(pirate, ship, SHOT_SPEED)
    is_open = not (pirate.away or pirate.shield)
    fire = is_open and is_in_sights(ship, pirate, 1.5 * RADIUS, FIRING_RANGE)
    is_faced = abs(pirate.angle_to(ship)) < 30 and ship.distance_to(pirate) < Pirate.reach + 40
    if is_faced or not is_open:
        east, north = direction(ship, pirate)
        side = 1 if pirate.angle_to(ship) < 0 else -1
        aim = Place(ship.x - side * north * 100, ship.y + side * east * 100)
    speed = speed if ship.distance_to(pirate) > 300 else min(speed, FIRST_SPEED)
    return fly_to(state, ship, aim, speed, fire, dodge=False)
