import hashlib
import itertools

import numpy as np
import pytest

import fourcade
from fourcade.games.armies.dice import FACES, PARTS, roll
from fourcade.games.armies.engine import fight

CELLS = np.arange(512 * 512)


def rolls(seed, step):
    return roll(seed, step, CELLS) / (FACES * PARTS)


def test_the_lab_starts_from_halves():
    game = fourcade.new("armies")
    assert game.state.cells.dtype == np.int8
    assert game.state.cells.tolist() == [[1] * 50 + [-1] * 50] * 100
    assert (game.scores, game.state.step, game.state.commanders) == ([5000, 5000], 0, [])


def fight_cell_by_cell(cells, seed, step, base, weight):
    after = cells.copy()
    for (y, x), army in np.ndenumerate(cells):
        near = cells[max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2]
        friends, enemies = np.sum(near == army) - 1, np.sum(near == -army)
        (die,) = roll(seed, step, np.array([y * cells.shape[1] + x])) / PARTS
        if army and enemies and die >= base + weight * (friends - enemies):
            after[y, x] = -army
    return after


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (13, 17)])
@pytest.mark.parametrize(("base", "weight"), [(50, 6), (50.5, 6.3125), (0, 20)])
def test_the_engine_follows_the_rule_at_edges_and_walls_too(shape, base, weight):
    cells = np.random.default_rng(1).choice(np.int8([1, 1, 1, -1, -1, 0]), shape)
    for step in range(4):
        expected = fight_cell_by_cell(cells, 7, step, base, weight)
        changes = np.sum(expected != cells)
        assert fight(cells, 7, step, base, weight) == changes
        assert cells.tolist() == expected.tolist()


@pytest.mark.parametrize(("friends", "enemies"), [(8, 0), (7, 1), (4, 4), (0, 8), (2, 1), (0, 0)])
def test_the_share_that_holds_is_the_rules_probability(friends, enemies):
    ring = [1] * friends + [-1] * enemies + [0] * (8 - friends - enemies)
    cells = np.tile(np.int8([*ring[:4], 1, *ring[4:]]).reshape(3, 3), (200, 200))
    fight(cells, 1, 0, 50, 6)
    expected = (50 + 6 * (friends - enemies)) / 101 if enemies else 1
    assert np.mean(cells[1::3, 1::3] == 1) == pytest.approx(expected, abs=0.008)


@pytest.mark.parametrize(("seed", "step"), [(0, 0), (1, 0), (1, 1), (2**63 - 1, 10**9)])
def test_rolls_are_even(seed, step):
    counts = np.bincount((rolls(seed, step) * 128).astype(int))
    chi_squared = np.sum((counts - counts.mean()) ** 2 / counts.mean())
    assert len(counts) == 128
    assert 75 < chi_squared < 190  # about 127, give or take 16


@pytest.mark.parametrize("seed", range(4))
def test_rolls_are_unrelated_across_cells_steps_and_seeds(seed):
    here = rolls(seed, 5)
    others = [np.roll(here, shift) for shift in (1, 2, 99, 100, 101, 160, 1023, 1024, 1025, 4096)]
    others += itertools.starmap(rolls, [(seed, 6), (seed + 1, 5), (seed + 1, 4)])
    for other in others:
        counts = np.bincount((here * 16).astype(int) * 16 + (other * 16).astype(int))
        assert (
            165 < np.sum((counts - counts.mean()) ** 2 / counts.mean()) < 355
        )  # 255, give or take 23


def test_a_seed_gives_the_same_war_in_every_release():
    game = fourcade.new("armies", seed=1)
    for _ in range(100):
        game.step()
    assert hashlib.sha256(game.state.cells.tobytes()).hexdigest()[:16] == "abe2aed49ea09dd5"


def test_the_war_is_over_when_one_army_is_gone():
    game = fourcade.new("armies", seed=1)
    game.state.cells[:] = 1
    game.step()
    assert (game.over, game.scores, game.state.step) == (True, [10_000, 0], 0)
