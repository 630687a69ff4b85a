"""A commander's figure: a knight with a plume, a cloak, a shield and a flag, facing right."""

from collections.abc import Sequence

from fourcade.cabinet.look.theme import GROUND, WHITE, Colour, mix
from fourcade.core.controls import Point
from fourcade.drawing.back_end import Gradient, Paint
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch

GRID = 64  # the figure is laid out on a square this many units wide
STEEL, DARK_STEEL = (236, 242, 255), (112, 124, 168)
OUTLINE = 3.2

CLOAK = [(24, 29), (35, 29), (36, 54), (27, 55), (19, 57), (8, 53), (15, 43)]
PLUME = [(31, 12), (29, 5), (22, 3), (15, 7), (12, 17), (17, 13), (18, 21), (24, 14)]
LEGS = [(24, 46), (38, 46), (38, 55), (41, 59), (33, 59), (31, 51), (29, 59), (23, 59)]
CHEST = [(22, 30), (39, 30), (40, 48), (22, 48)]
HELMET = [(21, 18), (24, 12), (31, 9), (38, 12), (41, 18), (41, 28), (33, 32), (21, 29)]
VISOR = [(27, 18), (41, 18), (41, 23), (37, 23), (36, 29), (33, 29), (32, 23), (27, 22)]
POLE = [(46, 59), (46, 4)]
ARM = [(38, 34), (46, 39)]
# A square army has a square flag and shield, and the other has pointed ones.
SQUARE_FLAG = [(46, 5), (53, 4), (61, 6), (61, 20), (53, 18), (46, 19)]
POINTED_FLAG = [(46, 4), (62, 13), (46, 21)]
SQUARE_SHIELD = [(17, 34), (33, 34), (33, 50), (17, 50)]
POINTED_SHIELD = [(25, 31), (36, 42), (25, 53), (14, 42)]


def draw_knight(height: int, dark: Colour, colour: Colour, light: Colour, square: bool) -> Picture:
    sketch, unit = Sketch(height, height, margin=height // 8), height / GRID

    def placed(points: Sequence[Point]) -> list[Point]:
        return [(x * unit, y * unit) for x, y in points]

    def part(points: Sequence[Point], paint: Paint) -> None:
        sketch.stroke(placed([*points, points[0]]), GROUND, OUTLINE * unit)
        sketch.polygon(placed(points), paint)

    sketch.stroke(placed([(16, 58), (50, 58)]), GROUND, 10 * unit, alpha=0.75, blur=2 * unit)
    part(CLOAK, Gradient(light, mix(colour, dark, 0.3)))
    part(PLUME, light)
    part(SQUARE_FLAG if square else POINTED_FLAG, Gradient(light, dark))
    for paint, line in ((GROUND, 2 + OUTLINE), (STEEL, 2)):
        sketch.stroke(placed(POLE), paint, line * unit)
        sketch.stroke(placed(ARM), paint, (line + 2) * unit)
    part(LEGS, DARK_STEEL)
    part(CHEST, Gradient(STEEL, DARK_STEEL))
    part(HELMET, Gradient(WHITE, DARK_STEEL))
    sketch.polygon(placed(VISOR), GROUND)
    sketch.stroke(placed([(31, 20.4), (39, 20.4)]), light, 1.6 * unit)
    shield = SQUARE_SHIELD if square else POINTED_SHIELD
    part(shield, WHITE)
    sketch.polygon(placed([(25 + (x - 25) * 0.7, 42 + (y - 42) * 0.7) for x, y in shield]), colour)
    return sketch.finish()
