"""What a mission can ask for. Each goal has its words, a test, and a line on how it is going."""

from dataclasses import dataclass

from fourcade.games.armies.engine.field import BLUE
from fourcade.games.armies.missions.maps import ROAD
from fourcade.games.armies.missions.state import SACKS, Kind, State

STEPS_A_SECOND = 24  # the mode's tick rate


@dataclass(frozen=True)
class Goal:
    words: str

    def is_met(self, state: State) -> bool:
        raise NotImplementedError

    def progress(self, state: State) -> str:
        """Return a few words on how it is going, which for most goals is blue's ground."""
        return f"Ground {state.percent}%"


@dataclass(frozen=True)
class TakeAll(Goal):
    kind: Kind

    def is_met(self, state: State) -> bool:
        return all(site.army == BLUE for site in state.sites_of(self.kind))

    def progress(self, state: State) -> str:
        armies = [site.army for site in state.sites_of(self.kind)]
        return f"{self.kind.title()}s {armies.count(BLUE)} of {len(armies)}"


@dataclass(frozen=True)
class Ground(Goal):
    percent: int

    def is_met(self, state: State) -> bool:
        return state.percent >= self.percent


@dataclass(frozen=True)
class ClearField(Goal):
    def is_met(self, state: State) -> bool:
        return not state.strikes and not state.counts[1]

    def progress(self, state: State) -> str:
        return f"{len(state.strikes)} to come" if state.strikes else f"{state.counts[1]:,} left"


@dataclass(frozen=True)
class HoldOut(Goal):
    seconds: int

    def is_met(self, state: State) -> bool:
        return state.step >= self.seconds * STEPS_A_SECOND


@dataclass(frozen=True)
class Escort(Goal):
    def is_met(self, state: State) -> bool:
        return state.wagon is not None and state.wagon.passed >= len(ROAD)

    def progress(self, state: State) -> str:
        return f"Sacks {state.wagon.sacks if state.wagon else 0} of {SACKS}"


@dataclass(frozen=True)
class Sacks(Goal):
    count: int

    def is_met(self, state: State) -> bool:
        return state.wagon is not None and state.wagon.sacks >= self.count


@dataclass(frozen=True)
class Within(Goal):
    seconds: int

    def is_met(self, state: State) -> bool:
        return state.step // STEPS_A_SECOND <= self.seconds
