"""The program's entry: run a command, and turn a failure into a sentence and an exit status."""

import _thread
import gc
import io
import os
import signal
import sys
import threading
from contextlib import suppress
from types import FrameType

from fourcade.core.errors import Error, MachineError, reason

INTERRUPTED = 130  # the shell's status for Ctrl+C


def main() -> None:
    gc.set_threshold(20_000)  # loading makes many objects, and next to no garbage
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in a code page that lacks most letters.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
            signal.signal(signal.SIGINT, _on_ctrl_c)
        _run(sys.argv[1:])
    except Error as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _on_ctrl_c(_signal: int, frame: FrameType | None) -> None:
    """Raise KeyboardInterrupt, but not in an import, where a library may lose it or mangle it."""
    while frame and "importlib._bootstrap" not in frame.f_code.co_filename:
        frame = frame.f_back
    if frame is None:
        raise KeyboardInterrupt
    try_again = threading.Timer(0.02, _thread.interrupt_main)
    try_again.daemon = True
    try_again.start()


def _run(arguments: list[str]) -> None:
    try:
        try:
            # Typer and Rich take longer to load than the menu, and a bare launch needs neither.
            if arguments:
                from fourcade.cli.commands import run_command

                run_command(arguments)
            else:
                from fourcade.cli.window import open_menu

                open_menu()
        finally:
            if sys.stdout:
                sys.stdout.flush()  # now, while a failure can still be explained
    except OSError as error:
        with suppress(OSError, AttributeError):
            sys.stdout.close()  # or Python would try again as it exits, and complain
        if isinstance(error, BrokenPipeError):  # the reader has had enough, as `head` does
            sys.exit(1)
        what = f"use {error.filename}" if error.filename else "write the output"
        raise MachineError(f"Could not {what}: {reason(error)}.") from None


if __name__ == "__main__":
    main()
