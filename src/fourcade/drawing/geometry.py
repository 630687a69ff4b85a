"""Rectangles and vectors. Both are tuples, so they never change, and they can be cache keys."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

Size = tuple[int, int]
Place = Sequence[float]  # x and y, or a Rect for its top left

# Where each of `Rect.move_to`'s anchors lies, in halves of the width and of the height.
ANCHORS = {
    "topleft": (0, 0),
    "midtop": (1, 0),
    "topright": (2, 0),
    "midleft": (0, 1),
    "center": (1, 1),
    "midright": (2, 1),
    "bottomleft": (0, 2),
    "midbottom": (1, 2),
    "bottomright": (2, 2),
}
EDGES_ACROSS = {"left": 0, "centerx": 1, "right": 2}
EDGES_DOWN = {"top": 0, "centery": 1, "bottom": 2}

_new = tuple.__new__  # twice as quick as calling a NamedTuple, which views do all the time


class _Sides(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Rect(_Sides):
    """A rectangle in whole units. Its names are those that pygame has taught students."""

    __slots__ = ()

    def __new__(cls, left: float, top: float, width: float, height: float) -> Self:
        return _new(cls, (int(left), int(top), int(width), int(height)))

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centerx(self) -> int:
        return self.left + self.width // 2

    @property
    def centery(self) -> int:
        return self.top + self.height // 2

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def topleft(self) -> tuple[int, int]:
        return self.left, self.top

    @property
    def center(self) -> tuple[int, int]:
        return self.centerx, self.centery

    @property
    def midtop(self) -> tuple[int, int]:
        return self.centerx, self.top

    @property
    def midleft(self) -> tuple[int, int]:
        return self.left, self.centery

    def move(self, across: float, down: float) -> "Rect":
        return Rect(self.left + int(across), self.top + int(down), self.width, self.height)

    def move_to(self, **anchors: Any) -> "Rect":
        """Return it with an edge or a point moved, as in `move_to(center=(x, y))`."""
        left, top, width, height = self
        for name, value in anchors.items():
            if name in ANCHORS:
                across, down = ANCHORS[name]
                left, top = int(value[0]) - width * across // 2, int(value[1]) - height * down // 2
            elif name in EDGES_ACROSS:
                left = int(value) - width * EDGES_ACROSS[name] // 2
            else:
                top = int(value) - height * EDGES_DOWN[name] // 2
        return _new(Rect, (left, top, width, height))

    def resized(self, width: float | None = None, height: float | None = None) -> "Rect":
        """Return it with another width or height, and the same top left."""
        size = (self.width if width is None else width, self.height if height is None else height)
        return Rect(self.left, self.top, *size)

    def inflate(self, across: float, down: float) -> "Rect":
        """Return it larger by this much in all, about the same centre."""
        left, top = self.left - int(across / 2), self.top - int(down / 2)
        return Rect(left, top, self.width + int(across), self.height + int(down))

    def clamp(self, area: "Rect") -> "Rect":
        """Return it moved just enough to lie inside an area, or centred where it cannot fit."""
        left = _clamped(self.left, self.width, area.left, area.width)
        top = _clamped(self.top, self.height, area.top, area.height)
        return _new(Rect, (left, top, self.width, self.height))

    def clip(self, other: "Rect") -> "Rect":
        """Return the part that both cover. It has no width or no height if there is none."""
        (x, y, width, height), (other_x, other_y, other_width, other_height) = self, other
        left, top = max(x, other_x), max(y, other_y)
        right, bottom = (
            min(x + width, other_x + other_width),
            min(y + height, other_y + other_height),
        )
        return _new(Rect, (left, top, max(right - left, 0), max(bottom - top, 0)))

    def union(self, other: "Rect") -> "Rect":
        """Return the smallest that covers both."""
        left, top = min(self.left, other.left), min(self.top, other.top)
        right, bottom = max(self.right, other.right), max(self.bottom, other.bottom)
        return Rect(left, top, right - left, bottom - top)

    def contains(self, other: "Rect") -> bool:
        return self.union(other) == self

    def collidepoint(self, place: Place) -> bool:
        return self.left <= place[0] < self.right and self.top <= place[1] < self.bottom

    def colliderect(self, other: "Rect") -> bool:
        (x, y, width, height), (other_x, other_y, other_width, other_height) = self, other
        return -other_width < other_x - x < width and -other_height < other_y - y < height


def _clamped(start: int, length: int, room_start: int, room: int) -> int:
    if length >= room:
        return room_start + room // 2 - length // 2
    return min(max(start, room_start), room_start + room - length)


class Vector(NamedTuple):
    """A place or a movement. The other side of `+` or `-` may be any pair of numbers."""

    x: float
    y: float

    def __add__(self, other: Place) -> "Vector":  # type: ignore[override]
        return _new(Vector, (self.x + other[0], self.y + other[1]))

    def __radd__(self, other: Place) -> "Vector":  # or a tuple on the left would grow longer
        return self + other

    def __sub__(self, other: Place) -> "Vector":
        return _new(Vector, (self.x - other[0], self.y - other[1]))

    def __mul__(self, times: float) -> "Vector":  # type: ignore[override]
        return _new(Vector, (self.x * times, self.y * times))

    def __rmul__(self, times: float) -> "Vector":  # type: ignore[override]
        return self * times

    def __truediv__(self, parts: float) -> "Vector":
        return Vector(self.x / parts, self.y / parts)

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    def length(self) -> float:
        return math.hypot(self.x, self.y)

    def normalize(self) -> "Vector":
        """Return the same direction with a length of 1."""
        return self / self.length()

    def rotate(self, degrees: float) -> "Vector":
        """Return it turned clockwise on the screen, where y runs down."""
        (x, y), angle = self, math.radians(degrees)
        sine, cosine = math.sin(angle), math.cos(angle)
        return _new(Vector, (x * cosine - y * sine, x * sine + y * cosine))

    def lerp(self, other: Place, share: float) -> "Vector":
        """Return the place that is this share of the way to another."""
        x, y = self
        return _new(Vector, (x + (other[0] - x) * share, y + (other[1] - y) * share))

    def move_towards(self, other: Place, distance: float) -> "Vector":
        """Return the place that is this much nearer to another, and not past it."""
        gap = math.dist(self, other)
        return self.lerp(other, min(distance / gap, 1) if gap else 1)

    def dot(self, other: Place) -> float:
        return self.x * other[0] + self.y * other[1]

    def cross(self, other: Place) -> float:
        return self.x * other[1] - self.y * other[0]
