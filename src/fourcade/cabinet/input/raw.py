"""What a front end reports, before the player's key bindings give it a meaning."""

from pathlib import Path

from msgspec import Struct

from fourcade.cabinet.input.events import Interrupted, Typed
from fourcade.core.controls import Point


class KeyChanged(Struct, frozen=True):
    name: str  # of the key's place, as SDL spells it: "w", "lshift", "slash"
    is_down: bool


class LayoutChanged(Struct, frozen=True):
    """The keys now have other letters on them."""


class MouseMoved(Struct, frozen=True):
    place: Point


class MouseChanged(Struct, frozen=True):
    place: Point
    action: str  # "a" for the left button, "b" for the right
    is_down: bool


class WheelTurned(Struct, frozen=True):
    steps: float  # positive is away from the user


class Touched(Struct, frozen=True):
    """A finger has landed or moved, or else it has lifted."""

    finger: int
    place: Point
    is_down: bool


class PadPlugged(Struct, frozen=True):
    unit: int  # which gamepad
    is_plugged: bool


class PadChanged(Struct, frozen=True):
    unit: int
    name: str  # a, b, x, y, lb, rb, start, back, or a direction of the d-pad
    is_down: bool


class PadTilted(Struct, frozen=True):
    unit: int
    axis: int  # 0 is across, and 1 is down
    value: float  # from -1 to 1
    is_hat: bool = False  # a d-pad that reports itself as axes


class FileDropped(Struct, frozen=True):
    path: Path


class Closed(Struct, frozen=True):
    """The player has closed the window."""


RawEvent = (
    (KeyChanged | LayoutChanged | Typed)
    | (MouseMoved | MouseChanged | WheelTurned | Touched)
    | (PadPlugged | PadChanged | PadTilted)
    | (Interrupted | FileDropped | Closed)
)
