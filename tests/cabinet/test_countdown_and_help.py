"""The countdown to a game for two, game speed, and Breakout's aim guide."""

from functools import partial

import pytest
from helpers.games import MODES

import fourcade
from fourcade.games import GAMES
from fourcade.games.breakout.classic.aim_guide import path_of
from fourcade.games.breakout.classic.motion import fly

FOR_TWO = [(name, mode) for name, mode in MODES if GAMES.find(name).find_mode(mode).is_for_two]


def run(player, seconds):
    """Let time pass without drawing."""
    for _ in range(round(seconds * 16)):
        player.cabinet.screens[-1].update(1 / 16)


@pytest.mark.long_after_first
@pytest.mark.parametrize(("name", "mode"), FOR_TWO)
def test_a_game_for_two_counts_down_once_as_it_starts_and_again_as_it_resumes(player, name, mode):
    player.open(name, mode=GAMES.find(name).find_mode(mode), seed=1, players=2)
    player.tap("space")
    stage = player.session.stage
    assert stage.countdown.seconds == 3
    run(player, 2.5)
    assert stage.countdown.seconds == pytest.approx(0.5, abs=0.05)
    assert stage.runner.ticks == 0 or stage.view.wait_to_start
    run(player, 0.75)
    ticks = stage.runner.ticks
    assert (stage.countdown.seconds, ticks > 0) == (0, True)
    player.tap("return", "return")
    run(player, 2.5)
    assert (stage.countdown.seconds, stage.runner.ticks) == (0.5, ticks)


def test_presses_in_the_countdown_are_not_saved_up(player):
    player.open("mining", seed=1, players=2)
    player.tap("space", "w", "w")
    run(player, 3.5)
    assert [ship.speed for ship in player.game.state.ships] == [5, 5]


def test_half_speed_plays_half_the_ticks_and_a_puzzle_is_not_touched(player):
    player.cabinet.settings.change(game_speed=50, aim_guide=True)
    player.start("breakout")
    run(player, 1)
    assert player.session.stage.runner.ticks == 30
    assert not player.start("lights").was_assisted


@pytest.mark.parametrize("setting", ["Game speed", "Aim guide in Breakout"])
def test_help_taken_in_a_pause_keeps_the_game_off_the_table_for_good(player, setting):
    player.start("breakout").state.score = 700
    player.tap("return")
    player.click("Settings")
    player.click(setting)
    player.tap("escape")
    assert player.session.is_ranked  # it has not been used yet
    player.tap("return", "escape")
    player.cabinet.settings.change(game_speed=100, aim_guide=False)
    player.open("breakout")
    player.tap("return")
    player.end_game()
    assert "stays off the table" in player.session.why_unranked
    assert player.cabinet.scores.all() == []
    player.click("Retry")
    assert player.session.is_ranked


def test_the_guide_is_the_way_that_the_ball_then_goes():
    game = fourcade.new("breakout", seed=3)
    game.step("a")
    (ball,), compared = game.state.balls, 0
    for _ in range(3):  # up to a brick, down to the paddle's line, and on
        before = game.save()
        path = path_of(ball, partial(fly, game.state))
        assert game.save() == before
        for place in path[:-1]:
            game.step()
            assert (ball.x, ball.y) == place
        game.step()
        compared += len(path)
    assert compared > 100


@pytest.mark.long
@pytest.mark.parametrize("mode", GAMES.find("breakout").modes, ids=lambda mode: mode.name)
def test_the_guide_shows_in_every_mode_and_changes_nothing(player, mode):
    game = player.start("breakout", mode=mode)
    stage, canvas = player.session.stage, player.cabinet.front_end.canvas
    for _ in range(190 if mode.name == "versus" else 10):
        stage.runner.tick({0: "a"})
    stage.view.react([])
    before, pictures = game.save(), []
    for is_shown in (False, False, True):
        stage.view.shows_aim_guide = is_shown
        stage.draw(canvas)
        pictures.append(canvas.to_bytes())
    assert (pictures[1] != pictures[2], game.save()) == (True, before)
