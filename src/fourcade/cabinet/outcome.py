"""How a finished game went for the people who played it: won or lost, and a tip.

A mode's `summary` module may have `has_won(state, seat)` and `tip(moments, state, seat)`.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from fourcade.cabinet.session import Session
from fourcade.core.game import Game


class Outcome:
    def __init__(self, session: Session) -> None:
        game, view, people = session.stage.game, session.stage.view, session.people
        results = {seat: has_won(game, seat) for seat in people}
        self.losers = [seat for seat in people if results[seat] is False]
        self.headline, self.line = view.verdict()
        has_rival = view.winning_colour and not game.rules.award(game.state)
        if has_rival and len(people) == 1 and None not in results.values():
            self.headline = "You lost" if self.losers else "You win!"
        tips = {seat: _tip(session, seat) for seat in people if not results[seat]}
        seat, self.tip = next(((seat, tip) for seat, tip in tips.items() if tip), (0, ""))
        is_for_one_of_two = self.tip and len(tips) < len(people)
        self.tip_heading = f"A tip for {game.mode.seats[seat]}" if is_for_one_of_two else "A tip"


def has_won(game: Game, seat: int) -> bool | None:
    """None for a draw, or a game that has no winning."""
    if own_rule := _hook(game, "has_won"):
        result: bool | None = own_rule(game.state, seat)
        return result
    if award := game.rules.award(game.state):
        return award.stars > 0
    scores = game.scores
    return None if min(scores) == max(scores) else scores[seat] == max(scores)


def _tip(session: Session, seat: int) -> str:
    game = session.stage.game
    moments = [each for each in session.recorder.replay.moments if each.seat == seat]
    tip = _hook(game, "tip")
    return tip(moments, game.state, seat) if tip else ""


def _hook(game: Game, name: str) -> Callable[..., Any] | None:
    return getattr(import_module(game.mode.summary), name, None) if game.mode.summary else None
