"""The aim guide: a dotted line along the way that a ball will go, if no paddle moves."""

import math
from collections.abc import Callable, Iterable
from copy import copy
from typing import TypeVar

from fourcade.cabinet.look import art
from fourcade.cabinet.look.theme import WHITE, Colour
from fourcade.core.controls import Point
from fourcade.drawing.picture import Picture
from fourcade.games.breakout.classic.physics import Contact
from fourcade.games.breakout.classic.pictures import on_canvas
from fourcade.games.breakout.classic.state import Ball, Paddle

TICKS_AHEAD = 130
TICKS_A_DOT = 4
PADDLE_LINE = Paddle().y

BallT = TypeVar("BallT", bound=Ball)
Fly = Callable[[BallT], Iterable[Contact]]  # moves a ball for one tick, as the rules do


def path_of(ball: BallT, fly: Fly[BallT], top: float = -math.inf) -> list[Point]:
    """Return a place for each tick, until the ball meets a brick or gets past a paddle."""
    ball, path = copy(ball), list[Point]()
    while len(path) < TICKS_AHEAD and top < ball.y < PADDLE_LINE and not ball.is_riding:
        things = (contact.thing for contact in fly(ball))
        is_stopped = any(thing and not isinstance(thing, Paddle) for thing in things)
        path.append((ball.x, ball.y))
        if is_stopped:
            break
    return path


def most_urgent(balls: Iterable[BallT], count: int) -> list[BallT]:
    """Return the falling balls first, and of those the lowest."""
    return sorted(balls, key=lambda ball: (ball.vy <= 0, -ball.y))[:count]


def draw_path(canvas: Picture, path: list[Point], colour: Colour) -> None:
    """The dots are counted from the far end, so that they stay put as the ball comes."""
    for place in path[:0:-TICKS_A_DOT]:
        art.stamp(canvas, art.spark(colour, 4), on_canvas(*place))
    if 0 < len(path) < TICKS_AHEAD:
        canvas.circle(on_canvas(*path[-1]), 11, WHITE, 2)
