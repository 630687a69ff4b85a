import itertools

import pytest
from helpers.games import house_moves

import fourcade
from fourcade.games.lights.rules import column, flip, is_dark, row, solve


def drawn(board):
    return " ".join("".join(".#"[is_lit] for is_lit in line) for line in board)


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


def test_the_solver_is_shortest_on_all_512_boards():
    lines = [*map(row, range(5)), *map(column, range(5))]
    fewest = {}
    for count in range(len(lines) + 1):
        for chosen in itertools.combinations(lines, count):
            board = [[False] * 5 for _ in range(5)]
            flip(board, [cell for line in chosen for cell in line])
            fewest.setdefault(drawn(board), count)
            rows, columns = solve(board)
            assert len(rows) + len(columns) == fewest[drawn(board)]
            for line in (*map(row, rows), *map(column, columns)):
                flip(board, line)
            assert is_dark(board)
    assert (len(fewest), max(fewest.values())) == (512, 5)


def test_no_deal_is_dark_and_the_house_solves_each_in_par():
    for seed in range(1000):  # about four of these first come out dark
        game = fourcade.new("lights", seed=seed)
        assert not game.over
        for _ in range(30):
            game.step(*house_moves(game))
        assert (game.scores, game.state.moves) == ([100], game.state.par)
