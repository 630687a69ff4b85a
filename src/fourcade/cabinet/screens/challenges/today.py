"""Today's challenge in each game, which of them are done, and the streak."""

from datetime import date, timedelta

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.audio import sounds
from fourcade.cabinet.challenge_session import SameGame
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.stars import star
from fourcade.cabinet.look.theme import AMBER, BODY, DIM, MARGIN, SMALL, TEXT, WIDTH
from fourcade.cabinet.screens.base import Screen
from fourcade.cabinet.screens.card import Card, card_places
from fourcade.cabinet.screens.challenges.intro import open_challenge, opening_picture
from fourcade.core.catalog import Entry
from fourcade.core.challenges.daily import daily_challenge
from fourcade.drawing.back_end import cached_attribute
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

WEEK = Rect(MARGIN, 564, WIDTH - 2 * MARGIN, 84)
DAY_WIDTH = 76


class DailyCard(Card):
    def __init__(self, cabinet: Cabinet, place: Rect, entry: Entry, day: date) -> None:
        challenge = daily_challenge(entry, day)
        super().__init__(place, entry, lambda: open_challenge(cabinet, challenge))
        self._same_game = SameGame(cabinet, challenge)
        self.line = f"{self._same_game.describe()}\n{self._same_game.terms()}".strip()
        self.best: int | None = None  # until it is done

    @cached_attribute
    def field(self) -> Picture:
        return opening_picture(self._same_game.create(), self.picture_size)

    def draw_record(self, canvas: Picture, row: Rect) -> None:
        if self.best is None:
            text.write(canvas, "Not done yet", SMALL, DIM, room=row.width, midleft=row.midleft)
            return
        room = row.width - self.draw_badge(canvas, row, "Done").width - 8
        text.write(canvas, f"Best {self.best:,}", SMALL, bold=True, room=room, midleft=row.midleft)


class Today(Screen):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet, AMBER)
        self._set_day()

    def arrive(self) -> None:
        self.cabinet.speaker.tune = sounds.MENU_MUSIC
        self.cabinet.autosave.finish()
        dailies = self.cabinet.dailies
        scores, self._days_done = dailies.scores(self._day), dailies.days()
        self._streak = dailies.streak(self._day)
        for card in self.cards:
            card.best = scores.get(card.entry.name)

    @property
    def is_still(self) -> bool:
        return super().is_still and self._day == date.today()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._day != date.today():
            self._set_day()
            self.arrive()

    def draw(self, canvas: Picture) -> None:
        self.draw_page(canvas, "Daily challenge")
        line = f"{self._day:%A} {self._day.day} {self._day:%B}. Everyone gets the same games today."
        text.write(canvas, line, SMALL, DIM, center=(WIDTH / 2, 110))
        self._draw_week(canvas)
        super().draw(canvas)
        canvas.blit_all((card.field, card.window.topleft) for card in self.cards)

    def _set_day(self) -> None:
        day, entries = date.today(), self.cabinet.catalog.entries
        places = card_places(len(entries), middle=346)
        self.cards = [
            DailyCard(self.cabinet, place, entry, day)
            for place, entry in zip(places, entries, strict=True)
        ]
        self._day = day
        self.set_widgets(*self.cards)

    def _draw_week(self, canvas: Picture) -> None:
        """Draw the streak in words, and a star for each of the last seven days."""
        art.panel(canvas, WEEK)
        left = WEEK.left + 24
        heading = f"{self._streak}-day streak" if self._streak else "No streak yet"
        text.write(canvas, heading, BODY, AMBER, bold=True, midleft=(left, WEEK.top + 27))
        if self._day.isoformat() in self._days_done:
            advice = "Today counts. Come back tomorrow for new games."
        else:
            advice = f"Finish any one today to {'keep it going' if self._streak else 'start one'}."
        text.write(canvas, advice, SMALL, midleft=(left, WEEK.top + 59))
        for ago in range(7):
            day, x = self._day - timedelta(ago), WEEK.right - 54 - ago * DAY_WIDTH
            art.stamp(canvas, star(34, day.isoformat() in self._days_done), (x, WEEK.top + 28))
            name, colour = (f"{day:%a}", DIM) if ago else ("Today", TEXT)
            text.write(canvas, name, SMALL, colour, center=(x, WEEK.top + 63))
