"""`cross` on screen: as `classic`, but with marks on lamps and not on lines."""

from collections.abc import Iterator, Sequence

from fourcade.cabinet.look import art
from fourcade.cabinet.look.theme import (
    CYAN,
    DIM,
    GREEN,
    GROUND,
    VIOLET,
    WHITE,
    Colour,
    approach,
    mix,
)
from fourcade.core.rules import Event
from fourcade.drawing.back_end import cached, cached_attribute
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch
from fourcade.games.lights import solver
from fourcade.games.lights.classic import pictures
from fourcade.games.lights.classic.geometry import BORDER
from fourcade.games.lights.classic.look import USUAL, Look
from fourcade.games.lights.classic.rules import CursorMoved
from fourcade.games.lights.classic.state import Cell
from fourcade.games.lights.classic.view import RING, ClassicView
from fourcade.games.lights.cross.solutions import nearest, search
from fourcade.games.lights.cross.state import State
from fourcade.games.lights.layout import Layout

RULES = {
    "cross": "A press flips a lamp and the four beside it.",
    "diagonal": "A press flips a lamp and the four at its corners.",
    "matrix": "Each lamp flips the shape drawn on it.",
}
WRAPS = "A press reaches off one edge, and on at the other."


class CrossView(ClassicView):
    state: State
    follow_marks = "Press each marked lamp"

    def fit_board(self) -> None:
        super().fit_board()
        state = self.state
        self.layout = layout = state.layout
        self.heading[1] = "Own shapes" if state.matrix else "Cross"
        self.rule = WRAPS if state.wrap and not state.matrix else RULES[state.pattern]
        example = Layout(5, 3, state.pattern, state.wrap, matrix=((2, 3, 6, 7, 12),) * 15)
        self.example = example.board_from([5 if state.wrap else 7])
        self.is_par_exact = solver.is_exact(layout)
        pictures.target(self.pitch)  # drawn now, so that a hint need not wait for it
        self._outline = 1.0  # it fades in as the cursor arrives
        if state.wrap:
            self.heading[2] += ", wrapping"
        next(solver.search(layout, 0))  # load what a hint needs now, and not in the middle of play

    def choose_look(self) -> Look:
        """Where each lamp has a shape of its own, it shows that in place of an emblem."""
        return USUAL._replace(emblem=None) if self.state.matrix else USUAL

    def background(self) -> Picture:
        return self._marked_board if self.state.wrap or self.state.matrix else super().background()

    def lit_lamp(self, cell: Cell) -> Picture:
        if self.state.matrix:
            return _lit_shape(self.pitch, self.look, self._offsets(cell))
        return super().lit_lamp(cell)

    def solutions(self) -> Iterator[list[int]]:
        return search(self.state)

    def react(self, events: Sequence[Event]) -> None:
        super().react(events)
        if CursorMoved() in events:
            self._outline = 0.3

    def hint(self, solution: list[int]) -> tuple[int, str]:
        press = nearest(self.state, solution)
        self.effects.ring(self.centre_of(self.layout.cell(press)), GREEN, RING)
        return press, "Press the marked lamp."

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self._outline = approach(self._outline, 1, seconds)

    @property
    def is_still(self) -> bool:
        return super().is_still and self._outline == 1

    def draw_outlines(self, canvas: Picture) -> None:
        for place in map(self.centre_of, self.state.flips(*self.state.cursor)):
            art.stamp(canvas, pictures.outline(self.pitch, CYAN), place, self._outline)

    def draw_marks(self, canvas: Picture, presses: Sequence[int]) -> None:
        for place in map(self.centre_of, map(self.layout.cell, presses)):
            art.stamp(canvas, pictures.target(self.pitch), place)
            if len(presses) == 1 and self.pitch < pictures.DETAILED:  # or it is hard to find
                art.stamp(canvas, art.halo(GREEN, 4 * self.pitch, 1), place)

    def draw_labels(self, canvas: Picture) -> None:
        pass

    def _offsets(self, cell: Cell) -> tuple[Cell, ...]:
        """Return the way from a lamp to each that it flips, round the edge if the board wraps."""
        (x, y), (width, height) = cell, self.size
        offsets = [(to_x - x, to_y - y) for to_x, to_y in self.state.flips(x, y)]
        if self.state.wrap:
            offsets = [((dx + 1) % width - 1, (dy + 1) % height - 1) for dx, dy in offsets]
        return tuple(sorted(offsets))

    @cached_attribute
    def _marked_board(self) -> Picture:
        """The dark board, with each lamp's own shape on it, and arrows if it wraps."""
        scene = super().background().copy()
        for cell in map(self.layout.cell, range(len(self.state.matrix))):
            art.stamp(scene, _shape(self.pitch, self._offsets(cell), DIM), self.centre_of(cell))
        if self.state.wrap:
            self._draw_wrap_arrows(scene)
        return scene

    def _draw_wrap_arrows(self, scene: Picture) -> None:
        """Draw an arrow leading off the board at each end of every row and column."""
        art.neon(scene, self.case, VIOLET, 0.7)
        sketch, edge = Sketch(14, 14), self.board.inflate(BORDER - 2, BORDER - 2)
        sketch.stroke([(5, 2), (10, 7), (5, 12)], mix(VIOLET, WHITE, 0.25), 2.25)
        right, up, left, down = (sketch.finish().rotated(90 * n) for n in range(4))
        for x, _ in (self.centre_of((column, 0)) for column in range(self.state.width)):
            art.stamp(scene, up, (x, edge.top))
            art.stamp(scene, down, (x, edge.bottom))
        for _, y in (self.centre_of((0, row)) for row in range(self.state.height)):
            art.stamp(scene, left, (edge.left, y))
            art.stamp(scene, right, (edge.right, y))


@cached(512)
def _lit_shape(pitch: int, look: Look, offsets: tuple[Cell, ...]) -> Picture:
    lamp = pictures.lit_lamp(pitch, look).copy()
    art.stamp(lamp, _shape(pitch, offsets, GROUND), (lamp.width / 2, lamp.height / 2))
    return lamp


@cached(512)
def _shape(pitch: int, offsets: tuple[Cell, ...], ink: Colour) -> Picture:
    """Return a picture of the neighbours that a lamp flips. With room, only itself is solid."""
    step, has_room = max(round(pitch * 0.19), 5), pitch >= pictures.DETAILED
    sketch, gap = Sketch(3 * step, 3 * step), 2 if has_room else 1
    for dx, dy in offsets:
        place = ((dx + 1) * step + gap / 2, (dy + 1) * step + gap / 2, step - gap, step - gap)
        sketch.box(place, step // 5, ink, line=2 if has_room and (dx or dy) else 0)
    return sketch.finish()
