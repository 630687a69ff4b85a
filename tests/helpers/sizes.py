"""Tests that have a quick form, and a larger one that runs with --long."""

import os

IS_LONG = os.environ.get("FOURCADE_LONG_TESTS") == "1"  # conftest.py sets it


def size(quick, long):
    return long if IS_LONG else quick
