"""What decided a game. The method is seldom shortest, so a press that follows it is not wasted."""

from functools import partial

from fourcade.games.lights.classic import summary
from fourcade.games.lights.cross.state import State
from fourcade.games.lights.cross.summary import is_no_nearer
from fourcade.games.lights.tutor.method import has_strayed, next_instruction


def is_wasted(before: State, after: State) -> bool:
    asked = next_instruction(before.lit, before.history)
    return has_strayed(asked, after.lit, after.history) and is_no_nearer(before, after)


moments = partial(summary.moments, is_wasted=is_wasted)
summarise, tip = summary.summarise, summary.tip
