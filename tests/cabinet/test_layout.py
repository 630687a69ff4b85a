import itertools

import pygame
import pytest
from helpers.games import every_mode

from fourcade.cabinet.look import key_hints
from fourcade.cabinet.next_game import NextGame
from fourcade.games import GAMES


@pytest.mark.parametrize("entry", GAMES.entries, ids=lambda entry: entry.name)
def test_a_title_first_offers_the_mode_on_its_card_and_then_the_last_one_played(player, entry):
    def offered(**choices):
        return NextGame(player.cabinet, entry, None, **{"seed": None, "players": None} | choices)

    assert offered(setup=None).mode.name == entry.demo_mode[0]
    assert offered(setup=None, players=1).mode.name == "classic"
    seeded = offered(setup=None, seed=1)
    assert seeded.mode.name == "classic"
    seeded.remember()
    assert offered(setup=None).mode.name == "classic"


def test_a_click_starts_a_mode_that_has_no_choices_to_show(player):
    player.open("lights")
    player.click("Tutor")
    assert (player.screen, player.game.mode.name) == ("Play", "tutor")


def test_a_click_shows_a_modes_choices_and_its_play_button_starts_it(player):
    player.open("lights", mode=GAMES.find("lights").find_mode("classic"))
    player.click("Settings")
    player.tap("escape", "down")
    player.click("Cross")
    assert (player.screen, player.session.next_game.mode.name) == ("Title", "cross")
    player.click(player.widget("Campaign").play.center)
    assert (player.screen, player.game.mode.name) == ("Play", "campaign")


@pytest.mark.parametrize("entry", GAMES.entries, ids=lambda entry: entry.name)
def test_the_titles_bottom_row_stays_put(player, entry):
    player.open(entry.name)
    tops = set()
    for _ in entry.modes:
        tops.add(player.widget("Settings").place.top)
        player.tap("right")
    assert len(tops) == 1


@every_mode
def test_the_hints_in_play_fit_their_room(player, name, mode):
    player.start(name, mode=GAMES.find(name).find_mode(mode), players=2)
    screen = player.cabinet.screens[-1]
    places = key_hints.lay_out(screen.hints(), screen.hint_area)
    assert all(screen.hint_area.contains(place) for place in places)
    assert not any(one.colliderect(other) for one, other in itertools.combinations(places, 2))


def test_a_notice_in_play_leaves_the_scores_in_view(player):
    player.start("lights")
    player.wait(2)
    canvas = player.cabinet.front_end.canvas.surface
    above = canvas.subsurface(0, 0, canvas.width, 620)
    before = [pygame.image.tobytes(each, "RGB") for each in (above, canvas)]
    player.cabinet.notices.show("The game could not be saved, since the disk is full.")
    player.wait(0.5)
    assert pygame.image.tobytes(above, "RGB") == before[0]
    assert pygame.image.tobytes(canvas, "RGB") != before[1]


@pytest.mark.parametrize(
    ("name", "mode"),
    [(e.name, m) for e in GAMES for m in e.modes if m.is_for_two and e.name != "breakout"],
)
def test_two_players_keys_stand_apart_in_a_row(player, name, mode):
    """Breakout's are in a column."""
    player.start(name, mode=mode, players=2)
    screen = player.cabinet.screens[-1]
    hints = screen.shown_hints()
    places = key_hints.lay_out(hints, screen.hint_area)
    gaps = [after.left - before.right for before, after in itertools.pairwise(places)]
    second_name = [hint.label for hint in hints].index(mode.seats[1])
    assert gaps[second_name - 1] >= 3 * gaps[0] > 0
