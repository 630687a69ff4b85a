"""A ball's tick in the campaign, where bricks and effects can change its flight."""

import math
from collections.abc import Callable, Iterator

from fourcade.core import trig
from fourcade.core.rng import Rng
from fourcade.core.rules import Event
from fourcade.games.breakout.campaign import bosses, bricks
from fourcade.games.breakout.campaign.events import BallReturned, HarmlessHit
from fourcade.games.breakout.campaign.state import (
    Boss,
    CampaignBall,
    CampaignBrick,
    CampaignState,
    Part,
)
from fourcade.games.breakout.classic import physics
from fourcade.games.breakout.classic.motion import NARROWEST_ANGLE, aim, fly, ride, send_up, serve
from fourcade.games.breakout.classic.physics import Box, Contact, clamp, rebound, sign, speed_of
from fourcade.games.breakout.classic.rules import EdgeHit, PaddleHit
from fourcade.games.breakout.classic.state import HEIGHT, TICK, Ball

SPEED_A_HIT = 3.0  # speeds are in units a second
SLOWEST, FASTEST = 280.0, 760.0  # under the drops of those names
LEAST_SPEED, MOST_SPEED = 220.0, 900.0  # that bricks can leave a ball with
SPRINGY, SOFT, KICK = 1.4, 0.7, 1.15  # what they multiply its speed by
SPARE_CLIMB = 1.2  # under gravity, the paddle sends the ball this many times the field's height
SCATTER = 60  # degrees
WEAK_MISSES = 0.4

WOBBLE_AFTER = 3.0  # seconds adrift. From then on, bounces off unbreakable bricks wobble,
RETURN_AFTER = 9.5  # and if that has not freed the ball, it comes back to the paddle
WOBBLE = 15  # degrees


def return_speed(state: CampaignState) -> float:
    """Return the speed at which the paddle sends the ball back."""
    effects = state.effects
    speed = SLOWEST if "slow" in effects else FASTEST if "fast" in effects else state.pace
    return max(speed, math.sqrt(2 * state.gravity * state.paddle.y * SPARE_CLIMB))


def launch(state: CampaignState, ball: CampaignBall, rng: Rng) -> None:
    if ball.offset:  # caught by the sticky paddle, and so aimed
        aim(ball, state.paddles[ball.seat], return_speed(state))
    else:
        serve(ball, return_speed(state), rng)


def obstacles(state: CampaignState) -> list[Box]:
    """Return what a ball can meet, beside the wall and the first paddle."""
    others: list[Box] = [*state.boss.standing] if state.boss else []
    if state.partner:
        others.append(state.partner)
    return others


def fly_among(state: CampaignState, others: list[Box], ball: Ball) -> Iterator[Contact]:
    if state.gravity:
        # Never quite 0 at the top of an arc, since a ball with no speed is one that is riding.
        ball.vy = ball.vy + state.gravity * TICK or TICK
    return fly(state, ball, HEIGHT if "floor" in state.effects else math.inf, others)


def move_ball(state: CampaignState, ball: CampaignBall, rng: Rng) -> list[Event]:
    ball.adrift += TICK
    if ball.adrift > RETURN_AFTER:
        returned = BallReturned(ball.x, ball.y)
        stick(state, ball, offset=0.0)
        return [returned]
    events: list[Event] = []
    others = obstacles(state)
    for contact in fly_among(state, others, ball):
        state.scorer = ball.seat
        if isinstance(contact.thing, CampaignBrick):
            events += hit_brick(state, ball, contact.thing, contact, rng)
        elif state.boss and isinstance(contact.thing, Part):
            events.append(hit_boss(state, state.boss, ball, contact.thing, contact, rng))
            if contact.thing.health <= 0:
                others[:] = [box for box in others if box is not contact.thing]
        elif contact.thing:
            events.append(hit_paddle(state, ball, seat=int(contact.thing is state.partner)))
        else:
            if "chaos" in state.effects:
                scatter(ball, contact, rng)
            events.append(EdgeHit(ball.x, ball.y))
    return events


def hit_paddle(state: CampaignState, ball: CampaignBall, seat: int) -> Event:
    state.streak, ball.adrift, ball.seat = 0, 0.0, seat
    if ball.vy < 0:  # saved, rather than knocked down by the side
        physics.set_speed(ball, return_speed(state))
        if "sticky" in state.effects:
            stick(state, ball, offset=ball.x - state.paddles[seat].x)
    return PaddleHit(ball.x, ball.y)


def stick(state: CampaignState, ball: CampaignBall, offset: float) -> None:
    ball.vx = ball.vy = ball.adrift = 0.0
    ball.offset = offset
    carry(state, ball)


def carry(state: CampaignState, ball: CampaignBall) -> None:
    """Put the ball on top of the paddle, where it stuck."""
    paddle = state.paddles[ball.seat]
    ride(ball, paddle)
    reach = max(paddle.width / 2 - ball.radius, 0)
    ball.x += clamp(ball.offset, -reach, reach)


def hit_brick(
    state: CampaignState, ball: CampaignBall, brick: CampaignBrick, contact: Contact, rng: Rng
) -> list[Event]:
    effects = state.effects
    is_harmless = "weak" in effects and rng.random() < WEAK_MISSES
    if "pierce" in effects and not is_harmless and bricks.can_pierce(state, brick):
        return damage_brick(state, ball, brick, brick.health, rng)

    rebound(ball, contact)
    if "chaos" in effects or brick.kind == "deflecting":
        scatter(ball, contact, rng)
    if not bricks.can_hurt(state, brick):
        if ball.adrift > WOBBLE_AFTER:
            wobble(ball, contact, rng)
        return [HarmlessHit(brick)]
    if is_harmless:
        ball.adrift = 0.0
        return [HarmlessHit(brick)]
    if brick.kind in ON_BOUNCE:
        ON_BOUNCE[brick.kind](ball, brick)
    return damage_brick(state, ball, brick, brick.health if "blast" in effects else 1, rng)


def damage_brick(
    state: CampaignState, ball: CampaignBall, brick: CampaignBrick, hits: int, rng: Rng
) -> list[Event]:
    events = bricks.hurt(state, brick, hits, rng)
    if "blast" in state.effects:
        bricks.light_fuse(state, brick, rng)
    count_hit(state, ball)
    return events


def hit_boss(
    state: CampaignState, boss: Boss, ball: CampaignBall, part: Part, contact: Contact, rng: Rng
) -> Event:
    rebound(ball, contact)
    if "chaos" in state.effects:
        scatter(ball, contact, rng)
    hit = bosses.hit(state, boss, part, rng)
    if hit.was_hurt:
        count_hit(state, ball)
    elif ball.adrift > WOBBLE_AFTER:
        wobble(ball, contact, rng)
    return hit


def count_hit(state: CampaignState, ball: CampaignBall) -> None:
    state.streak += 1
    state.pace = min(state.pace + SPEED_A_HIT, state.settings.top_speed)
    ball.adrift = 0.0


def scatter(ball: Ball, contact: Contact, rng: Rng) -> None:
    """Send the ball off in a random direction that leads away from the surface."""
    speed = speed_of(ball)
    ball.vx, ball.vy = contact.nx * speed, contact.ny * speed
    turn(ball, rng.uniform(-SCATTER, SCATTER))
    physics.leave_surface(ball, contact)


def wobble(ball: Ball, contact: Contact, rng: Rng) -> None:
    turn(ball, rng.uniform(-WOBBLE, WOBBLE))
    if ball.vx * contact.nx + ball.vy * contact.ny < 0:
        rebound(ball, contact)
    physics.leave_surface(ball, contact)


def turn(ball: Ball, angle: float) -> None:
    """Turn the ball's flight clockwise, as the field is drawn."""
    cos, sin = trig.cos_sin(angle)
    ball.vx, ball.vy = ball.vx * cos - ball.vy * sin, ball.vx * sin + ball.vy * cos


def scale_speed(ball: Ball, factor: float) -> None:
    speed = speed_of(ball)
    physics.set_speed(ball, clamp(speed * factor, min(speed, LEAST_SPEED), max(speed, MOST_SPEED)))


def kick(ball: Ball, brick: CampaignBrick) -> None:
    """Send the ball as near to the brick's arrow as a ball may fly."""
    is_sideways = brick.look in ("left", "right")
    across = {"left": -1, "right": 1}.get(brick.look, sign(ball.vx))
    down = {"up": -1, "down": 1}.get(brick.look, sign(ball.vy))
    angle = 90 - physics.FLATTEST if is_sideways else NARROWEST_ANGLE
    send_up(ball, across * angle, speed_of(ball))
    ball.vy = down * abs(ball.vy)
    scale_speed(ball, KICK)


# What a brick does to a ball that bounces off it, by kind.
ON_BOUNCE: dict[str, Callable[[Ball, CampaignBrick], None]] = {
    "springy": lambda ball, _: scale_speed(ball, SPRINGY),
    "soft": lambda ball, _: scale_speed(ball, SOFT),
    "kicker": kick,
}
