"""The SQLite file of high scores and progress, which two windows can share."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from fourcade.core.errors import MachineError, reason
from fourcade.core.game import Game
from fourcade.storage.files import Notify, set_aside

Row = TypeVar("Row")

VERSION = 1
TIMEOUT = 2.0  # seconds to wait for another window's write

SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS scores (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL, mode TEXT NOT NULL, variant TEXT NOT NULL,
    name TEXT NOT NULL, score INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS progress (
    game TEXT NOT NULL, mode TEXT NOT NULL, variant TEXT NOT NULL, level INTEGER NOT NULL,
    PRIMARY KEY (game, mode, variant, level)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""
# Older releases made their files without these tables. They ignore them, so the version stands.
LATER_TABLES = {
    "stars": """
        game TEXT NOT NULL, mode TEXT NOT NULL, variant TEXT NOT NULL, level INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        PRIMARY KEY (game, mode, variant, level)
    """,
    "dailies": """
        day TEXT NOT NULL, game TEXT NOT NULL, score INTEGER NOT NULL,
        PRIMARY KEY (day, game)
    """,
}


class ScoreKey(NamedTuple):
    """Identifies one table of high scores, or one record of progress."""

    game: str
    mode: str
    variant: str

    @classmethod
    def of(cls, game: Game) -> "ScoreKey":
        """The key of a game's save and progress."""
        return cls(game.entry.name, game.mode.name, game.rules.variant)

    @classmethod
    def table_of(cls, game: Game) -> "ScoreKey":
        """The key of the table that a game's scores enter."""
        return cls(game.entry.name, game.mode.name, game.rules.table(game.seed))


class Database:
    """Runs SQL. On a failure `query` raises MachineError; `read` and `change` notify the user."""

    def __init__(self, home: Path, notify: Notify) -> None:
        self.path = home / "scores.sqlite"
        self._notify = notify

    def query(self, row: type[Row], statement: str, *values: object) -> list[Row]:
        """Return the rows that a statement selects. One not of type `row` shows damage."""
        return self._run(row, statement, values, changes=False)

    def read(self, row: type[Row], statement: str, *values: object) -> list[Row]:
        try:
            return self.query(row, statement, *values)
        except MachineError as error:
            self._notify(str(error))
            return []

    def change(self, statement: str, *values: object) -> int | None:
        """Write, and return the id of the row that it added, or None on failure."""
        try:
            return self._run(int, statement, values, changes=True)[0]
        except MachineError as error:
            self._notify(str(error))
            return None

    def _run(
        self, row: type[Row], statement: str, values: tuple[object, ...], changes: bool
    ) -> list[Row]:
        for is_first_try in (True, False):
            try:
                rows = self._execute(statement, values, changes)
                return [msgspec.convert(each, row) for each in rows]
            except OSError as error:
                cause = reason(error)
                break
            except (sqlite3.Error, msgspec.ValidationError, UnicodeError, MemoryError) as error:
                cause = str(error)
                if not (is_first_try and _is_damage(error)):
                    break
                set_aside(self.path, "The file of high scores is damaged.", self._notify)
        raise MachineError(
            f"High scores and progress could not be {'saved' if changes else 'read'}: {cause}."
        )

    def _execute(self, statement: str, values: tuple[object, ...], changes: bool) -> list[Any]:
        if changes:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not self.path.exists():
            return []
        connection = sqlite3.connect(self.path, timeout=TIMEOUT, isolation_level=None)
        with closing(connection) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise MachineError("The high scores are from a newer Fourcade. Update to use them.")
            if version == 0:
                if not changes:
                    return []
                database.executescript(SCHEMA)
            present = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
            # Reading must leave the file as it is, so it gets an empty stand-in.
            create = f"CREATE {'' if changes else 'TEMP'} TABLE IF NOT EXISTS"
            for name, columns in LATER_TABLES.items():
                if name not in present:
                    database.execute(f"{create} {name} ({columns})")
            cursor = database.execute(statement, values)
            return [cursor.lastrowid] if changes else cursor.fetchall()


def _is_damage(error: Exception) -> bool:
    """Return whether the file itself is at fault, and not a full, locked or read-only disk."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
