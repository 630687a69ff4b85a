"""A teacher's day on Windows, with its own rules for names, locks, code pages and shells."""

import _winapi
import json
import re
import subprocess
from contextlib import contextmanager

import psutil
import pytest
from helpers.classroom import MOVE, contents, pack, table, write, zipped
from helpers.program import PROGRAM, environment, run, until

from fourcade.arena.starters import starter
from fourcade.games import GAMES

GOOD = starter(GAMES.find("lights"))
ENDLESS = """
import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(999)"])
def move(state, player):
    print("child", child.pid)
    while True: pass
"""
CLASS = {
    "Łukasz.zip": zipped({"bot.py": GOOD, "why does it lose?.txt": "", "aux.py": ""}),
    "CON.py": GOOD,
    "greedy.py": "hoard = b'x' * 1500 * 2**20\n" + MOVE + "    while True: pass\n",
    "endless.py": ENDLESS,
}


@pytest.fixture(scope="module")
def tournament(tmp_path_factory):
    """The command, the folder of its results, and what it printed into a pipe."""
    folder = tmp_path_factory.mktemp("week 9")
    handed_in = pack(folder / "class.zip", CLASS)
    command = ["tournament", "lights", handed_in, "-o", folder / "out", "--games", 1]
    done = run(*command, FOURCADE_HOME=str(folder / "home"), PYTHONIOENCODING="cp1252")
    assert done.returncode == 0, done.stderr
    return command, folder / "out", done.stdout


@pytest.fixture
def reasons(tournament):
    _, output, _ = tournament
    return {row["name"]: row["reason"] for row in table(output / "standings.csv")}


def test_names_that_windows_forbids_stop_nobody(reasons):
    assert (reasons["Łukasz"], reasons["CON"]) == ("", "")


def test_a_bot_that_takes_too_much_memory_forfeits(reasons):
    assert "It ran out of memory" in reasons["greedy"]


def test_an_endless_bot_is_ended_with_its_own_child(tournament, reasons):
    _, output, _ = tournament
    assert "line 6: It took more than" in reasons["endless"]
    page = (output / "feedback" / "endless.html").read_text("utf-8")
    child = int(re.search(r"child (\d+)", page)[1])
    until(lambda: not psutil.pid_exists(child) or "sleep(999)" not in command_of(child))


def command_of(pid):
    """Windows soon gives an ended process's ID to another."""
    try:
        return " ".join(psutil.Process(pid).cmdline())
    except psutil.Error:
        return ""


def test_redirected_output_keeps_a_name_that_the_code_page_lacks(tournament):
    _, _, printed = tournament
    assert "Łukasz" in printed


@contextmanager
def open_in_excel(path):
    access, others_may_read = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE, 1
    handle = _winapi.CreateFile(str(path), access, others_may_read, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


def test_results_that_are_open_in_excel_are_reported_and_left_as_they_are(tournament):
    command, output, _ = tournament
    before = contents(output)
    with open_in_excel(output / "standings.csv"):
        done = run(*command)
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch(r"Cannot write .*standings\.csv: .* open in Excel.*\n", done.stderr)
    assert contents(output) == before


def test_a_lesson_is_started_checked_by_the_command_that_it_prints_and_marked(tmp_path):
    work = tmp_path / "class" / "Zoë & co"
    work.parent.mkdir()
    started = run("lesson", "start", "lights", work).stdout
    (check,) = (line.strip() for line in started.splitlines() if " lesson check " in line)
    (program,) = work.glob("*.py")
    write(work.parent / "Ann Lee.py", program.read_text("utf-8"))
    with program.open("wb") as file:
        subprocess.run([*PROGRAM, "lesson", "answer", "lights"], stdout=file, check=True)

    in_cmd = subprocess.run(f"{check} --json", shell=True, env=environment(), capture_output=True)
    assert json.loads(in_cmd.stdout)["points"] > 0

    marked = run("lesson", "mark", "lights", work.parent, "-o", tmp_path / "marks")
    assert marked.returncode == 0, marked.stderr
    rows = table(tmp_path / "marks" / "gradebook.csv")
    has_full_marks = {row["name"]: row["total"] == row["out_of"] for row in rows}
    assert has_full_marks == {"Ann Lee": False, "Zoë & co": True}
