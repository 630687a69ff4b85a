"""The rules of Breakout. Lengths are in the field's units, and speeds in units a second."""

import math
from collections.abc import Sequence

from fourcade.core.controls import Controls, push
from fourcade.core.rng import Rng
from fourcade.core.rules import Event, Rules
from fourcade.games.breakout.physics import (
    clamp,
    first_contact,
    rebound,
    room_beside,
    sign,
    speed_of,
    steepen,
)
from fourcade.games.breakout.state import HEIGHT, WIDTH, Ball, Brick, Paddle, State
from fourcade.games.breakout.walls import lay_wall

TICK = 1 / 60  # seconds

PADDLE_SPEED = 1.0 * WIDTH
PADDLE_RAMP = 0.1  # seconds to reach that speed, so that a tap is a small step

FIRST_SPEED = 0.5 * HEIGHT
TOP_SPEED = 0.9 * HEIGHT
SPEED_A_HIT = 4.0
SPEED_A_LEVEL = 20.0  # added to the serve

SERVE_SPREAD = math.radians(20)  # angles are from upright
WIDEST_ANGLE = math.radians(65)
NARROWEST_ANGLE = math.radians(3)  # a ball that went straight up could bounce there for ever

POINTS_A_STRENGTH = 100
MAX_CONTACTS = 64  # in a tick. Play needs a handful; this stops a ball set to an absurd speed


class Launched(Event):
    pass


class EdgeHit(Event):
    x: float
    y: float


class PaddleHit(Event):
    x: float
    y: float


class BrickHit(Event):
    brick: Brick
    points: int  # 0 if it still stands


class BallLost(Event):
    x: float


class LevelCleared(Event):
    pass


class Classic(Rules[State]):
    state_type = State

    def start(self, rng: Rng) -> State:
        state = State(lay_wall(level=1))
        put_ball_on_paddle(state)
        return state

    def step(self, state: State, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        (player,) = controls
        events = move_paddle(state, player)
        for ball in state.balls:
            if not ball.is_riding:
                events += fly(state, ball)
            else:
                ride(ball, state.paddle)
                if player.a:
                    events.append(serve(ball, state.level, rng))
        return events + (drop_fallen_balls(state) if state.wall else next_level(state))


def move_paddle(state: State, player: Controls) -> list[Event]:
    """The paddle stops at the sides, and at a ball, so it can never squeeze one into a wall."""
    paddle = state.paddle
    goal = clamp(steer(paddle, player), paddle.width / 2, WIDTH - paddle.width / 2)
    events: list[Event] = []
    for ball in state.balls:
        side = sign(ball.x - paddle.x)
        travel = (goal - paddle.x) * side
        if travel > 0 and not ball.is_riding and travel > (room := room_beside(paddle, ball)):
            goal = paddle.x + side * room
            events += nudge(ball, paddle)
    paddle.x = goal
    return events


def steer(paddle: Paddle, player: Controls) -> float:
    """Where the player wants the paddle after this tick."""
    if player.pointer is not None:
        paddle.vx = 0.0
        return player.pointer[0]
    direction = push(player.x)
    if direction * paddle.vx <= 0:  # stopping and turning round are instant
        paddle.vx = 0.0
    faster = paddle.vx + direction * PADDLE_SPEED * TICK / PADDLE_RAMP
    paddle.vx = clamp(faster, -PADDLE_SPEED, PADDLE_SPEED)
    return paddle.x + paddle.vx * TICK


def nudge(ball: Ball, paddle: Paddle) -> list[Event]:
    """The paddle slid into the ball. Its top corner saves it, and its side sends it down."""
    before = (ball.vx, ball.vy)
    if ball.y >= paddle.y - paddle.height / 2:
        knock_down(ball, paddle)
    elif ball.vy > 0:
        aim(ball, paddle)
    return [] if (ball.vx, ball.vy) == before else [PaddleHit(ball.x, ball.y)]


def fly(state: State, ball: Ball) -> list[Event]:
    """Move the ball for one tick, from each contact to the next."""
    events: list[Event] = []
    seconds_left = TICK
    has_met_paddle = False
    for _ in range(MAX_CONTACTS):
        contact = first_contact(state, ball, seconds_left)
        seconds = contact.seconds if contact else seconds_left
        ball.x += ball.vx * seconds
        ball.y += ball.vy * seconds
        seconds_left -= seconds
        if contact is None:
            break
        if isinstance(contact.thing, Brick):
            rebound(ball, contact)
            speed_up(ball)
            events.append(hit_brick(state, contact.thing))
        elif contact.thing is None:
            rebound(ball, contact)
            events.append(EdgeHit(ball.x, ball.y))
        elif has_met_paddle:  # twice in a tick: wedged against a wall, so leave straight out
            ball.vx, ball.vy = 0.0, sign(contact.ny) * speed_of(ball)
        else:
            has_met_paddle = True
            (aim if contact.ny < 0 else knock_down)(ball, state.paddle)
            events.append(PaddleHit(ball.x, ball.y))
    return events


def aim(ball: Ball, paddle: Paddle) -> None:
    """Where the ball meets the paddle sets its angle."""
    offset = clamp((ball.x - paddle.x) / (paddle.width / 2), -1, 1)
    angle = max(abs(offset) * WIDEST_ANGLE, NARROWEST_ANGLE)
    send_up(ball, sign(offset or ball.vx) * angle, speed_of(ball))


def knock_down(ball: Ball, paddle: Paddle) -> None:
    ball.vx = sign(ball.x - paddle.x) * abs(ball.vx)
    ball.vy = abs(ball.vy)
    steepen(ball)


def serve(ball: Ball, level: int, rng: Rng) -> Event:
    angle = rng.uniform(-SERVE_SPREAD, SERVE_SPREAD)
    send_up(ball, angle, min(FIRST_SPEED + (level - 1) * SPEED_A_LEVEL, TOP_SPEED))
    return Launched()


def send_up(ball: Ball, angle: float, speed: float) -> None:
    ball.vx = speed * math.sin(angle)
    ball.vy = -speed * math.cos(angle)


def speed_up(ball: Ball) -> None:
    speed = speed_of(ball)
    if speed < TOP_SPEED:
        gain = min(speed + SPEED_A_HIT, TOP_SPEED) / speed
        ball.vx *= gain
        ball.vy *= gain


def hit_brick(state: State, brick: Brick) -> Event:
    brick.health -= 1
    if brick.health > 0:
        return BrickHit(brick, points=0)
    del state.wall[brick.cell]
    points = brick.strength * POINTS_A_STRENGTH
    state.score += points
    return BrickHit(brick, points)


def drop_fallen_balls(state: State) -> list[Event]:
    """Losing the last ball in play costs a life."""
    events: list[Event] = []
    for ball in state.balls.copy():
        if ball.y - ball.radius > HEIGHT:
            state.balls.remove(ball)
            events.append(BallLost(ball.x))
    if not state.balls:
        state.lives -= 1
        if not state.over:
            put_ball_on_paddle(state)
    return events


def next_level(state: State) -> list[Event]:
    state.level += 1
    state.wall = lay_wall(state.level)
    put_ball_on_paddle(state)
    return [LevelCleared()]


def put_ball_on_paddle(state: State) -> None:
    ball = Ball(0.0, 0.0)
    ride(ball, state.paddle)
    state.balls = [ball]


def ride(ball: Ball, paddle: Paddle) -> None:
    ball.x = paddle.x
    ball.y = paddle.y - paddle.height / 2 - ball.radius
