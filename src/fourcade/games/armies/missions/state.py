"""A mission's state: a battle's, with the things that are fought over."""

from typing import Literal

from fourcade.core.controls import Controls
from fourcade.core.missions import Level, stars_for
from fourcade.core.rules import fields
from fourcade.games.armies.battle import state as battle
from fourcade.games.armies.battle.maps import BLOCK
from fourcade.games.armies.engine.field import Field
from fourcade.games.armies.state import Unit

Kind = Literal["flag", "tower", "keep", "camp", "drum"]
Outcome = Literal["playing", "won", "time", "keep", "wagon", "overrun"]

SACKS = 10


class Site(Unit):
    """A place that matters, and the army that has it."""

    kind: Kind
    wait: int = 0  # the steps until a drum can be beaten again


class Wagon(Unit):
    passed: int = 1  # the corners of its road that are behind it
    sacks: int = SACKS


class Strike(Unit):
    """Where orange will land, or break a wall, and when."""

    step: int


class State(battle.State, kw_only=True):
    level: Level
    sites: list[Site]
    strikes: list[Strike]  # those to come, soonest first
    wagon: Wagon | None
    orders: list[Controls]  # what each enemy commander last decided
    outcome: Outcome = "playing"
    goals: tuple[bool, bool, bool] = (False, True, True)  # met, or still on course

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.commanders) != 1 + len(self.orders):
            raise ValueError("each commander but the first must have orders")

    @property
    def stars(self) -> int:
        return stars_for(self.goals)

    @property
    def over(self) -> bool:
        return self.outcome != "playing"

    @property
    def scores(self) -> list[int]:
        return [self.stars]

    @property
    def ticks(self) -> int:
        return self.step

    @property
    def percent(self) -> int:
        """Blue's share of the ground, rounded down."""
        blue, orange = self.counts
        return 100 * blue // max(blue + orange, 1)

    def sites_of(self, *kinds: Kind) -> list[Site]:
        return [site for site in self.sites if site.kind in kinds]

    def cells_round(self, x: float, y: float, reach: int) -> Field:
        """Return the square of cells that reaches this far from a place."""
        column, row = round(x), round(y)
        rows = self.cells[max(row - reach, 0) : row + reach + 1]
        return rows[:, max(column - reach, 0) : column + reach + 1]

    def balance_at(self, x: float, y: float) -> float:
        """Return who has the block of cells round a place: from -1, all orange, to 1, all blue."""
        return int(self.cells_round(x, y, BLOCK // 2).sum()) / BLOCK**2

    def public_fields(self) -> dict[str, object]:
        mine = fields(self, "level stars goals outcome") | {
            "sites": [fields(site, "kind army x y wait") for site in self.sites],
            "strikes": [fields(strike, "x y step") for strike in self.strikes],
            "wagon": self.wagon and fields(self.wagon, "x y sacks"),
        }
        return super().public_fields() | mine
