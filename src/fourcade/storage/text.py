"""Reading a user's text file, however their editor saved it."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from fourcade.core.errors import Error, reason

LARGEST_FILE = 32 * 2**20  # bytes
SMALL_FILE = 2**16
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
NAME_ENCODINGS = ["utf_8", "cp1252"]  # a few letters alone can be mistaken for UTF-16


def read_text(path: Path, decode: Callable[[bytes], str] | None = None) -> str:
    """Return the file's text, with every line ending as "\\n"."""
    try:
        with path.open("rb") as file:
            data = _read_bytes(file)
    except OSError as error:
        raise Error(f"Cannot read {path}: {reason(error)}.") from None
    except ValueError:
        raise Error(f"{str(path)!r} is not the name of a file.") from None
    return _checked_text(data, str(path), decode or decode_text)


def read_standard_input() -> str:
    try:
        data = _read_bytes(sys.stdin.buffer) if sys.stdin else b""
    except OSError as error:
        raise Error(f"Cannot read standard input: {reason(error)}.") from None
    return _checked_text(data, "Standard input", decode_text)


def _read_bytes(file: BinaryIO) -> bytes:
    """Read to the end, or to just past the largest size. Asking for that much can be slow."""
    data = file.read(SMALL_FILE)
    return data if len(data) < SMALL_FILE else data + file.read(LARGEST_FILE + 1 - SMALL_FILE)


def decode_text(data: bytes, encodings: list[str] = ENCODINGS) -> str:
    """Return the text that the bytes hold, or a single NUL if they are not text."""
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:  # as UTF-16 would have
            return tidy_text(data.decode())  # a guess can take good UTF-8 for cp1252
    from charset_normalizer import from_bytes  # slow to import, and most launches need no guess

    match = from_bytes(data, cp_isolation=encodings, threshold=1.0).best()
    return "\0" if match is None else tidy_text(str(match))


def tidy_text(text: str) -> str:
    """Return the text with plain spaces and line endings, and with no stray marks."""
    # Joining files leaves a byte-order mark in the middle, and old editors end with Ctrl+Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    text = text.replace("\xa0", " ")  # what a space becomes when it is copied from a web page
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _checked_text(data: bytes, source: str, decode: Callable[[bytes], str]) -> str:
    if len(data) > LARGEST_FILE:
        raise Error(f"{source} is over 32 MB, which is the most that a text file may be.")
    text = decode(data)
    if "\0" in text:
        raise Error(f"{source} is not a text file.")
    return text
