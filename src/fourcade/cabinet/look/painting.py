"""What scenery is made of: a sky, lights, mist, stars and hills."""

import math
from collections.abc import Callable, Sequence
from random import Random

from fourcade.cabinet.look import art
from fourcade.cabinet.look.theme import BLACK, HEIGHT, SIZE, TEXT, WIDTH, Colour, mix
from fourcade.drawing.back_end import Gradient, opaque, painted
from fourcade.drawing.geometry import Place, Rect, Size, Vector
from fourcade.drawing.picture import Blend, Picture
from fourcade.drawing.sketch import Sketch

Skyline = Callable[[float], float]  # the ground's y at any x


def sky(*colours: Colour) -> Picture:
    """Return a whole canvas that runs through these colours, from the top down."""
    scene = opaque(SIZE)
    scene.blit_scaled(painted((2, len(colours)), lambda _, y: colours[y]), scene.rect())
    return scene


def glow(scene: Picture, colour: Colour, centre: Place, size: Size, strength: float) -> None:
    """Add a soft pool of light."""

    def light_at(x: int, y: int) -> Colour:
        return mix(BLACK, colour, strength * max(1 - math.hypot(x - 11.5, y - 11.5) / 11.5, 0) ** 2)

    light = opaque(size)
    light.blit_scaled(painted((24, 24), light_at), light.rect())
    scene.blit(light, light.rect(center=centre), blend=Blend.ADD)


def mist(scene: Picture, colour: Colour, top: int, bottom: int, strength: float) -> None:
    """Lay a band of haze, thickest in its middle. It sets what is behind it farther off."""
    haze = painted((2, 9), lambda _, y: (*colour, round(255 * strength * math.sin(y / 2.55) ** 2)))
    scene.blit_scaled(haze, Rect(0, top, WIDTH, bottom - top))


def stars(scene: Picture, rng: Random, count: int, lowest: int) -> None:
    for _ in range(count):
        x, y, side = rng.randrange(WIDTH), rng.randrange(lowest), rng.choice((1, 1, 1, 2))
        light = rng.uniform(0.15, 0.6) * (1 - 0.7 * y / lowest)
        scene.fill(mix(BLACK, TEXT, light), Rect(x, y, side, side), Blend.ADD)


def globe(radius: int, top: Colour, bottom: Colour) -> Sketch:
    """Begin a sun, a moon or a planet."""
    sketch = Sketch(2 * radius, 2 * radius)
    sketch.disc((radius, radius), radius, Gradient(top, bottom))
    return sketch


def silhouette(
    scene: Picture, outline: Sequence[Place], colour: Colour, rim: Colour | None = None
) -> None:
    """Fill a large shape. The line round it smooths its edge, far more quickly than a sketch."""
    scene.polygon(outline, colour)
    scene.lines([*outline, outline[0]], rim or colour)


def hills(
    scene: Picture,
    rng: Random,
    y: float,
    height: float,
    colour: Colour,
    rim: Colour,
    roughness: float = 0.3,
) -> Skyline:
    """Draw ground that rises and falls about `y`, and return its skyline."""
    waves = [(height * roughness**n, 130 / 2.3**n, rng.uniform(0, math.tau)) for n in range(4)]

    def skyline(x: float) -> float:
        return y + sum(size * math.sin(x / length + phase) for size, length, phase in waves)

    ridge = [(x, skyline(x)) for x in range(-8, WIDTH + 16, 8)]
    silhouette(scene, [*ridge, (WIDTH + 8, HEIGHT + 4), (-8, HEIGHT + 4)], colour, rim)
    return skyline


def branches(
    scene: Picture, rng: Random, foot: Place, reach: Vector, colour: Colour, width: float
) -> None:
    """Draw a branch that forks again and again: a bare tree, or a coral."""
    tip, side = reach + foot, reach.normalize().rotate(90) * (width / 2)
    silhouette(scene, [side + foot, tip + side * 0.7, tip - side * 0.7, side * -1 + foot], colour)
    scene.circle(tip, width * 0.35 + 0.5, colour)
    for way in (-1, 1) if width > 2.5 else ():
        onward = reach.rotate(way * rng.uniform(14, 38)) * rng.uniform(0.62, 0.88)
        branches(scene, rng, tip, onward, colour, width * 0.7)


def stand(scene: Picture, picture: Picture, x: float, y: float, zoom: float = 1) -> None:
    """Draw a picture with its foot at this place."""
    picture = picture.rotated(0, zoom)
    art.stamp(scene, picture, (x, y - picture.height / 2))
