"""High scores: a top ten for each table, as `Rules.table` names it."""

from typing import NamedTuple

from fourcade.core.errors import MachineError, printable
from fourcade.storage.database import Database, ScoreKey

PLACES = 10
LONGEST_NAME = 16  # characters
NO_NAME = "Player"

# Of equal scores, the earlier keeps the higher place.
TOP_TENS = f"""
SELECT id, game, mode, variant, name, score FROM (
    SELECT *, row_number() OVER (PARTITION BY game, mode, variant ORDER BY score DESC, id) AS place
    FROM scores
) WHERE place <= {PLACES} ORDER BY game, mode, variant, place
"""


class Score(NamedTuple):
    id: int
    table: ScoreKey
    name: str
    score: int


class Scores(Database):
    def all(self) -> list[Score]:
        """Return every top ten, best first. Raises MachineError if they cannot be read."""
        rows = self.query(tuple[int, str, str, str, str, int], TOP_TENS)
        return [Score(row[0], ScoreKey(*row[1:4]), tidy_name(row[4]), row[5]) for row in rows]

    def top(self, table: ScoreKey | None = None) -> list[Score]:
        """Return one top ten, or all of them. On a failure the user is notified, and gets none."""
        try:
            return [each for each in self.all() if table in (None, each.table)]
        except MachineError as error:
            self._notify(str(error))
            return []

    def best(self, table: ScoreKey) -> int:
        return max((each.score for each in self.top(table)), default=0)

    def add(self, table: ScoreKey, name: str, score: int) -> int | None:
        """Enter a score, and return its id. None if it misses the top ten or cannot be kept."""
        top = self.top(table)
        if score <= 0 or (len(top) == PLACES and score <= top[-1].score):
            return None
        insert = "INSERT INTO scores (game, mode, variant, name, score) VALUES (?, ?, ?, ?, ?)"
        return self.change(insert, *table, tidy_name(name), score)

    def rename(self, score_id: int, name: str) -> None:
        self.change("UPDATE scores SET name = ? WHERE id = ?", tidy_name(name), score_id)


def tidy_name(name: str) -> str:
    return printable(" ".join(name.split()))[:LONGEST_NAME].strip() or NO_NAME
