"""A game must not depend on the last bit of a maths library, which differs between machines."""

import ast
import json
import math
import random
import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from helpers.games import every_mode
from helpers.sizes import size

from fourcade.core import trig

NUDGED = Path(__file__).parents[1] / "helpers" / "nudged.py"
INEXACT = {
    "sin",
    "cos",
    "tan",
    "asin",
    "acos",
    "atan",
    "atan2",
    "hypot",
    "dist",
    "pow",
    "exp",
    "log",
}


def endings(*arguments):
    return json.loads(subprocess.check_output([sys.executable, NUDGED, *map(str, arguments)]))


@pytest.mark.long_after_first
@pytest.mark.timeout(1200)  # a hundred battles take minutes
@every_mode
def test_house_games_end_the_same_when_the_last_bit_is_nudged(name, mode):
    games, seconds = size(quick=(3, 10), long=(100, 60))
    nudged = endings("nudged", name, mode, games, seconds)
    assert len(nudged["endings"]) == games
    # If nothing asked for a nudged answer, those were the exact games. A few are played to show it.
    again = games if nudged["callers"] else 3
    exact = endings("exact", name, mode, again, seconds)
    assert nudged["table"] == exact["table"]
    assert nudged["endings"][:again] == exact["endings"]


def inexact_calls(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(ast.Name("math" | "np"), name) | ast.alias(name) if name in INEXACT:
                yield name
            case ast.Pow():
                yield "**"


@pytest.mark.parametrize(
    ("game", "allowed"),
    # Classic's ships round each move, which is checked in test_mining.py.
    [("breakout", []), ("mining", [("rules.py", "cos"), ("rules.py", "sin")])],
)
def test_rules_and_bots_use_nothing_inexact(game, allowed):
    sources = {
        path: path.read_text("utf-8") for path in files(f"fourcade.games.{game}").glob("*/*.py")
    }
    draws = re.compile(r"from fourcade\.(cabinet|drawing)")
    headless = {path: text for path, text in sources.items() if not draws.search(text)}
    found = [(path.name, name) for path, text in headless.items() for name in inexact_calls(text)]
    assert sorted(found) == allowed


def test_no_sine_in_the_table_is_near_enough_to_a_half_to_round_either_way():
    for degree in range(360):
        sine, cosine = math.sin(degree * trig.RADIANS), math.cos(degree * trig.RADIANS)
        for error in (1 - 2e-15, 1 + 2e-15):  # ten last bits or more
            assert (round(cosine * error, 12), round(sine * error, 12)) == trig.cos_sin(degree)


def test_trig_agrees_with_the_maths_library():
    rng = random.Random(1)
    for _ in range(2000):
        degrees, x, y = (rng.uniform(-1000, 1000) for _ in range(3))
        angle = math.radians(degrees)
        assert math.dist(trig.cos_sin(degrees), (math.cos(angle), math.sin(angle))) < 2e-12
        assert abs(trig.atan2(y, x) - math.degrees(math.atan2(y, x))) < 1e-10


@pytest.mark.parametrize(
    ("x", "y", "degrees"), [(0, 0, 0), (3, 0, 0), (3, 3, 45), (0, -3, -90), (-3, 0, 180)]
)
def test_plain_directions_are_exact(x, y, degrees):
    assert trig.atan2(y, x) == degrees
