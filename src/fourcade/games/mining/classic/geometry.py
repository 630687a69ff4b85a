"""Places and headings, as turtle has them.

The origin is in the middle, y is up, and headings are in degrees anticlockwise from east.
"""

from math import copysign, inf, sqrt
from typing import Protocol

from fourcade.core import trig
from fourcade.core.rules import Data


class Thing(Protocol):
    """Anything with a place."""

    x: float
    y: float


class Round(Thing, Protocol):
    radius: float


class Place(Data):
    x: float
    y: float


def distance(start: Thing, thing: Thing) -> float:
    east, north = thing.x - start.x, thing.y - start.y
    return sqrt(east * east + north * north)


class Vehicle(Data):
    """Anything that has a place and a heading."""

    heading: float
    x: float = 0.0
    y: float = 0.0

    distance_to = distance

    def angle_to(self, thing: Thing) -> float:
        """Return the turn that would face it: degrees from -180 to 180, positive to the left."""
        bearing = trig.atan2(thing.y - self.y, thing.x - self.x)
        return (bearing - self.heading + 180.0) % 360.0 - 180.0


def vector(heading: float, length: float = 1) -> tuple[float, float]:
    cos, sin = trig.cos_sin(heading)
    return length * cos, length * sin


def room_ahead(thing: Thing, heading: float, edge_x: float, edge_y: float) -> float:
    """Return how far it could go on this heading before it crossed an edge."""
    east, north = vector(heading)
    across = (copysign(edge_x, east) - thing.x) / east if east else inf
    upward = (copysign(edge_y, north) - thing.y) / north if north else inf
    return max(min(across, upward), 0)
