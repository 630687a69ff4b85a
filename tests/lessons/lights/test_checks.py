"""The Lights Out lesson: its checks, its outline, its film, and `fourcade microbit check`."""

import io
import re
from pathlib import Path

import pytest
from helpers.lessons import answer, assert_caught, assert_full_marks, failures, marks, starter
from helpers.lights_lesson import DEAL, MISTAKES, MOVE, RIGHT, WRONG_METHODS
from helpers.microbit import LONG_WINDED, new_board, on_simulator, with_methods
from PIL import Image

from fourcade.core.errors import Error
from fourcade.lessons.checking import Work, film_work
from fourcade.lessons.lesson import Gap
from fourcade.lessons.lights import film, model
from fourcade.lessons.lights.bench import OUTLINE_NAMES
from fourcade.lessons.lights.by_method import MethodMark, mark_methods, outline_of, report
from fourcade.lessons.starter import cut_gaps
from fourcade.microbit.program import RULES, Program, lights_out

METHODS = list(OUTLINE_NAMES)


def failed(program):
    marks = mark_methods(program)
    assert [each.method for each in marks] == METHODS
    return {each.method: each.message for each in marks if not each.passed}


@pytest.mark.long
def test_the_answer_passes_under_the_cross_rule_too():
    assert failed(lights_out("cross")) == {}


@pytest.mark.long_after_first
@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_gets_full_marks_however_it_is_written(name):
    result = assert_full_marks("lights", RIGHT[name])
    assert result.out_of == (7 if name == "worksheet" else 8)  # which has no Toggle5


@pytest.mark.long
def test_the_outline_filled_in_another_way_gets_full_marks():
    others = {"deal": DEAL.format("0, 4"), "move": MOVE.format(4, "+")}
    assert failed(with_methods(**LONG_WINDED, **others)) == {}


@pytest.mark.long_after_first
@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_fails_only_its_own_check_and_is_explained(name):
    mistake = MISTAKES[name]
    result = assert_caught("lights", mistake)
    assert result.points == result.out_of - 1
    if mistake.fails.startswith("flip") and not re.search("column (lost|five times)", name):
        assert re.search("before +expected +got", failures(result)[mistake.fails])


@pytest.mark.long
@pytest.mark.parametrize("rule", RULES)
def test_every_method_of_the_outline_is_not_written_yet(rule):
    messages = failed(Program("outline.py", outline_of(lights_out(rule))))
    assert list(messages) == METHODS
    assert all(each.startswith("It is not written yet.") for each in messages.values())


def test_the_outline_keeps_the_game_loop_and_says_what_to_write():
    source, outline = lights_out().source, outline_of(lights_out())
    assert outline == starter("lights")
    assert outline.endswith(source[source.index("    def play") :])
    for method in METHODS:
        until_then = r"( {8}.*\n){3}" * (method == "draw")
        assert re.search(rf"def {method}\(.*\n( +# .*\n)+{until_then} +pass .*\n\n", outline)


def test_the_outline_shows_its_first_finished_method():
    first = Gap(
        "LightsOut.flip_row", "", LONG_WINDED["flip_row"].replace("\n        ", "\n").strip()
    )
    board = new_board()
    board.switches["a"].presses = 1

    def end_after_a_frame(milliseconds):
        raise KeyboardInterrupt

    board.modules["microbit"].sleep = end_after_a_frame
    on_simulator(cut_gaps(starter("lights"), (first,)), board)
    bright = {cell for cell in model.CELLS if board.lights.get(*cell) == 9}
    assert bright == {(x, 2) for x in range(5)}


@pytest.mark.long
def test_a_deal_is_held_to_the_files_own_rule():
    assert "cross rule" in failed(with_methods("cross", deal=DEAL.format("0, 4")))["deal"]


@pytest.mark.parametrize(("rule", "flip"), [("lines", "flip_both"), ("cross", "flip_cross")])
def test_no_two_flips_count_as_a_good_shuffle(rule, flip):
    once = [model.flipped(model.DARK, flip, *cell) for cell in model.CELLS]
    twice = [model.flipped(grid, flip, *cell) for grid in once for cell in model.CELLS]
    assert all(model.can_be_solved(grid, rule) for grid in once + twice)
    assert not any(model.is_well_shuffled(grid, rule) for grid in once + twice)


@pytest.mark.long
def test_a_wrong_method_shows_the_board_before_expected_and_got_as_the_docs_say():
    printed = report(mark_methods(with_methods(flip_row=WRONG_METHODS["x and y swapped"][1])))
    page = (Path(__file__).parents[3] / "docs" / "microbit.md").read_text(encoding="utf-8")
    assert printed.startswith(re.search(r"```text\n(WRONG.*?)```", page, re.DOTALL)[1])
    assert "       . . . . .      # # # # #      . # . . .\n" in printed
    assert printed.endswith("7 of 8 methods are right.")


def test_the_marks_end_by_naming_the_first_wrong_method():
    marks = [MethodMark(name, name == "flip_row", "") for name in ("flip_row", "deal", "draw")]
    assert report(marks).endswith("To work on next: deal.\n1 of 3 methods are right.")
    assert "next" not in report(marks[:1])


@pytest.mark.long
def test_a_students_chatter_and_their_own_game_loop_do_not_get_in_the_way():
    chatty = "for x in range(5):\n print('{}' * 999, input('?'))\n self.grid[x][y] ^= 1"
    source = with_methods(flip_row=chatty).source.replace('if __name__ == "__main__"', "if True")
    assert failed(Program("a.py", "name = input()\n" + source + "LightsOut().play()\n")) == {}


@pytest.mark.long
def test_a_tab_typed_among_spaces_is_read_as_the_board_would_be_given_it():
    assert_full_marks("lights", answer("lights").replace("        return True", "\treturn True"))


@pytest.mark.long
def test_files_beside_it_cannot_take_the_place_of_the_program_or_of_ours():
    files = {"lights_out.py/notes.txt": b"", "LIGHTS_OUT.PY": b"", "random.py": b"1 / 0"}
    assert_full_marks("lights", answer("lights"), files)


@pytest.mark.long
def test_a_misspelt_method_is_missing():
    source = lights_out().source.replace("def flip_row", "def fliprow")
    assert failed(Program("a.py", source)) == {
        "flip_row": "It is missing. Check the spelling and the indent of: def flip_row"
    }


@pytest.mark.long
@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("print('hello')", "no class LightsOut"),
        ("import numpy\n" + lights_out().source, "line 1, with ImportError"),
        ("class LightsOut:\n def __init__(self):\n  while True: pass", "endless loop near line 3"),
        (lights_out().source + "#" * 30_000, "too large for a micro:bit"),
    ],
    ids=["no class", "a module that the board lacks", "an endless start", "too large"],
)
def test_a_file_that_cannot_be_loaded_is_refused_with_the_cause(source, words):
    assert marks("lights", source).points == 0
    with pytest.raises(Error, match=words):
        mark_methods(Program("a.py", source))


@pytest.mark.long
@pytest.mark.parametrize("name", ["the answer", "worksheet"])
def test_the_film_shows_a_right_game_being_won(name):
    smile = model.lit_cells(model.read_rows(".....", ".#.#.", ".....", "#...#", ".###."))
    source = RIGHT.get(name) or answer("lights")
    seen = []
    with Image.open(io.BytesIO(film_work("lights", Work("game.py", source)))) as gif:
        for frame in range(gif.n_frames):
            gif.seek(frame)
            red = gif.convert("RGB").getchannel("R")
            seen.append({cell for cell in model.CELLS if red.getpixel(film.middle_of(*cell)) > 200})
    assert smile in seen
