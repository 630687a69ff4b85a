"""The daily challenges, which follow from the date alone."""

import zlib
from datetime import date
from itertools import product

from fourcade.core.catalog import Entry, Skill
from fourcade.core.challenges.challenge import SHORT_SEEDS, Challenge

RIVALS: tuple[Skill, ...] = ("easy", "normal")
STRIDE = 7919  # a prime, so that every setup and seed comes up once before any comes up again


def daily_challenge(entry: Entry, day: date) -> Challenge:
    """Return a game's challenge. Its `dailies` take turns, and each goes through its setups."""
    kinds = entry.dailies or ((entry.modes[0].name, {}),)
    turn, kind = divmod(day.toordinal(), len(kinds))
    mode, choices = kinds[kind]
    rivals = RIVALS if entry.find_mode(mode).is_for_two else (None,)
    setups = list(product(*choices.values()))
    lap, place = divmod(turn, len(setups))
    options = dict(zip(choices, setups[place * STRIDE % len(setups)], strict=True))
    rival = rivals[(lap + place) % len(rivals)]
    seed = (zlib.crc32(entry.name.encode()) + day.toordinal() * STRIDE) % SHORT_SEEDS
    return Challenge(entry.name, mode, seed, options, (None, rival))
