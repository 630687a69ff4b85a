"""The balance of Breakout's versus: whole seeded games between the house bots.

`python benchmarks/versus_balance.py [--jobs N] [--share S]` prints the counts in docs/breakout.md.
"""

import statistics
import sys
from typing import NamedTuple

from balance import Balance
from result import Result

import fourcade
from fourcade.arena.match import LONGEST_GAME

GAMES = {("normal", "normal"): 400, ("normal", "easy"): 200, ("hard", "normal"): 200}
FIVE_MINUTES = 300

Pairing = tuple[str, str]


class Outcome(NamedTuple):
    lead: int  # the first bot's, in goals
    seconds: float


def outcome(pairing: Pairing, seed: int) -> Outcome:
    """Unequal bots change seats with each seed. Of equal bots, the first is always Pink."""
    game = fourcade.new("breakout", "versus", seed)
    seat = 0 if pairing[0] == pairing[1] else seed % 2
    bots = [game.mode.house_bot(skill) for skill in (pairing[seat], pairing[1 - seat])]
    state, rate = game.state, game.mode.tick_rate
    while not state.over and state.ticks < LONGEST_GAME * rate:
        moves = [bot(state, player) for player, bot in enumerate(bots)]
        for _ in range(game.mode.ticks_a_decision):
            game.step(*moves)
    return Outcome(state.goals[seat] - state.goals[1 - seat], state.ticks / rate)


def counts(outcomes: list[Outcome]) -> tuple[int, int, int]:
    """The games that the first bot won, those that it lost, and those over in five minutes."""
    return (
        sum(each.lead > 0 for each in outcomes),
        sum(each.lead < 0 for each in outcomes),
        sum(each.seconds <= FIVE_MINUTES for each in outcomes),
    )


def results(pairing: Pairing, outcomes: list[Outcome]) -> list[Result]:
    name, games = "Versus, {} v {}".format(*pairing), len(outcomes)
    won, lost, quick = counts(outcomes)
    if pairing[0] == pairing[1]:
        wins = Result(f"{name}: the luckier seat", max(won, lost), games, "games", at_most=0.55)
    else:
        wins = Result(f"{name}: won", won, games, "games", at_least=0.65, at_most=0.95)
    return [wins, Result(f"{name}: over in five minutes", quick, games, "games", at_least=0.9)]


def row(pairing: Pairing, outcomes: list[Outcome]) -> tuple[object, ...]:
    times = [each.seconds for each in outcomes]
    lengths = (f"{seconds:.0f} s" for seconds in (statistics.median(times), max(times)))
    return *pairing, len(outcomes), *counts(outcomes), *lengths


BALANCE = Balance(GAMES, outcome, results, row)
measure = BALANCE.measure

if __name__ == "__main__":
    sys.exit(BALANCE.main(__doc__))
