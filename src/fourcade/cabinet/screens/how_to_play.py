"""How to play: a game's rules in a few lines, beside the house playing it, and its controls."""

from pygame import Rect, Surface

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.look import art, caps, text
from fourcade.cabinet.look.caps import Hint
from fourcade.cabinet.look.theme import BODY, DIM, GROUND, MARGIN, SMALL, TEXT, WIDTH
from fourcade.cabinet.screens.pages import Page, Pages
from fourcade.cabinet.stage import Exhibition
from fourcade.core.catalog import Entry, Mode

PICTURE = Rect(MARGIN, 180, 324, 270)
RULES = Rect(PICTURE.right + 16, PICTURE.top, WIDTH - MARGIN - PICTURE.right - 16, PICTURE.height)
CONTROLS = Rect(MARGIN, PICTURE.bottom + 16, WIDTH - 2 * MARGIN, 186)
COLUMNS = (28, 220, 470, 720, 930)  # from the left of CONTROLS


class HowToPlay(Pages):
    def __init__(self, cabinet: Cabinet, entry: Entry, mode: Mode | None = None) -> None:
        pages = [Page(each, its_mode) for each in cabinet.catalog for its_mode in each.modes]
        super().__init__(cabinet, pages, entry, mode, CONTROLS.width)

    def turn_to(self, index: int) -> None:
        super().turn_to(index)
        self._exhibition = Exhibition(self.page.entry, self.page.mode)

    @property
    def is_still(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._exhibition.advance(seconds, self.cabinet.settings.now.reduced_motion)

    def draw(self, canvas: Surface) -> None:
        self.draw_page(canvas, "How to play")
        canvas.blit(self._exhibition.close_up(PICTURE.size), PICTURE)
        self._draw_rules(canvas)
        self._draw_controls(canvas)
        super().draw(canvas)

    def _draw_rules(self, canvas: Surface) -> None:
        art.panel(canvas, RULES)
        rules = self.page.mode.how_to_play
        height = (RULES.height - 24) / len(rules)
        for index, rule in enumerate(rules):
            y = RULES.top + 12 + (index + 0.5) * height
            badge = Rect(RULES.left + 22, y - 15, 30, 30)
            art.panel(canvas, badge, self.accent, self.accent)
            text.write(canvas, str(index + 1), SMALL, GROUND, bold=True, center=badge.center)
            words = text.paragraph(rule, BODY - 2, TEXT, RULES.right - badge.right - 36)
            canvas.blit(words, words.get_rect(midleft=(badge.right + 16, y)))

    def _draw_controls(self, canvas: Surface) -> None:
        art.panel(canvas, CONTROLS)
        mode = self.page.mode
        xs = [CONTROLS.left + offset for offset in COLUMNS]
        is_shared = len(mode.seats) > 1 and not mode.panel
        keys = [f"{seat}'s keys" for seat in mode.seats] if is_shared else ["Keys", "Or these keys"]
        for x, heading in zip(xs, ("Controls", *keys, "Gamepad", "Mouse"), strict=True):
            text.write(canvas, heading, SMALL, DIM, midleft=(x, CONTROLS.top + 28))

        key_cap = self.cabinet.devices.key_cap
        height = (CONTROLS.height - 58) / len(mode.moves)
        for index, move in enumerate(mode.moves):
            y = CONTROLS.top + 48 + (index + 0.5) * height
            text.write(canvas, move.label, BODY, self.accent, bold=True, midleft=(xs[0], y))
            sets = [tuple(key_cap(action, seat) for action in move.actions) for seat in (0, 1)]
            for x, names in zip(xs[1:4], (*sets, tuple(map(str.title, move.actions))), strict=True):
                picture = caps.picture(Hint(names, ""))
                canvas.blit(picture, picture.get_rect(midleft=(x, y)))
            text.write(canvas, move.mouse, SMALL, TEXT, midleft=(xs[4], y))
