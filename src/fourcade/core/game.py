"""A game in play: a fixed setup, a state and a random source."""

from pkgutil import resolve_name
from typing import Any, Self

from msgspec import Raw

from fourcade.core import savefile
from fourcade.core.catalog import Catalog, Entry, Mode
from fourcade.core.controls import IDLE, read_controls
from fourcade.core.errors import Error, NewerReleaseError
from fourcade.core.options import read_seed
from fourcade.core.rng import Rng
from fourcade.core.rules import Event, Rules


class Game:
    """Programs may rely on `step`, `state`, `over`, `scores` and `save`. The rest is ours."""

    def __init__(self, entry: Entry, mode: Mode, rules: Rules[Any], state: Any, rng: Rng) -> None:
        self.entry = entry
        self.mode = mode
        self.rules = rules
        self.state = state
        self.house_seats: tuple[int, ...] = ()  # saved, so that the house sits down again
        self._rng = rng

    @classmethod
    def start(cls, entry: Entry, mode: Mode, seed: object, rules: Rules[Any]) -> Self:
        rng = Rng(read_seed(seed))
        return cls(entry, mode, rules, rules.start(rng), rng)

    @classmethod
    def load(cls, data: bytes, catalog: Catalog) -> Self:
        body = savefile.unpack(data)
        try:
            entry = catalog.find(body.game)
            mode = entry.find_mode(body.mode)
        except Error:  # the checksum was right, so this is a game or mode that came after us
            raise NewerReleaseError(savefile.FROM_NEWER_RELEASE) from None
        rules = savefile.decode(body.setup, resolve_name(mode.rules))
        game = cls(entry, mode, rules, savefile.decode(body.state, rules.state_type), body.rng)
        game.house_seats = body.house_seats
        return game

    def save(self) -> bytes:
        """The whole game as bytes, for `fourcade.load`."""
        setup, state = Raw(savefile.encode(self.rules)), Raw(savefile.encode_checked(self.state))
        return savefile.pack(
            savefile.Body(
                self.entry.name, self.mode.name, setup, state, self._rng, self.house_seats
            )
        )

    def step(self, *controls: object) -> list[Event]:
        """Play one tick. Give one argument for each player; missing ones are idle."""
        mode = self.mode
        missing = len(mode.seats) - len(controls)
        if missing < 0:
            raise Error(
                f"step() takes one control for each player, and {self.entry.title} has "
                f"{len(mode.seats)}, not {len(controls)}. Join words in one string, as in 'left a'."
            )
        checked = [read_controls(given, mode.pointer_clicks) for given in controls]
        if self.state.over:
            return []
        return self.rules.step(self.state, checked + [IDLE] * missing, self._rng)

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
