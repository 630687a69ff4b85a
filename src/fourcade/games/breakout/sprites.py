"""The ball, the paddle and the bricks, as pygame sprites."""

from functools import cache, lru_cache

from pygame import Rect, Surface
from pygame.sprite import Sprite

from fourcade.cabinet.look.sketch import Fade, Sketch
from fourcade.cabinet.look.theme import (
    AMBER,
    CYAN,
    GREEN,
    GROUND,
    MAGENTA,
    PANEL,
    VIOLET,
    WHITE,
    Colour,
    ease_out,
    lerp,
    mix,
)
from fourcade.core.controls import Point
from fourcade.games.breakout.state import (
    BRICK_HEIGHT,
    BRICK_WIDTH,
    HEIGHT,
    WIDTH,
    Ball,
    Brick,
    Paddle,
)

FIELD = Rect(220, 18, WIDTH, HEIGHT)  # on the canvas, a pixel to a unit
ROW_COLOURS = (CYAN, VIOLET, MAGENTA, AMBER, GREEN)
CRACKS = (
    ((13, 3), (17, 11), (11, 16), (15, 27)),
    ((47, 27), (43, 19), (49, 13), (45, 3)),
)


def on_canvas(x: float, y: float) -> Point:
    return FIELD.left + x, FIELD.top + y


def colour_of(brick: Brick) -> Colour:
    return ROW_COLOURS[(brick.row - 1) % len(ROW_COLOURS)]


class Piece(Sprite):
    def show(self, image: Surface, x: float, y: float) -> None:
        left, top = on_canvas(x - image.width / 2, y - image.height / 2)
        self.image, self.rect = image, image.get_rect(topleft=(round(left), round(top)))


class BrickSprite(Piece):
    def __init__(self, brick: Brick, drops_in: bool) -> None:
        super().__init__()
        self.brick = brick
        self.flash = 0.0  # seconds left
        self._arrival = -0.04 * brick.column if drops_in else 1.0  # from 0 to 1
        self.update(0)

    def update(self, seconds: float) -> None:
        brick = self.brick
        self.flash -= seconds
        self._arrival += seconds / 0.45
        colour = WHITE if self.flash > 0 else colour_of(brick)
        lift = (brick.y + BRICK_HEIGHT) * (1 - ease_out(self._arrival))
        self.show(brick_picture(colour, brick.health, brick.strength), brick.x, brick.y - lift)


class BallSprite(Piece):
    def __init__(self, ball: Ball) -> None:
        super().__init__()
        self.ball = ball
        self.trail: list[Point] = []
        self.remember()

    def remember(self) -> None:
        self._before = (self.ball.x, self.ball.y)
        self.trail = [] if self.ball.is_riding else [*self.trail[-11:], self._before]

    def update(self, blend: float) -> None:
        x, y = lerp(self._before[0], self.ball.x, blend), lerp(self._before[1], self.ball.y, blend)
        self.show(ball_picture(round(self.ball.radius)), x, y)


class PaddleSprite(Piece):
    def __init__(self, paddle: Paddle) -> None:
        super().__init__()
        self.paddle = paddle
        self.recoil = 0.0  # pixels
        self.remember()

    def remember(self) -> None:
        self._before = self.paddle.x

    def update(self, blend: float) -> None:
        picture = paddle_picture(round(self.paddle.width), round(self.paddle.height))
        self.show(picture, lerp(self._before, self.paddle.x, blend), self.paddle.y + self.recoil)


@cache
def brick_picture(colour: Colour, health: int, strength: int) -> Surface:
    """A plain brick is lit glass. A strong one is solid, with a dot for each hit left."""
    sketch = Sketch(BRICK_WIDTH, BRICK_HEIGHT, margin=10)
    body = (2, 2, BRICK_WIDTH - 4, BRICK_HEIGHT - 4)
    sketch.box(body, 6, colour, alpha=0.5, blur=4.5)
    if strength == 1:
        sketch.box(body, 6, Fade(mix(GROUND, colour, 0.85), mix(GROUND, colour, 0.3)))
    else:
        sketch.box(body, 6, Fade(mix(colour, WHITE, 0.25), mix(GROUND, colour, 0.8)))
        for dot in range(health):
            x = BRICK_WIDTH / 2 + (dot - (health - 1) / 2) * 11
            sketch.disc((x, 16), 3.5, mix(GROUND, colour, 0.08))
        for crack in CRACKS[: max(strength - health, 0)]:
            sketch.stroke(crack, GROUND, 1.75, alpha=0.8)
    sketch.box(body, 6, mix(colour, WHITE, 0.3), line=1.5)
    sketch.box((8, 5.5, BRICK_WIDTH - 16, 2.5), 1, WHITE, alpha=0.35)
    return sketch.finish()


@lru_cache(maxsize=8)
def ball_picture(radius: int) -> Surface:
    sketch = Sketch(2 * radius, 2 * radius, margin=20)
    sketch.disc((radius, radius), radius + 4, CYAN, alpha=0.9, blur=6)
    sketch.disc((radius, radius), radius, Fade(WHITE, mix(WHITE, CYAN, 0.35)))
    return sketch.finish()


@lru_cache(maxsize=8)
def paddle_picture(width: int, height: int) -> Surface:
    sketch = Sketch(width, height, margin=22)
    body = (0, 0, width, height)
    sketch.box(body, height / 2, MAGENTA, alpha=1.1, blur=8)
    sketch.box(body, height / 2, Fade(mix(MAGENTA, WHITE, 0.45), MAGENTA))
    core = (width * 0.18, 0, width * 0.64, height)
    sketch.box(core, 2, Fade(WHITE, mix(WHITE, VIOLET, 0.55)))
    sketch.box((width * 0.36, height / 2 - 1.5, width * 0.28, 3), 1.5, PANEL, alpha=0.8)
    return sketch.finish()
