"""Changing the values inside a file, and limits for whatever then reads it."""

import copy
import math
import signal
import sys
from contextlib import contextmanager

import psutil
import pytest

MOST_MEMORY = 2**29  # bytes, more than the process had before
MOST_SECONDS = 10  # of CPU time. This is to catch a hang, and not to measure speed

INTEGERS = [0, 1, -1, 2, 7, 255, 10**4, -(10**4), 10**9, 2**63 - 1, -(2**63), 2**64 - 1]
FLOATS = [0.0, 0.5, -1.0, 5e-324, 1e9, -1e9, 1e308, math.inf, -math.inf, math.nan]
TEXTS = ["", " ", "x", "\0", "\n", "'''", '"""', "\\", "..", "é\u202e😀", "9" * 5000, "\n" * 5000]
ANYTHING = [None, True, False, b"", [], {}, [[]], *INTEGERS, *FLOATS, *TEXTS]


@contextmanager
def limits():
    """On Linux, fail if the block takes much memory or seems to hang."""
    if sys.platform != "linux":
        yield
        return
    import resource

    usual = resource.getrlimit(resource.RLIMIT_DATA)
    most = psutil.Process().memory_info().data + MOST_MEMORY
    handler = signal.signal(signal.SIGPROF, lambda *_: pytest.fail("It took too long."))
    resource.setrlimit(resource.RLIMIT_DATA, (most, usual[1]))
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        resource.setrlimit(resource.RLIMIT_DATA, usual)
        signal.signal(signal.SIGPROF, handler)


def mutated(value, dice):
    """A copy of plain data with one change somewhere in it, which mostly keeps its type."""
    if dice.random() < 0.04:
        return dice.choice(ANYTHING)
    match value:
        case dict() | list() if value:
            changed = copy.copy(value)
            key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
            if dice.random() < 0.9:
                changed[key] = mutated(value[key], dice)
            elif isinstance(value, list) and dice.random() < 0.5:
                changed *= dice.choice((0, 2, 30))
            else:
                del changed[key]
            return changed
        case bool():
            return not value
        case int():
            return dice.choice([value + 1, value - 1, *INTEGERS])
        case float():
            return dice.choice([-value, *FLOATS])
        case str():
            place = dice.randint(0, len(value))
            return dice.choice([*TEXTS, *(value[:place] + text + value[place:] for text in TEXTS)])
        case bytes():
            return dice.choice([value[1:], value * 2, dice.randbytes(len(value))])
    return dice.choice(ANYTHING)
