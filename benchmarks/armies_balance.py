"""The balance of Armies' battle: who beats whom, over the same seeds from both seats."""

import math
import random
import statistics
import sys
from typing import NamedTuple

from balance import Balance, Late
from result import Result

import fourcade
from fourcade.games.armies.battle.bot import easy, hard, normal

GAMES = 40  # each of the eight maps five times
AIM_ERROR = 4  # cells, as a standard deviation: half of a commander's radius
GLANCE = 15  # steps between the clumsy player's choices of where to go: half a second
DAYDREAMS = 0.2  # the share of those choices in which it lets go of the keys
RALLY_WAIT = 150  # steps, on average, before it notices that a rally is ready


def idle(state, player):
    return None


def beginner(state, player):
    """A first bot: go to the nearest enemy."""
    me = state.commanders[player]
    targets = state.targets(player)
    return min(targets, key=lambda cell: math.dist(cell, (me.x, me.y)), default=None)


class Clumsy:
    """A new player at the arrow keys, who heads for a spot somewhere near the nearest enemy.

    It knows no way round a wall, daydreams, and rallies late, wherever it happens to be.
    """

    def __init__(self, seed: int) -> None:
        self._dice = random.Random(seed)
        self._goal, self._rallies = None, False

    def __call__(self, state, player):
        me, dice = state.commanders[player], self._dice
        if state.step % GLANCE == 0:
            enemy = dice.random() > DAYDREAMS and beginner(state, player)
            self._goal = enemy and [dice.gauss(each, AIM_ERROR) for each in enemy]
            self._rallies = me.charge == 1 and dice.random() < GLANCE / RALLY_WAIT
        x, y = self._goal or (me.x, me.y)
        keys = [math.copysign(abs(gap) > 2, gap) for gap in (x - me.x, y - me.y)]
        return fourcade.Controls(*keys, a=self._rallies)


BOTS = {each.__name__: each for each in (idle, beginner, easy, normal, hard)}
TARGETS = {  # for the share of games that the first of a pairing wins
    ("hard", "normal"): {"at_least": 0.7},
    ("normal", "easy"): {"at_least": 0.7},
    ("easy", "idle"): {"at_least": 0.7},
    ("beginner", "easy"): {"at_least": 0.7},
    ("clumsy", "easy"): {"at_least": 1 / 3},
    # A fair coin lands outside these bounds in about 1 run in 150.
    ("normal", "normal"): {"at_least": 0.3, "at_most": 0.7},
}


class Outcome(NamedTuple):
    share: float  # of the ground, at the end
    steps: int


def duel(pairing: tuple[str, str], seed: int) -> Outcome:
    """The seed picks the map, so unlike players change seats after each round of the maps."""
    game = fourcade.new("armies", mode="battle", seed=seed)
    seat = seed // 8 % 2 if len(set(pairing)) > 1 else 0
    names = pairing[::-1] if seat else pairing
    late, moves = Late(Clumsy(seed), game.mode), [None, None]
    while not game.over:
        for player, name in enumerate(names):
            if name == "clumsy":
                moves[player] = late(game.state, player)
            elif game.state.step % game.mode.ticks_a_decision == 0:
                moves[player] = BOTS[name](game.state, player)
        game.step(*moves)
    return Outcome(game.scores[seat] / sum(game.scores), game.state.step)


def count_wins(outcomes: list[Outcome]) -> int:
    return sum(each.share > 0.5 for each in outcomes)


def results(pairing: tuple[str, str], outcomes: list[Outcome]) -> list[Result]:
    first, second = pairing
    what = f"blue beats orange, both {first}" if first == second else f"{first} beats {second}"
    won = count_wins(outcomes)
    return [Result(f"Battle, {what}", won, len(outcomes), "games", **TARGETS[pairing])]


def row(pairing: tuple[str, str], outcomes: list[Outcome]) -> list[object]:
    conquests = sum(each.share >= 0.8 for each in outcomes)
    share = statistics.fmean(each.share for each in outcomes)
    won = f"{count_wins(outcomes)} of {len(outcomes)}"
    return [", ".join(pairing), won, conquests, f"{share:.0%}"]


BALANCE = Balance(dict.fromkeys(TARGETS, GAMES), duel, results, row)
measure = BALANCE.measure

if __name__ == "__main__":
    sys.exit(BALANCE.main(__doc__))
