"""A game's card: a picture, its title, a line about it, and the player's record."""

from collections.abc import Callable

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import (
    ACCENTS,
    DIM,
    GROUND,
    LARGE,
    MARGIN,
    PANEL,
    SMALL,
    WIDTH,
    Colour,
)
from fourcade.cabinet.widgets import Button, row_of
from fourcade.core.catalog import Entry
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

GAP = 20
WIDEST, HEIGHT = 284, 400


class Card(Button):
    verb = "Play"

    def __init__(self, place: Rect, entry: Entry, action: Callable[[], object]) -> None:
        super().__init__(place, entry.title, action)
        self.entry, self.line = entry, entry.tagline
        self.colour = ACCENTS[entry.colour]
        self.picture_size = (place.width - 20, (place.width - 20) * 5 // 6)

    @property
    def window(self) -> Rect:
        """Where the picture goes. A card rises as it takes the focus."""
        top = self.place.top + round(-8 * self.glow)
        return Rect(self.place.left + 10, top + 10, *self.picture_size)

    def draw(self, canvas: Picture, accent: Colour) -> None:
        """Draw all but the picture, which the screen puts on top."""
        window = self.window
        place = self.place.move_to(top=window.top - 10)
        art.panel(canvas, place)
        art.panel(canvas, window, GROUND, PANEL)
        art.neon(canvas, place, self.colour, 0.22 + 0.78 * self.glow)

        left, room = place.left + 20, place.width - 40
        corner = (left, window.bottom + 32)
        text.write(canvas, self.label, LARGE - 2, self.colour, bold=True, room=room, midleft=corner)
        canvas.blit(text.paragraph(self.line, SMALL, DIM, room), (left, window.bottom + 56))
        self.draw_record(canvas, Rect(left, place.bottom - 48, room + 4, 32))

    def draw_record(self, canvas: Picture, row: Rect) -> None:
        raise NotImplementedError

    def draw_badge(self, canvas: Picture, area: Rect, word: str) -> Rect:
        """Draw a word in the top right of an area, and return its place."""
        badge = Rect(area.right - 92, area.top, 92, 32)
        art.panel(canvas, badge, self.colour, self.colour)
        text.write(canvas, word, SMALL, GROUND, bold=True, center=badge.center)
        return badge


def card_places(count: int, middle: int) -> list[Rect]:
    """Return a row of places across the screen, about this height."""
    width = min((WIDTH - 2 * MARGIN + GAP) // count - GAP, WIDEST)
    return row_of(count, (width, HEIGHT), (WIDTH // 2, middle), GAP)
