"""The games behind the house's scores. Run this file to write each game's `house_scores.py` anew.

It takes the names of games, or does them all.
"""

import sys
from importlib import import_module
from pathlib import Path

import fourcade
from fourcade.core.catalog import SKILLS
from fourcade.core.runner import Runner
from fourcade.games import GAMES
from fourcade.games.armies.battle.maps import MAPS

SEED = 1
OTHER_SEEDS = {"pillars": 2}  # by map, where seed 1 has the hard house score less than normal
LONGEST = {"breakout": 300 * 60}  # ticks. The house can play for an hour, so it ends the game
OTHER_SETUPS = {
    ("armies", "battle"): [{"map": name} for name in MAPS],
    ("lights", "cross"): [
        {"width": side, "height": side, "difficulty": difficulty, "wrap": wrap}
        for side in range(3, 11)
        for difficulty in ("easy", "normal", "hard")
        for wrap in (False, True)
    ],
}
HEADING = '''"""What the house scored at easy, normal and hard, by mode and table.

tests/helpers/house_scores.py plays the games and writes this file.
"""

SCORES = {
'''


def tables(entry):
    """Return the options for each table that the house has a score on, by mode and table."""
    return {
        (mode.name, fourcade.new(entry.name, mode.name, **options).rules.table(SEED)): options
        for mode in entry.modes
        if mode.scored
        for options in OTHER_SETUPS.get((entry.name, mode.name), [{}])
    }


def play(name, mode, options, skill):
    """Return the first seat's score. Any other seat has the normal house."""
    game = fourcade.new(name, mode, seed=OTHER_SEEDS.get(options.get("map"), SEED), **options)
    game.house_seats, game.house_skills = tuple(range(len(game.mode.seats))), {0: skill}
    runner = Runner(game)
    while not game.over and runner.ticks != LONGEST.get(name):
        runner.tick()
    return game.scores[0]


def write(entry):
    lines = [HEADING]
    for (mode, table), options in tables(entry).items():
        scores = tuple(play(entry.name, mode, options, skill) for skill in SKILLS)
        lines.append(f'    ("{mode}", "{table}"): {scores},\n')
    folder = Path(import_module(f"fourcade.games.{entry.name}").__file__).parent
    (folder / "house_scores.py").write_text("".join(lines) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:] or [entry.name for entry in GAMES]:
        write(GAMES.find(name))
