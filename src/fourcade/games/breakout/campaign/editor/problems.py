"""Warnings about single cells: things that a level may hold, but its author may not have meant."""

from functools import cache

from fourcade.games.breakout.campaign.boss_kinds import BOSSES
from fourcade.games.breakout.campaign.editor.painting import flood
from fourcade.games.breakout.campaign.kinds import EMPTY
from fourcade.games.breakout.campaign.levels import checks
from fourcade.games.breakout.campaign.levels.model import BREAKABLE, CELLS, Level
from fourcade.games.breakout.classic.state import BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, ROWS

NO_KEY = "A lock with no key of its shape is open from the start."
DROP_IN_WALL = "Nothing breaks a wall, so a drop in one never falls."
SHUT_IN = "The ball cannot get past walls and metal to a brick that is shut in."
UNDER_BOSS = "The boss flies over here. Put bricks lower down, out of its way."


def problems_in(level: Level) -> dict[int, str]:
    """Return a warning for each cell that needs one."""
    locks = checks.locks_with_no_key(level)
    airspace = _cells_under(level.boss) if level.boss else ()
    return (
        dict.fromkeys(_shut_in(level), SHUT_IN)
        | {cell: NO_KEY for cell, mark in enumerate(level.bricks) if mark in locks}
        | dict.fromkeys(checks.walls_with_drops(level), DROP_IN_WALL)
        | {cell: UNDER_BOSS for cell in airspace if level.bricks[cell] != EMPTY}
    )


def _shut_in(level: Level) -> list[int]:
    def can_pass(cell: int) -> bool:
        return level.bricks[cell] == EMPTY or level.bricks[cell] in BREAKABLE

    if all(map(can_pass, range(CELLS))):  # as in most levels, and far quicker than the search
        return []
    reached = flood(range(CELLS - COLUMNS, CELLS), can_pass)
    cells = enumerate(level.bricks)
    return [cell for cell, mark in cells if mark in BREAKABLE and cell not in reached]


@cache
def _cells_under(boss: str) -> frozenset[int]:
    """Return the cells that any of its parts covers in its first minute."""
    kind, cells = BOSSES[boss], set[int]()
    for quarter in range(4 * 60):
        for part, (x, y) in zip(kind.parts, kind.pose(quarter / 4), strict=True):
            rows = _spanned(y, part.height, BRICK_HEIGHT, ROWS)
            columns = _spanned(x, part.width, BRICK_WIDTH, COLUMNS)
            cells.update(row * COLUMNS + column for row in rows for column in columns)
    return frozenset(cells)


def _spanned(middle: float, length: float, cell: int, count: int) -> range:
    """Return the rows or columns, of `count`, that a part covers."""
    first, last = (middle - length / 2) // cell, (middle + length / 2) // cell
    return range(max(int(first), 0), min(int(last) + 1, count))
