"""The daily challenges: the same for everyone, new each day, and all playable."""

from datetime import date, timedelta
from itertools import pairwise

import pytest
from helpers.games import house_moves
from helpers.sizes import size

import fourcade
from fourcade.core.challenges.challenge import Challenge
from fourcade.core.challenges.codes import read_code, write_code
from fourcade.core.challenges.daily import daily_challenge
from fourcade.games import GAMES

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(366)]
DAYS = size(YEAR[:8], YEAR)
every_game = pytest.mark.parametrize("entry", GAMES.entries, ids=lambda entry: entry.name)


def started(challenge):
    return fourcade.new(challenge.game, challenge.mode, challenge.seed, **challenge.options)


@every_game
def test_every_day_of_a_year_has_a_short_code_that_reads_back(entry):
    for day in (date.min, *DAYS, date.max):
        code = write_code(daily_challenge(entry, day), GAMES)
        assert (read_code(code, GAMES), len(code) <= 12) == (daily_challenge(entry, day), True)


@every_game
def test_every_day_of_a_year_can_be_played(entry):
    for day in DAYS:
        game = started(daily_challenge(entry, day))
        opening = game.snapshot()
        for _ in range(5):
            game.step(*house_moves(game))
        assert game.snapshot() != opening


@every_game
def test_a_daily_challenge_leaves_no_option_to_its_default(entry):
    for challenge in (daily_challenge(entry, day) for day in YEAR[:8]):
        assert Challenge.of(started(challenge)).options == challenge.options


@every_game
def test_no_day_has_the_setup_of_the_day_before(entry):
    setups = [(each.mode, each.options) for each in (daily_challenge(entry, day) for day in YEAR)]
    assert all(today != tomorrow for today, tomorrow in pairwise(setups))


@every_game
def test_no_two_days_of_a_year_have_the_same_game(entry):
    assert len({repr(daily_challenge(entry, day)) for day in YEAR}) == len(YEAR)


def test_every_lights_out_board_of_a_year_is_solved_in_par():
    for day in DAYS:
        game = started(daily_challenge(GAMES.find("lights"), day))
        assert game.state.par >= 3
        for _ in range(1000):
            if not game.over:
                game.step(*house_moves(game))
        assert (any(map(any, game.state.lit)), game.scores) == (False, [100])


def test_a_game_that_names_no_dailies_plays_its_first_mode():
    entry = GAMES.find("mining")
    plain = type(entry)(name="dig", title="Dig", tagline="", colour="green", modes=entry.modes)
    assert daily_challenge(plain, YEAR[0]).mode == "classic"
