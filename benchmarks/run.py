"""Run the benchmarks, and print each ratio beside its target. docs/performance.md has the method.

Name some to run only those: `python benchmarks/run.py steps frames`.
"""

import os
import sys
from importlib import import_module

from rich.console import Console
from rich.table import Table

# The modules beside this one, with the quick ones first.
BENCHMARKS = (
    *("steps", "mining_steps", "launch", "idle", "campaign", "lights_solver", "lights_hint"),
    *("armies_speed", "armies_memory", "demo_memory", "arena", "frames", "replays", "lessons"),
    *("tour_memory",),
    *("lbreakout_sample", "soak", "armies_balance", "classroom", "marking", "mining_balance"),
    *("versus_balance", "armies_missions"),
    "browser_launch",
    "browser_frames",
)


def main() -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    names = sys.argv[1:] or BENCHMARKS
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark {unknown.pop()!r}. Choose from: {' '.join(BENCHMARKS)}")
    missed = []
    for name in names:
        print(f"Measuring {name}", file=sys.stderr)
        results = import_module(name).measure()
        table = Table(name, "Ours", "Peer", "Ratio", "Target", "")
        for result in results:
            table.add_row(*result.row())
        Console().print(table)
        missed += [result.what for result in results if not result.is_met]
    print("Missed: " + "; ".join(missed) if missed else "Every target was met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
