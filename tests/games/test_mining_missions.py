"""Asteroid Mining's missions: their rules, the house in them, and their screens."""

import pytest
from helpers.mining import add_rock, place, play_out
from helpers.sizes import size
from msgspec.structs import replace

import fourcade
from fourcade.cabinet.look import text
from fourcade.cabinet.look.theme import SMALL, TEXT
from fourcade.cabinet.mission_panel import GOAL_MARGIN, TITLE_ROOM
from fourcade.cabinet.screens.star_map import INSIDE
from fourcade.games import GAMES
from fourcade.games.mining.expedition.field import SECOND
from fourcade.games.mining.missions import summary
from fourcade.games.mining.missions.rules import SCENARIOS, Missions
from fourcade.games.mining.missions.veteran import BlackHole
from fourcade.games.mining.missions.view import GOALS
from fourcade.storage.database import ScoreKey

MISSIONS = GAMES.find("mining").find_mode("missions")
every_level = pytest.mark.parametrize("level", range(1, 13))


def mission(level, seed=1):
    return fourcade.new("mining", "missions", seed, level=level)


def wait(game, ticks):
    for _ in range(ticks):
        game.step()
    return game.state


@pytest.mark.long_after_first
@pytest.mark.parametrize("skill", ["normal", "hard"])
@every_level
def test_the_house_earns_three_stars(level, skill):
    games = [play_out(mission(level, seed), MISSIONS.house_bot(skill)) for seed in range(4)]
    assert [game.state.stars for game in games] == [3] * 4


@pytest.mark.long_after_first
@every_level
def test_an_idle_player_earns_none_and_the_mission_ends_by_itself(level):
    for seed in range(size(1, 2)):
        state = wait(mission(level, seed), SCENARIOS[level - 1].seconds * SECOND)
        assert (state.over, state.stars) == (True, 0)


@pytest.mark.parametrize("level", [0, 13, "3", 2.5, True])
def test_a_level_that_does_not_exist_is_refused(level):
    with pytest.raises(fourcade.Error, match="level must be a whole number from 1 to 12"):
        mission(level)


@every_level
def test_a_saved_mission_plays_on_as_the_original(level):
    game = mission(level)
    wait(game, 60)
    copy = fourcade.load(game.save())
    assert wait(copy, 120) == wait(game, 120)


def test_only_the_next_ring_counts():
    game = mission(1)
    first, second, *_ = game.state.rings
    counts = []
    for ring in (second, first, second):
        place(game.state.ship, ring.x, ring.y)
        counts.append(wait(game, 1).done)
    assert counts == [0, 1, 2]


def test_a_broken_goal_costs_its_star_and_the_verdict_names_it():
    game = mission(1)
    place(game.state.ship, 700, 0)
    state = play_out(game, MISSIONS.house_bot()).state
    assert (state.stars, state.goals) == (2, (True, False, True))
    assert summary.why_it_ended(state) == "For another star: never cross the edge."


def test_ore_counts_only_once_it_is_banked():
    game = mission(2)
    place(game.state.ship, 0, 250, cargo=100)
    assert wait(game, 1).done == 0
    place(game.state.ship, -490, 0)
    assert wait(game, 1).done == 100


def test_crossing_the_edge_drops_a_comet():
    game = mission(5)
    game.state.done = 2
    place(game.state.ship, 700, 0)
    assert wait(game, 1).done == 1


def test_the_black_hole_pulls_a_ship_off_its_line():
    game = mission(8)
    place(game.state.ship, BlackHole.hole.x - 60, 150, heading=0)
    assert wait(game, 30).ship.y < 130


@pytest.mark.parametrize(
    ("level", "ship", "why"),
    [
        (3, {"x": 0, "y": 0, "health": 0}, "Your ship was wrecked."),
        (6, {"x": -200, "y": 0, "fuel": 0.1}, "Your tank ran dry."),
        (8, {"x": BlackHole.hole.x, "y": 0}, "You fell into the black hole."),
    ],
)
def test_a_failed_mission_says_why_and_has_a_tip(level, ship, why):
    game = mission(level)
    place(game.state.ship, **ship)
    state = wait(game, 1)
    assert (state.over, summary.why_it_ended(state)) == (True, why)
    assert summary.tip([], state, 0) == SCENARIOS[level - 1].tip


def test_a_boulder_that_hits_the_freighter_hurts_it_once_and_costs_a_star():
    game = mission(9)
    freighter = game.state.ships[1]
    add_rock(game, freighter.x + 40, 40, radius=44, huge=True)
    state = wait(game, 30)
    assert (freighter.health, freighter.y, state.goals[1:]) == (75, 0, (True, False))


def test_a_gun_mends_itself():
    game = mission(12)
    game.state.asteroids[0].hits = 2
    assert wait(game, SCENARIOS[11].mend_every).asteroids[0].hits == 1


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda each: each.title)
def test_a_missions_words_fit(player, scenario):
    line = text.paragraph("A", SMALL, TEXT, 99).height
    column = (GOALS.width - TITLE_ROOM) // 3 - GOAL_MARGIN
    heights = [text.paragraph(goal, SMALL, TEXT, column).height for goal in scenario.mission.goals]
    assert max(heights) <= 2 * line
    assert text.paragraph(scenario.idea, SMALL, TEXT, INSIDE.width).height <= 4 * line
    assert len(scenario.tip) <= 110


@pytest.mark.parametrize(
    "begin",
    [
        lambda player: player.tap("space"),
        lambda player: player.click("Start"),
    ],
    ids=["space", "click"],
)
def test_the_briefing_holds_the_ship_until_the_player_starts(player, begin):
    game = player.start("mining", mode=MISSIONS)
    player.wait(0.2)
    assert game.state.ticks == 0
    begin(player)
    player.wait(0.2)
    assert (game.state.ticks > 0, game.state.shots) == (True, [])


def test_a_prompt_shows_the_keys_that_the_player_has_chosen(player):
    first, second = player.cabinet.settings.now.keys
    player.cabinet.settings.change(keys=(replace(first, a="k"), second))
    player.start("mining", mode=MISSIONS, setup=Missions(3))
    stage = player.session.stage
    assert stage.panel.keys_for(stage.view.prompt().actions) == ("K",)


def test_a_star_is_kept_and_opens_the_next_mission_on_the_map(player):
    game = player.start("mining", mode=MISSIONS)
    player.tap("space")
    play_out(game, MISSIONS.house_bot())
    player.wait(0.1)
    player.tap("escape")
    player.cabinet.autosave.finish()
    assert player.cabinet.progress.stars(ScoreKey.of(game)) == {1: 3}
    player.open("mining", mode=MISSIONS)
    player.click("Map of missions: 3 of 36 stars")
    player.click("3")
    assert "Mission 3 opens once" in player.notices
    player.click("2")
    assert (player.screen, player.game.state.level) == ("Play", 2)


@pytest.mark.long_after_first
@every_level
def test_every_mission_is_drawn_on_the_map_and_in_play_to_its_end(player, level):
    player.open("mining", mode=MISSIONS, setup=Missions(level))
    player.click("Map of missions: 0 of 36 stars")
    player.wait(0.05)
    player.tap("space", "space")
    stage, house = player.session.stage, MISSIONS.house_bot()
    while not stage.game.over:
        for _ in range(180):
            stage.tick({0: house(stage.game.state, 0)})
        player.wait(0.05)
    assert stage.view.verdict()[0] == "Mission complete"
