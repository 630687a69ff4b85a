"""The results screen's ways to play on, and its challenge code."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fourcade.cabinet.look import text
from fourcade.cabinet.look.theme import BODY, DIM, SMALL, Colour
from fourcade.cabinet.screens.base import Fire
from fourcade.cabinet.session import Session
from fourcade.cabinet.sharing import Share
from fourcade.cabinet.widgets import Button
from fourcade.core.rules import Rules
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

LINK_WIDTH = 84

Action = tuple[str, Callable[[], object], str]  # a label, what it does, and its words in the hints


def ways_to_play(session: Session, fire: Fire) -> list[Action]:
    """The likeliest comes first."""
    game, next_game = session.stage.game, session.next_game
    rules, award = game.rules, game.rules.award(game.state)

    def start(setup: Rules[Any], seed: int | None = None) -> None:
        if award:  # so that the title goes on from the level that was played last
            next_game.setup = setup
        next_game.seed = seed
        session.start(next_game.create(setup))
        fire("start")

    retry: Action = ("Retry", partial(start, rules, game.seed), "Play this same game again")
    if session.is_challenge:
        return [retry]
    if award:
        sequel = rules.sequel() if award.stars else None
        return [("Next level", partial(start, sequel), "Next level"), retry] if sequel else [retry]
    ways: list[Action] = [("New game", partial(start, next_game.setup), "Start a new game"), retry]
    if onward := rules.retry(game.state):
        verb = "Continue this level, off the score table"
        ways.insert(0, ("Continue", partial(start, onward), verb))
    return ways


class CodeButton(Button):
    def __init__(self, place: Rect, share: Share) -> None:
        super().__init__(place, "Challenge code", share.copy_code, "Copy the code, for a friend")
        self._code = share.shown

    def draw_face(self, canvas: Picture, accent: Colour) -> None:
        (x, y), room = self.place.center, self.place.width - 16
        text.write(canvas, self.label, SMALL, DIM, center=(x, y - 16))
        text.write(canvas, self._code, BODY + 2, accent, bold=True, room=room, center=(x, y + 14))


def code_buttons(share: Share, place: Rect) -> list[Button]:
    if not share.code:
        return []
    link = place.resized(width=LINK_WIDTH).move_to(right=place.right)
    return [
        CodeButton(place.resized(width=place.width - LINK_WIDTH - 8), share),
        Button(link, "Link", share.copy_link, "Copy a link, for a friend"),
    ]
