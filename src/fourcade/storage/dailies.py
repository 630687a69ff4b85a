"""The daily challenges that the player has done, and the best score in each."""

from datetime import date

from fourcade.storage.database import Database


class Dailies(Database):
    def record(self, day: date, game: str, score: int) -> None:
        insert = """
            INSERT INTO dailies (day, game, score) VALUES (?, ?, ?)
            ON CONFLICT (day, game) DO UPDATE SET score = max(score, excluded.score)
        """
        self.change(insert, day.isoformat(), game, score)

    def scores(self, day: date) -> dict[str, int]:
        """Return the best score in each game whose challenge for that day is done."""
        query = "SELECT game, score FROM dailies WHERE day = ?"
        return dict(self.read(tuple[str, int], query, day.isoformat()))

    def days(self) -> set[str]:
        """Return the days on which any was done, as YYYY-MM-DD."""
        return {day for (day,) in self.read(tuple[str], "SELECT DISTINCT day FROM dailies")}

    def streak(self, today: date) -> int:
        """Return how many days in a row have one done. Today's may be still to come."""
        days, count = self.days(), 0
        last = today.toordinal() - (today.isoformat() not in days)
        while date.fromordinal(last - count).isoformat() in days:
            count += 1
        return count
