"""What decided a game, as in `classic`."""

from functools import partial

from fourcade.games.lights.classic import summary
from fourcade.games.lights.cross.solutions import quick_solution
from fourcade.games.lights.cross.state import State


def is_no_nearer(before: State, after: State) -> bool:
    return len(quick_solution(after)) >= len(quick_solution(before))


moments = partial(summary.moments, is_wasted=is_no_nearer)
summarise, tip = summary.summarise, summary.tip
