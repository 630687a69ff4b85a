"""Walls as masonry: battlements round a paved top, and a face in shadow to the south."""

import numpy as np
from numpy.typing import NDArray

from fourcade.games.armies.engine.rolls import noise

# The stones that a wall is built of, a cell each. A slab and a brick are two cells long.
MERLON, GAP, SLAB, SLAB_END, BRICK, BRICK_END = KINDS = range(6)
TONES = (0.88, 1.06)  # so that the stones are not all alike
STONES = len(KINDS) * len(TONES)


def lay_stones(is_wall: NDArray[np.bool]) -> NDArray[np.int16]:
    """Return which of the STONES each cell would be, as a wall."""
    height, width = is_wall.shape
    ys, xs = np.ogrid[:height, :width]
    around = np.pad(is_wall, 1, "edge")  # a wall runs on past the edge of the field
    is_face = is_wall & around[:-2, 1:-1] & ~around[2:, 1:-1]
    top = np.pad(is_wall & ~is_face, 1, "edge")
    in_line = top[:, :-2] & top[:, 1:-1] & top[:, 2:]
    is_paved = in_line[:-2] & in_line[1:-1] & in_line[2:]
    pair, second = np.divmod(xs + ys, 2)  # so each row's joints miss those of the next
    kinds = np.select([is_face, is_paved], [BRICK, SLAB], MERLON) + second
    tones = (noise(height, height + width) * len(TONES)).astype(int)
    return np.asarray(kinds * len(TONES) + tones[ys, pair], np.int16)


def stone_lights(side: int) -> NDArray[np.float32]:
    """Return how brightly each pixel of each stone is lit, from the top left: [stone, y, x]."""
    y, x = np.ogrid[:side, :side]
    edge = max(round(side / 8), 1)
    top, left, bottom, right = y < edge, x < edge, y >= side - edge, x >= side - edge
    shadow = 0.36 - 0.2 * y / side
    kinds = (
        np.select([bottom | right, top | left], [0.5, 0.94], 0.82),
        np.where(top | left, 0.3, 0.42),
        np.select([bottom | left, top], [0.44, 0.62], 0.56),
        np.select([bottom, top], [0.44, 0.62], 0.56),
        np.where(bottom | left, 0.1, shadow),
        np.where(bottom, 0.1, shadow),
    )
    square = np.ones((side, side))
    return np.array([square * kind * tone for kind in kinds for tone in TONES], np.float32)
