"""Messages that slide in over any screen, such as "The game could not be saved"."""

import sys
from collections import deque

from pygame import Rect, Surface

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import AMBER, GROUND, SMALL, TEXT, WIDTH, ease_out

SECONDS_SHOWN = 6.0
SLIDE = 0.3  # seconds


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._told: set[str] = set()
        self._age = 0.0

    def tell(self, message: str) -> None:
        """Show it, and print it too, since the window may be about to close."""
        if message not in self.waiting:
            self.waiting.append(message)
        if message not in self._told:
            self._told.add(message)
            print(message, file=sys.stderr)

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._age += seconds
            if self._age > SECONDS_SHOWN:
                self.waiting.popleft()
                self._age = 0.0

    def draw(self, canvas: Surface) -> None:
        if not self.waiting:
            return
        words = text.paragraph(self.waiting[0], SMALL, TEXT, room=720)
        place = Rect(0, 0, words.width + 84, words.height + 28)
        shown = ease_out(min(self._age, SECONDS_SHOWN - self._age) / SLIDE)
        place.midbottom = (WIDTH // 2, round((place.height + 14) * shown))
        art.panel(canvas, place)
        art.neon(canvas, place, AMBER)
        badge = Rect(place.left + 18, place.centery - 15, 30, 30)
        art.panel(canvas, badge, AMBER, AMBER)
        text.write(canvas, "!", SMALL, GROUND, bold=True, center=badge.center)
        canvas.blit(words, words.get_rect(midleft=(badge.right + 14, place.centery)))
