"""The flags and sub-commands of `fourcade lights`."""

import math
import sys
from typing import Annotated

from typer import Argument, Option

from fourcade.batch.printing import JsonFlag, print_message
from fourcade.core.errors import Error, shown
from fourcade.storage.text import read_standard_input

BOARD = "A file, - for standard input, the rows themselves (010/111/010), or a Flip game ID."

WrapFlag = Annotated[bool, Option("--wrap", help="Crosses reach round the edges.")]


def flags(
    board: Annotated[
        str | None, Option("--board", metavar="BOARD", help=f"Play this board. {BOARD}")
    ] = None,
    width: Annotated[int | None, Option(metavar="N", help="Of a cross board: 2 to 25.")] = None,
    height: Annotated[int | None, Option(metavar="N", help="Of a cross board: 2 to 25.")] = None,
    wrap: WrapFlag = False,
    difficulty: Annotated[str | None, Option(metavar="NAME", help="easy, normal or hard.")] = None,
    shapes: Annotated[
        str | None,
        Option(metavar="cross|random", help="With random, each lamp flips a shape of its own."),
    ] = None,
    level: Annotated[int | None, Option(metavar="N", help="Play this campaign puzzle.")] = None,
) -> dict[str, object]:
    return {
        "board": read_standard_input() + "\n" if board == "-" else board,
        "width": width,
        "height": height,
        "wrap": wrap or None,
        "difficulty": difficulty and difficulty.lower(),
        "shapes": shapes and shapes.lower(),
        "level": level,
    }


def solve(
    board: Annotated[str, Argument(metavar="BOARD", help=BOARD, show_default=False)],
    rule: Annotated[
        str, Option(metavar="cross|lines", help="A press flips a cross, or a row or column.")
    ] = "cross",
    wrap: WrapFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Find the fewest presses that put a board's lights out."""
    from fourcade.games.lights import report
    from fourcade.games.lights.boards import parse, read_board

    if rule.lower() not in ("cross", "lines"):
        raise Error(f"--rule must be cross or lines, not {shown(rule)}.")
    given = parse(read_standard_input(), "Standard input") if board == "-" else read_board(board)
    if given.height == 1 < (side := math.isqrt(given.width)) and side**2 == given.width:
        print_message(f"That is one row. For a {side}x{side} board, put / between its rows.")
    solve_by = report.solve_lines if rule.lower() == "lines" else report.solve_crosses
    sys.stdout.writelines(solve_by(given, wrap, as_json))


COMMANDS = (solve,)
CONTEXT_SETTINGS = {solve: {"ignore_unknown_options": True}}  # a board may begin with "-"
