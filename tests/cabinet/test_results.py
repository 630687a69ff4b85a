"""The results screen, and the house's scores to beat."""

import pytest
from helpers import house_scores as house_games
from helpers.games import every_mode

from fourcade.cabinet.screens.result_picture import score_history
from fourcade.cabinet.screens.score_table import HOUSE, house_scores, with_house
from fourcade.core.catalog import SKILLS
from fourcade.games import GAMES
from fourcade.storage.database import ScoreKey
from fourcade.storage.scores import Score

MINING = ScoreKey("mining", "classic", "")


def results(player):
    return player.cabinet.screens[-1]


def end_mining(player, scores, players=1):
    game = player.start("mining", players=players)
    for _ in range(100):  # ten seconds, in which an idle ship flies over the edge
        player.session.stage.runner.tick()
    for ship, score in zip(game.state.ships, scores, strict=True):
        ship.score = score
    player.end_game()
    return results(player)


def test_a_loss_says_so_with_a_tip_and_is_not_cheered(player):
    screen = end_mining(player, (3, 5))
    assert (screen.outcome.headline, "edge" in screen.outcome.tip) == ("You lost", True)
    assert screen.prompt == "Your score still goes on the table.\nEnter your name."
    history = score_history(player.session.stage, player.session.recorder.replay)
    assert (history[0], history[100]) == ([0, 0], [3, 5])


def test_a_win_is_cheered_and_needs_no_tip(player):
    screen = end_mining(player, (5, 3))
    assert (screen.outcome.headline, screen.outcome.tip) == ("You win!", "")
    assert screen.prompt.startswith("High score!")


def test_of_two_people_only_the_loser_gets_a_tip(player):
    outcome = end_mining(player, (5, 3), players=2).outcome
    assert (outcome.headline, outcome.tip_heading) == ("Green wins", "A tip for Yellow")


def test_retry_deals_the_same_game_and_new_game_another(player):
    first = player.start("lights").save()
    player.end_game()
    assert "Hint" in results(player).outcome.tip
    player.click("Retry")
    assert player.game.save() == first
    player.end_game()
    player.click("New game")
    assert player.game.save() != first


@pytest.mark.long
@every_mode
def test_every_mode_has_results_and_a_lost_game_has_a_tip(player, name, mode):
    game = player.start(name, mode=GAMES.find(name).find_mode(mode))
    for _ in range(600):
        player.session.stage.runner.tick({0: "a"} if name == "breakout" else {})
    player.session.finish()
    player.flow.fire("end")
    if results(player).entry:
        player.tap("return")
    player.wait(0.1)
    widgets = results(player).form.widgets
    assert {"Retry", "Watch replay"} <= {each.label for each in widgets}
    assert not any(
        one.place.colliderect(other.place) for n, one in enumerate(widgets) for other in widgets[:n]
    )
    if results(player).outcome.losers and game.over:
        assert results(player).outcome.tip


def test_the_house_fills_free_places_and_is_never_stored(player):
    entry = GAMES.find("mining")
    assert [each.id for each in with_house([], entry, MINING)] == [HOUSE] * 3
    nine = [Score(n, MINING, "Ann", 1) for n in range(9)]
    assert [each.name for each in with_house(nine, entry, MINING)] == ["House, hard", *["Ann"] * 9]
    end_mining(player, (3, 5))
    assert [each.score for each in player.cabinet.scores.all()] == [3]


@pytest.mark.parametrize("entry", GAMES.entries, ids=lambda entry: entry.name)
def test_a_better_house_never_has_a_lower_score_to_beat(entry):
    for mode, table in house_games.tables(entry):
        scores = [each.score for each in house_scores(entry, ScoreKey(entry.name, mode, table))]
        assert scores == sorted(scores)


@pytest.mark.long
@pytest.mark.parametrize("entry", GAMES.entries, ids=lambda entry: entry.name)
def test_the_houses_scores_are_what_it_makes(entry):
    """If not, run helpers/house_scores.py. Battles are slow, so each map checks one skill."""
    for turn, ((mode, table), options) in enumerate(house_games.tables(entry).items()):
        kept = house_scores(entry, ScoreKey(entry.name, mode, table))
        made = dict(zip(SKILLS, (each.score for each in kept), strict=True))
        for skill in [SKILLS[turn % 3]] if mode == "battle" else SKILLS:
            assert house_games.play(entry.name, mode, options, skill) == made[skill]
