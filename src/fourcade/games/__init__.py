"""The list of games. Each is a folder here, whose `ENTRY` describes it."""

from importlib import import_module

from fourcade.core.catalog import Catalog
from fourcade.games.short_forms import SHORT_FORMS

FOLDERS = (
    "breakout",
    "mining",
    "lights",
    "armies",
)

GAMES = Catalog((import_module(f"{__name__}.{folder}").ENTRY for folder in FOLDERS), SHORT_FORMS)
