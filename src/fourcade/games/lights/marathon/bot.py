"""The house bots. They all know the shortest way, but the weaker ones stray from it."""

from fourcade.core.rng import Rng
from fourcade.games.lights import bits
from fourcade.games.lights.classic.bot import guess
from fourcade.games.lights.classic.state import Cell
from fourcade.games.lights.cross.bot import hard as hard
from fourcade.games.lights.marathon.state import State


def easy(state: State, player: int) -> Cell | None:
    return guess(state) if strays(state, chance=0.45) else hard(state, player)


def normal(state: State, player: int) -> Cell | None:
    return guess(state) if strays(state, chance=0.3) else hard(state, player)


def strays(state: State, chance: float) -> bool:
    """Toss a coin that depends only on the state, so that a seed always gives the same game."""
    coin = Rng(bits.from_board(state.lit), drawn=state.moves_left)
    return state.par > 2 and coin.random() < chance
