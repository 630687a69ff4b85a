"""The rules of the tutor: crosses on 5x5, dealt so that the method needs all three of its steps."""

from fourcade.core.rng import Rng
from fourcade.games.lights.classic.rules import OwnBoard
from fourcade.games.lights.classic.state import Board
from fourcade.games.lights.cross.deals import deal
from fourcade.games.lights.cross.rules import CrossRules, start_from_board, start_from_solution
from fourcade.games.lights.cross.state import State
from fourcade.games.lights.tutor.method import LAYOUT, needs_top_row


class Tutor(OwnBoard, CrossRules):
    board: Board | None = None  # the player's own, or None for a dealt one

    @property
    def variant(self) -> str:
        return "5x5"

    def start(self, rng: Rng) -> State:
        if self.board:
            return start_from_board(LAYOUT, self.board)
        while True:
            state = start_from_solution(LAYOUT, deal(LAYOUT, "normal", rng))
            if needs_top_row(state.lit):
                return state

    def demo_setup(self) -> "Tutor":
        return Tutor()
