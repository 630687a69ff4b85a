"""The scenery of the five worlds. Each is dark enough for nothing in play to be lost against it."""

import math
from random import Random

from fourcade.cabinet.look import art
from fourcade.cabinet.look.painting import (
    branches,
    globe,
    glow,
    hills,
    mist,
    silhouette,
    sky,
    stand,
    stars,
)
from fourcade.cabinet.look.shapes import band, curve, oval, path, symmetric
from fourcade.cabinet.look.theme import AMBER, CYAN, MAGENTA, VIOLET, WHITE, WIDTH, Colour, mix
from fourcade.drawing.back_end import Gradient, opaque
from fourcade.drawing.geometry import Vector
from fourcade.drawing.picture import Blend, Picture
from fourcade.drawing.sketch import Sketch
from fourcade.games.breakout.campaign.brick_pictures import BLUE, ORANGE, PINK, RED


def meadow(rng: Random) -> Picture:
    scene = sky((8, 16, 40), (10, 30, 56), (16, 56, 74), (52, 92, 84), (170, 120, 66), (90, 70, 50))
    stars(scene, rng, 170, 380)
    glow(scene, ORANGE, (760, 520), (1100, 560), 0.42)
    art.stamp(scene, globe(74, (214, 170, 96), (200, 96, 56)).finish(), (760, 492))
    cloud = _cloud((196, 130, 104))
    for x, y, alpha in ((400, 392, 0.3), (930, 430, 0.45), (620, 462, 0.4), (90, 430, 0.3)):
        art.stamp(scene, cloud, (x, y), alpha)
    hills(scene, rng, 520, 22, (50, 78, 74), (120, 116, 84), roughness=0.45)
    mist(scene, (190, 140, 80), 490, 610, 0.25)
    for y, colour, zoom in ((566, (24, 66, 58), 0.5), (622, (13, 46, 44), 0.95)):
        ground, tree = hills(scene, rng, y, 20, colour, (60, 120, 80)), _tree(colour)
        for x in rng.sample([*range(20, 340, 44), *range(900, WIDTH, 44)], 9):
            stand(scene, tree, x, ground(x) + 6, zoom * rng.uniform(0.7, 1.1))
        if zoom < 0.6:
            stand(scene, _windmill(colour), 440, ground(440) + 8)
    ground = hills(scene, rng, 690, 10, (7, 28, 32), (30, 84, 60))
    for x in range(0, WIDTH, 7):
        tip = (x + rng.uniform(-7, 7), ground(x) - rng.uniform(2, 16))
        scene.lines([(x, ground(x) + 12), tip], (26, 80, 58))
        if rng.random() < 0.2:
            art.stamp(scene, art.spark(rng.choice((PINK, AMBER, VIOLET)), 3, 0.55), tip)
    return scene


def _cloud(colour: Colour) -> Picture:
    sketch = Sketch(260, 40, margin=8)
    outline = curve("0,34 40,20 70,24 100,0 150,6 170,22 210,16 260,34 130,40 0,34")
    sketch.polygon(outline, Gradient(mix(colour, (30, 60, 80), 0.5), colour), blur=2)
    return sketch.finish()


def _tree(colour: Colour) -> Picture:
    sketch, leaves = Sketch(84, 104), Gradient(mix(colour, (70, 150, 90), 0.4), colour)
    sketch.polygon(path("36,104 39,50 45,50 48,104"), colour)
    for x, y, radius in ((42, 28, 27), (21, 50, 20), (63, 52, 20), (42, 54, 22)):
        sketch.disc((x, y), radius, leaves)
    return sketch.finish()


def _windmill(colour: Colour) -> Picture:
    sketch, hub = Sketch(130, 150), Vector(65, 62)
    sketch.polygon(path("44,150 53,66 65,50 77,66 86,150"), colour)
    sail = path("0,-1 62,-1 62,15 16,11 16,2 0,2")
    for degrees in range(25, 360, 90):
        sketch.polygon([hub + point.rotate(degrees) for point in sail], colour)
    sketch.box((61, 104, 8, 13), 4, AMBER, alpha=0.8)
    return sketch.finish()


def reef(rng: Random) -> Picture:
    scene = sky((14, 76, 112), (9, 52, 94), (7, 36, 76), (6, 30, 66), (8, 44, 76), (6, 24, 50))
    glow(scene, CYAN, (520, -40), (1100, 520), 0.3)
    rays = opaque((160, 90))  # drawn small, so that stretching it blurs it
    for x in range(-30, 200, 23):
        top, width = 65 + (x - 65) * 0.4, rng.uniform(5, 13)
        rays.polygon([(top, 0), (top + 3, 0), (x + width, 90), (x, 90)], (8, 24, 26))
    rays.blit(art.ramp(rays.size).flipped(down=True), blend=Blend.MULTIPLY)
    scene.blit(rays.scaled((80, 45)).scaled(scene.size), blend=Blend.ADD)
    art.stamp(scene, _whale(), (800, 430), 0.75)
    fish = _fish((26, 96, 134))
    for x, y in ((380, 470), (1150, 300), (110, 250)):
        for _ in range(14):
            art.stamp(scene, fish, (rng.gauss(x, 48), rng.gauss(y, 20)), rng.uniform(0.4, 0.9))
    hills(scene, rng, 580, 30, (10, 48, 80), (20, 76, 110), roughness=0.55)
    mist(scene, (18, 90, 120), 540, 690, 0.3)
    for x in (*range(10, 330, 46), *range(960, WIDTH, 46)):
        _draw_kelp(scene, x, rng.uniform(130, 300), mix((8, 56, 70), (14, 96, 84), rng.random()))
    ground = hills(scene, rng, 680, 12, (7, 26, 50), (24, 84, 112), roughness=0.5)
    for x in (60, 180, 270, 350, 450, 600, 760, 850, 930, 1020, 1130, 1230):
        colour, size = rng.choice((MAGENTA, ORANGE, VIOLET, CYAN)), min(abs(x - 640) / 11 + 8, 42)
        glow(scene, colour, (x, ground(x) - size), (190, 190), 0.14)
        foot, shade = (x, ground(x) + 14), mix((8, 30, 60), colour, 0.42)
        branches(scene, rng, foot, Vector(0, -size), shade, 4 + size / 5)
    return scene


def _whale() -> Picture:
    sketch, skin = Sketch(320, 130), Gradient((16, 70, 112), (8, 42, 82))
    body = curve("0,62 6,22 110,10 210,58 268,48 286,22") + path("262,2 292,12 320,4 300,30")
    sketch.polygon(body + curve("300,30 280,78 170,108 30,100 0,62"), skin)
    sketch.polygon(curve("96,90 110,120 156,130 134,96"), skin)
    sketch.stroke(curve("2,66 40,78 72,70"), (6, 30, 64), 2)
    sketch.disc((76, 60), 3, (40, 110, 150))
    return sketch.finish()


def _fish(colour: Colour) -> Picture:
    sketch = Sketch(22, 10)
    sketch.polygon(curve("22,5 14,-2 5,4") + path("0,0 0,10") + curve("5,6 14,12 22,5"), colour)
    return sketch.finish()


def _draw_kelp(scene: Picture, x: float, height: float, colour: Colour) -> None:
    shares = [step / 30 for step in range(31)]
    spine = [Vector(x + 12 * math.sin(share * 8 + x), 700 - height * share) for share in shares]
    widths = [9 * math.sqrt(1 - share) for share in shares]
    left = [point - (width, 0) for point, width in zip(spine, widths, strict=True)]
    silhouette(scene, left + spine[::-1], colour)


def castle(rng: Random) -> Picture:
    scene = sky((12, 8, 32), (22, 12, 50), (38, 18, 72), (62, 28, 92), (84, 40, 104), (30, 16, 52))
    stars(scene, rng, 200, 420)
    glow(scene, VIOLET, (770, 400), (760, 760), 0.4)
    moon = globe(112, (150, 136, 196), (104, 80, 160))
    for x, y, radius in ((70, 66, 20), (150, 50, 12), (164, 120, 26), (52, 136, 11), (108, 104, 8)):
        moon.disc((x, y), radius, (84, 64, 140), alpha=0.35)
    art.stamp(scene, moon.finish(), (770, 400))
    cloud, bat = _cloud((90, 60, 136)), _bat()
    for place in ((900, 452), (400, 380), (1160, 330), (120, 300)):
        art.stamp(scene, cloud, place, 0.6)
    for place in ((812, 340), (860, 384), (742, 322), (930, 330), (470, 420)):
        art.stamp(scene, bat.rotated(rng.uniform(-25, 25), rng.uniform(0.6, 1)), place)
    hills(scene, rng, 560, 30, (44, 24, 78), (74, 46, 116), roughness=0.55)
    stone = (22, 13, 46)
    for x, top, width in (
        (500, 500, 40),
        (752, 484, 40),
        (566, 452, 44),
        (692, 440, 40),
        (630, 396, 54),
    ):
        _draw_tower(scene, x, top, width, stone)
    battlements = [(480 + (n + 1) // 2 * 12, 540 + 9 * (n // 2 % 2)) for n in range(48)]
    silhouette(scene, [*battlements, (768, 640), (480, 640)], stone)
    art.stamp(scene, _window(26, 44), (630, 590), 0.6)
    silhouette(
        scene, curve("250,720 400,640 480,606 780,606 860,650 1020,720"), stone, (60, 40, 104)
    )
    mist(scene, (120, 90, 190), 570, 720, 0.26)
    ground = hills(scene, rng, 688, 10, (11, 7, 26), (54, 36, 96))
    for x, size in ((290, 76), (1000, 88), (90, 60), (1200, 66)):
        branches(scene, rng, (x, ground(x) + 8), Vector(rng.uniform(-9, 9), -size), (11, 7, 26), 17)
    return scene


def _draw_tower(scene: Picture, x: int, top: int, width: int, colour: Colour) -> None:
    half = width / 2
    left = [
        (0, -width * 1.3),
        (-half * 0.5, -width * 0.45),
        (-half - 7, 0),
        (-half, 3),
        (-half, 240),
    ]
    outline = symmetric([Vector(*point) for point in left], 0)
    silhouette(scene, [Vector(x, top) + point for point in outline], colour, (58, 38, 100))
    for y in range(top + 24, 530, 44):
        art.stamp(scene, _window(7, 15), (x, y), 0.75)


def _window(width: int, height: int) -> Picture:
    sketch = Sketch(width, height, margin=12)
    sketch.box((0, 0, width, height), width / 2, ORANGE, blur=5)
    sketch.box((0, 0, width, height), width / 2, Gradient(AMBER, ORANGE))
    sketch.box((0, height / 2, width, height / 2), 0, Gradient(AMBER, ORANGE))
    return sketch.finish()


def _bat() -> Picture:
    sketch, half = Sketch(44, 20), path("22,6 19,2 18,8 9,0 0,10 6,9 9,15 14,12 22,20")
    sketch.polygon(symmetric(half, 44), (16, 10, 36))
    return sketch.finish()


def orbit(rng: Random) -> Picture:
    scene = sky((4, 5, 18), (6, 8, 26), (7, 10, 32), (8, 14, 40))
    for step in range(11):  # a nebula, from corner to corner
        place = (step * 128 + rng.uniform(-50, 50), 470 - step * 40 + rng.uniform(-70, 70))
        size = (rng.randrange(340, 560), rng.randrange(220, 380))
        glow(scene, (MAGENTA, BLUE, VIOLET)[step % 3], place, size, 0.2)
    stars(scene, rng, 900, 720)
    for _ in range(22):
        place = (rng.randrange(WIDTH), rng.randrange(600))
        art.stamp(scene, art.spark(rng.choice((CYAN, AMBER, BLUE)), 2, 0.7), place)
    art.stamp(scene, _ringed_planet(), (850, 430))
    art.stamp(scene, globe(22, (110, 120, 160), (16, 20, 50)).finish(), (370, 480))
    glow(scene, BLUE, (640, 650), (1700, 340), 0.6)
    for depth, colour in enumerate(_ATMOSPHERE):
        edge = [(x, 590 + depth**1.7 + (x - 640) ** 2 / 4200) for x in range(-16, WIDTH + 32, 16)]
        silhouette(scene, [*edge, (WIDTH + 16, 790), (-16, 790)], colour)
    for _ in range(16):  # the lights of its cities
        x, y = rng.uniform(200, 1080), rng.uniform(680, 716)
        for _ in range(12):
            scene.circle((rng.gauss(x, 16), rng.gauss(y, 3)), 1, mix((10, 26, 70), AMBER, 0.45))
    glow(scene, CYAN, (470, 597), (560, 70), 0.55)
    glow(scene, WHITE, (470, 595), (90, 90), 0.5)
    return scene


_ATMOSPHERE = [mix((8, 20, 58), (70, 160, 235), 0.76**depth) for depth in range(14)]


def _ringed_planet() -> Picture:
    sketch, middle = Sketch(330, 160), (165, 80)
    ring, ball = oval(middle, 150, 30, tilt=-16), oval(middle, 76, 76)
    sketch.stroke(ring[45:] + ring[:1], (96, 78, 130), 13)
    sketch.polygon(ball, Gradient((176, 112, 104), (30, 20, 66)))
    for top, bottom in ((22, 36), (52, 62), (84, 104)):
        sketch.polygon(band(ball, top, bottom), (60, 30, 80), alpha=0.3)
    sketch.stroke(ring[:46], (126, 102, 150), 13)
    sketch.stroke(ring[:46], (50, 36, 86), 2)
    return sketch.finish()


def volcano(rng: Random) -> Picture:
    scene = sky((14, 6, 18), (28, 8, 22), (52, 12, 24), (92, 24, 24), (140, 46, 22), (60, 16, 16))
    glow(scene, RED, (640, 380), (900, 700), 0.3)
    puff = art.bloom((22, 10, 20), (230, 170))
    for step in range(26):  # smoke, which spreads as it climbs
        art.stamp(scene, puff, (640 + rng.gauss(step * 5, 8 + step * 7), 350 - step * 14), 0.6)
    hills(scene, rng, 545, 34, (62, 18, 24), (130, 46, 28), roughness=0.6)
    glow(scene, ORANGE, (640, 396), (340, 280), 0.8)
    for _ in range(40):
        place = (rng.gauss(640, 44), 396 - abs(rng.gauss(0, 52)))
        art.stamp(scene, art.spark(ORANGE, rng.choice((1, 2)), 0.7), place)
    cone = curve("200,680 440,590 550,480 588,402") + path("610,410 632,404 660,412 690,400")
    silhouette(scene, cone + curve("690,400 740,490 860,600 1090,680"), (32, 11, 20), (150, 52, 28))
    silhouette(
        scene,
        curve("660,414 690,520 760,610 800,680") + curve("1080,680 860,602 738,490 689,403"),
        (23, 8, 17),
    )
    art.stamp(scene, _lava_streams(), (640, 534))
    mist(scene, (200, 66, 20), 580, 740, 0.34)
    hills(scene, rng, 676, 3, (150, 50, 16), (230, 130, 40))
    for _ in range(60):
        x, y = rng.randrange(WIDTH), rng.randrange(684, 720)
        scene.lines(
            [(x, y), (x + rng.randrange(14, 70), y)], rng.choice(((220, 120, 30), (84, 24, 16)))
        )
    crag = path("0,470 40,440 70,520 110,500 150,590 200,570 250,650 310,660 370,724 0,724")
    for side in (crag, [Vector(WIDTH - x, y) for x, y in crag]):
        silhouette(scene, side, (15, 6, 14), (140, 48, 24))
    return scene


def _lava_streams() -> Picture:
    sketch, lava = Sketch(280, 250, margin=12), Gradient((240, 170, 60), (150, 36, 20))
    streams = (
        "112,2 104,50 70,80 76,130 20,180 4,240",
        "138,0 146,60 124,110 150,170 128,246",
        "172,2 186,56 216,96 212,150 272,226",
    )
    for stream in map(curve, streams):
        sketch.stroke(stream, RED, 10, alpha=0.55, blur=5)
        sketch.stroke(stream, lava, 4)
    return sketch.finish()
