"""The pictures of the expedition's stations, pick-ups, shots and lights."""

from collections.abc import Reversible

from fourcade.cabinet.look import art, theme
from fourcade.cabinet.look.theme import EDGE, GROUND, MAGENTA, VIOLET, WHITE, Colour, mix
from fourcade.core.controls import Point
from fourcade.drawing.back_end import Gradient, cached, clear, opaque
from fourcade.drawing.picture import Blend, Picture
from fourcade.drawing.sketch import Sketch
from fourcade.games.mining.classic.pictures import COLOURS, around, hull, ship

ORE = theme.CYAN
ORANGE = (255, 146, 64)
PICKUP_COLOURS = {"shield": VIOLET, "fuel": ORANGE, "magnet": theme.TEXT, "ore": ORE, "comet": ORE}
STATION_ARMS = (3, 4)
SHIP_SCALE = 0.9
TOWED_GEM = 15  # pixels

Streak = list[tuple[Picture, int]]  # each light, with its radius


@cached(1024)
def turned(picture: Picture, degrees: float, scale: float = 1) -> Picture:
    return picture.rotated(degrees, scale)


def add_light(canvas: Picture, colour: Colour, radius: int, place: Point, strength: float) -> None:
    """Add a disc of light to what is on the canvas."""
    light = light_disc(colour, radius, round(strength * 32) / 32)
    canvas.blit(light, (place[0] - radius, place[1] - radius), blend=Blend.ADD)


def draw_streak(canvas: Picture, lights: Streak, places: Reversible[Point]) -> None:
    """Draw the first light at the last place, and so on back."""
    corners = [
        (light, (x - radius, y - radius))
        for (light, radius), (x, y) in zip(lights, reversed(places), strict=False)
    ]
    canvas.blit_all(corners, blend=Blend.ADD)


@cached()
def streak(head: Colour, tail: Colour, count: int, radius: int, strength: float) -> Streak:
    """Return lights that shrink and fade, for an engine's trail or the comet's tail."""
    lights = []
    for index in range(count):
        freshness = 1 - index / count
        size = round(radius * (0.4 + 0.6 * freshness))
        lights.append((light_disc(mix(tail, head, freshness), size, strength * freshness), size))
    return lights


@cached(512)
def light_disc(colour: Colour, radius: int, strength: float) -> Picture:
    tinted = _white_disc(radius).copy()
    tinted.fill(mix(theme.BLACK, colour, strength), blend=Blend.MULTIPLY)
    return tinted


@cached(64)
def _white_disc(radius: int) -> Picture:
    return _soft_disc().scaled((2 * radius, 2 * radius))


@cached()
def _soft_disc() -> Picture:
    disc = opaque((64, 64))
    for ring in range(32, 0, -1):
        light = (1 - (ring / 32) ** 2) ** 2
        disc.circle((32, 32), ring, mix(theme.BLACK, WHITE, light))
    return disc


@cached()
def station(player: int, degrees: int = 0) -> Picture:
    ring = _ring(player).rotated(degrees, 1).trimmed()
    picture = clear(ring.size)
    art.stamp(picture, _station_middle(player), (ring.width / 2, ring.height / 2))
    picture.blit(ring)
    return picture


def station_turn(player: int) -> int:
    """Return the degrees after which a station looks the same again."""
    return 360 // STATION_ARMS[player]


@cached()
def _ring(player: int) -> Picture:
    """Return a station's ring, which turns. Green's has three arms, and yellow's four."""
    colour, arms = COLOURS[player], STATION_ARMS[player]
    sketch = Sketch(124, 124)
    sketch.disc((62, 62), 47, colour, line=9, alpha=0.75, blur=5)
    sketch.disc((62, 62), 46, EDGE, line=8)
    sketch.disc((62, 62), 39, mix(colour, WHITE, 0.3), line=1.75)
    sketch.disc((62, 62), 47, colour, line=1.25)
    for arm in range(arms):
        angle = arm * 360 / arms
        corners = ((36, -9), (52, -14), (58, -9), (58, 9), (52, 14), (36, 9))
        pod = [around(62, reach, angle, aside) for reach, aside in corners]
        sketch.polygon(pod, mix(theme.PANEL, colour, 0.22))
        sketch.polygon(pod, mix(colour, WHITE, 0.2), line=1.5)
        sketch.stroke([around(62, 50, angle, -6), around(62, 50, angle, 6)], WHITE, 2.5)
        sketch.disc(around(62, 42.5, angle + 180 / arms), 2, WHITE)
    return sketch.finish()


@cached()
def _station_middle(player: int) -> Picture:
    """Return the middle of a station, marked with the outline of its ship."""
    sketch = Sketch(52, 52, margin=14)
    sketch.disc((26, 26), 40, mix(GROUND, COLOURS[player], 0.06))
    sketch.disc((26, 26), 31, COLOURS[player], line=1, alpha=0.2)
    sketch.polygon(hull(player), COLOURS[player], line=1.5, alpha=0.3)
    return sketch.finish().rotated(90)


@cached()
def flying(player: int, degrees: int) -> Picture:
    """Return a ship at its full size, turned by an even number of degrees."""
    return ship(player).rotated(degrees, SHIP_SCALE).trimmed()


@cached()
def flame(player: int) -> Picture:
    """Return an engine's flame, which burns to the left from the picture's middle."""
    sketch = Sketch(64, 14, margin=5)
    sketch.polygon([(33, 1), (22, 0), (0, 7), (22, 14), (33, 13)], COLOURS[player], blur=2)
    sketch.polygon([(33, 4), (25, 3.5), (11, 7), (25, 10.5), (33, 10)], WHITE, blur=0.8)
    return sketch.finish()


@cached()
def shot(player: int) -> Picture:
    """Return a shot: one bolt for green, and a pair for yellow."""
    sketch = Sketch(26, 10, margin=8)
    sketch.stroke([(2, 5), (24, 5)], COLOURS[player], 9, blur=3.5)
    for y in (2, 8) if player else (5,):
        sketch.stroke([(4, y), (24, y)], mix(COLOURS[player], WHITE, 0.7), 2.5 if player else 4)
    return sketch.finish()


@cached()
def shield_bubble() -> Picture:
    sketch = Sketch(62, 62, margin=8)
    sketch.disc((31, 31), 31, VIOLET, alpha=0.16)
    sketch.disc((31, 31), 32, VIOLET, line=6, blur=3)
    sketch.disc((31, 31), 31, mix(VIOLET, WHITE, 0.6), line=1.75)
    return sketch.finish()


@cached()
def gem(size: int) -> Picture:
    """Return a piece of ore, spilled or in tow."""
    sketch = Sketch(24, 24, margin=8)
    outline = [(12, 0), (22, 9), (12, 24), (2, 9)]
    sketch.polygon(outline, ORE, blur=4)
    sketch.polygon(outline, Gradient(ORE, mix(ORE, GROUND, 0.45)))
    sketch.polygon([(12, 0), (12, 11), (2, 9)], mix(ORE, WHITE, 0.8))
    sketch.polygon([(2, 9), (12, 11), (12, 24)], ORE)
    sketch.polygon(outline, mix(ORE, WHITE, 0.7), line=1.25)
    return sketch.finish().rotated(0, zoom=size / 24)


@cached()
def pickup(kind: str) -> Picture:
    if kind == "ore":
        return gem(24)
    if kind == "comet":
        return _comet()
    colour = PICKUP_COLOURS[kind]
    sketch = Sketch(40, 40, margin=12)
    sketch.disc((20, 20), 21, colour, alpha=0.8, blur=5)
    sketch.disc((20, 20), 20, mix(GROUND, colour, 0.16))
    sketch.disc((20, 20), 20, mix(colour, WHITE, 0.3), line=2)
    if kind == "shield":
        left: list[Point] = [(20, 8), (10.5, 11.5), (11, 22), (14.5, 28.5), (20, 33)]
        sketch.polygon([(40 - x, y) for x, y in left], colour)
        sketch.polygon(left, mix(colour, WHITE, 0.7))
    elif kind == "fuel":
        sketch.polygon([(20, 7), (27.3, 20), (12.7, 20)], Gradient(WHITE, colour))
        sketch.disc((20, 24), 8.5, Gradient(WHITE, colour))
    else:
        bend = [around(20, 7.5, angle) for angle in range(0, 181, 20)]
        sketch.stroke([(27.5, 15), *((x, y + 2) for x, y in bend), (12.5, 15)], MAGENTA, 6)
        for x in (9.5, 24.5):
            sketch.box((x, 9.5, 6, 6), 0.5, WHITE)
    return sketch.finish()


def _comet() -> Picture:
    sketch = Sketch(32, 32, margin=20)
    sketch.disc((16, 16), 20, ORE, blur=7)
    star = [around(16, 8 if n % 2 else 30 - 9 * (n % 4 > 0), n * 22.5) for n in range(16)]
    sketch.polygon(star, mix(ORE, WHITE, 0.7))
    sketch.disc((16, 16), 11, WHITE, blur=1)
    return sketch.finish()


@cached()
def pointer(player: int) -> Picture:
    """Return an arrowhead, to show the way home."""
    sketch = Sketch(14, 18, margin=6)
    sketch.stroke([(3, 2), (11, 9), (3, 16)], COLOURS[player], 5, blur=2.5)
    sketch.stroke([(3, 2), (11, 9), (3, 16)], mix(COLOURS[player], WHITE, 0.6), 3)
    return sketch.finish()


@cached()
def warning() -> Picture:
    sketch = Sketch(34, 30, margin=8)
    sign = [(17, 2), (32, 28), (2, 28)]
    sketch.polygon(sign, MAGENTA, blur=4)
    sketch.polygon(sign, mix(MAGENTA, GROUND, 0.35))
    sketch.polygon(sign, mix(MAGENTA, WHITE, 0.5), line=2.5)
    sketch.stroke([(17, 11), (17, 18)], WHITE, 3)
    sketch.disc((17, 23.5), 1.9, WHITE)
    return sketch.finish()


@cached()
def barrier(is_upright: bool) -> Picture:
    """Return a stretch of the edge, lit up."""
    strip = art.bloom(MAGENTA, (420, 70))
    art.stamp(strip, art.bloom(WHITE, (400, 9)), strip.rect().center)
    return strip.trimmed().rotated(90 * is_upright)


@cached()
def win_marker(player: int, is_won: bool) -> Picture:
    """Return a star for a round that is won, or else an empty ring."""
    sketch = Sketch(20, 20, margin=5)
    if is_won:
        star = [around(10, 4.6 if n % 2 else 11, n * 36 - 90) for n in range(10)]
        sketch.polygon(star, COLOURS[player], blur=2.5)
        sketch.polygon(star, mix(COLOURS[player], WHITE, 0.3))
    else:
        sketch.disc((10, 10), 7, mix(EDGE, COLOURS[player], 0.35), line=2)
    return sketch.finish()
