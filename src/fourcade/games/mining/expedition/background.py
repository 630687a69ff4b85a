"""What lies behind the expedition: a nebula and a planet for each round, and layers of stars."""

import math
import random
from typing import NamedTuple

from fourcade.cabinet.look import art
from fourcade.cabinet.look.theme import BLACK, CYAN, GROUND, SIZE, TEXT, VIOLET, WHITE, Colour, mix
from fourcade.core.controls import Point
from fourcade.drawing.back_end import back_end, cached, clear, opaque, painted
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Blend, Picture
from fourcade.drawing.sketch import Sketch
from fourcade.games.mining.expedition.field import HEIGHT, WIDTH, Body
from fourcade.games.mining.expedition.ship import Ship

FIELD = Rect(10, 72, WIDTH, HEIGHT)
GREYS = [bytes((level, level, level, 255)) for level in range(256)]  # as RGBA
NIGHT = mix(GROUND, BLACK, 0.45)


class Sector(NamedTuple):
    name: str
    clouds: tuple[Colour, Colour]
    planet: Point
    planet_radius: int


SECTORS = (
    Sector("The Violet Drift", ((70, 38, 140), (14, 66, 116)), (905, 215), 78),
    Sector("The Cold Reach", ((10, 82, 112), (40, 40, 132)), (385, 530), 96),
    Sector("The Ember Belt", ((118, 56, 26), (48, 30, 104)), (800, 545), 66),
)


class StarLayer(NamedTuple):
    stars: int
    size: int
    light: float
    pace: int  # pixels a second


STAR_LAYERS = (StarLayer(34, 1, 0.55, 4), StarLayer(20, 1, 1.0, 9), StarLayer(10, 2, 0.85, 17))


def on_canvas(x: float, y: float) -> Point:
    return FIELD.centerx + x, FIELD.centery - y


def drawn_at(thing: Body | Ship, lag: float) -> Point:
    """Return where on the canvas it was, `lag` of a tick ago."""
    return on_canvas(thing.x - thing.vx * lag, thing.y - thing.vy * lag)


def sector(round_number: int) -> Sector:
    return SECTORS[int(round_number - 1) % len(SECTORS)]


def draw_stars(canvas: Picture, seconds: float, parallax: Point) -> None:
    """Draw the layers of stars. The nearer a layer, the more it moves with time and the ships."""
    across, down = -seconds - parallax[0] / 220, parallax[1] / 220
    for layer in STAR_LAYERS:
        canvas.blit_all(_scrolled(layer, round(layer.pace * across), round(layer.pace * down)))


@cached(16)  # they take several frames to move a pixel
def _scrolled(layer: StarLayer, across: int, down: int) -> list[tuple[Picture, tuple[int, int]]]:
    left, top, width, height = FIELD.inflate(-8, -8).move(-2, -2)
    return [
        (image, (left + (x + across) % width, top + (y + down) % height))
        for image, x, y in _stars(layer)
    ]


@cached()
def _stars(layer: StarLayer) -> list[tuple[Picture, int, int]]:
    rng = random.Random(layer.pace)
    images = [art.spark(tint, layer.size, layer.light) for tint in (TEXT, TEXT, VIOLET)]
    return [
        (rng.choice(images), rng.randrange(WIDTH), rng.randrange(HEIGHT))
        for _ in range(layer.stars)
    ]


@cached(2)
def backdrop(where: Sector) -> Picture:
    rng = random.Random(where.name)
    scene = opaque(SIZE)
    scene.fill(GROUND)
    scene.blit(_nebula(where.clouds, rng), FIELD)
    for _ in range(700):
        place = rng.randrange(FIELD.left, FIELD.right), rng.randrange(FIELD.top, FIELD.bottom)
        scene.fill(mix(BLACK, TEXT, 0.4 * rng.random() ** 2), Rect(*place, 1, 1), blend=Blend.ADD)
    with scene.clipped(FIELD):
        art.stamp(scene, _planet(where, rng), where.planet)
    art.neon(scene, FIELD, VIOLET, 0.55, corner=4)
    return scene


def _nebula(colours: tuple[Colour, Colour], rng: random.Random) -> Picture:
    sky = opaque(FIELD.size)
    sky.fill(NIGHT)
    for colour in colours:
        cloud = _noise((WIDTH // 4, HEIGHT // 4), rng)
        # Squared, doubled and squared again, only its brightest parts are left.
        for blend in (Blend.MULTIPLY, Blend.ADD, Blend.MULTIPLY):
            cloud.blit(cloud.copy(), blend=blend)
        cloud.fill(mix(BLACK, colour, 0.6), blend=Blend.MULTIPLY)
        sky.blit(cloud.scaled(FIELD.size), blend=Blend.ADD)
    return sky


def _noise(size: tuple[int, int], rng: random.Random) -> Picture:
    """Return random greys at several scales, each finer one fainter, which looks like cloud."""
    total = opaque(size)
    for rows, share in ((4, 1), (7, 0.4), (14, 0.24), (28, 0.13), (56, 0.06)):
        pixels = b"".join([GREYS[round(255 * rng.random())] for _ in range(2 * rows * rows)])
        grid = back_end().from_bytes(pixels, (2 * rows, rows))
        total.blit(grid.scaled((4 * rows, 2 * rows)).scaled(size), alpha=share)
    return total


def _planet(where: Sector, rng: random.Random) -> Picture:
    """Return a ringed planet, mostly in shadow, so that nobody takes it for an obstacle."""
    radius, tint = where.planet_radius, mix(where.clouds[0], CYAN, 0.08)
    size = (2 * radius, 2 * radius)
    bands = [mix(tint, NIGHT, rng.uniform(0.1, 0.45)) for _ in range(18)]
    globe = painted((2, len(bands)), lambda _, y: bands[y]).scaled(size)
    shade = painted(
        (12, 12), lambda x, y: mix(WHITE, BLACK, min(math.hypot(x - 2, y - 1) / 11, 0.8))
    )
    globe.blit(shade.scaled(size), blend=Blend.MULTIPLY)
    disc = Sketch(*size)
    disc.disc((radius, radius), radius, WHITE)

    circles, middle = Sketch(210, 210), (105, 105)  # drawn from above, and then flattened
    for reach, width, alpha in ((102, 10, 0.2), (90, 12, 0.41), (78, 10, 0.24)):
        circles.disc(middle, reach, tint, line=width, alpha=alpha)
    rings = circles.finish().scaled((round(4.2 * radius), round(0.97 * radius)))
    picture = clear((rings.width, size[1]))
    place = rings.rect(center=picture.rect().center)
    picture.blit(rings, place)
    picture.erase(place.move(0, rings.height // 2))
    art.stamp(picture, globe.masked(disc.finish()), place.center)
    with picture.clipped(place.move(0, rings.height // 2)):  # the near half goes in front
        picture.blit(rings, place)
    return picture.rotated(rng.choice((-16, 14)))
