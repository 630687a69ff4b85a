"""Game over: a name for each score that makes the table, and then the results."""

from functools import partial

from fourcade.cabinet.audio import sounds
from fourcade.cabinet.input.events import BACK, ENTER, ERASE, InputEvent, Press, Typed
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.look.theme import AMBER, BODY, DIM, GROUND, HEADING, SMALL, TEXT
from fourcade.cabinet.outcome import Outcome
from fourcade.cabinet.screens import result_picture
from fourcade.cabinet.screens.base import Fire, PhaseScreen
from fourcade.cabinet.screens.name_entry import NameEntry
from fourcade.cabinet.screens.replay_viewer import ReplayViewer
from fourcade.cabinet.screens.result_buttons import Action, code_buttons, ways_to_play
from fourcade.cabinet.screens.result_report import ResultReport
from fourcade.cabinet.screens.score_table import draw_table, with_house
from fourcade.cabinet.session import Session
from fourcade.cabinet.sharing import Share
from fourcade.cabinet.widgets import ROW_HEIGHT, Button, row_of
from fourcade.drawing.back_end import cached_attribute
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.storage.database import ScoreKey
from fourcade.storage.scores import NO_NAME, Score, tidy_name

BOX = Rect(24, 16, 1232, 640)
INSIDE = Rect(48, 156, 1184, 412)  # under the headline, and over the buttons
PICTURE = INSIDE.resized(result_picture.WIDTH, result_picture.HEIGHT)
CODE = PICTURE.resized(height=72).move_to(bottom=INSIDE.bottom)
TOP_TEN = INSIDE.resized(width=368).move_to(right=INSIDE.right).inflate(32, 32)
SMALL_PICTURE = PICTURE.resized(300, 250)  # beside the keyboard
NAMING_X = 600


class GameOver(PhaseScreen):
    back_label = "Leave"

    def __init__(self, session: Session, fire: Fire) -> None:
        super().__init__(session, fire)
        self.accent = session.stage.view.winning_colour or session.accent
        self.game = game = session.stage.game
        self.outcome = Outcome(session)
        self.share = Share(self.cabinet, game)
        self.entry: NameEntry | None = None
        left, right = PICTURE.right + 16, TOP_TEN.left if game.mode.scored else INSIDE.right
        middle = INSIDE.resized(width=right - left).move_to(left=left)
        self._report = ResultReport(session, self.outcome, middle)
        self._viewer: ReplayViewer | None = None
        self.cabinet.autosave.finish()  # the new scores may still be on their way to the disk
        self._table = ScoreKey.table_of(game)
        self._top = self.cabinet.scores.top(self._table)
        placed = {score.id for score in self._top}  # one player may have pushed the other out
        self._unnamed = {
            seat: score_id for seat, score_id in session.new_scores.items() if score_id in placed
        }
        self._new = set(self._unnamed.values())
        if self._unnamed.keys() - self.outcome.losers:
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
        return super().is_still and self._report.is_still

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._report.update(seconds)

    def draw(self, canvas: Picture) -> None:
        self.draw_scenery(canvas)
        art.panel(canvas, BOX, GROUND)
        self._draw_verdict(canvas)
        if self.entry:
            canvas.blit_scaled(self._picture, SMALL_PICTURE)
            self._report.draw_scores(canvas, SMALL_PICTURE.move(0, SMALL_PICTURE.height + 24))
            prompt = text.paragraph(self.prompt, BODY, AMBER, self.entry.box.width, centred=True)
            canvas.blit(prompt, prompt.rect(center=(NAMING_X, INSIDE.top + 40)))
            self.entry.draw(canvas, self.accent)
            self._report.draw_tip(canvas, INSIDE.move(0, 80))  # where the buttons will be
        else:
            canvas.blit(self._picture, PICTURE)
            self._report.draw(canvas)
            if not self.share.code:
                why = text.paragraph(self.share.shown, SMALL, DIM, CODE.width, centred=True)
                art.stamp(canvas, why, CODE.center)
        if self.game.mode.scored:
            marked = {next(iter(self._unnamed.values()))} if self.entry else self._new
            rows = with_house(self._live_table(), self.game.entry, self._table)
            draw_table(canvas, TOP_TEN, rows, self.accent, marked)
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
    def prompt(self) -> str:
        """The words that ask for a name. A loss is not cheered."""
        seat, score_id = next(iter(self._unnamed.items()))
        who = f"{self.game.mode.seats[seat]}, enter" if len(self.session.people) > 1 else "Enter"
        news = "High score!" if score_id == self._top[0].id else "You made the top ten!"
        if seat in self.outcome.losers:
            news = "Your score still goes on the table."
        return f"{news}\n{who} your name."

    @cached_attribute
    def _picture(self) -> Picture:
        return result_picture.result_picture(self.session.stage, self.session.recorder.replay)

    def _draw_verdict(self, canvas: Picture) -> None:
        outcome, (x, top) = self.outcome, BOX.midtop
        why = self.session.why_unranked if self.game.mode.scored else ""
        art.stamp(canvas, art.headline(outcome.headline, HEADING + 8, self.accent), (x, top + 44))
        y = top + (93 if why else 104)
        text.write(canvas, outcome.line, BODY, TEXT, room=INSIDE.width, center=(x, y))
        text.write(canvas, why, SMALL, DIM, room=INSIDE.width, center=(x, top + 122))

    def _live_table(self) -> list[Score]:
        """The top ten, with the name as typed so far."""
        if not self.entry:
            return self._top
        naming, name = next(iter(self._unnamed.values())), self.entry.name
        return [score._replace(name=name) if score.id == naming else score for score in self._top]

    def _ask_next_name(self) -> None:
        if not self._unnamed:
            self._show_buttons()
            return
        seat = next(iter(self._unnamed))
        last_name = self.cabinet.settings.now.last_names.get(str(seat + 1), NO_NAME)
        self.entry = NameEntry((NAMING_X, INSIDE.top + 96), tidy_name(last_name), self._finish_name)
        self.set_widgets(*self.entry.keys)
        self.cabinet.front_end.set_typing(True)

    def _show_buttons(self) -> None:
        actions: list[Action] = [
            *ways_to_play(self.session, self.fire),
            ("Watch replay", self._watch, "Watch replay"),
            ("Title screen", partial(self.fire, "title"), "Title screen"),
            ("Leave", self.back, "Leave"),
        ]
        size = ((INSIDE.width + 12) // len(actions) - 12, ROW_HEIGHT)
        places = row_of(len(actions), size, (BOX.centerx, BOX.bottom - 44), 12)
        buttons = (Button(place, *action) for place, action in zip(places, actions, strict=True))
        self.set_widgets(*buttons, *code_buttons(self.share, CODE))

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
