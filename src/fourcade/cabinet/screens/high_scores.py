"""The top tens, a page for each."""

from collections.abc import Container, Sequence

from pygame import Rect, Surface

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import (
    AMBER,
    BODY,
    DIM,
    EDGE,
    GROUND,
    PANEL,
    TEXT,
    WIDTH,
    Colour,
    mix,
)
from fourcade.cabinet.screens.pages import Page, Pages
from fourcade.core.catalog import Entry
from fourcade.storage.scores import PLACES, Score, tidy_name

TABLE = Rect(WIDTH // 2 - 360, 180, 720, 468)


class HighScores(Pages):
    def __init__(self, cabinet: Cabinet, entry: Entry) -> None:
        self._scores = cabinet.scores.top()
        pages = []
        for each in cabinet.catalog:
            for mode in each.modes:
                tables = (score.table for score in self._scores)
                variants = {t.variant for t in tables if (t.game, t.mode) == (each.name, mode.name)}
                if mode.scored:
                    pages += [Page(each, mode, variant) for variant in sorted(variants) or [""]]
        super().__init__(cabinet, pages, entry, None, TABLE.width)

    def draw(self, canvas: Surface) -> None:
        self.draw_page(canvas, "High scores")
        art.panel(canvas, TABLE, GROUND)
        table = (self.page.entry.name, self.page.mode.name, self.page.variant)
        draw_table(canvas, TABLE, [s for s in self._scores if s.table == table], self.accent)
        super().draw(canvas)


def draw_table(
    canvas: Surface, place: Rect, scores: Sequence[Score], accent: Colour, new: Container[int] = ()
) -> None:
    inside = place.inflate(-32, -28)
    height = inside.height // PLACES
    for index in range(PLACES):
        row = Rect(inside.left, inside.top + index * height + 2, inside.width, height - 4)
        score = scores[index] if index < len(scores) else None
        is_new = score is not None and score.id in new
        art.panel(
            canvas, row, mix(PANEL, accent, 0.2) if is_new else PANEL, accent if is_new else PANEL
        )
        rank_colour = DIM if index else AMBER
        text.write(
            canvas,
            str(index + 1),
            BODY,
            rank_colour,
            bold=True,
            midright=(row.left + 44, row.centery),
        )
        name_start = (row.left + 68, row.centery)
        if score:
            end = (row.right - 18, row.centery)
            points = text.write(canvas, f"{score.score:,}", BODY, accent, bold=True, midright=end)
            room = points.left - name_start[0] - 16
            text.write(
                canvas,
                tidy_name(score.name),
                BODY,
                TEXT,
                bold=is_new,
                room=room,
                midleft=name_start,
            )
        elif index == 0:
            text.write(canvas, "No score yet. This place is free.", BODY, DIM, midleft=name_start)
        else:
            text.write(canvas, "· · ·", BODY, mix(EDGE, DIM, 0.3), midleft=name_start)
