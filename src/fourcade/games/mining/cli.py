"""The flags that `fourcade mining` adds to those of every game."""

import sys
from typing import Annotated, Any

from typer import Option

from fourcade.core.catalog import Entry, Mode
from fourcade.core.errors import Error, MachineError
from fourcade.core.game import Game
from fourcade.core.rules import Rules

TK_INSTALLERS = {
    "darwin": "With Homebrew, run: brew install python-tk@{}.{}".format(*sys.version_info),
    "win32": 'Run Python\'s installer again, choose Modify, and tick "tcl/tk and IDLE".',
}
TK_ON_LINUX = "On Debian or Ubuntu, run: sudo apt install python3-tk (on Fedora, python3-tkinter)"


def flags(
    players: Annotated[
        int | None, Option(metavar="1|2", help="1 against the house, or 2 on one keyboard.")
    ] = None,
    seconds: Annotated[
        float | None,
        Option(
            metavar="N",
            help="A round's length, or 0 for no end. Unless set: 120, or 90 in expedition.",
        ),
    ] = None,
    level: Annotated[int | None, Option(metavar="N", help="Play this mission: 1 to 12.")] = None,
    turtle: Annotated[
        bool, Option("--turtle", help="Play classic in a window of Python's turtle module.")
    ] = False,
) -> dict[str, object]:
    if turtle:
        return {
            "players": players,
            "seconds": seconds or 0,
            "level": level,
            "opener": open_in_turtle,
        }
    return {"players": players, "seconds": seconds, "level": level}


def open_in_turtle(
    entry: Entry, mode: Mode, seed: int | None, players: int | None, setup: Rules[Any]
) -> None:
    if mode.name != "classic":
        raise Error(f"--turtle plays only classic. Leave out --turtle, or --mode {mode.name}.")
    try:
        from tkinter import TclError

        from fourcade.games.mining.classic.turtle_window import TurtleWindow
    except ImportError:
        remedy = TK_INSTALLERS.get(sys.platform, TK_ON_LINUX)
        raise MachineError(f"--turtle needs Tk, which this Python lacks. {remedy}") from None
    try:
        window = TurtleWindow(Game.start(entry, mode, seed, setup), players or 2)
    except TclError as error:
        cause = str(error).splitlines()[0]
        raise MachineError(f"There is no screen for the turtle window: {cause}.") from None
    window.run()
