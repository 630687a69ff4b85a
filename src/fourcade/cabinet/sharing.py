"""A game's challenge code, to show and to copy."""

from fourcade.cabinet.app import Cabinet
from fourcade.core.challenges.challenge import Challenge
from fourcade.core.challenges.codes import write_code
from fourcade.core.challenges.letters import ROUTE, grouped
from fourcade.core.errors import Error
from fourcade.core.game import Game

LONGEST_SHOWN = 18  # letters


class Share:
    """If the game has no code, `code` is empty and `shown` says why."""

    def __init__(self, cabinet: Cabinet, game: Game) -> None:
        self._cabinet = cabinet
        try:
            self.code = game.challenge or write_code(Challenge.of(game), cabinet.catalog)
            self.shown = shortened(self.code)
        except Error as error:
            self.code, self.shown = "", str(error)

    def copy_code(self) -> None:
        self._cabinet.front_end.copy_text(grouped(self.code))
        self._cabinet.notices.show("Copied. A friend who enters this code gets the same game.")

    def copy_link(self) -> None:
        self._cabinet.notices.show(self._cabinet.front_end.copy_link(ROUTE + self.code))


def shortened(code: str) -> str:
    """Return a code in threes. One that is too long to type is cut short."""
    return grouped(code) if len(code) <= LONGEST_SHOWN else grouped(code[: LONGEST_SHOWN - 3]) + "…"
