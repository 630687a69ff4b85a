"""Lights Out at the cabinet."""

from itertools import product

import pygame
import pytest
from helpers.lights import drawn
from msgspec.structs import replace

from fourcade.cabinet.input.events import Press, Source
from fourcade.cabinet.input.keyboard import rebind
from fourcade.cabinet.look import text
from fourcade.cabinet.look.theme import SMALL, TEXT
from fourcade.core.controls import ACTIONS
from fourcade.core.options import read_options
from fourcade.core.rules import Award
from fourcade.games.lights import ENTRY
from fourcade.games.lights.campaign.levels import CHAPTERS
from fourcade.games.lights.campaign.looks import LOOKS
from fourcade.games.lights.classic import hud
from fourcade.games.lights.cross import solutions
from fourcade.storage.database import ScoreKey

CAMPAIGN = ScoreKey("lights", "campaign", "")
KEYS = {"Undo": "z", "Redo": "y", "Restart": "r", "Hint": "h", "Solution": "v", "New board": "n"}
BUTTONS = {"Undo": [4], "Redo": [5], "Restart": [4, 5], "Hint": [2], "Solution": [3]}
BUTTONS["New board"] = [5, 3]


def open_title(player, mode, **options):
    mode = ENTRY.find_mode(mode)
    setup = read_options(ENTRY, mode, options) if options else None
    player.open("lights", mode=mode, seed=1, setup=setup)


def start(player, mode, **options):
    open_title(player, mode, **options)
    player.tap("space")
    return player.game.state


def view(player):
    return player.session.stage.view


def press(player, *cells):
    for cell in cells:
        player.click(view(player).centre_of(cell))


def solve(player):
    state = player.game.state
    press(player, *map(state.layout.cell, solutions.shortest_solution(state)))
    player.tap("return")


def by_gamepad(player, tool):
    for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        player.send(*(pygame.Event(kind, instance_id=99, button=each) for each in BUTTONS[tool]))


DEVICES = {
    "mouse": lambda player, tool: player.click(tool),
    "keyboard": lambda player, tool: player.tap(KEYS[tool]),
    "gamepad": by_gamepad,
}


@pytest.mark.long_after_first
@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("mode", ["classic", "cross", "campaign", "tutor"])
def test_every_tool_works_by_every_device(player, mode, device):
    state, use = start(player, mode), DEVICES[device]
    deal = drawn(state.lit)
    press(player, (0, 0), (2, 1), (0, 2))
    for tool, moves in [("Undo", 2), ("Redo", 3), ("Restart", 0)]:
        use(player, tool)
        assert state.moves == moves
    assert drawn(state.lit) == deal
    for _ in range(2):
        use(player, "Hint")
    assert (len(view(player).advice.presses), state.hints, state.saw_solution) == (1, 1, False)
    use(player, "Solution")
    assert (len(view(player).advice.presses), state.saw_solution) == (state.par, True)


def test_the_solution_stays_up_to_date_until_it_is_hidden(player):
    state = start(player, "cross", board="010/111/010")
    player.tap("v")
    press(player, (0, 0))
    assert view(player).advice.presses == [0, 4]
    player.click("Hide solution")
    press(player, (0, 0))
    assert (view(player).advice, state.saw_solution) == (None, True)


@pytest.mark.long
def test_a_long_search_is_spread_over_frames_and_dropped_if_the_board_changes(player):
    state = start(player, "cross", width=12, height=24, wrap=True)
    press(
        player,
        next(
            cell
            for cell in map(state.layout.cell, range(288))
            if state.layout.number(cell) not in state.memo.presses
        ),
    )
    player.tap("h")
    assert view(player).advice.heading == "Thinking"
    player.tap("z")
    assert (view(player).advice, player.session.stage.panel.is_still, state.hints) == (
        None,
        True,
        0,
    )
    player.tap("y", "h")
    while not player.session.stage.panel.is_still:
        player.session.stage.panel.update(0.01)
    assert (view(player).advice.heading, state.memo.is_searched) == ("Hint", True)


def test_a_key_that_was_rebound_to_a_move_is_a_move(player):
    state = start(player, "cross")
    player.cabinet.screens[-1].on_input(Press(Source("keyboard", "h"), "left", "left"))
    player.wait(0.1)
    assert (state.cursor, state.hints) == ((1, 2), 0)


@pytest.mark.parametrize(
    ("keys", "scores", "line"), [("", [100], "6 moves. Par"), ("hr", [], "with 1 hint")]
)
def test_help_outlasts_a_save_is_noted_and_keeps_a_game_off_the_table(player, keys, scores, line):
    start(player, "cross")
    player.tap(*keys, "escape")
    player.open("lights")
    player.tap("return")
    solve(player)
    assert line in view(player).verdict()[1]
    assert [each.score for each in player.cabinet.scores.all()] == scores


@pytest.mark.parametrize("mode", ["cross", "campaign", "tutor", "marathon"])
def test_a_still_puzzle_draws_no_frames_even_with_help_showing(player, mode):
    start(player, mode)
    press(player, (0, 0))
    player.tap("v")
    assert player.wait(1.5) > 0
    assert player.wait(1) == 0


def test_a_solved_puzzle_keeps_its_stars_and_offers_the_next(player):
    start(player, "campaign")
    solve(player)
    assert (player.screen, player.cabinet.progress.stars(CAMPAIGN)) == ("GameOver", {1: 3})
    player.click("Retry")
    press(player, (0, 0), (0, 0))
    solve(player)
    player.wait(2)
    assert (player.cabinet.progress.stars(CAMPAIGN), player.wait(1)) == ({1: 3}, 0)
    player.tap("space")
    assert (player.screen, player.game.state.level) == ("Play", 2)


def test_a_puzzle_given_up_earns_nothing_and_the_last_has_no_next(player):
    start(player, "campaign", level=60)
    player.end_game()
    assert player.cabinet.progress.stars(CAMPAIGN) == {}
    player.tap("space")
    solve(player)
    assert player.cabinet.screens[-1].form.widgets[0].label == "Retry"
    assert player.cabinet.progress.stars(CAMPAIGN) == {60: 3}


def test_the_campaign_goes_on_where_it_stopped_and_the_map_opens_only_what_is_reached(player):
    for level in (1, 2):
        player.cabinet.progress.award(CAMPAIGN, Award(level, 2))
    open_title(player, "campaign")
    assert player.session.next_game.setup.level == 3
    assert player.cabinet.screens[-1].attract.stage.game.state.level == 2  # no spoiler
    player.click("Map of puzzles: 4 of 180 stars")
    player.click("4")
    assert (player.screen, "opens once" in player.notices) == ("LevelMap", True)
    player.tap("left", "left", "space")
    assert (player.screen, player.game.state.level) == ("Play", 2)


def test_the_title_sets_a_cross_boards_size_edges_shapes_and_difficulty(player):
    open_title(player, "cross")
    player.click("Size: 5 × 5")
    player.tap("right", "down", "down", *["left"] * 9, "escape")
    for label in ("Edges: Plain", "Difficulty: Normal", "Shapes: Cross"):
        player.click(label)
    player.click("Cross")
    rules = player.game.rules
    assert (rules.width, rules.height, rules.wrap, rules.difficulty) == (6, 3, True, "hard")
    assert player.game.state.pattern == "matrix"


def test_a_board_dropped_on_the_window_is_played_and_a_bad_one_is_explained(player, tmp_path):
    player.open_menu()
    for board in ("010\n11\n", "010\n111\n010\n"):
        (tmp_path / "board.txt").write_text(board)
        player.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "board.txt")))
    assert "Lights Out: board.txt, line 2" in player.notices
    player.tap("space")
    assert drawn(player.cabinet.screens[-1].stage.game.state.lit) == ".#. ### .#."


def test_the_tutors_words_fit_their_card_for_every_bottom_row(player, monkeypatch):
    said = set()

    def note(canvas, place, heading, words):
        assert (
            56 + text.paragraph(words, SMALL, TEXT, place.width - 2 * hud.PADDING).height
            < place.height
        )
        said.add(heading)

    monkeypatch.setattr(hud, "draw_note", note)
    for row in ("10001", "01010", "11100", "00111", "10110", "01101", "11011"):
        start(player, "tutor", board="00000/" * 4 + row)
        while view(player).instruction.step == 2:
            press(player, view(player).instruction.press)
        press(player, (2, 3))
        player.end_game()
    assert said >= {"Press top lamp 2", "Press under the light", "No harm done"}


@pytest.mark.parametrize("mode", ["classic", "cross", "tutor"])
def test_the_house_does_not_give_away_a_players_own_board_behind_the_title(player, mode):
    board = "11111/00000/00000/00000/00000"
    open_title(player, mode, board=board if mode == "classic" else "11000/10000/00000/00000/00000")
    shown = player.cabinet.screens[-1].attract.stage.game
    assert shown.rules.board is None
    player.tap("space")
    assert player.game.state.par == 1


@pytest.mark.parametrize("mode", ["cross", "marathon"])
def test_a_tool_whose_key_is_bound_to_any_move_shows_a_spare_key(player, mode):
    start(player, mode)
    panel, settings = player.session.stage.panel, player.cabinet.settings
    usual = settings.now.keys
    for tool, seat, action in product(panel.tools, (0, 1), ACTIONS):
        settings.now = replace(settings.now, keys=rebind(usual, seat, action, tool.key))
        assert panel.keys_of(tool) == ("1",)


@pytest.mark.long_after_first
@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("mode", ["cross", "classic", "tutor"])
def test_a_new_board_comes_at_once_or_if_one_is_begun_at_the_second_asking(player, mode, device):
    start(player, mode)
    DEVICES[device](player, "New board")
    second = player.game
    assert (player.screen, second.mode.name, second.seed != 1) == ("Play", mode, True)
    press(player, (0, 0))
    DEVICES[device](player, "New board")
    assert player.game is second
    DEVICES[device](player, "New board")
    assert (player.game.seed != second.seed, player.game.state.moves) == (True, 0)
    player.tap("escape")
    assert [each.game.seed for each in player.cabinet.saves.list()] == [player.game.seed]


@pytest.mark.long_after_first
@pytest.mark.parametrize(
    ("mode", "options"), [("cross", {"board": "010/111/010"}), ("campaign", {}), ("marathon", {})]
)
def test_a_board_that_was_not_dealt_alone_cannot_be_swapped(player, mode, options):
    start(player, mode, **options)
    player.tap("n")
    assert player.game.seed == 1


def test_a_player_far_past_par_is_told_of_restart_and_hints(player):
    state = start(player, "cross")
    assert view(player).note() is None
    press(player, *[(0, 0)] * (state.par + 4))
    assert "Hint" in view(player).note().words


def test_a_marathon_ignores_input_until_its_next_board_shows(player):
    state = start(player, "marathon")
    press(player, *map(state.layout.cell, solutions.shortest_solution(state)))
    left = state.moves_left
    player.tap("space", "h")
    assert (state.level, view(player).state.level, state.moves_left) == (2, 1, left)
    player.wait(1)
    player.tap("space", "z", "h")
    assert (view(player).state, state.moves_left) == (state, left - 3)


def test_a_marathon_with_a_hint_enters_the_table(player):
    state = start(player, "marathon")
    player.tap("h")
    press(player, *map(state.layout.cell, view(player).advice.presses))
    player.end_game()
    assert [each.score for each in player.cabinet.scores.all()] == [50 + 10 * 9]


def test_every_chapter_has_lamps_and_scenery_of_its_own():
    for part in ("colour", "emblem", "paint"):
        assert len({getattr(look, part) for look in LOOKS}) == len(CHAPTERS)


def test_with_button_a_on_r_both_press_and_restart_work(player):
    settings = player.cabinet.settings
    settings.change(keys=rebind(rebind(settings.now.keys, 0, "a", "r"), 1, "b", "1"))
    state = start(player, "cross")
    player.tap("r")
    assert state.moves == 1
    player.tap("2")
    assert state.moves == 0


@pytest.mark.long
def test_a_hint_that_is_still_being_found_does_not_end_a_pause(player):
    state = start(player, "cross", width=12, height=24, wrap=True)
    press(player, state.layout.cell(min(set(range(288)) - set(state.memo.presses))))
    player.tap("h", "return")
    player.wait(1)
    assert (player.screen, state.hints) == ("Pause", 1)
