"""Settings: volumes, the window, motion, help in play, and both players' keys."""

from collections.abc import Callable
from functools import partial

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.input import keyboard
from fourcade.cabinet.input.events import BACK, Clicked, InputEvent, Press
from fourcade.cabinet.look import key_hints, text
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.look.theme import CYAN, DIM, MARGIN, SMALL, Colour
from fourcade.cabinet.screens.base import Screen
from fourcade.cabinet.widgets import PADDING, Button, Choice, Slider, Widget, column_of
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.storage.settings import DEFAULT_KEYS, FULL_SPEED, HALF_SPEED, LOUDEST

TOP, HELP_TOP = 144, 508
LEFT_WIDTH, KEY_WIDTH = 560, 284
COLUMNS = (MARGIN + LEFT_WIDTH // 2, 790, 1090)  # their middles
JOBS = {
    "up": "Up",
    "down": "Down",
    "left": "Left",
    "right": "Right",
    "a": "Button A",
    "b": "Button B",
}
VOLUMES = ["Off", *map(str, range(1, LOUDEST + 1))]
SPEEDS = range(HALF_SPEED, FULL_SPEED + 1, 10)
OFF_ON = ("Off", "On")


class KeyButton(Button):
    verb = "Change"

    def __init__(
        self, place: Rect, label: str, action: Callable[[], object], cap: Callable[[], str | None]
    ) -> None:
        super().__init__(place, label, action)
        self._cap = cap

    def draw_face(self, canvas: Picture, accent: Colour) -> None:
        self.draw_label(canvas)
        name = self._cap()
        face = (
            key_hints.key_picture(name)
            if name
            else text.render("Press a key", SMALL, accent, bold=True)
        )
        canvas.blit(face, face.rect(midright=(self.place.right - PADDING, self.place.centery)))


class Switch(Choice):
    def nudge(self, step: int) -> bool:
        """Left and right pass by, on their way to the keys. Space switches it."""
        return False


class SettingsScreen(Screen):
    def __init__(self, cabinet: Cabinet, accent: Colour = CYAN) -> None:
        super().__init__(cabinet, accent)
        self._listening: tuple[int, str] | None = None  # the seat and action that await a key
        settings = cabinet.settings
        sound, music, window, motion = column_of(4, LEFT_WIDTH, (COLUMNS[0], TOP))
        speed, guide = column_of(2, LEFT_WIDTH, (COLUMNS[0], HELP_TOP))
        reset = guide.resized(width=KEY_WIDTH + COLUMNS[2] - COLUMNS[1])
        reset = reset.move_to(left=COLUMNS[1] - KEY_WIDTH // 2)
        widgets: list[Widget] = [
            Slider(
                sound,
                "Sound",
                VOLUMES,
                lambda: settings.now.sound,
                lambda n: settings.change(sound=n),
            ),
            Slider(
                music,
                "Music",
                VOLUMES,
                lambda: settings.now.music,
                lambda n: settings.change(music=n),
            ),
            Switch(
                window,
                "Full screen (F11)",
                OFF_ON,
                lambda: settings.now.full_screen,
                lambda n: cabinet.set_full_screen(bool(n)),
            ),
            Switch(
                motion,
                "Reduced motion",
                OFF_ON,
                lambda: settings.now.reduced_motion,
                lambda n: settings.change(reduced_motion=bool(n)),
            ),
            Slider(
                speed,
                "Game speed",
                [f"{each}%" for each in SPEEDS],
                lambda: (settings.now.game_speed - HALF_SPEED) // SPEEDS.step,
                lambda n: settings.change(game_speed=SPEEDS[n]),
            ),
            Switch(
                guide,
                "Aim guide in Breakout",
                OFF_ON,
                lambda: settings.now.aim_guide,
                lambda n: settings.change(aim_guide=bool(n)),
            ),
            Button(reset, "Reset the keys", lambda: settings.change(keys=DEFAULT_KEYS)),
        ]
        self._note_corner = (motion.left + PADDING, motion.bottom + 6)
        for seat in (0, 1):
            places = column_of(len(JOBS), KEY_WIDTH, (COLUMNS[1 + seat], TOP), gap=16)
            for place, (action, label) in zip(places, JOBS.items(), strict=True):
                job = (seat, action)
                widgets.append(
                    KeyButton(place, label, partial(self._listen, job), partial(self._cap, job))
                )
        self.set_widgets(*widgets)

    def on_input(self, event: InputEvent) -> None:
        if self._listening is None:
            super().on_input(event)
        elif isinstance(event, Press) and event.source.device == "keyboard" and not event.is_repeat:
            if keyboard.can_bind(event.source.name):
                keys = keyboard.rebind(
                    self.cabinet.settings.now.keys, *self._listening, event.source.name
                )
                self.cabinet.settings.change(keys=keys)
                self.cabinet.devices.stop_repeating()
            self._listening = None
        elif isinstance(event, Press | Clicked):
            self._listening = None

    def draw(self, canvas: Picture) -> None:
        self.draw_page(canvas, "Settings")
        for x, heading in zip(COLUMNS, ("Sound and picture", "Player 1", "Player 2"), strict=True):
            text.write(canvas, heading, SMALL, DIM, bold=True, center=(x, TOP - 22))
        heading = "Help: these keep a game off the score tables"
        text.write(canvas, heading, SMALL, DIM, bold=True, center=(COLUMNS[0], HELP_TOP - 22))
        note = "Reduced motion turns off all shaking and flashing."
        text.write(canvas, note, SMALL, DIM, topleft=self._note_corner)
        super().draw(canvas)

    def hints(self) -> list[Hint]:
        if self._listening:
            return [self.hint(BACK, "Keep the old key")]
        if isinstance(self.form.focus, Slider):
            turning = [Hint(("Up", "Down"), "Move"), Hint(("Left", "Right"), "Change")]
            return [*turning, self.hint(BACK, self.back_label)]
        return super().hints()

    def _listen(self, job: tuple[int, str]) -> None:
        self._listening = job

    def _cap(self, job: tuple[int, str]) -> str | None:
        seat, action = job
        return None if job == self._listening else self.cabinet.devices.key_label(action, seat)
