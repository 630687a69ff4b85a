"""The stars that the house, a slow player and an idle one earn in each of Armies' missions."""

import random
import statistics
import sys

from balance import Balance, Late
from result import Result

import fourcade
from fourcade.games.armies.missions.bot import easy, normal
from fourcade.games.armies.missions.goals import STEPS_A_SECOND

AIM_ERROR = 3  # cells, as a standard deviation
GAMES = {"house": 12, "slow": 4, "idle": 2}  # in each mission
EARLY = 4  # the missions in which the slow player must always earn a star


def slow(seed: int):
    """Return a player with the easy bot's plan and rests, and a shaky aim."""
    dice = random.Random(seed)

    def move(state, player):
        orders = easy(state, player)
        if orders is None or orders.pointer is None:
            return orders
        x, y = (dice.gauss(each, AIM_ERROR) for each in orders.pointer)
        return fourcade.Controls(pointer=(x, y), a=orders.a)

    return move


def play(pairing: tuple[str, int], seed: int) -> tuple[int, float]:
    """Return a game's stars and its seconds."""
    who, level = pairing
    game = fourcade.new("armies", mode="missions", seed=seed, level=level)
    late, move = Late(slow(seed), game.mode), None
    while not game.over:
        if who == "slow":
            move = late(game.state, 0)
        elif who == "house" and game.state.step % game.mode.ticks_a_decision == 0:
            move = normal(game.state, 0)
        game.step(move)
    return game.state.stars, game.state.step / STEPS_A_SECOND


def results(pairing: tuple[str, int], games: list[tuple[int, float]]) -> list[Result]:
    who, level = pairing
    what, wanted = {
        "house": ("three stars", (3,)),
        "slow": ("a star", (1, 2, 3)),
        "idle": ("no star", (0,)),
    }[who]
    count = sum(stars in wanted for stars, _ in games)
    target = 0 if who == "slow" and level > EARLY else 1
    return [Result(f"Armies mission {level}, {who}: {what}", count, len(games), "games", target)]


def row(pairing: tuple[str, int], games: list[tuple[int, float]]) -> list[object]:
    stars, seconds = zip(*games, strict=True)
    times = f"{statistics.median(seconds):.0f} s, at most {max(seconds):.0f}"
    return [*pairing, " ".join(map(str, stars)), times]


PAIRINGS = {(who, level): games for who, games in GAMES.items() for level in range(1, 13)}
BALANCE = Balance(PAIRINGS, play, results, row)
measure = BALANCE.measure

if __name__ == "__main__":
    sys.exit(BALANCE.main(__doc__))
