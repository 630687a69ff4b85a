"""The rules of the tutor: crosses on 5x5, dealt so that the method needs all three of its steps."""

from fourcade.core.rng import Rng
from fourcade.games.lights.classic.rules import as_text
from fourcade.games.lights.classic.state import Board
from fourcade.games.lights.cross.deals import deal
from fourcade.games.lights.cross.rules import CrossRules, start_from_board, start_from_solution
from fourcade.games.lights.cross.state import State
from fourcade.games.lights.tutor.method import LAYOUT, needs_top_row


class Tutor(CrossRules):
    board: Board | None = None  # the player's own, or None for a dealt one

    @property
    def variant(self) -> str:
        return "5x5"

    def as_options(self, seed: int) -> dict[str, object]:
        return {"board": self.board and as_text(self.board)}

    @property
    def is_dealt(self) -> bool:
        return not self.board

    def start(self, rng: Rng) -> State:
        if self.board:
            return start_from_board(LAYOUT, self.board)
        while True:
            state = start_from_solution(LAYOUT, deal(LAYOUT, "normal", rng))
            if needs_top_row(state.lit):
                return state

    def demo_setup(self) -> "Tutor":
        return Tutor()
