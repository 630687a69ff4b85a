"""What a mission tells the player to do next, by what they are doing now."""

from fourcade.cabinet.mission_panel import Prompt
from fourcade.games.armies.battle.pathfinding import distance
from fourcade.games.armies.engine.field import ORANGE
from fourcade.games.armies.missions.rules import REACHES
from fourcade.games.armies.missions.state import State
from fourcade.games.armies.missions.summary import AHEAD, BEHIND, where_is_commander

STEER = ("up", "left", "down", "right")
WALL_X = 32  # of the first wall in the third mission


def advice(state: State) -> Prompt | None:
    """Return a prompt in the first three missions, each of which teaches one thing."""
    lessons = {1: _steering, 2: _rallying, 3: _walls}
    if state.level not in lessons:
        return None
    if where_is_commander(state) == AHEAD:
        return Prompt("Too far! Go back to the blue, and let it follow you")
    return lessons[state.level](state)


def _steering(state: State) -> Prompt:
    if where_is_commander(state) == BEHIND:
        return Prompt("Steer your ring onto the orange", STEER)
    return Prompt("The blue follows your ring. Lead it slowly to a flag")


def _rallying(state: State) -> Prompt:
    me = state.commanders[0]
    towers = [tower.place for tower in state.sites_of("tower") if tower.army == ORANGE]
    if not towers:
        return Prompt("The towers fight for you now. Take the flag")
    if me.rally:
        return Prompt("Push on while your ring is big!")
    if min(distance(me.place, tower) for tower in towers) > REACHES["tower"] + me.radius / 2:
        return Prompt("Lead the blue up to the orange tower")
    if me.charge < 1:
        return Prompt("Wait here while your rally charges")
    return Prompt("Rally now!", ("a",))


def _walls(state: State) -> Prompt:
    first_flag, _ = state.sites
    if first_flag.army != ORANGE:
        return Prompt("Now lead the blue round the next wall")
    if state.commanders[0].x < WALL_X:
        return Prompt("Blue cannot cross the wall. Go down to the gap")
    return Prompt("You are through! Lead the blue up to the flag")
