"""Game over: the verdict, a name for each high score, and the way to play again."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fourcade.cabinet.audio import sounds
from fourcade.cabinet.input.events import BACK, ENTER, ERASE, InputEvent, Press, Typed
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.effects import Effects
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.look.stars import draw_stars, star_place
from fourcade.cabinet.look.theme import AMBER, BODY, DIM, GROUND, HEADING, SMALL, TEXT, WIDTH
from fourcade.cabinet.screens.base import Fire, PhaseScreen
from fourcade.cabinet.screens.high_scores import draw_table
from fourcade.cabinet.screens.name_entry import NameEntry
from fourcade.cabinet.screens.replay_viewer import ReplayViewer
from fourcade.cabinet.session import Session
from fourcade.cabinet.widgets import ROW_HEIGHT, Button, row_of
from fourcade.core.rules import Rules
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.storage.database import ScoreKey
from fourcade.storage.scores import NO_NAME, Score, tidy_name

VERDICT = Rect(92, 72, 548, 556)
TOP_TEN = VERDICT.move(VERDICT.width, 0)

STAR_SIDE, STARS_A_SECOND = 76, 2.5


class GameOver(PhaseScreen):
    back_label = "Leave"

    def __init__(self, session: Session, fire: Fire) -> None:
        super().__init__(session, fire)
        self.accent = session.stage.view.winning_colour or session.accent
        self.game = session.stage.game
        self.entry: NameEntry | None = None
        self._box = VERDICT if self.game.mode.scored else VERDICT.move_to(centerx=WIDTH // 2)
        self._award = self.game.rules.award(self.game.state)
        self._stars_shown = 0.0  # they light one after another
        self._effects = Effects()
        self._viewer: ReplayViewer | None = None
        self.cabinet.autosave.finish()  # the new scores may still be on their way to the disk
        self._top = self.cabinet.scores.top(ScoreKey.table_of(self.game))
        placed = {score.id for score in self._top}  # one player may have pushed the other out
        self._unnamed = {
            seat: score_id for seat, score_id in session.new_scores.items() if score_id in placed
        }
        self._new = set(self._unnamed.values())
        if self._unnamed:
            self.cabinet.speaker.play(sounds.HIGH_SCORE)
        self._ask_next_name()

    def leave(self) -> None:
        self._keep_name()

    def on_input(self, event: InputEvent) -> None:
        entry = self.entry
        match event:
            case Typed(letters) if entry:
                entry.type(letters)
            case Press(command=command) if entry and command == ENTER:
                self._finish_name()
            case Press(command=command) if entry and (command == ERASE or event.is_gamepad_b):
                entry.erase()
            case Press(source, command) if (
                entry and source.device == "keyboard" and command != BACK
            ):
                pass  # it arrives again as text, and W, A, S, D and Space are letters here
            case _:
                super().on_input(event)

    @property
    def is_still(self) -> bool:
        stars = self._award.stars if self._award else 0
        return super().is_still and self._stars_shown == stars and self._effects.is_still

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._effects.animate(seconds)
        if self._award:
            before = int(self._stars_shown)
            self._stars_shown = min(self._stars_shown + seconds * STARS_A_SECOND, self._award.stars)
            for index in range(before, int(self._stars_shown)):
                self._effects.sparks(
                    star_place(self._stars_centre, index, STAR_SIDE), AMBER, 16, 420
                )
                self.cabinet.speaker.play(sounds.STARS[index])

    def draw(self, canvas: Picture) -> None:
        self.draw_scenery(canvas)
        art.panel(canvas, self._box.union(TOP_TEN) if self.game.mode.scored else self._box, GROUND)
        x, top = self._box.midtop
        headline, line = self.session.stage.view.verdict()
        art.stamp(canvas, art.headline(headline, HEADING + 8, self.accent), (x, top + 66))
        text.write(canvas, line, BODY, room=self._box.width - 48, center=(x, top + 124))
        if self.entry:
            text.write(canvas, self._prompt(), BODY, AMBER, bold=True, center=(x, top + 208))
            self.entry.draw(canvas, self.accent)
        elif self._award:
            draw_stars(canvas, self._stars_centre, self._stars_shown, STAR_SIDE)
            self._effects.draw(canvas)
        else:
            self._draw_scores(canvas, top + 216)
        if not self.entry:
            self._draw_summary(canvas)
        if self.game.mode.scored:
            text.write(canvas, self.session.why_unranked, SMALL, DIM, center=(x, top + 156))
            marked = {next(iter(self._unnamed.values()))} if self.entry else self._new
            draw_table(canvas, TOP_TEN, self._live_table(), self.accent, marked)
        super().draw(canvas)

    def hints(self) -> list[Hint]:
        if not self.entry:
            return super().hints()
        if self.cabinet.devices.uses_gamepad:
            typing = [*super().hints()[:2], Hint(("B",), "Erase")]
        else:
            typing = [Hint(("A", "Z"), "Type"), Hint(("Backspace",), "Erase", ERASE)]
        return [*typing, self.hint(ENTER, "Done"), self.hint(BACK, "Leave")]

    @property
    def _stars_centre(self) -> tuple[int, int]:
        return self._box.centerx, self._box.top + (198 if len(self.form.widgets) > 4 else 226)

    def _draw_scores(self, canvas: Picture, y: int) -> None:
        seats = self.game.mode.seats
        room = 164 if len(seats) > 1 else 440
        widest = max(text.render(f"{score:,}", 72, TEXT, True).width for score in self.game.scores)
        size = max(
            min(72 * (room - 4) // widest, 72), SMALL
        )  # one size, so that neither looks less
        for seat, score in enumerate(self.game.scores):
            x = self._box.centerx + (seat - (len(seats) - 1) / 2) * 220
            text.write(
                canvas, seats[seat] if len(seats) > 1 else "Score", BODY, DIM, center=(x, y - 30)
            )
            text.write(canvas, f"{score:,}", size, TEXT, bold=True, room=room, center=(x, y + 26))

    def _draw_summary(self, canvas: Picture) -> None:
        """What decided the game, in the room above the buttons."""
        y = self.form.widgets[0].place.top - 12
        for note in reversed(self.session.recorder.replay.notes):
            words = text.paragraph(note, SMALL, TEXT, self._box.width - 48, centred=True)
            canvas.blit(words, words.rect(midbottom=(self._box.centerx, y)))
            y -= words.height + 4

    def _prompt(self) -> str:
        seat = next(iter(self._unnamed))
        who = f"{self.game.mode.seats[seat]}, enter" if len(self.session.people) > 1 else "Enter"
        return f"High score! {who} your name."

    def _live_table(self) -> list[Score]:
        """The top ten, with the name as typed so far."""
        if not self.entry:
            return self._top
        naming, name = next(iter(self._unnamed.values())), self.entry.name
        return [score._replace(name=name) if score.id == naming else score for score in self._top]

    def _ask_next_name(self) -> None:
        if self._unnamed:
            seat = next(iter(self._unnamed))
            last_name = self.cabinet.settings.now.last_names.get(str(seat + 1), NO_NAME)
            midtop = (self._box.centerx, self._box.top + 240)
            self.entry = NameEntry(midtop, tidy_name(last_name), self._finish_name)
            self.set_widgets(*self.entry.keys)
            self.cabinet.front_end.set_typing(True)
            return
        rules, actions = self.game.rules, dict[str, Callable[[], object]]()
        if self._award and self._award.stars and (sequel := rules.sequel()):
            actions["Next puzzle"] = partial(self._play, sequel)
        elif retry := rules.retry(self.game.state):
            actions["Continue this level, off the score table"] = partial(self._start, retry)
        again = rules if self._award else self.session.next_game.setup
        actions |= {"Play again": partial(self._play, again), "Watch replay": self._watch}
        actions |= {"Title screen": partial(self.fire, "title"), "Leave": self.back}
        places: list[Rect] = []
        for row, count in enumerate((2, 2, 1)):  # from the bottom; a fifth has a row to itself
            size = ((self._box.width - 48 + 12) // count - 12, ROW_HEIGHT)
            centre = (self._box.centerx, self._box.bottom - 52 - row * (ROW_HEIGHT + 12))
            places[:0] = row_of(count, size, centre, 12)
        pairs = zip(places[-len(actions) :], actions.items(), strict=True)
        self.set_widgets(
            *(Button(place, label, act, label.partition(",")[0]) for place, (label, act) in pairs)
        )

    def _play(self, setup: Rules[Any]) -> None:
        self.session.next_game.setup = setup
        self._start(setup)

    def _start(self, setup: Rules[Any]) -> None:
        self.session.start(self.session.next_game.create(setup))
        self.fire("start")

    def _watch(self) -> None:
        path = self._viewer.path if self._viewer else self.session.replay_path  # marking renames it
        self._viewer = ReplayViewer(self.cabinet, self.session.recorder.replay, path)
        self.cabinet.push(self._viewer)

    def _finish_name(self) -> None:
        self._keep_name()
        self.cabinet.speaker.play(sounds.CHOOSE)
        self._ask_next_name()

    def _keep_name(self) -> None:
        if not self.entry:
            return
        self._top = self._live_table()
        seat = next(iter(self._unnamed))
        self.cabinet.scores.rename(self._unnamed.pop(seat), self.entry.name)
        names = self.cabinet.settings.now.last_names
        self.cabinet.settings.change(last_names=names | {str(seat + 1): self.entry.name})
        self.entry = None
        self.cabinet.front_end.set_typing(False)
