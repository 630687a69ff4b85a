"""The house bot: it turns towards the asteroid, and slows for tight turns and for the edge."""

import math

from fourcade.games.mining.rules import HEIGHT, TURN, WIDTH, Spaceship, State, Thing

CRUISING_SPEED = 8  # slow enough for a person to beat


def move(state: State, player: int) -> str:
    ship = state.ships[player]
    return fly_to(ship, min(state.asteroids, key=ship.distance_to), CRUISING_SPEED)


def fly_to(ship: Spaceship, goal: Thing, top_speed: float) -> str:
    angle = ship.angle_to(goal)
    turn = "" if abs(angle) <= TURN / 2 else "left" if angle > 0 else "right"
    speed = int(min(top_speed, turning_speed(ship, goal), braking_speed(ship)))
    throttle = "up" if ship.speed < speed else "down" if ship.speed > speed else ""
    return f"{turn} {throttle}"


def turning_speed(ship: Spaceship, goal: Thing) -> float:
    """Any faster, and the ship would circle its goal without reaching it."""
    angle = math.radians(min(abs(ship.angle_to(goal)), 90))
    if angle == 0:
        return math.inf
    turning_radius = ship.distance_to(goal) / (2 * math.sin(angle))
    return turning_radius * math.radians(TURN)


def braking_speed(ship: Spaceship) -> float:
    """Any faster, and the ship could not stop before the edge that it is heading for."""
    heading = math.radians(ship.heading)
    room = min(
        room_ahead(ship.x, math.cos(heading), WIDTH / 2),
        room_ahead(ship.y, math.sin(heading), HEIGHT / 2),
    )
    return max(math.sqrt(2 * room) - 2, 0)  # stopping from speed v takes about v * v / 2


def room_ahead(place: float, direction: float, edge: float) -> float:
    if direction == 0:
        return math.inf
    return max((math.copysign(edge, direction) - place) / direction, 0)
