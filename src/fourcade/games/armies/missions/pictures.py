"""The things that missions are fought over. Each is sketched 48 square, on a dark shadow."""

from collections.abc import Sequence

from fourcade.cabinet.look.theme import AMBER, BLACK, GREEN, GROUND, MAGENTA, WHITE, Colour, mix
from fourcade.core.controls import Point
from fourcade.drawing.back_end import Gradient, cached, painted
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch
from fourcade.games.armies.engine.field import BLUE
from fourcade.games.armies.missions.state import Kind
from fourcade.games.armies.pictures import COLOURS, HIGHLIGHTS, SHADOWS, soldier

SIDE, MIDDLE = 48, (24, 24)
DARKNESS = 0.93  # at night, away from the lantern

# The left half of each building's outline, from its foot to the middle of its top.
BUILDINGS: dict[Kind, list[Point]] = {
    "tower": [(11, 46), (15, 19), (10, 15), (10, 3), (16, 3), (16, 8), (21, 8), (21, 3)],
    "keep": [(1, 45), (1, 14), (7, 6), (13, 14), (13, 21), (16, 21), (16, 9), (24, -2)],
    "camp": [(-2, 42), (5, 20), (17, 12), (24, 2)],
}


def _on_shadow(glow: Colour = GROUND) -> Sketch:
    sketch = Sketch(SIDE, SIDE, margin=16)
    sketch.disc(MIDDLE, 29, glow, alpha=0.75, blur=5)
    return sketch


def _outlined(sketch: Sketch, points: Sequence[Point], top: Colour, bottom: Colour) -> None:
    sketch.polygon(points, Gradient(top, bottom))
    sketch.stroke([*points, points[0]], WHITE, 2)


@cached()
def site(kind: Kind, army: int) -> Picture:
    """Return a site in an army's colour, and marked with the shape of its soldiers."""
    if kind == "drum":
        return _drum()
    sketch, colour = _on_shadow(), COLOURS[army]
    if kind == "flag":
        fly = [(43, 4), (43, 28)] if army == BLUE else [(47, 4), (39, 16), (47, 28)]
        _outlined(sketch, [(11, 4), *fly, (11, 28)], colour, colour)
        sketch.stroke([(11, 1), (11, 46)], WHITE, 3.5)
        sketch.stroke([(5, 46), (17, 46)], WHITE, 3.5)
    else:
        half = BUILDINGS[kind]
        outline = [*half, *((SIDE - x, y) for x, y in reversed(half))]
        _outlined(sketch, outline, colour, SHADOWS[army])
        sketch.box((20, 33, 8, 11 if kind != "camp" else 8), 3, GROUND)
    picture = sketch.finish()
    mark = soldier(army, 12, WHITE)
    picture.blit(mark, mark.rect(center=(42, 32) if kind == "flag" else (40, 38)))
    return picture


def _drum() -> Picture:
    sketch = _on_shadow()
    sketch.box((8, 17, 32, 25), 6, Gradient(GREEN, mix(GREEN, GROUND, 0.6)))
    sketch.stroke([(9 + 5 * n, 38 if n % 2 else 25) for n in range(7)], WHITE, 1.6)
    sketch.box((7, 14, 34, 10), 5, WHITE)
    for start, end in (((8, 2), (21, 13)), ((40, 2), (27, 13))):
        sketch.stroke([start, end], AMBER, 3)
    return sketch.finish()


@cached()
def wagon() -> Picture:
    sketch = _on_shadow()
    sketch.box((6, 6, 36, 28), 11, Gradient(WHITE, HIGHLIGHTS[BLUE]))
    for x in (18, 30):
        sketch.stroke([(x, 7), (x, 27)], COLOURS[BLUE], 1.5)
    sketch.box((2, 26, 44, 10), 3, Gradient(AMBER, mix(AMBER, GROUND, 0.5)))
    for x in (13, 35):
        sketch.disc((x, 38), 8, GROUND)
        sketch.disc((x, 38), 7, WHITE, line=2)
        sketch.disc((x, 38), 2, WHITE)
    return sketch.finish()


@cached()
def road_mark() -> Picture:
    sketch = Sketch(12, 12)
    sketch.disc((6, 6), 5.5, GROUND, alpha=0.8)
    sketch.disc((6, 6), 3, WHITE)
    return sketch.finish()


@cached()
def target() -> Picture:
    """Return the warning of a strike, with room in the middle for its countdown."""
    sketch = _on_shadow()
    sketch.disc(MIDDLE, 24, MAGENTA, line=7, blur=3)
    sketch.disc(MIDDLE, 23, mix(MAGENTA, WHITE, 0.4), line=3)
    for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        sketch.stroke([(24 + across * reach, 24 + down * reach) for reach in (18, 31)], WHITE, 3)
    return sketch.finish()


@cached(10)
def lantern(radius: int) -> Picture:
    """Return a square of darkness, with a pool of light in it."""
    return _lantern().scaled((2 * radius, 2 * radius))


@cached()
def _lantern() -> Picture:
    def colour_at(x: int, y: int) -> tuple[int, ...]:
        out = ((x - 23.5) ** 2 + (y - 23.5) ** 2) / 23**2
        return (*BLACK, round(255 * DARKNESS * min(out, 1) ** 2))

    return painted((SIDE, SIDE), colour_at)
