"""Armies: a two-army cellular automaton, decided by dice."""

from typing import TYPE_CHECKING

from fourcade.core.catalog import Entry, Mode, Move

if TYPE_CHECKING:
    from fourcade.games.armies.engine.war import advance

__all__ = ["ENTRY", "advance"]

MAPS = ("pillars", "gates", "crossfire", "citadel", "lanes", "outposts", "hourglass", "labyrinth")
STEER_AND_RALLY = (
    Move("Steer", ("up", "left", "down", "right"), mouse="Point"),
    Move("Rally", ("a",), mouse="Left click"),
)

ENTRY = Entry(
    name="armies",
    title="Armies",
    tagline="A war of cells, decided by dice.",
    colour="cyan",
    commands="fourcade.games.armies.cli",
    house_scores="fourcade.games.armies.house_scores:SCORES",
    demo_mode=("battle", {"map": "citadel"}),
    dailies=(("battle", {"map": MAPS}),),
    modes=(
        Mode(
            name="classic",
            title="The lab",
            line="Pick a scene, paint on it, and bend its rule.",
            how_to_play=(
                "Every cell is a soldier: a blue square or an orange diamond.",
                "Each step, a soldier with an enemy among its 8 neighbours rolls from 0 to 100.",
                "Under base + weight × (friends - enemies) it holds. If not, it changes sides.",
                "Paint armies and walls, post commanders, and change the rule as it runs. "
                "Tab, or a gamepad's Y, takes the keys to the field and then to the controls.",
            ),
            moves=(
                Move("Hold or run", ("a",), mouse="Click the button"),
                Move("One step", ("b",), mouse="Click the button"),
                Move("Speed", ("left", "right"), mouse="Drag the slider"),
            ),
            rules="fourcade.games.armies.classic.rules:Lab",
            view="fourcade.games.armies.classic.view:LabView",
            bot="fourcade.games.armies.classic.bot",
            panel="fourcade.games.armies.classic.panel.lab_panel:LabPanel",
            tick_rate=20,
            seats=("Blue", "Orange"),
            scored=False,
            watched=True,
            warm_up=60,
        ),
        Mode(
            name="battle",
            title="Battle",
            line="Lead a commander, and take the field.",
            how_to_play=(
                "Your commander tips the dice for every soldier inside its ring.",
                "The front is where the armies meet. Stand on it, and it moves your way.",
                "A rally pushes much harder and wider for a moment. Then it must recharge.",
                "Hold 80% of the ground to win, or have the larger army after 100 seconds.",
            ),
            moves=STEER_AND_RALLY,
            rules="fourcade.games.armies.battle.rules:Battle",
            view="fourcade.games.armies.battle.view:BattleView",
            bot="fourcade.games.armies.battle.bot",
            summary="fourcade.games.armies.battle.summary",
            chooser="fourcade.games.armies.battle.chooser:choices",
            tick_rate=30,
            ticks_a_decision=3,
            seconds_a_snapshot=2,
            seats=("Blue", "Orange"),
            scored_if_cut_short=False,
            warm_up=45,
        ),
        Mode(
            name="missions",
            title="Missions",
            line="Learn to lead, then earn your stars. For one.",
            how_to_play=(
                "Each mission has three goals, and each goal is worth a star.",
                "Reach the first goal to finish the mission and open the next.",
                "Keep your ring where blue meets orange, and the blue follows you.",
                "Turn the ground under a flag or a tower blue to take it. A tower needs a rally.",
            ),
            moves=STEER_AND_RALLY,
            rules="fourcade.games.armies.missions.rules:Missions",
            view="fourcade.games.armies.missions.view:MissionsView",
            bot="fourcade.games.armies.missions.bot",
            panel="fourcade.cabinet.mission_panel:MissionPanel",
            summary="fourcade.games.armies.missions.summary",
            chooser="fourcade.games.armies.missions.chooser:missions",
            tick_rate=24,
            ticks_a_decision=2,
            seconds_a_snapshot=1,
            scored=False,
        ),
    ),
)


def __getattr__(name: str) -> object:
    """Load `advance` only when it is asked for, since listing the games must not load NumPy."""
    if name != "advance":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from fourcade.games.armies.engine.war import advance

    return advance
