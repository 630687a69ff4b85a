"""Spelling a command as the user would type it."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path


def launcher() -> str:
    """How the user started us, so that a command we suggest can be pasted as it is."""
    if spelled := os.environ.get("FOURCADE_LAUNCHER"):  # set by run.py
        return spelled
    if Path(sys.argv[0]).name == "__main__.py":
        return f"{_as_typed(sys.orig_argv[0])} -m fourcade"
    return _as_typed(sys.argv[0])


def _as_typed(program: str) -> str:
    """Its bare name if that is on the path, and otherwise the whole path."""
    name = Path(program).name.removesuffix(".exe")
    found = shutil.which(name)
    if (found and Path(found).parent == Path(program).absolute().parent) or program == name:
        return name
    return quoted(program)


def quoted(word: str) -> str:
    return subprocess.list2cmdline([word]) if os.name == "nt" else shlex.quote(word)
