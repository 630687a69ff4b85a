"""A screen with a tab for each game or mode."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.input.signals import BACK
from fourcade.cabinet.look.caps import Hint
from fourcade.cabinet.look.theme import ACCENTS, WIDTH
from fourcade.cabinet.screens.base import Screen
from fourcade.cabinet.widgets import ROW_HEIGHT, Choice
from fourcade.core.catalog import Entry, Mode


class Page(NamedTuple):
    entry: Entry
    mode: Mode
    variant: str = ""

    @property
    def title(self) -> str:
        mode = self.mode.title if len(self.entry.modes) > 1 else ""
        return " ".join(filter(None, (self.entry.title, mode, self.variant)))


class Pages(Screen):
    def __init__(
        self, cabinet: Cabinet, pages: Sequence[Page], entry: Entry, mode: Mode | None, width: int
    ) -> None:
        super().__init__(cabinet)
        self._pages = pages
        fitting = (
            n for n, page in enumerate(pages) if page.entry == entry and mode in (None, page.mode)
        )
        self.turn_to(next(fitting, 0))
        place = Rect((WIDTH - width) // 2, 108, width, ROW_HEIGHT)
        titles = [page.title for page in pages]
        self.set_widgets(Choice(place, "", titles, lambda: pages.index(self.page), self.turn_to))

    def turn_to(self, index: int) -> None:
        self.page = self._pages[index]
        self.accent = ACCENTS[self.page.entry.colour]

    def hints(self) -> list[Hint]:
        return [Hint(("Left", "Right"), "Change game"), self.hint(BACK, self.back_label)]
