"""Printing saves and high scores, as a table or as JSON."""

import itertools
import json
import sys
from collections.abc import Iterable, Sequence
from datetime import datetime

import msgspec
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from fourcade.cli import launcher
from fourcade.core.catalog import Entry
from fourcade.games import GAMES
from fourcade.storage import scores as score_store
from fourcade.storage.files import data_folder
from fourcade.storage.saves import Saves


def print_saves(as_json: bool) -> None:
    store = Saves(data_folder(), GAMES, _tell)
    saved = store.list()
    if as_json:
        _print_json(
            score_store.Table.of(game)._asdict()
            | {"path": str(path), "state": game.state.contract()}
            for game, path, _ in saved
        )
    elif saved:
        rows = [
            (
                *score_store.Table.of(game),
                " to ".join(f"{score:,}" for score in game.scores),
                f"{datetime.fromtimestamp(written):%Y-%m-%d %H:%M}",
            )
            for game, _, written in saved
        ]
        _print_table(("Game", "Mode", "Variant", "Score", "Saved"), [rows])
        _tell(f"They are in {store.folder}")
        _tell(f"To resume the newest, run: {launcher()} {saved[0].game.entry.name}")
    else:
        print("No games are saved. A game saves itself when you leave it.")


def print_scores(entry: Entry | None, as_json: bool) -> None:
    every_score = score_store.Scores(data_folder(), _tell).all()
    scores = [each for each in every_score if entry is None or each.table.game == entry.name]
    if as_json:
        _print_json(
            each.table._asdict() | {"name": each.name, "score": each.score} for each in scores
        )
    elif scores:
        top_tens = [
            [
                (*table, str(place), score_store.tidy_name(each.name), f"{each.score:,}")
                for place, each in enumerate(top_ten, start=1)
            ]
            for table, top_ten in itertools.groupby(scores, key=lambda each: each.table)
        ]
        _print_table(("Game", "Mode", "Variant", "Place", "Name", "Score"), top_tens)
    else:
        command = f"{launcher()} {entry.name}" if entry else launcher()
        print(f"No high scores yet. To play, run: {command}")


def _print_json(rows: Iterable[dict[str, object]]) -> None:
    # msgspec turns infinity into null, and json escapes what a console might not print.
    print(json.dumps(msgspec.json.decode(msgspec.json.encode(list(rows)))))


def _print_table(headings: Sequence[str], sections: Iterable[Sequence[Sequence[str]]]) -> None:
    numeric = ("Place", "Score")
    columns = (
        Column(name, justify="right" if name in numeric else "left", overflow="fold")
        for name in headings
    )
    table = Table(*columns, box=box.ROUNDED)
    for rows in sections:
        for row in rows:
            table.add_row(*map(Text, row))  # as Text, so that a name like [red] is not markup
        table.add_section()
    Console().print(table)


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
