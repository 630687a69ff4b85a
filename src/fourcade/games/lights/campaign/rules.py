"""The rules of the campaign. One game is one puzzle, the same for everyone."""

from collections.abc import Mapping

from fourcade.core.errors import NewerReleaseError
from fourcade.core.missions import furthest_open
from fourcade.core.rng import Rng
from fourcade.core.rules import MOST_STARS, Award
from fourcade.games.lights.campaign.levels import LEVELS
from fourcade.games.lights.cross.rules import CrossRules, start_from_board
from fourcade.games.lights.cross.state import State

FROM_NEWER_RELEASE = "This puzzle is from a newer release. Update Fourcade to open it."


class Campaign(CrossRules):
    level: int = 1

    def __post_init__(self) -> None:
        if self.level > len(LEVELS):  # only a save can say so
            raise NewerReleaseError(FROM_NEWER_RELEASE)

    def start(self, rng: Rng) -> State:
        puzzle = LEVELS[self.level - 1]
        state = start_from_board(puzzle.layout, puzzle.board)
        state.level = self.level
        return state

    def award(self, state: State) -> Award:
        return Award(self.level, stars_for(state) if state.over else 0)

    def sequel(self) -> "Campaign | None":
        return Campaign(self.level + 1) if self.level < len(LEVELS) else None

    def demo_setup(self) -> "Campaign":
        return Campaign(self.level - 1 or len(LEVELS))

    def continued(self, stars: Mapping[int, int]) -> "Campaign":
        return Campaign(furthest_open(stars, len(LEVELS)))


def most_moves_for_two_stars(par: int) -> int:
    return par + max(par // 2, 2)


def stars_for(state: State, moves_to_come: int = 0) -> int:
    moves = state.moves + moves_to_come
    if state.saw_solution or moves > most_moves_for_two_stars(state.par):
        return 1
    return 2 if state.hints or moves > state.par else MOST_STARS
