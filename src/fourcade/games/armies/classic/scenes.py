"""The lab's scenes: each is a field, a rule and perhaps commanders, with one thing to show."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fourcade.games.armies import maps
from fourcade.games.armies.engine.field import BLUE, ORANGE, WALL, Field
from fourcade.games.armies.engine.odds import Rule

SIZE = 100  # cells a side
RADIUS, BONUS = 12.0, 25.0  # a commander's

STATIC = Rule(50, 6)  # the front dissolves, and nobody wins
VOTER = Rule(50.5, 6.3125, wrap=True)  # an army's chance of winning is its share
CONQUEST = Rule(50, 7)  # fronts stay sharp, and one army takes the field


class Scene(NamedTuple):
    title: str
    line: str  # what happens in it
    idea: str  # what to try
    field: Callable[[int], Field]  # given a seed
    rule: Rule


def _offsets() -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return how far each cell is from the middle, across and down."""
    line = np.abs(np.arange(SIZE) - (SIZE - 1) / 2)
    return line, line[:, np.newaxis]


def halves(seed: int) -> Field:
    return maps.halves(SIZE, SIZE)


def scattered(seed: int) -> Field:
    return maps.at_random(SIZE, SIZE, seed)


def chessboard(seed: int) -> Field:
    squares = np.arange(SIZE) // 25
    return np.where(np.add.outer(squares, squares) % 2, ORANGE, BLUE).astype(np.int8)


def bubble(seed: int) -> Field:
    across, down = _offsets()
    return np.where(across**2 + down**2 < 20**2, BLUE, ORANGE).astype(np.int8)


def castle(seed: int) -> Field:
    """Return blue inside four walls, with a tower at each corner and a gate in each side."""
    across, down = _offsets()
    far, near = np.maximum(across, down), np.minimum(across, down)
    cells = np.where(far < 28, BLUE, ORANGE).astype(np.int8)
    cells[(abs(far - 26) < 2.5) & (near > 6)] = WALL
    cells[(abs(across - 26) < 5) & (abs(down - 26) < 5)] = WALL
    return cells


def _led_by(*commanders: tuple[int, float, float]) -> Rule:
    return CONQUEST._replace(commanders=[(*each, RADIUS, BONUS) for each in commanders])


# Replays hold these names.
SCENES = {
    "original": Scene(
        "The original rule",
        "The front melts away, and nobody wins.",
        "Nobody wins with this rule. Try raising Weight to 7.",
        halves,
        STATIC,
    ),
    "islands": Scene(
        "Islands",
        "Friends count for more, so islands grow.",
        "Big islands swallow small ones. Raise Speed to see which army ends up ahead.",
        scattered,
        CONQUEST,
    ),
    "commanders": Scene(
        "Two commanders",
        "Each wins the ground inside its ring.",
        "Move a commander slowly along the front, and watch it win ground.",
        halves,
        _led_by((BLUE, 54, 28), (ORANGE, 45, 72)),
    ),
    "siege": Scene(
        "The siege",
        "Orange is at the gates. Help Blue break out.",
        "Blue cannot win alone. Put blue commanders at the gates, and lead them out.",
        castle,
        _led_by((ORANGE, 22, 50), (ORANGE, 77, 50))._replace(weight=8),
    ),
    "bubble": Scene(
        "The bubble",
        "An army that is surrounded shrinks away.",
        "Can you save Blue? Paint a wall round it, before it is gone.",
        bubble,
        Rule(50, 9),
    ),
    "copycats": Scene(
        "Copycats",
        "Soldiers copy a neighbour, so luck decides.",
        "The bigger army has the better chance. Paint more of one, then raise Speed.",
        chessboard,
        VOTER,
    ),
}
