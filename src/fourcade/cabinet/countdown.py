"""Three, two, one: the countdown to a game for two."""

import math
from typing import Any

from fourcade.cabinet.audio import sounds
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import BODY, GROUND, LARGE, TEXT, VIOLET, WHITE, WIDTH
from fourcade.cabinet.view import View
from fourcade.core.catalog import Mode
from fourcade.drawing.back_end import cached
from fourcade.drawing.picture import Picture

SECONDS = 3.0
X, Y = WIDTH // 2, 372


class Countdown:
    """It holds the game still, unless the rules have a wait of their own, which it then counts."""

    def __init__(self, view: View[Any], mode: Mode) -> None:
        self.held = 0.0  # the seconds for which no tick is to be played
        self._view, self._mode = view, mode
        self._last_number = 0

    @property
    def seconds(self) -> float:
        return self.held or self._view.wait_to_start

    def start(self) -> None:
        self.held = 0.0 if self._view.wait_to_start else SECONDS

    def update(self, seconds: float = 0) -> None:
        """Call this as time passes, and after each tick."""
        self.held = max(self.held - seconds, 0)
        number = math.ceil(self.seconds)
        if number and number != self._last_number:
            self._view.sounds.append(sounds.COUNT)
        elif self._last_number and not number:
            self._view.sounds.append(sounds.GO)
            self._view.effects.words((X, Y), "Go!", WHITE, 96)
        self._last_number = number

    def draw(self, canvas: Picture) -> None:
        seconds = self.seconds
        if self.held and not self._view.names_its_seats:
            self._draw_seats(canvas, alpha=3 * seconds)
        if number := math.ceil(seconds):
            art.stamp(canvas, _digit(number), (X, Y), 4 * (seconds - number + 1))

    def _draw_seats(self, canvas: Picture, alpha: float) -> None:
        """Say who is who, and what they are to do."""
        view, seats = self._view, self._mode.seats
        art.stamp(canvas, _shade(), (X, Y), alpha)
        for seat, name in enumerate(seats):
            colour = view.seat_colours[seat] if view.seat_colours else TEXT
            x = X + (seat - (len(seats) - 1) / 2) * 400
            art.stamp(canvas, text.outlined(name, LARGE + 8, colour), (x, Y - 20), alpha)
            art.stamp(canvas, text.outlined(view.seat_label(seat), BODY, TEXT), (x, Y + 22), alpha)
        art.stamp(canvas, text.outlined(self._mode.line, BODY, TEXT), (X, Y + 104), alpha)


@cached()
def _digit(number: int) -> Picture:
    return art.headline(str(number), 132, VIOLET).trimmed()


@cached()
def _shade() -> Picture:
    return art.bloom(GROUND, (1500, 640)).trimmed()
