"""The lab's panel, which passes each input event to the war, the field or the controls.

The mouse reaches all three at once. Keys and gamepads work one at a time, and Tab moves on.
A new lab shows the list of scenes in place of the controls, while the first scene runs.
"""

from fourcade.cabinet.audio.sounds import MOVE
from fourcade.cabinet.form import HEADINGS
from fourcade.cabinet.input.events import CHOOSE, Clicked, InputEvent, Pointed, Press
from fourcade.cabinet.input.shortcuts import Shortcuts
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.caching import CachedRegion
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.look.theme import GROUND, MAGENTA, SMALL
from fourcade.cabinet.stage import Panel, Services, Stage
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.armies.classic.commands import StartScene
from fourcade.games.armies.classic.panel import scene_list
from fourcade.games.armies.classic.panel.controls import AREA, LabControls
from fourcade.games.armies.classic.panel.devices import Cursor, Mouse
from fourcade.games.armies.classic.panel.recorder import FRAME
from fourcade.games.armies.classic.panel.tools import TOOLS, Pointer
from fourcade.games.armies.classic.scenes import SCENES
from fourcade.games.armies.classic.view import FIELD, SIDE_BAR

NEXT_ZONE = "next zone"
KEYS, PAD_BUTTONS = ("z", "x", "tab"), ("lb", "rb", "y")  # zoom out, zoom in, and the next zone
VERBS = {"paint": "Paint", "command": "Place", "move": "Carry"}
# The zones that the keys work. Each is named as the hint that leads there names it.
WATCH, PAINT, CONTROLS, SCENE_LIST = "Watch", "Paint", "Controls", "Scenes"
NEXT = {WATCH: PAINT, PAINT: CONTROLS, CONTROLS: WATCH, SCENE_LIST: WATCH}
FIRST_TOOLS = {"commanders": "Move", "siege": "Blue commander", "bubble": "Paint walls"}  # by scene


class LabPanel(Panel):
    def __init__(self, stage: Stage, services: Services | None) -> None:
        super().__init__(stage, services)
        self.pointer = pointer = Pointer(stage, services)
        self.controls = LabControls(stage, services, pointer, lambda: self._enter(SCENE_LIST))
        self.set_widgets(*self.controls.widgets)
        self.zone = WATCH
        self._view, self._mouse, self._cursor = pointer.view, Mouse(pointer), Cursor(pointer)
        self._keys = services and Shortcuts(services.devices, *KEYS)
        self._picture, self._list_picture = CachedRegion(AREA), CachedRegion(SIDE_BAR)
        if services and not (self._view.state.step or self._view.state.is_edited):
            self._enter(SCENE_LIST)

    def on_input(self, event: InputEvent) -> bool:
        if isinstance(event, Press):
            return self._on_list_press(event) if self.zone == SCENE_LIST else self._on_press(event)
        if (
            self.zone == SCENE_LIST
            and isinstance(event, Clicked)
            and FIELD.collidepoint(event.place)
        ):
            self._enter(WATCH)  # and the tool is used
        if self.zone != SCENE_LIST and isinstance(event, (Pointed, Clicked)):
            self._explain(event)
        return self._mouse.on_input(event)

    def update(self, seconds: float) -> None:
        if self.services and self.zone == PAINT:
            self._cursor.update(seconds, self.services.devices.held.values())
        self.pointer.update(seconds)
        self.controls.update(seconds)

    def leave(self) -> None:
        self._mouse.release()
        if self.zone != SCENE_LIST:
            self._enter(WATCH)
        self.controls.stop_recording()

    @property
    def is_still(self) -> bool:
        return super().is_still and not self._cursor.is_moving

    def draw(self, canvas: Picture) -> None:
        self.pointer.draw(canvas, has_crosshair=self.zone == PAINT)
        if self.controls.recorder and self.controls.is_recording:
            _draw_recording(canvas, self.controls.recorder.frames * FRAME)
        if self.zone == SCENE_LIST:
            glows = [each.glow for each in self.form.widgets]
            self._list_picture.draw(canvas, glows, self._draw_list)
        else:
            self._picture.draw(canvas, self.controls.looks(), self._draw_controls)

    def hints(self) -> list[Hint] | None:
        if not (self.services and self._keys):
            return None
        devices, focus = self.services.devices, self.form.focus
        if devices.uses_touch:
            return []  # fingers need no cursor, and everything else has a button
        a, b = (devices.action_label(action, 0) for action in "ab")
        stick = tuple(devices.action_label(way, 1) for way in ("left", "up", "down", "right"))
        if self.zone == SCENE_LIST:
            verb = focus.verb if focus else "Choose"
            return [Hint(stick[1:3], "Move"), Hint((a,), verb), Hint((b,), "Close", NEXT_ZONE)]
        if self.zone == WATCH:
            hold = Hint((a,), "Run" if self.controls.is_held else "Hold")
            own = [hold, Hint((b,), "One step"), Hint(stick[::3], "Speed")]
        elif self.zone == PAINT:
            verb = VERBS[self.pointer.tool.job]
            own = [Hint(stick, "Move"), Hint((a,), verb), Hint((b,), "Tool")]
        else:
            own = [Hint(stick, "Move"), Hint((a,), focus.verb if focus else "Choose")]
        *zoom, onward = map(str.upper, PAD_BUTTONS) if devices.uses_gamepad else self._keys.labels()
        return [*own, Hint(tuple(zoom), "Zoom"), Hint((onward,), NEXT[self.zone], NEXT_ZONE)]

    def _draw_list(self, canvas: Picture) -> None:
        scene_list.draw_heading(canvas)
        super().draw(canvas)

    def _draw_controls(self, canvas: Picture) -> None:
        self.controls.draw_advice(canvas)
        super().draw(canvas)

    def _explain(self, event: Pointed | Clicked) -> None:
        """Explain the control or the tool that is pointed at, or a tool as it is used."""
        controls, place = self.controls, event.place
        if FIELD.collidepoint(place):
            controls.idea = "" if isinstance(event, Clicked) else controls.idea
            controls.topic = controls.idea or controls.tool_bar
        elif not (isinstance(event, Pointed) and event.is_dragging):
            widget = next(
                (each for each in controls.widgets if each.place.collidepoint(place)), None
            )
            controls.topic = controls.tool_bar.tool_at(place) or widget or controls.topic

    def _start_scene(self, name: str) -> None:
        self.stage.apply(StartScene(name))
        self._view.camera.zoom(0)
        self.pointer.tool = next((t for t in TOOLS if t.name == FIRST_TOOLS.get(name)), TOOLS[0])
        self._enter(WATCH)
        self.controls.is_held = False
        self.controls.topic = self.controls.idea = SCENES[name].idea

    def _on_list_press(self, press: Press) -> bool:
        if press.action == "b" or press.command == NEXT_ZONE:
            self._view.sounds.append(MOVE)
            self._enter(WATCH)
        elif press.command in (CHOOSE, *HEADINGS):
            self.form.handle(press)
        else:
            return press.action is not None or self._on_press(press)
        return True

    def _on_press(self, press: Press) -> bool:
        (device, name, _), action = press.source, press.action
        keys = self._keys.names() if self._keys else KEYS
        out, closer, onward = PAD_BUTTONS if device == "gamepad" else keys
        if press.command == NEXT_ZONE or name == onward:
            self._view.sounds.append(MOVE)
            self._enter(NEXT[self.zone])
        elif name in (out, closer):
            camera, spot = self._view.camera, self.pointer.spot
            camera.zoom(camera.level + (-1 if name == out else 1), spot and camera.to_canvas(*spot))
        elif self.zone == PAINT and action == "b":
            self.controls.choose_tool(TOOLS.index(self.pointer.tool) + 1)
        elif self.zone == PAINT and action:
            self._cursor.on_input(press)
        elif self.zone == CONTROLS and press.command in (CHOOSE, *HEADINGS):
            self.form.handle(press)
            if self.zone == CONTROLS and self.form.focus:
                self.controls.topic = self.form.focus
        elif action in HEADINGS:
            self.controls.change_speed(1 if action in ("right", "up") else -1)
        elif action and not press.is_repeat:
            (self.controls.hold_or_run if action == "a" else self.controls.step)()
        else:
            return False
        return True

    def _enter(self, zone: str) -> None:
        self.pointer.release()
        if self.zone == PAINT:
            self._cursor.hide()
        if zone == SCENE_LIST:
            self.form.widgets = scene_list.buttons(self._start_scene, lambda: self._enter(WATCH))
        elif self.zone == SCENE_LIST:
            self.form.widgets = self.controls.widgets
        self.zone, self.controls.has_cursor = zone, zone == PAINT
        self._view.shows_summary = zone != SCENE_LIST
        if zone == PAINT:
            self._cursor.show()
        if zone in (PAINT, CONTROLS):
            self.controls.topic = self.controls.tool_bar
        self.form.focus = self.form.widgets[0] if zone in (CONTROLS, SCENE_LIST) else None


def _draw_recording(canvas: Picture, seconds: float) -> None:
    plate = Rect(FIELD.left + 12, FIELD.bottom - 52, 224, 40)
    art.panel(canvas, plate, GROUND, MAGENTA)
    art.stamp(canvas, art.spark(MAGENTA, 9), (plate.left + 22, plate.centery))
    words = f"Recording {seconds:.1f} s"
    text.write(canvas, words, SMALL, bold=True, midleft=(plate.left + 42, plate.centery))
