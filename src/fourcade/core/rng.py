"""A game's random source: SplitMix64.

Python's own generator promises the same numbers across versions only for `random()`, and its
state is 2.5 kB. This one is two integers, and is the same in every release.
"""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

MAX_SEED = 2**63 - 1
_MASK = 2**64 - 1


def nth_number(seed: int, n: int) -> int:
    """The nth 64-bit number of a seed's stream, from n = 0, without drawing those before it."""
    z = (seed + (n + 1) * 0x9E3779B97F4A7C15) & _MASK
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
    return z ^ z >> 31


class Rng(Struct):
    seed: int
    drawn: int = 0

    def random(self) -> float:
        """A number from 0 up to, but not including, 1."""
        number = nth_number(self.seed, self.drawn)
        self.drawn += 1
        return (number >> 11) / 2**53

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def choice(self, choices: Sequence[T]) -> T:
        return choices[self.randint(0, len(choices) - 1)]

    def randint(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int((high - low + 1) * self.random())
