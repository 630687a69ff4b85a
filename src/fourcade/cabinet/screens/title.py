"""A game's title screen: the house plays behind it while the player picks a mode."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import Any

from fourcade.cabinet.attract import AttractMode
from fourcade.cabinet.audio import sounds
from fourcade.cabinet.choices import Change, Context, Open, Pick, TitleChoice, next_after
from fourcade.cabinet.input.events import CHOOSE, ENTER, Clicked, InputEvent, Press
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.look.theme import (
    BODY,
    DIM,
    GROUND,
    LARGE,
    MARGIN,
    PANEL,
    SMALL,
    TEXT,
    WIDTH,
    Colour,
)
from fourcade.cabinet.next_game import NextGame
from fourcade.cabinet.screens.base import Fire, PhaseScreen
from fourcade.cabinet.screens.high_scores import HighScores
from fourcade.cabinet.screens.how_to_play import HowToPlay
from fourcade.cabinet.screens.picker import Item, Picker
from fourcade.cabinet.screens.question import Question
from fourcade.cabinet.screens.score_table import house_scores
from fourcade.cabinet.screens.settings import SettingsScreen
from fourcade.cabinet.session import Session
from fourcade.cabinet.widgets import ROW_HEIGHT, Button, row_of
from fourcade.core.catalog import SKILLS, Mode
from fourcade.core.controls import Point
from fourcade.core.game import Game
from fourcade.core.options import read_options
from fourcade.core.rules import Rules
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.storage.settings import FULL_SPEED, PERSON, SeatKind

MIDDLE = WIDTH // 2
CARDS_Y, CHOICES_Y, PAGES_Y = 462, 558, 624  # the middle of each row
TO_BEAT = (MIDDLE, 376)
NARROW_CARD = 400  # pixels: less, and a mode's line takes two
SEAT_KINDS: tuple[SeatKind, ...] = (PERSON, *SKILLS)


class ModeCard(Button):
    """A click starts the mode, unless it has choices to show first. Its Play button always does."""

    verb = "Start"

    def __init__(
        self, place: Rect, mode: Mode, next_game: NextGame, start: Callable[[], None]
    ) -> None:
        super().__init__(place, mode.title, start)
        self.mode, self._next_game = mode, next_game
        self._is_narrow = place.width < NARROW_CARD
        self._inside = place.inflate(-36 if self._is_narrow else -56, 0)
        y = place.top + (30 if self._is_narrow else 38)
        self.play = Rect(0, 0, 76, 36).move_to(midright=(self._inside.right + 4, y))

    def choose(self) -> None:
        self._next_game.mode = self.mode
        super().choose()

    def click(self, place: Point) -> None:
        if self.mode == self._next_game.mode or self.play.collidepoint(place):
            self.choose()

    def draw_face(self, canvas: Picture, accent: Colour) -> None:
        left, y, room = self._inside.left, self.play.centery, self._inside.width
        is_chosen = self.mode == self._next_game.mode
        art.panel(canvas, self.play, accent if is_chosen else PANEL, accent)
        ink = GROUND if is_chosen else TEXT
        text.write(canvas, "Play", SMALL, ink, bold=True, center=self.play.center)
        beside = self.play.left - left - 8
        size = LARGE if room > 200 else BODY - 1  # five in a row all fit at this size
        text.write(canvas, self.label, size, accent, bold=True, room=beside, midleft=(left, y))
        line = text.paragraph(self.mode.line, SMALL if self._is_narrow else SMALL + 2, TEXT, room)
        canvas.blit(line, line.rect(midleft=(left, y + (50 if self._is_narrow else 44))))


class Title(PhaseScreen):
    back_label = "Leave"

    def __init__(self, session: Session, fire: Fire) -> None:
        super().__init__(session, fire)
        self.next_game = session.next_game
        modes = self.next_game.entry.modes
        self._width = 692 if len(modes) == 1 else min(len(modes) * 480, WIDTH - 2 * MARGIN)
        places = self._row(len(modes), 116, CARDS_Y)
        self._cards = [
            ModeCard(place, mode, self.next_game, self._start)
            for place, mode in zip(places, modes, strict=True)
        ]
        self._shown: object = None
        self._may_join = True

    def arrive(self) -> None:
        """Show the mode and the setup that are now chosen."""
        next_game = self.next_game
        if self._shown != (next_game.mode, next_game.setup):
            self._shown = (next_game.mode, next_game.setup)
            demo = (next_game.entry, next_game.mode, next_game.setup.demo_setup())
            self.attract = AttractMode(*demo, services=self.cabinet.services)
        self.cabinet.speaker.tune = self.attract.stage.view.music
        self._choices, self._to_beat = self._choice_buttons(), self._score_to_beat()
        self.set_widgets(*self._cards, *self._choices, *self._page_buttons())
        self.form.focus = next(card for card in self._cards if card.mode == next_game.mode)

    def on_input(self, event: InputEvent) -> None:
        if isinstance(event, Press) and self._joins(event):
            return
        # Coming up from the rows below keeps the mode that they belong to.
        can_change_mode = isinstance(self.form.focus, ModeCard) or isinstance(event, Clicked)
        super().on_input(event)
        if self not in self.cabinet.screens[-1:]:
            return
        focus = self.form.focus
        if isinstance(focus, ModeCard) and focus.mode != self.next_game.mode:
            if can_change_mode:
                self.next_game.mode = focus.mode
            self.arrive()
            if isinstance(event, Clicked) and not self._choices:
                focus.choose()

    @property
    def is_still(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.attract.advance(seconds, self.cabinet.settings.now.reduced_motion)
        if panel := self.attract.stage.panel:  # it shares our setup, so an edit reaches both
            panel.update(seconds)

    def draw_scenery(self, canvas: Picture) -> None:
        self.attract.stage.draw_scenery(canvas)
        art.shade_below(canvas, top=384, depth=130)

    def draw(self, canvas: Picture) -> None:
        self.draw_scenery(canvas)
        art.shade_above(canvas, bottom=132, depth=56)
        art.stamp(canvas, art.headline(self.next_game.entry.title, 80, self.accent), (MIDDLE, 58))
        if self._to_beat:
            line = text.render(self._to_beat, SMALL, TEXT, room=WIDTH - 4 * MARGIN)
            art.panel(canvas, line.rect(center=TO_BEAT).inflate(32, 10), GROUND)
            art.stamp(canvas, line, TO_BEAT)
        if not self._choices:  # the first rule stands in their row
            row = self._row(1, ROW_HEIGHT, CHOICES_Y)[0]
            art.panel(canvas, row, GROUND, GROUND)
            rule = self.next_game.mode.how_to_play[0]
            text.write(canvas, rule, SMALL + 2, DIM, room=row.width - 40, center=row.center)
        super().draw(canvas)

    def hints(self) -> list[Hint]:
        join = Hint(("A",), "on gamepad 2 to join", colour=TEXT)
        return [*super().hints(), join] if self._is_seat_free else super().hints()

    def _joins(self, press: Press) -> bool:
        """The second gamepad's first A or Start takes its seat from the house."""
        is_second_pad = press.source.device == "gamepad" and press.seat == 1
        if not (is_second_pad and press.command in (CHOOSE, ENTER) and self._is_seat_free):
            return False
        self._may_join = False
        self.next_game.seats[1] = PERSON
        self.cabinet.speaker.play(sounds.CHOOSE)
        self.arrive()
        return True

    @property
    def _is_seat_free(self) -> bool:
        """For a friend with a second gamepad, who has not yet been given it."""
        is_house = self.next_game.mode.is_for_two and self.next_game.seats[1] != PERSON
        return self._may_join and self.cabinet.devices.gamepads > 1 and is_house

    def _start(self) -> None:
        """Start a new game, asking first if it would replace one."""
        game = self.next_game.create()

        def start() -> None:
            self.session.start(game)
            self.fire("start")

        def resume(saved: Game) -> None:
            self.session.resume(saved)
            self.session.save()  # so that it is the newest
            self.fire("load")

        if saved := self.session.replaced_by(game):
            answers = {"Resume it": lambda: resume(saved), "Start over": start}
            warning = "Starting over will replace it."
            self.cabinet.push(Question(self, "A game is waiting", warning, answers))
        else:
            start()

    def _score_to_beat(self) -> str:
        """The best on the chosen game's table or, while that is empty, the house's scores."""
        next_game, setup = self.next_game, self.next_game.setup
        if not next_game.mode.scored or setup.why_unranked:
            return ""
        settings, view = self.cabinet.settings.now, self.attract.stage.view
        is_slowed = next_game.mode.tick_rate and settings.game_speed < FULL_SPEED
        if is_slowed or (settings.aim_guide and view.has_aim_guide):
            return "Help is on in Settings, so this game will stay off the score table."
        table = next_game.score_key._replace(variant=setup.table(next_game.seed or 0))
        where = f" on {table.variant}" if table.variant else ""
        if top := self.cabinet.scores.top(table):
            return f"Score to beat{where}: {top[0].score:,}, by {top[0].name}"
        house = zip(SKILLS, house_scores(next_game.entry, table), strict=False)
        made = "  ·  ".join(f"{skill} {each.score:,}" for skill, each in house)
        return made and f"Beat the house (the computer){where}:  {made}"

    def _row(self, count: int, height: int, y: int) -> list[Rect]:
        return row_of(count, ((self._width + 16) // count - 16, height), (MIDDLE, y))

    def _choice_buttons(self) -> list[Button]:
        """One for each seat in a game for two, and then the mode's own."""
        next_game, mode = self.next_game, self.next_game.mode
        actions: list[tuple[str, Callable[[], None], str]] = []
        for seat, kind in enumerate(next_game.seats if mode.is_for_two else ()):
            who = "Person" if kind == PERSON else f"House, {kind}"
            actions.append((f"{mode.seats[seat]}: {who}", partial(self._next_kind, seat), "Change"))
        if mode.chooser:
            progress, key = self.cabinet.progress, next_game.score_key
            context = Context(
                next_game.setup, progress.stars(key), progress.levels(key), self.cabinet.home
            )
            for choice in resolve_name(mode.chooser)(context):
                verb = "Change" if isinstance(choice, Change) and not choice.starts else "Choose"
                actions.append((choice.label, partial(self._take, choice), verb))
        places = self._row(len(actions), ROW_HEIGHT, CHOICES_Y) if actions else []
        return [Button(place, *action) for place, action in zip(places, actions, strict=True)]

    def _next_kind(self, seat: int) -> None:
        seats = self.next_game.seats
        seats[seat] = next_after(seats[seat], SEAT_KINDS)
        self._refresh()

    def _take(self, choice: TitleChoice) -> None:
        cabinet, next_game = self.cabinet, self.next_game

        def choose(setup: Rules[Any] | None, starts: bool = False) -> None:
            next_game.setup = setup or read_options(next_game.entry, next_game.mode, {})
            if starts:
                if isinstance(choice, Open):
                    cabinet.pop()
                self._start()

        match choice:
            case Change(_, setup, starts):
                choose(setup, starts)
                if not starts:
                    self._refresh()
            case Open(_, screen, starts):
                cabinet.push(screen(cabinet, partial(choose, starts=starts)))
            case Pick(_, heading, note, list_options):
                options = list(list_options())
                items = [Item(each.label, each.picture) for each in options]
                current = next(n for n, each in enumerate(options) if each.is_current)

                def pick(index: int) -> None:
                    choose(options[index].setup())
                    cabinet.pop()

                cabinet.push(Picker(cabinet, self.accent, heading, note, items, pick, current))

    def _refresh(self) -> None:
        """Make the buttons again, leaving the focus and the glow where they are."""
        old = self.form
        self.arrive()
        if len(self.form.widgets) == len(old.widgets):
            for before, after in zip(old.widgets, self.form.widgets, strict=True):
                after.glow = before.glow
                if before is old.focus:
                    self.form.focus = after

    def _page_buttons(self) -> list[Button]:
        cabinet, entry, mode = self.cabinet, self.next_game.entry, self.next_game.mode
        table = self.next_game.setup.table(self.next_game.seed or 0)
        pages: dict[str, Callable[[], object]] = {
            "How to play": lambda: cabinet.push(HowToPlay(cabinet, entry, mode)),
            "High scores": lambda: cabinet.push(HighScores(cabinet, entry, mode, table)),
            "Settings": lambda: cabinet.push(SettingsScreen(cabinet, self.accent)),
        }
        if not mode.scored:
            del pages["High scores"]
        places = self._row(len(pages), ROW_HEIGHT, PAGES_Y)
        return [Button(place, *page) for place, page in zip(places, pages.items(), strict=True)]
