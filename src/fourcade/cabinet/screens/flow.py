"""The state machine of one game: title, play, pause and game over."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.next_game import NextGame
from fourcade.cabinet.screens.base import PhaseScreen
from fourcade.cabinet.screens.game_over import GameOver
from fourcade.cabinet.screens.pause import Pause
from fourcade.cabinet.screens.play import Play
from fourcade.cabinet.screens.title import Title
from fourcade.cabinet.session import Session
from fourcade.core.catalog import Entry, Mode
from fourcade.core.rules import Rules


class Phase(Enum):
    TITLE = Title
    PLAY = Play
    PAUSE = Pause
    GAME_OVER = GameOver


# Esc, which leaves from any phase, is not a transition: it ends the machine.
TRANSITIONS = {
    (Phase.TITLE, "start"): Phase.PLAY,
    (Phase.TITLE, "load"): Phase.PAUSE,
    (Phase.PLAY, "start"): Phase.PLAY,
    (Phase.PLAY, "pause"): Phase.PAUSE,
    (Phase.PLAY, "end"): Phase.GAME_OVER,
    (Phase.PAUSE, "resume"): Phase.PLAY,
    (Phase.PAUSE, "end"): Phase.GAME_OVER,
    (Phase.PAUSE, "title"): Phase.TITLE,
    (Phase.GAME_OVER, "start"): Phase.PLAY,
    (Phase.GAME_OVER, "title"): Phase.TITLE,
}


class Flow:
    """Shows the screen of the present phase. Each screen is given `fire`, to move on with."""

    def __init__(self, session: Session, phase: Phase) -> None:
        self.session, self.phase = session, phase
        session.cabinet.push(self.screen_of(phase)(session, self.fire))

    def screen_of(self, phase: Phase) -> Callable[..., PhaseScreen]:
        screen: type[PhaseScreen] = phase.value
        return screen

    def fire(self, trigger: str) -> None:
        self.phase = TRANSITIONS[self.phase, trigger]
        self.session.cabinet.swap(self.screen_of(self.phase)(self.session, self.fire))


def open_game(
    cabinet: Cabinet,
    entry: Entry,
    mode: Mode | None = None,
    seed: int | None = None,
    players: int | None = None,
    setup: Rules[Any] | None = None,
) -> Flow:
    """Show the newest save, paused. With none, or if a new game is described, show the title."""
    session = Session(cabinet, NextGame(cabinet, entry, mode, seed, players, setup))
    for saved in [] if seed is not None or players or setup else cabinet.saves.list(entry.name):
        if mode in (None, saved.game.mode):
            session.resume(saved.game)
            return Flow(session, Phase.PAUSE)
    return Flow(session, Phase.TITLE)
