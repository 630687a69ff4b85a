"""What a watched mode supplies in place of moves: controls for the stage itself."""

from fourcade.cabinet.stage import Stage
from fourcade.cabinet.widgets import Widget


class Panel:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.widgets: list[Widget] = []  # for the mouse

    def act(self, action: str) -> None:
        """A key or a gamepad's button, as one of the games' ACTIONS."""
        raise NotImplementedError
