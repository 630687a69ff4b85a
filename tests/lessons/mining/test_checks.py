"""The mining lesson's checks, on model-written programs that are right and that are wrong."""

import pytest
from helpers.lessons import answer, assert_caught, assert_full_marks, edited, failures, marks
from helpers.mining_lesson import MISTAKES, RIGHT


@pytest.mark.long_after_first
@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_gets_full_marks(name):
    assert_full_marks("mining", RIGHT[name])


@pytest.mark.long_after_first
@pytest.mark.parametrize("name", MISTAKES)
def test_one_mistake_fails_one_check_and_is_told_why(name):
    assert_caught("mining", MISTAKES[name])


FORWARD = "self.ship.forward(self.speed)"
VARIATIONS = {
    "a small tank of fuel": (
        (FORWARD, "self.speed = 5"),
        (
            f"self.fuel -= self.speed\n        if self.fuel > 0: {FORWARD}",
            "self.speed, self.fuel = 5, 150",
        ),
    ),
    "ships that start at rest": (
        "    ships = [",
        "    green.speed = yellow.speed = 0\n    ships = [",
    ),
    "a frame a second": ("= 60  #", "= 1000  #"),
    "a loop that watches the clock": (
        ("screen.ontimer(play_frame, FRAME_TIME)", "    play_frame()\n"),
        (
            "",
            "    import time\n"
            "    due = time.time()\n"
            "    while True:\n"
            "        if time.time() > due:\n"
            "            due += 0.3\n"
            "            play_frame()\n",
        ),
    ),
}


@pytest.mark.long
@pytest.mark.parametrize("name", VARIATIONS)
def test_a_variation_on_the_answer_gets_full_marks(name):
    assert_full_marks("mining", edited(answer("mining"), *VARIATIONS[name]))


@pytest.mark.long
def test_an_endless_loop_in_main_costs_only_the_checks_of_main():
    result = marks(
        "mining", edited(answer("mining"), "    play_frame()\n", "    while True: pass\n")
    )
    assert list(failures(result)) == ["one-ship"]
    assert result.points == 65


@pytest.mark.long
def test_an_error_before_the_classes_refuses_the_file():
    result = marks("mining", edited(answer("mining"), "import turtle", "import trutle"))
    assert "trutle" in result.refusal
