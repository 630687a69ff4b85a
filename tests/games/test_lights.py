import statistics
import zlib

import msgspec
import pytest
from helpers.lights import drawn, effects, fewest_presses, played_by

import fourcade
from fourcade.core.catalog import SKILLS
from fourcade.core.runner import Runner
from fourcade.games.lights import bits, solver
from fourcade.games.lights.campaign.levels import CHAPTERS, LEVELS
from fourcade.games.lights.classic.commands import Help, Redo, Restart, Undo
from fourcade.games.lights.cross import deals, solutions


def game_with(picture, par=2):
    game = fourcade.new("lights", seed=1)
    game.state.lit = [[mark == "#" for mark in line] for line in picture.split()]
    game.state.par = par
    return game


CROSS = "..#.. ..#.. ##.## ..#.. ..#.."


@pytest.mark.parametrize(
    ("control", "after"),
    [
        ("a", "..#.. ..#.. ..#.. ..#.. ..#.."),
        ("b", "..... ..... ##### ..... ....."),
        ("up a", "..#.. ##.## ##.## ..#.. ..#.."),
        ((1, 4), "..#.. ..#.. ##.## ..#.. ##.##"),
        (fourcade.Controls(b=True, pointer=(0.9, 3.5)), "#.#.. #.#.. .#.## #.#.. #.#.."),
    ],
)
def test_the_cursor_moves_and_then_a_flips_its_row_and_b_its_column(control, after):
    game = game_with(CROSS)
    game.step(control)
    assert (drawn(game.state.lit), game.state.moves) == (after, 1)


def test_the_cursor_stops_at_the_edges_and_its_travel_is_free():
    game = game_with(CROSS)
    assert game.state.cursor == (2, 2)
    for _ in range(4):
        game.step("left down")
    assert (game.state.cursor, game.state.moves) == ((0, 4), 0)


@pytest.mark.parametrize("place", [(5, 0), (-0.5, 2), (2, 99)])
def test_a_click_beside_the_board_does_nothing(place):
    game = game_with(CROSS)
    game.step(place)
    assert (drawn(game.state.lit), game.state.cursor) == (CROSS, (2, 2))


def test_b_does_not_spoil_a_board_that_a_has_just_solved():
    game = game_with("..... ..... ##### ..... .....", par=1)
    game.step("a b")
    game.step("a")
    assert (game.over, game.state.moves) == (True, 1)


@pytest.mark.parametrize(("wasted", "score"), [(0, 100), (4, 33), (400, 1)])
def test_the_score_is_0_until_the_board_is_dark_and_then_par_over_moves(wasted, score):
    game = game_with(CROSS)
    for _ in range(wasted):
        game.step((0, 0))
    assert game.scores == [0]
    game.step(fourcade.Controls(a=True, b=True, pointer=(2, 2)))
    assert game.scores == [score]


def test_a_seed_deals_the_classic_board_that_release_0_1_dealt():
    games = [fourcade.new("lights", seed=seed) for seed in range(1000)]
    dealt = [(game.state.lit, game.state.par) for game in games]
    assert zlib.crc32(repr(dealt).encode()) == 3925635643
    assert not any(game.over for game in games)  # about four of these first come out dark
    assert games[0].rules.variant == "5x5"


def test_classic_plays_a_given_board_of_another_size():
    game = fourcade.new("lights", board="#.#/.#.")
    assert (game.rules.variant, game.state.par, game.state.cursor) == ("3x2", 2, (1, 1))
    game.step("b")
    assert drawn(game.state.lit) == "### ..."


@pytest.mark.parametrize(
    ("options", "control", "after"),
    [
        ({}, "a", "#### #... .... ...."),
        ({}, "b", "#### #.#. .### ..#."),
        ({}, (0, 0), "..## ..#. .### ..#."),
        ({"wrap": True}, (0, 0), "..#. ..#. .### #.#."),
    ],
)
def test_a_flips_a_cross_and_b_does_nothing(options, control, after):
    game = fourcade.new("lights", "cross", width=4, height=4, **options)
    game.state.lit = [[mark == "#" for mark in row] for row in ("####", "#.#.", ".###", "..#.")]
    game.step(control)
    assert (drawn(game.state.lit), game.state.moves) == (after, control != "b")


def test_a_board_sets_the_size_and_the_par():
    state = fourcade.new("lights", "cross", width=9, board="#../##./#../...").state
    assert (state.width, state.height, state.par) == (3, 4, 1)
    assert sorted(state.flips(0, 1)) == [(0, 0), (0, 1), (0, 2), (1, 1)]


@pytest.mark.parametrize(
    ("mode", "options", "cause"),
    [
        ("cross", {"board": "00/00"}, "dark already"),
        ("cross", {"board": "1000/0000/0000/0000"}, "cannot be solved with crosses"),
        ("cross", {"board": "111"}, "from 2 to 25 cells a side, and this one is 3x1"),
        ("cross", {"board": "1" * 26 + "/" + "1" * 26}, "this one is 26x2"),
        ("cross", {"board": ""}, "is empty"),
        ("cross", {"board": 101}, "must be a board as text"),
        ("cross", {"width": 26}, "from 2 to 25, not 26"),
        ("cross", {"height": 2, "wrap": True}, "3 or more cells a side, not 5x2"),
        ("cross", {"difficulty": "brutal"}, "easy, normal or hard"),
        ("classic", {"board": "10/00"}, "cannot be solved with rows and columns"),
        ("classic", {"board": "2x2:edb7,8"}, "cannot also use rows and columns"),
        ("tutor", {"board": "111/111/111"}, "teaches 5x5 crosses, and this board is 3x3"),
        ("campaign", {"level": 0}, "from 1 to 60"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_cause(mode, options, cause):
    with pytest.raises(fourcade.Error, match=cause):
        fourcade.new("lights", mode, **options)


def test_every_size_deals_a_lit_board_with_the_par_that_it_aims_for():
    for wrap in (False, True):
        for width in range(2 + wrap, 26):
            for height in {width, 2 + wrap, 7}:
                options = {"width": width, "height": height, "wrap": wrap}
                state = fourcade.new("lights", "cross", width, **options).state
                assert not state.over
                assert state.par == deals.par_for(state.layout, "normal")
                if solver.is_exact(state.layout):
                    shortest = solver.solve(state.layout, bits.from_board(state.lit))
                    assert shortest.bit_count() == state.par


@pytest.mark.parametrize(("side", "pars"), [(2, [1, 2, 3]), (4, [2, 3, 5]), (5, [3, 6, 10])])
def test_difficulty_sets_the_length_of_the_shortest_solution(side, pars):
    for seed in range(20):
        games = (
            fourcade.new("lights", "cross", seed, width=side, height=side, difficulty=name)
            for name in SKILLS
        )
        assert [game.state.par for game in games] == pars


@pytest.mark.long
def test_the_campaign_is_sixty_different_puzzles_that_rise_within_each_chapter():
    states = [fourcade.new("lights", "campaign", level=n + 1).state for n in range(len(LEVELS))]
    assert len(set(map(repr, LEVELS))) == 60
    assert (states[0].width, states[0].height, states[0].par) == (3, 3, 1)
    assert {(state.pattern, state.wrap) for state in states} == {
        (pattern, wrap) for pattern in ("cross", "diagonal") for wrap in (False, True)
    }
    assert all(solver.is_exact(state.layout) for state in states)
    pars = iter(state.par for state in states)
    for chapter in CHAPTERS:
        rising = [next(pars) for _ in chapter.puzzles]
        assert rising == sorted(rising)
    for state in (state for state in states if state.width * state.height <= 16):
        fewest = fewest_presses(effects(state.width, state.height, state.pattern, state.wrap))
        assert fewest[bits.from_board(state.lit)] == state.par


@pytest.mark.parametrize(
    ("wasted", "taken", "stars"),
    [(0, {}, 3), (2, {}, 2), (4, {}, 1), (0, {"hints": 1}, 2), (0, {"saw_solution": True}, 1)],
)
def test_stars_go_by_moves_and_by_help(wasted, taken, stars):
    game = fourcade.new("lights", "campaign")
    assert game.rules.award(game.state) == (1, 0)
    for name, value in taken.items():
        setattr(game.state, name, value)
    for cell in [(0, 0)] * wasted + [(1, 1)]:
        game.step(cell)
    assert game.rules.award(game.state) == (1, stars)


@pytest.mark.parametrize("mode", ["classic", "cross", "campaign", "tutor"])
def test_undo_redo_and_restart_retrace_the_game_even_after_a_save(mode):
    game = fourcade.new("lights", mode, seed=2)
    boards = [drawn(game.state.lit)]
    for cell in [(0, 0), (2, 1), (0, 2)]:
        game.step(cell)
        boards.append(drawn(game.state.lit))
    game.apply(Undo())
    game = fourcade.load(game.save())
    state = game.state
    for command, moves in [(Undo, 1), (Redo, 2), (Redo, 3), (Redo, 3)]:
        game.apply(command())
        assert (drawn(state.lit), state.moves) == (boards[moves], moves)
    for command, moves in [(Restart, 0), (Undo, 0), (Redo, 1)]:
        game.apply(command())
        assert (drawn(state.lit), state.moves) == (boards[moves], moves)
    game.step((2, 2))
    assert game.apply(Redo()) == []


@pytest.mark.parametrize("side", [5, 10])
def test_solutions_follow_lights_that_a_program_has_set(side):
    state = fourcade.new("lights", "cross", 1, width=side, height=side, wrap=True).state
    state.lit = state.layout.board_from([7])
    assert solutions.shortest_solution(state) == solutions.quick_solution(state) == [7]


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("classic", {}),
        ("cross", {}),
        ("cross", {"width": 10, "height": 10, "wrap": True}),
        ("cross", {"board": "3x2:cb46667cb,7c"}),
        ("campaign", {}),
        ("campaign", {"level": 51}),
        ("tutor", {}),
    ],
)
def test_the_house_always_finishes_and_scores_by_skill(mode, options):
    easy, normal, hard = (
        statistics.mean(
            played_by(fourcade.new("lights", mode, seed, **options), skill).scores[0]
            for seed in range(20)
        )
        for skill in SKILLS
    )
    assert easy + 5 < normal < hard - 5
    assert hard == 100


def test_the_hard_house_matches_par_on_every_puzzle_of_the_campaign():
    games = [fourcade.new("lights", "campaign", level=n + 1) for n in range(len(LEVELS))]
    assert {played_by(game, "hard").scores[0] for game in games} == {100}


@pytest.mark.parametrize("skill", SKILLS)
def test_the_house_does_not_search_again_where_a_search_is_slow(skill, monkeypatch):
    game = fourcade.new("lights", "cross", 1, width=20, height=20, wrap=True, difficulty="easy")
    monkeypatch.delattr(solver, "search")
    assert played_by(fourcade.load(game.save()), skill).over


def test_a_save_of_a_puzzle_that_came_after_us_is_from_a_newer_release():
    game = fourcade.new("lights", "campaign")
    game.rules.level = len(LEVELS) + 1
    with pytest.raises(fourcade.Error, match="newer release"):
        fourcade.load(game.save())


def summed_up(game, *steps):
    """The summary, and the timeline's marks, after these controls and commands."""
    runner = Runner(game)
    recorder = runner.record()
    for step in steps:
        runner.apply(step) if isinstance(step, (Undo, Help)) else runner.tick({0: step})
    marks = [(each.step, each.label) for each in recorder.replay.moments]
    return recorder.summaries(["You"])[0], marks


def test_the_summary_counts_wrong_moves_and_hints_and_the_timeline_marks_them():
    game = fourcade.new("lights", "cross", board="010/111/010")
    assert summed_up(game, (0, 0), Help([0, 4], is_hint=True), (0, 0), (1, 1)) == (
        "You solved it in 3 moves, made 1 wrong move and used 1 hint.",
        [(1, "Made a wrong move"), (2, "Took a hint")],
    )


@pytest.mark.parametrize(
    ("steps", "summary"),
    [
        ([], "You left 8 lights on."),
        (["a b"], "You solved it in 2 moves."),
        (["up a b"], "You left 10 lights on and made 1 wrong move."),
        (
            [Help([2, 7], is_hint=False), "a", "b"],
            "You solved it in 2 moves and used the solution.",
        ),
    ],
)
def test_classic_is_summed_up_flip_by_flip(steps, summary):
    assert summed_up(game_with(CROSS), *steps)[0] == summary


def test_following_the_tutor_is_never_a_wrong_move():
    game, taught = (fourcade.new("lights", "tutor", 1) for _ in range(2))
    cells = map(game.state.layout.cell, played_by(taught, "normal").state.history)
    assert summed_up(game, *cells)[1] == []
    assert game.state.moves > game.state.par


def test_help_longer_than_any_solution_does_not_decode():
    with pytest.raises(msgspec.ValidationError):
        msgspec.msgpack.decode(msgspec.msgpack.encode(Help([0] * 626, True)), type=Help)


def test_a_state_whose_history_is_off_the_board_is_refused():
    game = fourcade.new("lights", seed=1)
    game.state.history = [10]
    with pytest.raises(fourcade.Error, match="off the board"):
        game.save()


@pytest.mark.parametrize("press", [-1, 10, 2**62])
@pytest.mark.parametrize(("mode", "options"), [("classic", {}), ("cross", {"board": "2x2:c421,c"})])
def test_help_that_is_for_another_board_is_ignored(mode, options, press):
    game = fourcade.new("lights", mode, 1, **options)
    before = game.save()
    assert game.apply(Help([press], is_hint=True)) == []
    assert game.save() == before


@pytest.mark.long_after_first
@pytest.mark.parametrize(
    ("width", "height", "wrap"),
    [(5, 4, False), (2, 2, False), (2, 9, False), (3, 3, True), (12, 7, True), (25, 25, False)],
)
def test_random_shapes_reach_only_neighbours_and_are_solved_in_par(width, height, wrap):
    for seed in range(10):
        options = {"width": width, "height": height, "wrap": wrap, "shapes": "random"}
        game = fourcade.new("lights", mode="cross", seed=seed, **options)
        state = game.state
        for x, y in map(state.layout.cell, range(width * height)):
            reach = {(abs(x - to_x), abs(y - to_y)) for to_x, to_y in state.flips(x, y)}
            assert reach > {(0, 0)}
            assert all(dx in (0, 1, wrap * (width - 1)) for dx, _ in reach)
            assert all(dy in (0, 1, wrap * (height - 1)) for _, dy in reach)
        assert (game.over, solver.is_quick(state.layout)) == (False, True)
        for press in solutions.shortest_solution(state):
            game.step(state.layout.cell(press))
        assert game.scores == [100]


def test_random_shapes_differ_from_seed_to_seed_and_need_a_dealt_board():
    games = [fourcade.new("lights", mode="cross", seed=n, shapes="random") for n in (1, 1, 2)]
    assert games[0].state.matrix == games[1].state.matrix != games[2].state.matrix
    with pytest.raises(fourcade.Error, match="Leave out shapes"):
        fourcade.new("lights", mode="cross", shapes="random", board="010/111/010")
