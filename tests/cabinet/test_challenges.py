"""Playing the daily challenges and friends' codes at the cabinet."""

from datetime import date, timedelta

import pygame
import pytest
from helpers.games import house_moves
from helpers.player import key_event

import fourcade
from fourcade.cabinet.screens.challenges import today
from fourcade.cabinet.screens.challenges.code_entry import CodeEntry
from fourcade.cabinet.screens.challenges.intro import open_challenge
from fourcade.cabinet.sharing import Share
from fourcade.core.challenges.challenge import Challenge
from fourcade.core.challenges.codes import read_code, write_code
from fourcade.core.challenges.daily import daily_challenge
from fourcade.core.rules import Award, Reached
from fourcade.games import GAMES
from fourcade.storage.database import ScoreKey

DAY = date(2027, 1, 1)
BOARD = Challenge("lights", "classic", 7, {})
CODE = write_code(BOARD, GAMES)


@pytest.fixture
def player(coarse_player):
    return coarse_player


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    class Calendar(date):
        now = DAY

        @classmethod
        def today(cls):
            return cls.now

    for module in ("challenge_session", "screens.menu", "screens.challenges.today"):
        monkeypatch.setattr(f"fourcade.cabinet.{module}.date", Calendar)
    return Calendar


def play(player, challenge):
    player.session = open_challenge(player.cabinet, challenge).session
    player.tap("space")
    return player.game


def play_daily(player, name):
    return play(player, daily_challenge(GAMES.find(name), DAY))


def solve(player):
    while not player.game.over:
        player.session.stage.tick({0: player.game.read(tuple(house_moves(player.game)))[0]})
    player.send()
    player.cabinet.autosave.finish()


def open_code_entry(player):
    player.cabinet.push(screen := CodeEntry(player.cabinet))
    return screen


def opened(player):
    assert player.screen == "ChallengeIntro"
    return player.cabinet.screens[-1].session.next_game.challenge


@pytest.mark.long
def test_a_daily_that_is_finished_is_done_and_starts_a_streak(player):
    player.open_menu()
    player.click("Daily challenge")
    player.click("Lights Out")
    player.session = player.cabinet.screens[-1].session
    player.tap("space")
    solve(player)
    player.tap("escape")
    assert [card.best for card in player.cabinet.screens[-1].cards] == [None, None, 100, None]
    player.tap("escape")
    assert player.widget("Daily challenge").note == "1-day streak · 1/4"


@pytest.mark.long
def test_a_daily_that_is_given_up_is_not_done(player):
    play_daily(player, "mining")
    player.end_game()
    assert player.cabinet.dailies.days() == set()


@pytest.mark.long
def test_a_daily_solved_with_help_is_done_with_no_score(player):
    play_daily(player, "lights").state.hints = 1
    solve(player)
    assert player.cabinet.dailies.scores(DAY) == {"lights": 0}


@pytest.mark.long
def test_a_daily_that_runs_past_midnight_counts_for_its_own_day(player, calendar):
    play_daily(player, "lights")
    calendar.now = DAY + timedelta(1)
    solve(player)
    assert player.cabinet.dailies.days() == {DAY.isoformat()}


@pytest.mark.long
def test_the_code_of_another_days_daily_does_not_mend_a_streak(player, calendar):
    calendar.now = DAY + timedelta(1)
    play_daily(player, "lights")
    solve(player)
    assert player.cabinet.dailies.days() == set()


@pytest.mark.long
def test_the_daily_screen_turns_over_at_midnight(player, calendar):
    player.cabinet.dailies.record(DAY, "armies", 5)
    player.cabinet.push(screen := today.Today(player.cabinet))
    calendar.now = DAY + timedelta(1)
    player.send()
    assert screen.cards[-1].best is None


@pytest.mark.long
def test_clearing_a_level_makes_the_daily_done_and_opens_no_level(player, calendar):
    days = (DAY + timedelta(n) for n in range(3))
    breakout = GAMES.find("breakout")
    calendar.now = next(day for day in days if daily_challenge(breakout, day).mode == "campaign")
    game = play(player, daily_challenge(breakout, calendar.now))
    player.session.stage.progress.append(Reached(20))
    player.tap("left", "escape")
    assert list(player.cabinet.dailies.scores(calendar.now)) == ["breakout"]
    assert player.cabinet.progress.levels(ScoreKey.of(game)) == set()


@pytest.mark.long
def test_a_challenges_results_offer_the_same_game_again_and_no_other(player):
    first = play(player, Challenge("lights", "campaign", 1, {"level": 9}))
    solve(player)
    player.tap("return")
    labels = {each.label for each in player.cabinet.screens[-1].form.widgets}
    assert not labels & {"New game", "Next level"}
    player.click("Retry")
    assert (player.game.challenge, player.game.rules.level) == (first.challenge, 9)


def test_a_challenge_wins_no_stars_and_leaves_the_titles_choices_alone(player):
    key, settings = ScoreKey("lights", "campaign", ""), player.cabinet.settings.now
    player.cabinet.progress.award(key, Award(1, 2))
    play(player, Challenge("lights", "campaign", 1, {"level": 9}))
    solve(player)
    assert (player.cabinet.progress.stars(key), player.cabinet.settings.now) == ({1: 2}, settings)


def test_a_challenge_leaves_the_saved_game_of_its_mode_alone(player):
    mine = player.start("lights", mode=GAMES.find("lights").find_mode("classic"))
    player.tap("escape")
    play(player, BOARD)
    solve(player)
    assert [each.game.save() for each in player.cabinet.saves.list()] == [mine.save()]


def test_each_challenge_that_is_left_resumes_where_it_was(player):
    left = play(player, BOARD)
    player.tap("space", "escape")
    play(player, Challenge("lights", "classic", 8, {}))
    player.tap("escape")
    assert (play(player, BOARD).save(), player.screen) == (left.save(), "Pause")


@pytest.mark.long
def test_a_challenge_seats_the_house_as_its_code_says(player):
    game = play(player, Challenge("mining", "classic", 1, {"seconds": 60}, ("hard", None)))
    assert (game.house_skills, player.session.people) == ({0: "hard"}, [1])


@pytest.mark.long
def test_the_title_of_a_challenge_is_its_own_screen(player):
    play(player, BOARD)
    player.tap("return")
    player.click("Title screen")
    assert opened(player) == BOARD


def test_a_fresh_game_has_a_short_code_that_can_be_copied(player):
    player.open("mining")
    game = player.session.next_game.create()
    share = Share(player.cabinet, game)
    assert len(share.code) <= 12
    for copy in (share.copy_code, share.copy_link):
        copy()
        assert read_code(pygame.scrap.get_text(), GAMES) == Challenge.of(game)


def test_a_game_with_no_code_says_why(player, request):
    levels = request.config.rootpath / "tests/released/1/levels.toml"
    share = Share(player.cabinet, fourcade.new("breakout", "campaign", levels=levels))
    assert (share.code, "file of your own" in share.shown) == ("", True)


def test_a_code_is_typed_and_a_slip_is_explained_and_mended(player):
    screen = open_code_entry(player)
    for letter in f"{CODE[:-1].lower()} o":
        player.type(letter)
    player.tap("return")
    assert "never has 'O'" in screen.problem
    player.tap("backspace")
    player.type(CODE[-1])
    player.tap("return")
    assert opened(player) == BOARD


@pytest.mark.long_after_first
@pytest.mark.parametrize("by_keys", [True, False])
def test_a_pasted_link_takes_the_place_of_what_was_typed(player, by_keys):
    open_code_entry(player)
    player.type("B")
    pygame.scrap.put_text(f"https://example.org/#challenge={CODE}\n")
    if by_keys:
        player.send(key_event("lctrl", True), key_event("v", True), key_event("lctrl", False))
    else:
        player.click("Paste")
    player.click("Play")
    assert opened(player) == BOARD


@pytest.mark.long
def test_a_code_is_entered_by_touch(player):
    open_code_entry(player)
    for label in (*CODE, "Play"):
        place = player.widget(label).place.center
        player.touch(place)
        player.touch(place, is_down=False)
    assert opened(player) == BOARD


@pytest.mark.long
def test_a_gamepad_moves_over_the_keys_types_and_erases(player):
    screen = open_code_entry(player)

    def press(button):
        kinds = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
        player.send(*(pygame.Event(kind, instance_id=9, button=button) for kind in kinds))

    player.send(*(pygame.Event(pygame.JOYHATMOTION, instance_id=9, value=(0, y)) for y in (1, 0)))
    for button in (0, 0, 1):
        press(button)
    assert screen.typed == screen.form.focus.label


@pytest.mark.long
def test_the_menus_cards_count_each_games_stars(player):
    for key, stars in (("campaign", ""), 3), (("coop", ""), 2), (("campaign", "My set"), 1):
        player.cabinet.progress.award(ScoreKey("breakout", *key), Award(1, stars))
    player.open_menu()
    assert (player.widget("Breakout").stars, player.widget("Armies").stars) == (5, 0)
