"""A challenge code starts the same game, and a mistyped one is refused."""

import builtins
import itertools
import os
import random
import string
from contextlib import suppress
from pathlib import Path

import pytest
from helpers.games import MODES, every_mode
from helpers.sizes import size

import fourcade
from fourcade.core.catalog import Catalog
from fourcade.core.challenges import letters
from fourcade.core.challenges.challenge import SHORT_SEEDS, Challenge
from fourcade.core.challenges.codes import FORMS, SEAT_KINDS, read_code, write_code
from fourcade.core.errors import NewerReleaseError
from fourcade.core.options import option_kinds
from fourcade.core.rng import MAX_SEED
from fourcade.games import GAMES

LEVELS = Path(__file__).parents[1] / "released" / "1" / "levels.toml"
# For every option that a code can carry, values that are not the default.
OTHER_VALUES = {
    "board": ["11111/11111/11111/11111/11111"],
    "difficulty": ["easy", "hard"],
    "height": [2, 9],
    "level": [2, 12],
    "map": ["labyrinth"],
    "seconds": [0, 45, 0.1 + 0.2, 1e-7],
    "shapes": ["random"],
    "width": [2, 9],
    "wrap": [True],
}
OPTIONS = [
    (name, mode, option)
    for name, mode in MODES
    for option in option_kinds(GAMES.find(name).find_mode(mode))
    if option != "levels"
]


def code_of(game, catalog=GAMES):
    return write_code(Challenge.of(game), catalog)


def started(code):
    challenge = read_code(code, GAMES)
    return fourcade.new(challenge.game, challenge.mode, challenge.seed, **challenge.options)


def is_refused(code):
    with suppress(fourcade.Error):
        letters.from_letters(letters.tidy(code))
        return False
    return True


def slips(code):
    """Yield every wrong, added and dropped character, and every swap of two."""
    for at, new in itertools.product(range(len(code) + 1), string.ascii_uppercase + string.digits):
        yield code[:at] + new + code[at + 1 :]
        yield code[:at] + new + code[at:]
    for at in range(len(code)):
        yield code[:at] + code[at + 1 :]
    for a, b in itertools.combinations(range(len(code)), 2):
        yield code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :]


CODE = code_of(fourcade.new("mining", seed=4321))


@every_mode
def test_an_ordinary_game_has_a_code_of_twelve_letters_at_most(name, mode):
    assert len(code_of(fourcade.new(name, mode, SHORT_SEEDS - 1))) <= 12


@every_mode
def test_a_code_starts_the_same_game_whatever_the_seed(name, mode):
    for seed in size([MAX_SEED], [0, 7, MAX_SEED]):
        game = fourcade.new(name, mode, seed)
        assert started(code_of(game)).snapshot() == game.snapshot()


@pytest.mark.parametrize(("name", "mode", "option"), OPTIONS)
def test_a_code_carries_every_option(name, mode, option):
    for value in OTHER_VALUES[option]:
        game = fourcade.new(name, mode, 5, **{option: value})
        assert started(code_of(game)).save() == game.save()


def test_a_code_names_even_the_options_that_were_left_at_their_defaults():
    assert read_code(CODE, GAMES).options == {"seconds": 120}


def test_a_code_names_the_map_that_the_seed_drew():
    game = fourcade.new("armies", "battle", seed=3)
    assert read_code(code_of(game), GAMES).options["map"] == game.state.map


@pytest.mark.parametrize("house", list(itertools.product(SEAT_KINDS, repeat=2)))
def test_a_code_says_where_the_house_sits_and_how_well_it_plays(house):
    game = fourcade.new("mining", seed=1)
    game.house_skills = {seat: skill for seat, skill in enumerate(house) if skill}
    game.house_seats = tuple(game.house_skills)
    assert read_code(code_of(game), GAMES).house == house


def test_a_mode_with_no_short_form_is_spelled_and_still_reads_once_it_has_one():
    game = fourcade.new("lights", "cross", seed=9, width=4, wrap=True)
    assert started(code_of(game, Catalog(GAMES))).save() == game.save()


def test_a_code_does_not_depend_on_the_order_of_the_games():
    backwards = Catalog(reversed(GAMES.entries), dict(reversed(GAMES.short_forms.items())))
    assert read_code(CODE, backwards) == read_code(CODE, GAMES)


def test_short_forms_have_numbers_that_fit_their_digit():
    assert set(GAMES.short_forms) <= set(range(1, FORMS))


@pytest.mark.parametrize(("width", "height"), [(2, 2), (2, 10), (10, 2), (3, 11), (25, 25)])
def test_a_board_of_your_own_travels_in_the_code(width, height):
    dealt = fourcade.new("lights", "cross", seed=1, width=width, height=height).state.lit
    board = "/".join("".join(".#"[cell] for cell in row) for row in dealt)
    assert started(code_of(fourcade.new("lights", "cross", board=board))).state.lit == dealt


def test_a_flip_id_travels_with_its_shapes():
    game = fourcade.new("lights", "cross", seed=1, board="3x2:c183060c1,e0")
    assert game.state.matrix
    assert started(code_of(game)).save() == game.save()


def test_a_setup_too_large_for_a_code_says_so():
    with pytest.raises(fourcade.Error, match="too large for a code"):
        write_code(Challenge("lights", "cross", 1, {"board": "ab" * 200}), GAMES)


@pytest.mark.parametrize("mode", ["campaign", "coop"])
def test_a_level_set_of_your_own_has_no_code_and_says_why(mode):
    with pytest.raises(fourcade.Error, match="needs a file of your own"):
        code_of(fourcade.new("breakout", mode, levels=LEVELS))


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("breakout", "campaign", {"levels": "levels.toml"}),
        ("breakout", "coop", {"levels": "levels.toml\n"}),
        ("lights", "classic", {"board": "board.txt"}),
        ("lights", "tutor", {"board": "1"}),
        ("lights", "cross", {"board": "abc\n"}),
    ],
)
def test_a_code_that_names_a_file_is_refused_without_a_look_at_the_disk(
    monkeypatch, name, mode, options
):
    code = write_code(Challenge(name, mode, 1, options), GAMES)
    fourcade.new(name, mode)  # so that its modules are loaded
    with monkeypatch.context() as patch:
        for owner, function in ((builtins, "open"), (os, "stat"), (Path, "open"), (Path, "exists")):
            patch.setattr(owner, function, None)
        with pytest.raises(fourcade.Error):
            read_code(code, GAMES)


@pytest.mark.parametrize(
    "write",
    [
        str.lower,
        letters.grouped,
        lambda code: f" \t{' '.join(code)}\r\n",
        lambda code: "-".join(code),
        lambda code: "\u2013".join(code) + "\xa0\u200b",
        lambda code: f"\u201c{code}\u201d.",
        lambda code: "".join(chr(ord(each) + 0xFEE0) for each in code),  # full width
        lambda code: f"#challenge={code}",
        lambda code: f"Try (https://example.org/arcade/#Challenge={code.lower()})!",
        lambda code: f"https://example.org/%23challenge%3D{code[:3]}%20{code[3:]}",
    ],
)
def test_case_spaces_dashes_and_links_do_not_matter(write):
    assert read_code(write(CODE), GAMES) == read_code(CODE, GAMES)


def test_every_slip_of_one_character_and_every_swap_is_refused():
    dice = random.Random(1)
    numbers = [0, *(dice.getrandbits(dice.choice((20, 40, 90))) for _ in range(size(4, 60)))]
    for code in map(letters.to_letters, numbers):
        assert [slip for slip in slips(code) if slip != code and not is_refused(slip)] == []


def test_no_slip_can_pass_in_a_code_of_any_length():
    """A wrong letter adds d * BASE**i, and a swap adds d * BASE**i * (BASE**k - 1)."""
    assert all(letters.PRIME % factor for factor in range(2, letters.PRIME))
    assert 1 not in {pow(letters.BASE, k, letters.PRIME) for k in range(1, letters.LONGEST)}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" ", "no code here"),
        (CODE[:-1] + "o", "never has 'O'"),
        (CODE[:-1] + "1", "never has '1'"),
        (CODE[:-1], "too few or too many"),
        (CODE[::-1], "has a mistake"),
        ("B" * 303, "too long"),
        ("B" * 10**6, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_says_what_is_wrong(text, words):
    with pytest.raises(fourcade.Error, match=words):
        read_code(text, GAMES)


@pytest.mark.parametrize(
    "challenge",
    [
        Challenge("pinball", "classic", 1, {}),
        Challenge("mining", "race", 1, {}),
        Challenge("mining", "classic", 1, {"gravity": True}),
        Challenge("lights", "campaign", 1, {"level": 500}),
        Challenge("lights", "zen", 1, {}),
    ],
)
def test_a_code_from_a_newer_release_says_so(challenge):
    newer = Catalog(GAMES, GAMES.short_forms | {FORMS - 1: ("lights", "zen", {})})
    with pytest.raises(NewerReleaseError, match="newer Fourcade"):
        read_code(write_code(challenge, newer), GAMES)


def test_any_number_with_a_right_check_is_a_game_or_an_error():
    dice, games = random.Random(2), 0
    for _ in range(size(200, 5000)):
        code = letters.to_letters(dice.getrandbits(dice.choice((10, 30, 60, 300, 1400))))
        with suppress(fourcade.Error):
            challenge = read_code(code, GAMES)
            games += 1
            assert read_code(write_code(challenge, GAMES), GAMES) == challenge
    assert games > 20


def test_mangled_codes_and_links_are_the_same_game_or_an_error():
    dice, meant = random.Random(3), read_code(CODE, GAMES)
    scraps = ["%", "%ff", "%00", "\0", "\ud800", "ß", "²", "ﬆ", "#", "challenge=", " ", "B" * 999]
    for _ in range(size(500, 20_000)):
        text = dice.choice((CODE, f"https://example.org/#challenge={CODE}"))
        at = dice.randint(0, len(text))
        with suppress(fourcade.Error):
            mangled = text[:at] + dice.choice(scraps) + text[at + dice.choice((0, 1, 2)) :]
            assert read_code(mangled, GAMES) == meant
