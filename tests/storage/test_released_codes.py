"""A code means the same in every later release. Never change a file in `released/`."""

import json
import zlib
from datetime import date
from pathlib import Path

import pytest
from helpers.games import MODES

import fourcade
from fourcade.core.challenges.codes import read_code
from fourcade.core.challenges.daily import daily_challenge
from fourcade.games import GAMES

FILES = sorted((Path(__file__).parents[1] / "released").glob("*/codes.json"))
RELEASES = [json.loads(path.read_bytes()) for path in FILES]
CODES = [each for release in RELEASES for each in release["codes"]]


def checksum(value):
    return f"{zlib.crc32(json.dumps(value, sort_keys=True, default=list).encode()):08x}"


@pytest.mark.parametrize("pinned", CODES, ids=lambda pinned: pinned["code"][:12])
def test_a_released_code_means_the_same_and_its_game_starts_the_same(pinned):
    read = read_code(pinned["code"], GAMES)
    assert [read.game, read.mode, read.seed, read.options, list(read.house)] == pinned["means"]
    state = fourcade.new(read.game, read.mode, read.seed, **read.options).state.public_fields()
    assert checksum([state[name] for name in pinned["fields"].split()]) == pinned["start"]


def test_every_mode_has_a_released_code():
    assert {tuple(each["means"][:2]) for each in CODES} == set(MODES)


def test_the_released_short_forms_are_as_they_were():
    for release in RELEASES:
        for number, pinned in release["short_forms"].items():
            assert checksum(GAMES.short_forms[int(number)]) == pinned, number


def test_a_date_has_the_same_daily_challenges_in_every_release():
    for release in RELEASES:
        for day, codes in release["dailies"].items():
            for pinned in (read_code(code, GAMES) for code in codes):
                assert daily_challenge(GAMES.find(pinned.game), date.fromisoformat(day)) == pinned
