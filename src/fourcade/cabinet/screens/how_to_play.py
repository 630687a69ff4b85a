"""How to play: a game's rules in a few lines, beside the house playing it, and its controls."""

import math
from functools import cached_property
from pkgutil import resolve_name
from typing import NamedTuple

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.attract import AttractMode
from fourcade.cabinet.look import art, key_hints, text
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.look.theme import BODY, DIM, GROUND, MARGIN, SMALL, TEXT, WIDTH
from fourcade.cabinet.screens.pages import Page, Pages
from fourcade.core.catalog import Entry, Mode
from fourcade.drawing.back_end import cached
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

PICTURE = Rect(MARGIN, 180, 324, 270)
RULES = Rect(PICTURE.right + 16, PICTURE.top, WIDTH - MARGIN - PICTURE.right - 16, PICTURE.height)
CONTROLS = Rect(MARGIN, PICTURE.bottom + 16, WIDTH - 2 * MARGIN, 186)
TABS_SHOWN = 5
COLUMNS = (28, 220, 470, 720, 930)  # from the left of CONTROLS


class Exhibit(NamedTuple):
    """One line of a legend."""

    picture: Picture
    name: str
    line: str


@cached(1)
def _legend(import_string: str) -> list[Exhibit]:
    return list(resolve_name(import_string)())


class HowToPlay(Pages):
    def __init__(self, cabinet: Cabinet, entry: Entry, mode: Mode | None = None) -> None:
        """From inside a game, which has a `mode`, it holds that game's pages alone."""
        pages = []
        for each in [entry] if mode else cabinet.catalog.entries:
            for its_mode in each.modes:
                is_first = its_mode is each.modes[0] and not mode
                pages.append(Page(each.title if is_first else its_mode.title, each, its_mode))
                pages += [Page(title, each, its_mode, legend) for title, legend in its_mode.legends]
        first = next(page for page in pages if page.entry == entry and mode in (None, page.mode))
        super().__init__(cabinet, pages, first, CONTROLS.width, TABS_SHOWN)

    def turn_to(self, index: int) -> None:
        super().turn_to(index)
        vars(self).pop("_attract", None)

    @cached_property
    def _attract(self) -> AttractMode | None:
        """Slow to start, so it is not made for a page that is turned past between two frames."""
        return None if self.page.detail else AttractMode(self.page.entry, self.page.mode)

    @property
    def is_still(self) -> bool:
        return self._attract is None and self.form.is_still

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._attract:
            self._attract.advance(seconds, self.cabinet.settings.now.reduced_motion)

    def draw(self, canvas: Picture) -> None:
        self.draw_page(canvas, f"How to play {self.page.entry.title}")
        if self._attract:
            canvas.blit(self._attract.stage.close_up(PICTURE.size), PICTURE)
            self._draw_rules(canvas)
            self._draw_controls(canvas)
        else:
            self._draw_legend(canvas)
        super().draw(canvas)

    def _draw_legend(self, canvas: Picture) -> None:
        area = PICTURE.union(CONTROLS)
        art.panel(canvas, area, GROUND)
        legend = _legend(self.page.detail)
        rows = math.ceil(len(legend) / 2)
        for index, (picture, name, line) in enumerate(legend):
            column, row = divmod(index, rows)
            x = area.left + 96 + column * area.width // 2
            y = area.top + 8 + (row + 0.5) * (area.height - 16) / rows
            art.stamp(canvas, picture, (x - 14, y))
            text.write(canvas, name, SMALL, TEXT, bold=True, midleft=(x + 60, y - 12))
            text.write(canvas, line, SMALL, DIM, midleft=(x + 60, y + 12))

    def _draw_rules(self, canvas: Picture) -> None:
        art.panel(canvas, RULES)
        rules = self.page.mode.how_to_play
        height = (RULES.height - 24) / len(rules)
        for index, rule in enumerate(rules):
            y = RULES.top + 12 + (index + 0.5) * height
            badge = Rect(RULES.left + 22, y - 15, 30, 30)
            art.panel(canvas, badge, self.accent, self.accent)
            text.write(canvas, str(index + 1), SMALL, GROUND, bold=True, center=badge.center)
            words = text.paragraph(rule, BODY - 2, TEXT, RULES.right - badge.right - 36)
            canvas.blit(words, words.rect(midleft=(badge.right + 16, y)))

    def _draw_controls(self, canvas: Picture) -> None:
        art.panel(canvas, CONTROLS)
        mode = self.page.mode
        xs = [CONTROLS.left + offset for offset in COLUMNS]
        keys = (
            [f"{seat}'s keys" for seat in mode.seats]
            if mode.is_for_two
            else ["Keys", "Or these keys"]
        )
        for x, heading in zip(xs, ("Controls", *keys, "Gamepad", "Mouse"), strict=True):
            text.write(canvas, heading, SMALL, DIM, midleft=(x, CONTROLS.top + 28))

        key_label = self.cabinet.devices.key_label
        height = (CONTROLS.height - 58) / len(mode.moves)
        for index, move in enumerate(mode.moves):
            y = CONTROLS.top + 48 + (index + 0.5) * height
            text.write(canvas, move.label, BODY, self.accent, bold=True, midleft=(xs[0], y))
            sets = [tuple(key_label(action, seat) for action in move.actions) for seat in (0, 1)]
            for x, names in zip(xs[1:4], (*sets, tuple(map(str.title, move.actions))), strict=True):
                picture = key_hints.hint_picture(Hint(names, ""))
                canvas.blit(picture, picture.rect(midleft=(x, y)))
            text.write(canvas, move.mouse, SMALL, TEXT, midleft=(xs[4], y))
