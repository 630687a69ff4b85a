"""The pause screen, over the frozen game."""

from collections.abc import Callable

from fourcade.cabinet.audio import sounds
from fourcade.cabinet.input.events import ENTER, InputEvent, Press
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.look.theme import AMBER, DIM, GROUND, HEADING, SMALL, WIDTH
from fourcade.cabinet.screens.base import Fire, PhaseScreen
from fourcade.cabinet.screens.how_to_play import HowToPlay
from fourcade.cabinet.screens.question import Question
from fourcade.cabinet.screens.settings import SettingsScreen
from fourcade.cabinet.session import Session
from fourcade.cabinet.widgets import Button, column_of
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

BOX = Rect(WIDTH // 2 - 210, 66, 420, 562)


class Pause(PhaseScreen):
    back_label = "Save and leave"

    def __init__(self, session: Session, fire: Fire) -> None:
        super().__init__(session, fire)
        session.was_paused = True
        cabinet, game = session.cabinet, session.stage.game
        actions: dict[str, Callable[[], object]] = {
            "Resume": lambda: fire("resume"),
            "How to play": lambda: cabinet.push(HowToPlay(cabinet, game.entry, game.mode)),
            "Settings": lambda: cabinet.push(SettingsScreen(cabinet, session.accent)),
            "Save to a file": self._offer_save,
            "Title screen": self._go_to_title,
            "End the game": self._ask_to_end,
        }
        places = column_of(len(actions), BOX.width - 64, (BOX.centerx, BOX.top + 134))
        self.set_widgets(
            *(Button(place, *action) for place, action in zip(places, actions.items(), strict=True))
        )

    def arrive(self) -> None:
        self.form.focus = self.form.widgets[0]

    def leave(self) -> None:
        # Play saved the game as it paused, and nothing has moved since.
        if self.cabinet.autosave.is_failing:
            self.session.save()

    def on_input(self, event: InputEvent) -> None:
        press = event if isinstance(event, Press) and event.source.device == "gamepad" else None
        if press and (press.command == ENTER or press.is_gamepad_b):
            self.cabinet.speaker.play(sounds.CHOOSE)
            self.fire("resume")  # Start and B resume, wherever the focus is
        else:
            super().on_input(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        stage = self.session.stage
        if stage.panel:
            before = stage.eventful_commands
            stage.panel.update(seconds)
            if stage.eventful_commands > before:  # switching to an editor paused us: show the edit
                self.fire("resume")

    def draw_scenery(self, canvas: Picture) -> None:
        self.session.stage.draw(canvas)
        art.dim(canvas, 0.5)
        art.shade_below(canvas, top=590, depth=76)

    def draw(self, canvas: Picture) -> None:
        self.draw_scenery(canvas)
        art.panel(canvas, BOX, GROUND)
        art.stamp(canvas, art.headline("Paused", HEADING, self.accent), (BOX.centerx, BOX.top + 52))
        game = self.session.stage.game
        names = (game.entry.title, game.mode.title, game.rules.variant)
        line = "  ·  ".join(filter(None, names))
        text.write(
            canvas, line, SMALL, DIM, room=BOX.width - 40, center=(BOX.centerx, BOX.top + 100)
        )
        if game.was_assisted and game.mode.scored:
            note = text.outlined(self.session.why_unranked, SMALL, AMBER)
            art.stamp(canvas, note, (BOX.centerx, BOX.top - 28))
        super().draw(canvas)

    def hints(self) -> list[Hint]:
        *choosing, back = super().hints()
        resumes = self.cabinet.devices.uses_gamepad or self.form.focus is self.form.widgets[0]
        return [*choosing, self.hint(ENTER, "Resume" if resumes else "Choose"), back]

    def _offer_save(self) -> None:
        game = self.session.stage.game
        self.cabinet.offer_file(self.cabinet.saves.path_for(game).name, game.save())

    def _go_to_title(self) -> None:
        self.fire("title")
        self.session.set_aside()

    def _ask_to_end(self) -> None:
        session = self.session
        counts = session.is_ranked and any(
            session.stage.game.scores[seat] for seat in session.people
        )
        line = "Your score will count." if counts else "Its save will be removed."
        answers = {"Keep playing": lambda: None, "End it": self._end}
        self.cabinet.push(Question(self, "End this game?", line, answers))

    def _end(self) -> None:
        self.session.finish()
        self.fire("end")
