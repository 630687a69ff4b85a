"""`fourcade daily` and `fourcade challenge`."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated

from typer import Argument, Option

from fourcade.batch.launcher import launcher
from fourcade.batch.printing import JsonFlag, print_json, print_message, print_table
from fourcade.core.challenges import letters
from fourcade.core.challenges.challenge import Challenge
from fourcade.core.challenges.codes import read_code, write_code
from fourcade.core.challenges.daily import daily_challenge
from fourcade.core.errors import Error, shown
from fourcade.core.rules import fields
from fourcade.games import GAMES


def daily(
    day: Annotated[
        str | None, Option("--date", metavar="YYYY-MM-DD", help="Today, if left out.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List each game's daily challenge, with its code."""
    chosen = date.today() if day is None else _read_date(day)
    challenges = [daily_challenge(entry, chosen) for entry in GAMES]
    pairs = [(each, write_code(each, GAMES)) for each in challenges]
    if as_json:
        print_json([_as_json(*pair) for pair in pairs])
        return
    rows = [
        (each.game, each.mode, str(each.seed), letters.grouped(code), _options_in_words(each))
        for each, code in pairs
    ]
    print_table(("Game", "Mode", ">Seed", "Code", "Options"), [rows])
    print_message(f"These are for {chosen}. To play one, run: {launcher()} challenge {pairs[0][1]}")


def challenge(
    words: Annotated[
        list[str], Argument(metavar="CODE", help="A code or its link. Spaces do not matter.")
    ],
    as_json: JsonFlag = False,
) -> None:
    """Play the game that a challenge code describes."""
    code = letters.tidy(" ".join(words))
    chosen = read_code(code, GAMES)
    if as_json:
        print_json(_as_json(chosen, code))
        return
    from fourcade.cabinet.screens.challenges.intro import open_challenge
    from fourcade.cli.window import run_cabinet

    run_cabinet(lambda cabinet: open_challenge(cabinet, chosen), "Use --json, which needs none.")


def _read_date(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
            return date.fromisoformat(text.strip())
    raise Error(f"--date must be a real day, written YYYY-MM-DD, not {shown(text)}.")


def _as_json(challenge: Challenge, code: str) -> dict[str, object]:
    options = dict(sorted(challenge.options.items()))
    return fields(challenge, "game mode seed") | {"options": options, "code": code}


def _options_in_words(challenge: Challenge) -> str:
    return " ".join(f"{name}={value}" for name, value in sorted(challenge.options.items()))


COMMANDS = (daily, challenge)
