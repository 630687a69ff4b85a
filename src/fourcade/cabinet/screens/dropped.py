"""Opening a file that was dropped on the window."""

from pathlib import Path
from typing import cast

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.look.theme import SIZE
from fourcade.cabinet.next_game import NextGame
from fourcade.cabinet.screens.base import Screen
from fourcade.cabinet.screens.flow import Flow, Phase, open_game
from fourcade.cabinet.screens.question import Question
from fourcade.cabinet.screens.replay_viewer import open_replay
from fourcade.cabinet.session import Session
from fourcade.cabinet.stage import Stage
from fourcade.core.errors import Error
from fourcade.core.game import Game
from fourcade.core.options import read_options
from fourcade.core.runner import Runner
from fourcade.core.savefile import SAVE
from fourcade.drawing.back_end import opaque
from fourcade.storage.replays import SUFFIX
from fourcade.storage.saves import read_save


def open_dropped(cabinet: Cabinet, path: Path) -> None:
    """Open a save, a replay, or the first mode that can play the file, or else say why not."""
    if path.suffix.lower() == ".save":
        cabinet.interrupt()
        _open_save(cabinet, path)
        return
    if path.suffix.lower() == SUFFIX:
        cabinet.interrupt()
        open_replay(cabinet, path)
        return
    refusals: dict[str, str] = {}
    for entry in cabinet.catalog:
        for mode in entry.modes:
            if not mode.file_option:
                continue
            try:
                setup = read_options(entry, mode, {mode.file_option: path})
            except Error as error:
                refusals.setdefault(entry.title, str(error).replace(str(path), path.name))
                continue
            cabinet.leave_screens(keep_home=True)
            open_game(cabinet, entry, mode, setup=setup)
            return
    reasons = (f"{title}: {reason}" for title, reason in refusals.items())
    cabinet.notices.show("\n".join([f"No game opens {path.name}.", *reasons]))


def _open_save(cabinet: Cabinet, path: Path) -> None:
    """Show the game, paused. It becomes the save of its kind, so ask before one is replaced."""
    try:
        game = read_save(path, cabinet.catalog)
        _try_out(Game.load(game.save(), cabinet.catalog), path)
    except Error as error:
        cabinet.notices.show(str(error))
        return
    if game.over:
        cabinet.notices.show(f"The game in {path.name} is over, so there is nothing to resume.")
        return
    session = Session(cabinet, NextGame(cabinet, game.entry, game.mode, None, None, game.rules))

    def resume() -> None:
        cabinet.leave_screens(keep_home=True)
        session.resume(game)
        session.save()
        Flow(session, Phase.PAUSE)

    waiting = session.replaced_by(game)
    if waiting and waiting.save() != game.save():
        answers = {"Keep mine": lambda: None, "Open the file": resume}
        warning = "Opening this file will replace it."
        asker = cast(Screen, cabinet.screens[-1])
        cabinet.push(Question(asker, "A game is waiting", warning, answers))
    else:
        resume()


def _try_out(copy: Game, path: Path) -> None:
    """Draw and play a moment, since a program may have saved any state. Raise Error on failure."""
    try:
        with SAVE.damaged_on_failure():
            stage = Stage(Runner(copy))
            stage.draw(opaque(SIZE))
            stage.tick({})
    except Error as error:
        raise Error(f"{path.name}: {error}") from None
