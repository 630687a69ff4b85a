"""Run the benchmarks, and print each ratio beside its target. docs/performance.md has the method.

Name some to run only those: `python benchmarks/run.py steps frames`.
"""

import os
import sys

import campaign
import demo_memory
import frames
import launch
import lbreakout_sample
import steps
from rich.console import Console
from rich.table import Table

BENCHMARKS = {
    "steps": steps,
    "launch": launch,
    "frames": frames,
    "memory": demo_memory,
    "campaign": campaign,
    "lbreakout": lbreakout_sample,
}


def main() -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    names = sys.argv[1:] or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark {unknown.pop()!r}. Choose from: {' '.join(BENCHMARKS)}")
    table = Table("What", "Ours", "Peer", "Ratio", "Target", "")
    results = []
    for name in names:
        print(f"Measuring {name}", file=sys.stderr)
        results += BENCHMARKS[name].measure()
    for result in results:
        table.add_row(*result.row())
    Console().print(table)
    return 0 if all(result.is_met for result in results) else 1


if __name__ == "__main__":
    sys.exit(main())
