"""The marathon's rules, bots and summary."""

from itertools import pairwise

import pytest
from helpers.lights import played_by

import fourcade
from fourcade.core.catalog import SKILLS
from fourcade.core.rules import Moment
from fourcade.core.runner import Runner
from fourcade.games.lights.classic.commands import Help, Redo, Restart, Undo
from fourcade.games.lights.cross.solutions import shortest_solution
from fourcade.games.lights.marathon import summary
from fourcade.games.lights.marathon.state import COURSE


def marathon(seed=1):
    return fourcade.new("lights", mode="marathon", seed=seed)


def clear(game):
    for cell in map(game.state.layout.cell, shortest_solution(game.state)):
        game.step(cell)


def wrong_cell(state):
    return state.layout.cell(min(set(range(9)) - set(shortest_solution(state))))


def test_moves_that_are_left_carry_over_and_score():
    game = marathon()
    assert (game.state.par, game.state.moves_left) == (1, 12)
    clear(game)
    assert (game.state.level, game.state.moves, game.state.history) == (2, 0, [])
    assert (game.state.moves_left, game.scores) == (11 + 2 + 5, [50 * 1 + 10 * 11])


def test_boards_grow_and_par_is_the_true_shortest_until_the_last_is_cleared():
    game, sides = marathon(), []
    while not game.over:
        assert len(shortest_solution(game.state)) == game.state.par
        sides.append(game.state.width)
        clear(game)
    assert (sides == sorted(sides), sides[0], sides[-1], len(sides)) == (True, 3, 8, 26)
    assert summary.has_won(game.state, 0)


def test_the_game_ends_when_the_moves_run_out_and_keeps_its_score():
    game = marathon()
    clear(game)
    cell, left = wrong_cell(game.state), game.state.moves_left
    for _ in range(left):
        assert not game.over
        game.step(cell)
    assert (game.over, game.scores) == (True, [160])


def test_a_board_cleared_with_the_last_move_brings_the_next():
    game = marathon()
    game.state.moves_left = 1
    clear(game)
    assert (game.over, game.state.level, game.scores) == (False, 2, [50])


@pytest.mark.parametrize(
    ("commands", "spent"), [([Undo()], 1), ([Restart()], 1), ([Undo(), Redo(), Undo()], 2)]
)
def test_taking_a_press_back_is_free_but_gives_no_move_back(commands, spent):
    game = marathon()
    game.step(wrong_cell(game.state))
    for command in commands:
        game.apply(command)
    assert (game.state.lit, game.state.moves_left) == (marathon().state.lit, 12 - spent)


@pytest.mark.parametrize(("left", "is_hint", "after"), [(3, True, 1), (2, True, 2), (9, False, 9)])
def test_a_hint_costs_two_moves_but_never_the_last_and_there_is_no_solution(left, is_hint, after):
    game = marathon()
    game.state.moves_left = left
    events = game.apply(Help(shortest_solution(game.state), is_hint))
    assert (bool(events), game.state.moves_left) == (after != left, after)
    assert not game.state.was_helped


def test_every_skill_ends_its_game_and_scores_over_twice_the_one_below():
    totals = [sum(played_by(marathon(n), skill).scores[0] for n in range(4)) for skill in SKILLS]
    assert all(stronger > 2 * weaker > 0 for weaker, stronger in pairwise(totals))


def test_a_player_who_presses_again_to_undo_is_told_so():
    runner = Runner(game := marathon())
    recorder, cell = runner.record(), wrong_cell(game.state)
    while not game.over:
        runner.tick({0: cell})
    assert recorder.summaries(["You"]) == ["You cleared 0 of 26 boards and made 6 wrong moves."]
    assert "Undo" in summary.tip(recorder.replay.moments, game.state, 0)


@pytest.mark.parametrize(
    ("hints", "wasted", "words"), [(9, 5, "18 moves"), (0, 15, "15 wrong"), (0, 1, "corners")]
)
def test_the_tip_is_on_what_cost_the_most_and_is_short(hints, wasted, words):
    state = marathon().state
    state.hints, state.level = hints, len(COURSE)
    tip = summary.tip([Moment(0, summary.WASTED, is_good=False)] * wasted, state, 0)
    assert words in tip
    assert len(tip) <= 110
