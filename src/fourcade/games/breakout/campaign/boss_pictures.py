"""The pictures of the bosses, a function for each part, and of what they throw.

A part is drawn in its own box, which is what the ball meets. Only trimmings stick out of it.
"""

from collections.abc import Callable, Sequence
from functools import reduce

from fourcade.cabinet.look.shapes import band, curve, mirrored, oval, path, symmetric
from fourcade.cabinet.look.theme import (
    AMBER,
    CYAN,
    GREEN,
    GROUND,
    MAGENTA,
    VIOLET,
    WHITE,
    Colour,
    mix,
)
from fourcade.drawing.back_end import Gradient, cached, clear
from fourcade.drawing.geometry import Place, Rect, Size, Vector
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch
from fourcade.games.breakout.campaign.boss_kinds import BOSSES, GUARD, SHUT
from fourcade.games.breakout.campaign.brick_pictures import BLUE, LIME, ORANGE, PINK, RED, STEEL

INK = (26, 14, 34)
BONE = (255, 236, 200)
JADE = (30, 190, 130)
SHEET = (200, 190, 255)
TRIMMINGS = 44  # the room round a part's box
MISSILE_COLOURS = {"bee": AMBER, "crab": CYAN, "phantom": VIOLET, "saucer": LIME, "dragon": ORANGE}


def solid(sketch: Sketch, outline: Sequence[Place], colour: Colour, glow: float = 0) -> None:
    """Draw a shape that is lit from above, with a bright rim."""
    if glow:
        sketch.polygon(outline, colour, alpha=glow, blur=8)
    sketch.polygon(outline, Gradient(mix(colour, WHITE, 0.25), mix(colour, INK, 0.45)))
    sketch.polygon(outline, mix(colour, WHITE, 0.5), line=2)


def both(sketch: Sketch, left: Sequence[Vector]) -> list[Sequence[Vector]]:
    """Return a shape on the left, and its mirror image."""
    return [left, mirrored(left, sketch.width)]


def glare(sketch: Sketch, x: float, y: float, size: float, colour: Colour = WHITE) -> None:
    """Draw a pair of frowning eyes. The left one is at x, y."""
    shape = curve("-1.1,-0.8 -1.2,0.9 0.7,1.1 1.1,0.1")
    for eye in both(sketch, [point * size + Vector(x, y) for point in shape]):
        sketch.polygon(eye, colour)
        sketch.polygon(eye, INK, line=2)
    for pupil in both(sketch, oval((x + size * 0.15, y + size * 0.3), size * 0.26, size * 0.42)):
        sketch.polygon(pupil, INK)


def queen(sketch: Sketch) -> None:
    for feeler in both(sketch, curve("22,14 10,-12 -8,-12")):
        sketch.stroke(feeler, AMBER, 3)
    for tip in both(sketch, oval((-9, -12), 5, 5)):
        solid(sketch, tip, MAGENTA)
    solid(sketch, oval((44, 72), 36, 15), BONE)
    solid(sketch, oval((44, 37), 44, 37), ORANGE, glow=0.5)
    solid(sketch, symmetric(path("44,9 24,9 18,-20 33,-8 44,-28"), 88), AMBER, glow=0.6)
    sketch.disc((44, -2), 4.5, MAGENTA)
    glare(sketch, 25, 34, 14)
    sketch.stroke(curve("32,61 44,54 56,61"), INK, 3)


def wing(sketch: Sketch) -> None:
    for outline in (oval((62, 33), 36, 11, tilt=-10), oval((48, 16), 50, 17, tilt=8)):
        sketch.polygon(outline, CYAN, alpha=0.35, blur=5)
        sketch.polygon(outline, Gradient(WHITE, CYAN), alpha=0.45)
        sketch.polygon(outline, mix(CYAN, WHITE, 0.6), line=2)
    for vein in ("96,23 50,8 14,8", "96,23 50,20 20,20"):
        sketch.stroke(curve(vein), WHITE, 1.25, alpha=0.6)


def tail(sketch: Sketch) -> None:
    solid(sketch, path("37,78 46,104 55,78"), BONE)
    body = oval((46, 41), 46, 43)
    solid(sketch, body, AMBER, glow=1.2)
    for top in (12, 36, 60):
        sketch.polygon(band(body, top, top + 13), INK, alpha=0.85)
    sketch.stroke(curve("14,28 10,44 20,62"), WHITE, 4, alpha=0.45)


def worker(sketch: Sketch) -> None:
    for each in both(sketch, oval((11, 8), 14, 7, tilt=25)):
        sketch.polygon(each, mix(CYAN, WHITE, 0.6), alpha=0.7)
    body = oval((26, 17), 20, 16)
    solid(sketch, body, AMBER, glow=0.5)
    sketch.polygon(band(body, 21, 27), INK)
    glare(sketch, 18, 11, 6)


def shell(sketch: Sketch) -> None:
    for leg in ("20,40 -16,22 -34,46", "16,54 -18,48 -30,76", "26,68 -4,72 -10,96"):
        for each in both(sketch, path(leg)):
            sketch.stroke(each, mix(RED, INK, 0.25), 8)
    solid(sketch, symmetric(curve("100,0 30,0 -8,44 14,84 100,84"), 200), RED, glow=0.5)
    for x, y, radius in ((26, 44, 6), (42, 28, 4), (40, 60, 4)):
        for spot in both(sketch, oval((x, y), radius, radius)):
            sketch.polygon(spot, PINK, alpha=0.55)
    glare(sketch, 76, 36, 15)
    sketch.stroke(path("84,8 168,62"), INK, 3)
    sketch.disc((124, 38), 17, INK)
    sketch.polygon(curve("72,60 100,68 128,60") + curve("128,60 116,78 84,78 72,60"), INK)
    sketch.polygon(path("84,63 94,65 88,73"), WHITE)
    sketch.polygon(path("106,65 116,63 112,73"), AMBER)
    hat = symmetric(curve("100,-38 70,-36 62,-8 34,-10") + curve("34,-10 44,14 100,8"), 200)
    sketch.polygon(hat, (34, 30, 70))
    sketch.polygon(hat, AMBER, line=2.5)
    for bone in both(sketch, path("88,-22 112,-2")):
        sketch.stroke(bone, BONE, 3)
    sketch.disc((100, -15), 8, BONE)
    for socket in (97, 103):
        sketch.disc((socket, -15), 2, INK)


def claw(sketch: Sketch) -> None:
    thumb = curve("30,46 52,74 80,68 88,46") + path("74,52 68,44 60,50 52,40")
    solid(sketch, thumb, mix(RED, ORANGE, 0.5))
    hand = curve("44,40 40,70 -4,62 -2,4 66,-8 88,32") + path("76,26 70,34 62,26 54,34")
    solid(sketch, hand, RED, glow=0.5)
    sketch.stroke(curve("12,28 20,10 48,8"), WHITE, 4, alpha=0.45)


def belly(sketch: Sketch) -> None:
    solid(sketch, symmetric(curve("64,-8 0,-8 -2,30 24,48 64,48"), 128), AMBER, glow=1.2)
    for plate in ("8,14 64,22 120,14", "16,32 64,38 112,32"):
        sketch.stroke(curve(plate), mix(ORANGE, INK, 0.4), 2.5)


def hood(sketch: Sketch) -> None:
    for arm in both(sketch, curve("10,56 -16,52 -34,30") + curve("-34,30 -30,78 6,90")):
        sketch.polygon(arm, SHEET, alpha=0.55)
    outline = symmetric(curve("62,-4 8,0 0,56 0,96"), 124)
    sketch.polygon(outline, VIOLET, alpha=0.9, blur=9)
    sketch.polygon(outline, Gradient(WHITE, SHEET))
    sketch.polygon(oval((62, 48), 44, 35), INK)
    sketch.polygon(oval((62, 44), 34, 12), CYAN, alpha=0.4, blur=7)
    glare(sketch, 43, 40, 12, CYAN)
    sketch.stroke(path("44,66 50,71 56,65 62,72 68,65 74,71 80,66"), CYAN, 2.5)


def heart(sketch: Sketch, is_open: bool = True) -> None:
    hem = symmetric(path("62,0 0,0 0,68") + curve("0,68 14,44 24,80 40,46 50,70 62,66"), 124)
    sketch.polygon(hem, VIOLET, alpha=0.9, blur=9)
    sketch.polygon(hem, Gradient(SHEET, mix(VIOLET, INK, 0.3)))
    outline = symmetric(curve("62,17 52,0 30,10 42,38 62,54"), 124)
    solid(sketch, outline, MAGENTA if is_open else mix(STEEL, INK, 0.5), glow=1.5 * is_open)
    if not is_open:
        sketch.disc((62, 27), 5, INK)
        sketch.polygon(path("62,26 57,41 67,41"), INK)


def candle(sketch: Sketch) -> None:
    sketch.disc((26, 8), 20, ORANGE, alpha=0.7, blur=9)
    solid(sketch, path("14,22 38,22 38,54 14,54"), BONE)
    sketch.stroke(path("20,23 20,35"), WHITE, 5)
    solid(sketch, curve("0,50 8,62 44,62 52,50"), AMBER)
    sketch.polygon(curve("26,-8 12,12 26,25 40,12 26,-8"), Gradient(AMBER, RED))
    sketch.polygon(oval((26, 13), 3.5, 6), WHITE)


def hull(sketch: Sketch) -> None:
    sketch.polygon(oval((110, 46), 46, 12), LIME, blur=8)
    solid(sketch, oval((110, 38), 54, 12), mix(STEEL, INK, 0.45))
    solid(
        sketch,
        symmetric(curve("110,-2 40,-2 -4,20") + curve("-4,20 30,42 110,42"), 220),
        STEEL,
        0.4,
    )
    sketch.stroke(curve("0,20 60,27 160,27 220,20"), INK, 11, alpha=0.8)
    for n, x in enumerate(range(26, 200, 24)):
        sketch.disc((x, 26 - abs(x - 110) / 26), 4, (MAGENTA, CYAN)[n % 2])


def dome(sketch: Sketch) -> None:
    glass = symmetric(curve("68,0 8,2 0,60 0,82"), 136)
    sketch.polygon(glass, CYAN, alpha=0.9, blur=8)
    sketch.polygon(glass, Gradient(mix(BLUE, INK, 0.4), INK))
    solid(sketch, oval((68, 80), 20, 14), VIOLET)
    solid(sketch, symmetric(curve("68,18 32,18 36,52 58,72 68,72"), 136), GREEN)
    for eye in both(sketch, oval((54, 44), 12, 6.5, tilt=35)):
        sketch.polygon(eye, INK)
    for x in (52, 84):
        sketch.disc((x, 42), 2, WHITE)
    sketch.stroke(curve("62,63 68,60 74,63"), INK, 2)
    sketch.polygon(glass, mix(CYAN, WHITE, 0.5), line=2.5)
    sketch.stroke(curve("13,52 16,20 40,11"), WHITE, 4, alpha=0.55)


def crate(sketch: Sketch) -> None:
    solid(sketch, path("5,0 55,0 60,5 60,25 55,30 5,30 0,25 0,5"), AMBER, glow=0.4)
    for x in (6, 23, 40):
        sketch.polygon([(x, 25), (x + 7, 5), (x + 15, 5), (x + 8, 25)], INK, alpha=0.85)


def head(sketch: Sketch, is_open: bool = True) -> None:
    for frill in both(sketch, path("14,20 -34,2 -20,26 -38,40 -16,48 -24,68 18,58")):
        solid(sketch, frill, VIOLET)
    for horn in both(sketch, curve("16,16 0,-8 10,-38") + curve("10,-38 18,-10 38,4")):
        solid(sketch, horn, BONE)
    face = symmetric(curve("54,-2 10,0 -6,36 20,58 22,86 54,86"), 108)
    solid(sketch, face, ORANGE if is_open else JADE, glow=1.3 if is_open else 0.5)
    solid(sketch, path("54,-14 46,6 54,22 62,6"), AMBER)
    glare(sketch, 30, 30, 13, AMBER)
    for nostril in both(sketch, oval((43, 54), 5, 3, tilt=35)):
        sketch.polygon(nostril, INK)
    sketch.polygon(symmetric(curve("54,67 36,67 26,60") + curve("26,60 32,81 54,81"), 108), INK)
    sketch.polygon(oval((54, 76), 12, 4), ORANGE, alpha=1.3, blur=2)
    for fang in both(sketch, path("33,64 43,67 39,78")):
        sketch.polygon(fang, WHITE)


def scales(sketch: Sketch, is_open: bool = True) -> None:
    middle, colour = Vector(30, 30), AMBER if is_open else JADE
    spikes = [middle + Vector(0, 27 if n % 2 else 41).rotate(n * 22.5) for n in range(16)]
    solid(sketch, spikes, ORANGE if is_open else VIOLET, glow=1.2 * is_open)
    solid(sketch, oval(middle, 30, 30), colour)
    for x, y in ((20, 16), (40, 16), (12, 29), (30, 29), (48, 29), (20, 42), (40, 42)):
        sketch.stroke(oval((x, y), 8, 7)[:46], mix(colour, INK, 0.55), 2)


# By the last word of a part's name. The second table is for those that look different while shut.
PARTS: dict[str, Callable[[Sketch], None]] = {
    "queen": queen, "wing": wing, "tail": tail, "worker": worker,
    "shell": shell, "claw": claw, "belly": belly,
    "hood": hood, "heart": heart, "candle": candle,
    "hull": hull, "dome": dome, "crate": crate,
    "head": head, "scales": scales,
}  # fmt: skip
SHUT_PARTS = {"heart": heart, "head": head, "scales": scales}


@cached()
def part_picture(boss: str, name: str, is_shut: bool) -> Picture:
    side, _, shape = name.rpartition(" ")
    if side == "right":
        return part_picture(boss, f"left {shape}", is_shut).flipped(across=True)
    part = next(part for part in BOSSES[boss].parts if part.name == name)
    sketch = Sketch(round(part.width), round(part.height), TRIMMINGS)
    if is_shut and shape in SHUT_PARTS:
        SHUT_PARTS[shape](sketch, is_open=False)
    else:
        PARTS[shape](sketch)
    return sketch.finish().trimmed()


@cached(32)
def hurt_picture(picture: Picture) -> Picture:
    return picture.tinted(mix(RED, WHITE, 0.3))


@cached()
def joint_picture() -> Picture:
    """Return one link of a crab's arm."""
    sketch = Sketch(20, 20, margin=2)
    solid(sketch, oval((10, 10), 10, 10), mix(RED, INK, 0.2))
    return sketch.finish()


@cached(16)
def portrait(boss: str, room: Size) -> Picture:
    """Return a boss without its guards, as it first appears, shrunk to fit this room."""
    kind = BOSSES[boss]
    posed = zip(kind.parts, kind.pose(0), strict=True)
    body = [(part, place) for part, place in posed if part.kind != GUARD][:4]
    pictures = [
        part_picture(boss, part.name, part.kind == SHUT and len(body) > 2) for part, _ in body
    ]
    places = [each.rect(center=place) for each, (_, place) in zip(pictures, body, strict=True)]
    whole = reduce(Rect.union, places)
    picture = clear(whole.size)
    for each, place in zip(pictures[::-1], places[::-1], strict=True):
        picture.blit(each, place.move(-whole.left, -whole.top))
    zoom = min(room[0] / whole.width, room[1] / whole.height)
    return picture.scaled((round(whole.width * zoom), round(whole.height * zoom)))


@cached()
def missile_picture(boss: str) -> Picture:
    """Return what a boss throws. It is spiked, like a bad drop."""
    sketch, colour, middle = Sketch(32, 32, margin=14), MISSILE_COLOURS[boss], Vector(16, 16)
    spikes = [middle + Vector(0, 11 if n % 2 else 19).rotate(n * 22.5) for n in range(16)]
    sketch.polygon(spikes, RED, alpha=1.3, blur=5)
    sketch.polygon(spikes, mix(GROUND, RED, 0.35))
    sketch.polygon(spikes, RED, line=2)
    sketch.disc(middle, 8, Gradient(WHITE, colour))
    sketch.disc(middle, 8, colour, line=3)
    return sketch.finish().trimmed()


@cached()
def bracket_picture(quarter: int) -> Picture:
    """Return one corner of the sight that marks a weak point, anticlockwise from the top left."""
    sketch, corner = Sketch(16, 16, margin=8), path("0,16 0,0 16,0")
    sketch.stroke(corner, INK, 7, alpha=0.7)
    sketch.stroke(corner, WHITE, 3.5)
    return sketch.finish().rotated(90 * quarter)
