"""How a board looks: its lamps' colours and shape, the drawing on them, and the scenery behind."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from fourcade.cabinet.look.shapes import path
from fourcade.cabinet.look.theme import AMBER, CYAN, EDGE, MAGENTA, Colour, mix
from fourcade.drawing.geometry import Vector
from fourcade.drawing.picture import Picture

Strokes = tuple[tuple[Vector, ...], ...]


class Emblem(NamedTuple):
    """The drawing on a lit lamp, in hundredths of the lamp's side, from its middle."""

    strokes: Strokes
    dot: float  # its radius


def repeated(lines: Iterable[Sequence[Vector]], times: int = 1) -> Strokes:
    """Return each line so many times, evenly spaced round the middle."""
    turns = range(0, 360, 360 // times)
    return tuple(tuple(point.rotate(turn) for point in line) for line in lines for turn in turns)


SUN = Emblem(repeated([path("21.5,0 29.5,0")], 8), dot=13.5)


class Look(NamedTuple):
    colour: Colour = AMBER  # of a lit lamp's top
    shade: Colour = mix(AMBER, MAGENTA, 0.25)  # of its bottom
    rim: Colour = EDGE  # of a dark lamp
    emblem: Emblem | None = SUN  # so that lit and dark differ in more than colour
    rounding: float = 0.19  # of the corners, as a share of the side
    outline: tuple[Vector, ...] = ()  # in place of a rounded square, measured as an emblem is
    paint: Callable[[Random], Picture] | None = None  # the scenery

    def in_colour(self, colour: Colour) -> "Look":
        return self._replace(colour=colour, shade=mix(colour, CYAN, 0.25))


USUAL = Look()
