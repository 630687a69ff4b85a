import hashlib
import subprocess
import sys

import msgspec
import numpy as np
import pytest

import fourcade
from fourcade.games.armies import advance, maps
from fourcade.games.armies.classic.commands import (
    AddCommander,
    MoveCommander,
    Paint,
    RemoveCommander,
    SetRule,
    StartAgain,
    StartScene,
)
from fourcade.games.armies.classic.rules import Lab, State


def test_the_lab_starts_from_halves():
    game = fourcade.new("armies")
    assert game.state.cells.dtype == np.int8
    assert game.state.cells.tolist() == [[1] * 50 + [-1] * 50] * 100
    assert (game.scores, game.state.step, game.state.commanders) == ([5000, 5000], 0, [])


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


def test_a_lab_that_was_edited_stays_open_with_one_army_and_fights_on_when_it_has_two():
    game = fourcade.new("armies", seed=1)
    game.apply(Paint((0, 0), (99, 99), 200, 1))
    game = fourcade.load(game.save())
    game.step()
    assert (game.over, game.scores, game.state.step) == (False, [10_000, 0], 0)
    game.apply(Paint((50, 50), (50, 50), 5, -1))
    game.step()
    assert game.state.step == 1


def test_a_stroke_has_no_gaps_and_may_run_off_the_field():
    state = State(8, 5, bytearray([1] * 40))
    Lab().apply(state, Paint((-9, 0), (3, 0), 1, -1), None)
    Lab().apply(state, Paint((2, 3), (40, 3), 3, 0), None)
    assert maps.as_text(state.cells).split() == [
        "oooobbbb",
        "bbbbbbbb",
        "b*******",
        "b*******",
        "b*******",
    ]


@pytest.mark.parametrize("at_random", [False, True])
def test_an_edited_lab_survives_a_save_and_is_the_war_that_advance_gives(at_random):
    game = fourcade.new("armies", seed=7)
    game.step()
    game.apply(AddCommander(-1, (2, 130)))
    game.apply(SetRule(50.5, 6.3125, wrap=True))
    game.apply(StartAgain(at_random))
    start = maps.at_random(100, 100, 8) if at_random else maps.halves(100, 100)
    game = fourcade.load(game.save())
    for _ in range(20):
        game.step()
    rule = {"base": 50.5, "weight": 6.3125, "wrap": True, "commanders": [(-1, 2, 99, 12, 25)]}
    assert (game.state.cells == advance(start, 20, seed=8, engine="numpy", **rule)).all()


@pytest.mark.parametrize("value", [1e6, -1e300, float("nan"), "six"])
@pytest.mark.parametrize("name", ["base", "weight"])
def test_a_rule_that_a_program_set_out_of_range_gets_a_message(name, value):
    game = fourcade.new("armies", seed=1)
    setattr(game.state, name, value)
    with pytest.raises(fourcade.Error, match=f"The {name} must be a number from -1,000 to 1,000"):
        game.step()
    with pytest.raises(fourcade.Error, match=name):
        game.save()


def test_an_endless_bonus_gets_a_message():
    game = fourcade.new("armies", seed=1)
    game.apply(AddCommander(1, (50, 50)))
    game.state.commanders[0].bonus = float("inf")
    with pytest.raises(fourcade.Error, match="bonus must be a number"):
        game.step()


@pytest.mark.parametrize(
    "command",
    [
        SetRule(50, 1e6, wrap=False),
        SetRule(float("nan"), 6, wrap=False),
        Paint((0, 0), (2**62, 0), 1, 1),
        Paint((0, 0), (0, 0), 2**62, 1),
        Paint((0, 0), (0, 0), 1, 7),
        AddCommander(0, (0, 0)),
        StartScene("moon"),
    ],
)
def test_a_command_out_of_range_does_not_decode(command):
    with pytest.raises(msgspec.ValidationError):
        msgspec.msgpack.decode(msgspec.msgpack.encode(command), type=type(command))


def test_commands_that_do_not_fit_the_lab_change_no_commander():
    game = fourcade.new("armies", seed=1)
    for _ in range(13):
        game.apply(AddCommander(1, (5, 5)))
    for index in (-1, 12, 2**62):
        game.apply(MoveCommander(index, (0, 0)))
        game.apply(RemoveCommander(index))
    assert [(each.x, each.y) for each in game.state.commanders] == [(5, 5)] * 12


def test_listing_the_games_does_not_load_numpy():
    program = "import sys, fourcade.games; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_a_stored_field_too_large_to_paint_on_is_refused():
    with pytest.raises(ValueError, match="too large"):
        State(1, 1001, bytearray(1001))
