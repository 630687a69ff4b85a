"""The commands: what a person can do to the lab between steps. Bots cannot use them."""

from typing import Annotated, Literal

from msgspec import Meta

from fourcade.core.rules import Command
from fourcade.games.armies.classic.scenes import SCENES
from fourcade.games.armies.engine.odds import LARGEST_NUMBER

Number = Annotated[float, Meta(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Coordinate = Annotated[int, Meta(ge=-(10**6), le=10**6)]
Cell = tuple[Coordinate, Coordinate]  # it may be off the field


class SetRule(Command, frozen=True):
    base: Number
    weight: Number
    wrap: bool


class Paint(Command, frozen=True):
    """Draw a stroke of an army, or of wall, with a round brush `width` cells wide."""

    start: Cell
    end: Cell
    width: Annotated[int, Meta(ge=1, le=1000)]
    kind: Literal[1, -1, 0]


class AddCommander(Command, frozen=True):
    army: Literal[1, -1]
    cell: Cell


class MoveCommander(Command, frozen=True):
    index: int  # in the state's list
    cell: Cell


class RemoveCommander(Command, frozen=True):
    index: int


class StartAgain(Command, frozen=True):
    """Start a new war on a clean field, with the next seed. The rule and the commanders stay."""

    at_random: bool  # or else from two halves


class StartScene(Command, frozen=True):
    """Start a new war, with a scene's field, rule and commanders."""

    name: Annotated[str, Meta(pattern=rf"\A({'|'.join(SCENES)})\Z")]


COMMANDS = (SetRule, Paint, AddCommander, MoveCommander, RemoveCommander, StartAgain, StartScene)
