"""A game in play: a fixed setup, a state and a random source."""

from pkgutil import resolve_name
from typing import Any, Self

from msgspec import UNSET, Raw

from fourcade.core import savefile
from fourcade.core.catalog import Catalog, Entry, Mode, Skill
from fourcade.core.controls import IDLE, Controls, read_controls
from fourcade.core.errors import Error
from fourcade.core.options import read_seed
from fourcade.core.rng import Rng
from fourcade.core.rules import Command, Event, Rules
from fourcade.core.savefile import SAVE

MOST_REMEMBERED = 1024  # combinations of words
WORDS = {str, type(None)}


class Game:
    """Programs may rely on `step`, `state`, `over`, `scores` and `save`. The rest is ours."""

    def __init__(self, entry: Entry, mode: Mode, rules: Rules[Any], state: Any, rng: Rng) -> None:
        self.entry = entry
        self.mode = mode
        self.rules = rules
        self.state = state
        self.house_seats: tuple[int, ...] = ()  # saved, so that the house sits down again
        self.house_skills: dict[int, Skill] = {}  # by seat; "normal" if not named
        self.was_assisted = False  # whether it was ever slowed, or had the aim guide
        self.challenge = ""  # its code, if it is played as a challenge, which is saved apart
        self.controls: tuple[Controls, ...] = (IDLE,) * len(mode.seats)  # those of the last tick
        self._rng = rng
        self._read_before: dict[tuple[object, ...], tuple[Controls, ...]] = {}

    @classmethod
    def start(cls, entry: Entry, mode: Mode, seed: object, rules: Rules[Any]) -> Self:
        rng = Rng(read_seed(seed))
        return cls(entry, mode, rules, rules.start(rng), rng)

    @classmethod
    def load(cls, data: bytes, catalog: Catalog) -> Self:
        body = savefile.unpack(data)
        entry, mode = SAVE.find_mode(catalog, body.game, body.mode)
        rules = SAVE.decode(body.setup, resolve_name(mode.rules))
        state = SAVE.decode(body.state, rules.state_type, mode.retired_fields)
        game = cls(entry, mode, rules, state, body.rng)
        game.house_seats, game.house_skills = body.house_seats, body.house_skills
        game.was_assisted = body.was_assisted is True
        return game

    def save(self) -> bytes:
        """The whole game as bytes, for `fourcade.load`."""
        setup, state = Raw(savefile.encode(self.rules)), Raw(savefile.encode_checked(self.state))
        names, house = (self.entry.name, self.mode.name), (self.house_seats, self.house_skills)
        body = savefile.Body(*names, setup, state, self._rng, *house, self.was_assisted or UNSET)
        return SAVE.pack(body)

    def snapshot(self) -> bytes:
        """All that changes from tick to tick, for a replay."""
        return savefile.encode((self.state, self._rng))

    @property
    def seed(self) -> int:
        return self._rng.seed

    def house_skill(self, seat: int) -> Skill:
        return self.house_skills.get(seat, "normal")

    def step(self, *controls: object) -> list[Event]:
        """Play one tick. Give one argument for each player; missing ones are idle."""
        try:  # nearly every answer is words that have been read before
            checked = self._read_before.get(controls) or self.read(controls)
        except TypeError:  # a list or an array, which cannot be looked up
            checked = self.read(controls)
        self.controls = checked
        return [] if self.state.over else self.rules.step(self.state, checked, self._rng)

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command between ticks."""
        return [] if self.state.over else self.rules.apply(self.state, command, self._rng)

    def read(self, controls: tuple[object, ...]) -> tuple[Controls, ...]:
        """Checked `Controls` for every seat."""
        mode = self.mode
        missing = len(mode.seats) - len(controls)
        if missing < 0:
            raise Error(
                f"step() takes one control for each player, and {self.entry.title} has "
                f"{len(mode.seats)}, not {len(controls)}, in {mode.name}. "
                "Join words in one string, as in 'left a'."
            )
        checked = tuple([read_controls(given, mode.pointer_clicks) for given in controls])
        checked += (IDLE,) * missing
        are_words = WORDS.issuperset(map(type, controls))
        if are_words and len(self._read_before) < MOST_REMEMBERED:
            self._read_before[controls] = checked
        return checked

    @property
    def over(self) -> bool:
        return bool(self.state.over)

    @property
    def scores(self) -> list[int]:
        """One number for each player. Higher is better."""
        return list(self.state.scores)

    def __repr__(self) -> str:
        status = "over" if self.over else "in play"
        return f"<{self.entry.title} ({self.mode.name}), {status}, scores {self.scores}>"
