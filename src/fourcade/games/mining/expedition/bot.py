"""The house bots. Each picks a goal, decides whether to fire, and leaves the rest to `fly_to`."""

from fourcade.core.controls import Controls
from fourcade.games.mining.expedition.field import Asteroid, Body, Pickup
from fourcade.games.mining.expedition.ship import HOLD, RADIUS, TOP_SPEED, Ship
from fourcade.games.mining.expedition.shots import SHOT_SPEED
from fourcade.games.mining.expedition.state import ExpeditionState
from fourcade.games.mining.expedition.steering import ahead_of, fly_to, is_in_sights

EASY_SPEED, NORMAL_SPEED, HARD_SPEED = 1.0, 3.0, 4.6
EASY_LOAD = 50  # it goes home with this much, and so spends long on the way
POWER_UP_WORTH = {"magnet": 35, "shield": 22, "fuel": 4}  # as ore
TURN_COST = 1.1  # a degree of turning takes as long as this many units of flying


def easy(state: ExpeditionState, player: int) -> Controls:
    """Fly slowly to the nearest asteroid, and shoot only at a huge one that is in the way."""
    ship, home = state.ships[player], state.stations[player]
    rocks = [rock for rock in state.asteroids if not rock.huge]
    goal = home if ship.cargo >= EASY_LOAD or not rocks else min(rocks, key=ship.distance_to)
    return fly_to(state, ship, goal, EASY_SPEED, sees_huge_asteroid(state, ship, 130), dodge=False)


def normal(state: ExpeditionState, player: int) -> Controls:
    """Go for what pays best, and fire at whatever is straight ahead."""
    ship, rival, home = state.ships[player], state.ships[1 - player], state.stations[player]
    target = best_target(ship, targets(state, ship))
    fire = sees_rival(ship, rival, 260) or sees_huge_asteroid(state, ship, 220)
    if target is None or (needs_home(state, player) and not is_comet(target)):
        return fly_to(state, ship, home, NORMAL_SPEED, fire)
    return fly_to(state, ship, target, NORMAL_SPEED, fire)


def hard(state: ExpeditionState, player: int) -> Controls:
    """Fly fast, aim ahead of what moves, fire from afar, and rob a rival who has much cargo."""
    ship, rival, home = state.ships[player], state.ships[1 - player], state.stations[player]
    target = best_target(ship, targets(state, ship))
    fire = sees_rival(ship, rival, 380) or sees_huge_asteroid(state, ship, 380)
    if target and is_comet(target):
        return fly_to(state, ship, ahead_of(target, ship, TOP_SPEED), TOP_SPEED, fire)
    if target is None or needs_home(state, player):
        return fly_to(state, ship, home, HARD_SPEED, fire)
    if is_worth_robbing(rival, ship):
        return fly_to(state, ship, ahead_of(rival, ship, SHOT_SPEED), NORMAL_SPEED, fire)
    return fly_to(state, ship, ahead_of(target, ship, HARD_SPEED), HARD_SPEED, fire)


def targets(state: ExpeditionState, ship: Ship) -> list[Asteroid | Pickup]:
    if ship.is_full:
        return [pickup for pickup in state.pickups if pickup.kind != "ore"]
    return [*(rock for rock in state.asteroids if not rock.huge), *state.pickups]


def best_target(ship: Ship, choices: list[Asteroid | Pickup]) -> Asteroid | Pickup | None:
    def worth_per_distance(target: Asteroid | Pickup) -> float:
        worth = (
            target.ore
            if isinstance(target, Asteroid)
            else POWER_UP_WORTH.get(target.kind, target.ore)
        )
        return worth / (40 + ship.distance_to(target) + TURN_COST * abs(ship.angle_to(target)))

    return max(choices, key=worth_per_distance, default=None)


def is_comet(target: Body) -> bool:
    return isinstance(target, Pickup) and target.kind == "comet"


def needs_home(state: ExpeditionState, player: int) -> bool:
    """Whether to go and bank. The nearer the station, the less cargo is worth the trip."""
    ship = state.ships[player]
    distance = ship.distance_to(state.stations[player])
    is_loaded = ship.cargo >= min(0.4 * HOLD + distance / 6, 0.9 * HOLD)
    return is_loaded or (ship.health <= 30 and ship.cargo > 0)


def is_worth_robbing(rival: Ship, ship: Ship) -> bool:
    is_at_hand = 90 < ship.distance_to(rival) < 280 and abs(ship.angle_to(rival)) < 60
    return is_at_hand and not rival.shield and rival.cargo >= 0.7 * rival.health and not rival.away


def sees_rival(ship: Ship, rival: Ship, reach: float) -> bool:
    return not (rival.away or rival.shield) and is_in_sights(ship, rival, 2.5 * RADIUS, reach)


def sees_huge_asteroid(state: ExpeditionState, ship: Ship, reach: float) -> bool:
    return any(
        is_in_sights(ship, rock, rock.radius, reach) for rock in state.asteroids if rock.huge
    )
