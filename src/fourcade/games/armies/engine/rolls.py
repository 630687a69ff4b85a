"""The random numbers of a war. A cell's roll is a hash of the seed, the step and the cell.

No roll depends on another, so an engine may visit cells in any order, or skip them, and fight
the same war. Saves rely on these exact numbers: they must never change.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fourcade.core.rng import nth_number

FACES = 101  # a roll is from 0 to 100
PARTS = 2**16  # to a face. Rolls and odds count in these, so fractions need no floats
CELL_FACTOR, FIRST_MIX, SECOND_MIX = 0x9E3779B1, 0x85EBCA6B, 0xC2B2AE35  # odd, and irregular


def keys(seed: int, steps: range) -> list[int]:
    """Return, for each step, the 64 bits that all its rolls are made from."""
    stream = nth_number(seed, 0)
    return [nth_number(stream, step) for step in steps]


def roll(seed: int, step: int, cells: NDArray[Any], first: int = 0) -> NDArray[np.uint32]:
    """Return each cell's roll, below FACES * PARTS. A cell is numbered y * width + x - first.

    The work for each cell is all 32-bit, so that a processor can do many cells at once.
    """
    (key,) = keys(seed, range(step, step + 1))
    mixed: NDArray[np.uint32] = cells.astype(np.uint32, copy=False) * np.uint32(CELL_FACTOR)
    mixed += np.uint32((key + first * CELL_FACTOR) & 0xFFFFFFFF)
    mixed ^= mixed >> 16
    mixed ^= np.uint32(key >> 32)
    mixed *= np.uint32(FIRST_MIX)
    mixed ^= mixed >> 13
    mixed *= np.uint32(SECOND_MIX)
    mixed >>= 16  # a product's high bits are the well-mixed ones
    mixed *= np.uint32(FACES)
    return mixed


def noise(height: int, width: int) -> NDArray[np.float64]:
    """Return fixed numbers from 0 up to 1, for textures. NumPy's generator is slow to import."""
    return roll(0, 0, np.arange(height * width)).reshape(height, width) / (FACES * PARTS)


def in_parts(faces: float) -> int:
    return round(faces * PARTS)
