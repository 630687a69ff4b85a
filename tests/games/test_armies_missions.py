"""Armies' missions: their rules, the house in them, and their screens."""

from collections import deque

import numpy as np
import pytest
from helpers.mining import play_out

import fourcade
from fourcade.cabinet.look import text
from fourcade.cabinet.look.theme import SMALL, TEXT
from fourcade.cabinet.screens.star_map import INSIDE
from fourcade.games import GAMES
from fourcade.games.armies.battle.pathfinding import NO_WAY, block_at, steps_from
from fourcade.games.armies.engine.field import BLUE, ORANGE, WALL
from fourcade.games.armies.missions import levels, summary
from fourcade.games.armies.missions.goals import STEPS_A_SECOND
from fourcade.games.armies.missions.rules import DRUM_WAIT, STEPS_A_SACK, STEPS_A_SUPPLY, Missions
from fourcade.games.armies.missions.teaching import advice

MISSIONS = GAMES.find("armies").find_mode("missions")
FRONT, RALLY, WALLS, WAGON, RAIDERS, CAMPS, BRIDGES, NIGHT, SIEGE, STORM, DRUMS, _ = range(1, 13)
every_level = pytest.mark.parametrize("level", range(1, 13))


def mission(level, seed=1):
    return fourcade.new("armies", "missions", seed, level=level)


def wait(game, ticks, controls=None):
    for _ in range(ticks):
        game.step(controls)
    return game.state


def paint(state, place, army, reach=6):
    cells = state.cells_round(*place, reach)
    cells[cells != WALL] = army


def stand(state, place):
    state.commanders[0].x, state.commanders[0].y = place


def open_on_screen(player, level):
    game = player.start("armies", mode=MISSIONS, setup=Missions(level))
    player.tap("space")  # past the briefing
    return game


@pytest.mark.long_after_first
@pytest.mark.parametrize(("skill", "seed"), [("normal", 101), ("normal", 102), ("hard", 103)])
@every_level
def test_the_house_earns_three_stars(level, skill, seed):
    assert play_out(mission(level, seed), MISSIONS.house_bot(skill)).state.stars == 3


@pytest.mark.long_after_first
@pytest.mark.parametrize("level", sorted(range(1, 13), key=lambda level: level != WAGON))
def test_an_idle_player_earns_none_and_the_mission_ends_by_itself(level):
    state = wait(mission(level), levels.MISSIONS[level - 1].seconds * STEPS_A_SECOND)
    assert (state.over, state.stars) == (True, 0)


@pytest.mark.long
@pytest.mark.parametrize("level", [FRONT, RALLY, WALLS, WAGON])
def test_a_player_who_rests_and_is_half_a_second_late_earns_a_star_early_on(level):
    waiting = deque([None] * 6)

    def slow(state, seat):
        waiting.append(MISSIONS.house_bot("easy")(state, seat))
        return waiting.popleft()

    assert play_out(mission(level), slow).state.stars >= 1


@pytest.mark.parametrize("level", [0, 13, "3", 2.5])
def test_a_level_that_does_not_exist_is_refused(level):
    with pytest.raises(fourcade.Error, match="level must be a whole number from 1 to 12"):
        mission(level)


def test_the_goals_count_seconds_as_the_cabinet_does():
    assert MISSIONS.tick_rate == STEPS_A_SECOND


@every_level
def test_the_player_can_walk_to_every_site(level):
    state = mission(level).state
    steps = steps_from(state.cells, state.commanders[0].place)
    assert state.cells.shape == (65, 120)
    assert all(steps[block_at(site.place)[::-1]] != NO_WAY for site in state.sites)


@every_level
def test_a_saved_mission_plays_on_as_the_original(level):
    game = mission(level)
    wait(game, 8, "right a")
    copy = fourcade.load(game.save())
    assert wait(copy, 8) == wait(game, 8)


def test_a_flag_that_is_taken_stays_taken():
    game = mission(FRONT)
    flag, armies = game.state.sites[0], []
    for army in (ORANGE, BLUE, ORANGE):
        paint(game.state, flag.place, army)
        wait(game, 1)
        armies.append(flag.army)
    assert armies == [ORANGE, BLUE, BLUE]


@pytest.mark.parametrize(("rallies", "holder"), [(False, ORANGE), (True, BLUE)])
def test_only_a_rally_takes_a_tower(rallies, holder):
    game = mission(RALLY)
    tower = game.state.sites_of("tower")[0]
    stand(game.state, (tower.x - 5, tower.y))
    wait(game, 120, fourcade.Controls(pointer=tower.place, a=rallies))
    assert tower.army == holder


def test_a_late_finish_costs_a_star_and_the_verdict_names_it():
    game = mission(FRONT)
    game.state.step = 30 * STEPS_A_SECOND
    for flag in game.state.sites:
        paint(game.state, flag.place, BLUE)
    state = wait(game, 1)
    assert (state.stars, state.goals, game.scores) == (2, (True, True, False), [2])
    assert summary.why_it_ended(state) == "For another star: finish in 22 seconds."


def test_a_strike_breaks_the_wall_when_it_is_due():
    game = mission(SIEGE)
    strike = game.state.strikes[0]
    game.state.step = strike.step - 1
    before = wait(game, 1).cells[int(strike.y), int(strike.x)]
    assert (before, wait(game, 1).cells[int(strike.y), int(strike.x)]) == (WALL, ORANGE)


def test_ground_with_no_way_to_a_camp_gives_up():
    game = mission(CAMPS)
    cells = game.state.cells
    cells[15:25, :85] = cells[:25, 75:85] = BLUE  # a fence round the first camp
    cells[:, 90:100][cells[:, 90:100] != WALL] = BLUE  # and one between it and the second
    game.state.step = STEPS_A_SUPPLY - 1
    state = wait(game, 1)
    assert (state.balance_at(62, 7), state.balance_at(62, 40), state.balance_at(112, 30)) == (
        -1,
        1,
        -1,
    )


def test_a_drum_fills_the_rally_once_and_then_rests():
    game = mission(DRUMS)
    me, drum = game.state.commanders[0], game.state.sites_of("drum")[0]
    stand(game.state, drum.place)
    wait(game, 1, "a")
    assert (me.charge, drum.wait) == (1, DRUM_WAIT)
    wait(game, 2, "a")
    assert me.charge < 0.1


def lose_the_keep(state):
    paint(state, state.sites_of("keep")[0].place, ORANGE)


def lose_the_last_sack(state):
    state.wagon.sacks = 1
    state.step = STEPS_A_SACK - 1
    paint(state, state.wagon.place, ORANGE)


def lose_the_island(state):
    np.negative(state.cells, out=state.cells)


def run_out_of_time(state):
    state.step = 90 * STEPS_A_SECOND


@pytest.mark.parametrize(
    ("level", "mishap", "why"),
    [
        (BRIDGES, lose_the_keep, "Orange took a keep."),
        (WAGON, lose_the_last_sack, "The wagon lost all its sacks."),
        (RAIDERS, lose_the_island, "Orange took too much of the ground."),
        (FRONT, run_out_of_time, "Time ran out."),
    ],
)
def test_a_failed_mission_says_why_and_has_a_tip(level, mishap, why):
    game = mission(level)
    mishap(game.state)
    state = wait(game, 1)
    assert (state.over, state.stars, summary.why_it_ended(state)) == (True, 0, why)
    assert summary.tip([], state, 0) == levels.MISSIONS[level - 1].tip


@pytest.mark.parametrize(("x", "words"), [(12, "Steer it to the front"), (100, "You ran ahead")])
def test_the_tip_names_time_spent_away_from_the_front(x, words):
    game = mission(FRONT)
    stand(game.state, (x, 45))
    moments = list(summary.moments([], wait(game, STEPS_A_SECOND)))
    assert words in summary.tip(moments, game.state, 0)


@pytest.mark.parametrize(
    ("level", "place", "words"),
    [
        (FRONT, (12, 32), "Steer your ring"),
        (FRONT, (44, 32), "Lead it slowly"),
        (FRONT, (80, 32), "Too far!"),
        (RALLY, (7, 32), "up to the orange tower"),
        (RALLY, (34, 32), "Rally now!"),
        (WALLS, (27, 12), "Go down to the gap"),
        (WALLS, (36, 57), "You are through!"),
    ],
)
def test_the_first_three_missions_prompt_by_what_the_player_is_doing(level, place, words):
    state = mission(level).state
    stand(state, place)
    assert words in advice(state).words


def test_every_missions_words_fit(player):
    line = text.paragraph("A", SMALL, TEXT, 99).height
    for each in levels.MISSIONS:
        assert text.paragraph(each.idea, SMALL, TEXT, INSIDE.width).height <= 4 * line, each.title
        assert len(each.tip) <= 110, each.title


def test_the_mouse_steers_to_the_place_under_it(player):
    game = open_on_screen(player, FRONT)
    player.point(player.session.stage.view.on_canvas(15, 35))
    player.wait(0.5, frames_a_second=10)
    assert game.state.commanders[0].place == pytest.approx((15, 35), abs=0.2)


@pytest.mark.long
@every_level
def test_every_mission_is_drawn_on_the_map_and_in_play(player, level):
    player.open("armies", mode=MISSIONS, seed=1, setup=Missions(level))
    player.click("Map of missions: 0 of 36 stars")
    player.wait(0.05)
    player.tap("escape", "space", "space")
    stage, house = player.session.stage, MISSIONS.house_bot()
    for _ in range(4):
        for _ in range(40):
            stage.tick({0: house(stage.game.state, 0)})
        player.wait(0.05)
    assert (player.screen, stage.game.state.level) == ("Play", level)
