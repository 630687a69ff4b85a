"""The lab's controls: hold, single step and speed."""

from pygame import Rect

from fourcade.cabinet.stage import Panel, Stage
from fourcade.cabinet.widgets import ROW_HEIGHT, Button, Slider, row_of
from fourcade.games.armies import sounds
from fourcade.games.armies.view import SIDE

USUAL_SPEED = 20
SPEEDS = (2, 5, 10, USUAL_SPEED, 40, 80, 160, 320)  # steps a second


class LabPanel(Panel):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._notch = SPEEDS.index(USUAL_SPEED)
        self._is_held = False
        size = ((SIDE.width - 14) // 2, ROW_HEIGHT)
        hold, step = row_of(2, size, (SIDE.centerx, SIDE.bottom - ROW_HEIGHT // 2), gap=14)
        slider = Rect(SIDE.left, hold.top - 14 - ROW_HEIGHT, SIDE.width, ROW_HEIGHT)
        marks = [f"{speed} a second" for speed in SPEEDS]
        self._hold_button = Button(hold, "Hold", self._hold_or_run)
        self.widgets = [
            self._hold_button,
            Button(step, "One step", self._step),
            Slider(slider, "Speed", marks, lambda: self._notch, self._set_speed),
        ]

    def act(self, action: str) -> None:
        if action == "a":
            self._hold_or_run()
        elif action == "b":
            self._step()
        else:
            change = 1 if action in ("right", "up") else -1
            self._set_speed(min(max(self._notch + change, 0), len(SPEEDS) - 1))

    def _hold_or_run(self) -> None:
        self._is_held = not self._is_held
        self.stage.view.sounds.append(sounds.HOLD if self._is_held else sounds.RUN)
        self._set_pace()

    def _step(self) -> None:
        self._is_held = True
        self._set_pace()
        self.stage.tick({})
        self.stage.view.sounds.append(sounds.STEP)

    def _set_speed(self, notch: int) -> None:
        self._notch = notch
        self.stage.view.sounds.append(sounds.pace(notch))
        self._set_pace()

    def _set_pace(self) -> None:
        self._hold_button.label = "Run" if self._is_held else "Hold"
        self.stage.pace = 0 if self._is_held else SPEEDS[self._notch] / USUAL_SPEED
