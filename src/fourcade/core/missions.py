"""What the missions of every game share: twelve levels, each with three goals and their stars."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

from msgspec import Meta, Struct

from fourcade.core.rules import Award, Rules, StateT

LEVELS = 12

Level = Annotated[int, Meta(ge=1, le=LEVELS, description=f"a whole number from 1 to {LEVELS}")]


class Mission(Struct, frozen=True, kw_only=True):
    """What the player is told. A game adds the fields that set the mission up."""

    title: str
    idea: str  # one line
    goals: tuple[str, str, str]  # the first completes the mission, and each is worth a star


def stars_for(met: Sequence[bool]) -> int:
    """Return a star for each goal that was met, or none without the first."""
    return sum(met) if met[0] else 0


def furthest_open(stars: Mapping[int, int], levels: int = LEVELS) -> int:
    """Return the last level that is open. A star on one opens the next."""
    return min(max(stars, default=0) + 1, levels)


class MissionRules(Rules[StateT]):
    """One game is one mission. Its state has `level`, `ticks` and `stars`."""

    level: Level = 1

    def award(self, state: Any) -> Award:
        return Award(self.level, state.stars)

    def sequel(self) -> Self | None:
        return type(self)(self.level + 1) if self.level < LEVELS else None

    def continued(self, stars: Mapping[int, int]) -> Self:
        return type(self)(furthest_open(stars))
