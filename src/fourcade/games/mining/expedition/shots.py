"""Shots: firing them, and finding what each one meets first."""

from math import inf, sqrt

from fourcade.core.rng import Rng
from fourcade.core.rules import Event
from fourcade.games.mining.classic.geometry import vector
from fourcade.games.mining.expedition.asteroids import break_asteroids, chip
from fourcade.games.mining.expedition.events import Fired, Hit
from fourcade.games.mining.expedition.field import Asteroid, Shot
from fourcade.games.mining.expedition.ship import RADIUS, Ship
from fourcade.games.mining.expedition.state import ExpeditionState

SHOT_SPEED, SHOT_RADIUS = 12.0, 5.0
DAMAGE = 17  # two whole bursts wreck a ship
KNOCK = 0.12  # the share of a shot's speed that the ship takes on

# One tap fires a whole burst, so nobody need hold a second key while they steer.
RELOAD = 48  # ticks from one burst to the next
BURST = (48, 42, 36)  # a shot leaves when this much of the reload is left


def fire(state: ExpeditionState, player: int, is_pressed: bool) -> list[Event]:
    ship = state.ships[player]
    if is_pressed and ship.reload <= 0:
        ship.reload = RELOAD
    if ship.reload not in BURST:
        return []
    velocity = vector(ship.heading, SHOT_SPEED)
    state.shots.append(Shot(ship.x, ship.y, *velocity, SHOT_RADIUS, player))
    return [Fired(player)]


def fly_shots(state: ExpeditionState, rng: Rng) -> list[Event]:
    """Move every shot, after all else has moved, and only then break any asteroids."""
    events: list[Event] = []
    for shot in state.shots:
        target, share = first_in_the_way(state, shot)
        shot.x += shot.vx * share
        shot.y += shot.vy * share
        shot.ticks_left = 0 if target else shot.ticks_left - 1
        if isinstance(target, Asteroid):
            events.append(chip(target, shot))
        elif target:
            target.hurt(DAMAGE)
            target.knock((shot.vx, shot.vy), KNOCK)
            events.append(Hit(1 - shot.player, shot.x, shot.y))
    state.shots = [shot for shot in state.shots if shot.ticks_left > 0]
    return events + break_asteroids(state, rng) if events else events


def first_in_the_way(state: ExpeditionState, shot: Shot) -> tuple[Asteroid | Ship | None, float]:
    """Return what the shot hits in this tick, if anything, and the share of the tick it flies."""
    first: Asteroid | Ship | None = None
    soonest = 1.0
    rival = state.ships[1 - shot.player] if shot.player or len(state.ships) > 1 else None
    if rival and not rival.away and (share := time_to_hit(shot, rival, RADIUS)) <= soonest:
        first, soonest = rival, share
    x, y, reach = shot.x, shot.y, abs(shot.vx) + abs(shot.vy) + shot.radius
    for rock in state.asteroids:
        is_near = abs(rock.x - x) <= reach + rock.radius + abs(rock.vx)
        is_near = is_near and abs(rock.y - y) <= reach + rock.radius + abs(rock.vy)
        if is_near and (share := time_to_hit(shot, rock, rock.radius)) <= soonest:
            first, soonest = rock, share
    return first, soonest


def time_to_hit(shot: Shot, target: Asteroid | Ship, radius: float) -> float:
    """Return when they first touch, in ticks from the start of this one, or else infinity.

    The whole of both paths counts, so no shot is fast enough to jump over its target.
    """
    x, y = shot.x - target.x + target.vx, shot.y - target.y + target.vy  # as the target sees it
    vx, vy = shot.vx - target.vx, shot.vy - target.vy
    reach = radius + shot.radius
    outside = x * x + y * y - reach * reach
    if outside <= 0:
        return 0.0
    closing, speed_squared = -(x * vx + y * vy), vx * vx + vy * vy
    discriminant = closing * closing - speed_squared * outside
    if closing <= 0 or discriminant < 0:
        return inf
    return outside / (closing + sqrt(discriminant))
