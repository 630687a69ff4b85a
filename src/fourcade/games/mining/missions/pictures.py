"""The skies of the missions, and the things that only they have."""

from fourcade.cabinet.look import art
from fourcade.cabinet.look.theme import AMBER, BLACK, EDGE, GROUND, MAGENTA, PANEL, WHITE, mix
from fourcade.drawing.back_end import Gradient, cached
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch
from fourcade.games.mining.classic.pictures import COLOURS, around
from fourcade.games.mining.expedition.background import Sector
from fourcade.games.mining.expedition.pictures import ORANGE

SKIES = (  # by level
    Sector("Dawn", ((20, 86, 130), (20, 100, 96)), (1090, 560), 104),
    Sector("Quarry", ((70, 38, 140), (14, 66, 116)), (1120, 170), 60),
    Sector("Rubble", ((96, 60, 40), (30, 50, 110)), (190, 570), 70),
    Sector("Ice", ((30, 104, 140), (70, 84, 150)), (1160, 140), 40),
    Sector("Deep", ((24, 30, 140), (84, 24, 124)), (640, 380), 124),
    Sector("Desert", ((130, 82, 20), (96, 40, 24)), (330, 190), 72),
    Sector("Night", ((64, 78, 120), (56, 90, 100)), (1100, 580), 50),
    Sector("Void", ((96, 20, 110), (30, 14, 84)), (1170, 150), 30),
    Sector("Lane", ((14, 100, 80), (16, 60, 120)), (1130, 600), 116),
    Sector("Storm", ((140, 44, 24), (110, 70, 16)), (250, 170), 56),
    Sector("Cove", ((64, 96, 24), (20, 60, 84)), (660, 590), 84),
    Sector("Keep", ((130, 18, 56), (44, 20, 96)), (330, 560), 90),
)


@cached()
def ring(is_next: bool) -> Picture:
    sketch, middle = Sketch(88, 88, margin=16), (44, 44)
    if is_next:
        sketch.disc(middle, 44, AMBER, alpha=0.12)
        sketch.disc(middle, 46, AMBER, line=10, alpha=0.9, blur=6)
    colour = mix(AMBER, WHITE, 0.5) if is_next else mix(EDGE, AMBER, 0.3)
    sketch.disc(middle, 44, colour, line=4 if is_next else 2)
    for degrees in range(45, 360, 90):
        sketch.disc(around(44, 42.5, degrees), 5 if is_next else 3, WHITE if is_next else colour)
    return sketch.finish()


@cached()
def black_hole() -> Picture:
    sketch, middle = Sketch(200, 200, margin=40), (100, 100)
    sketch.disc(middle, 96, MAGENTA, alpha=0.3, blur=18)
    sketch.disc(middle, 60, ORANGE, alpha=0.8, blur=10)
    for arm in range(0, 360, 40):
        spiral = [around(100, 40 + 5 * step, arm + 9 * step) for step in range(12)]
        sketch.stroke(spiral, mix(ORANGE, WHITE, 0.4), 1.5, alpha=0.35, blur=0.8)
    sketch.disc(middle, 41, WHITE, blur=2.5)
    sketch.disc(middle, 37, BLACK)
    return sketch.finish()


@cached()
def gun() -> Picture:
    """Return a turret that points east from the picture's middle."""
    sketch, middle = Sketch(104, 104), (52, 52)
    for y in (44, 54):
        sketch.box((52, y, 48, 6), 2, Gradient(WHITE, EDGE))
    sketch.disc(middle, 20, PANEL)
    sketch.disc(middle, 20, mix(COLOURS[1], WHITE, 0.3), line=2)
    sketch.disc(middle, 10, COLOURS[1], blur=4)
    sketch.disc(middle, 5, WHITE)
    return sketch.finish()


@cached()
def hub() -> Picture:
    sketch = Sketch(44, 44, margin=10)
    outline = [around(22, 22, degrees) for degrees in range(0, 360, 60)]
    sketch.polygon(outline, GROUND)
    sketch.polygon(outline, mix(EDGE, MAGENTA, 0.5), line=2)
    sketch.disc((22, 22), 7, MAGENTA, alpha=0.7, blur=3)
    return sketch.finish()


@cached()
def freight() -> Picture:
    """Return the containers that make a freighter of the yellow ship."""
    sketch = Sketch(64, 48, margin=6)
    for x in (2, 22):
        for y in (2, 30):
            sketch.box((x, y, 18, 16), 3, Gradient(mix(PANEL, COLOURS[1], 0.5), PANEL))
            sketch.box((x, y, 18, 16), 3, COLOURS[1], line=1.5)
    sketch.box((0, 20, 40, 8), 2, EDGE)
    return sketch.finish()


@cached()
def meteor_tail() -> Picture:
    return art.bloom(ORANGE, (300, 84)).trimmed()
