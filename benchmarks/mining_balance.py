"""Asteroid Mining's balance: whole seeded games between bots, in both modes.

`python benchmarks/mining_balance.py [--jobs N] [--share S]` prints the counts in docs/mining.md.
"""

import sys
from collections import Counter
from typing import NamedTuple

import mining_rivals
from balance import Balance, Late
from result import Result

import fourcade
from fourcade.core.catalog import SKILLS
from fourcade.core.controls import read_controls
from fourcade.core.game import Game
from fourcade.core.runner import Runner


class Pairing(NamedTuple):
    mode: str
    first: str
    second: str
    at_least: float = 0  # the share of games that the first must win

    @property
    def is_equal(self) -> bool:
        return self.first == self.second


NEWCOMER = Pairing("expedition", "newcomer", "easy", 1 / 3)
PAIRINGS = [
    *(
        pairing
        for mode in ("classic", "expedition")
        for pairing in (
            *(Pairing(mode, skill, skill) for skill in SKILLS),
            Pairing(mode, "hard", "normal", 0.7),
            Pairing(mode, "normal", "easy", 0.7),
            Pairing(mode, "easy", "idle", 0.9),
        )
    ),
    Pairing("classic", "beginner", "easy", 0.5),
    Pairing("classic", "hard", "beginner", 0.7),
    Pairing("expedition", "normal", "hunter", 0.7),
    Pairing("expedition", "normal", "rover", 0.7),
    Pairing("expedition", "normal", "camper", 0.7),
    Pairing("expedition", "one_key", "normal", 0.5),
    NEWCOMER,
]


def newcomers_game(seed: int) -> Game:
    """Play the easy house, which is asked as ever, against a late newcomer in seat `seed % 2`."""
    game, seat = fourcade.new("mining", "expedition", seed), seed % 2
    runner = Runner(game, {1 - seat: game.mode.house_bot("easy")})
    newcomer = Late(mining_rivals.Newcomer(seed), game.mode)
    while not game.over:
        runner.tick({seat: newcomer(game.state, seat)})
    return game


def bots_game(pairing: Pairing, seed: int, seat: int) -> Game:
    game = fourcade.new("mining", pairing.mode, seed)
    names = (pairing.second, pairing.first) if seat else (pairing.first, pairing.second)
    bots = [
        game.mode.house_bot(name) if name in SKILLS else getattr(mining_rivals, name)
        for name in names
    ]
    state = game.state
    while not state.over:
        # An answer is read once, rather than by `game.step` in each tick for which it holds.
        moves = [read_controls(bot(state, player)) for player, bot in enumerate(bots)]
        for _ in range(game.mode.ticks_a_decision):
            if not state.over:
                game.rules.step(state, moves, game._rng)
    return game


def outcome(pairing: Pairing, seed: int) -> str:
    """Unequal bots change seats with each seed. Of equal bots, the first is always green."""
    seat = 0 if pairing.is_equal else seed % 2
    game = newcomers_game(seed) if pairing == NEWCOMER else bots_game(pairing, seed, seat)
    lead = game.scores[seat] - game.scores[1 - seat]
    return "won" if lead > 0 else "lost" if lead < 0 else "drawn"


def results(pairing: Pairing, outcomes: list[str]) -> list[Result]:
    tally = Counter(outcomes)
    name = f"{pairing.mode.title()}, {pairing.first} v {pairing.second}"
    if not pairing.is_equal:
        return [Result(f"{name}: won", tally["won"], tally.total(), "games", pairing.at_least)]
    decided, luckier = tally["won"] + tally["lost"], max(tally["won"], tally["lost"])
    return [
        Result(f"{name}: decided", decided, tally.total(), "games", at_least=0.5),
        Result(f"{name}: the luckier seat", luckier, max(decided, 1), "games", at_most=0.55),
    ]


def row(pairing: Pairing, outcomes: list[str]) -> tuple[object, ...]:
    return *pairing[:3], len(outcomes), *map(outcomes.count, ("won", "lost", "drawn"))


GAMES = {pairing: 1000 if pairing.is_equal else 200 for pairing in PAIRINGS} | {NEWCOMER: 60}
BALANCE = Balance(GAMES, outcome, results, row)
measure = BALANCE.measure

if __name__ == "__main__":
    sys.exit(BALANCE.main(__doc__))
