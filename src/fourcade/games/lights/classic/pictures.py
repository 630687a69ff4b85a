"""Lights Out's art, drawn to suit the pitch: the pixels from one cell to the next."""

import math
import random
from itertools import product
from typing import Unpack

from fourcade.cabinet.look import art, theme
from fourcade.cabinet.look.theme import AMBER, CYAN, GREEN, GROUND, PANEL, WHITE, Colour, mix
from fourcade.drawing.back_end import Gradient, Paint, cached, clear
from fourcade.drawing.geometry import Vector
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch, Style
from fourcade.games.lights.classic.geometry import Size, case_of, centre_of, pitch_of
from fourcade.games.lights.classic.look import SUN, USUAL, Look
from fourcade.games.lights.classic.state import Board

DETAILED = 44  # the least pitch with room for a drawing on a lamp


def lamp_side(pitch: int) -> int:
    return pitch - 2 * max(round(pitch * 0.09), 1)


@cached(6)
def scenery(look: Look) -> Picture:
    return look.paint(random.Random(3)) if look.paint else art.backdrop(AMBER)


@cached(2)
def dark_board(size: Size, look: Look) -> Picture:
    """Return the whole canvas, with every lamp dark."""
    scene, case = scenery(look).copy(), case_of(size)
    if look.paint:  # the case is glass, and the key hints need a dark ground
        glass = clear(case.size)
        art.panel(glass, glass.rect(), GROUND)
        scene.blit(glass, case, alpha=0.55)
        art.neon(scene, case, look.colour, 0.5)
        art.shade_below(scene, top=case.bottom - 20, depth=60)
    else:
        art.panel(scene, case, GROUND)
    for cell in product(range(size[0]), range(size[1])):
        art.stamp(scene, dark_lamp(pitch_of(size), look), centre_of(cell, size))
    return scene


@cached(1)
def wall_of_lamps(gap: int) -> Picture:
    """Return the title screen's backdrop: faint lamps on each side of a gap for the board."""
    scene, rng, pitch = art.backdrop(AMBER).copy(), random.Random(5), 66
    for side, column, row in product((-1, 1), range(7), range(4)):
        place = (theme.WIDTH / 2 + side * (gap / 2 + 54 + column * pitch), 155 + row * pitch)
        nearness = 1 - column / 7.5
        art.stamp(scene, dark_lamp(pitch), place, nearness)
        if rng.random() < 0.35:
            look = rng.choice((USUAL, USUAL.in_colour(theme.VIOLET)))
            art.stamp(scene, lit_lamp(pitch, look), place, 0.4 * nearness)
    return scene


@cached()
def dark_lamp(pitch: int, look: Look = USUAL) -> Picture:
    side = lamp_side(pitch)
    sketch = Sketch(side, side, margin=side // 12)
    glass = Gradient(mix(PANEL, look.rim, 0.55), PANEL)
    _add_body(sketch, look, glass, alpha=0.72 if look.paint else 1)
    _add_body(sketch, look, look.rim, line=1.5 if pitch >= DETAILED else 1)
    if pitch >= DETAILED and look.emblem:
        middle = (side / 2, side / 2)
        sketch.disc(middle, side / 8, mix(look.rim, WHITE, 0.08), line=max(side / 35, 1.5))
    return sketch.finish()


@cached()
def lit_lamp(pitch: int, look: Look = USUAL) -> Picture:
    side, colour = lamp_side(pitch), look.colour
    sketch, middle = Sketch(side, side, side // 3), Vector(side / 2, side / 2)
    _add_body(sketch, look, colour, alpha=0.6, blur=side / 8)
    _add_body(sketch, look, Gradient(mix(colour, WHITE, 0.2), look.shade))
    sketch.disc(middle, side * 0.3, WHITE, alpha=0.5 if look.emblem == SUN else 0.25, blur=side / 8)
    _add_body(sketch, look, mix(colour, WHITE, 0.6), line=max(side / 44, 1))
    if look.emblem and (dot := look.emblem.dot if pitch >= DETAILED else SUN.dot):
        sketch.disc(middle, side * dot / 100, WHITE)
    for stroke in look.emblem.strokes if look.emblem and pitch >= DETAILED else ():
        sketch.stroke([middle + point * (side / 100) for point in stroke], WHITE, side / 25)
    return sketch.finish().trimmed()


def _add_body(sketch: Sketch, look: Look, paint: Paint, **style: Unpack[Style]) -> None:
    """Add a lamp's shape, as wide as the sketch."""
    side = sketch.width
    if look.outline:
        corners = [(corner + Vector(50, 50)) * (side / 100) for corner in look.outline]
        sketch.polygon(corners, paint, **style)
    else:
        sketch.box((0, 0, side, side), side * look.rounding, paint, **style)


@cached()
def outline(pitch: int, colour: Colour) -> Picture:
    """Return an outline for the gap round one lamp."""
    inset = pitch * 0.03 if pitch >= DETAILED else 0
    sketch = Sketch(pitch, pitch, margin=pitch // 8 + 3)
    body, corner = (inset, inset, pitch - 2 * inset, pitch - 2 * inset), pitch * 0.21
    sketch.box(body, corner, colour, line=max(pitch / 22, 2), alpha=0.9, blur=max(pitch / 22, 1.5))
    sketch.box(body, corner, GROUND, line=max(pitch / 40, 2) + 1.5)  # to part it from a lit lamp
    sketch.box(body, corner, mix(colour, WHITE, 0.15), line=max(pitch / 40, 2))
    return sketch.finish().trimmed()


@cached()
def cursor(pitch: int) -> Picture:
    sketch, arm = Sketch(pitch, pitch, margin=8), max(pitch / 5, 5)
    edge = pitch / 50 if pitch >= DETAILED else -1
    for colour, line in ((GROUND, max(pitch / 22, 3) + 3), (WHITE, max(pitch / 22, 3))):
        for x, inward_x in ((edge, arm), (pitch - edge, -arm)):
            for y, inward_y in ((edge, arm), (pitch - edge, -arm)):
                sketch.stroke([(x + inward_x, y), (x, y), (x, y + inward_y)], colour, line)
    return sketch.finish()


@cached()
def target(pitch: int) -> Picture:
    """Return the mark on a lamp to press. It is dark inside, to stand out on a lit lamp."""
    radius = max(pitch * 0.28, 8)
    side = 2 * math.ceil(radius)
    sketch, middle = Sketch(side, side, margin=side // 4), (side / 2, side / 2)
    sketch.disc(middle, radius, GREEN, alpha=0.8, blur=radius / 5)
    sketch.disc(middle, radius, GROUND)
    sketch.disc(middle, radius * 0.88, GREEN, line=max(radius / 6, 2))
    sketch.disc(middle, radius * 0.36, mix(GREEN, WHITE, 0.4))
    return sketch.finish().trimmed()


@cached()
def arrow(pitch: int, degrees: int) -> Picture:
    """Return an arrow, turned anticlockwise from pointing right."""
    side = min(pitch, 36) // 2 * 2
    sketch, unit = Sketch(side, side, margin=10), side / 36
    sketch.disc((side / 2, side / 2), side / 2, GREEN, alpha=0.8, blur=4)
    sketch.disc((side / 2, side / 2), side / 2, GREEN)
    for points in ([(9, 18), (26, 18)], [(19, 10), (27, 18), (19, 26)]):
        sketch.stroke([(x * unit, y * unit) for x, y in points], GROUND, 4 * unit)
    return sketch.finish().rotated(degrees)


@cached()
def face() -> Picture:
    """Return a smiling face, for a solved board whose lamps cannot make one."""
    sketch = Sketch(240, 240, margin=28)
    arc = (Vector(120, 120) + Vector(70, 0).rotate(degrees) for degrees in range(25, 156, 10))
    smile = [(point.x, point.y) for point in arc]
    sketch.disc((120, 120), 118, GROUND, alpha=0.9)
    for colour, width, blur in ((GREEN, 16, 9), (mix(GREEN, WHITE, 0.45), 10, 0)):
        sketch.disc((120, 120), 115 + width / 2, colour, line=width, blur=blur)
        sketch.stroke(smile, colour, width + 2, blur=blur)
        for x in (82, 158):
            sketch.stroke([(x, 78), (x, 100)], colour, width + 10, blur=blur)
    return sketch.finish()


@cached()
def band(size: tuple[int, int]) -> Picture:
    """Return a faint band for the cursor's row or column, to find it by on a big board."""
    picture = clear(size)
    picture.fill(CYAN)
    return picture.tinted(WHITE, alpha=0.13)


def thumbnail(board: Board, room: int, look: Look = USUAL) -> Picture:
    """Return a picture of a board, at most this many pixels a side."""
    width, height = len(board[0]), len(board)
    pitch = room // max(width, height)
    picture = clear((width * pitch + 16, height * pitch + 16))
    for y, line in enumerate(board):
        for x, is_lit in enumerate(line):
            lamp = lit_lamp(pitch, look) if is_lit else dark_lamp(pitch, look)
            art.stamp(picture, lamp, (8 + (x + 0.5) * pitch, 8 + (y + 0.5) * pitch))
    return picture
