#!/usr/bin/env python3
"""Start Fourcade from a clone: `python3 run.py` plays, and `python3 run.py test` tests.

The first run makes `.venv` beside this file and fills it. Later runs need no network.
"""

from __future__ import annotations

import contextlib
import errno
import json
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

OLDEST_PYTHON = (3, 11)
NEWEST_PINNED_PYTHON = (3, 15)  # past this, constraints.txt may name versions with no wheel

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
STAMP = VENV / "fourcade.json"  # written last, so a half-made .venv has none
CONSTRAINTS = ROOT / "constraints.txt"
WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
VERSION = f"{sys.version_info[0]}.{sys.version_info[1]}"
PACKAGES = VENV / ("Lib" if WINDOWS else f"lib/python{VERSION}") / "site-packages"
ON_EVERY_CORE = ("-n", "logical", "--maxprocesses", "8", "--dist", "worksteal")  # for pytest-xdist

# Fails if any installed package has lost a file, as after an interrupted install.
CHECK_FILES = """
import importlib.metadata as m, csv, sys
def whole(package):
    rows = list(csv.reader((package.read_text("RECORD") or "").splitlines()))
    return rows and all(package.locate_file(row[0]).exists() for row in rows if row[1])
sys.exit(not all(map(whole, m.distributions())))
"""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path, show_failure: bool = False) -> bool:
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except OSError:
        return False
    if done.returncode and show_failure:
        sys.stderr.buffer.write(done.stdout)
    return done.returncode == 0


def requirements(for_tests: bool) -> list[str]:
    import tomllib  # not at the top, so that an old Python gets our message instead

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8-sig"))
    tests = project["dependency-groups"]["test"] if for_tests else []
    return [*project["project"]["dependencies"], *tests]


def recipe(packages: list[str]) -> list[str]:
    """Return all that decides what belongs in .venv."""
    return [VERSION, *packages, *CONSTRAINTS.read_text(encoding="utf-8-sig").split()]


def is_ready(packages: list[str]) -> bool:
    try:
        stamp = json.loads(STAMP.read_text(encoding="utf-8"))
        is_whole = all((VENV / path).exists() for path in stamp["contents"])
        return is_whole and set(recipe(packages)) <= set(stamp["recipe"])
    except (OSError, ValueError, KeyError, TypeError):
        return False


def is_sound() -> bool:
    """Return whether .venv can be topped up, rather than made again."""
    is_venv = (VENV / "pyvenv.cfg").is_file() and PACKAGES.is_dir()
    return is_venv and succeeds(PYTHON, "-I", "-c", CHECK_FILES)


def make_venv() -> None:
    if VENV.is_file():
        sys.exit(f"{VENV} is a file, and Fourcade needs that name for a folder. Rename it.")
    make = (sys.executable, "-m", "venv", "--clear", str(VENV))
    # Debian's Python can make a venv, but cannot put pip in it without one more package.
    if not (succeeds(*make) or succeeds(*make, "--without-pip")):
        sys.exit(f"Could not make {VENV}. Check that the folder is writable and the disk has room.")


def find_pip() -> tuple[str | Path, ...]:
    own = (PYTHON, "-I", "-m", "pip")
    borrowed = (sys.executable, "-m", "pip", "--python", PYTHON)
    if succeeds(*own, "--version"):
        return own
    succeeds(PYTHON, "-I", "-m", "ensurepip")  # which takes seconds, even if pip is there
    for pip in (own, borrowed):
        if succeeds(*pip, "--version"):
            return pip
    sys.exit("This Python has no pip. On Debian or Ubuntu, run: sudo apt install python3-venv")


def fill_venv(packages: list[str]) -> None:
    # A URI, because pip splits a constraints path at spaces when it passes it on.
    pins = ["-c", CONSTRAINTS.as_uri()] if sys.version_info[:2] <= NEWEST_PINNED_PYTHON else []
    install = ["install", "--disable-pip-version-check", "--prefer-binary", *pins]
    if not succeeds(*find_pip(), *install, *packages, show_failure=True):
        if sys.maxsize < 2**32:
            sys.exit("This Python is 32-bit, and Fourcade needs a 64-bit one. See python.org.")
        sys.exit("Could not install the packages (see above). Check the network, then try again.")
    # A relative path, so that the clone can be moved.
    (PACKAGES / "fourcade.pth").write_text(os.path.relpath(ROOT / "src", PACKAGES) + "\n")
    contents = [PYTHON, VENV / "pyvenv.cfg", *PACKAGES.iterdir()]
    names = [str(path.relative_to(VENV)) for path in contents if path.name != "__pycache__"]
    STAMP.write_text(json.dumps({"recipe": recipe(packages), "contents": names}), encoding="utf-8")


@contextlib.contextmanager
def one_at_a_time() -> Iterator[None]:
    """Make a second launch wait, instead of clearing the .venv that the first is filling."""
    with Path(__file__).open("rb") as this_file:
        if sys.platform == "win32":
            import msvcrt

            this_file.seek(2**30)  # far past the end, since nobody else can read a locked byte
            while True:
                try:
                    msvcrt.locking(this_file.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError as error:
                    if error.errno != errno.EDEADLOCK:  # which only says that ten seconds are up
                        break
        else:
            import fcntl

            with contextlib.suppress(OSError):  # some network drives have no locks
                fcntl.flock(this_file, fcntl.LOCK_EX)
        yield


def launcher() -> str:
    """Return this program as the user typed it, for the commands that Fourcade suggests."""
    python = "py" if WINDOWS and shutil.which("py") else Path(sys.executable).name
    python = python.removesuffix(".exe")
    return shlex.join([python if shutil.which(python) else sys.executable, sys.argv[0]])


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"Fourcade needs Python 3.11 or later, and this is {VERSION}. See python.org.")
    is_test = arguments[:1] == ["test"]
    packages = requirements(for_tests=is_test)
    with one_at_a_time():
        if not is_ready(packages):
            say(f"Installing packages into {VENV}. This may take a minute or two.")
            if not is_sound():
                make_venv()
            fill_venv(packages)
            say("Ready.")

    # -P keeps a student's own random.py, in the current folder, from replacing Python's.
    command = [str(PYTHON), "-P", "-m"]
    if is_test:
        os.chdir(ROOT)
        command += ["pytest", *ON_EVERY_CORE, *arguments[1:]]
    else:
        os.environ["FOURCADE_LAUNCHER"] = launcher()
        command += ["fourcade", *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)  # become the arcade, so that signals reach it
    arcade = subprocess.Popen(command)
    while True:
        with contextlib.suppress(KeyboardInterrupt):  # it hears Ctrl+C too: let it save
            return arcade.wait()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Could not set up Fourcade: {error}")
