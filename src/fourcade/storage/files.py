"""Where our files live, and how to write them so that nothing is ever half there."""

import errno
import glob
import itertools
import os
import shutil
import stat
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from fourcade.core.errors import Error, MachineError, reason

Notify = Callable[[str], None]  # passes a message to the user, on screen or on standard error

T = TypeVar("T")

UNFINISHED = ".unfinished"
BUSY_TIMEOUT = 1.0 if os.name == "nt" else 0  # seconds
MACHINE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)


def data_folder() -> Path:
    """Return the folder of saves, scores and settings. It may not exist yet."""
    if chosen := os.environ.get("FOURCADE_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path  # here, since a browser has no use for it

    return user_data_path("fourcade", appauthor=False)


def downloads_folder() -> Path:
    """Return where the files that a player asks for go. It may not exist yet."""
    from platformdirs import user_downloads_path

    return data_folder() / "downloads" if os.environ.get("FOURCADE_HOME") else user_downloads_path()


def unused_path(wanted: Path) -> Path:
    """Return this path if no file has it, or else the first of NAME-2, NAME-3 ... that none has."""
    others = (wanted.with_stem(f"{wanted.stem}-{n}") for n in itertools.count(2))
    return next(path for path in itertools.chain([wanted], others) if not os.path.lexists(path))


def retry_if_busy(action: Callable[[], T]) -> T:
    """Return `action()`. Windows denies access for a moment while another program uses a file."""
    deadline = time.monotonic() + BUSY_TIMEOUT
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return action()
        time.sleep(0.005)
    return action()


def read_stored(path: Path, limit: int) -> bytes:
    """Read one of our own files. Raises OSError if we cannot, and Error if it cannot be ours."""
    status = retry_if_busy(path.stat)
    if status.st_size > limit or not stat.S_ISREG(status.st_mode):
        raise Error("it is too large, or is not a file")
    return retry_if_busy(path.read_bytes)


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Open a draft file, which replaces `path` only once it is whole and on the disk."""
    start = f".{path.name[:48]}."
    # Its name is no shorter than the file's, so that one too long for Windows fails at once.
    end = f"{os.getpid()}{UNFINISHED}".zfill(len(path.name) - len(start))
    draft = path.with_name(start + end)
    remove_stale_drafts(path.parent, [f"{glob.escape(start)}*"])
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        retry_if_busy(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()


def store(path: Path, data: bytes) -> None:
    """Write one of our own files, whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(path) as file:
        file.write(data)


@contextmanager
def output_file(path: Path, may_replace: bool = True) -> Iterator[BinaryIO]:
    """Write a file that the user named. Open it before long work, to refuse a bad path at once."""
    try:
        target = Path(os.path.realpath(path))  # write through a link, not over it
        if not target.parent.is_dir():
            raise Error(f"Cannot write {path}: there is no folder {path.parent}. Make it first.")
        with suppress(FileNotFoundError):
            target.stat()  # raises if the name is impossible, which `exists` hides on newer Pythons
        if target.exists() and not may_replace:
            raise Error(f"{path} is there already, and was left as it is. Choose another name.")
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            what = "read-only" if target.is_file() else "a folder or a device"
            raise Error(f"Cannot write {path}: it is {what}. Choose another name.")
        with atomic_write(target) as file:
            yield file
    except OSError as error:
        if error.errno in MACHINE_FAULTS:
            raise MachineError(f"Cannot write {path}: {reason(error)}.") from None
        raise Error(f"Cannot write {path}: {reason(error)}. Choose another place.") from None


def remove_stale_drafts(folder: Path, patterns: Iterable[str] = (".*", "*/.*")) -> None:
    """Remove the drafts of writers that were killed, but not one that another window is writing."""
    with suppress(OSError):
        for draft in [path for each in patterns for path in folder.glob(each + UNFINISHED)]:
            import psutil  # slow to import, and there is seldom a draft

            with suppress(OSError, ValueError, OverflowError):
                if not psutil.pid_exists(int(draft.stem.rpartition(".")[2])):
                    (shutil.rmtree if draft.is_dir() else os.unlink)(draft)


def set_aside(path: Path, problem: str, notify: Notify) -> bool:
    """Rename a damaged file, to a name that no other has, and say so. Return whether it moved."""
    names = (f"{path.name}.damaged{'' if n == 1 else f'-{n}'}" for n in itertools.count(1))
    try:
        aside = next(aside for aside in map(path.with_name, names) if not aside.exists())
        retry_if_busy(lambda: path.rename(aside))
    except OSError as error:
        notify(f"{problem} It could not be moved aside: {reason(error)}.")
        return False
    notify(f"{problem} It was moved aside, as {aside.name}.")
    return True
