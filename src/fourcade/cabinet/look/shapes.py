"""Outlines for pictures. Each is a list of points."""

from collections.abc import Sequence
from itertools import pairwise

from fourcade.drawing.geometry import Place, Vector


def path(points: str) -> list[Vector]:
    """Return the points in a text such as "0,0 10,5"."""
    return [Vector(*map(float, point.split(","))) for point in points.split()]


def oval(centre: Place, across: float, down: float, tilt: float = 0) -> list[Vector]:
    """Return an ellipse with these radii, clockwise from its right, and tilted by degrees."""
    turns = (Vector(1, 0).rotate(degrees) for degrees in range(0, 360, 4))
    return [Vector(x * across, y * down).rotate(tilt) + centre for x, y in turns]


def band(outline: Sequence[Vector], top: float, bottom: float) -> list[Vector]:
    """Return the stripe of an oval that lies between two heights."""
    return [point for point in outline if top <= point.y <= bottom]


def smoothed(points: Sequence[Vector]) -> list[Vector]:
    """Return a curve with the same ends, by cutting its corners again and again."""
    for _ in range(3):
        cuts = (start.lerp(end, share) for start, end in pairwise(points) for share in (0.25, 0.75))
        points = [points[0], *cuts, points[-1]]
    return list(points)


def curve(points: str) -> list[Vector]:
    return smoothed(path(points))


def mirrored(points: Sequence[Vector], width: float) -> list[Vector]:
    return [Vector(width - x, y) for x, y in reversed(points)]


def symmetric(half: Sequence[Vector], width: float) -> list[Vector]:
    """Return a whole outline, given its left half."""
    return [*half, *mirrored(half, width)]
