"""A few short games each. benchmarks/mining_balance.py plays enough to give the odds."""

import re
from importlib import import_module
from pathlib import Path

import pytest
from helpers.mining import in_play, play_out

import fourcade


def idle(state, player):
    return None


@pytest.mark.long_after_first
@pytest.mark.parametrize("mode", ["classic", "expedition"])
@pytest.mark.parametrize(
    ("better", "worse"), [("hard", "normal"), ("normal", "easy"), ("easy", None)]
)
@pytest.mark.parametrize("seat", [0, 1])
def test_each_skill_beats_the_one_below_from_either_seat(mode, better, worse, seat):
    game = fourcade.new("mining", mode, seed=seat, seconds=60)
    bots = [game.mode.house_bot(better), game.mode.house_bot(worse) if worse else idle]
    play_out(game, *(bots[::-1] if seat else bots))
    assert game.scores[seat] > game.scores[1 - seat]


@pytest.mark.parametrize("seed", range(3))
def test_the_hard_classic_bot_never_crosses_the_edge(seed):
    game = fourcade.new("mining", seed=seed)
    hard = game.mode.house_bot("hard")
    while not game.over:
        before = game.scores
        game.step(hard(game.state, 0), hard(game.state, 1))
        assert all(now >= then for now, then in zip(game.scores, before, strict=True))


@pytest.mark.parametrize("skill", ["easy", "normal", "hard"])
def test_a_bot_goes_home_when_the_field_is_bare(skill):
    game = in_play()
    game.state.asteroids.clear()
    ship = game.state.ships[0]
    ship.x, ship.heading = 0, 180
    x, y = game.mode.house_bot(skill)(game.state, 0).pointer
    assert (x, y) == pytest.approx((-490, 0))


def test_the_example_in_the_docs_beats_an_idle_ship():
    page = (Path(__file__).parents[2] / "docs" / "mining.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert names["game"].state.wins == [2, 0]


@pytest.mark.long
def test_a_late_and_clumsy_newcomer_beats_easy_in_a_third_of_games(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    balance = import_module("mining_balance")
    outcomes = [balance.outcome(balance.NEWCOMER, seed) for seed in range(6)]
    assert outcomes.count("won") >= 2
