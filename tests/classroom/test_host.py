"""The host for students' code: its limits, its faults, and what it leaves behind."""

import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest
from helpers.program import until

from fourcade.classroom.host import meter
from fourcade.classroom.host.code import decode_source
from fourcade.classroom.host.faults import FaultError
from fourcade.classroom.host.process import StudentProcess
from fourcade.core.errors import MachineError

HANDLER = "helpers.handler:RunsCode"
THINK = "import time\nend = time.process_time() + {}\nwhile time.process_time() < end: pass\n"
STARTS_A_CHILD = """
import os, subprocess, sys
command = [sys.executable, "-c", "import time; time.sleep(99)"]
child = subprocess.Popen(command, start_new_session=True)
result = os.getpid(), child.pid, os.getcwd()
"""

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture
def start(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    with ExitStack() as stack:

        def started(source="", helpers=None, **options):
            files = {"main.py": source.encode(), **(helpers or {})}
            return stack.enter_context(StudentProcess(HANDLER, "main.py", files=files, **options))

        yield started


def fault_of(child, source=None, seconds=5):
    with pytest.raises(FaultError) as caught:
        child.call("run", source, seconds=seconds)
    return caught.value.fault


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def test_an_error_has_a_line_and_a_cure_and_the_process_lives_on(start):
    child = start("print('hello')\nmath.pi\n", shown="ann/main.py")
    assert fault_of(child).message == (
        "ann/main.py, line 2: NameError: name 'math' is not defined. "
        "Put this at the top: import math"
    )
    assert child.printed == "hello\n"
    assert child.call("run", "result = [1, 2]", seconds=5, returns=tuple[int, int]) == (1, 2)


def test_a_bare_except_cannot_swallow_the_refusal_of_input(start):
    child = start("while True:\n    try: input()\n    except: pass\n")
    fault = fault_of(child)
    assert (fault.kind, fault.line, child.is_alive) == ("input", 2, False)


@pytest.mark.parametrize("shows_states", [meter.SHOWS_THREAD_STATES, False], ids=["own", "Windows"])
@pytest.mark.parametrize(
    "stuck",
    [
        pytest.param("while True: pass", marks=pytest.mark.long),
        pytest.param("while True: time.sleep(0.01)", marks=pytest.mark.long),
        "threading.Event().wait()",
    ],
)
def test_code_that_loops_sleeps_or_blocks_is_ended(start, monkeypatch, stuck, shows_states):
    monkeypatch.setattr(meter, "SHOWS_THREAD_STATES", shows_states)
    fault = fault_of(start(f"import threading, time\n{stuck}\n"), seconds=0.1)
    assert (fault.kind, fault.line) == ("slow", 2)


@pytest.mark.long
@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs Linux")
@pytest.mark.parametrize("shows_states", [True, False], ids=["Linux", "Windows"])
def test_waiting_for_a_busy_cpu_is_not_charged(start, monkeypatch, shows_states):
    monkeypatch.setattr(meter, "SHOWS_THREAD_STATES", shows_states)
    one_core = f"import os\nos.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])\n"
    children = [start(one_core + THINK.format(0.3) + "result = 1") for _ in range(8)]
    for child in children:
        child.call("run", "", seconds=5)
    with ThreadPoolExecutor(len(children)) as pool:  # 2.4 seconds, against a limit of 1
        assert list(pool.map(lambda child: child.call("run", seconds=1), children)) == [1] * 8


def owner_of(source, seconds):
    """Start a program that runs STARTS_A_CHILD in the host, and then this source."""
    program = f"""
from fourcade.classroom.host.process import StudentProcess
with StudentProcess({HANDLER!r}, "main.py", files={{"main.py": {source.encode()!r}}}) as child:
    print(*child.call("run", {STARTS_A_CHILD!r}, seconds=9), sep="\\n", flush=True)
    child.call("run", seconds={seconds})
"""
    return subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True)


def family_of(owner):
    """Return the ids of its child and its grandchild, and their folder."""
    child, grandchild, folder = (owner.stdout.readline().strip() for _ in range(3))
    return int(child), int(grandchild), Path(folder)


@pytest.mark.long
@pytest.mark.skipif(os.name == "nt", reason="it would suspend a venv's launcher, and not Python")
@pytest.mark.parametrize("sleeps_too", [False, True], ids=["Ctrl+Z", "a laptop's sleep"])
def test_time_in_which_we_are_suspended_is_not_charged(start, sleeps_too):
    with owner_of("open('begun', 'w').close()\n" + THINK.format(0.5), seconds=1) as owner:
        child, _, folder = family_of(owner)
        until((folder / "begun").exists)
        suspended = [psutil.Process(pid) for pid in (owner.pid, child)[: 1 + sleeps_too]]
        for each in suspended:
            each.suspend()
        time.sleep(3)
        for each in reversed(suspended):
            each.resume()
        assert owner.wait() == 0


@pytest.mark.long
@pytest.mark.parametrize("loop", ["while True: pass", "import time; time.sleep(99)"])
def test_if_we_are_killed_the_child_ends_and_cleans_up(start, loop):
    with owner_of(loop, seconds=99) as owner:
        child, grandchild, folder = family_of(owner)
        owner.kill()
    until(lambda: has_ended(child) and has_ended(grandchild))
    assert not folder.exists()


@on_linux
@pytest.mark.long
def test_if_we_are_killed_even_one_huge_step_ends(start):
    with owner_of("open('begun', 'w').close()\n9 ** 9 ** int('99')", seconds=99) as owner:
        child, grandchild, folder = family_of(owner)
        until((folder / "begun").exists)
        time.sleep(0.2)
        owner.kill()
    until(lambda: has_ended(child))
    with suppress(OSError):
        os.kill(grandchild, signal.SIGKILL)
    shutil.rmtree(folder, ignore_errors=True)


def test_closing_ends_its_children_and_removes_its_copy_with_no_other_program(start, monkeypatch):
    child = start(STARTS_A_CHILD)
    own, grandchild, folder = child.call("run", seconds=9)
    monkeypatch.setenv("PATH", "")
    child.close()
    until(lambda: has_ended(own) and has_ended(grandchild))
    assert not Path(folder).exists()


NO_HELP_FROM_THE_SYSTEM = """
import subprocess, sys, time
if sys.platform != "win32":  # which leaves the cap to the parent's samples, as on Windows and macOS
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (resource.getrlimit(resource.RLIMIT_DATA)[1],) * 2)
"""
HOARD = "hoard = b'x' * 100 * 2**20; import time; time.sleep(99)"


@pytest.mark.parametrize(
    "hoard",
    [
        HOARD,
        pytest.param(f"subprocess.run([sys.executable, '-c', {HOARD!r}])", marks=pytest.mark.long),
    ],
    ids=["itself", "its child"],
)
def test_memory_is_capped_without_the_systems_help(start, hoard):
    child = start(NO_HELP_FROM_THE_SYSTEM + hoard, memory=80 * 2**20)
    assert fault_of(child, seconds=30).kind == "memory"


@pytest.mark.long
def test_a_list_of_small_things_that_grows_for_ever_is_blamed(start):
    child = start("hoard = []\nwhile True: hoard.append([len(hoard)])\n", memory=2**27)
    fault = fault_of(child, seconds=30)
    assert (fault.kind, fault.line) == ("memory", 2)


def test_standard_output_is_a_real_text_stream(start):
    child = start("""
import io, sys
sys.stdout.reconfigure(encoding="utf-8")
print("é", sys.stdout.isatty(), file=sys.stderr)
sys.stdout.buffer.write(b"bytes ")
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
print("wrapped", end="")
""")
    child.call("run", seconds=5)
    assert child.printed == "é False\nbytes wrapped"


SAVED = {
    "coding line": "# coding: cp1251\nword = ЖЖ = 'да'\n".encode("cp1251"),
    "UTF-8": "word = 'да'\n".encode(),
    "UTF-8 with a mark": "word = 'да'\r\n".encode("utf-8-sig"),
    "UTF-16": "word = 'да'\r\n".encode("utf-16"),
    "ANSI": "# Zoë's\nword = '\\u0434\\u0430'\n".encode("cp1252"),
    "ANSI that claims to be UTF-8": "# coding: utf-8\ncafé = word = '\\u0434\\u0430'".encode(
        "cp1252"
    ),
    "pasted from a web page": "if 1:\n\xa0\xa0word = 'да'\n".encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_source_is_read_however_it_was_saved(way):
    names = {}
    exec(decode_source(SAVED[way]), names)
    assert names["word"] == "да"


def test_helpers_are_imported_however_they_were_saved(start):
    helpers = {f"tools/h{n}.py": data for n, data in enumerate(SAVED.values())}
    helpers |= {Path(name).name: data for name, data in helpers.items()}
    names = [name.removesuffix(".py").replace("/", ".") for name in helpers]
    child = start(f"result = [__import__(n, fromlist=['word']).word for n in {names}]", helpers)
    assert child.call("run", seconds=9) == ["да"] * len(helpers)


def test_a_relative_import_works_or_is_told_to_drop_the_dot(start):
    child = start(
        "from .near import result", {"near.py": b"from .far import *", "far.py": b"result = 7"}
    )
    assert child.call("run", seconds=5) == 7
    fault = fault_of(child, "import near")
    assert (fault.file, fault.line, fault.cure[:12]) == ("near.py", 1, "Drop the dot")


@pytest.mark.long
def test_numpy_follows_the_seed_wherever_it_is_imported(start):
    helper = b"""
def draw():
    import numpy
    return numpy.random.rand(), numpy.random.default_rng().random()
"""
    source, helpers = "import chance\nresult = chance.draw()", {"chance.py": helper}
    first, again, other = (start(source, helpers, seed=n).call("run", seconds=9) for n in "112")
    assert first == again
    assert not set(first) & set(other)


def test_a_name_that_the_system_refuses_costs_only_that_file(start):
    assert start("result = 1", {"x" * 300: b""}).call("run", seconds=5) == 1


@on_linux
def test_a_folders_name_need_not_be_utf_8(start, tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9") / "main.py"
    path.parent.mkdir()
    path.write_text("1 / 0")
    with StudentProcess(HANDLER, path) as child:
        assert fault_of(child).message.startswith("main.py, line 1: ZeroDivisionError")
    assert list(path.parent.iterdir()) == [path]


def test_a_handler_that_cannot_start_is_not_the_students_fault():
    with (
        StudentProcess("fourcade.nonesuch:Handler", "main.py", files={}) as child,
        pytest.raises(MachineError, match="No module named"),
    ):
        child.call("run", seconds=5)
