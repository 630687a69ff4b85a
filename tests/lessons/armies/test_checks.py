"""The armies lesson's checks, on model-written programs that are right and that are wrong."""

import pytest
from helpers.armies_lesson import MISTAKES, RIGHT
from helpers.lessons import assert_caught, assert_full_marks


@pytest.mark.long_after_first
@pytest.mark.parametrize("name", sorted(RIGHT, reverse=True))  # "deck" is slow
def test_a_right_program_gets_full_marks(name):
    assert_full_marks("armies", RIGHT[name])


@pytest.mark.long_after_first
@pytest.mark.parametrize("name", MISTAKES)
def test_one_mistake_fails_one_check_and_is_told_why(name):
    assert_caught("armies", MISTAKES[name])
