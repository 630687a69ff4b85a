"""What the balance benchmarks share: a late player, the loop over seeds, and the flags."""

import argparse
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from result import Result

from fourcade.core.catalog import Bot, Mode

REACTION = 0.25  # seconds


class Late:
    """A player whose answers take effect a quarter of a second after what it saw.

    Call it in every tick. It looks as often as a bot does, and so is at times later still.
    """

    def __init__(self, player: Bot, mode: Mode) -> None:
        self._player, self._every = player, mode.ticks_a_decision
        self._waiting: deque[object] = deque([None] * round(REACTION * mode.tick_rate))
        self._ticks = 0

    def __call__(self, state: Any, seat: int) -> object:
        looks = self._ticks % self._every == 0
        self._waiting.append(self._player(state, seat) if looks else self._waiting[-1])
        self._ticks += 1
        return self._waiting.popleft()


class Balance(NamedTuple):
    """Whole seeded games between pairs of players."""

    games: dict[Any, int]  # how many for each pairing
    outcome: Callable[[Any, int], Any]  # plays a pairing's game with a seed
    results: Callable[[Any, list[Any]], list[Result]]  # judges a pairing by its outcomes
    row: Callable[[Any, list[Any]], Iterable[object]]  # its line in the docs

    def series(self, jobs: int | None, share: float = 1) -> Iterator[tuple[Any, list[Any]]]:
        with ProcessPoolExecutor(jobs) as pool:
            for pairing, games in self.games.items():
                seeds = range(max(round(games * share), 1))
                yield pairing, list(pool.map(partial(self.outcome, pairing), seeds, chunksize=10))

    def measure(self, jobs: int | None = None) -> list[Result]:
        return [result for each in self.series(jobs) for result in self.results(*each)]

    def main(self, about: str) -> int:
        """Print a row for each pairing, and return 1 if a target was missed."""
        parser = argparse.ArgumentParser(description=about)
        parser.add_argument("--jobs", type=int, help="processes: one for each core unless set")
        parser.add_argument("--share", type=float, default=1, help="of the games, for a quick look")
        flags = parser.parse_args()
        is_all_met = True
        for each in self.series(flags.jobs, flags.share):
            is_met = all(result.is_met for result in self.results(*each))
            is_all_met &= is_met
            print(*self.row(*each), "met" if is_met else "MISSED", sep=" | ", flush=True)
        return 0 if is_all_met else 1
