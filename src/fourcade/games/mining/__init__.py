"""Asteroid Mining: two ships race to the rocks."""

from fourcade.core.catalog import Entry, Mode, Move

FLY_AND_FIRE = (
    Move("Turn", ("left", "right"), mouse="Point"),
    Move("Speed", ("up", "down"), mouse="Right click: far is faster"),
    Move("Fire", ("a",), mouse="Left click"),
)

ENTRY = Entry(
    name="mining",
    title="Asteroid Mining",
    tagline="Two ships, and never enough rock.",
    colour="green",
    commands="fourcade.games.mining.cli",
    house_scores="fourcade.games.mining.house_scores:SCORES",
    demo_mode=("expedition", {}),
    dailies=(("expedition", {"seconds": (60, 90)}), ("classic", {"seconds": (90, 120)})),
    modes=(
        Mode(
            name="classic",
            title="Classic",
            line="Mine the most, and never cross the edge.",
            how_to_play=(
                "Fly into the asteroid to mine it. It scores 1, and another appears.",
                "Green is the dart, and Yellow is the ship with two prongs.",
                "Cross the edge and you go back to the middle with a score of 0.",
                "Slow ships turn tighter. The higher score wins when time is up.",
            ),
            moves=(
                Move("Turn", ("left", "right"), mouse="Hold to fly there"),
                Move("Speed", ("up", "down"), mouse="Far from the ship is fast"),
            ),
            rules="fourcade.games.mining.classic.rules:Classic",
            view="fourcade.games.mining.classic.view:MiningView",
            bot="fourcade.games.mining.classic.bot",
            summary="fourcade.games.mining.classic.summary",
            tick_rate=10,
            seats=("Green", "Yellow"),
            warm_up=200,
        ),
        Mode(
            name="expedition",
            title="Expedition",
            line="Mine, fight, and haul it home. Best of three.",
            how_to_play=(
                "Fly into asteroids to fill your hold, then through your station to bank it.",
                "Shoot the huge ones apart. Shoot your rival, and their cargo spills.",
                "Changing speed burns fuel. Your station refuels and repairs you.",
                "Cross the edge and your cargo is lost. Win two rounds to win the match.",
            ),
            moves=FLY_AND_FIRE,
            rules="fourcade.games.mining.expedition.rules:Expedition",
            view="fourcade.games.mining.expedition.view:ExpeditionView",
            bot="fourcade.games.mining.expedition.bot",
            summary="fourcade.games.mining.expedition.summary",
            legends=(("In space", "fourcade.games.mining.expedition.legend:things"),),
            tick_rate=60,
            ticks_a_decision=6,
            seconds_a_snapshot=10,
            seats=("Green", "Yellow"),
            warm_up=720,
        ),
        Mode(
            name="missions",
            title="Missions",
            line="New here? Learn to fly, then win stars in twelve missions.",
            how_to_play=(
                "Each mission has three goals, and each goal is worth a star.",
                "Reach the first goal to finish the mission and open the next.",
                "Your station banks your ore, refuels you and repairs you.",
                "A wreck ends the mission. Crossing the edge loses your cargo.",
            ),
            moves=FLY_AND_FIRE,
            rules="fourcade.games.mining.missions.rules:Missions",
            view="fourcade.games.mining.missions.view:MissionsView",
            bot="fourcade.games.mining.missions.bot",
            panel="fourcade.cabinet.mission_panel:MissionPanel",
            summary="fourcade.games.mining.missions.summary",
            chooser="fourcade.games.mining.missions.chooser:missions",
            legends=(("In space", "fourcade.games.mining.expedition.legend:things"),),
            tick_rate=60,
            ticks_a_decision=6,
            seconds_a_snapshot=10,
            scored=False,
        ),
    ),
)
