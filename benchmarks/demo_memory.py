"""Peak memory of a long GIF, beside that of a short one."""

import subprocess
import sys
import tempfile

from result import Result

# A process starts with its parent's peak, so a small process in between does the measuring.
GO_BETWEEN = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
UNITS_A_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


def peak_megabytes(seconds: int) -> float:
    demo = [sys.executable, "-m", "fourcade", "demo", "--seed", "1", "--seconds", str(seconds)]
    with tempfile.TemporaryDirectory() as folder:
        peak = subprocess.check_output([sys.executable, "-c", GO_BETWEEN, *demo], cwd=folder)
    return int(peak) / UNITS_A_MEGABYTE


def measure() -> list[Result]:
    long, short = peak_megabytes(100), peak_megabytes(10)
    return [Result("Memory, 100 s of GIF", long, short, "MB", at_most=1.2)]
