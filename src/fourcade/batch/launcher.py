"""Spelling a command as the user would type it."""

import os
import re
import shlex
import shutil
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

NOT_TEXT = re.compile("[\udc80-\udcff]")  # how Python holds a name's bytes that are not UTF-8
PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\-]+")
POWERSHELL_QUOTE = re.compile("['\u2018-\u201b]")  # it counts curly ones too
WINDOWS_SHELLS = {"powershell.exe": "powershell", "pwsh.exe": "powershell", "cmd.exe": "cmd"}


def launcher() -> str:
    """Return the command that started us, so that one we suggest can be pasted as it is."""
    if spelled := os.environ.get("FOURCADE_LAUNCHER"):  # set by run.py
        return command_line(*shlex.split(spelled))
    if Path(sys.argv[0]).name == "__main__.py":
        return command_line(_as_typed(_our_python()), "-m", "fourcade")
    return command_line(_as_typed(sys.argv[0]))


def _our_python() -> str:
    """Return this Python. On Windows and macOS, a venv's hands over to one that lacks Fourcade."""
    started = sys.orig_argv[0]
    is_ours = Path(shutil.which(started) or started).absolute() == Path(sys.executable)
    return started if is_ours else sys.executable


def _as_typed(program: str) -> str:
    """Return the program's bare name if that is on the PATH, and otherwise its whole path."""
    name = Path(program).name.removesuffix(".exe")
    found = shutil.which(name)
    is_on_path = found and Path(found).parent == Path(program).absolute().parent
    return name if is_on_path else program


def command_line(*words: str) -> str:
    """Return a program and its arguments, spelled for the user's shell."""
    line = " ".join(map(quoted, words))
    # PowerShell takes a line that starts with a quote for a string, unless it follows &.
    return f"& {line}" if line.startswith("'") and _shell() == "powershell" else line


def quoted(word: str) -> str:
    """Return one argument, quoted if the user's shell needs that."""
    if _shell() == "posix":
        return NOT_TEXT.sub(_spell_byte, shlex.quote(word))
    word = word.encode(errors="replace").decode()
    if PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    if _shell() == "powershell":
        return "'" + POWERSHELL_QUOTE.sub(r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'


@cache
def _shell() -> str:
    """Return "posix", or on Windows the nearest shell that started us: "powershell" or "cmd"."""
    if os.name != "nt":
        return "posix"
    import psutil

    with suppress(psutil.Error, OSError):
        for parent in psutil.Process().parents():
            if shell := WINDOWS_SHELLS.get(parent.name().lower()):
                return shell
    return "cmd"


def _spell_byte(found: re.Match[str]) -> str:
    """Return shell code for a byte that is not text, to go between single quotes."""
    return f"""'"$(printf '\\{os.fsencode(found[0])[0]:o}')"'"""
