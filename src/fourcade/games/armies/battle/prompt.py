"""Telling a person what to do next: go to the front, by the way that is shown, or rally."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import GROUND, SMALL, WHITE, approach
from fourcade.core.controls import Point
from fourcade.drawing.back_end import cached, clear
from fourcade.drawing.geometry import Rect, Vector
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch
from fourcade.games.armies.battle import pathfinding
from fourcade.games.armies.battle.maps import BLOCK
from fourcade.games.armies.battle.state import State
from fourcade.games.armies.battle.summary import is_at_the_front
from fourcade.games.armies.pictures import COLOURS, HIGHLIGHTS

GO, RALLY = "Go to the front!", "Rally now!"
FAR_STEPS, READY_STEPS = 24, 75  # for which a commander is left alone before each prompt
WAY_STEPS = 15  # between one look for the way and the next
MOST_ARROWS = 40
HEADINGS = 16  # that an arrow can have
LABEL_RISE = 58  # pixels


def way_to_front(state: State, player: int) -> list[Point]:
    """Return places a block apart, from a commander to the nearest front that it can walk to."""
    me, cells = state.commanders[player], state.cells
    start = pathfinding.block_at(state.clamp(me.x, me.y))
    here = pathfinding.middle_of(start)
    steps = pathfinding.steps_from(cells, here)
    fronts = {pathfinding.block_at(cell) for cell in state.targets(player)}
    walks = {(x, y): steps[y, x] for x, y in fronts if steps[y, x] != pathfinding.NO_WAY}
    if not walks:
        return []
    nearest = min(walks, key=lambda block: (walks[block], math.dist(block, start), block))
    goal, way = pathfinding.middle_of(nearest), [here]
    while way[-1] != goal and len(way) < MOST_ARROWS:
        onward = pathfinding.next_waypoint(cells, way[-1], goal)
        cells_off = math.ceil(math.dist(way[-1], onward))
        is_close = cells_off < 2 * BLOCK
        way.append(onward if is_close else Vector(*way[-1]).lerp(onward, BLOCK / cells_off))
    return way


class Prompt:
    def __init__(self, state: State, player: int) -> None:
        self.player = player
        self.words = ""  # what it says now
        self.way: list[Point] = []
        self._state = state
        self._steps_far = self._steps_ready = 0
        self._shown, self._alpha, self._seconds = "", 0.0, 0.0

    def update(self) -> None:
        """Look at the commander, after a step."""
        state, me = self._state, self._state.commanders[self.player]
        is_far = not is_at_the_front(state, self.player)
        self._steps_far = self._steps_far + 1 if is_far else 0
        self._steps_ready = self._steps_ready + (not is_far) if me.charge >= 1 else 0
        if self._steps_far < FAR_STEPS:
            self.words = RALLY if self._steps_ready >= READY_STEPS else ""
        elif (self._steps_far - FAR_STEPS) % WAY_STEPS == 0:
            self.way = way_to_front(state, self.player)
            self.words = GO if self.way else ""

    def animate(self, seconds: float, reduced_motion: bool) -> None:
        """Fade the old words out before the new ones come in."""
        if self._alpha == 0:
            self._shown = self.words
        is_wanted = self.words and self.words == self._shown and not self._state.over
        self._alpha = approach(self._alpha, 1 if is_wanted else 0, seconds, rate=9)
        self._seconds += 0 if reduced_motion else seconds

    def draw_way(self, canvas: Picture, on_canvas: Callable[[float, float], Point]) -> None:
        """Draw arrows on the ground, with a wave of light that runs along them."""
        if self._shown != GO or not self._alpha:
            return
        arrow = partial(_arrow, self._state.commanders[self.player].army)
        for n, (before, (x, y)) in enumerate(pairwise(self.way)):
            turns = math.atan2(y - before[1], x - before[0]) / math.tau
            wave = 0.8 + 0.2 * math.cos(n - 6 * self._seconds)
            heading = round(turns * HEADINGS) % HEADINGS
            art.stamp(canvas, arrow(heading), on_canvas(x, y), self._alpha * wave)

    def draw_words(self, canvas: Picture, place: Point, field: Rect) -> None:
        """Draw the words over the commander, or under it where they would hide the way."""
        if not self._alpha:
            return
        label = _label(self._shown, self._state.commanders[self.player].army)
        goes_up = (
            self._shown == GO and len(self.way) > 2 and self.way[2][1] < self.way[0][1] - BLOCK
        )
        rise = -LABEL_RISE if goes_up else LABEL_RISE
        if not field.inflate(0, -label.height).collidepoint((field.centerx, place[1] - rise)):
            rise = -rise
        plate = label.rect(center=(place[0], place[1] - rise)).clamp(field)
        canvas.blit(label, plate, alpha=self._alpha)


@cached()
def _arrow(army: int, heading: int) -> Picture:
    corners = [
        Vector(*each).rotate(360 * heading / HEADINGS) for each in ((-4, -8), (5, 0), (-4, 8))
    ]
    sketch, points = Sketch(32, 32), [corner + Vector(16, 16) for corner in corners]
    sketch.stroke(points, HIGHLIGHTS[army], 7, blur=2.5)
    sketch.stroke(points, GROUND, 7.5)
    sketch.stroke(points, WHITE, 4)
    return sketch.finish()


@cached()
def _label(words: str, army: int) -> Picture:
    line = text.render(words, SMALL + 2, WHITE, bold=True)
    label = clear((line.width + 28, 38))
    art.panel(label, label.rect(), GROUND, COLOURS[army])
    art.stamp(label, line, label.rect().center)
    return label
