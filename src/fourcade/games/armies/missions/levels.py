"""The twelve missions."""

from collections.abc import Callable
from typing import Any

from fourcade.core import missions
from fourcade.core.controls import Controls
from fourcade.games.armies.battle.rules import WEIGHT
from fourcade.games.armies.missions import maps, tactics
from fourcade.games.armies.missions.goals import (
    ClearField,
    Escort,
    Goal,
    Ground,
    HoldOut,
    Sacks,
    TakeAll,
    Within,
)
from fourcade.games.armies.missions.state import State

CHAPTERS = ("Training", "The border", "The war", "The last push")


class Mission(missions.Mission, frozen=True, kw_only=True):
    tests: tuple[Goal, Goal, Goal]  # one for each of `goals`
    tip: str  # for a player who failed
    drawing: str
    seconds: int  # then it is over
    enemy: Callable[[State, int], Controls] = tactics.plod  # how their commanders play
    tide: float = 0  # orange's bonus, all over the field
    tower_bonus: float = 15  # more than a commander's, and less than a rally's
    weight: float = WEIGHT
    strike_seconds: float = 0  # between one strike and the next
    strikes_walls: bool = False  # whether strikes are breaches, and not landings
    least_share: float = 0.03  # blue is overrun with less of the ground than this
    is_night: bool = False


def _mission(title: str, *tests: Goal, **rest: Any) -> Mission:
    first, second, third = tests
    goals = first.words, second.words, third.words
    return Mission(title=title, goals=goals, tests=(first, second, third), **rest)


def _within(*limits: int) -> list[Goal]:
    return [Within(f"Finish in {seconds} seconds", seconds) for seconds in limits]


MISSIONS = (
    _mission(
        "To the front",
        TakeAll("Take all 3 flags", "flag"),
        *_within(40, 22),
        idea="Your army wins the ground inside your ring. Lead it to the flags.",
        tip="Keep your ring half on blue and half on orange, and move on as the blue follows.",
        drawing=maps.FRONT,
        seconds=90,
    ),
    _mission(
        "Rally",
        TakeAll("Take the flag", "flag"),
        *_within(45, 28),
        idea="Two towers block the pass. Only a rally is strong enough to take one.",
        tip="Bring the blue up to a tower's ring, wait for your rally to charge, and then rally.",
        drawing=maps.RALLY,
        seconds=90,
    ),
    _mission(
        "Walls",
        TakeAll("Take both flags", "flag"),
        *_within(45, 26),
        idea="Nothing crosses a wall. Lead your army round by the gaps.",
        tip="Blue only spreads from blue. Start at the gap in the wall, and do not run ahead.",
        drawing=maps.WALLED,
        seconds=90,
    ),
    _mission(
        "The wagon",
        Escort("Bring the wagon home"),
        Sacks("Keep 5 sacks", 5),
        Sacks("Keep 8 sacks", 8),
        idea="The wagon never stops, and loses its sacks on orange ground. Clear its road.",
        tip="Stay just ahead of the wagon, on its road, and rally when the enemy comes near it.",
        drawing=maps.CONVOY,
        seconds=60,
        enemy=tactics.ambush,
    ),
    _mission(
        "Raiders",
        ClearField("Clear the island"),
        *_within(60, 48),
        idea="Raiders land all over your island, and spread. Stamp them out while they are few.",
        tip="A target shows where the next raiders will land. Be there when they do.",
        drawing=maps.RAIDERS,
        seconds=75,
        tide=0.55,
        strike_seconds=4.5,
        least_share=0.5,
    ),
    _mission(
        "Cut them off",
        Ground("Take 75% of the ground", 75),
        *_within(48, 34),
        idea="Orange gives up all ground that has no way back to a camp. Fence the camps in.",
        tip="A camp never falls. Draw a line of blue round each one, from edge to edge.",
        drawing=maps.CUT_OFF,
        seconds=60,
    ),
    _mission(
        "The bridges",
        TakeAll("Take their flag", "flag"),
        *_within(35, 22),
        idea="They are marching on your keep by the other bridge. Race them, or stop them.",
        tip="A rally at their bridge throws them back over it, and buys you time.",
        drawing=maps.BRIDGES,
        seconds=75,
        enemy=tactics.charge,
    ),
    _mission(
        "Night raid",
        TakeAll("Take all 4 flags", "flag"),
        *_within(65, 42),
        idea="You see only what your lantern lights. Find a way through the woods to the flags.",
        tip="Work from left to right, and rally often: it lights up more of the woods.",
        drawing=maps.NIGHT,
        seconds=95,
        is_night=True,
    ),
    _mission(
        "The siege",
        HoldOut("Hold both keeps to the end", 45),
        Ground("End with 12% of the ground", 12),
        Ground("End with 20% of the ground", 20),
        idea="They break your wall in one place after another. Hold both keeps until help comes.",
        tip="Push them back out of each hole, and save your rally for the biggest crowd.",
        drawing=maps.SIEGE,
        seconds=45,
        tide=1,
        strike_seconds=5,
        strikes_walls=True,
    ),
    _mission(
        "The storm",
        TakeAll("Hold all 5 towers", "tower"),
        *_within(60, 42),
        idea="In the storm no front holds, and towers are weak. Hold all five at the same time.",
        tip="Stand on a tower until it turns blue. Watch their commander, who takes towers back.",
        drawing=maps.MELEE,
        seconds=80,
        weight=6,
        tower_bonus=3,
        enemy=tactics.retake,
    ),
    _mission(
        "Outnumbered",
        Ground("Take 70% of the ground", 70),
        *_within(50, 32),
        idea="Three commanders against one. Each drum that you reach fills your rally at once.",
        tip="Rally, run to the next drum, and rally again. A drum comes back after a while.",
        drawing=maps.OUTNUMBERED,
        seconds=75,
    ),
    _mission(
        "The fortress",
        TakeAll("Take both flags", "flag"),
        *_within(75, 58),
        idea="Lava, five towers and a commander who rallies guard the last two flags.",
        tip="Save every rally for a tower, and bring the blue right up to its ring first.",
        drawing=maps.FORTRESS,
        seconds=90,
        enemy=tactics.sally,
    ),
)
