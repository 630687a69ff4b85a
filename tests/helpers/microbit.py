"""Running one program on each board's real firmware, and on our simulated board."""

import io
import os
import random
import re
import select
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from textwrap import dedent

import pytest

from fourcade.lessons.lesson import Gap
from fourcade.lessons.starter import cut_gaps
from fourcade.microbit.hardware.board import Board
from fourcade.microbit.hardware.clock import Clock
from fourcade.microbit.hexfile import build_hex
from fourcade.microbit.program import Program, lights_out
from helpers.microbit_v2 import LEVELS, V2Board

TIMEOUT = 120  # seconds, on a machine that is very busy
QEMU = "qemu-system-arm -M microbit -display none -monitor none -nic none -serial stdio"
STEADY_CLOCK = "-icount shift=6,sleep=off"  # time by instructions, whatever else is running
PROMPT = ">>> "

both_boards = pytest.mark.parametrize("board", ["V1", "V2"])

PIXELS = """
def pixels(get={}):
    text = ""
    for n in range(25):
        text += (":" if n % 5 == 0 else "") + str(get(n % 5, n // 5))
    return text[1:]
"""


def pixels_function(board="V1"):
    """The source of a function that spells out the display. The simulator takes V1's."""
    from_level = f"lambda x, y, get=display.get_pixel: {LEVELS}.index(get(x, y))"
    return PIXELS.format(from_level if board == "V2" else "display.get_pixel")


def first_board_only(universal):
    """QEMU crashes on the records that a universal hex adds for V2."""
    records = universal.decode().split()
    _, second = (index for index, record in enumerate(records) if record[7:9] == "0A")
    kept = [record for record in records[:second] if record[7:9] in ("00", "02", "04")]
    return "\n".join([*kept, ":00000001FF\n"])


class V1Board:
    """QEMU emulates all of it, with buttons and tilt that never change."""

    wait = staticmethod(time.sleep)

    def __init__(self, process):
        self.write, self._output = process.stdin.write, process.stdout

    def read(self):
        """Return what it prints next, or nothing after a second."""
        if not select.select([self._output], [], [], 1)[0]:
            return b""
        piece = os.read(self._output.fileno(), 4096)
        assert piece, "QEMU stopped"
        return piece


class Serial:
    def __init__(self, board):
        self.board = board

    def interrupt(self):
        """Ctrl+C, and again each second: a board that is still starting does not hear it."""
        self.board.write(b"\x03")
        traceback = self.read_until(PROMPT, nudge=b"\x03")
        self.run("for _ in range(9): pass")  # a second Ctrl+C may be waiting to strike
        return traceback

    def run(self, code):
        """Pastes code at the prompt, no faster than it is echoed, and returns what it prints."""
        for piece in ("\x05", *re.findall(".{1,24}|\n", code)):
            self.board.write(piece.replace("\n", "\r").encode())
            self.read_until("=== " if piece in "\x05\n" else piece)
        self.board.write(b"\x04")
        return lines_of(self.read_until(PROMPT).removesuffix(PROMPT))[1:]

    def read_until(self, ending, nudge=b""):
        heard, deadline = b"", time.monotonic() + TIMEOUT
        while not heard.endswith(ending.encode()):
            assert time.monotonic() < deadline, heard
            assert b"MemoryError:" not in heard, heard  # after which the board hangs
            heard += (piece := self.board.read())
            if nudge and not piece:
                self.board.write(nudge)
        return heard.decode(errors="replace").replace("\r", "").replace("\0", "")


def lines_of(printed):
    """With the traceback of any error but KeyboardInterrupt, by which a test ends a program."""
    if "KeyboardInterrupt" in printed:
        printed = printed.partition("Traceback")[0]
    return printed.splitlines()


@contextmanager
def booted(universal_hex, board):
    if board == "V2":
        yield Serial(V2Board(universal_hex))
        return
    if not shutil.which("qemu-system-arm") or sys.platform == "win32":
        pytest.skip("needs QEMU, on Linux or macOS: sudo apt install qemu-system-arm")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "v1.hex").write_text(first_board_only(universal_hex))
        command = f"{QEMU} {STEADY_CLOCK} -device loader,file=v1.hex".split()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        with subprocess.Popen(command, cwd=folder, **pipes) as process:
            try:
                yield Serial(V1Board(process))
            finally:
                process.kill()


def on_firmware(source, board):
    with booted(build_hex(Program("test.py", source)), board) as serial:
        return lines_of(serial.read_until(PROMPT).partition("MicroPython v")[0])


def new_board():
    return Board(Clock(), random.Random(1), lambda warning: None)


def on_simulator(source, board=None):
    with redirect_stdout(io.StringIO()) as printed, suppress(KeyboardInterrupt):
        exec(compile(source, "main.py", "exec"), (board or new_board()).globals())
    return printed.getvalue().splitlines()


def with_methods(rule=None, **bodies):
    """Our program, with these methods written as a pupil might."""
    gaps = (Gap(f"LightsOut.{name}", "", dedent(body).strip("\n")) for name, body in bodies.items())
    return Program("pupil.py", cut_gaps(lights_out(rule).source, tuple(gaps)))


# Right answers, though not ours.
LONG_WINDED = {
    "flip_row": """
        for x in [0, 1, 2, 3, 4]:
            if self.grid[x][y] == 1:
                self.grid[x][y] = 0
            else:
                self.grid[x][y] = 1
    """,
    "flip_column": "self.grid[x] = [not light for light in self.grid[x]]",
    "flip_cross": """
        self.grid[x][y] ^= 1
        if x > 0:
            self.grid[x - 1][y] ^= 1
        if x < 4:
            self.grid[x + 1][y] ^= 1
        if y > 0:
            self.grid[x][y - 1] ^= 1
        if y < 4:
            self.grid[x][y + 1] ^= 1
    """,
    "has_won": """
        total = 0
        for x in range(5):
            for y in range(5):
                total = total + self.grid[x][y]
        return total == 0
    """,
    "draw": """
        display.clear()
        for x in range(5):
            for y in range(5):
                if self.grid[x][y] == 1:
                    display.set_pixel(x, y, LIT)
        if blink:
            display.set_pixel(self.x, self.y, 9)
        elif self.grid[self.x][self.y] == 1:
            display.set_pixel(self.x, self.y, 7)
    """,
}
