"""What the lab's view and the battle's have in common."""

from typing import TypeVar

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import GROUND, HEADING, HEIGHT, SMALL, WIDTH, Colour
from fourcade.cabinet.view import View
from fourcade.core.controls import Point
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.armies import pictures, sounds
from fourcade.games.armies.engine.field import BLUE, ORANGE
from fourcade.games.armies.pictures import COLOURS, NAMES
from fourcade.games.armies.renderer import FieldRenderer
from fourcade.games.armies.state import FieldState

StateT = TypeVar("StateT", bound=FieldState)

SOUND_GAP = 0.16  # seconds


class FieldView(View[StateT]):
    seat_colours = (COLOURS[BLUE], COLOURS[ORANGE])

    def __init__(self, state: StateT) -> None:
        super().__init__(state)
        self.renderer = FieldRenderer(state)
        self._since_sound = 0.0

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self.renderer.animate(seconds, self.effects.reduced_motion)
        self._since_sound += seconds

    def play_fighting(self, taken: tuple[int, int]) -> None:
        """Play the sound of the front, unless it has only just been played."""
        if self._since_sound > SOUND_GAP:
            self._since_sound = 0.0
            self.sounds.append(sounds.fighting(blue_gained=taken[0] > taken[1]))

    @property
    def leader(self) -> int | None:
        blue, orange = self.state.counts
        return None if blue == orange else BLUE if blue > orange else ORANGE

    def headline(self, is_decided: bool) -> str:
        verb = "wins" if is_decided else "leads"
        return f"{NAMES[self.leader]} {verb}" if self.leader else "A draw"


def draw_border(canvas: Picture, field: Rect) -> None:
    """Draw the backdrop, less the middle that the field covers."""
    backdrop = pictures.backdrop(*field)
    above, below = Rect(0, 0, WIDTH, field.top), Rect(0, field.bottom, WIDTH, HEIGHT - field.bottom)
    left = Rect(0, field.top, field.left, field.height)
    right = Rect(field.right, field.top, WIDTH - field.right, field.height)
    for part in (above, below, left, right):
        canvas.blit(backdrop, part, part)


def draw_banner(canvas: Picture, centre: Point, headline: str, line: str, colour: Colour) -> None:
    """Draw an announcement, on a panel that sets it off from the field."""
    heading, words = art.headline(headline, HEADING, colour), text.render(line, SMALL + 2)
    plate = Rect(0, 0, max(heading.width, words.width) + 64, 128).move_to(center=centre)
    art.panel(canvas, plate, GROUND)
    art.neon(canvas, plate, colour)
    art.stamp(canvas, heading, (plate.centerx, plate.top + 46))
    art.stamp(canvas, words, (plate.centerx, plate.bottom - 30))
