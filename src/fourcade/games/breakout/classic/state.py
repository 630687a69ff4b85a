"""The things on a Breakout field. The origin is top left, y is down, and x, y is a centre."""

from collections.abc import Sequence

from msgspec import field

from fourcade.core.rules import Data, GameState, fields

WIDTH, HEIGHT = 840, 690
COLUMNS, ROWS = 14, 18
BRICK_WIDTH, BRICK_HEIGHT = 60, 30
LIVES = 3
TICK = 1 / 60  # seconds


class Paddle(Data):
    x: float = WIDTH / 2
    y: float = HEIGHT - 40.0
    width: float = 112.0
    height: float = 16.0
    vx: float = 0.0  # units a second


class Ball(Data):
    x: float
    y: float
    vx: float = 0.0  # units a second
    vy: float = 0.0
    radius: float = 8.0

    @property
    def is_riding(self) -> bool:
        """Whether it sits on the paddle, with no speed of its own."""
        return not self.vy and not self.vx


class Brick(Data):
    column: int
    row: int
    health: int
    strength: int  # its health when new
    kind: str = "plain"  # or "strong"

    width = float(BRICK_WIDTH)
    height = float(BRICK_HEIGHT)

    @property
    def x(self) -> float:
        return (self.column + 0.5) * BRICK_WIDTH

    @property
    def y(self) -> float:
        return (self.row + 0.5) * BRICK_HEIGHT

    @property
    def cell(self) -> int:
        return self.row * COLUMNS + self.column


class State(GameState):
    wall: dict[int, Brick]  # by cell, so that a ball need only look where it is going
    paddle: Paddle = field(default_factory=Paddle)
    balls: list[Ball] = field(default_factory=list)
    score: int = 0
    lives: int = LIVES
    level: int = 1

    @property
    def bricks(self) -> tuple[Brick, ...]:
        return tuple(self.wall.values())

    @property
    def paddles(self) -> tuple[Paddle, ...]:
        return (self.paddle,)

    @property
    def drops(self) -> Sequence[object]:
        """Always empty here, so that one bot can play every mode."""
        return []

    @property
    def over(self) -> bool:
        return self.lives <= 0

    @property
    def scores(self) -> list[int]:
        return [self.score]

    def public_fields(self) -> dict[str, object]:
        return fields(self, "score lives level drops") | {
            "paddle": fields(self.paddle, "x y width height"),
            "balls": [fields(ball, "x y vx vy radius") for ball in self.balls],
            "bricks": [fields(brick, "x y width height health kind") for brick in self.bricks],
        }
