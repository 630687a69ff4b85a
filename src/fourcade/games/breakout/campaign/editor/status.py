"""The line under the grid, which says the most useful thing, and runs the house's trial."""

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import AMBER, DIM, GREEN, GROUND, SMALL, Colour
from fourcade.core.errors import counted
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.breakout.campaign.editor.grid import GRID, Grid, warning_sign
from fourcade.games.breakout.campaign.editor.painting import Brush
from fourcade.games.breakout.campaign.editor.palette import describe
from fourcade.games.breakout.campaign.editor.trial import Trial
from fourcade.games.breakout.campaign.editor.workspace import Workspace
from fourcade.games.breakout.campaign.kinds import EMPTY
from fourcade.games.breakout.campaign.levels.model import Level

LINE = Rect(12, GRID.bottom + 10, GRID.right - 10, 36)
GAUGE = Rect(LINE.right - 316, LINE.centery - 5, 300, 10)


class StatusLine:
    def __init__(self, workspace: Workspace, grid: Grid) -> None:
        self._workspace, self._document, self._grid = workspace, workspace.document, grid
        self.trial: Trial | None = None  # the house's, while it runs
        self._news = ""
        self._news_about: Level | None = None

    def say(self, news: str) -> None:
        """Show this until the level changes."""
        self._news, self._news_about = news, self._document.level

    def update(self) -> None:
        if self.trial and self.trial.level is not self._document.level:
            self.trial = None
        elif self.trial and self.trial.is_over:
            self.say(self.trial.verdict())
            self.trial = None
        elif self.trial:
            self.trial.fast_forward()

    def message(self) -> tuple[str, Colour]:
        level, grid = self._document.level, self._grid
        if self.trial:
            return "The house, our own bot, is playing your level…", GREEN
        if grid.shows_cursor and grid.cursor in grid.problems:
            return grid.problems[grid.cursor], AMBER
        if self._news and self._news_about is level:
            return self._news, GREEN
        if grid.problems:
            return next(iter(grid.problems.values())), AMBER
        if level.brick_count and not level.is_playable:
            return "Walls and metal need not be cleared. Add a brick to break.", AMBER
        return self._contents(level), DIM

    def draw(self, canvas: Picture) -> None:
        words, colour = self.message()
        art.panel(canvas, LINE, GROUND)
        left = LINE.left + 16
        if colour == AMBER:
            art.stamp(canvas, warning_sign(), (left + 10, LINE.centery))
            left += 32
        room = LINE.right - 16 - left
        text.write(canvas, words, SMALL, colour, room=room, midleft=(left, LINE.centery))
        if self.trial:
            art.bar(canvas, GAUGE, self.trial.share_broken, GREEN)

    def _contents(self, level: Level) -> str:
        """Return what is under the cursor, or else how many bricks there are."""
        mark, code = level.bricks[self._grid.cursor], level.drops[self._grid.cursor]
        if not self._grid.shows_cursor or mark == EMPTY:
            bricks = counted(level.brick_count, "brick")
            return f"This level has {bricks}. Its set is {self._workspace.name}."
        drop = "" if code == EMPTY else f" Its drop: {describe(Brush(mark, code))[0]}."
        return f"{describe(Brush(mark))[0]}.{drop}"
