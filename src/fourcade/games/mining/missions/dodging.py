"""How the house keeps clear of moving things: it tries each turn in its head first."""

from collections.abc import Sequence

from msgspec.structs import replace

from fourcade.core import trig
from fourcade.core.controls import Controls
from fourcade.games.mining.classic.geometry import Place, vector
from fourcade.games.mining.expedition.field import EDGE_X, EDGE_Y, Body
from fourcade.games.mining.expedition.ship import RADIUS, TURN, Ship

STEP, STEPS = 5, 9  # it looks this many ticks ahead, this many times
MARGIN = 16.0
TURNS = (0, 20, -20, 45, -45, 70, -70, 100, -100, 135, -135, 175, -175)  # degrees


def dodge(ship: Ship, wanted: Controls, hazards: Sequence[Body]) -> Controls:
    """Return the controls, with the least swerve that keeps the ship clear of the hazards."""
    ticks = STEP * STEPS
    near = [
        each
        for each in hazards
        if ship.distance_to(each) - each.radius - RADIUS - MARGIN
        < ticks * (ship.speed + abs(each.vx) + abs(each.vy))
    ]
    angle = ship.angle_to(Place(*wanted.pointer)) if wanted.pointer else 0.0
    best, least = angle, danger(ship, angle, near)
    for turn in sorted(TURNS, key=lambda turn: abs(turn - angle)):
        if not least:
            break
        if (risk := danger(ship, turn, near)) < least:
            best, least = turn, risk
    if best == angle:
        return wanted
    east, north = vector(ship.heading + best, 100)
    return replace(wanted, pointer=(ship.x + east, ship.y + north))


def danger(ship: Ship, turn: float, hazards: Sequence[Body]) -> float:
    """Return how deep this turn would take the ship into trouble. Sooner counts for more."""
    x, y, heading, total = ship.x, ship.y, ship.heading, 0.0
    for step in range(1, STEPS + 1):
        is_starting = step == 1 and turn * ship.turning <= 0  # a turn starts slowly
        most = STEP * TURN / (2 if is_starting else 1)
        change = max(-most, min(turn, most))
        east, north = vector(heading + change / 2, ship.speed)
        x, y = x + (east + ship.knock_x) * STEP, y + (north + ship.knock_y) * STEP
        heading, turn, ticks = heading + change, turn - change, step * STEP
        depth = max(abs(x) + MARGIN - EDGE_X, abs(y) + MARGIN - EDGE_Y, 0.0)
        for each in hazards:
            apart = trig.hypot(each.x + each.vx * ticks - x, each.y + each.vy * ticks - y)
            depth += max(each.radius + RADIUS + MARGIN - apart, 0.0)
        total += depth * depth / step
    return total
