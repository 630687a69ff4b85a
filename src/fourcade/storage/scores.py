"""High scores, in SQLite so that two windows can both add theirs."""

import sqlite3
import unicodedata
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from fourcade.core.errors import MachineError, reason
from fourcade.core.game import Game
from fourcade.storage.files import Tell, set_aside

VERSION = 1
PLACES = 10
LONGEST_NAME = 16  # characters
NO_NAME = "Player"
PATIENCE = 2.0  # seconds to wait for another window's write

SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS scores (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL, mode TEXT NOT NULL, variant TEXT NOT NULL,
    name TEXT NOT NULL, score INTEGER NOT NULL
);
PRAGMA user_version = {VERSION};
COMMIT;
"""

# Of equal scores, the earlier keeps the higher place.
TOP_TENS = f"""
SELECT id, game, mode, variant, name, score FROM (
    SELECT *, row_number() OVER (PARTITION BY game, mode, variant ORDER BY score DESC, id) AS place
    FROM scores
) WHERE place <= {PLACES} ORDER BY game, mode, variant, place
"""


class Table(NamedTuple):
    """Which top ten."""

    game: str
    mode: str
    variant: str

    @classmethod
    def of(cls, game: Game) -> "Table":
        return cls(game.entry.name, game.mode.name, game.rules.variant)


class Score(NamedTuple):
    id: int
    table: Table
    name: str
    score: int


class Scores:
    def __init__(self, home: Path, tell: Tell) -> None:
        self.path = home / "scores.sqlite"
        self._tell = tell

    def all(self) -> list[Score]:
        """Every top ten, best first. Raises MachineError if they cannot be read."""
        rows = self._run(TOP_TENS, creates=False)
        return [Score(row[0], Table(*row[1:4]), *row[4:]) for row in rows]

    def top(self, table: Table | None = None) -> list[Score]:
        """One top ten, or all of them. A failure is told to the user, and play goes on."""
        try:
            return [score for score in self.all() if table in (None, score.table)]
        except MachineError as error:
            self._tell(str(error))
            return []

    def add(self, table: Table, name: str, score: int) -> int | None:
        """Enter a score, and return its id. None if it misses the top ten or cannot be kept."""
        top = self.top(table)
        if score <= 0 or (len(top) == PLACES and score <= top[-1].score):
            return None
        insert = "INSERT INTO scores (game, mode, variant, name, score) VALUES (?, ?, ?, ?, ?)"
        return self._change(insert, *table, tidy_name(name), score)

    def rename(self, score_id: int, name: str) -> None:
        self._change("UPDATE scores SET name = ? WHERE id = ?", tidy_name(name), score_id)

    def _change(self, statement: str, *values: object) -> int | None:
        try:
            return int(self._run(statement, *values, creates=True)[0][0])
        except MachineError as error:
            self._tell(str(error))
            return None

    def _run(self, statement: str, *values: object, creates: bool, retry: bool = True) -> list[Any]:
        try:
            return self._execute(statement, values, creates)
        except OSError as error:
            cause = reason(error)
        except sqlite3.Error as error:
            if retry and _is_damage(error):
                set_aside(self.path, "The file of high scores is damaged.", self._tell)
                return self._run(statement, *values, creates=creates, retry=False)
            cause = str(error)
        raise MachineError(
            f"The high scores could not be {'saved' if creates else 'read'}: {cause}."
        )

    def _execute(self, statement: str, values: tuple[object, ...], creates: bool) -> list[Any]:
        """The rows of a query, or for a change, one row that holds the last new id."""
        if creates:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not self.path.exists():
            return []
        with closing(sqlite3.connect(self.path, PATIENCE, isolation_level=None)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise MachineError("The high scores are from a newer Fourcade. Update to use them.")
            if version == 0:
                if not creates:
                    return []
                database.executescript(SCHEMA)
            cursor = database.execute(statement, values)
            return [(cursor.lastrowid,)] if creates else cursor.fetchall()


def _is_damage(error: sqlite3.Error) -> bool:
    """As against a disk that is full, locked or read-only, where the file itself is fine."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def printable(text: str) -> str:
    """Text in any script, less the control codes that would garble a screen or a terminal."""
    kept = (letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept))


def tidy_name(name: str) -> str:
    return printable(" ".join(name.split()))[:LONGEST_NAME].strip() or NO_NAME
