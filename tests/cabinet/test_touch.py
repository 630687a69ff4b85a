"""Playing with fingers alone."""

import math

import pytest
from helpers.games import every_mode

from fourcade.cabinet.look import key_hints
from fourcade.games import GAMES


def tap(player, place):
    player.touch(place)
    player.touch(place, is_down=False)


def tap_hint(player, label):
    screen = player.cabinet.screens[-1]
    hints = screen.shown_hints()
    places = zip(hints, key_hints.lay_out(hints, screen.hint_area), strict=True)
    tap(player, next(place for hint, place in places if hint.keys == (label,)).center)


def start(player, name, mode, **choices):
    player.open(name, mode=GAMES.find(name).find_mode(mode), seed=1, **choices)
    tap(player, player.cabinet.screens[-1].form.focus.play.center)
    player.skip_countdown()
    return player.game.state


def control(player, seat=0, label=""):
    controls = player.cabinet.devices.fingers.controls
    return next(each for each in controls if (each.seat, each.label) == (seat, label)).centre


@pytest.mark.long_after_first
@every_mode
def test_a_game_can_be_started_paused_and_left(player, name, mode):
    start(player, name, mode)
    tap_hint(player, "Pause")
    assert player.screen == "Pause"
    tap_hint(player, "Save and leave")
    assert player.screen is None


def test_a_finger_moves_the_paddle_and_launches_the_ball(player):
    state = start(player, "breakout", "classic")
    before = state.paddle.x
    player.touch((400, 400))
    player.wait(0.5)
    assert state.paddle.x < before - 100
    assert not state.balls[0].is_riding


def test_a_tap_only_picks_a_lamp_where_there_are_two_ways_to_flip(player):
    state = start(player, "lights", "classic")
    before = [row.copy() for row in state.lit]
    tap(player, player.session.stage.view.centre_of((1, 3)))
    assert (state.cursor, state.moves) == ((1, 3), 0)
    tap(player, control(player, label="Flip column"))
    assert [row[1] for row in state.lit] == [not row[1] for row in before]


def test_steering_a_commander_does_not_rally_but_the_button_does(player):
    commander = start(player, "armies", "battle", players=1).commanders[0]
    commander.charge, before = 1.0, (commander.x, commander.y)
    player.touch((200, 200))
    player.wait(0.5)
    assert math.dist(before, (commander.x, commander.y)) > 1
    assert not commander.rally
    player.touch(control(player, label="Rally"), finger=1)
    player.wait(0.1)
    assert commander.rally


def test_two_people_steer_at_once_each_with_their_own_pad(player):
    ships = start(player, "mining", "classic", players=2).ships
    (x0, y0), (x1, y1) = control(player, seat=0), control(player, seat=1)
    player.touch((x0, y0 - 60), finger=0)
    player.touch((x1, y1 + 60), finger=1)
    player.wait(0.3)
    assert [ship.speed for ship in ships] == [8, 2]


def test_two_people_drag_a_paddle_each_and_keep_it_across_the_middle(player):
    paddles = start(player, "breakout", "versus", players=2).paddles
    player.touch((600, 100), finger=0)
    player.touch((700, 600), finger=1)
    player.touch((420, 500), finger=0)
    player.touch((820, 600), finger=1)
    player.wait(0.4)
    assert [paddle.x for paddle in paddles] == [600, 200]


def test_a_tap_serves_only_the_ball_at_that_end(player):
    state = start(player, "breakout", "versus", players=2)
    state.ticks = 1000  # past the countdown
    tap(player, (640, 100))
    player.wait(0.1)
    assert [ball.is_riding for ball in state.balls] == [True, False]


@pytest.mark.parametrize(
    ("slide", "held"),
    [((5, 5), []), ((60, 10), ["right"]), ((-50, -50), ["left", "up"]), ((0, -300), ["up"])],
)
def test_a_finger_slides_on_a_pad_and_lets_go_as_it_lifts(player, slide, held):
    start(player, "armies", "battle", players=2)
    x, y = control(player)
    player.touch((x, y + 60))
    player.touch((x + slide[0], y + slide[1]))
    assert sorted(source.name for source in player.cabinet.devices.held) == held
    player.touch((x, y), is_down=False)
    assert not player.cabinet.devices.held


def test_a_key_puts_the_keys_hints_back(player):
    start(player, "mining", "expedition")
    player.tap("left")
    screen = player.cabinet.screens[-1]
    assert screen.shown_hints() == screen.hints()


def test_the_lab_tells_fingers_of_no_mouse_or_key(player):
    start(player, "armies", "classic")
    controls = player.session.stage.panel.controls
    for label in ("Close", "Tool"):
        place = player.widget(label).place.center
        player.touch(place)
        player.touch(place, is_down=False)
    assert "Drag on the field" in controls.advice()
    assert [hint.keys for hint in player.cabinet.screens[-1].shown_hints()] == [
        ("Pause",),
        ("Leave",),
    ]
    for_fingers = controls.looks()
    player.click((4, 4))
    assert controls.looks() != for_fingers  # or the old words would stay on the screen
