"""What every command shares: how its output is written, and how it ends."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from helpers.program import PROGRAM, environment, run, until
from helpers.sizes import size

from fourcade.storage.database import ScoreKey
from fourcade.storage.scores import Scores

needs_signals = pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")


@pytest.mark.long
def test_redirected_output_is_utf8_whatever_the_code_page(home):
    Scores(home, pytest.fail).add(ScoreKey("breakout", "classic", ""), "Łucja Иван", 7)
    table = run("scores", PYTHONIOENCODING="cp1252").stdout
    assert "Łucja Иван" in table
    assert len({len(line) for line in table.splitlines()}) == 1


def test_a_redirected_message_is_utf8_too():
    assert "łódź" in run("łódź", PYTHONIOENCODING="cp1252").stderr


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's /dev/full")
@pytest.mark.long_after_first
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("line", ["saves --json", "scores", "--help"])
def test_output_to_a_full_disk_gets_a_message(line, unbuffered):
    with Path("/dev/full").open("w") as full:
        env = environment(PYTHONUNBUFFERED=unbuffered)
        done = subprocess.run([*PROGRAM, *line.split()], env=env, stdout=full, stderr=-1, text=True)
    assert done.stderr == "Could not write the output: no space left on device.\n"
    assert done.returncode == 1


@needs_signals
def test_a_reader_that_has_gone_gets_no_complaint():
    with subprocess.Popen([*PROGRAM, "saves", "--json"], stdout=-1, stderr=-1) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


# Runs the program, and presses Ctrl+C as it is about to import a chosen module.
INTERRUPT_AT_IMPORT = """
import signal, sys

def interrupt(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        signal.raise_signal(signal.SIGINT)

sys.addaudithook(interrupt)
sys.argv = ["/bin/fourcade", "demo", "--seconds", "20"]
from fourcade.__main__ import main
main()
"""


@pytest.mark.long_after_first
@pytest.mark.parametrize("module", ["msgspec", "typer", "numpy._core._exceptions", "pygame.base"])
def test_ctrl_c_is_quiet_whichever_module_is_loading(module, tmp_path):
    command = [sys.executable, "-c", INTERRUPT_AT_IMPORT.format(module=module)]
    done = subprocess.run(command, cwd=tmp_path, env=environment(), capture_output=True, text=True)
    assert (done.returncode, done.stderr.strip()) == (130, "")


@needs_signals
@pytest.mark.parametrize("step", range(size(quick=1, long=30)))
def test_ctrl_c_is_quiet_at_any_moment_of_the_launch(step, tmp_path):
    command = [sys.executable, "-X", "importtime", *PROGRAM[1:], "demo", "--seconds", "20"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment(), stderr=-1, text=True) as demo:
        next(line for line in demo.stderr if "fourcade" in line)  # Python itself has started
        time.sleep(step * 0.015)
        demo.send_signal(signal.SIGINT)
        printed = [line for line in demo.stderr if not line.startswith("import time")]
    assert (demo.returncode, "".join(printed).strip()) == (130, "")


@pytest.mark.long
@pytest.mark.parametrize(
    ("line", "small", "huge"),
    [
        ("sweep --size 99x99 --steps 200 --jobs 1 --csv out", "--runs 1", "--runs 1000"),
        ("run --frames out", "--steps 1", "--steps 999999"),
    ],
)
def test_a_killed_jobs_draft_is_cleared_by_the_next_run(line, small, huge, tmp_path):
    folder = tmp_path / "work"
    folder.mkdir()
    command = [*PROGRAM, "armies", *line.split(), *huge.split()]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as job:
        try:
            until(lambda: list(folder.rglob(".*")))
        finally:
            job.kill()
    assert run("armies", *line.split(), *small.split(), cwd=folder).returncode == 0
    assert list(folder.rglob(".*")) == []
