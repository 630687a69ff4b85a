"""What the player has chosen for the next game: its mode, its setup and who sits where."""

from typing import Any

from fourcade.cabinet.app import Cabinet
from fourcade.core.catalog import Entry, Mode
from fourcade.core.challenges.challenge import short_seed
from fourcade.core.game import Game
from fourcade.core.options import read_options
from fourcade.core.rules import Rules
from fourcade.storage.database import ScoreKey
from fourcade.storage.settings import PERSON, LastPlayed, SeatKind


def default_seats(people: int) -> list[SeatKind]:
    return [PERSON, PERSON if people > 1 else "normal"]


class NextGame:
    """Whatever is not given is as it was the last time that this game was played.

    The first time, the mode is the one on the menu's card, and the house is easy. But a seed or a
    number of players describes a game of the default mode, as in Python, with the normal house.
    """

    def __init__(
        self,
        cabinet: Cabinet,
        entry: Entry,
        mode: Mode | None,
        seed: int | None,
        players: int | None,
        setup: Rules[Any] | None,
    ) -> None:
        self._cabinet, self.entry, self.seed = cabinet, entry, seed
        is_described = seed is not None or players is not None
        first = LastPlayed(entry.demo_mode[0], seats=(PERSON, "easy"))
        if is_described:
            first = LastPlayed(entry.modes[0].name)
        last = cabinet.settings.now.last_played.get(entry.name, first)
        named = next((each for each in entry.modes if each.name == last.mode), None)
        self.mode = mode or named or entry.find_mode(first.mode)
        self.seats = default_seats(players or last.players)
        if len(last.seats) == len(self.seats) and players in (None, last.seats.count(PERSON)):
            self.seats = list(last.seats)
        self._setups = {self.mode.name: setup} if setup else {}

    @property
    def setup(self) -> Rules[Any]:
        """Each mode keeps its own."""
        if self.mode.name not in self._setups:
            self.setup = read_options(self.entry, self.mode, {})
            self.setup = self.setup.continued(self._cabinet.progress.stars(self.score_key))
        return self._setups[self.mode.name]

    @setup.setter
    def setup(self, setup: Rules[Any]) -> None:
        self._setups[self.mode.name] = setup

    @property
    def score_key(self) -> ScoreKey:
        return ScoreKey(self.entry.name, self.mode.name, self.setup.variant)

    def create(self, setup: Rules[Any] | None = None) -> Game:
        """Start a game as chosen, or for once with another setup."""
        seed = short_seed() if self.seed is None else self.seed
        game = Game.start(self.entry, self.mode, seed, setup or self.setup)
        if self.mode.watched:
            game.house_seats = tuple(range(len(self.mode.seats)))
        elif self.mode.is_for_two:
            game.house_skills = {seat: who for seat, who in enumerate(self.seats) if who != PERSON}
            game.house_seats = tuple(game.house_skills)
        return game

    def copy_from(self, game: Game) -> None:
        """Choose another game of the same kind as this one."""
        self.mode = game.mode
        self.setup = game.rules
        if game.mode.is_for_two:
            self.seats = [
                game.house_skill(seat) if seat in game.house_seats else PERSON
                for seat in range(len(game.mode.seats))
            ]

    def remember(self) -> None:
        """Store the mode and the seats in the settings, for another day."""
        people = max(self.seats.count(PERSON), 1)
        seats = () if self.seats == default_seats(people) else tuple(self.seats)
        chosen, settings = LastPlayed(self.mode.name, people, seats), self._cabinet.settings
        settings.change(last_played=settings.now.last_played | {self.entry.name: chosen})
