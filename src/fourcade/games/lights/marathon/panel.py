"""The marathon's buttons. A hint has a price, and there is no solution to see."""

from fourcade.games.lights.classic.panel import HINT, REDO, RESTART, UNDO, Tool, Toolbox
from fourcade.games.lights.marathon.rules import HINT_COST, can_buy_hint


class MarathonToolbox(Toolbox):
    def offered(self) -> list[Tool]:
        return [UNDO, REDO, RESTART, HINT]

    def label_of(self, tool: Tool) -> str:
        return f"Hint: {HINT_COST} moves" if tool == HINT else tool.label

    def is_usable(self, tool: Tool) -> bool:
        if self.stage.view.state.over:  # the last board is still on screen
            return False
        return super().is_usable(tool) and (tool != HINT or can_buy_hint(self.stage.game.state))
