"""Armies on screen: the field, and how the war is going."""

import math
from collections import deque
from collections.abc import Sequence
from functools import cache

import numpy as np
import pygame
from pygame import Rect, Surface

from fourcade.cabinet.look import art, readouts, text
from fourcade.cabinet.look.theme import (
    CYAN,
    DIM,
    EDGE,
    GROUND,
    PANEL,
    SMALL,
    Colour,
)
from fourcade.cabinet.view import View
from fourcade.core.rules import Event
from fourcade.games.armies import sounds
from fourcade.games.armies.engine import BLUE, ORANGE
from fourcade.games.armies.pictures import COLOURS, EMBERS, draw_ranks, soldier
from fourcade.games.armies.rules import Fought, State

FIELD = Rect(56, 40, 600, 600)
SIDE = Rect(700, FIELD.top - 8, 532, FIELD.height + 16)
STEP, TAKEN = (Rect(SIDE.left + n * 273, SIDE.top, 259, readouts.HEIGHT) for n in range(2))
SHARES = Rect(SIDE.left, STEP.bottom + 14, SIDE.width, 132)
CHART = Rect(SIDE.left, SHARES.bottom + 14, SIDE.width, 220)

NAMES = {BLUE: "Blue", ORANGE: "Orange"}
STEPS_CHARTED = 300
PATTER_GAP = 0.16  # seconds


class ArmiesView(View[State]):
    music = sounds.MUSIC

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._before = state.cells.copy()
        self._shown = state.cells.astype(np.float32)
        self._heat = np.zeros_like(self._shown)
        self._shares = deque([self._blue_share()], maxlen=STEPS_CHARTED)
        self._cells_taken = 0
        self._since_patter = 0.0

    def remember(self) -> None:
        self._before[:] = self.state.cells

    def react(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Fought):
                self._cells_taken = event.cells_taken
                self._heat[self.state.cells != self._before] = self.effects.flash(1)
                self._shares.append(self._blue_share())
                if self._since_patter > PATTER_GAP:
                    self._since_patter = 0.0
                    self.sounds.append(sounds.skirmish(self._shares[-1] > self._shares[-2]))
        if self.state.over:
            self.sounds.append(sounds.CONQUEST)

    def animate(self, seconds: float) -> None:
        # With reduced motion, cells melt from one side to the other instead of flickering.
        change = 1 - math.exp(-6 * seconds) if self.effects.reduced_motion else 1
        self._shown += (self.state.cells - self._shown) * change
        self._heat *= math.exp(-7 * seconds)
        self._since_patter += seconds
        if self.is_still:  # arrive, or the numbers would shrink for ever, and slowly at that
            self._shown[:], self._heat[:] = self.state.cells, 0

    @property
    def is_still(self) -> bool:
        return bool(
            self._heat.max() < 0.004 and np.abs(self._shown - self.state.cells).max() < 0.004
        )

    def draw_field(self, canvas: Surface, blend: float) -> None:
        canvas.blit(_table())
        side = FIELD.width // self.state.width
        draw_ranks(canvas, FIELD.topleft, side, self._shown, self._heat)

    def draw_scenery(self, canvas: Surface, blend: float) -> None:
        """A close view of the front, from edge to edge."""
        self.draw_field(canvas, blend)
        front = canvas.subsurface(FIELD.inflate(-24, -276)).copy()
        pygame.transform.smoothscale(front, canvas.size, canvas)
        art.dim(canvas, 0.3)

    def draw_figures(self, canvas: Surface) -> None:
        readouts.figure(canvas, STEP, "Step", self.state.step)
        readouts.figure(canvas, TAKEN, "Changed sides", self._cells_taken)
        self._draw_shares(canvas)
        self._draw_chart(canvas)

    @property
    def spotlight(self) -> Rect:
        return Rect(FIELD.left + 48, FIELD.top + 90, 504, 420)

    @property
    def winning_colour(self) -> Colour | None:
        blue, orange = self.state.scores
        return None if blue == orange else COLOURS[BLUE if blue > orange else ORANGE]

    def verdict(self) -> tuple[str, str]:
        blue, orange = self.state.scores
        leader = NAMES[BLUE if blue > orange else ORANGE]
        headline = (
            "A draw" if blue == orange else f"{leader} {'wins' if self.state.over else 'leads'}"
        )
        return headline, f"The cells held after {self.state.step:,} steps:"

    def _blue_share(self) -> float:
        blue, orange = self.state.scores
        return blue / max(blue + orange, 1)

    def _draw_shares(self, canvas: Surface) -> None:
        art.panel(canvas, SHARES)
        inside, share = (
            SHARES.inflate(-48, 0),
            round(self._shares[-1], 3),
        )  # so that the two make 100
        sides = (
            (BLUE, share, inside.left, 1, "midleft"),
            (ORANGE, 1 - share, inside.right, -1, "midright"),
        )
        for army, its_share, x, inward, anchor in sides:
            art.stamp(canvas, soldier(army, 18, COLOURS[army]), (x + inward * 9, inside.top + 26))
            name = text.render(NAMES[army], SMALL, COLOURS[army], bold=True)
            canvas.blit(name, name.get_rect(**{anchor: (x + inward * 28, inside.top + 26)}))
            figure = text.render(f"{its_share:.1%}", 40, bold=True)
            canvas.blit(figure, figure.get_rect(**{anchor: (x, inside.top + 66)}))
        bar = Rect(inside.left, inside.bottom - 32, inside.width, 14)
        art.bar(canvas, bar, share, COLOURS[BLUE], rest=COLOURS[ORANGE])
        canvas.fill(PANEL, (bar.left + round(bar.width * share) - 2, bar.top, 4, bar.height))

    def _draw_chart(self, canvas: Surface) -> None:
        art.panel(canvas, CHART)
        text.write(canvas, "Blue's share", SMALL, DIM, midleft=(CHART.left + 24, CHART.top + 26))
        plot = Rect(CHART.left + 84, CHART.top + 62, CHART.width - 112, CHART.height - 88)
        shares = np.array(self._shares)
        reach = max(math.ceil(np.abs(shares - 0.5).max() * 50), 1) / 50  # in steps of 2%
        for y, share in ((plot.top, 0.5 + reach), (plot.centery, 0.5), (plot.bottom, 0.5 - reach)):
            pygame.draw.line(canvas, EDGE, (plot.left, y), (plot.right, y))
            text.write(canvas, f"{share:.0%}", SMALL, DIM, midright=(plot.left - 12, y))
        xs = plot.left + np.arange(len(shares)) * plot.width / max(len(shares) - 1, 100)
        points = np.column_stack((xs, plot.centery - (shares - 0.5) / reach * plot.height / 2))
        if len(points) > 1:
            for line in (points, points + np.array((0, 1))):  # twice, to thicken it
                pygame.draw.aalines(canvas, EMBERS[BLUE], False, line.tolist())
        art.stamp(canvas, art.spark(CYAN, 5), tuple(points[-1]))


@cache
def _table() -> Surface:
    scene = art.backdrop(CYAN).copy()
    art.panel(scene, FIELD.inflate(16, 16), GROUND)
    art.neon(scene, FIELD.inflate(16, 16), CYAN, 0.7)
    return scene
