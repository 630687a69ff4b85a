"""The campaign's bricks, drops and levels. Each test draws the level that it needs."""

import math
import random

import pytest
from helpers.breakout import Referee
from helpers.games import house_moves, random_controls
from helpers.sizes import size
from hypothesis import given, settings
from hypothesis import strategies as st

import fourcade
from fourcade.core.game import Game
from fourcade.games.breakout import ENTRY
from fourcade.games.breakout.campaign import legend, sounds
from fourcade.games.breakout.campaign.kinds import BOSS_NAMES, BRICKS, DROPS, MARKS, PLACEABLE
from fourcade.games.breakout.campaign.levels.files import own_campaign
from fourcade.games.breakout.campaign.levels.model import CELLS, Level, LevelSet
from fourcade.games.breakout.campaign.options import campaign_of
from fourcade.games.breakout.campaign.rules import Campaign, Coop
from fourcade.games.breakout.campaign.state import Drop

SPARE = ".............w"  # a far brick, so that the level goes on


def level(*rows, drops="", dealt=(), gravity=0.0, boss=""):
    bricks = "".join(row.ljust(14, ".") for row in rows).ljust(CELLS, ".")
    return Level("", "", bricks, drops.ljust(CELLS, "."), dealt, gravity, boss=boss)


def campaign(*levels, seed=1, difficulty="normal", mode="campaign"):
    kind = Coop if mode == "coop" else Campaign
    setup = campaign_of(LevelSet("test", list(levels)), 1, difficulty, kind)
    return Game.start(ENTRY, ENTRY.find_mode(mode), seed, setup)


def game_with(*rows, **more):
    return campaign(level(SPARE, *rows, **more))


def play(game, seconds, control=None):
    for _ in range(round(seconds * 60)):
        game.step(control)


def shoot(game, column, row, ticks=3):
    """Send the ball up at a cell from just below it. Returns the ball."""
    ball = game.state.balls[0]
    ball.x, ball.y, ball.vx, ball.vy = column * 60 + 30, row * 30 + 46, 0, -400
    play(game, ticks / 60)
    return ball


def hit(game, column, row, times=1):
    """Hit a cell, and then rest the ball on the paddle."""
    for _ in range(times):
        game.state.streak = 0
        ball = shoot(game, column, row, ticks=2)
        ball.vx = ball.vy = 0


def give(game, *kinds):
    for kind in kinds:
        game.state.drops.append(
            Drop(game.state.paddle.x, game.state.paddle.y, kind, DROPS[kind].good)
        )
        game.step()


def standing(game):
    return [brick.kind for brick in game.state.bricks[1:]]


def speed(ball):
    return math.hypot(ball.vx, ball.vy)


@pytest.mark.parametrize(
    ("mark", "hits", "points"),
    [
        ("r", 1, 100),
        ("1", 1, 100),
        ("3", 3, 300),
        ("?", 4, 400),
        ("4", 1, 200),
        ("6", 3, 600),
        ("*", 1, 200),
        (")", 1, 300),
    ],
)
def test_hits_and_points(mark, hits, points):
    game = game_with(".." + mark)
    hit(game, 2, 1, hits - 1)
    assert standing(game) == [MARKS[mark].kind]
    hit(game, 2, 1)
    assert (standing(game), game.scores) == ([], [points])


def test_only_the_piercing_ball_breaks_metal_and_it_does_not_turn_until_a_wall():
    game = game_with("..=", "..@", "..3", "..#")
    hit(game, 2, 4, times=3)
    assert (len(standing(game)), game.scores) == (4, [0])
    give(game, "pierce")
    ball = shoot(game, 2, 4, ticks=13)
    assert (standing(game), game.scores, ball.vx, ball.vy) == (["wall"], [2300], 0, -400)
    play(game, 0.1)
    assert (standing(game), ball.vy) == (["wall"], 400)


def test_a_deflecting_brick_sends_the_ball_off_at_random():
    game = game_with("..@")
    assert len({shoot(game, 2, 1).vx for _ in range(5)}) == 5


def test_a_healing_brick_mends_one_hit_every_four_seconds_up_to_three():
    game = game_with("..5")
    brick = game.state.bricks[1]
    play(game, 5)
    hit(game, 2, 1)
    healths = []
    for seconds in (3.9, 0.2, 4, 9):
        play(game, seconds)
        healths.append(brick.health)
    assert healths == [1, 2, 3, 3]


def test_an_explosion_takes_its_breakable_neighbours_150_ms_later_in_chains():
    game = game_with(".3#*r.r", "..*")
    hit(game, 2, 2)
    play(game, 0.12)
    assert len(standing(game)) == 5
    play(game, 0.04)
    assert standing(game) == ["metal", "plain", "plain"]
    play(game, 0.15)
    assert standing(game) == ["metal", "plain"]


def test_a_growing_brick_fills_its_empty_neighbours_but_never_on_a_ball():
    game = game_with("..#", "..+")
    hit(game, 2, 2)
    cells = {(brick.column, brick.row) for brick in game.state.bricks if brick.kind == "plain"}
    assert cells - {(13, 0)} == {(1, 1), (3, 1), (1, 2), (3, 2), (1, 3), (3, 3)}


@pytest.mark.parametrize(("mark", "after"), [("!", 560), ("~", 280), ("r", 400)])
def test_springy_and_soft_bricks_change_the_balls_speed(mark, after):
    assert speed(shoot(game_with(".." + mark), 2, 1)) == pytest.approx(after)


@pytest.mark.parametrize(
    ("mark", "heading"), [("<", (-1, 0)), (">", (1, 0)), ("^", (0, -1)), ("v", (0, 1))]
)
def test_a_kicker_pushes_the_ball_the_way_that_it_shows(mark, heading):
    ball = shoot(game_with(".." + mark), 2, 1)
    assert (ball.vx * heading[0] + ball.vy * heading[1]) / speed(ball) > 0.9


def test_a_lock_cannot_be_hurt_until_every_key_of_its_mark_is_gone():
    game = game_with("..).(.(.[")
    give(game, "pierce")
    for key in (4, 6):
        hit(game, 2, 1)
        assert standing(game)[0] == "lock"
        hit(game, key, 1)
    hit(game, 2, 1)
    assert standing(game) == ["key"]


@pytest.mark.parametrize("gravity", [100, 300])
def test_under_gravity_the_ball_arcs_yet_even_a_slow_one_reaches_the_top_row(gravity):
    game = game_with(gravity=gravity)
    give(game, "slow")
    game.step("a")
    ball = game.state.balls[0]
    rising = ball.vy
    path = [(game.step(), ball.y)[1] for _ in range(30)]
    assert ball.vy == pytest.approx(rising + gravity / 2)
    path += [(game.step(), ball.y)[1] for _ in range(180)]
    assert min(path) < 38


def test_hits_away_from_the_paddle_build_a_multiplier_and_the_paddle_ends_it():
    game = game_with("rrrrrr")
    for column in range(5):
        ball = shoot(game, column, 1)
    assert game.scores == [600]
    ball.x, ball.y = game.state.paddle.x, 630
    play(game, 0.1)
    shoot(game, 5, 1)
    assert game.scores == [700]


def test_a_broken_brick_lets_its_drop_fall_to_the_paddle():
    game = campaign(level(SPARE, "......r", drops="." * 20 + "3"))
    hit(game, 6, 1)
    assert [(drop.kind, drop.good) for drop in game.state.drops] == [("points2000", True)]
    play(game, 4)
    assert (game.state.drops, game.scores) == ([], [2100])


def test_about_one_brick_in_five_is_dealt_a_drop():
    bricks = campaign(level("r" * CELLS, dealt=("wide", "gun"))).state.bricks
    assert sum(bool(brick.holds) for brick in bricks) / CELLS == pytest.approx(0.2, abs=0.06)


@pytest.mark.parametrize("kind", [name for name, kind in DROPS.items() if kind.seconds])
def test_an_effect_lasts_its_time(kind):
    game = game_with()
    give(game, kind)
    play(game, DROPS[kind].seconds - 1 / 60)
    assert list(game.state.effects) == [kind]
    game.step()
    assert game.state.effects == {}


@pytest.mark.parametrize(
    ("kinds", "width"), [(["wide"], 168), (["short"], 72.8), (["short", "wide"], 168)]
)
def test_the_paddles_new_size_wears_off(kinds, width):
    game = game_with()
    give(game, *kinds)
    play(game, 1, "left")
    assert (game.state.paddle.width, game.state.paddle.x) == pytest.approx((width, width / 2))
    play(game, 20)
    assert game.state.paddle.width == 112


def test_multiball_makes_three_and_only_the_last_one_lost_costs_a_life():
    game = game_with()
    give(game, "multiball")
    assert len({ball.vx for ball in game.state.balls}) == 3
    for lives, balls in ((5, 2), (5, 1), (4, 1)):
        ball = game.state.balls[0]
        ball.y, ball.vy = 700, 300
        game.step()
        assert (game.state.lives, len(game.state.balls)) == (lives, balls)


def test_the_sticky_paddle_holds_the_ball_where_it_landed_and_aims_from_there():
    game = game_with()
    give(game, "sticky")
    ball = game.state.balls[0]
    ball.x, ball.y, ball.vy = 448, 625, 300
    play(game, 0.1)
    play(game, 0.5, "left")
    assert (ball.is_riding, ball.x - game.state.paddle.x) == (True, pytest.approx(28))
    game.step("a")
    assert math.degrees(math.atan2(ball.vx, -ball.vy)) == pytest.approx(32.5)


def test_the_floor_saves_the_ball():
    game = game_with()
    give(game, "floor")
    ball = game.state.balls[0]
    ball.x, ball.y, ball.vy = 100, 640, 3000
    play(game, 0.1)
    assert (game.state.lives, ball.vy) == (5, -3000)


def test_the_gun_fires_from_both_ends_and_metal_stops_a_shot():
    game = game_with("......rr", ".......#")
    give(game, "gun")
    game.state.balls[0].x, game.state.balls[0].vy = 20, -300
    game.step("a")
    play(game, 1)
    assert (standing(game), game.state.shots) == (["plain", "metal"], [])


@pytest.mark.parametrize(
    ("kinds", "after"), [(["slow"], 280), (["slow", "fast"], 760), (["fast", "cancel"], 345)]
)
def test_speed_drops_act_at_once(kinds, after):
    game = game_with()
    game.step("a")
    give(game, *kinds)
    assert speed(game.state.balls[0]) == pytest.approx(after)


def test_life_time_and_gold():
    game = game_with("..r")
    give(game, "life", "gold", "time")
    assert (game.state.lives, game.state.effects) == (6, {"gold": pytest.approx(27, abs=0.1)})
    hit(game, 2, 1)
    assert game.scores == [1100]


def test_the_joker_takes_good_drops_twice_and_destroys_bad_ones():
    game = game_with()
    game.state.drops = [
        Drop(50, 50, kind, DROPS[kind].good) for kind in ("points500", "dark", "joker")
    ]
    give(game, "joker")
    assert (game.scores, game.state.drops, game.state.effects) == ([1000], [], {})


@pytest.mark.parametrize(("kind", "drawn"), [("magnet", [True, False]), ("curse", [False, True])])
def test_the_paddle_draws_good_drops_or_bad_ones(kind, drawn):
    game = game_with()
    give(game, kind)
    game.state.drops = [Drop(50, 50, "life", True), Drop(50, 50, "dark", False)]
    game.step()
    assert [drop.x > 50 for drop in game.state.drops] == drawn


def test_the_blasting_ball_takes_a_bricks_neighbours():
    game = game_with(".333.3")
    give(game, "blast")
    hit(game, 2, 1)
    play(game, 0.2)
    assert standing(game) == ["strong"]


def test_a_frozen_paddle_stays_put():
    game = game_with()
    give(game, "freeze")
    play(game, 0.9, "left")
    assert game.state.paddle.x == 420


def test_chaos_scatters_bounces_and_four_weak_hits_in_ten_do_nothing():
    game = game_with("..3")
    brick = game.state.bricks[1]
    brick.health = 1000
    game.state.effects = {"chaos": 99, "weak": 99}
    assert len({shoot(game, 2, 1, ticks=2).vx for _ in range(400)}) > 300
    assert (1000 - brick.health) / 400 == pytest.approx(0.6, abs=0.07)


def test_a_mystery_falls_as_any_other_drop():
    game = campaign(level("*" * CELLS, drops="?" * CELLS), level(SPARE))
    hit(game, 6, 17)
    fallen = set()
    for _ in range(120):
        game.step()
        fallen |= {drop.kind for drop in game.state.drops}
    assert fallen == set(PLACEABLE)


@pytest.mark.parametrize("ending", ["life", "level"])
def test_effects_end_cleanly_with_the_life_or_the_level(ending):
    game = campaign(level("", "..r"), level(SPARE))
    give(game, "wide", "gun", "fast", "dark")
    play(game, 0.3, "a")
    game.state.drops.append(Drop(50, 50, "life", True))
    if ending == "life":
        game.state.balls[0].y, game.state.balls[0].vy = 700, 300
        game.step()
    else:
        shoot(game, 2, 1)
    state = game.state
    assert (state.effects, state.drops, state.shots, state.paddle.width) == ({}, [], [], 112)
    game.step("a")
    assert speed(state.balls[0]) == pytest.approx(345)


def test_a_level_with_nothing_to_break_is_passed_over_and_the_last_one_ends_the_game():
    game = campaign(level("#"), level("#", "..r"), level(), level("", "..r"), level("="))
    assert game.state.level == 2
    hit(game, 2, 1)
    assert game.state.level == 4
    hit(game, 2, 1)
    assert (game.over, game.scores) == (True, [200 + 5 * 5000])


def test_each_difficulty_is_harder_than_the_last():
    games = [campaign(level(SPARE), difficulty=name) for name in ("easy", "normal", "hard")]
    for game in games:
        game.step("a")
    measured = [
        (game.state.lives, game.state.paddle.width, round(speed(game.state.balls[0])))
        for game in games
    ]
    assert measured == [(7, 144, 310), (5, 112, 345), (3, 92, 420)]


def test_help_drops_after_twenty_seconds_with_nothing_broken():
    game = game_with()
    for _ in range(20 * 60):
        assert game.state.drops == []
        shoot(game, 2, 9, ticks=1).adrift = 0
    assert [drop.kind for drop in game.state.drops] == ["lightning"]


def test_walled_in_bricks_cannot_trap_the_player():
    game = campaign(level("======", "=+3)(=", "======"))
    for _ in range(5 * 60):
        game.step(*house_moves(game))
    assert game.state.won


def test_a_ball_shut_in_comes_back_within_ten_seconds():
    game = game_with("===", "=.=", "===")
    ball = game.state.balls[0]
    ball.x, ball.y, ball.vy = 90, 75, 300
    play(game, 10)
    assert (ball.is_riding, ball.y, game.state.lives) == (True, 634, 5)


@pytest.mark.long_after_first
@pytest.mark.parametrize("number", range(1, 31))
def test_the_house_clears_each_of_our_levels(number):
    game = fourcade.new("breakout", mode="campaign", level=number, seed=number)
    game.state.lives = 50
    for tick in range(6 * 60 * 60):
        if tick % 2 == 0:
            moves = house_moves(game)
        game.step(*moves)
        if game.state.level != number or game.over:
            break
    assert game.state.level == number + 1 or game.state.won


def test_each_new_thing_is_met_alone():
    met = {"plain"}
    levels = own_campaign().levels
    for each in levels:
        things = {MARKS[mark].kind for mark in each.bricks if mark != "."} - {"lock"}
        things |= {"gravity"} if each.gravity else set()
        assert len(things - met) <= 1, each.title
        met |= things
    assert (len(levels), met) == (30, {*BRICKS, "gravity"} - {"lock"})


def test_each_brick_and_drop_has_its_own_picture_and_sound():
    exhibits = [*legend.bricks(), *legend.good_drops(), *legend.bad_drops()]
    assert len({each.picture.to_bytes() for each in exhibits}) == len(BRICKS) + len(DROPS) - 5
    heard = {sounds.of_brick(kind) for kind in BRICKS} | {
        sounds.of_drop(kind) for kind in DROPS if kind != "mystery"
    }
    assert len(heard) == len(BRICKS) + len(DROPS) - 1


def check_promises(seed, marks, drops, gravity, pace, ticks, boss="", mode="campaign"):
    """Play a random wall of these bricks, in a rain of these drops. A saved copy must keep up."""
    dice = random.Random(seed)
    bricks = "".join(dice.choice(marks) if dice.random() < 0.3 else "." for _ in range(CELLS - 14))
    laid = level(SPARE + bricks, dealt=tuple(drops), gravity=gravity, boss=boss)
    game = campaign(laid, laid, seed=seed, mode=mode)
    state, referee = game.state, Referee(game)
    hands = [random_controls(seed + seat) for seat in range(len(game.scores))]
    state.lives = 1000
    for tick in range(ticks):
        if game.over:
            return
        if drops and tick % 60 == 0:
            kind = dice.choice(drops)
            state.drops.append(Drop(state.paddle.x, state.paddle.y, kind, DROPS[kind].good))
        for ball in state.balls:
            if pace and not ball.is_riding:
                ball.vx, ball.vy = (part * pace / speed(ball) for part in (ball.vx, ball.vy))
        referee.step(*(house_moves(game) if tick % 200 < 120 else map(next, hands)))
    copy = fourcade.load(game.save())
    for each in (game, copy):
        play(each, 1, "left a")
    assert copy.state == state


@pytest.mark.long_after_first
@pytest.mark.parametrize("pace", [None, 3000])
@pytest.mark.parametrize("mark", MARKS)
def test_the_physics_promises_hold_for_each_brick(mark, pace):
    check_promises(1, [mark], [], 0, pace, ticks=size(quick=150, long=400))


@pytest.mark.long_after_first
@pytest.mark.parametrize("pace", [None, 3000])
@pytest.mark.parametrize("drop", PLACEABLE)
def test_the_physics_promises_hold_for_each_drop(drop, pace):
    check_promises(2, ["r", "3"], [drop], 0, pace, ticks=size(quick=150, long=400))


@pytest.mark.long_after_first
@pytest.mark.parametrize("pace", [3000, None])
@pytest.mark.parametrize("mode", ["coop", "campaign"])
@pytest.mark.parametrize("boss", BOSS_NAMES)
def test_the_physics_promises_hold_for_each_boss_and_for_two_paddles(boss, mode, pace):
    drops = ["multiball", "wide", "short", "floor"]
    check_promises(3, ["."], drops, 0, pace, size(quick=120, long=800), boss, mode)


@pytest.mark.long
@settings(max_examples=size(quick=8, long=40))
@given(
    seed=st.integers(0, 2**32),
    marks=st.lists(st.sampled_from(list(MARKS)), min_size=1, max_size=12),
    drops=st.lists(st.sampled_from(PLACEABLE), max_size=10),
    gravity=st.sampled_from([0, 0, 100, 300]),
    pace=st.sampled_from([None, None, 3000]),
    boss=st.sampled_from(["", "", "", *BOSS_NAMES]),
    mode=st.sampled_from(["campaign", "coop"]),
)
def test_the_physics_promises_hold_for_any_mixture(seed, marks, drops, gravity, pace, boss, mode):
    check_promises(seed, marks, drops, gravity, pace, 700, boss, mode)


def test_two_multiballs_at_once_make_five_different_balls():
    game = game_with()
    game.state.drops = [Drop(50, 50, "multiball", True)]
    give(game, "joker")
    assert len({ball.vx for ball in game.state.balls}) == 5


def test_the_slow_drop_never_speeds_up_a_ball_at_the_top_of_its_arc():
    game = game_with(gravity=100)
    ball = game.state.balls[0]
    game.state.pace, ball.y, ball.vx, ball.vy = 500, 300, 112, -5
    give(game, "slow")
    assert speed(ball) < 113
