"""The levels that the player has reached, and so may start from, and the stars won on them."""

from fourcade.core.rules import Award
from fourcade.storage.database import Database, ScoreKey


class Progress(Database):
    def reach(self, table: ScoreKey, level: int) -> None:
        insert = "INSERT OR IGNORE INTO progress (game, mode, variant, level) VALUES (?, ?, ?, ?)"
        self.change(insert, *table, level)

    def levels(self, table: ScoreKey) -> set[int]:
        query = "SELECT level FROM progress WHERE (game, mode, variant) = (?, ?, ?)"
        return {level for (level,) in self.read(tuple[int], query, *table)}

    def award(self, table: ScoreKey, award: Award) -> None:
        """Record the stars won on a level, unless it has earned more before."""
        insert = """
            INSERT INTO stars (game, mode, variant, level, stars) VALUES (?, ?, ?, ?, ?)
            ON CONFLICT (game, mode, variant, level)
            DO UPDATE SET stars = max(stars, excluded.stars)
        """
        self.change(insert, *table, *award)

    def star_totals(self) -> dict[str, int]:
        """Return the stars won in each game, less those from the player's own levels."""
        query = "SELECT game, sum(stars) FROM stars WHERE variant = '' GROUP BY game"
        return dict(self.read(tuple[str, int], query))

    def stars(self, table: ScoreKey) -> dict[int, int]:
        """Return the stars won on each level that has any."""
        query = "SELECT level, stars FROM stars WHERE (game, mode, variant) = (?, ?, ?)"
        return dict(self.read(tuple[int, int], query, *table))
