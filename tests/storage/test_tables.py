"""Only games that can be compared share a score table."""

import pytest

import fourcade
from fourcade.core.options import option_kinds, read_options
from fourcade.games import GAMES
from fourcade.storage.database import ScoreKey

# For every option of a mode that has tables, a value that is not the default.
OTHER_VALUES = {
    "board": "11111/11111/11111/11111/11111",
    "difficulty": "hard",
    "height": 6,
    "level": 2,
    "levels": "tests/released/1/levels.toml",
    "map": "lanes",
    "seconds": 30,
    "shapes": "random",
    "width": 6,
    "wrap": True,
}
# Breakout's difficulties scale their points, so as to share a table.
OPTIONS = [
    (entry.name, mode.name, option)
    for entry in GAMES
    for mode in entry.modes
    for option in option_kinds(mode)
    if mode.scored and (entry.name, option) != ("breakout", "difficulty")
]


def table(game, mode, seed=0, **options):
    return ScoreKey.table_of(fourcade.new(game, mode=mode, seed=seed, **options)).variant


@pytest.mark.parametrize(("game", "mode", "option"), OPTIONS)
def test_every_option_has_its_own_table_or_a_reason_to_stay_off(request, game, mode, option):
    entry, value = GAMES.find(game), OTHER_VALUES[option]
    value = request.config.rootpath / value if option == "levels" else value
    usual, other = (read_options(entry, entry.find_mode(mode), o) for o in ({}, {option: value}))
    assert other.why_unranked or other.table(0) != usual.table(0)


def test_the_usual_setups_keep_the_tables_that_they_had():
    usual = [("mining", "classic"), ("mining", "expedition"), ("lights", "cross")]
    assert [table(*each) for each in usual] == ["", "", "5x5"]


def test_a_drawn_map_shares_the_table_of_that_map():
    drawn = fourcade.new("armies", mode="battle", seed=3).state.map
    assert table("armies", "battle", seed=3) == table("armies", "battle", map=drawn) == drawn


def test_a_board_of_your_own_stays_off_the_table_and_says_why(player):
    entry = GAMES.find("lights")
    setup = read_options(entry, entry.modes[0], {"board": "00000/00000/11111/00000/00000"})
    game = player.start("lights", mode=entry.modes[0], setup=setup)
    player.tap("space", "return")
    assert (game.scores, player.cabinet.scores.all()) == ([100], [])
    assert "your own" in player.session.why_unranked


def test_a_short_round_keeps_its_save_name_and_enters_its_own_table(player):
    entry = GAMES.find("mining")
    setup = read_options(entry, entry.modes[0], {"seconds": 30})
    game = player.start("mining", mode=entry.modes[0], setup=setup)
    game.state.ships[0].score = 7
    assert player.cabinet.saves.path_for(game).name == "mining-classic.save"
    player.end_game()
    assert [each.table.variant for each in player.cabinet.scores.all()] == ["30 s"]
