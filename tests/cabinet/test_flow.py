"""Title, play, pause and game over, driven through the cabinet's own loop."""

import re
import threading
from functools import partial
from pathlib import Path

import pygame
import pytest
from helpers.games import every_mode, house_moves

import fourcade
from fourcade.cabinet.screens.flow import TRANSITIONS
from fourcade.games import GAMES


def saved(player):
    player.cabinet.autosave.finish()
    return [each.game for each in player.cabinet.saves.list()]


def names(player):
    return [(each.name, each.score) for each in player.cabinet.scores.all()]


def solve_lights(player):
    keys = {"a": "space", "b": "e"}
    while not player.game.over:
        (move,) = house_moves(player.game)
        player.tap(keys.get(move, move))


@every_mode
def test_space_starts_return_pauses_and_esc_saves_a_game_that_reopens_paused(player, name, mode):
    player.open(name, mode=GAMES.find(name).find_mode(mode))
    assert player.screen == "Title"
    player.tap("space", "left")
    player.wait(0.5)
    assert player.screen == "Play"
    player.tap("return")
    paused = player.game.save()
    player.wait(0.5)
    assert (player.screen, player.game.save()) == ("Pause", paused)
    player.tap("return", "escape")
    assert player.screen is None
    player.open(name)
    assert (player.screen, player.game.save()) == ("Pause", paused)


@pytest.mark.long
def test_looking_at_every_screen_but_play_creates_no_file(player, home):
    player.open_menu()
    for label in ("How to play", "High scores", "Settings", "Lights Out"):
        player.click(label)
        assert player.screen != "Menu"
        player.tap("escape")
    assert (player.screen, home.exists()) == ("Menu", False)


@pytest.mark.long
def test_a_card_shows_its_best_score_and_a_waiting_game(player):
    player.open_menu()
    player.wait(0.3)
    player.tap("space", "space")
    player.cabinet.screens[-1].stage.game.state.score = 700
    player.end_game()
    player.tap("return", "space", "escape")
    card = player.widget("Breakout")
    assert (card.best, card.has_save, player.widget("Armies").has_save) == (700, True, False)


@pytest.mark.long
def test_play_is_saved_every_ten_seconds(player):
    player.start("armies")
    player.wait(9.5, frames_a_second=10)
    assert saved(player)[0].state.step == 0
    player.wait(1, frames_a_second=10)
    assert saved(player)[0].state.step == pytest.approx(200, abs=3)


def test_starting_over_a_save_asks_first(player):
    player.start("lights")
    player.tap("space", "escape")
    player.open("lights", seed=2)
    player.tap("space")
    assert (player.screen, saved(player)[0].state.moves) == ("Question", 1)
    player.tap("space")
    assert (player.screen, player.game.state.moves) == ("Pause", 1)
    player.click("Title screen")
    player.tap("space")
    player.click("Start over")
    assert saved(player)[0].state == fourcade.new("lights", seed=2).state


def test_game_over_removes_the_save_and_takes_a_name_and_then_space_starts_anew(player):
    first = player.start("lights")
    solve_lights(player)
    assert saved(player) == []
    player.wait(2.5)
    player.type("Wa 小明x")
    player.tap("w", "space", "backspace", "return")
    assert names(player) == [("Wa 小明", 100)]
    player.tap("space")
    assert player.screen == "Play"
    assert player.game.state.lit not in (first.state.lit, fourcade.new("lights", seed=1).state.lit)


def test_leaving_before_giving_a_name_keeps_the_score(player):
    player.start("lights")
    solve_lights(player)
    player.send(pygame.Event(pygame.QUIT))
    assert (names(player), saved(player)) == ([("Player", 100)], [])


def test_the_win_does_not_wait_for_a_slow_disk_and_its_save_stays_until_the_score_is_in(player):
    player.start("lights")
    assert len(saved(player)) == 1
    disk_is_free = threading.Event()
    player.cabinet.autosave.later(lambda: disk_is_free.wait(20))
    solve_lights(player)
    assert (names(player), len(player.cabinet.saves.list())) == ([], 1)
    disk_is_free.set()
    player.tap("escape")
    assert (names(player), player.cabinet.saves.list()) == ([("Player", 100)], [])


@pytest.mark.parametrize("is_played_out", [False, True])
def test_a_battle_enters_the_table_only_if_it_is_played_to_its_end(player, is_played_out):
    state = player.start("armies", mode=GAMES.find("armies").find_mode("battle")).state
    if is_played_out:
        state.step = 2999
        player.wait(3)
    else:
        player.end_game()
    assert player.screen == "GameOver"
    assert len(names(player)) == is_played_out


@pytest.mark.parametrize(("players", "expected"), [(1, [("Ann", 3)]), (2, [("Bo", 5), ("Ann", 3)])])
def test_each_person_enters_a_name_and_the_house_does_not(player, players, expected):
    green, yellow = player.start("mining", players=players).state.ships
    green.score, yellow.score = 3, 5
    player.end_game()
    for name in ("Ann", "Bo")[:players]:
        player.type(name)
        player.tap("return")
    assert names(player) == expected


def test_the_seats_are_saved_with_the_game_and_remembered_for_the_next(player):
    player.open("mining")
    player.click("Green: Person")
    player.click("Yellow: House, easy")
    player.click("Yellow: House, normal")
    player.click("Yellow: House, hard")
    player.tap("up", "space", "escape")
    player.open("mining")
    assert player.session.stage.view.seat_labels == ["House, easy", "You"]
    player.tap("escape")
    player.open("mining", seed=1)
    assert player.session.next_game.seats == ["easy", "person"]


@pytest.mark.long
def test_the_house_may_take_both_seats(player):
    player.open("mining", seed=1)
    player.click("Green: Person")
    player.tap("up", "space", "left", "space")
    player.click((640, 360))
    player.wait(20)
    assert sum(player.game.scores) > 0


def test_losing_focus_pauses(player):
    player.start("breakout")
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert player.screen == "Pause"


def test_a_data_folder_that_cannot_be_written_is_reported_and_play_goes_on(player, home):
    home.write_text("a file, where the folder should be")
    game = player.start("armies")
    player.wait(0.5)
    assert "could not be saved" in player.notices
    assert (player.screen, game.state.step > 0) == ("Play", True)


def test_the_lab_holds_steps_and_changes_speed(player):
    state = player.start("armies").state
    player.tap("e", "space")  # the first closes the list of scenes
    player.wait(0.5)
    player.tap("e")
    player.click("One step")
    assert state.step == 2
    player.tap("right", "space")
    player.hold("up")
    player.wait(0.25)
    player.release("up")
    assert state.step == 2 + 80 // 4


def test_the_diagram_in_the_docs_is_the_state_machine():
    page = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text(encoding="utf-8")
    drawn = set(re.findall(r"(\w+) --> (\w+): (\w+)", page))
    assert drawn == {
        (start.name, end.name, trigger) for (start, trigger), end in TRANSITIONS.items()
    }


def test_a_key_held_as_the_game_ends_does_not_type_itself_into_the_name(player):
    state = player.start("mining").state
    state.ships[0].score, state.seconds_left = 1, 0.1
    player.hold("d")
    player.wait(1.5)
    player.type("ddd")
    player.tap("j")
    player.type("J")
    player.tap("return")
    assert names(player) == [("J", 1)]


@pytest.mark.parametrize("place", range(6))
def test_return_in_a_pause_takes_the_button_that_the_player_has_moved_to(player, place):
    player.start("lights")
    player.tap("return", *["down"] * place)
    taken, buttons = [], player.cabinet.screens[-1].form.widgets
    for button in buttons:
        button.choose = partial(taken.append, button)
    player.tap("return")
    assert (player.screen, taken) == ("Pause", [buttons[place]])


def test_a_game_that_cannot_be_saved_still_waits_behind_the_title(player, home):
    home.write_text("a file, where the folder should be")
    game = player.start("lights")
    player.tap("return")
    player.click("Title screen")
    player.tap("space", "space")
    assert (player.screen, player.game) == ("Pause", game)


def test_playing_again_after_a_resumed_game_keeps_its_options(player):
    player.start("mining", setup=fourcade.new("mining", seconds=4).rules)
    player.tap("escape")
    player.open("mining")
    player.click("End the game")
    player.click("End it")
    player.tap("space")
    assert player.game.state.seconds_left == 4
