"""Water, trees, rock and lava, drawn over the walls that they stand for, and bridges."""

import random
from collections.abc import Callable
from typing import NamedTuple

from fourcade.cabinet.look.theme import GREEN, GROUND, MAGENTA, WHITE, Colour, mix
from fourcade.drawing.back_end import Gradient, cached, opaque
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch

SIDE = 40  # of a tile, as it is sketched
VARIANTS = 5
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))

BRIDGE = ("-", "=")
TEAL, SLATE, TIMBER = (64, 214, 208), (150, 156, 196), (226, 190, 140)


def _waves(sketch: Sketch, rng: random.Random) -> None:
    for y in (11, 29):
        x, y = rng.uniform(4, 18), y + rng.randint(-3, 3)
        wave = [(x + 3 * n, y + (0, -1.8, 0, 1.8)[n % 4]) for n in range(7)]
        sketch.stroke(wave, TEAL, 1.6, alpha=rng.uniform(0.25, 0.7))


def _pines(sketch: Sketch, rng: random.Random) -> None:
    for x, y in ((11, 19), (29, 22), (18, 36)):
        across, light = x + rng.uniform(-2, 2), rng.uniform(0.35, 0.75)
        needles = Gradient(mix(GROUND, GREEN, light), mix(GROUND, GREEN, light / 2.5))
        for foot, half in ((y, 8), (y - 6, 6)):
            tier = [(across - half, foot), (across, foot - 12), (across + half, foot)]
            sketch.polygon(tier, needles)


def _peaks(sketch: Sketch, rng: random.Random) -> None:
    for middle, foot, half in ((26, 26, 12), (17, 37, 14)):
        x, top = middle + rng.uniform(-2, 2), foot - half * rng.uniform(1.2, 1.8)
        sketch.polygon([(x - half, foot), (x, top), (x + half, foot)], mix(GROUND, SLATE, 0.25))
        lit = Gradient(mix(SLATE, WHITE, 0.3), mix(GROUND, SLATE, 0.25))
        sketch.polygon([(x - half, foot), (x, top), (x + 2, foot)], lit)


def _cracks(sketch: Sketch, rng: random.Random) -> None:
    middle = rng.uniform(14, 26), rng.uniform(14, 26)
    for across, down in SIDES:  # to the middle of each edge, so that they join up
        bend = 20 + 12 * across + rng.uniform(-5, 5), 20 + 12 * down + rng.uniform(-5, 5)
        crack = [middle, bend, (20 + 21 * across, 20 + 21 * down)]
        sketch.stroke(crack, MAGENTA, 5, alpha=0.7, blur=2.5)
        sketch.stroke(crack, mix(MAGENTA, WHITE, 0.45), 1.4)


class Terrain(NamedTuple):
    ground: Colour
    rim: Colour  # where it meets something else
    decorate: Callable[[Sketch, random.Random], None]


TERRAINS = {
    "~": Terrain((6, 34, 50), mix(TEAL, WHITE, 0.3), _waves),
    "&": Terrain((7, 26, 26), mix(GROUND, GREEN, 0.4), _pines),
    "^": Terrain((20, 22, 42), mix(GROUND, SLATE, 0.7), _peaks),
    "%": Terrain((40, 8, 36), MAGENTA, _cracks),
}


@cached(8)
def tiles_of(drawing: str, side: int, left: int, top: int) -> list[tuple[Picture, Rect]]:
    """Return the tiles of a map's terrain and their places, for blocks of this side."""
    letters = {(x, y): each for y, row in enumerate(drawing.split()) for x, each in enumerate(row)}
    rng, tiles = random.Random(0), []
    for (x, y), letter in letters.items():
        place = Rect(left + x * side, top + y * side, side, side)
        if letter in TERRAINS:
            rims = [(dx, dy) for dx, dy in SIDES if letters.get((x + dx, y + dy), letter) != letter]
            tile = _tile(letter, rng.randrange(VARIANTS), side, *rims)
            tiles.append((tile, place))
        elif letter in BRIDGE:
            rails = [down for down in (-1, 1) if letters.get((x, y + down)) not in BRIDGE]
            tiles.append((_planks(side, *rails), place))
    return tiles


@cached()
def _planks(side: int, *rails: int) -> Picture:
    """Return a block of bridge, through which the soldiers show, with rails above or below."""
    sketch = Sketch(SIDE, SIDE)
    for x in range(0, SIDE, 8):
        sketch.box((x, 0, 2, SIDE), 0, GROUND, alpha=0.55)
    for rail in rails:
        y = 20 + 17 * rail
        sketch.box((0, y - 3, SIDE, 6), 0, Gradient(TIMBER, mix(TIMBER, GROUND, 0.6)))
        for x in (10, 30):
            sketch.disc((x, y), 2.5, WHITE)
    return sketch.finish().scaled((side, side))


@cached(256)
def _tile(letter: str, variant: int, side: int, *rims: tuple[int, int]) -> Picture:
    terrain, tile = TERRAINS[letter], opaque((side, side))
    tile.fill(terrain.ground)
    tile.blit_scaled(_decoration(letter, variant), tile.rect())
    inside = side - max(side // 20, 1)
    for across, down in rims:
        tile.fill(terrain.rim, tile.rect().move(across * inside, down * inside).clip(tile.rect()))
    return tile


@cached()
def _decoration(letter: str, variant: int) -> Picture:
    sketch = Sketch(SIDE, SIDE)
    TERRAINS[letter].decorate(sketch, random.Random(variant))
    return sketch.finish()
