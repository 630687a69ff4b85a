"""The cards on either side of the board."""

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import BODY, DIM, EDGE, GREEN, PANEL, SMALL, TEXT, Colour, mix
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

PADDING = 18


def draw_heading(
    canvas: Picture, place: Rect, colour: Colour, above: str, title: str, below: str
) -> None:
    art.panel(canvas, place)
    x, room = place.centerx, place.width - 24
    text.write(canvas, above, SMALL, DIM, center=(x, place.top + 30))
    text.write(canvas, title, 32, colour, bold=True, room=room, center=(x, place.centery))
    text.write(canvas, below, SMALL, TEXT, center=(x, place.bottom - 30))


def draw_note(canvas: Picture, place: Rect, heading: str, words: str, is_lit: bool = True) -> None:
    art.panel(canvas, place, PANEL, mix(EDGE, GREEN, 0.6) if is_lit else EDGE)
    left, room = place.left + PADDING, place.width - 2 * PADDING
    corner, colour = (left, place.top + 32), GREEN if is_lit else TEXT
    text.write(canvas, heading, BODY, colour, bold=True, room=room, midleft=corner)
    canvas.blit(text.paragraph(words, SMALL, TEXT, room), (left, place.top + 56))
