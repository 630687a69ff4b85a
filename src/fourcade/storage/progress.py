"""The levels that the player has reached, and so may start from."""

from fourcade.storage.database import Database, Table


class Progress(Database):
    def reach(self, table: Table, level: int) -> None:
        insert = "INSERT OR IGNORE INTO progress (game, mode, variant, level) VALUES (?, ?, ?, ?)"
        self.change(insert, *table, level)

    def levels(self, table: Table) -> set[int]:
        query = "SELECT level FROM progress WHERE (game, mode, variant) = (?, ?, ?)"
        return {level for (level,) in self.read(query, *table)}
