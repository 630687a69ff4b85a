"""The house bot: it works out where the ball will land, and aims it at the lowest brick."""

import math

from fourcade.games.breakout.physics import clamp
from fourcade.games.breakout.rules import TICK, WIDEST_ANGLE
from fourcade.games.breakout.state import WIDTH, Ball, State

CLOSE_ENOUGH = 4  # units
SAFE_PART = 0.8  # of the paddle: aiming with its very tips risks a miss


def move(state: State, player: int) -> str | None:
    ball = max(state.balls, key=lambda ball: ball.y)
    if ball.is_riding:
        return "a"
    if ball.vy > 0:
        landing = landing_place(ball, state.paddle.y - state.paddle.height / 2)
        goal = landing - aiming_offset(state, landing)
    else:
        goal = (ball.x + WIDTH / 2) / 2  # wait between the ball and the middle

    distance = goal - state.paddle.x
    if abs(distance) < CLOSE_ENOUGH + abs(state.paddle.vx) * 2 * TICK:
        return None
    return "right" if distance > 0 else "left"


def landing_place(ball: Ball, floor: float) -> float:
    """Fly on as if there were no sides, then fold the answer back into the field."""
    seconds = max(floor - ball.radius - ball.y, 0) / ball.vy
    span = WIDTH - 2 * ball.radius
    unfolded = (ball.x - ball.radius + ball.vx * seconds) % (2 * span)
    return ball.radius + min(unfolded, 2 * span - unfolded)


def aiming_offset(state: State, landing: float) -> float:
    """How far from its middle the paddle should meet the ball."""
    target = min(state.bricks, key=lambda brick: (-brick.y, abs(brick.x - landing)))
    angle = math.atan2(target.x - landing, state.paddle.y - target.y)
    return clamp(angle / WIDEST_ANGLE, -SAFE_PART, SAFE_PART) * state.paddle.width / 2
