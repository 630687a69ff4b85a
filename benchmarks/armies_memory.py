"""The memory that Armies takes: for each cell with numba, and for a long GIF."""

import sys
import tempfile

from peak import peak_megabytes
from result import Result

SIDE = 4096
WAR = """
import sys
from fourcade.games.armies import advance
from fourcade.games.armies.maps import at_random
advance([[1]], 1, engine="numba")
cells = at_random({side}, {side}, 1)
if sys.argv[1] == "fight":
    advance(cells, 100, commanders=[(1, 2000, 2000, 500, 25)], engine="numba")
"""


def python_peak(*arguments: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        return peak_megabytes([sys.executable, *arguments], cwd=folder)


def gif_megabytes(frames: int) -> float:
    # On a slow machine, `auto` would load numba for the longer war alone.
    options = ("--engine", "numpy", "--seed", "1", "--steps", str(frames - 1), "--gif", "war.gif")
    return python_peak("-m", "fourcade", "armies", "run", *options)


def measure() -> list[Result]:
    script = WAR.format(side=SIDE)
    # The first of the three may have to compile, which takes memory of its own.
    _, before, after = (python_peak("-c", script, what) for what in ("wait", "wait", "fight"))
    cells = SIDE * SIDE / 2**20
    return [
        Result("Armies, numba's memory: a byte a cell", after - before, cells, "MB", at_most=6),
        Result(
            "Armies, GIF of 2,000 frames: 200",
            gif_megabytes(2000),
            gif_megabytes(200),
            "MB",
            at_most=1.2,
        ),
    ]
