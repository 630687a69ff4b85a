"""The menu: a card for each game, with the house playing it live.

It is the first thing to show, so it imports the other screens only as they are opened.
"""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from pkgutil import resolve_name
from typing import Any

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.attract import AttractMode
from fourcade.cabinet.audio import sounds
from fourcade.cabinet.input.events import InputEvent, Pointed, Press
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.caching import CachedRegion
from fourcade.cabinet.look.stars import star
from fourcade.cabinet.look.theme import AMBER, DIM, SIZE, SMALL, TEXT, WIDTH, Colour
from fourcade.cabinet.screens.base import Screen
from fourcade.cabinet.screens.card import GAP, Card, card_places
from fourcade.cabinet.widgets import Button, row_of
from fourcade.core.catalog import Entry
from fourcade.drawing.back_end import drawing_small
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

LOGO_SIZE = 92
FADE_IN = 0.3  # seconds in which a card's game fades in
WARM = 0.25  # of a mode's warm-up: enough for it to be moving, and all of it would delay the menu
BESIDE_LOGO = Rect(0, 42, 236, 80)

Opener = Callable[[], Screen | None]  # None if it opens something outside the cabinet


class LiveCard(Card):
    def __init__(self, place: Rect, entry: Entry, action: Callable[[], object]) -> None:
        super().__init__(place, entry, action)
        self.best = self.stars = 0
        self.has_save = False
        self.attract: AttractMode | None = None
        self.picture: Picture | None = None
        self.seconds_live = 0.0
        self._placeholder = art.bloom(self.colour, self.picture_size)  # until the game has loaded

    def load(self) -> None:
        with drawing_small():
            self.attract = AttractMode(self.entry, warm=WARM)

    def advance(self, seconds: float, reduced_motion: bool, is_drawn: bool) -> None:
        if self.attract:
            self.seconds_live += seconds
            with drawing_small():
                self.attract.advance(seconds, reduced_motion)
            if is_drawn or not self.picture:
                self.picture = self.attract.stage.close_up(self.picture_size, is_small=True)

    def draw_picture(self, canvas: Picture) -> None:
        window = self.window
        if self.seconds_live < FADE_IN:
            art.stamp(canvas, self._placeholder, window.center, 0.6)
        if self.picture:
            art.stamp(canvas, self.picture, window.center, self.seconds_live / FADE_IN)
        if self.has_save:
            self.draw_badge(canvas, window.inflate(-16, -16), "Resume")

    def draw_record(self, canvas: Picture, row: Rect) -> None:
        ink = AMBER if self.stars else DIM
        end = (row.right, row.centery)
        count = text.write(canvas, str(self.stars), SMALL, ink, bold=True, midright=end)
        art.stamp(canvas, star(22, bool(self.stars)), (count.left - 18, row.centery - 1))
        write = partial(text.write, canvas, room=count.left - 36 - row.left, midleft=row.midleft)
        if self.best:
            write(f"Best {self.best:,}", SMALL, TEXT, bold=True)
        else:
            is_scored = any(mode.scored for mode in self.entry.modes)
            write("No score yet" if is_scored else "Not scored", SMALL, DIM)


class NotedButton(Button):
    """A button with a note under its label."""

    note, note_colour = "", DIM

    def draw_face(self, canvas: Picture, accent: Colour) -> None:
        (x, y), room = self.place.center, self.place.width - 16
        text.write(canvas, self.label, bold=True, room=room, center=(x, y - 14))
        text.write(canvas, self.note, SMALL, self.note_colour, room=room, center=(x, y + 17))


class Menu(Screen):
    back_label = "Quit"
    is_home = True

    def __init__(self, cabinet: Cabinet, extras: Mapping[str, Opener] | None = None) -> None:
        """`extras` are further screens to offer, by the label of their button."""
        super().__init__(cabinet)
        entries = cabinet.catalog.entries
        places = card_places(len(entries), middle=364)
        self.cards = [
            LiveCard(place, entry, partial(self._call, "flow:open_game", entry))
            for place, entry in zip(places, entries, strict=True)
        ]
        self._last_card = self.cards[0]
        left, right = places[0].left, places[-1].right
        daily = partial(self._open_page, partial(self._call, "challenges.today:Today"))
        code = partial(self._open_page, partial(self._call, "challenges.code_entry:CodeEntry"))
        self._daily = NotedButton(BESIDE_LOGO.move_to(left=left), "Daily challenge", daily)
        self._code = NotedButton(BESIDE_LOGO.move_to(right=right), "Enter a code", code)
        self._code.note = "Play a friend's game"
        pages: dict[str, Opener] = {
            "How to play": lambda: self._call("how_to_play:HowToPlay", self._last_card.entry),
            "High scores": lambda: self._call("high_scores:HighScores", self._last_card.entry),
            "Replays": lambda: self._call("replay_list:ReplayList"),
            **(extras or {}),
            "Settings": lambda: self._call("settings:SettingsScreen"),
        }
        width = (right - left + GAP) // len(pages) - GAP
        places = row_of(len(pages), (width, 52), (WIDTH // 2, 614), GAP)
        buttons = [
            Button(place, label, partial(self._open_page, page))
            for place, (label, page) in zip(places, pages.items(), strict=True)
        ]
        self.set_widgets(*self.cards, *buttons, self._daily, self._code)
        self.cards[0].glow = 1
        self._still_parts = CachedRegion(Rect(0, 0, *SIZE))
        self._frames = 0

    def arrive(self) -> None:
        self.cabinet.speaker.tune = sounds.MENU_MUSIC
        self._show_records()

    def on_input(self, event: InputEvent) -> None:
        if isinstance(event, Press) and event.is_gamepad_b:
            return  # one B too many must not close the arcade. Back does that
        super().on_input(event)
        if isinstance(event, Pointed) and self.form.hovered not in (None, self.form.focus):
            self.form.focus = self.form.hovered
            self.cabinet.speaker.play(sounds.MOVE)
        if isinstance(self.form.focus, LiveCard):
            self._last_card = self.form.focus

    @property
    def is_still(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._today != date.today():
            self._show_records()
        # Loading a game takes a moment, so the menu shows first and one card loads each frame.
        unloaded = [card for card in self.cards if card.attract is None]
        if unloaded and self._frames > 0:
            self.load_card(unloaded[0])
        self._frames += 1
        for index, card in enumerate(self.cards):
            is_drawn = (self._frames + index) % 2 == 1  # at this size, every other frame is plenty
            card.advance(seconds, self.cabinet.settings.now.reduced_motion, is_drawn)

    def load_card(self, card: LiveCard) -> None:
        card.load()
        card.has_save = bool(self.cabinet.saves.list(card.entry.name))

    def draw(self, canvas: Picture) -> None:
        glows = [widget.glow for widget in self.form.widgets]
        records = [(card.best, card.stars) for card in self.cards]
        self._still_parts.draw(canvas, (glows, records, self._daily.note), self._draw_still_parts)
        for card in self.cards:
            card.draw_picture(canvas)

    def _draw_still_parts(self, canvas: Picture) -> None:
        self.draw_scenery(canvas)
        colours = [card.colour for card in self.cards]
        for index, letter in enumerate("FOURCADE"):
            tube = art.neon_letter(letter, LOGO_SIZE, colours[index // 2 % len(colours)])
            art.stamp(canvas, tube, (WIDTH / 2 + (index - 3.5) * 78, 82))
        super().draw(canvas)

    def _show_records(self) -> None:
        cabinet, self._today = self.cabinet, date.today()
        scores, stars = cabinet.scores.top(), cabinet.progress.star_totals()
        for card in self.cards:
            name = card.entry.name
            card.best = max((each.score for each in scores if each.table.game == name), default=0)
            card.stars = stars.get(name, 0)
            card.has_save = card.attract is not None and bool(cabinet.saves.list(name))
        streak, done = cabinet.dailies.streak(self._today), len(cabinet.dailies.scores(self._today))
        self._daily.note_colour = AMBER if streak else DIM
        self._daily.note = (
            f"{streak}-day streak · {done}/{len(self.cards)}" if streak else "Start a streak today"
        )

    def _call(self, name: str, *arguments: object) -> Any:
        """Call "module:name" from among the screens, with the cabinet first."""
        return resolve_name(f"{__package__}.{name}")(self.cabinet, *arguments)

    def _open_page(self, page: Opener) -> None:
        if screen := page():
            self.cabinet.push(screen)
