"""A new player's battle: prompts while it lasts, a tip once it is lost, and a fair chance."""

import math
from importlib import import_module
from itertools import pairwise
from pathlib import Path

import pytest

import fourcade
from fourcade.cabinet.stage import Stage
from fourcade.core.rules import Moment
from fourcade.core.runner import Runner
from fourcade.games.armies.battle import pathfinding, prompt, summary
from fourcade.games.armies.battle.maps import MAPS


def battle(name="pillars"):
    return fourcade.new("armies", "battle", 1, map=name)


def said_after(stage, steps, controls=None):
    for _ in range(steps):
        stage.tick({0: controls or fourcade.Controls()})
    return [each.words for each in stage.view.prompts]


@pytest.mark.usefixtures("player")
def test_a_person_is_sent_to_the_front_and_then_told_to_rally_and_the_house_is_not():
    game = battle()
    game.house_seats = (1,)
    stage = Stage(Runner(game, bots={1: lambda state, seat: None}))
    assert said_after(stage, prompt.FAR_STEPS - 1) == ["", ""]
    assert said_after(stage, 1) == [prompt.GO, ""]
    assert said_after(stage, 40, fourcade.Controls(x=1)) == ["", ""]
    assert said_after(stage, prompt.READY_STEPS) == [prompt.RALLY, ""]
    assert said_after(stage, 1, fourcade.Controls(a=True)) == ["", ""]


@pytest.mark.parametrize("name", MAPS)
def test_the_arrows_go_round_the_walls_and_end_at_the_front(name):
    state = battle(name).state
    blue = state.commanders[0]
    for blue.x, blue.y in ((2, 2), (22, 12), (2, 87), (157, 77)):
        way = prompt.way_to_front(state, 0)
        assert math.dist(way[0], (blue.x, blue.y)) < 4
        assert not any(pathfinding.is_wall(state.cells, *place) for place in way)
        assert all(math.dist(*pair) < 10 for pair in pairwise(way))
        blue.x, blue.y = way[-1]
        assert summary.is_at_the_front(state, 0)


def test_an_enemy_behind_a_wall_is_no_front_and_gets_no_arrows():
    state = battle().state
    state.cells[:, 75:80] = 0
    state.commanders[0].x = 74
    assert (summary.is_at_the_front(state, 0), prompt.way_to_front(state, 0)) == (False, [])


def test_the_tip_counts_the_seconds_spent_far_from_the_front():
    runner = Runner(battle())
    recorder = runner.record()
    for _ in range(150):
        runner.tick({0: "left"})
    own = [each for each in recorder.replay.moments if each.seat == 0]
    assert summary.tip(own, runner.game.state, 0).startswith("You spent 5 seconds far from")


@pytest.mark.parametrize(
    ("far", "rallies", "wasted", "start"),
    [
        (3000, 0, 0, "You spent 100 seconds far"),
        (100, 0, 0, "You never rallied."),
        (100, 7, 0, "You rallied 7 times out of 12."),
        (100, 12, 10, "10 of your rallies had no enemy near."),
        (100, 12, 1, "Stand where the front bends"),
    ],
)
def test_the_tip_names_the_costliest_mistake_in_few_words(far, rallies, wasted, start):
    state = battle().state
    state.step = 3000
    labels = [summary.FAR] * far + [summary.RALLIED] * rallies + [summary.WASTED] * wasted
    tip = summary.tip([Moment(0, label, False) for label in labels], state, 0)
    assert tip.startswith(start)
    assert len(tip) <= 110


@pytest.mark.long
def test_the_easy_house_loses_a_third_of_its_battles_to_a_clumsy_late_player(monkeypatch):
    """A few of the games of benchmarks/armies_balance.py, from both seats."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    balance = import_module("armies_balance")
    outcomes = [balance.duel(("clumsy", "easy"), seed) for seed in (0, 5, 10)]
    assert balance.count_wins(outcomes) >= len(outcomes) / 3
