"""Light records that describe the games.

They name code by import string ("package.module:Name"), so that listing the games loads
neither pygame nor NumPy. `pkgutil.resolve_name` turns one into the thing itself.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pkgutil import resolve_name
from typing import Any, Literal, TypeVar, get_args

from msgspec import Struct

from fourcade.core.errors import Error, listed, shown

Skill = Literal["easy", "normal", "hard"]
SKILLS: tuple[Skill, ...] = get_args(Skill)

Bot = Callable[[Any, int], object]  # given the state and its seat, it answers with controls
Choices = Mapping[str, Sequence[object]]  # some values for each option
ShortForm = tuple[str, str, Choices]  # a game and a mode, whose codes are short with these values


class Move(Struct, frozen=True):
    """One thing that a player can do, for the key hints and the how-to-play screen."""

    label: str
    actions: tuple[str, ...]
    mouse: str


class Mode(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    line: str  # what the title screen says of it
    how_to_play: tuple[str, ...]
    moves: tuple[Move, ...]

    rules: str
    view: str
    bot: str  # a module with a function for each of the SKILLS
    options: str | None = None  # if they are not the rules' own fields: a Struct with a `rules()`
    panel: str | None = None  # for what is not a move: a slider, or reloading a file
    summary: str | None = None  # a module with `moments` and `summarise`: what decided a game
    chooser: str | None = None  # a function that makes the title screen's row of choices
    legends: tuple[tuple[str, str], ...] = ()  # more how-to-play pages: a title and a function
    file_option: str | None = None  # the option that a file dropped on the window sets
    retired_fields: tuple[str, ...] = ()  # that old saves hold, and the state no longer has

    tick_rate: int | None  # ticks a second, or None if turn-based
    ticks_a_decision: int = 1  # how long a bot's answer holds
    seconds_a_snapshot: int = 4  # in a replay: fewer seek faster, and more make a smaller file
    seats: tuple[str, ...] = ("Player",)
    scored: bool = True
    scored_if_cut_short: bool = True  # not where a player starts with most of their score
    watched: bool = False  # nobody plays: the keys and the mouse work the panel
    pointer_clicks: bool = False  # whether the short form (x, y) also presses `a`
    warm_up: int = 0  # ticks that the house plays unseen, to reach a scene worth showing

    @property
    def is_for_two(self) -> bool:
        return len(self.seats) > 1 and not self.watched

    def house_bot(self, skill: str = "normal") -> Bot:
        bot: Bot = resolve_name(f"{self.bot}:{skill}")
        return bot


class Entry(Struct, frozen=True, kw_only=True):
    """One game. Its first mode is the default."""

    name: str
    title: str
    tagline: str
    colour: str  # a name in the theme's ACCENTS
    modes: tuple[Mode, ...]
    commands: str | None = None  # a module with `flags`, and perhaps `COMMANDS`
    demo_mode: tuple[str, Mapping[str, object]] = ("classic", {})  # a mode and its options
    house_scores: str | None = None  # a dictionary: each skill's score, by mode and table
    dailies: tuple[tuple[str, Choices], ...] = ()  # modes that take turns; if none, the first

    def find_mode(self, name: object) -> Mode:
        if name is None:
            return self.modes[0]
        return _find(name, self.modes, f"a mode of {self.title}")


class Catalog:
    def __init__(
        self, entries: Iterable[Entry], short_forms: Mapping[int, ShortForm] | None = None
    ) -> None:
        self.entries = tuple(entries)
        self.short_forms = short_forms or {}

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries)

    def find(self, name: object) -> Entry:
        return _find(name, self.entries, "a game")


Named = TypeVar("Named", Mode, Entry)


def _find(name: object, choices: tuple[Named, ...], kind: str) -> Named:
    for choice in choices:
        if isinstance(name, str) and choice.name == name.lower():
            return choice
    names = listed((choice.name for choice in choices), "or")
    raise Error(f"{shown(name)} is not {kind}. Choose {names}.")
