import math
import random
import re
from pathlib import Path

import numpy as np
import pygame
import pytest

import fourcade
from fourcade import Controls
from fourcade.cabinet.look.theme import SIZE
from fourcade.cabinet.stage import Stage
from fourcade.core.runner import Runner
from fourcade.drawing.back_end import opaque
from fourcade.games import GAMES
from fourcade.games.armies.battle import bot, rules
from fourcade.games.armies.battle.hud import TOP, draw_balance
from fourcade.games.armies.battle.maps import MAPS
from fourcade.games.armies.battle.pathfinding import NO_WAY, steps_from
from fourcade.games.armies.battle.rules import RALLY_STEPS, RECHARGE_STEPS
from fourcade.games.armies.battle.view import BattleView
from fourcade.games.armies.pictures import COLOURS

BATTLE = GAMES.find("armies").find_mode("battle")
every_map = pytest.mark.parametrize("name", MAPS)


def battle(name="pillars", seed=1):
    return fourcade.new("armies", mode="battle", seed=seed, map=name)


def place_of(commander):
    return commander.x, commander.y


def walk(state, commander, controls):
    """One step of a commander, without the war."""
    rules.move(state, commander, *rules.velocity(state, commander, controls))


@every_map
def test_a_map_is_mirrored_has_walls_and_is_all_in_reach(name):
    state = battle(name).state
    blue, orange = state.commanders
    assert state.cells.shape == (90, 160)
    assert (state.cells == -state.cells[:, ::-1]).all()
    assert (state.cells == 0).any()
    assert place_of(orange) == (159 - blue.x, blue.y)
    assert state.cells[int(blue.y), int(blue.x)] == 1
    assert (
        (steps_from(state.cells, place_of(blue)) == NO_WAY) == (state.cells[::5, ::5] == 0)
    ).all()


def test_with_no_map_named_a_run_of_seeds_plays_them_all():
    states = [battle(None, seed).state for seed in range(len(MAPS))]
    assert [state.map for state in states] == list(MAPS)
    assert len({state.cells.tobytes() for state in states}) >= 6


@pytest.mark.parametrize("name", ["moon", "", "gates\n", 3])
def test_an_unknown_map_is_refused_with_the_choices(name):
    with pytest.raises(fourcade.Error, match=r"map must be pillars, gates, .* or labyrinth"):
        battle(name)


@pytest.mark.parametrize(
    ("controls", "moved"),
    [
        (None, (0, 0)),
        ("left", (-0.5, 0)),
        ("up right", (0.5 / math.sqrt(2), -0.5 / math.sqrt(2))),
        (Controls(y=0.5), (0, 0.25)),
        ((57.25, 44.5), (0.25, 0)),
        ((1e300, 44.5), (0.5, 0)),
        (Controls(x=-1, pointer=(70, 44.5)), (0.5, 0)),
    ],
)
def test_a_commander_goes_half_a_cell_a_step_at_most(controls, moved):
    game = battle()
    game.step(controls)
    blue, orange = game.state.commanders
    assert (blue.x - 57, blue.y - 44.5) == pytest.approx(moved)
    assert place_of(orange) == (102, 44.5)


@every_map
def test_commanders_keep_off_walls_and_mirrored_orders_give_mirrored_paths(name):
    state, dice = battle(name).state, random.Random(name)
    blue, orange = state.commanders
    for _ in range(25):
        x, y = dice.choice((-1, 0, 1)), dice.choice((-1, 1))
        for _ in range(60):
            walk(state, blue, Controls(x, y))
            walk(state, orange, Controls(-x, y))
            assert 0 <= blue.x <= 159
            assert 0 <= blue.y <= 89
            assert state.cells[int(blue.y + 0.5), int(blue.x + 0.5)] != 0
        assert place_of(orange) == pytest.approx((159 - blue.x, blue.y))


@pytest.mark.long_after_first
@every_map
def test_a_pointer_finds_the_way_round_walls_to_any_ground(name):
    state, dice = battle(name).state, random.Random(name)
    blue, ground = state.commanders[0], np.argwhere(state.cells).tolist()
    for y, x in dice.sample(ground, 12):
        for _ in range(500):
            walk(state, blue, Controls(pointer=(x, y)))
            assert state.cells[int(blue.y + 0.5), int(blue.x + 0.5)] != 0
        assert place_of(blue) == pytest.approx((x, y))


def test_a_commander_that_a_program_put_in_a_wall_or_off_the_field_comes_back():
    game = battle("gates")
    blue, orange = game.state.commanders
    blue.x, blue.y, orange.x = 79, 5, 9000
    for _ in range(20):
        game.step("left", (150, 44.5))
    assert (blue.x, orange.x) == (69, 150)


def test_a_rally_spends_the_charge_which_must_fill_again():
    game = battle()
    blue, orange = game.state.commanders
    game.step("a")
    assert (blue.charge, blue.rally, orange.charge, orange.rally) == (0, RALLY_STEPS, 1, 0)
    for _ in range(RECHARGE_STEPS // 2):
        game.step("a")
    assert (blue.charge, blue.rally) == (0.5, 0)
    for _ in range(RECHARGE_STEPS // 2 + 1):
        game.step("a")
    assert (blue.charge, blue.rally) == (0, RALLY_STEPS)


def test_a_commander_takes_ground_and_a_rally_takes_more():
    def held(x, controls):
        game = battle()
        game.state.commanders[0].x = x
        for _ in range(RALLY_STEPS):
            game.step(controls)
        return game.scores[0]

    assert held(20, None) + 30 < held(80, None) < held(80, "a") - 150


@pytest.mark.parametrize("army", [1, -1])
def test_four_fifths_of_the_ground_wins(army):
    game = battle()
    ground = np.flatnonzero(game.state.cells)
    needed = math.ceil(len(ground) * 0.8)
    game.state.cells.flat[ground] = -army
    game.state.cells.flat[ground[: needed - 1]] = army
    assert not game.over
    game.state.cells.flat[ground[:needed]] = army
    assert game.over


def test_time_is_up_after_3000_steps():
    game = battle()
    game.state.step = 2999
    assert not game.over
    game.step()
    assert game.over


def test_targets_are_the_enemy_cells_that_touch_the_players_army():
    state = battle().state
    assert state.targets(0) == [(80, y) for y in range(90)]
    assert state.targets(1) == [(79, y) for y in range(90)]


@pytest.mark.parametrize("move", [bot.easy, bot.normal, bot.hard])
def test_a_bot_with_no_enemy_in_reach_stays_where_it_is(move):
    game = battle()
    game.state.cells[:, 75:85] = 0
    game.step(move(game.state, 0))
    assert place_of(game.state.commanders[0]) == (57, 44.5)


@pytest.mark.long
@pytest.mark.parametrize(
    ("better", "worse"),
    [(bot.hard, bot.normal), (bot.normal, bot.easy), (bot.easy, lambda state, player: None)],
)
def test_the_better_bot_is_ahead_from_either_seat(better, worse):
    lead = 0
    for seat in (0, 1):
        game = battle(seed=seat)
        bots = (worse, better) if seat else (better, worse)
        for _ in range(400):
            moves = [move(game.state, player) for player, move in enumerate(bots)]
            for _ in range(3):
                game.step(*moves)
        lead += game.scores[seat] - game.scores[1 - seat]
    assert lead > 1000


def test_the_map_is_chosen_on_the_title(player):
    player.open("armies", mode=BATTLE)
    for label in ("Map: Any", "Lanes"):
        player.click(label)
    assert player.widget("Map: Lanes")
    player.tap("space")
    assert (player.screen, player.game.state.map) == ("Play", "lanes")


def test_the_mouse_steers_and_a_click_rallies(player):
    blue = player.start("armies", mode=BATTLE).state.commanders[0]
    player.click(BattleView.on_canvas(60, 40))
    player.wait(0.6)
    assert place_of(blue) == pytest.approx((60, 40))
    assert blue.rally > 0


def test_two_people_each_steer_their_own_commander(player):
    blue, orange = player.start("armies", mode=BATTLE, players=2).state.commanders
    player.hold("w", "down", "slash")
    player.wait(0.2)
    assert blue.y < 44.5 < orange.y
    assert (blue.rally, orange.rally > 0) == (0, True)


def test_a_conquest_leads_to_the_verdict(player):
    state = player.start("armies", mode=BATTLE).state
    state.step = 1830
    state.cells[:, :150] = np.abs(state.cells[:, :150])
    player.wait(3, frames_a_second=10)
    assert player.screen == "GameOver"
    assert player.session.stage.view.verdict() == (
        "Blue wins",
        "A conquest, in 1:01. Each cell scores 1.",
    )


def test_a_battle_leaves_nothing_of_the_last_frame_and_ends_on_true_figures(player):
    player.start("armies", mode=BATTLE).state.step = 2990
    stage, canvas = player.session.stage, player.cabinet.front_end.canvas
    canvas.fill("green")
    stage.draw(canvas)
    assert not pygame.mask.from_threshold(canvas.surface, "green", (1, 1, 1)).count()
    player.wait(1)
    kept = canvas.copy(TOP).to_bytes()
    stage.view.draw_field(canvas, 0)
    draw_balance(canvas, stage.game.state)
    assert canvas.copy(TOP).to_bytes() == kept


def test_a_persons_cells_enter_the_score_table_and_the_houses_do_not(player):
    state = player.start("armies", mode=BATTLE).state
    state.step = 2999
    player.wait(3, frames_a_second=10)
    player.tap("return")
    (score,) = player.cabinet.scores.top()
    assert (score.table, score.score) == (("armies", "battle", state.map), state.scores[0])


def test_the_page_names_every_map_and_field_and_its_bot_goes_to_the_front():
    page = (Path(__file__).parents[2] / "docs" / "armies.md").read_text(encoding="utf-8")
    state, names = battle().state, {}
    fields = state.public_fields()
    assert all(f"{name}`" in page for name in (*MAPS, *fields, *fields["commanders"][0]))
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert names["move"](state, 1) == (79, 44)


def test_two_commanders_on_one_cell_can_both_be_seen():
    game, canvas = fourcade.new("armies", "battle", 1), opaque(SIZE)
    for commander in game.state.commanders:
        commander.x, commander.y = 80.0, 30.0
    Stage(Runner(game)).draw(canvas)
    x, y = BattleView.on_canvas(80, 30)
    for army in (1, -1):  # each shield shows, on its own side
        side = canvas.surface.subsurface(x - 36 * (army > 0), y - 18, 36, 36)
        assert pygame.mask.from_threshold(side, COLOURS[army], (1, 1, 1)).count() > 20


def test_the_summary_tells_of_rallies_and_of_ground_lost_far_from_the_front():
    game = battle()
    runner = Runner(game, bots={1: bot.hard})
    recorder, held = runner.record(), game.scores[0]
    assert recorder.summaries(["You"]) == ["You never rallied, and ended with 50% of the ground."]
    for _ in range(200):
        runner.tick({0: "left"})
    blue, orange = recorder.summaries(["You", "It"])
    lost = held - game.scores[0]
    assert blue == f"You never rallied, and lost {lost:,} cells while far from the front."
    assert re.fullmatch(r"It won \d+ cells in 1 rally, and ended with 6\d% of the ground.", orange)
    marks = [(each.seat, each.label) for each in recorder.replay.moments if each.is_marked]
    assert sorted(marks) == [(0, "Far from the front"), (1, "Rallied")]
