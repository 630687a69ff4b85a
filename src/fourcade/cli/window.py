"""The commands that open the window. Each imports its own screens, so the menu need not wait."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from fourcade.batch.launcher import launcher
from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.screens.base import Screen
from fourcade.cabinet.screens.menu import Menu
from fourcade.core.catalog import Entry, Mode
from fourcade.core.errors import MachineError
from fourcade.core.replay import Replay
from fourcade.core.rules import Rules
from fourcade.desktop.loop import run
from fourcade.desktop.window import NoScreenError, Window
from fourcade.games import GAMES
from fourcade.storage.files import data_folder


def open_menu() -> None:
    run_cabinet(lambda cabinet: cabinet.push(menu(cabinet)))


def open_simulator(path: Path | None, rule: str) -> None:
    run_cabinet(lambda cabinet: cabinet.push(_simulator(cabinet, path, rule)))


def open_game(
    entry: Entry,
    mode: Mode | None,
    seed: int | None,
    players: int | None,
    setup: Rules[Any] | None,
) -> None:
    from fourcade.cabinet.screens import flow

    run_cabinet(lambda cabinet: flow.open_game(cabinet, entry, mode, seed, players, setup))


def open_viewer(replay: Replay, path: Path) -> None:
    from fourcade.cabinet.screens.replay_viewer import ReplayViewer

    run_cabinet(
        lambda cabinet: cabinet.push(ReplayViewer(cabinet, replay, path.absolute())),
        way_out="Use --gif FILE or --json, which need none.",
    )


def run_cabinet(show_first_screen: Callable[[Cabinet], object], way_out: str = "") -> None:
    """Opens the window, lets the caller put a screen in it, and runs until it closes."""
    try:
        cabinet = Cabinet(Window(), GAMES, data_folder(), open_file)
    except NoScreenError as error:
        way_out = way_out or f"To see the games without one, run: {launcher()} demo"
        raise MachineError(f"{error} {way_out}") from None
    show_first_screen(cabinet)
    run(cabinet)


def menu(cabinet: Cabinet) -> Menu:
    return Menu(cabinet, {"micro:bit": lambda: _simulator(cabinet)})


def open_file(cabinet: Cabinet, path: Path) -> None:
    """A file that is dropped on the window: a program for the simulator, or something to play."""
    if path.suffix.lower() == ".py":
        cabinet.leave_screens(keep_home=True)
        cabinet.push(_simulator(cabinet, path))
    else:
        from fourcade.cabinet.screens.dropped import open_dropped

        open_dropped(cabinet, path)


def _simulator(cabinet: Cabinet, path: Path | None = None, rule: str = "lines") -> Screen:
    from fourcade.microbit.simulator.screen import Simulator

    return Simulator(cabinet, path, rule)
