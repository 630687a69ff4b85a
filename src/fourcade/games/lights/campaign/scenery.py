"""The scenery of the six chapters. Each is dark enough for a lit lamp to stand out against it."""

import math
from random import Random

from fourcade.cabinet.look import art
from fourcade.cabinet.look.painting import globe, glow, hills, mist, silhouette, sky, stand, stars
from fourcade.cabinet.look.shapes import band, curve, oval, path
from fourcade.cabinet.look.theme import (
    AMBER,
    BLACK,
    CYAN,
    GREEN,
    HEIGHT,
    MAGENTA,
    VIOLET,
    WHITE,
    WIDTH,
    Colour,
    mix,
)
from fourcade.drawing.back_end import Gradient, opaque, painted
from fourcade.drawing.geometry import Rect, Vector
from fourcade.drawing.picture import Blend, Picture
from fourcade.drawing.sketch import Sketch

ORANGE = (255, 138, 60)
HORIZON = 400


def harbour(rng: Random) -> Picture:
    """Sunrise over the sea, with a lighthouse."""
    scene = sky((14, 18, 54), (46, 36, 88), (132, 66, 104), (226, 124, 84), *[(60, 44, 90)] * 2)
    stars(scene, rng, 120, 230)
    glow(scene, ORANGE, (640, HORIZON), (1200, 520), 0.4)
    art.stamp(scene, globe(84, (255, 214, 130), (250, 120, 70)).finish(), (640, HORIZON - 14))
    cloud = _cloud((236, 140, 130))
    for x, y, alpha in ((150, 40, 0.3), (430, 290, 0.5), (900, 240, 0.45), (1090, 330, 0.5)):
        art.stamp(scene, cloud, (x, y), alpha)
    sea = painted((2, 3), lambda _, y: ((84, 58, 108), (26, 30, 74), (8, 14, 40))[y])
    scene.blit_scaled(sea, Rect(0, HORIZON, WIDTH, HEIGHT - HORIZON))
    for _ in range(260):  # glints, which gather under the sun
        depth = rng.random() ** 1.5
        place = rng.gauss(640, 50 + 330 * depth), HORIZON + 3 + 300 * depth
        glint = mix(BLACK, ORANGE, rng.uniform(0.15, 0.5) * (1 - 0.75 * depth))
        scene.fill(glint, Rect(*place, rng.uniform(8, 26) * (1 + depth), 2), Blend.ADD)
    rock = (16, 16, 42)
    silhouette(scene, curve("-9,330 130,322 250,376 380,366 400,420 470,446 200,462 -9,456"), rock)
    stand(scene, _lighthouse(rock), 320, 380)
    glow(scene, AMBER, (320, 222), (420, 90), 0.6)
    for x, y, zoom in ((960, 446, 1), (1130, 418, 0.55)):
        stand(scene, _boat(rock), x, y, zoom)
    return scene


def _cloud(colour: Colour) -> Picture:
    sketch = Sketch(300, 30, margin=8)
    outline = curve("0,24 60,14 110,16 150,0 200,12 250,12 300,24 150,32 0,24")
    sketch.polygon(outline, Gradient(mix(colour, (50, 36, 90), 0.6), colour), blur=2)
    return sketch.finish()


def _lighthouse(dark: Colour) -> Picture:
    sketch = Sketch(52, 184)
    sketch.polygon(path("4,184 14,44 38,44 48,184"), Gradient((150, 120, 150), (70, 58, 100)))
    for stripe in ("12,72 40,72 42,100 10,100", "8,128 44,128 46,156 6,156"):
        sketch.polygon(path(stripe), (112, 40, 72))
    sketch.box((16, 16, 20, 22), 2, mix(AMBER, WHITE, 0.5))
    sketch.box((7, 37, 38, 8), 2, dark)
    sketch.polygon(path("10,17 26,0 42,17"), dark)
    return sketch.finish()


def _boat(dark: Colour) -> Picture:
    sketch = Sketch(56, 76)
    sketch.polygon(path("28,0 28,62 2,62"), Gradient((226, 150, 136), (120, 80, 116)))
    sketch.polygon(path("31,12 52,62 31,62"), (104, 70, 112))
    sketch.polygon(path("0,65 56,65 46,76 8,76"), dark)
    return sketch.finish()


def circuit(rng: Random) -> Picture:
    """The circuit board inside the toy."""
    scene = sky((6, 36, 42), (8, 50, 50), (5, 28, 36))
    glow(scene, GREEN, (640, 330), (1300, 760), 0.1)
    for row in range(0, HEIGHT, 72):  # bundles of three tracks, which bend together
        x = rng.randrange(-200, -40)
        while x < WIDTH:
            length, rise = rng.randrange(170, 330), rng.choice((-24, 24))
            bend = x + rng.randrange(40, length - 70)
            for n in range(3):
                y, lean = row + 18 + 12 * n, -n * rise / 5
                bends = [(bend + lean, y), (bend + lean + 24, y + rise)]
                track = [(x + 12 * n, y), *bends, (x + length - 12 * n, y + rise)]
                scene.lines(track, (20, 98, 86), 3)
                for end in (track[0], track[-1]):
                    scene.circle(end, 5, (150, 124, 66))
                    scene.circle(end, 2, (5, 24, 30))
            x += length + 26
    chip = _chip()
    for x, y in ((150, 28), (1110, 30), (110, 250), (1170, 400), (470, 240), (820, 470), (90, 680)):
        art.stamp(scene, chip, (x, y))
    for x, y in ((319, 200), (961, 500)):
        art.stamp(scene, chip.rotated(90), (x, y))
    for x, y in ((319, 430), (319, 470), (961, 170), (961, 210), (760, 30), (1200, 684)):
        glow(scene, MAGENTA, (x, y), (110, 110), 0.5)
        art.stamp(scene, art.spark((255, 96, 110), 7, 1), (x, y))
    return scene


def _chip() -> Picture:
    sketch = Sketch(124, 50)
    for x in range(9, 116, 14):
        sketch.box((x, 0, 7, 50), 1.5, (128, 142, 150))
    sketch.box((0, 7, 124, 36), 4, Gradient((34, 40, 54), (12, 16, 26)))
    sketch.disc((12, 25), 3.5, (62, 72, 88))
    return sketch.finish()


def desert(rng: Random) -> Picture:
    """Mesas and cactuses at dusk."""
    scene = sky((26, 14, 48), (66, 26, 70), (140, 52, 72), (214, 104, 60), *[(90, 44, 50)] * 2)
    stars(scene, rng, 130, 240)
    glow(scene, ORANGE, (820, HORIZON), (1000, 420), 0.3)
    art.stamp(scene, globe(22, (250, 214, 170), (226, 140, 100)).finish(), (960, 150))
    far, near = (128, 58, 70), (76, 34, 56)
    for x, width, height, colour in (
        (520, 130, 70, far),
        (760, 40, 96, far),
        (1150, 170, 110, far),
        (150, 190, 150, near),
        (322, 22, 190, near),
        (1010, 90, 120, near),
    ):
        top, half = 450 - height, width / 2
        side = [
            (half + 86, 450),
            (half + 16, top + height * 0.55),
            (half + 8, top + 9),
            (half, top),
        ]
        outline = [*((x - dx, y) for dx, y in side), *((x + dx, y) for dx, y in side[::-1])]
        silhouette(scene, outline, colour, mix(colour, ORANGE, 0.25))
    hills(scene, rng, 440, 7, (88, 42, 54), (170, 88, 62))
    mist(scene, ORANGE, 390, 490, 0.2)
    for y, colour, zoom, places in (
        (520, (56, 28, 48), 0.55, (90, 420, 700, 880, 1200)),
        (640, (28, 16, 36), 1.25, (22, 318, 962, 1258)),
    ):
        ground, cactus = hills(scene, rng, y, 14, colour, (124, 62, 56)), _cactus(colour)
        for x in places:
            stand(scene, cactus.flipped(across=rng.random() < 0.5), x, ground(x) + 8, zoom)
    return scene


def _cactus(shade: Colour) -> Picture:
    sketch, colour = Sketch(60, 130), mix(shade, (30, 84, 70), 0.45)
    sketch.stroke(path("30,8 30,130"), colour, 15)
    for arm in ("28,84 6,84 6,70 6,44", "32,64 54,64 54,50 54,28"):
        sketch.stroke(curve(arm), colour, 11)
    return sketch.finish()


def space(rng: Random) -> Picture:
    """A ringed planet, and its moons on their orbits."""
    scene, centre = sky((8, 6, 28), (18, 10, 48), (8, 8, 30)), (640, 330)
    for colour, place in ((VIOLET, (200, 90)), (MAGENTA, (1130, 560)), (CYAN, (1050, 20))):
        glow(scene, colour, place, (900, 560), 0.26)
    stars(scene, rng, 420, HEIGHT)
    for across in (440, 560, 700):
        orbit = oval(centre, across, across * 0.56, -14)
        scene.lines([*orbit, orbit[0]], (58, 48, 118))
    rings = [(oval(centre, r, r * 0.2, -14), rng.uniform(0.25, 0.7)) for r in range(220, 372, 7)]
    for ring, light in rings:  # their far halves
        scene.lines([*ring[45:], ring[0]], mix((20, 12, 52), (170, 140, 220), light * 0.7), 2)
    planet, face = globe(160, (130, 96, 210), (26, 16, 72)), oval((160, 160), 160, 160)
    for top, bottom in ((46, 74), (108, 124), (170, 214), (250, 272)):
        planet.polygon(band(face, top, bottom), (40, 20, 100), alpha=0.3)
    art.stamp(scene, planet.finish().rotated(14), centre)
    for ring, light in rings:
        scene.lines(ring[:46], mix((20, 12, 52), (170, 140, 220), light), 2)
    for radius, colour, place in ((22, CYAN, (319, 170)), (15, ORANGE, (961, 500))):
        art.stamp(scene, globe(radius, mix(colour, WHITE, 0.3), (30, 20, 80)).finish(), place)
    return scene


def peaks(rng: Random) -> Picture:
    """Snowy mountains under the northern lights."""
    scene = sky((4, 10, 32), (6, 26, 56), (14, 54, 84), (20, 60, 96), (8, 20, 46))
    stars(scene, rng, 220, 380)

    def aurora_at(x: int, y: int) -> Colour:
        above = 22 - x * 0.2 + 3 * math.sin(x / 5) - y  # its lower edge, which slants
        light = math.exp(-above / 7) if above > 0 else math.exp(above * 1.3)
        rays = 0.75 + 0.25 * math.sin(x * 1.9) * math.sin(x * 0.7)
        return mix(BLACK, mix(GREEN, VIOLET, min(max(above / 14, 0), 1)), 0.42 * light * rays)

    aurora = opaque((WIDTH, 440))
    aurora.blit_scaled(painted((80, 30), aurora_at), aurora.rect())
    scene.blit(aurora, blend=Blend.ADD)
    for foot, tallest, rock in ((520, 270, (30, 58, 104)), (620, 230, (16, 34, 72))):
        for x in rng.sample(range(0, WIDTH + 160, 160), 9):
            _draw_mountain(scene, Vector(x, foot), tallest * rng.uniform(0.6, 1), rock)
        mist(scene, (70, 130, 180), foot - 80, foot + 60, 0.3)
    ground, pine = hills(scene, rng, 630, 12, (10, 22, 50), (70, 116, 160)), _pine((6, 18, 40))
    for x in (*range(0, 350, 40), *range(940, WIDTH, 40)):
        stand(scene, pine, x, ground(x) + 10, rng.uniform(0.6, 1.2))
    return scene


def _draw_mountain(scene: Picture, foot: Vector, height: float, rock: Colour) -> None:
    snow = mix(rock, (190, 224, 255), 0.5)
    for outline, colour in (
        ("0,-1 -1.5,0.5 1.5,0.5", rock),
        ("0,-1 0.08,-0.66 -0.04,-0.4 0.3,0.5 1.5,0.5", mix(rock, BLACK, 0.3)),
        ("0,-1 -0.34,-0.66 -0.18,-0.72 -0.1,-0.58 0,-0.7 0.08,-0.66", snow),
        ("0,-1 0.08,-0.66 0.16,-0.74 0.33,-0.67", mix(snow, rock, 0.5)),
    ):
        silhouette(scene, [foot + point * height for point in path(outline)], colour)


def _pine(colour: Colour) -> Picture:
    sketch = Sketch(56, 110)
    for top, half in ((44, 28), (22, 21), (0, 14)):
        tier = [(28, top), (28 + half, top + 2.3 * half), (28 - half, top + 2.3 * half)]
        sketch.polygon(tier, Gradient(mix(colour, (110, 170, 210), 0.5), colour))
    return sketch.finish()


def city(rng: Random) -> Picture:
    """A city in a power cut, with its last few windows lit."""
    scene = sky((6, 8, 24), (14, 20, 48), (34, 42, 80), (62, 60, 96), (20, 22, 46))
    stars(scene, rng, 260, 360)
    glow(scene, (150, 170, 230), (961, 110), (620, 520), 0.4)
    moon = globe(24, (226, 230, 240), (150, 160, 196))
    for x, y, radius in ((16, 17, 5), (30, 29, 6), (18, 35, 3), (33, 12, 2)):
        moon.disc((x, y), radius, (110, 120, 164), alpha=0.35)
    art.stamp(scene, moon.finish(), (961, 110))
    for highest, wall, lit_share in (
        (190, (32, 38, 72), 0.02),
        (310, (20, 24, 52), 0.04),
        (470, (10, 13, 32), 0.06),
    ):
        x = -rng.randrange(40)
        while x < WIDTH:
            tower = Rect(x, highest + rng.randrange(150), 10 + 14 * rng.randint(3, 6), HEIGHT)
            _draw_tower(scene, rng, tower, wall, lit_share)
            x = tower.right + rng.randrange(2, 22)
        mist(scene, (70, 70, 120), highest + 120, HEIGHT + 140, 0.16)
    return scene


def _draw_tower(scene: Picture, rng: Random, tower: Rect, wall: Colour, lit_share: float) -> None:
    scene.fill(wall, tower)
    scene.fill(mix(wall, WHITE, 0.1), Rect(tower.right - 2, tower.top, 2, tower.height))
    if rng.random() < 0.4:
        scene.fill(wall, Rect(tower.left + 10, tower.top - 14, tower.width - 20, 14))
        scene.fill(wall, Rect(tower.centerx - 1, tower.top - 52, 2, 40))
        art.stamp(scene, art.spark((255, 80, 80), 2, 0.8), (tower.centerx, tower.top - 52))
    dark, lit = mix(wall, WHITE, 0.06), mix(wall, AMBER, 0.65)
    for y in range(tower.top + 12, min(tower.top + 240, HEIGHT), 22):
        for x in range(tower.left + 8, tower.right - 8, 14):
            scene.fill(lit if rng.random() < lit_share else dark, Rect(x, y, 7, 11))
