"""The interface that a mode's rules fill: a fixed setup, a state, and events."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, Self, TypeVar

from msgspec import Struct

from fourcade.core.controls import Controls
from fourcade.core.rng import Rng


class Data(Struct, forbid_unknown_fields=True):
    """Plain data that a save holds, by field name. A new field needs a default.

    An unknown field means a newer release wrote the save, so it is refused rather than dropped.
    """


class Event(Struct):
    """Something that happened in a tick, for a view to show."""


class Command(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """A change to a game that is not a move, such as undo or a brush stroke.

    Replays store a command by the names of its class and fields, so those never change.
    """


class Moment(Data, array_like=True):
    """Something that helped to decide a game, for its summary and its replay's timeline."""

    seat: int
    label: str  # a few words, such as "Lost a life"
    is_good: bool
    points: int = 0  # won or lost
    is_marked: bool = True  # False if it is too common for the timeline, and only counted
    step: int = 0  # the recorder fills this in


class Reached(Event):
    """The player has come to this level, and may start from it another day."""

    level: int


MOST_STARS = 3


class Award(NamedTuple):
    """What a level has earned."""

    level: int
    stars: int  # 0 if it was given up


class Earned(Event):
    """The player has won stars for a level, in a game that goes on to the next."""

    award: Award


class GameState(Data):
    """All that a player can see."""

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def scores(self) -> list[int]:
        """One number for each player. Higher is better."""
        raise NotImplementedError

    @property
    def was_helped(self) -> bool:
        """A game that the player had help with stays off the score table."""
        return False

    def seen_by(self, seat: int) -> Self:
        """What a student's bot in this seat is given a copy of. It may share parts with this."""
        return self

    def public_fields(self) -> dict[str, object]:
        """The fields that docs/python.md promises, ready to be written as JSON."""
        raise NotImplementedError


StateT = TypeVar("StateT", bound=GameState)


class Rules(Struct, Generic[StateT], forbid_unknown_fields=True):
    """The rules of one mode. Its fields are the mode's options, fixed for the whole game.

    Rules are pure: they use nothing but their arguments.
    """

    state_type: ClassVar[type[GameState]]
    commands: ClassVar[tuple[type[Command], ...]] = ()  # the kinds that `apply` takes

    def start(self, rng: Rng) -> StateT:
        raise NotImplementedError

    def step(self, state: StateT, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        """Advance the state by one tick, in place."""
        raise NotImplementedError

    def apply(self, state: StateT, command: Command, rng: Rng) -> list[Event]:
        """Carry out a command, in place. It may change the setup too, as a reloaded level does."""
        raise NotImplementedError

    @property
    def variant(self) -> str:
        """What sets this game's save and progress apart from others of its mode."""
        return ""

    def table(self, seed: int) -> str:
        """The name of this game's score table. Only games that can be compared share one."""
        return self.variant

    @property
    def why_unranked(self) -> str:
        """Why a game with this setup stays off the score table, or "" if it may enter."""
        return ""

    def as_options(self, seed: int) -> dict[str, object]:
        """For a challenge code: the options that are not simply the fields of the same names."""
        return {}

    def award(self, state: StateT) -> Award | None:
        """For the cabinet to keep when a person's game ends, in a mode that gives stars."""
        return None

    def sequel(self) -> "Rules[StateT] | None":
        """The setup to offer once this one has earned a star."""
        return None

    def retry(self, state: StateT) -> "Rules[StateT] | None":
        """The setup that continues a lost game from the level where it ended."""
        return None

    def demo_setup(self) -> "Rules[StateT]":
        """What the house plays behind the title, where playing this would give it away."""
        return self

    def continued(self, stars: Mapping[int, int]) -> "Rules[StateT]":
        """What this, the default setup, becomes for a player who has these stars by level."""
        return self


def fields(thing: object, names: str) -> dict[str, object]:
    """Some of a thing's attributes, by name: `fields(ball, "x y")`."""
    return {name: getattr(thing, name) for name in names.split()}
