"""Lights Out on screen."""

import math
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect, Surface

from fourcade.cabinet.look import art, readouts, text
from fourcade.cabinet.look.sketch import Fade, Sketch
from fourcade.cabinet.look.theme import (
    AMBER,
    CYAN,
    EDGE,
    GREEN,
    GROUND,
    MAGENTA,
    PANEL,
    SMALL,
    WHITE,
    Colour,
    approach,
    mix,
)
from fourcade.cabinet.view import View
from fourcade.core.controls import Point
from fourcade.core.rules import Event
from fourcade.games.lights import sounds
from fourcade.games.lights.rules import SIZE, Cell, CursorMoved, Flipped, Solved, State

PITCH, LAMP = 108, 88  # pixels from one cell to the next, and across a lamp
BOARD = Rect(640 - SIZE * PITCH // 2, 84, SIZE * PITCH, SIZE * PITCH)
CASE = BOARD.inflate(32, 32)
MOVES, PAR = readouts.stack(2, 64, CASE.top, 200)
LIGHTS_ON, BEST = readouts.stack(2, 1016, CASE.top, 200)

CELLS = [(x, y) for y in range(SIZE) for x in range(SIZE)]
FACE = ((1, 1), (3, 1), (0, 3), (4, 3), (1, 4), (2, 4), (3, 4))
FACE_WAIT, FACE_BEAT, FACE_FLASHES = 0.5, 0.3, 3  # seconds, seconds on and then off, times
RIPPLE = 0.035  # seconds from one lamp's change to its neighbour's


def centre_of(x: float, y: float) -> Point:
    return BOARD.left + (x + 0.5) * PITCH, BOARD.top + (y + 0.5) * PITCH


class LightsView(View[State]):
    music = sounds.MUSIC
    finale = FACE_WAIT + 2 * FACE_BEAT * FACE_FLASHES

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._glow = {cell: self._is_lit(cell) for cell in CELLS}  # eases between 0 and 1
        self._waits = dict.fromkeys(CELLS, 0.0)
        self._cursor: Point = state.cursor
        self._seconds_won = 0.0

    def react(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case CursorMoved():
                    self.sounds.append(sounds.CURSOR)
                case Flipped(cells):
                    for cell in cells:
                        self._waits[cell] = math.dist(cell, self.state.cursor) * RIPPLE
                        self.effects.sparks(centre_of(*cell), AMBER, 7 if self._is_lit(cell) else 2)
                    self.sounds.append(sounds.flip([self.state.lit[y][x] for x, y in cells]))
                case Solved():
                    self.effects.ring(BOARD.center, GREEN, 300)
                    self.effects.sparks(BOARD.center, GREEN, 70, speed=1100, size=5)
                    self.sounds.append(sounds.SOLVED)

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        for cell in CELLS:
            self._waits[cell] -= seconds
            if self._waits[cell] <= 0:
                self._glow[cell] = approach(self._glow[cell], self._is_lit(cell), seconds)
        (x, y), (goal_x, goal_y) = self._cursor, self.state.cursor
        self._cursor = (approach(x, goal_x, seconds, 28), approach(y, goal_y, seconds, 28))
        if self.state.over:
            self._seconds_won += seconds

    @property
    def is_still(self) -> bool:
        has_settled = all(glow == self._is_lit(cell) for cell, glow in self._glow.items())
        is_waiting = self._cursor == self.state.cursor and not self.state.over
        return has_settled and is_waiting and self.effects.is_still

    def draw_field(self, canvas: Surface, blend: float) -> None:
        canvas.blit(_dark_board())
        for cell, glow in self._glow.items():
            art.stamp(canvas, _lit_lamp(AMBER), centre_of(*cell), glow)
        if self.state.over:
            for cell in FACE:
                art.stamp(canvas, _lit_lamp(GREEN), centre_of(*cell), self._face_glow())
        else:
            row, column = self._lines()
            art.neon(canvas, row, CYAN, 0.9)
            art.neon(canvas, column, MAGENTA, 0.9)
            art.stamp(canvas, _brackets(), centre_of(*self._cursor))
        self.effects.draw(canvas)

    def draw_scenery(self, canvas: Surface, blend: float) -> None:
        self.draw_field(canvas, blend)
        art.dim(canvas, 0.4)  # the lamps would outshine the title

    def draw_figures(self, canvas: Surface) -> None:
        state = self.state
        readouts.figure(canvas, MOVES, "Moves", state.moves, AMBER)
        readouts.figure(canvas, PAR, "Par", state.par)
        readouts.figure(canvas, LIGHTS_ON, "Lights on", sum(map(sum, state.lit)))
        readouts.figure(canvas, BEST, "Best", self.best)
        if not state.over:
            row, column = self._lines()
            text.write(
                canvas, "Row", SMALL, CYAN, bold=True, midright=(CASE.left - 14, row.centery)
            )
            above = (column.centerx, CASE.top - 10)
            text.write(canvas, "Column", SMALL, MAGENTA, bold=True, midbottom=above)

    @property
    def spotlight(self) -> Rect:
        return Rect(0, 0, 732, 610).move_to(center=BOARD.center)

    def to_field(self, place: Point) -> Point:
        return (place[0] - BOARD.left) / PITCH, (place[1] - BOARD.top) / PITCH

    def verdict(self) -> tuple[str, str]:
        moves, par = self.state.moves, self.state.par
        if not self.state.over:
            return "Still lit", f"Par for this deal was {par} flips."
        return (
            "Perfect!" if moves <= par else "Lights out!",
            f"You took {moves} flips. Par is {par}.",
        )

    def _is_lit(self, cell: Cell) -> float:
        return float(self.state.lit[cell[1]][cell[0]])

    def _lines(self) -> tuple[Rect, Rect]:
        """The outlines of what `a` and `b` would flip."""
        x, y = centre_of(*self._cursor)
        row = Rect(0, 0, BOARD.width, PITCH - 4).move_to(center=(BOARD.centerx, round(y)))
        column = Rect(0, 0, PITCH - 4, BOARD.height).move_to(center=(round(x), BOARD.centery))
        return row, column

    def _face_glow(self) -> float:
        beat, into_beat = divmod((self._seconds_won - FACE_WAIT) / FACE_BEAT, 1)
        if beat < 0:
            return 0
        if self.effects.reduced_motion:
            return beat + into_beat  # it fades in once, and stays
        edge = min(into_beat * 6, 1)
        return edge if beat % 2 == 0 else 1 - edge


@cache
def _dark_board() -> Surface:
    scene = art.backdrop(AMBER).copy()
    art.panel(scene, CASE, GROUND)
    sketch = Sketch(LAMP, LAMP)
    sketch.box((0, 0, LAMP, LAMP), 16, Fade(mix(PANEL, EDGE, 0.45), PANEL))
    sketch.box((0, 0, LAMP, LAMP), 16, EDGE, line=1.5)
    sketch.disc((LAMP / 2, LAMP / 2), 11, mix(EDGE, WHITE, 0.08), line=2.5)
    lamp = sketch.finish()
    for cell in CELLS:
        art.stamp(scene, lamp, centre_of(*cell))
    return scene


@cache
def _lit_lamp(colour: Colour) -> Surface:
    """It shows a sun, so that lit and dark differ in more than colour."""
    sketch = Sketch(LAMP, LAMP, margin=30)
    body, middle = (0, 0, LAMP, LAMP), LAMP / 2
    sketch.box(body, 16, colour, alpha=0.6, blur=11)
    sketch.box(
        body,
        16,
        Fade(mix(colour, WHITE, 0.2), mix(colour, MAGENTA if colour == AMBER else CYAN, 0.25)),
    )
    sketch.disc((middle, middle), 26, WHITE, alpha=0.5, blur=11)
    sketch.box(body, 16, mix(colour, WHITE, 0.6), line=2)
    sketch.disc((middle, middle), 12, WHITE)
    for ray in range(8):
        arm = pygame.Vector2(1, 0).rotate(ray * 45)
        ends = [(middle + arm.x * reach, middle + arm.y * reach) for reach in (19, 26)]
        sketch.stroke(ends, WHITE, 3.5)
    return sketch.finish()


@cache
def _brackets() -> Surface:
    sketch = Sketch(PITCH, PITCH, margin=8)
    for x, inward_x in ((2, 22), (PITCH - 2, -22)):
        for y, inward_y in ((2, 22), (PITCH - 2, -22)):
            sketch.stroke([(x + inward_x, y), (x, y), (x, y + inward_y)], WHITE, 5)
    return sketch.finish()
