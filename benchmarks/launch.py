"""From launching the installed `fourcade` to the menu, beside a bare pygame window."""

import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

from result import Result

ROUNDS = 15
FRAMES_TO_WAKE = 6  # the first, one to load each card, and one more for the last card's picture

BARE = """
import pygame
pygame.display.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
"""

# Python runs this in both programs as it starts. It notes the time of the nth flip, and exits.
STOPWATCH = """
import os, time, pygame
flip, left = pygame.display.flip, int(os.environ["FRAMES"])
def counted():
    global left
    flip()
    left -= 1
    if not left:
        print(time.time(), flush=True)
        os._exit(0)
pygame.display.flip = counted
"""


def seconds_to_frame(command: list[str], frames: int, folder: str) -> float:
    env = os.environ | {"PYTHONPATH": folder, "FOURCADE_HOME": folder, "FRAMES": str(frames)}
    start = time.time()
    return float(subprocess.check_output(command, env=env).split()[-1]) - start


def measure() -> list[Result]:
    ours, bare = (
        [str(Path(sysconfig.get_path("scripts"), "fourcade"))],
        [sys.executable, "-c", BARE],
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "sitecustomize.py").write_text(STOPWATCH)
        runs = ((ours, 1), (ours, FRAMES_TO_WAKE), (bare, 1))
        rounds = [[seconds_to_frame(*run, folder) for run in runs] for _ in range(ROUNDS)]
    first, awake, peer = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
    return [
        Result("Launch to the menu", first, peer, "ms", at_most=4),
        Result("Launch to four live cards", awake, peer, "ms"),
    ]
