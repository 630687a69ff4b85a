"""A fifth game is one folder and one line: do as docs/new-game.md says, to a copy of the arcade."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers.program import environment, run

ROOT = Path(__file__).parents[2]

AT_THE_CABINET = """
import os, pathlib
from helpers.player import Player

player = Player(pathlib.Path(os.environ["FOURCADE_HOME"]))
player.open_menu()
player.wait(0.5)
player.click("Catch")
player.tap("space")
player.cabinet.screens[-1].stage.game.state.score = 7
player.end_game()
player.tap("return", "space")
player.wait(0.5)
player.tap("return")
assert player.screen == "Pause"
player.cabinet.close()
"""


def plug_in(tmp_path, *folders):
    """Copy the arcade, and Catch into it under each name. Returns the variable that runs it."""
    games = shutil.copytree(ROOT / "src" / "fourcade", tmp_path / "src" / "fourcade") / "games"
    listing = (games / "__init__.py").read_text().replace('    "catch",\n', "")
    for folder in folders:
        shutil.copytree(ROOT / "examples" / "catch", games / folder, dirs_exist_ok=True)
        listing = listing.replace('"armies",\n', f'"armies",\n    "{folder}",\n')
    (games / "__init__.py").write_text(listing)
    return {"PYTHONPATH": str(tmp_path / "src")}


@pytest.mark.long
def test_a_copy_under_another_name_plays_by_its_own_rules(tmp_path):
    plugged_in = plug_in(tmp_path, "catch", "juggle")
    rules = tmp_path / "src" / "fourcade" / "games" / "juggle" / "rules.py"
    rules.write_text(rules.read_text().replace("lives: int = 3\n", "lives: int = 9\n"))
    for name in ("catch", "juggle"):
        run("match", name, "house:easy", "--record", tmp_path, **plugged_in)
    endings = [
        run("replay", path, "--json", **plugged_in) for path in sorted(tmp_path.glob("*.replay"))
    ]
    catch, juggle = (json.loads(done.stdout) for done in endings)
    assert (juggle["game"], juggle["verified"]) == ("juggle", True)
    assert juggle["scores"] > catch["scores"]


@pytest.mark.long
def test_it_gets_a_card_saves_scores_a_demo_bots_and_tournaments(tmp_path):
    plugged_in = plug_in(tmp_path, "catch")

    def fourcade(words):
        done = run(*words.split(), cwd=tmp_path, **plugged_in)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout) if "--json" in words else done.stdout

    env = environment(SDL_VIDEODRIVER="dummy", **plugged_in)
    subprocess.run([sys.executable, "-c", AT_THE_CABINET], cwd=ROOT / "tests", env=env, check=True)
    assert [(each["game"], each["score"]) for each in fourcade("scores --json")] == [("catch", 7)]
    assert fourcade("saves --json")[0]["state"]["star_y"] > 0
    daily = fourcade("daily --json")[-1]
    assert (daily["game"], fourcade(f"challenge {daily['code']} --json")) == ("catch", daily)
    assert "Wrote" in fourcade("demo --seconds 1 -o all.png")

    (tmp_path / "class").mkdir()
    fourcade("bot catch class/ann.py")
    (tmp_path / "class" / "bo.py").write_text("from fourcade.games.catch.bot import hard as move\n")
    standings = fourcade("tournament catch class -o out --games 2 --json")["standings"]
    assert [(row["name"], row["errors"]) for row in standings] == [("bo", 0), ("ann", 0)]
