"""The soldiers, the walls and the commanders."""

import math

import numpy as np
from numpy.typing import NDArray

from fourcade.cabinet.look import art
from fourcade.cabinet.look.theme import CYAN, GROUND, WHITE, Colour, mix
from fourcade.core.controls import Point
from fourcade.drawing.back_end import Gradient, back_end, cached, clear
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch
from fourcade.games.armies import walls
from fourcade.games.armies.engine.field import BLUE, ORANGE, Field
from fourcade.games.armies.knight import draw_knight

NAMES = {BLUE: "Blue", ORANGE: "Orange"}
SHADOWS = {BLUE: (12, 30, 92), ORANGE: (104, 22, 20)}
COLOURS = {BLUE: (56, 140, 255), ORANGE: (255, 132, 28)}
HIGHLIGHTS = {BLUE: (150, 236, 255), ORANGE: (255, 228, 130)}  # a cell that was just taken
STONE_RIM = (196, 186, 244)  # a wall, where the light catches it
WALL_TINT = 0.3  # how much of its colour an army casts on a wall beside it

SIDES, LIGHTS = 13, 24  # the shades from orange to blue, and from shadow to highlight
FULL_COLOUR = 0.62  # the light at which a soldier is its army's own colour
GROUND_LIGHT = 0.5  # the ground that a soldier stands on, as a share of its colour
LOOKS = LIGHTS + walls.STONES  # the tiles for each side: soldiers, and then walls
CHARGE_PICTURES = 32
STUDS = 12  # on a commander's ring

WIDEST_CACHED_RING = 100  # pixels. The lab can zoom a ring far past the size of the screen


@cached()
def soldier(army: int, side: int, colour: Colour) -> Picture:
    """Return a blue square or an orange diamond, so that armies differ in more than colour."""
    sketch, half = Sketch(side, side), side / 2
    if army == BLUE:
        inset = side // 12
        sketch.box((inset, inset, side * 5 / 6, side * 5 / 6), side / 8, colour)
    else:
        sketch.polygon(_diamond(half, half + 0.4), colour)
    return sketch.finish()


@cached(4)
def tiles(side: int) -> NDArray[np.uint32]:
    """Return every look that a cell can have, as packed pixels: [tile, y, x]."""
    packed = np.empty((SIDES, LOOKS, side, side), np.uint32)
    orange, blue = (_looks(army, side) for army in (ORANGE, BLUE))
    r, g, b = back_end().channel_shifts
    for row, share in zip(packed, np.linspace(0, 1, SIDES, dtype=np.float32), strict=True):
        reds, greens, blues = (orange + (blue - orange) * share).astype(np.uint32)
        row[:] = reds << r | greens << g | blues << b | np.uint32(0xFF000000)
    return packed.reshape(-1, side, side)


def _looks(army: int, side: int) -> NDArray[np.float32]:
    """Return an army's soldier in each light, then the walls beside it: [channel, look, y, x]."""
    lights = np.linspace(0, 1, LIGHTS)
    stops = zip(SHADOWS[army], COLOURS[army], HIGHLIGHTS[army], strict=True)
    ramp = [np.interp(lights, (0, FULL_COLOUR, 1), each) for each in stops]
    soldiers = np.multiply.outer(ramp, GROUND_LIGHT + (1 - GROUND_LIGHT) * _coverage(army, side))
    stones = np.multiply.outer(mix(STONE_RIM, COLOURS[army], WALL_TINT), walls.stone_lights(side))
    return np.concatenate((soldiers, stones), axis=1, dtype=np.float32)


def _coverage(army: int, side: int) -> NDArray[np.float64]:
    """Return how much of each pixel of a tile the shape of `soldier` covers."""
    middles = np.abs(np.arange(side) + 0.5 - side / 2)
    if army == BLUE:
        inside = np.clip(side * 5 / 12 + 0.5 - middles, 0, 1)
        return np.outer(inside, inside)
    return np.asarray(np.clip(side / 2 + 0.9 - np.add.outer(middles, middles), 0, 1))


@cached()
def wall_block(side: int) -> Picture:
    """Return a piece of battlement, to stand for all walls."""
    sketch, unit, gap = Sketch(side, side), side / 5, side / 22
    stones = [(x, 0.4, 1) for x in (0, 2, 4)] + [(0, 1.5, 2), (2, 1.5, 3)]
    stones += [(0, 2.6, 1), (1, 2.6, 2), (3, 2.6, 2), (0, 3.7, 3), (3, 3.7, 2)]
    for x, y, length in stones:
        box = (x * unit, y * unit, length * unit - gap, 1.1 * unit - gap)
        sketch.box(box, 1, Gradient(STONE_RIM, mix(STONE_RIM, GROUND, 0.5)))
    return sketch.finish()


@cached()
def commander(army: int, side: int, facing: int = 0) -> Picture:
    """Return a knight half as tall again as `side`, facing left (-1), right (1) or the enemy."""
    if (facing or army) < 0:
        return commander(army, side, 1).flipped(across=True)
    colours = SHADOWS[army], COLOURS[army], HIGHLIGHTS[army]
    return draw_knight(side * 3 // 2, *colours, square=army == BLUE)


def miniature(cells: Field, size: tuple[int, int]) -> Picture:
    """Return a small picture of a whole field."""
    orange, blue = (mix(COLOURS[army], GROUND, 0.25) for army in (ORANGE, BLUE))
    colours = np.array([(*colour, 255) for colour in (orange, STONE_RIM, blue)], np.uint8)
    height, width = cells.shape
    field = back_end().from_bytes(colours[cells + 1].tobytes(), (width, height))
    return art.rounded(field.scaled(size))


@cached()
def charge_ring(army: int, side: int, filled: int) -> Picture:
    """Return the ground that a knight stands on, with a rim that fills in CHARGE_PICTURES parts."""
    sketch, half = Sketch(side, side, margin=4), side / 2
    sketch.disc((half, half), half + 1.5, mix(SHADOWS[army], GROUND, 0.4), alpha=0.6, blur=1)
    arc = [_round_from_top(half, half, part / CHARGE_PICTURES) for part in range(filled + 1)]
    if filled:
        sketch.stroke(arc, WHITE if filled == CHARGE_PICTURES else HIGHLIGHTS[army], line=3)
    return sketch.finish()


@cached()
def crosshair() -> Picture:
    sketch = Sketch(36, 36)
    for paint, line in ((GROUND, 6), (WHITE, 2.5)):
        for quarter in range(4):
            sketch.stroke([_round_from_top(18, r, quarter / 4) for r in (7, 14)], paint, line)
    return sketch.finish()


@cached()
def four_ways() -> Picture:
    """Return arrows pointing up, down, left and right."""
    sketch = Sketch(30, 30)
    for turn in (0, 0.25, 0.5, 0.75):
        tip = _round_from_top(15, 13, turn)
        left, right = (_round_from_top(15, 9.8, turn + aside) for aside in (-0.065, 0.065))
        sketch.stroke([(15, 15), tip, left, tip, right], WHITE, 2)
    return sketch.finish()


def draw_reach(canvas: Picture, army: int, place: Point, reach: float) -> None:
    """Draw the ring round a commander."""
    if reach <= WIDEST_CACHED_RING:
        art.stamp(canvas, _reach_ring(army, round(reach)), place)
    else:
        canvas.circle(place, reach, HIGHLIGHTS[army], 2)


@cached(32)
def _reach_ring(army: int, radius: int) -> Picture:
    """Return a ring that is studded with the army's soldiers."""
    sketch = Sketch(2 * radius, 2 * radius, margin=2)
    sketch.disc((radius, radius), radius + 1, GROUND, line=4, alpha=0.35)
    sketch.disc((radius, radius), radius, HIGHLIGHTS[army], line=2)
    ring, stud = clear((2 * radius + 12, 2 * radius + 12)), soldier(army, 8, WHITE)
    art.stamp(ring, sketch.finish(), ring.rect().center)
    for n in range(STUDS):
        art.stamp(ring, stud, _round_from_top(radius + 6, radius - 1, n / STUDS))
    return ring.compacted()


@cached()
def backdrop(*field: int) -> Picture:
    """Return the backdrop, with a frame for the field at this left, top, width and height."""
    scene, frame = art.backdrop(CYAN).copy(), Rect(*field).inflate(16, 16)
    art.panel(scene, frame, GROUND)
    art.neon(scene, frame, CYAN, 0.7)
    return scene


def _diamond(middle: float, reach: float) -> list[Point]:
    return [_round_from_top(middle, reach, n / 4) for n in range(4)]


def _round_from_top(middle: float, radius: float, turns: float) -> Point:
    angle = turns * math.tau
    return middle + radius * math.sin(angle), middle - radius * math.cos(angle)
