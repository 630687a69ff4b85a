"""A game's title screen: the house plays behind it while the player picks a mode."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from fourcade.cabinet.input.signals import CHOOSE, Signal
from fourcade.cabinet.look import art, caps, text
from fourcade.cabinet.look.caps import Hint
from fourcade.cabinet.look.theme import BODY, LARGE, MARGIN, SMALL, TEXT, WIDTH, Colour
from fourcade.cabinet.screens.base import Screen
from fourcade.cabinet.screens.high_scores import HighScores
from fourcade.cabinet.screens.how_to_play import HowToPlay
from fourcade.cabinet.screens.question import Question
from fourcade.cabinet.screens.settings import SettingsScreen
from fourcade.cabinet.stage import Exhibition
from fourcade.cabinet.widgets import ROW_HEIGHT, Button, Choice, Widget, row_of
from fourcade.core.catalog import Mode

if TYPE_CHECKING:
    from fourcade.cabinet.screens.flow import Flow

MIDDLE = WIDTH // 2


class ModeCard(Button):
    verb = "Start"

    def __init__(
        self, place: Rect, mode: Mode, action: Callable[[], object], cap: Callable[[], str]
    ) -> None:
        super().__init__(place, mode.title, action)
        self.mode = mode
        self._cap = cap

    def draw_face(self, canvas: Surface, accent: Colour) -> None:
        inside = self.place.inflate(-56, 0)
        start = caps.picture(Hint((self._cap(),), "Start", colour=TEXT))
        art.stamp(canvas, start, (inside.right - start.width / 2, inside.top + 38), self.glow)
        room, corner = inside.width - start.width, (inside.left, inside.top + 38)
        text.write(canvas, self.label, LARGE, accent, bold=True, room=room, midleft=corner)
        line = text.paragraph(self.mode.line, SMALL + 2, TEXT, inside.width)
        canvas.blit(line, line.get_rect(midleft=(inside.left, inside.top + 82)))


class PlayersChoice(Choice):
    """Space starts from here too, as the title promises."""

    verb = "Start"

    def __init__(self, place: Rect, flow: "Flow", start: Callable[[], None]) -> None:
        options = ("1 player against the house", "2 players")
        super().__init__(place, "", options, lambda: int(flow.players > 1), partial(_seat, flow))
        self._start = start

    def choose(self) -> None:
        self._start()


def _seat(flow: "Flow", index: int) -> None:
    flow.players = index + 1


class Title(Screen):
    back_label = "Leave"

    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow.cabinet, flow.accent)
        self.flow = flow
        self.exhibition = Exhibition(flow.entry, flow.mode)
        cabinet, entry = flow.cabinet, flow.entry

        has_seats = any(len(mode.seats) > 1 and not mode.panel for mode in entry.modes)
        width = min((WIDTH - 2 * MARGIN) // len(entry.modes) - 16, 692)
        places = row_of(len(entry.modes), (width, 116), (MIDDLE, 454 if has_seats else 522))
        cap = partial(cabinet.devices.command_cap, CHOOSE)
        self._cards = [
            ModeCard(place, mode, partial(self._start, mode), cap)
            for place, mode in zip(places, entry.modes, strict=True)
        ]
        widgets: list[Widget] = [*self._cards]
        if has_seats:
            (place,) = row_of(1, (692, ROW_HEIGHT), (MIDDLE, 552))
            widgets.append(PlayersChoice(place, flow, lambda: self._start(flow.mode)))

        pages: dict[str, Callable[[], object]] = {
            "How to play": lambda: cabinet.push(HowToPlay(cabinet, entry, flow.mode)),
            "High scores": lambda: cabinet.push(HighScores(cabinet, entry)),
            "Settings": lambda: cabinet.push(SettingsScreen(cabinet, flow.accent)),
        }
        if not any(mode.scored for mode in entry.modes):
            del pages["High scores"]
        size = (708 // len(pages) - 16, ROW_HEIGHT)
        places = row_of(len(pages), size, (MIDDLE, 620))
        widgets += [Button(place, *page) for place, page in zip(places, pages.items(), strict=True)]
        self.set_widgets(*widgets)

    def arrive(self) -> None:
        self.cabinet.speaker.tune = self.exhibition.stage.view.music
        self.form.focus = next(card for card in self._cards if card.mode == self.flow.mode)

    def hear(self, signal: Signal) -> None:
        super().hear(signal)
        if isinstance(self.form.focus, ModeCard) and self.form.focus.mode != self.flow.mode:
            self.flow.mode = self.form.focus.mode
            self.exhibition = Exhibition(self.flow.entry, self.flow.mode)

    @property
    def is_still(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.exhibition.advance(seconds, self.cabinet.settings.now.reduced_motion)

    def draw_scenery(self, canvas: Surface) -> None:
        self.exhibition.stage.draw_scenery(canvas)
        art.veil(canvas, top=self._cards[0].place.top - 320, depth=210)

    def draw(self, canvas: Surface) -> None:
        self.draw_scenery(canvas)
        entry, top = self.flow.entry, self._cards[0].place.top
        art.stamp(canvas, art.headline(entry.title, 96, self.accent), (MIDDLE, top - 118))
        text.write(canvas, entry.tagline, BODY + 2, center=(MIDDLE, top - 40))
        super().draw(canvas)

    def _start(self, mode: Mode) -> None:
        flow = self.flow
        flow.mode = mode
        game = flow.new_game()
        saved = self.cabinet.saves.read(self.cabinet.saves.path_for(game))
        if saved is None or saved.over:
            flow.start(game)
            return
        answers = {"Resume it": partial(flow.load, saved), "Start over": partial(flow.start, game)}
        self.cabinet.push(
            Question(self, "A game is waiting", "Starting over will replace it.", answers)
        )
