"""The top tens, a page for each."""

import re
from functools import partial

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.input.events import CHOOSE, InputEvent
from fourcade.cabinet.look import art
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.look.theme import (
    GROUND,
    WIDTH,
)
from fourcade.cabinet.screens.pages import Page, Pages
from fourcade.cabinet.screens.replay_viewer import open_replay
from fourcade.cabinet.screens.score_table import draw_table, rows_of, with_house
from fourcade.cabinet.widgets import Button
from fourcade.core.catalog import Entry, Mode
from fourcade.core.options import read_options
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.storage.database import ScoreKey
from fourcade.storage.scores import Score

TABS_WIDTH, TABS_SHOWN = 1184, 3
TABLE = Rect(WIDTH // 2 - 360, 180, 720, 468)
WATCH_WIDTH = 116
BESIDE_BUTTONS = TABLE.resized(width=TABLE.width - WATCH_WIDTH)


class HighScores(Pages):
    def __init__(
        self, cabinet: Cabinet, entry: Entry, mode: Mode | None = None, variant: str = ""
    ) -> None:
        self._scores = cabinet.scores.top()
        tables = {score.table for score in self._scores}
        if mode:
            tables.add(ScoreKey(entry.name, mode.name, variant))
        pages = []
        for each in cabinet.catalog:
            for its_mode in (mode for mode in each.modes if mode.scored):
                variants = {t.variant for t in tables if t[:2] == (each.name, its_mode.name)}
                variants.add(read_options(each, its_mode, {}).table(seed=0))
                for name in sorted(variants, key=_in_counting_order):
                    kind = its_mode.title if len(each.modes) > 1 else ""
                    title = " ".join(filter(None, (each.title, kind, name)))
                    pages.append(Page(title, each, its_mode, name))
        its_own = [page for page in pages if page.entry == entry] or pages
        first = next(
            (page for page in its_own if (page.mode, page.detail) == (mode, variant)), its_own[0]
        )
        super().__init__(cabinet, pages, first, TABS_WIDTH, TABS_SHOWN)

    def arrive(self) -> None:
        self._add_watch_buttons()

    def on_input(self, event: InputEvent) -> None:
        page = self.page
        super().on_input(event)
        if self.page != page:
            self._add_watch_buttons()

    def hints(self) -> list[Hint]:
        *turning, back = super().hints()
        if self.form.focus is not self.form.widgets[0]:
            return [Hint(("Up", "Down"), "Move"), self.hint(CHOOSE, "Watch"), back]
        return [
            *turning,
            *[Hint(("Down",), "Replays", "down")] * (len(self.form.widgets) > 1),
            back,
        ]

    def draw(self, canvas: Picture) -> None:
        self.draw_page(canvas, "High scores")
        art.panel(canvas, TABLE, GROUND)
        has_replays = len(self.form.widgets) > 1
        draw_table(canvas, BESIDE_BUTTONS if has_replays else TABLE, self._top_ten, self.accent)
        super().draw(canvas)

    @property
    def _top_ten(self) -> list[Score]:
        table = ScoreKey(self.page.entry.name, self.page.mode.name, self.page.detail)
        top = [score for score in self._scores if score.table == table]
        return with_house(top, self.page.entry, table)

    def _add_watch_buttons(self) -> None:
        """One beside each score on this page that has a replay."""
        replays, old = self.cabinet.replays.by_score(), self.form
        buttons = [
            Button(
                row.resized(WATCH_WIDTH - 8).move_to(left=BESIDE_BUTTONS.right - 8),
                "Watch",
                partial(open_replay, self.cabinet, replays[score.id]),
            )
            for row, score in zip(rows_of(TABLE), self._top_ten, strict=False)
            if score.id in replays
        ]
        self.set_widgets(old.widgets[0], *buttons)
        same_place = (each for each in buttons if old.focus and each.place == old.focus.place)
        self.form.focus = next(same_place, old.widgets[0])


def _in_counting_order(variant: str) -> str:
    """So that 9x9 comes before 10x10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(4), variant)
