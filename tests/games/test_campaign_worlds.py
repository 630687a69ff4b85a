"""The campaign's worlds, bosses, tally, map and ending, and the campaign for two."""

import shutil
import statistics
from pathlib import Path

import pytest
from helpers.games import house_moves

import fourcade
from fourcade.cabinet.stage import Stage
from fourcade.core.runner import Runner
from fourcade.games.breakout import ENTRY
from fourcade.games.breakout.campaign import bosses, sounds
from fourcade.games.breakout.campaign.boss_kinds import BOSSES
from fourcade.games.breakout.campaign.events import BossHit, Tallied
from fourcade.games.breakout.campaign.kinds import BOSS_NAMES, BRICKS, DROPS, WORLD_NAMES
from fourcade.games.breakout.campaign.levels.files import own_campaign
from fourcade.games.breakout.campaign.state import DIFFICULTIES, Drop
from fourcade.games.breakout.campaign.worlds import WORLDS, backdrop
from fourcade.storage.database import ScoreKey

RELEASED = Path(__file__).parents[1] / "released"
TABLE = ScoreKey("breakout", "campaign", "")
BOSS_LEVELS = dict(zip(BOSS_NAMES, range(6, 31, 6), strict=True))
CONTINUE = "Continue"


def new(level=1, mode="campaign", seed=1, **options):
    return fourcade.new("breakout", mode, seed, level=level, **options)


def house(game, skill="hard"):
    game.house_seats = tuple(range(len(game.scores)))
    game.house_skills = dict.fromkeys(game.house_seats, skill)
    return Runner(game)


def play(game, ticks, *controls):
    return [event for _ in range(ticks) for event in game.step(*controls)]


def aim_at(game, box, distance=12, seat=0):
    """Send a ball up at something, from this far below it."""
    ball = game.state.balls[seat]
    ball.x, ball.y, ball.vx, ball.vy = box.x, box.y + box.height / 2 + distance, 0, -400


def leave_one_hit(game, distance=12):
    """Bring the level to its last brick, or its boss to its last hit, with the ball on its way."""
    state = game.state
    *others, last = state.wall
    for cell in others:
        del state.wall[cell]
    state.to_break, target = 1, state.wall[last]
    for part in reversed(state.boss.parts) if state.boss else ():
        part.health, target = 0, part
    target.health = 1
    if state.boss:
        bosses.open_weak_point(state.boss)
    aim_at(game, target, distance)


def tally_of(game):
    leave_one_hit(game)
    (tally,) = [event for event in play(game, 3) if isinstance(event, Tallied)]
    return tally


def start(player, level=1, mode="campaign", **choices):
    setup = new(level, mode).rules
    return player.start("breakout", mode=ENTRY.find_mode(mode), setup=setup, **choices)


def lose_ball(ball):
    ball.x, ball.y, ball.vy = 10, 700, 300


def test_there_are_five_worlds_of_six_levels_and_each_ends_in_its_own_boss():
    expected = [
        (world, boss * (place == 6))
        for world, boss in zip(WORLDS, BOSSES, strict=True)
        for place in range(1, 7)
    ]
    assert [(each.world, each.boss) for each in own_campaign().levels] == expected
    assert (tuple(WORLDS), tuple(BOSSES)) == (WORLD_NAMES, BOSS_NAMES)


@pytest.mark.long
def test_each_world_has_its_own_backdrop_colour_and_tune():
    looks = [(backdrop(name).to_bytes(), each.colour, each.tune) for name, each in WORLDS.items()]
    assert [len(set(column)) for column in zip(*looks, strict=True)] == [5, 5, 5]


@pytest.mark.long
def test_the_first_level_takes_about_45_seconds_and_shows_three_drops():
    seconds = []
    for seed in range(25):
        runner, seen = house(new(seed=seed), "normal"), set()
        while runner.game.state.level == 1 and not runner.is_over:
            runner.tick()
            seen.update(drop.kind for drop in runner.game.state.drops)
        assert seen >= {"multiball", "wide", "gun"}
        seconds.append(runner.ticks / 60)
    assert 35 < statistics.median(seconds) < 55


@pytest.mark.long
@pytest.mark.parametrize(
    ("mode", "difficulty"), [*(("campaign", each) for each in DIFFICULTIES), ("coop", "normal")]
)
def test_the_house_clears_the_campaign_with_the_lives_that_it_is_given(mode, difficulty):
    runner = house(new(mode=mode, difficulty=difficulty))
    while not runner.is_over and runner.ticks < 60 * 60 * 60:
        runner.tick()
    assert runner.game.state.won


@pytest.mark.parametrize("level", BOSS_LEVELS.values(), ids=BOSS_LEVELS)
def test_a_boss_moves_but_holds_its_fire_until_the_ball_is_launched(level):
    game = new(level)
    body, start = game.state.boss.parts[0], game.state.boss.parts[0].x
    play(game, 300)
    assert (abs(body.x - start) > 50, game.state.drops) == (True, [])


@pytest.mark.parametrize(("name", "level"), BOSS_LEVELS.items())
def test_a_boss_throws_bad_drops_that_wear_off_sooner_than_usual(name, level):
    game, attack = new(level), BOSSES[name].attack
    state = game.state
    state.boss.reloading = 0
    game.step("a")
    assert {(drop.kind, drop.good) for drop in state.drops} == {(attack.drop, False)}
    state.drops[0].x, state.drops[0].y = state.paddle.x, state.paddle.y
    game.step()
    assert state.effects[attack.drop] == attack.lasts < DROPS[attack.drop].seconds


@pytest.mark.parametrize("level", BOSS_LEVELS.values(), ids=BOSS_LEVELS)
def test_only_its_weak_point_hurts_a_boss_and_not_twice_at_once(level):
    game = new(level)
    state, boss, rng = game.state, game.state.boss, game._rng
    for part in [part for part in boss.parts if part.kind != "strong"]:
        bosses.hit(state, boss, part, rng)
    assert boss.health == boss.strength
    (weak,) = bosses.targets(boss)
    for _ in range(2):
        bosses.hit(state, boss, bosses.targets(boss)[0], rng)
    assert (weak.kind, boss.health) == ("strong", boss.strength - 1)


def test_the_phantom_shuts_its_heart_when_its_candles_come_back():
    game = new(BOSS_LEVELS["phantom"])
    boss = game.state.boss
    heart, *candles = boss.parts[1:]
    for candle in candles:
        bosses.hit(game.state, boss, candle, game._rng)
    assert heart.kind == "strong"
    boss.unguarded = boss.kind.guards_return
    game.step("a")
    assert (heart.kind, [candle.health for candle in candles]) == ("lock", [1, 1, 1])


def test_a_ball_bounces_off_a_weak_point_and_hurts_it():
    game = new(BOSS_LEVELS["bee"])
    aim_at(game, *bosses.targets(game.state.boss))
    hits = [event for event in play(game, 3) if isinstance(event, BossHit)]
    assert ([hit.points for hit in hits], game.state.balls[0].vy) == ([500], 400)


@pytest.mark.long
@pytest.mark.parametrize("level", BOSS_LEVELS.values(), ids=BOSS_LEVELS)
def test_a_program_that_knows_only_bricks_and_drops_can_beat_a_boss(level):
    game = new(level)
    state = game.state
    state.lives = 50
    for _ in range(10 * 60 * 60):
        assert {brick.kind for brick in state.bricks} <= BRICKS.keys()
        assert {drop.kind for drop in state.drops} <= DROPS.keys()
        ball = max(state.balls, key=lambda ball: ball.y)
        target = max(state.bricks, key=lambda brick: (brick.kind == "strong", brick.health))
        game.step((ball.x - (target.x - ball.x) / 14, 0))
        if state.level > level or game.over:
            break
    assert state.level > level or state.won


@pytest.mark.long_after_first
@pytest.mark.parametrize("level", [1, 4, 6, 30])
def test_a_tally_accounts_for_every_point(level):
    runner, tallies = house(new(level, difficulty="hard")), []
    while not tallies:
        tallies = [event for event in runner.tick() if isinstance(event, Tallied)]
    assert sum(line.points for line in tallies[0].lines) == runner.game.state.score


def test_a_tally_says_what_each_bonus_is_for():
    game = new(30)
    game.state.record.ticks = 60 * (game.state.par - 7)
    assert tally_of(game).lines == [
        ("Hits", "For all that you broke", 500),
        ("Boss", "For beating Old Ember", 5000),
        ("Safe hands", "For losing no life", 1000),
        ("Speed", "For finishing with 7 seconds to spare", 350),
        ("Lives", "For having 5 lives left", 25_000),
    ]


@pytest.mark.parametrize(("late", "lost", "medal"), [(0, 0, 3), (1, 0, 2), (0, 1, 1)])
def test_silver_is_for_losing_no_life_and_gold_for_being_in_time_too(late, lost, medal):
    game = new()
    for _ in range(lost):
        lose_ball(game.state.balls[0])
        game.step()
    game.state.record.ticks = 60 * (game.state.par + late)
    assert tally_of(game).medal == medal


def test_the_last_brick_slows_time_and_the_tally_waits_for_a_press(player):
    game = start(player)
    runner = player.session.stage.runner
    leave_one_hit(game, distance=60)
    player.wait(0.3)
    assert (game.state.level, runner.ticks < 8) == (1, True)
    player.wait(4, frames_a_second=10)
    stopped_at = runner.ticks
    player.wait(0.3)
    assert (game.state.level, runner.ticks) == (2, stopped_at)
    player.tap("space")
    player.wait(0.6, frames_a_second=10)
    assert (runner.ticks > stopped_at, game.state.balls[0].is_riding) == (True, True)
    player.cabinet.autosave.finish()
    progress = player.cabinet.progress
    assert (progress.levels(TABLE), progress.stars(TABLE)) == ({2}, {1: 3})


def test_time_speeds_up_again_if_the_last_brick_is_missed():
    stage = Stage(Runner(new()))
    leave_one_hit(stage.game, distance=60)
    stage.tick({})
    slowed, stage.game.state.balls[0].vy = stage.view.time_scale, 400
    stage.tick({})
    assert slowed < stage.view.time_scale == 1


def test_the_house_is_not_kept_waiting_and_a_new_world_brings_its_tune():
    stage = Stage(house(new(6)))
    assert stage.view.music == sounds.BOSS
    leave_one_hit(stage.game)
    for _ in range(30):
        stage.advance(0.1)
        stage.view.animate(0.1)
    assert (stage.game.state.is_ball_in_play, stage.view.music) == (True, sounds.REEF)


def test_a_replay_does_not_stop_for_the_tally():
    stage = Stage(Runner(new()))
    leave_one_hit(stage.game)
    for _ in range(4):
        stage.tick({})
    assert (stage.view.state is stage.game.state, stage.view.state.level) == (True, 2)


def test_a_game_that_is_already_won_can_be_shown_as_at_the_end_of_a_replay():
    game = new(30)
    tally_of(game)
    view = Stage(Runner(game)).view
    view.animate(0.1)
    assert view.verdict()[0] == "You did it!"


@pytest.mark.long
def test_the_ending_follows_the_last_tally_and_waits_for_a_press(player):
    leave_one_hit(start(player, 30))
    cards = []
    for _ in range(2):
        player.wait(8, frames_a_second=10)
        cards.append(type(player.session.stage.view._interlude.card).__name__)
        player.tap("space")
    player.wait(1)
    assert (cards, player.screen) == (["TallyCard", "Ending"], "GameOver")
    assert CONTINUE not in [each.label for each in player.cabinet.screens[-1].form.widgets]


def test_game_over_offers_to_continue_from_this_level_off_the_score_table(player):
    game = start(player)
    game.state.level, game.state.lives = 3, 1
    lose_ball(game.state.balls[0])
    player.wait(0.1)
    player.tap("return")
    player.click(CONTINUE)
    state = player.game.state
    assert (state.level, state.lives, state.score, player.session.is_ranked) == (3, 5, 0, False)
    player.end_game()
    player.click("New game")
    assert (player.game.state.level, player.session.is_ranked) == (1, True)


@pytest.mark.long
@pytest.mark.parametrize("release", ["1", "2"])
def test_an_old_save_plays_on_through_the_levels_that_it_began_with(release):
    game = fourcade.load((RELEASED / release / "saves" / "breakout-campaign.save").read_bytes())
    level, score, levels = game.state.level, game.state.score, game.rules.levels.levels
    game.state.lives = 50
    while game.state.level == level and not game.over:
        game.step(*house_moves(game))
    assert (game.state.title, game.state.score > score) == (levels[level].title, True)


@pytest.mark.long
def test_the_map_opens_the_levels_that_an_old_release_reached(player, home):
    home.mkdir(exist_ok=True)
    shutil.copy(RELEASED / "1" / "scores.sqlite", home)
    player.open("breakout", mode=ENTRY.find_mode("campaign"))
    player.click("Map: level 1")
    player.click("3")
    assert (player.screen, "opens once" in player.notices) == ("WorldMap", True)
    player.click("2")
    assert (player.screen, player.game.state.level) == ("Play", 2)


def test_two_paddles_cannot_pass_each_other():
    game = new(mode="coop")
    play(game, 60, "right", "left")
    assert game.state.partner.x - game.state.paddle.x == pytest.approx(112)


def test_each_of_two_players_serves_and_only_the_last_ball_costs_their_shared_life():
    game = new(mode="coop")
    game.step(None, "a")
    assert [ball.is_riding for ball in game.state.balls] == [True, False]
    for lives in (5, 4):
        lose_ball(game.state.balls[-1])
        game.step()
        assert game.state.lives == lives


def test_a_brick_scores_for_whoever_last_touched_the_ball():
    game = new(mode="coop")
    runner = Runner(game)
    recorder = runner.record()
    aim_at(game, game.state.bricks[-1], seat=1)
    runner.tick()
    assert game.scores == [0, 100]
    assert recorder.summaries(["A", "B"]) == ["A broke 0 bricks.", "B broke 1 brick."]


def test_a_drop_caught_by_one_player_changes_both_paddles():
    game = new(mode="coop")
    game.state.drops.append(Drop(game.state.partner.x, 650, "wide", True))
    play(game, 60)
    assert [paddle.width for paddle in game.state.paddles] == [168, 168]


def test_each_of_two_bots_finds_its_own_paddle_in_the_state():
    state = new(mode="coop").state
    seen = [state.seen_by(seat) for seat in (0, 1)]
    assert [(each.paddle.x, each.partner.x) for each in seen] == [(210, 630), (630, 210)]


def test_two_people_each_have_their_own_keys(player):
    game = start(player, mode="coop", players=2)
    player.hold("a", "right")
    player.wait(0.2)
    assert (game.state.paddle.x < 210, game.state.partner.x > 630) == (True, True)
