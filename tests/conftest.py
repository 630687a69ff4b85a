import gc
import os
import signal
import time
from contextlib import suppress

import psutil
import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every program that we start compiles afresh


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="Run the long tests too.")


def pytest_configure(config):
    is_long = config.getoption("--long")
    os.environ["FOURCADE_LONG_TESTS"] = str(int(is_long))
    # Seeded, and with no deadline, since speed belongs to the benchmarks.
    seeded = {"derandomize": True, "database": None, "deadline": None}
    settings.register_profile("fourcade", max_examples=25 if is_long else 5, **seeded)
    settings.load_profile("fourcade")
    # A script's background job ignores Ctrl+C, and so would every program that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_timeout_set_timer():
    """At the time limit, also end the test's processes, or its clean-up would wait for them."""
    result = yield
    if hasattr(signal, "SIGALRM") and callable(fail := signal.getsignal(signal.SIGALRM)):
        started = time.time() - 1  # a process's own time may be a second out

        def on_timeout(*arguments):
            for child in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    if child.create_time() >= started:
                        child.kill()
            fail(*arguments)

        signal.signal(signal.SIGALRM, on_timeout)
    return result


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Tests live to the end. Left in the garbage collector's sight, they slow every collection."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(trylast=True)  # after -k, so that a case which is asked for is the first
def pytest_collection_modifyitems(config, items):
    first_cases = {}
    for item in items:
        first = first_cases.setdefault(item.function, item)
        if item is not first and item.get_closest_marker("long_after_first"):
            item.add_marker("long")
    if not config.getoption("--long"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, which does not exist yet."""
    monkeypatch.setenv("FOURCADE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_excuses(request, monkeypatch):
    """A fault in our own code must not pass for a damaged save or replay."""
    if not request.node.get_closest_marker("impossible_state"):
        monkeypatch.setattr("fourcade.core.savefile.IMPOSSIBLE_STATE", ())


@pytest.fixture
def player(home):
    from helpers.player import Player

    player = Player(home)
    yield player
    player.cabinet.close()


@pytest.fixture
def coarse_player(home):
    """For thousands of frames whose pixels the test does not read."""
    from helpers.player import CoarseWindow, Player

    player = Player(home, CoarseWindow)
    yield player
    player.cabinet.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("FOURCADE_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Every tool should be installed here, but: {report.longrepr[2]}"
    return report
