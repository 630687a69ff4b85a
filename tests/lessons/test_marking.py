"""`fourcade lesson mark`."""

import base64
import io
import json
import re
from itertools import combinations

import pytest
from helpers.classroom import contents, renamed, table, write
from helpers.cluster import cluster
from helpers.lesson_class import MARKUP, SITES, Entry, entries, export, honest_programs
from helpers.lessons import answer, edited, starter
from helpers.program import run
from PIL import Image

from fourcade.classroom.items import portable
from fourcade.core.errors import Error
from fourcade.lessons.catalog import find_lesson
from fourcade.lessons.marking import find_program
from fourcade.lessons.marking_pages import likeness_for

PATIENT = 1500  # seconds, for a whole class on a busy machine
# A generator that the program seeds from the system changes its picture, though not its marks.
OWN_DICE = re.compile(r"Random\(\)|default_rng\(\)|import secrets")
ACCIDENTS = {  # and what each one's first message must say
    "endless": "endless loop",
    "input": "input()",
    "syntax": "SyntaxError",
    "empty": "It is empty",
    "starter": "not written yet",
}


def marked(lesson, folder, output, *flags):
    done = run("lesson", "mark", lesson, folder, "-o", output, "--json", *flags, timeout=PATIENT)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def text_of(page):
    """Less its fonts and pictures, whose letters could spell anything."""
    return re.sub(r"base64,[\w+/=]+", "", page.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """Three students' first part of Lights Out."""
    folder, right = tmp_path_factory.mktemp("small"), answer("lights")
    row = "def flip_row(self, y):"
    students = {
        "=student1": Entry(right),
        "<b>student2": Entry(edited(right, row, f"{row}\n        raise OSError({MARKUP!r})")),
        "student3": Entry("", file="essay.docx"),
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FOURCADE_HOME", str(folder / "home"))
        path = export(folder / "class.zip", "lights", students)
        return marked("lights", path, folder / "out", "--part", 1), folder / "out"


@pytest.mark.long
def test_the_json_has_each_students_points_and_the_pairs_that_are_alike(small):
    assert small[0] == {
        "students": [
            {"name": "<b>student2", "points": 3, "out_of": 4},
            {"name": "=student1", "points": 4, "out_of": 4},
            {"name": "student3", "points": 0, "out_of": 4},
        ],
        "alike": [
            ["<b>student2", "our answer"],
            ["=student1", "our answer"],
            ["<b>student2", "=student1"],
        ],
    }


def test_the_gradebook_has_a_column_for_each_check_and_keeps_names_as_text(small):
    rows = table(small[1] / "gradebook.csv")
    checks = ["flip_row", "flip_column", "flip_both", "flip_cross"]
    assert list(rows[0]) == ["name", "id", "late", *checks, "total", "out_of", "problem"]
    assert [list(row.values()) for row in rows] == [
        ["<b>student2", "2", "", "0", "1", "1", "1", "3", "4", ""],
        ["'=student1", "1", "", "1", "1", "1", "1", "4", "4", ""],
        ["student3", "3", "", *"000004", "It has no Python file, only essay.docx."],
    ]


def test_a_students_page_names_nobody_else_and_needs_no_other_file(small):
    pages = list(small[1].glob("feedback/*"))
    assert len(pages) == 3
    for page in pages:
        assert set(re.findall(r"student\d", text_of(page))) == {page.stem[-8:]}
        assert not re.search(r'(href|src)="(?!data:|#)', text_of(page))


def test_a_students_page_marks_the_line_that_failed(small):
    page = text_of(small[1] / "feedback" / "_b_student2.html")
    (line,) = re.findall(r'href="#(line-\d+)"', page)
    assert re.search(f'id="{line}">.*raise.*\n.*flip_row: ', page)


def test_a_students_page_has_their_game_moving(small):
    page = (small[1] / "feedback" / "=student1.html").read_text(encoding="utf-8")
    (data,) = re.findall(r'data:image/gif;base64,([^"]+)', page)
    assert Image.open(io.BytesIO(base64.b64decode(data))).n_frames > 5


def test_names_code_and_messages_stay_text_on_every_page(small):
    assert "&lt;script&gt;alert(1)" in text_of(small[1] / "index.html")
    for page in small[1].rglob("*.html"):
        assert not re.search("<b>student|<script", text_of(page))


def test_the_teachers_page_says_what_was_hard_and_that_the_lesson_is_small(small):
    page = text_of(small[1] / "index.html")
    assert re.findall(r'class="hard">\n<div><b>(\w+)', page) == ["flip_row"]
    assert "<b>1 of 2</b> failed" in page
    assert "honest answers can look alike" in page


@pytest.mark.parametrize(
    ("files", "found"),
    [
        ({"breakout.py": "from game import *", "game.py": "class Game: ..."}, "breakout.py"),
        ({"w/Breakout.PY": "x = 1", "w/old/breakout.py": "class Game: ..."}, "w/Breakout.PY"),
        ({"mine.py": "class Game: ...\nclass Ball: ...", "test.py": "def main(): ..."}, "mine.py"),
        ({"breakout.py": starter("breakout"), "final.py": "class Game: ..."}, "final.py"),
        ({"breakout.py": starter("breakout"), "notes.py": "x = 1"}, "breakout.py"),
    ],
)
def test_the_program_is_found_among_a_students_files(files, found):
    assert find_program(find_lesson("breakout"), files) == found


def test_of_two_likely_programs_neither_is_guessed_at():
    files = {"a.py": "class Game: ...", "b.py": "class Game: pass"}
    with pytest.raises(Error, match=r"could be a\.py or b\.py\. Keep the one to mark"):
        find_program(find_lesson("breakout"), files)


@pytest.mark.long_after_first
@pytest.mark.parametrize("lesson", sorted(SITES, reverse=True))
def test_copies_are_alike_and_honest_programs_and_starters_are_not(lesson):
    honest = honest_programs(lesson)
    programs = honest | {f"copy of {name}": renamed(source) for name, source in honest.items()}
    programs |= {"a": starter(lesson), "b": starter(lesson), "c": renamed(answer(lesson))}
    code = {name: {"main.py": source} for name, source in programs.items()}
    pairs = likeness_for(find_lesson(lesson)).pairs(code, {"ours": {"main.py": answer(lesson)}})
    assert {pair[:2] for pair in pairs} == {("c", "ours"), *((n, f"copy of {n}") for n in honest)}


@pytest.mark.long_after_first
@pytest.mark.parametrize(
    ("flags", "why"),
    [(["--part", 9], "has no part 9"), (["--jobs", 0], "--jobs must be"), ([], "nobody's work")],
)
def test_bad_input_is_explained_before_anything_is_written(flags, why, tmp_path):
    write(tmp_path / "grades.csv", "")
    done = run("lesson", "mark", "lights", tmp_path, "-o", tmp_path / "out", *flags)
    assert (done.returncode, why in done.stderr) == (2, True)
    assert not (tmp_path / "out").exists()


def less_pictures(folder, names):
    """Every file's bytes, but for these students' pictures."""
    files = contents(folder)
    for stem in map(portable, names):
        files.pop(f"pictures/{stem}.gif", None)
        files[f"feedback/{stem}.html"] = text_of(folder / "feedback" / f"{stem}.html")
    return files


@pytest.fixture(scope="module")
def address():
    with cluster() as running:
        yield running.address


@pytest.mark.long
@pytest.mark.timeout(3 * PATIENT)
@pytest.mark.parametrize("lesson", SITES)
def test_a_class_of_thirty_is_marked_the_same_however_the_work_is_shared(lesson, address, tmp_path):
    students = entries(lesson, is_cheap=True)
    path = export(tmp_path / "submissions.zip", lesson, students)
    printed = marked(lesson, path, tmp_path / "one", "--jobs", 1)

    assert len(printed["students"]) == len(students) == 30
    shares = {row["name"]: row["points"] / row["out_of"] for row in printed["students"]}
    assert {name for name in shares if shares[name] == 1} == {
        name for name, entry in students.items() if entry.is_right
    }
    assert all(shares[name] <= 0.1 for name, entry in students.items() if not entry.origin)
    for name, words in ACCIDENTS.items():
        page = text_of(tmp_path / "one" / "feedback" / f"{name}.html")
        if (lesson, name) != ("lights", "input"):  # the simulator lets that go by
            assert words in re.search("<pre>(.*?)</pre>", page, re.DOTALL)[1]
    assert (tmp_path / "one" / "pictures" / "misnamed.gif").exists()

    origins = {name: entry.origin for name, entry in students.items()} | {"our answer": "answer"}
    related = {
        frozenset((a, b)) for a, b in combinations(origins, 2) if origins[a] == origins[b] != ""
    }
    alike = set(map(frozenset, printed["alike"]))
    assert (
        {frozenset(("original", "copy")), frozenset(("answer", "our answer"))} <= alike <= related
    )

    unseeded = [name for name, entry in students.items() if OWN_DICE.search(entry.source)]
    expected = less_pictures(tmp_path / "one", unseeded)
    for name, flags in {"two": ("--jobs", 2), "dask": ("--cluster", address)}.items():
        assert marked(lesson, path, tmp_path / name, *flags) == printed
        files = less_pictures(tmp_path / name, unseeded)
        assert [file for file in expected | files if expected.get(file) != files.get(file)] == []
