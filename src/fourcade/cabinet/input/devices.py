"""Turning a front end's events into input events, tracking what is held, and labelling each key."""

from collections.abc import Callable, Container, Iterator

from msgspec.structs import replace

from fourcade.cabinet.input import keyboard, raw
from fourcade.cabinet.input.events import (
    BACK,
    CHOOSE,
    ENTER,
    ERASE,
    Clicked,
    Dragged,
    InputEvent,
    Interrupted,
    Pointed,
    Press,
    Released,
    Scrolled,
    Source,
    Typed,
)
from fourcade.cabinet.input.gamepads import Gamepads
from fourcade.cabinet.input.touch import Fingers
from fourcade.core.controls import STICK, Point
from fourcade.storage.settings import SettingsFile

REPEAT_DELAY, REPEAT_GAP = 0.35, 0.1  # seconds

KEY_LABELS = {CHOOSE: "Space", ENTER: "Return", BACK: "Esc"}
PAD_LABELS = {CHOOSE: "A", ENTER: "Start", BACK: "Back"}
CTRL = ("lctrl", "rctrl", "lgui", "rgui")  # the last two are a Mac's Command keys


class Devices:
    def __init__(
        self,
        settings: SettingsFile,
        key_names: Container[str],
        letter_on: Callable[[str], str | None],
    ) -> None:
        if mistake := keyboard.find_mistake(settings.now.keys, key_names):
            settings.reject("keys", mistake)
        self.held: dict[Source, Press] = {}
        self.uses_gamepad = False  # which device was used last, so that hints can name it
        self.uses_touch = False
        self.fingers = Fingers()
        self._seats_on_gamepads: set[int] = set()
        self._settings, self._letter_on = settings, letter_on
        self._gamepads = Gamepads()
        self._repeating: Press | None = None
        self._until_repeat = 0.0
        self._last_key: Source | None = None  # the one that the system repeats as text
        self._held_over: set[Source] = set()
        self._labels: dict[str, str] = {}
        self._mouse: Point = (0, 0)

    @property
    def gamepads(self) -> int:
        return len(self._gamepads)

    def read(self, event: raw.RawEvent) -> Iterator[InputEvent]:
        if isinstance(event, (raw.KeyChanged, raw.MouseChanged, raw.PadChanged, raw.Touched)):
            self.uses_touch = isinstance(event, raw.Touched)
        if not isinstance(event, raw.Touched):
            yield from self._read(event)
            return
        for change in self.fingers.read(event):
            match change:
                case (source, True):
                    yield self._hold(Press(source, action=source.name, seat=source.unit))
                case (source, _):
                    self.held.pop(source, None)
                case Dragged():
                    yield change
                case _:
                    yield from self._read(change)

    def _read(self, event: raw.RawEvent) -> Iterator[InputEvent]:
        match event:
            case raw.KeyChanged(name, is_down):
                source = Source("keyboard", name)
                self._held_over.discard(source)
                if is_down:
                    self._last_key = source
                    yield self._hold(keyboard.press_of(source, self._settings.now.keys))
                else:
                    self.held.pop(source, None)
            case raw.LayoutChanged():
                self._labels.clear()
            case Typed() if self._last_key not in self._held_over:
                yield event
            case raw.MouseMoved(place):
                self._mouse = place
                yield Pointed(place, is_dragging=Source("mouse", "a") in self.held)
            case raw.MouseChanged(place, action, is_down=True):
                self._hold(Press(Source("mouse", action), action=action))
                yield Clicked(place, action)
            case raw.MouseChanged(place, action):
                self.held.pop(Source("mouse", action), None)
                yield Released(place, action)
            case raw.WheelTurned(steps):
                yield Scrolled(self._mouse, steps)
            case Interrupted():
                self.held.clear()
                yield event
            case raw.PadPlugged(unit, is_plugged=True):
                self._gamepads.plug(unit)
            case raw.PadPlugged(unit):
                self._gamepads.unplug(unit)
                self.held.clear()
                self.uses_gamepad = False
                self._seats_on_gamepads.clear()
                yield Interrupted()
            case raw.PadChanged() | raw.PadTilted():
                for source, is_down in self._gamepads.changes(event):
                    if is_down:
                        yield self._hold(self._gamepads.press_of(source))
                    else:
                        self.held.pop(source, None)

    def repeats(self, seconds: float) -> Iterator[Press]:
        """Yield a repeat of the direction pressed last, now and then while it is held."""
        if self._repeating and self._repeating.source in self.held:
            self._until_repeat -= seconds
            if self._until_repeat <= 0:
                self._until_repeat = REPEAT_GAP
                yield replace(self._repeating, is_repeat=True)

    def stop_repeating(self) -> None:
        """Stop the keys that are down from repeating or typing, as a new screen opens."""
        self._repeating = None
        self._held_over = set(self.held)

    def command_label(self, command: str) -> str:
        return (PAD_LABELS if self.uses_gamepad else KEY_LABELS).get(command, command.title())

    def action_label(self, action: str, seat: int) -> str:
        """Return the label for a game's action on the device in use."""
        return action.title() if self.uses_gamepad else self.key_label(action, seat)

    def seat_label(self, name: str, seat: int) -> str:
        """Return the label for an action or a command, on the device that this seat uses."""
        if seat in self._seats_on_gamepads:
            return PAD_LABELS.get(name, name.title())
        return KEY_LABELS.get(name) or self.key_label(name, seat)

    def key_label(self, action: str, seat: int) -> str:
        return self.name_label(getattr(self._settings.now.keys[seat], action).lower())

    def name_label(self, name: str) -> str:
        """Return what is printed on the key of this name."""
        if name not in self._labels:
            self._labels[name] = keyboard.label(name, self._letter_on(name))
        return self._labels[name]

    def holds(self, *names: str) -> bool:
        """Return whether any of these keys is down."""
        return any(Source("keyboard", name) in self.held for name in names)

    def ctrl_letter(self, event: InputEvent) -> str:
        """Return "S" for a press of Ctrl+S, and "" for anything but a key pressed with Ctrl.

        It goes by the letter on the key, or if that is not a Latin one, by its place.
        """
        has_ctrl = self.holds(*CTRL) and not self.holds("ralt")  # on Windows, AltGr is both
        if not (isinstance(event, Press) and event.source.device == "keyboard" and has_ctrl):
            return ""
        letter = self.name_label(event.source.name)
        return letter if letter.isascii() else event.source.name.upper()

    def _hold(self, press: Press) -> Press:
        self.held[press.source] = press
        self.uses_gamepad = press.source.device == "gamepad"
        if self.uses_gamepad:
            self._seats_on_gamepads.add(press.seat)
        elif press.action:
            self._seats_on_gamepads.discard(press.seat)
        if press.command in (*STICK, ERASE) or press.action in STICK:
            self._repeating, self._until_repeat = press, REPEAT_DELAY
        return press
