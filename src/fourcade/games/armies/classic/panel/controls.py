"""The lab's sliders and buttons, and what each of them does."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import CYAN, GROUND, SMALL, TEXT, mix
from fourcade.cabinet.stage import Services, Stage
from fourcade.cabinet.widgets import PADDING, Widget, row_of
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.armies import sounds
from fourcade.games.armies.classic import scenes
from fourcade.games.armies.classic.camera import ZOOMS
from fourcade.games.armies.classic.commands import SetRule, StartAgain
from fourcade.games.armies.classic.panel import advice
from fourcade.games.armies.classic.panel.recorder import CAN_RECORD, GifRecorder
from fourcade.games.armies.classic.panel.tools import BRUSHES, TOOLS, Pointer, Tool
from fourcade.games.armies.classic.panel.widgets import NumberSlider, Toggle, ToolBar
from fourcade.games.armies.classic.view import SUMMARY

PRESETS = {"Static": scenes.STATIC, "Voter": scenes.VOTER, "Conquest": scenes.CONQUEST}
USUAL_SPEED = 20
SPEEDS = (2, 5, 10, USUAL_SPEED, 40, 80, 160, 320)  # steps a second
BASES = [halves / 2 for halves in range(201)]
WEIGHTS = [sixteenths / 16 for sixteenths in range(193)]  # so that the voter's 6.3125 is one

ROW, GAP = 42, 6
ADVICE = Rect(SUMMARY.left, SUMMARY.bottom + GAP, SUMMARY.width, 66)
TOOL_BAR = Rect(ADVICE.left, ADVICE.bottom + GAP, ADVICE.width, 54)
AREA = ADVICE.resized(height=TOOL_BAR.bottom + 6 * (ROW + GAP) - ADVICE.top)

Topic = Widget | Tool | str  # what the advice is about: a control, a tool, or words of its own


def row(number: int, count: int = 1) -> list[Rect]:
    """Return the places of one row of controls, under the tools."""
    centre = (TOOL_BAR.centerx, TOOL_BAR.bottom + number * (ROW + GAP) + GAP + ROW // 2)
    return row_of(count, (round((TOOL_BAR.width + GAP) / count) - GAP, ROW), centre, GAP)


class LabControls:
    def __init__(
        self,
        stage: Stage,
        services: Services | None,
        pointer: Pointer,
        list_scenes: Callable[[], None],
    ) -> None:
        self.speed: float = USUAL_SPEED
        self.is_held = False
        self.has_cursor = False
        self.topic: Topic = advice.WELCOME if services else advice.SOLDIERS
        self.idea = ""  # what the scene suggests, until the player takes up a tool
        self.recorder: GifRecorder | None = None
        self._stage, self._services, self._pointer = stage, services, pointer
        self._view, self._state = pointer.view, pointer.view.state

        (speed, _), (*_, hold, step), buttons = row(4, 2), row(4, 4), row(5, 3 + CAN_RECORD)
        (scene, halves, at_random), gif = buttons[:3], buttons[-1]
        self.tool_bar = ToolBar(TOOL_BAR, lambda: TOOLS.index(pointer.tool), self.choose_tool)
        self._hold_button = Toggle(hold, "Hold", self.hold_or_run, lambda: self.is_held)
        self._gif_button = Toggle(gif, "Record", self._record_or_stop, lambda: self.is_recording)
        self.widgets: list[Widget] = [
            self.tool_bar,
            *self._tool_widgets(),
            *self._rule_widgets(),
            NumberSlider(speed, "Speed", SPEEDS, "{:g}", lambda: self.speed, self._set_speed),
            self._hold_button,
            Toggle(step, "One step", self.step),
            Toggle(scene, "Scenes", list_scenes),
            Toggle(halves, "Halves", partial(stage.apply, StartAgain(at_random=False))),
            Toggle(at_random, "Random", partial(stage.apply, StartAgain(at_random=True))),
            *([self._gif_button] if CAN_RECORD else []),
        ]
        self._names = {each: each.label for each in self.widgets}  # two labels change

    @property
    def rule(self) -> SetRule:
        return SetRule(self._state.base, self._state.weight, self._state.wrap)

    @property
    def is_recording(self) -> bool:
        return bool(self.recorder and self.recorder.is_running)

    def advice(self) -> str:
        """Return what the topic does. For a tool, add how to use it with the device in use."""
        topic = self._pointer.tool if self.topic is self.tool_bar else self.topic
        if isinstance(topic, str):
            return topic
        if isinstance(topic, Widget):
            words = advice.CONTROLS[self._names[topic]]
            return words.format(base=self._state.base, weight=self._state.weight)
        uses = advice.BY_CURSOR if self.has_cursor else advice.BY_MOUSE
        if self._services and self._services.devices.uses_touch:
            uses = advice.BY_TOUCH
        return f"{advice.TOOLS[topic.name]}\n{uses[topic.job]}"

    def explain(self, name: str) -> None:
        """Make the control of this name the topic."""
        self.topic = next(each for each in self.widgets if self._names[each] == name)

    def draw_advice(self, canvas: Picture) -> None:
        art.panel(canvas, ADVICE, mix(GROUND, CYAN, 0.1), mix(GROUND, CYAN, 0.4))
        words = text.paragraph(self.advice(), SMALL, TEXT, ADVICE.width - 2 * PADDING)
        canvas.blit(words, words.rect(midleft=(ADVICE.left + PADDING, ADVICE.centery)))

    def looks(self) -> object:
        """Return all that the controls' picture depends on."""
        tools = (self._pointer.tool, self._pointer.brush, self.advice(), self._view.camera.level)
        return [(each.label, each.glow) for each in self.widgets], tools, self.rule, self.speed

    def update(self, seconds: float) -> None:
        if self.recorder:
            self.recorder.update(self._state, seconds)
        self._hold_button.label = "Run" if self.is_held else "Hold"
        self._gif_button.label = "Stop" if self.is_recording else "Record"
        is_at_rest = self.is_held or self._state.is_decided
        self._stage.pace = 0 if is_at_rest else self.speed / USUAL_SPEED

    def hold_or_run(self) -> None:
        self.is_held = not self.is_held
        self.explain("Hold")
        self._view.sounds.append(sounds.HOLD if self.is_held else sounds.RUN)

    def step(self) -> None:
        self.is_held = True
        self.explain("One step")
        self._stage.tick({})
        self._view.sounds.append(sounds.STEP)

    def change_speed(self, by: int) -> None:
        self._set_speed(SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)])

    def choose_tool(self, number: int) -> None:
        self._pointer.release()
        self._pointer.tool = TOOLS[number % len(TOOLS)]
        self.topic, self.idea = self.tool_bar, ""
        self._view.sounds.append(sounds.rising(number % len(TOOLS)))

    def stop_recording(self) -> None:
        if self.recorder:
            self.recorder.stop(self._state)

    def _record_or_stop(self) -> None:
        if self.is_recording:
            self.stop_recording()
        elif services := self._services:
            folder = services.home / "recordings"
            self.recorder = GifRecorder(folder, services.later, services.notices.show)
            self._view.sounds.append(sounds.RECORDING)

    def _tool_widgets(self) -> list[Widget]:
        pointer, camera, (brush, zoom) = self._pointer, self._view.camera, row(0, 2)

        def zoom_to(times: float) -> None:
            camera.zoom(ZOOMS.index(times))

        set_brush = partial(setattr, pointer, "brush")
        return [
            NumberSlider(brush, "Brush", BRUSHES, "{:g}", lambda: pointer.brush, set_brush),
            NumberSlider(zoom, "Zoom", ZOOMS, "×{:g}", lambda: ZOOMS[camera.level], zoom_to),
        ]

    def _rule_widgets(self) -> list[Widget]:
        def change(name: str, value: Any) -> None:
            self._stage.apply(replace(self.rule, **{name: value}))

        def preset(place: Rect, name: str) -> Toggle:
            rule = SetRule(*PRESETS[name][:3])
            return Toggle(place, name, partial(self._stage.apply, rule), lambda: self.rule == rule)

        def slider(place: Rect, name: str, values: list[float]) -> NumberSlider:
            get = partial(getattr, self._state, name)
            return NumberSlider(place, name.title(), values, "{:g}", get, partial(change, name))

        state, (*places, wrap) = self._state, row(1, len(PRESETS) + 1)
        return [
            *map(preset, places, PRESETS),
            Toggle(wrap, "Wrap", lambda: change("wrap", not state.wrap), lambda: state.wrap),
            slider(row(2)[0], "base", BASES),
            slider(row(3)[0], "weight", WEIGHTS),
        ]

    def _set_speed(self, speed: float) -> None:
        self.speed = speed
        self.explain("Speed")
        self._view.sounds.append(sounds.rising(SPEEDS.index(speed)))
