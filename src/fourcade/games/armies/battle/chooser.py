"""Choosing the battle's map on the title screen."""

from functools import partial

from fourcade.cabinet.choices import (
    Context,
    Option,
    Pick,
    TitleChoice,
)
from fourcade.cabinet.look import art
from fourcade.cabinet.look.theme import CYAN
from fourcade.drawing.back_end import cached
from fourcade.drawing.picture import Picture
from fourcade.games.armies.battle.maps import MAPS, field_of
from fourcade.games.armies.battle.rules import Battle
from fourcade.games.armies.pictures import miniature


def choices(context: Context) -> list[TitleChoice]:
    current = context.setup.map
    options = [
        Option(_label(name), partial(_picture, name), partial(Battle, name), name == current)
        for name in (None, *MAPS)
    ]
    note = "Every map is the same for both sides. Commanders cannot cross walls."
    return [Pick(f"Map: {_label(current)}", "Maps", note, lambda: options)]


def _label(name: str | None) -> str:
    return name.title() if name else "Any"


@cached()
def _picture(name: str | None) -> Picture:
    if name is None:
        return art.neon_letter("?", 80, CYAN)
    return miniature(field_of(name), (192, 108))
