"""The daily challenges, which follow from the date alone, and the streak of days played."""

import zlib
from collections.abc import Container
from datetime import date
from itertools import product

from fourcade.core.catalog import Entry, Skill
from fourcade.core.challenges.challenge import SHORT_SEEDS, Challenge
from fourcade.core.rng import nth_number

RIVALS: tuple[Skill, ...] = ("easy", "normal")
STRIDE = 7919  # a prime, so that every setup comes up once before any comes up again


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
    seed = nth_number(zlib.crc32(entry.name.encode()), day.toordinal()) % SHORT_SEEDS
    return Challenge(entry.name, mode, seed, options, (None, rival))


def streak(days_played: Container[str], today: date) -> int:
    """Return how many days in a row were played, as YYYY-MM-DD. Today may be still to come."""
    last = today.toordinal() - (today.isoformat() not in days_played)
    count = 0
    while date.fromordinal(last - count).isoformat() in days_played:
        count += 1
    return count
