"""The input events that screens handle, whichever device they came from."""

from typing import NamedTuple

from msgspec import Struct

from fourcade.core.controls import Point

# The commands of menus, besides the stick's "left", "right", "up" and "down".
CHOOSE = "choose"  # Space, or a gamepad's A
ENTER = "enter"  # Return, or Start
BACK = "back"  # Esc, or Back, or a gamepad's B
ERASE = "erase"  # Backspace
FULL_SCREEN = "full screen"  # F11


class Source(NamedTuple):
    """One key or button."""

    device: str  # "keyboard", "mouse", "gamepad" or "touch"
    name: str
    unit: int = 0  # which gamepad, or whose touch control


class Press(Struct, frozen=True):
    source: Source
    command: str | None = None  # what it means to a menu
    action: str | None = None  # what it means to a game: one of ACTIONS
    seat: int = 0
    is_repeat: bool = False

    @property
    def is_gamepad_b(self) -> bool:
        return (self.source.device, self.source.name) == ("gamepad", "b")


class Pointed(Struct, frozen=True):
    place: Point
    is_dragging: bool = False


class Clicked(Struct, frozen=True):
    place: Point
    action: str  # "a" for the left button, "b" for the right


class Released(Struct, frozen=True):
    place: Point
    action: str


class Dragged(Struct, frozen=True):
    """One of two people has a finger in their own part of the field."""

    place: Point
    seat: int
    has_landed: bool  # just now


class Scrolled(Struct, frozen=True):
    place: Point
    steps: float  # of the wheel; positive is away from the user


class Typed(Struct, frozen=True):
    text: str


class Interrupted(Struct, frozen=True):
    """The window lost focus, or a gamepad was unplugged."""


InputEvent = Press | Pointed | Clicked | Released | Dragged | Scrolled | Typed | Interrupted
