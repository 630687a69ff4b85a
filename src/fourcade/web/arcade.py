"""The arcade in a page. `site/arcade.js` runs the loop, and calls the functions here.

NumPy arrives after the first frame. Until then the menu leaves out the games that import it, and
any other request that does so is put off, and made again when it has come.
"""

import sys
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.bot_output import BotOutput
from fourcade.cabinet.input.events import BACK
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.next_game import NextGame
from fourcade.cabinet.screens.flow import Flow, Phase
from fourcade.cabinet.screens.menu import LiveCard, Menu
from fourcade.cabinet.screens.replay_viewer import ReplayViewer
from fourcade.cabinet.session import Session
from fourcade.core.errors import Error
from fourcade.core.replay import Replay
from fourcade.games import GAMES
from fourcade.web.files import open_file
from fourcade.web.front_end import Page
from fourcade.web.worker import run_jobs

BUSY_TIME = 0.007  # seconds into a frame, after which background jobs wait for the next

cabinet: Cabinet
front_end: Page
_put_off: deque[Callable[[], object]] = deque()


class PageMenu(Menu):
    """The menu, with no way to quit."""

    def __init__(self, cabinet: Cabinet, page: Any) -> None:
        extras = {
            "Open a file": page.chooseFile,
            "Write code": page.showCodePage,
            "Licences": page.showLicences,
        }
        super().__init__(cabinet, extras)
        self._need_numpy: list[LiveCard] = []

    def back(self) -> None:
        pass

    def hints(self) -> list[Hint]:
        return [hint for hint in super().hints() if hint.command != BACK]

    def load_card(self, card: LiveCard) -> None:
        may_load = _has_numpy() or card not in self._need_numpy
        if may_load and not _attempt(partial(super().load_card, card)):
            self._need_numpy.append(card)


class BotMatchViewer(ReplayViewer):
    """A match that the code page asked to see. Leaving it goes back there."""

    def back(self) -> None:
        super().back()
        front_end.page.goBack()


def start(page: Any, home: str, scale: float) -> None:
    global cabinet, front_end
    sys.modules.setdefault("numpy", None)  # type: ignore[arg-type]  # not while half unpacked
    front_end = Page(page, scale)
    cabinet = Cabinet(front_end, GAMES, Path(home), open_file)
    note_full_screen(False)
    cabinet.push(PageMenu(cabinet, page))


def frame(events: str, seconds: float) -> str:
    """Run a frame, and then background jobs. Return "busy", "still", or "waiting" for NumPy."""
    until = time.perf_counter() + BUSY_TIME
    new = msgspec.json.decode(events)
    if not _has_numpy():  # one at a time, so that none is lost or repeated
        _put_off.extend(partial(cabinet.take, [event]) for event in new)
        new = []
    while _put_off:
        if not _attempt(_put_off[0]):
            return "waiting"
        _put_off.popleft()
    drew: list[bool] = []
    if not _attempt(lambda: drew.append(cabinet.frame(new, seconds))):
        return "waiting"
    has_jobs = run_jobs(front_end.workers, until)
    return "busy" if any(drew) or has_jobs else "still"


def allow_numpy() -> None:
    if not _has_numpy():
        del sys.modules["numpy"]


def open_sound() -> bool:
    """Start the sound and return True, unless a game is in play: importing NumPy would stall it."""
    if "numpy" in sys.modules or not cabinet.screens[-1].is_urgent:
        cabinet.speaker.open()
        return True
    return False


def open_route(route: str) -> None:
    """Show "GAME", "GAME/MODE", "level=LEVEL" or "challenge=CODE", or with no route the menu."""
    _put_off.append(partial(_open_route, route))


def watch(replay: Any, prints: str) -> None:
    _put_off.append(partial(_watch, replay.to_bytes(), msgspec.json.decode(prints)))


def show_notice(message: str) -> None:
    cabinet.notices.show(message)


def rescale(scale: float) -> None:
    front_end.set_scale(scale)
    cabinet.rescale()


def note_full_screen(is_full: bool) -> None:
    """Keep the setting true to the page, which the browser can change by itself."""
    if cabinet.settings.now.full_screen != is_full:
        cabinet.settings.change(full_screen=is_full)


def interrupt() -> None:
    """Pause whatever is in play, and finish saving it."""
    cabinet.take([["Interrupted"]])
    cabinet.autosave.finish()


def _open_route(route: str) -> None:
    cabinet.leave_screens(keep_home=True)
    game, _, mode = route.lower().partition("/")
    try:
        if game.startswith("level="):
            from fourcade.games.breakout.campaign.editor.sent import open_link  # slow to import

            open_link(cabinet, route)
            return
        if game.startswith("challenge"):
            from fourcade.cabinet.screens.challenges.intro import open_challenge
            from fourcade.core.challenges.codes import read_code

            open_challenge(cabinet, read_code(route, GAMES))
            return
        if game:
            entry = GAMES.find(game)
            chosen = entry.find_mode(mode) if mode else None
            Flow(Session(cabinet, NextGame(cabinet, entry, chosen, None, None, None)), Phase.TITLE)
            return
    except Error as error:
        cabinet.notices.show(str(error))
    cabinet.push(cabinet.screens.pop())  # so that the menu arrives afresh


def _watch(data: bytes, prints: list[tuple[int, str]]) -> None:
    output = BotOutput(opening_length=0)
    for position, printed in prints:
        output.add(position, printed)
    cabinet.leave_screens(keep_home=True)
    cabinet.push(BotMatchViewer(cabinet, Replay.load(data, GAMES), outputs={0: output}))


def _has_numpy() -> bool:
    return sys.modules.get("numpy", True) is not None


def _attempt(action: Callable[[], object]) -> bool:
    """Return False if the action stopped because NumPy has yet to arrive."""
    try:
        action()
    except ModuleNotFoundError as error:
        if _has_numpy() or not str(error.name).startswith("numpy"):
            raise
        return False
    return True
