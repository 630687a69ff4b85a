"""Seeded games of every mode, pinned, so that no rule or house bot changes unnoticed.

A failure here means that a seed now gives another game. If that is meant, say why in the commit.
"""

import hashlib
import json

import pytest
from helpers.games import random_controls

import fourcade

TICKS = {"breakout": 4000, "mining": 4000, "lights": 300, "armies": 300}
LOOK_EVERY = 10  # ticks

# The final scores, and a digest of the states on the way.
PINS = {
    ("breakout", "classic", "random"): ([300], "db35cfac9646"),
    ("breakout", "classic", "easy"): ([2300], "1b9ae6de297b"),
    ("breakout", "classic", "normal"): ([3200], "ace23f105472"),
    ("breakout", "classic", "hard"): ([4000], "0f0a8d9dc169"),
    ("breakout", "campaign", "random"): ([300], "38895e17d33c"),
    ("breakout", "campaign", "easy"): ([2000], "a93ca28c76f2"),
    ("breakout", "campaign", "normal"): ([2100], "e7749a1cc9df"),
    ("breakout", "campaign", "hard"): ([6900], "801afa91696d"),
    ("breakout", "coop", "random"): ([1700, 500], "b02e63982f19"),
    ("breakout", "coop", "easy"): ([4100, 2200], "a4e346c7e64f"),
    ("breakout", "coop", "normal"): ([2400, 2600], "f0ef432fef8f"),
    ("breakout", "coop", "hard"): ([13250, 6250], "45f89cfb7ae9"),
    ("breakout", "versus", "random"): ([7, 2], "f6685bcf4dd7"),
    ("breakout", "versus", "easy"): ([1, 5], "06b7a793cdc7"),
    ("breakout", "versus", "normal"): ([5, 0], "9294391c0fbb"),
    ("breakout", "versus", "hard"): ([3, 3], "49c68839bb73"),
    ("mining", "classic", "random"): ([0, 0], "c3110fdfead9"),
    ("mining", "classic", "easy"): ([14, 14], "a6b3c426c709"),
    ("mining", "classic", "normal"): ([34, 22], "f158846ae0a4"),
    ("mining", "classic", "hard"): ([37, 46], "6cb4b2cffe1a"),
    ("mining", "expedition", "random"): ([0, 53], "7b589856cc45"),
    ("mining", "expedition", "easy"): ([324, 320], "cf4706086459"),
    ("mining", "expedition", "normal"): ([466, 492], "f988c1d5623b"),
    ("mining", "expedition", "hard"): ([756, 714], "3e73763ffa8c"),
    ("mining", "missions", "random"): ([0], "a258b21186c1"),
    ("mining", "missions", "easy"): ([3], "40b7e2a97b26"),
    ("mining", "missions", "normal"): ([3], "a56004871233"),
    ("mining", "missions", "hard"): ([3], "9f56ae5c7203"),
    ("lights", "classic", "random"): ([0], "cef704135089"),
    ("lights", "classic", "easy"): ([40], "cfe3de7552f3"),
    ("lights", "classic", "normal"): ([66], "0551d679e195"),
    ("lights", "classic", "hard"): ([100], "ed5871ba48d7"),
    ("lights", "cross", "random"): ([0], "98bb81884265"),
    ("lights", "cross", "easy"): ([37], "ceaf852608fe"),
    ("lights", "cross", "normal"): ([75], "79698b53362a"),
    ("lights", "cross", "hard"): ([100], "a1d9bc0b57b8"),
    ("lights", "campaign", "random"): ([0], "4eadbad6d116"),
    ("lights", "campaign", "easy"): ([14], "b2b4a8509663"),
    ("lights", "campaign", "normal"): ([33], "2074ea7fd940"),
    ("lights", "campaign", "hard"): ([100], "f2ced22eea56"),
    ("lights", "marathon", "random"): ([0], "b36f6c34d53e"),
    ("lights", "marathon", "easy"): ([420], "bbcf7ae1d8e1"),
    ("lights", "marathon", "normal"): ([4850], "5edaa9f0e19b"),
    ("lights", "marathon", "hard"): ([21850], "8a745adf8933"),
    ("lights", "tutor", "random"): ([0], "98bb81884265"),
    ("lights", "tutor", "easy"): ([25], "b6549e616bbf"),
    ("lights", "tutor", "normal"): ([30], "72828f4ff719"),
    ("lights", "tutor", "hard"): ([100], "a1d9bc0b57b8"),
    ("armies", "classic", "random"): ([5292, 4708], "bb58b6804f6f"),
    ("armies", "battle", "random"): ([5886, 6714], "ea96897767ee"),
    ("armies", "battle", "easy"): ([6267, 6333], "7fac0950117f"),
    ("armies", "battle", "normal"): ([5977, 6623], "4a4eeff80825"),
    ("armies", "battle", "hard"): ([6420, 6180], "5b1c4b0cb1d2"),
    ("armies", "missions", "random"): ([0], "54171cba7dac"),
    ("armies", "missions", "easy"): ([0], "e9eef4892aac"),
    ("armies", "missions", "normal"): ([3], "be1076ed1552"),
    ("armies", "missions", "hard"): ([3], "be1076ed1552"),
}


def digest_of(state):
    """Floats are rounded, so that a last bit does not count."""
    text = json.dumps(state.public_fields(), sort_keys=True)
    return repr(json.loads(text, parse_float=lambda number: round(float(number), 3) + 0.0))


def playthrough(name, mode, player):
    game = fourcade.new(name, mode, seed=7)
    seats = range(len(game.scores))
    keys = [random_controls(seat) for seat in seats]
    digest = hashlib.sha256(digest_of(game.state).encode())
    for tick in range(1, TICKS[name] + 1):
        if player == "random":
            game.step(*map(next, keys))
        else:
            game.step(*(game.mode.house_bot(player)(game.state, seat) for seat in seats))
        if tick % LOOK_EVERY == 0 or game.over:
            digest.update(digest_of(game.state).encode())
        if game.over:
            break
    return game.scores, digest.hexdigest()[:12]


@pytest.mark.parametrize(("name", "mode", "player"), PINS)
def test_a_seed_gives_the_same_game_as_ever(name, mode, player):
    assert playthrough(name, mode, player) == PINS[name, mode, player]
