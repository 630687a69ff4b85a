"""Our Lights Out, on each board's real firmware."""

import itertools
import re
from contextlib import contextmanager
from textwrap import dedent

import pytest
from helpers.microbit import (
    LONG_WINDED,
    PROMPT,
    booted,
    both_boards,
    on_firmware,
    on_simulator,
    pixels_function,
    with_methods,
)

from fourcade.lessons.lights.by_method import outline_of
from fourcade.microbit.compatibility import find_warnings
from fourcade.microbit.hexfile import build_hex
from fourcade.microbit.program import LARGEST_PROGRAM, RULES, Program, checked_program, lights_out

pytestmark = [pytest.mark.long, both_boards]

DARK, HAPPY = ":".join(["00000"] * 5), "00000:09090:00000:90009:09990"

# The deal is at (3, 2), (3, 1), (0, 4) and (0, 4). Each letter of a play lasts 400 ms.
PLAYS = {"lines": "rrrl.a.u.a.b...a..", "cross": "rrrl.a.u.b.a...b.."}
DEALT = {"lines": "00000:33333:33393:00000:00000", "cross": "00030:00303:00393:00030:00000"}
SCRIPT = """
now = draws = shown = 0
class Button:
 def __init__(self, key):
  self.key, self.seen = key, 0
 def was_pressed(self):
  seen, self.seen = self.seen, now // 400 + 1
  return self.key in PLAY[seen:self.seen]
button_a, button_b = Button("a"), Button("b")
class accelerometer:
 get_x = lambda: {"l": -301, "r": 301}.get(PLAY[now // 400], 300)
 get_y = lambda: {"u": -301, "d": 301}.get(PLAY[now // 400], -300)
class random:
 def randint(low, high):
  global draws
  draws += 1
  return int("443231040"[draws % 9])
running_time = lambda: now
def sleep(ms):
 global now, shown
 if pixels() != shown:
  shown = pixels()
  print(now, shown)
 now += ms
 if now >= 7200: raise KeyboardInterrupt
"""


@contextmanager
def stopped_in_play(program, board):
    """The very hex that we write, booted, and stopped with Ctrl+C once its game is running."""
    data = build_hex(program)
    for seconds in (0.5, 2, 8, 30):
        with booted(data, board) as serial:
            serial.board.wait(seconds)
            traceback = serial.interrupt()
            if "in play" in traceback and "in deal" not in traceback:
                assert "KeyboardInterrupt" in traceback
                yield serial
                return
    pytest.fail(f"The game never started: {traceback}")


def played(program, shadows, board):
    """What the game prints on the firmware, with the buttons and tilt shadowed."""
    with booted(build_hex(Program(program.name, class_part(program))), board) as serial:
        serial.read_until(PROMPT)
        # Typed in one by one, since there is no memory to parse them along with the game.
        for statement in re.split(r"\n(?=\S)", (pixels_function(board) + shadows).strip()):
            assert serial.run("__import__('gc').collect()") + serial.run(statement) == []
        return serial.run(main_part(program))


def class_part(program):
    return program.source.partition("if __name__")[0]


def main_part(program):
    return dedent(program.source.partition('if __name__ == "__main__":\n')[2])


@pytest.mark.parametrize("rule", RULES)
def test_a_scripted_game_is_dealt_played_and_won_with_the_same_pixels_as_the_simulator(rule, board):
    program, shadows = lights_out(rule), f"PLAY = {PLAYS[rule]!r}{SCRIPT}"
    printed = played(program, shadows, board)
    ours = class_part(program) + pixels_function() + shadows + main_part(program)
    assert printed == on_simulator(ours)
    frames = {int(when): picture for when, picture in map(str.split, printed)}

    def cursor(when):
        picture = frames[max(each for each in frames if each <= when)].replace(":", "")
        return divmod(picture.index("9"), 5)[::-1]

    assert frames[0] == DEALT[rule]
    assert frames[260] == DEALT[rule].replace("9", {"lines": "7", "cross": "0"}[rule])
    # It steps every 400 ms, stops at the edge, and pays no heed to a tilt of just 300.
    path = [cursor(when) for when in (0, 400, 1000, 1200, 1800, 2800)]
    assert path == [(3, 2), (4, 2), (4, 2), (3, 2), (3, 2), (3, 1)]
    won = 3620
    ending = [(when - won, picture) for when, picture in frames.items() if when > won]
    assert ending[:6] == [(500 + 300 * n, DARK if n % 2 else HAPPY) for n in range(6)]
    # A press while the face shows is passed over, and the one after it deals again.
    assert ending[6][0] == 6000 - won
    assert ending[6][1].count("3") > 3


def test_on_the_boards_own_clock_the_cursor_steps_every_400_ms(board):
    shadows = """
class accelerometer:
 get_y = lambda: 0
 def get_x():
  print(running_time())
  if game.x == 4: raise KeyboardInterrupt
  return 500
"""
    program = lights_out()
    from_the_left = program._replace(source=program.source.replace("LightsOut()", "LightsOut(x=0)"))
    times = list(map(int, played(from_the_left, shadows, board)))
    assert len(times) == 5
    assert all(400 <= later - earlier <= 460 for earlier, later in itertools.pairwise(times))


@pytest.mark.parametrize("rule", RULES)
def test_the_boards_own_chance_deals_a_hundred_games_without_running_out_of_memory(rule, board):
    source = class_part(lights_out(rule))
    source += "for n in range(100):\n game = LightsOut()\n game.deal()\n print(game.grid)\n"
    deals = on_firmware(source, board)
    assert len(deals) == 100
    assert all(deal.startswith("[[") and "1" in deal for deal in deals)
    assert len(set(deals)) > 50


@pytest.mark.parametrize("rule", RULES)
def test_the_very_hex_that_we_write_boots_into_a_game(rule, board):
    with stopped_in_play(lights_out(rule), board) as serial:
        assert serial.run("print(RULE)") == [rule]


def test_the_outline_runs_its_game_loop_with_every_method_empty(board):
    with stopped_in_play(Program("outline.py", outline_of(lights_out())), board) as serial:
        assert serial.run("print(game.has_won())") == ["None"]


def test_a_long_winded_pupils_answer_still_fits_a_board(board):
    program = with_methods(**LONG_WINDED)
    assert find_warnings(program) == find_warnings(lights_out()) == []
    with stopped_in_play(program, board) as serial:
        assert serial.run("print(game.has_won())") == ["False"]


def longest_unwarned(before, piece, after=""):
    pieces = (piece.format(n) for n in itertools.count())
    programs = (Program("a.py", before + each + after) for each in itertools.accumulate(pieces))
    *_, longest = itertools.takewhile(lambda program: not find_warnings(program), programs)
    return longest


def test_lights_out_still_plays_with_as_many_more_methods_as_get_no_warning(board):
    before, *after = lights_out().source.partition("    def play")
    method = "    def get_{}(self):\n        return self.x\n"
    with stopped_in_play(longest_unwarned(before, method, "".join(after)), board) as serial:
        assert serial.run("print(game.get_10() == game.x)") == ["True"]


@pytest.mark.parametrize(
    "piece",
    [
        "def show_{}(x, y):\n    if x > y:\n        display.set_pixel(x, y, 9)\n",
        "row = [x + {} for x in range(5)]\n",
    ],
    ids=["functions", "comprehensions"],
)
def test_as_many_small_functions_as_get_no_warning_fit_a_board(piece, board):
    program = longest_unwarned("from microbit import *\n", piece, "print('the end')\n")
    assert on_firmware(program.source, board) == ["the end"]


def test_the_largest_program_that_we_accept_is_read_to_its_end(board):
    ending = "\nprint('the end')\n"
    source = "#" * (LARGEST_PROGRAM - len(ending)) + ending
    assert on_firmware(checked_program("long.py", source).source, board) == ["the end"]
