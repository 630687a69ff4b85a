"""What the editor's screens share: keeping the work, the Ctrl keys, and moving in columns."""

import math

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.audio import sounds
from fourcade.cabinet.input.events import InputEvent, Pointed, Press, Scrolled, Source
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.look.theme import MAGENTA
from fourcade.cabinet.screens.base import Screen
from fourcade.core.errors import Error
from fourcade.drawing.geometry import Rect
from fourcade.games.breakout.campaign.editor.workspace import Workspace


class EditorScreen(Screen):
    """An Error from any of its widgets is shown as a notice."""

    notices_rise = True

    def __init__(self, cabinet: Cabinet, workspace: Workspace) -> None:
        super().__init__(cabinet, MAGENTA)
        self.workspace, self.document = workspace, workspace.document
        self._was_reloaded = False
        self._scrolled = 0.0  # less than a notch

    def handle(self, event: InputEvent) -> None:
        try:
            if letter := self.cabinet.devices.ctrl_letter(event):
                self._on_ctrl_key(letter)
            else:
                super().handle(event)
        except Error as error:
            self.cabinet.notices.show(str(error))
        if not isinstance(event, Pointed):  # a drag is kept a few times a second, by `update`
            self.workspace.keep()
        self.refresh()

    def on_input(self, event: InputEvent) -> None:
        match event:
            case Press(command="up" | "down" as way) if self.form.focus:
                if not self.move_in_column(self.form.focus.place, way):
                    super().on_input(event)
            case Press(Source("keyboard", "home" | "end" as key)):
                self.document.go_to(0 if key == "home" else len(self.document.levels))
            case _:
                super().on_input(event)

    def refresh(self) -> None:
        """Called whenever the document may have changed."""

    def save(self) -> None:
        self.workspace.save()
        self.cabinet.speaker.play(sounds.START)

    @property
    def is_still(self) -> bool:
        return super().is_still and not self._was_reloaded

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._was_reloaded = self.workspace.update(seconds)
        if self._was_reloaded:
            self.cabinet.notices.show(
                f"{self.workspace.path.name} has changed, and was read again."
            )
            self.refresh()

    def ctrl_hints(self) -> list[Hint]:
        if self.cabinet.devices.uses_gamepad:
            return []
        return [Hint(("Ctrl", "Z"), "Undo"), Hint(("Ctrl", "S"), "Save")]

    def notches_down(self, event: Scrolled) -> int:
        """Return how far the wheel has gone. A touchpad sends many small parts of a notch."""
        self._scrolled, notches = math.modf(self._scrolled - event.steps)
        return int(notches)

    def move_in_column(self, start: Rect, way: str) -> bool:
        """Focus the nearest widget that is straight up or down from a place, if there is one."""
        sign = 1 if way == "down" else -1
        beyond = start.move(0, sign * start.height).union(start.move(0, sign * 1000))
        ahead = [each for each in self.form.widgets if each.place.colliderect(beyond)]
        if ahead:
            self.form.hovered, self.form.focus = (
                None,
                min(
                    ahead,
                    key=lambda each: (
                        sign * each.place.top,
                        abs(each.place.centerx - start.centerx),
                    ),
                ),
            )
            self.cabinet.speaker.play(sounds.MOVE)
        return bool(ahead)

    def _on_ctrl_key(self, letter: str) -> None:
        self.cabinet.devices.stop_repeating()  # S is also "down"
        match letter:
            case "S":
                self.save()
            case "Z" if not self.cabinet.devices.holds("lshift", "rshift"):
                self.document.undo()
            case "Z" | "Y":
                self.document.redo()
