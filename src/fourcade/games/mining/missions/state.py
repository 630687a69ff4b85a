"""The state of a mission."""

from typing import Annotated, Literal

from msgspec import Meta, field

from fourcade.core.missions import Level, stars_for
from fourcade.core.rules import Data, Event, fields
from fourcade.games.mining.expedition.field import Station
from fourcade.games.mining.expedition.ship import FULL, Ship
from fourcade.games.mining.expedition.state import ExpeditionState

ONE_OR_TWO = Meta(min_length=1, max_length=2)  # the player's, then a freighter's or a pirate's

# "lost" is a mission's own way to fail, such as an empty tank.
Outcome = Literal["playing", "won", "time", "wrecked", "lost"]


class Ring(Data):
    x: float
    y: float
    radius: float = 40.0


class PassedRing(Event):
    ring: Ring


class MissionEnded(Event):
    pass


class MissionState(ExpeditionState):
    ships: Annotated[list[Ship], ONE_OR_TWO]
    stations: Annotated[list[Station], ONE_OR_TWO]

    level: Level = 1
    outcome: Outcome = "playing"
    rings: list[Ring] = field(default_factory=list)  # those left, in order
    done: int = 0  # of what the first goal counts: rings, ore, comets
    target: int = 0
    goals: tuple[bool, bool, bool] = (False, True, True)  # the last two hold until they are broken

    hits_taken: int = 0
    edge_crossings: int = 0
    lowest_health: float = FULL

    @property
    def ship(self) -> Ship:
        return self.ships[0]

    @property
    def stars(self) -> int:
        return stars_for(self.goals)

    @property
    def scores(self) -> list[int]:
        return [self.stars]

    def public_fields(self) -> dict[str, object]:
        shared = super().public_fields()
        for name in ("round", "phase", "wins"):
            del shared[name]
        rings = [fields(ring, "x y radius") for ring in self.rings]
        return shared | fields(self, "level stars goals outcome done target") | {"rings": rings}
