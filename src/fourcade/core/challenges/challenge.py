"""A challenge: all that decides how a game starts."""

import re
from typing import Any, Self, get_args

import msgspec
from msgspec import Struct

from fourcade.core.catalog import Catalog, Mode, Skill
from fourcade.core.errors import Error
from fourcade.core.game import Game
from fourcade.core.options import option_kinds, read_options, read_seed
from fourcade.core.rules import Rules

SHORT_SEEDS = 100_000  # a seed under this keeps a code short


class Challenge(Struct, frozen=True):
    game: str
    mode: str
    seed: int
    options: dict[str, object]  # even those at their default, but none that is None
    house: tuple[Skill | None, ...] = (None, None)  # in a game for two; None is a person

    @classmethod
    def of(cls, game: Game) -> Self:
        """Describe how a game began. Raises Error if it rests on something that cannot be sent."""
        mode, stand_ins = game.mode, game.rules.as_options(game.seed)
        options = {
            name: stand_ins[name] if name in stand_ins else getattr(game.rules, name)
            for name in option_kinds(mode)
        }
        options = {name: value for name, value in options.items() if value is not None}
        _refuse_files(mode, options)
        seats = game.house_seats if mode.is_for_two else ()
        house = tuple(game.house_skill(seat) if seat in seats else None for seat in (0, 1))
        return cls(game.entry.name, mode.name, game.seed, options, house)

    def setup(self, catalog: Catalog) -> Rules[Any]:
        """Return the rules, without reading any file of the user's."""
        entry = catalog.find(self.game)
        mode = entry.find_mode(self.mode)
        _refuse_files(mode, self.options)
        return read_options(entry, mode, self.options)


def short_seed() -> int:
    return read_seed(None) % SHORT_SEEDS


def _refuse_files(mode: Mode, options: dict[str, object]) -> None:
    """Raise Error if an option could name a file, as any that takes free text could.

    Such an option may give `Meta(extra={"inline": PATTERN})`, for text that it never opens.
    """
    for name, kind in option_kinds(mode).items() if mode.options else ():
        if name in options and _takes_any_text(kind):
            inline = (get_args(kind)[-1].extra or {}).get("inline")
            if not (inline and re.fullmatch(inline, str(options[name]))):
                raise Error("This game needs a file of your own, so it has no code.")


def _takes_any_text(kind: Any) -> bool:
    try:
        msgspec.convert("some/file.txt", kind)
    except msgspec.ValidationError:
        return False
    return True
