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
FRAMES_TO_WAKE = 5  # the first, and one to load and draw each card

BARE = """
import os, time, pygame
pygame.display.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
print(time.time(), flush=True)
os._exit(0)
"""

# Python runs this in ours as it starts. It notes the time at which the nth frame shows, and exits.
STOPWATCH = """
import os, time
from pygame._sdl2 import video
class Counted(video.Renderer):
    left = int(os.environ["FRAMES"])
    def present(self):
        super().present()
        self.left -= 1
        if not self.left:
            print(time.time(), flush=True)
            os._exit(0)
video.Renderer = Counted
"""


def seconds_to_frame(command: list[str], frames: int, folder: str) -> float:
    stopwatch = {"PYTHONPATH": folder, "FRAMES": str(frames)} if frames else {}
    env = os.environ | {"FOURCADE_HOME": folder} | stopwatch
    start = time.time()
    return float(subprocess.check_output(command, env=env).split()[-1]) - start


def measure() -> list[Result]:
    ours, bare = (
        [str(Path(sysconfig.get_path("scripts"), "fourcade"))],
        [sys.executable, "-c", BARE],
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "sitecustomize.py").write_text(STOPWATCH)
        runs = ((ours, 1), (ours, FRAMES_TO_WAKE), (bare, 0))
        rounds = [[seconds_to_frame(*run, folder) for run in runs] for _ in range(ROUNDS)]
    first, awake, peer = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
    return [
        Result("Launch to the menu", first, peer, "ms", at_most=3),
        Result("Launch to four live cards", awake, peer, "ms", at_most=6),
    ]
