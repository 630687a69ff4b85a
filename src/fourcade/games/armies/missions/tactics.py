"""Ways to lead a commander, for the house and for the enemy. Each returns controls."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fourcade.core.controls import IDLE, Controls, Point
from fourcade.games.armies.battle import bot
from fourcade.games.armies.battle.maps import BLOCK
from fourcade.games.armies.battle.pathfinding import distance, steps_from
from fourcade.games.armies.battle.state import enemy_front
from fourcade.games.armies.engine.field import BLUE
from fourcade.games.armies.missions.state import State

DETOUR = 0.3  # what a cell of walking to the front costs, beside a cell of ground to take
AT_THE_FRONT = 5  # cells
REST = 150  # steps. An enemy commander stops for this long between marches


def advance(state: State, player: int, goals: Sequence[Point], may_rally: bool = True) -> Controls:
    """Push the part of the front that is nearest to any of the goals."""
    me = state.commanders[player]
    front = np.column_stack(enemy_front(state.cells, me.army))
    if not goals or not len(front):
        return bot.hard(state, player)
    to_go = np.min([_walks(state, front, goal) for goal in goals], axis=0)
    costs = to_go + DETOUR * _walks(state, front, me.place)
    x, y = front[costs.argmin()].tolist()
    return Controls(pointer=(x, y), a=may_rally and distance(me.place, (x, y)) < AT_THE_FRONT)


def _walks(state: State, cells: NDArray[np.int64], place: Point) -> NDArray[np.float64]:
    """Return about how far each cell is from a place, round walls."""
    xs, ys = cells.T
    round_walls = steps_from(state.cells, place)[ys // BLOCK, xs // BLOCK] * float(BLOCK)
    straight = np.sqrt((xs - place[0]) ** 2 + (ys - place[1]) ** 2)
    return np.asarray(0.7 * round_walls + 0.3 * straight)


def is_resting(state: State, player: int, rest: int = REST) -> bool:
    """Return whether a commander who stops now and then has stopped. They take it in turns."""
    return (state.step + player * bot.REST) % (bot.MARCH + rest) >= bot.MARCH


def sally(state: State, player: int) -> Controls:
    """Go to the nearest enemy, and rally there."""
    return IDLE if is_resting(state, player) else bot.normal(state, player)


def plod(state: State, player: int) -> Controls:
    """Go to the nearest enemy, but never rally."""
    return Controls(pointer=sally(state, player).pointer)


def charge(state: State, player: int) -> Controls:
    """Make for blue's keep, with long rests."""
    keeps = [site.place for site in state.sites_of("keep")]
    return IDLE if is_resting(state, player, 2 * REST) else advance(state, player, keeps, False)


def retake(state: State, player: int) -> Controls:
    """Go for the towers that blue has taken."""
    lost = [site.place for site in state.sites_of("tower") if site.army == BLUE]
    is_idle = not lost or is_resting(state, player)
    return IDLE if is_idle else advance(state, player, lost, False)


def ambush(state: State, player: int) -> Controls:
    """Go for the wagon."""
    if state.wagon is None or is_resting(state, player):
        return IDLE
    return advance(state, player, [state.wagon.place], False)
