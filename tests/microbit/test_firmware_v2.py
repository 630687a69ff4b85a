"""The very hex that we write, played on V2 as a child would: by its lights, tilt and buttons."""

import itertools

import pytest
from helpers.microbit_v2 import V2Board

from fourcade.microbit.hexfile import build_hex
from fourcade.microbit.program import RULES, lights_out

pytestmark = pytest.mark.long

A, B = 0, 1
PLACES = [(x, y) for y in range(5) for x in range(5)]
SMILE = {(1, 1), (3, 1), (0, 3), (4, 3), (1, 4), (2, 4), (3, 4)}


def watch(board, wanted):
    """Return the places that shine, at the first moment when their brightnesses are as wanted."""
    for _ in range(100):
        shining = {place: value for place, value in board.pixels().items() if value}
        if wanted(set(shining.values())):
            return shining
        board.wait(0.02)
    pytest.fail(f"The display stayed at {shining}, and the board printed {board.read()}")


def lit(board):
    return set(watch(board, lambda values: values and 9 not in values))


def cursor(board):
    shining = watch(board, lambda values: 9 in values)
    return max(shining, key=shining.get)


def press(board, button, x, y):
    for _ in range(100):
        now_x, now_y = cursor(board)
        board.tilt = (400 * (x - now_x), 400 * (y - now_y), -900)
        if (now_x, now_y) == (x, y):
            break
        board.wait(0.1)
    assert cursor(board) == (x, y)
    board.presses[button] += 1
    board.wait(0.05)


def solve_lines(lights):
    """Darken the top row by columns. Each other row is then all on, or all off."""
    columns = [(B, x, 0) for x in range(5) if (x, 0) in lights]
    return columns + [(A, 0, y) for y in range(5) if ((0, y) in lights) != ((0, 0) in lights)]


def solve_cross(lights):
    """Try each way of pressing the top row, and then press under every light that is left."""
    for top_row in itertools.product((False, True), repeat=5):
        left, presses = set(lights), []
        for x, y in PLACES:
            if (x, y - 1) in left if y else top_row[x]:
                left ^= {(i, j) for i, j in PLACES if abs(i - x) + abs(j - y) <= 1}
                presses.append((x % 2, x, y))  # either button will do
        if not left:
            return presses
    pytest.fail(f"{lights} cannot be solved")


@pytest.mark.parametrize("rule", RULES)
def test_a_deal_is_solved_the_board_smiles_and_a_button_deals_again(rule):
    board = V2Board(build_hex(lights_out(rule)))
    first_deal = lit(board)
    for move in {"lines": solve_lines, "cross": solve_cross}[rule](first_deal):
        press(board, *move)
    assert set(watch(board, bool)) == SMILE
    board.wait(3)
    assert not any(board.pixels().values())
    board.presses[B] += 1
    assert lit(board) != first_deal
    assert board.read() == b""
