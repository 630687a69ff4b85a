"""Classes as Moodle, Canvas and Blackboard export them, in folders and in zip files."""

import json
import os
import random
import struct
import subprocess
import sys
from collections import Counter
from contextlib import suppress

import pytest
from helpers.classroom import MOVE, pack, receipt, write, zipped
from helpers.fuzzing import limits, mutated
from helpers.program import run
from helpers.sizes import size

from fourcade.arena.bot_files import BOT as ASSIGNMENT
from fourcade.arena.bots import read_contestant
from fourcade.arena.entrants import read_entrants
from fourcade.arena.tournament import Task, play_task
from fourcade.batch.launcher import quoted
from fourcade.classroom import items
from fourcade.classroom.roster import MOST_STUDENTS, open_class
from fourcade.classroom.submission import MOST_FILES
from fourcade.core.errors import Error

BOT = "import helper\n" + MOVE + "    print(helper.WORD)\n    return 1 / 0\n"
ATTEMPT = "Bots_alee_attempt_2026-10-14-12-00-00"


def played(bot):
    return play_task(Task("lights", "classic", 1, (bot,)))[0]


def read(path):
    with open_class(path, ASSIGNMENT.file, path / "results") as roster:
        return {each.name: each for each in read_entrants(roster.students)}


def entrants(folder, files):
    for name, text in files.items():
        write(folder / name, text)
    return read(folder)


def students(tmp_path, files):
    with open_class(pack(tmp_path / "class.zip", files), ASSIGNMENT.file) as roster:
        return roster.students


@pytest.mark.parametrize("is_zipped", [False, True])
@pytest.mark.parametrize(
    ("student", "bot", "helper"),
    [
        ("A B", "A B_12_assignsubmission_file_/bot.py", "A B_12_assignsubmission_file_/helper.py"),
        ("A B", "A B_12_assignsubmission_file/bot.py", "A B_12_assignsubmission_file/helper.py"),
        ("A B", "A B_12_assignsubmission_file_bot.py", "A B_12_assignsubmission_file_helper.py"),
        ("ba", "ba_1234_56789_bot.py", "ba_1234_56790_helper.py"),
        ("b-a", "b-a_LATE_1234_56789_bot-2.py", "b-a_LATE_1234_56790_helper-1.py"),
        ("group1", "group1_1235_56790_bot.py", "group1_1235_56791_helper.py"),
        ("anon_aB3xY", "anon_aB3xY_56792_bot.py", "anon_aB3xY_56793_helper.py"),
        ("kimjo", "kimjo_42_813_bot.py", "kimjo_42_814_helper.py"),
        ("alee", f"{ATTEMPT}_bot.py", f"{ATTEMPT}_helper.py"),
    ],
)
def test_a_students_files_are_one_entry_under_their_name(student, bot, helper, is_zipped, tmp_path):
    files = {bot: BOT, helper: "WORD = 'mine'", "zz_9999_11111_helper.py": "WORD = 'theirs'"}
    found = read(pack(tmp_path / "all.zip", files)) if is_zipped else entrants(tmp_path, files)
    assert list(found) == [student, "zz"]
    assert found[student].bot.shown == f"{student}/bot.py"
    assert found[student].bot.files == {"bot.py": BOT.encode(), "helper.py": b"WORD = 'mine'"}
    replayed = read_contestant(found[student].word)
    assert replayed.files in (found[student].bot.files, None)
    assert replayed.source == BOT


@pytest.mark.parametrize("start", ["A B_12_assignsubmission_file/", "ba_1234_56789_"])
def test_an_entry_plays_and_replays_with_its_own_helper(start, tmp_path):
    (ann,) = entrants(tmp_path, {f"{start}bot.py": BOT, f"{start}helper.py": "WORD = 1"}).values()
    outcome, replayed = played(ann.bot), played(read_contestant(ann.word))
    assert outcome.printed == replayed.printed == ["1\n"]
    assert outcome.errors[0].startswith(f"{ann.name}/bot.py, line 4: ")
    assert "line 4: ZeroDivisionError" in replayed.errors[0]


@pytest.mark.parametrize(
    ("file", "name", "number", "late"),
    [
        ("Ann Lee_12_assignsubmission_file/bot.py", "Ann Lee", "12", ""),
        (". Lee_12_assignsubmission_file/bot.py", ". Lee", "12", ""),
        ("leeann_1234_56789_bot.py", "leeann", "1234", "no"),
        ("leeann_LATE_1234_56789_bot_2_345_x.py", "leeann", "1234", "yes"),
        ("leeann_LATE_1234_text.html", "leeann", "1234", "yes"),
        ("LATE_anon_12345_56789_bot.py", "anon_12345", "12345", "yes"),
        ("Week_9_alee_attempt_2026-10-14-12-00-00_my_1_234_bot.py", "alee", "alee", ""),
        ("ann_2026_10_14.py", "ann_2026_10_14", "", ""),
    ],
)
def test_the_sites_id_and_lateness_are_kept(file, name, number, late, tmp_path):
    (student,) = students(tmp_path, {file: MOVE})
    assert (student.name, student.label.id, student.late) == (name, number, late)


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("level-1.txt level-2.txt", "level-1.txt level-2.txt"),
        ("level-1.txt", "level-1.txt level.txt"),
        ("level-1-1.txt level-2-1.txt", "level-1-1.txt level-1.txt level-2-1.txt level-2.txt"),
        ("bot.py bot-1.py", "bot-1.py bot.py"),
        ("helper-3.py", "helper.py"),
    ],
)
def test_canvas_numbering_loses_no_file(sent, kept, tmp_path):
    (student,) = students(tmp_path, {f"ba_12_345_{name}": "" for name in sent.split()})
    assert sorted(student.handed_in) == kept.split()


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_blackboards_receipt_gives_the_full_name_and_the_files_own_names(ending, tmp_path):
    start = "Week_9_a_lee_attempt_2026-10-14-12-00-00"
    text = receipt("Zoë (Ann) Lee", "a_lee", {"my data.txt": f"{start}_my20data.txt"})
    files = {f"{start}.txt": text.replace("\n", ending), f"{start}_my20data.txt": ""}
    (student,) = students(tmp_path, files)
    assert (student.name, student.label.id) == ("Zoë (Ann) Lee", "a_lee")
    assert list(student.handed_in) == ["my data.txt"]


def test_blackboards_last_attempt_with_a_file_counts(tmp_path):
    first, second, third = (ATTEMPT.replace("-14-", f"-{day}-") for day in (13, 14, 15))
    files = {f"{first}_old.py": MOVE, f"{second}_new.py": MOVE, f"{third}.txt": ""}
    assert list(entrants(tmp_path, files)["alee"].bot.files) == ["new.py"]


def test_every_student_gets_a_file_name_of_their_own_that_windows_accepts(tmp_path):
    names = ["Ann", "ann", "a?", "a*", "con", "x" * 99 + "1", "x" * 99 + "2"]
    found = students(tmp_path, {f"{name}/bot.py": MOVE for name in names})
    stems = ["a_", "a_ (2)", "Ann", "ann (2)", "con_", "x" * 50, "x" * 50 + " (2)"]
    assert [student.stem for student in found] == stems


def test_namesakes_keep_their_numbers_and_a_comment_is_no_entry(tmp_path):
    names = [f"A B_{number}_assignsubmission_file_/bot.py" for number in (1, 2)]
    names += ["A B_1_assignsubmission_onlinetext_/onlinetext.html", "bot_2_1_final.py"]
    found = entrants(tmp_path, dict.fromkeys(names, MOVE))
    assert list(found) == ["A B (1)", "A B (2)", "bot_2_1_final"]
    assert all(each.word for each in found.values())


def test_a_student_who_sent_no_program_is_listed_with_the_reason(tmp_path):
    found = entrants(tmp_path, {"ba_1234_56789_bot.zip": "", "dc_1235_56790_essay.pdf": ""})
    assert "zip file is damaged" in found["ba"].bot.why
    assert found["dc"].bot.why == "dc: It has no Python file, only essay.pdf."


@pytest.mark.parametrize(
    ("name", "why"),
    [("class.zip", "zip file is damaged"), ("class.rar", "is a file. Name the class's folder")],
)
def test_a_download_that_cannot_be_read_is_explained(name, why, tmp_path):
    write(tmp_path / name, "")
    with pytest.raises(Error, match=why):
        read(tmp_path / name)


def test_loose_zip_files_are_entries_unless_they_have_been_unpacked(tmp_path):
    for name in ("ann", "bo"):
        pack(tmp_path / f"{name}.zip", {"bot.py": MOVE})
    pack(tmp_path / "submissions.zip", {"cy_12_345_bot.py": MOVE})
    found = entrants(tmp_path, {"bo/bot.py": MOVE, "cy_12_345_bot.py": MOVE})
    assert list(found) == ["ann", "bo", "cy"]
    assert all(each.word for each in found.values())


def test_a_students_zip_file_is_read_inside_the_classs(tmp_path):
    files = {"ann_12_345_work-1.zip": zipped({"w/bot.py": MOVE}), "bo_13_346_work.zip": "damaged"}
    found = read(pack(tmp_path / "class.zip", files))
    assert read_contestant(found["ann"].word).files == {"w/bot.py": MOVE.encode()}
    assert "zip file is damaged" in found["bo"].bot.why
    with pytest.raises(Error, match="has no student called cy"):
        read_contestant(str(tmp_path / "class.zip" / "cy"))


def test_a_program_that_an_editor_saved_as_text_is_taken(tmp_path):
    assert entrants(tmp_path, {"ann_12_345_bot.py.txt": MOVE})["ann"].bot.source == MOVE


@pytest.mark.long
def test_earlier_results_among_the_students_are_no_entry(tmp_path):
    write((folder := tmp_path / "class") / "ann.py", MOVE)
    for output in ("old", ".", "."):
        done = run("tournament", "lights", ".", "-o", output, "--games", 1, "--json", cwd=folder)
        assert [row["name"] for row in json.loads(done.stdout)["standings"]] == ["ann"]


@pytest.mark.long
def test_what_is_passed_over_is_named_even_if_no_bot_is_left(tmp_path):
    names = ["Al.rar", "Kim.ipynb", "Sam.py.txt"]
    entrants(tmp_path, dict.fromkeys([*names, "grades.csv", "._Al.rar"], ""))
    done = run("tournament", "lights", tmp_path, "-o", tmp_path / "results")
    *told, last = done.stderr.splitlines()
    assert [line.partition(" is left out")[0] for line in told] == names
    assert (done.returncode, "has no bots" in last) == (2, True)


@pytest.mark.long_after_first
@pytest.mark.parametrize(
    "place",
    ["ann/work.ZIP", "ann_1234_56789_work.zip", "ann_12_assignsubmission_file/work.zip", "ann.zip"],
)
@pytest.mark.parametrize("inside", ["", "./", "week 9/", "week 9\\"])
def test_a_students_zip_file_plays_and_replays(place, inside, tmp_path):
    files = {"bot.py": BOT, "helper.py": "WORD = 'mine'", "._bot.py": "\0"}
    pack(tmp_path / place, {inside + name: text for name, text in files.items()})
    ann = entrants(tmp_path, {})["ann"]
    assert read_contestant(ann.word).files == ann.bot.files
    outcome = played(ann.bot if inside else read_contestant(ann.word))
    assert outcome.printed == ["mine\n"]
    assert "bot.py, line 4: ZeroDivisionError" in outcome.errors[0]


def test_no_name_in_a_zip_file_leads_out_of_the_bots_folder(tmp_path):
    names = ["bot.py", "../up", "..\\above", "a/\x01../up", "/root", "C:/drive", "empty/"]
    bot = read_contestant(str(pack(tmp_path / "a.zip", dict.fromkeys(names, MOVE))))
    assert list(bot.files) == ["C_/drive", "bot.py", "root"]


def test_names_that_windows_refuses_are_changed_on_every_system(tmp_path):
    names = ["my: bot.py", "why does it lose?.txt", "notes. /nul.txt"]
    bot = read_contestant(str(pack(tmp_path / "a.zip", dict.fromkeys(names, MOVE))))
    assert list(bot.files) == ["my_ bot.py", "notes/nul_.txt", "why does it lose_.txt"]


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"data": bytes(ASSIGNMENT.most_megabytes * 2**20)}, "It is over 16 MB"),
        (dict.fromkeys(map(str, range(MOST_FILES)), ""), "It has over 500 files"),
        ({"bot.py/inside": ""}, "cannot be unpacked"),
        ({"x" * 300: ""}, "cannot be unpacked"),
        ({"x/" * 20_000 + "y": ""}, "cannot be unpacked"),
    ],
    ids=["large", "many", "file and folder", "long name", "deep"],
)
def test_a_zip_file_that_cannot_play_costs_only_its_owner(files, why, tmp_path):
    pack(tmp_path / "ann" / "a.zip", {"bot.py": MOVE, **files})
    assert why in entrants(tmp_path, {})["ann"].bot.why


def test_a_huge_list_of_files_is_refused_before_it_is_read(tmp_path):
    """The list is all zeros, so reading it would give another message."""
    length = items.LONGEST_LIST + 1
    ending = struct.pack("<4s4H2LH", b"PK\5\6", 0, 0, 1, 1, length, 0, 0)
    (tmp_path / "class.zip").write_bytes(bytes(length) + ending)
    with pytest.raises(Error, match="lists too many files: the most is 50,000"):
        read(tmp_path / "class.zip")


@pytest.mark.parametrize(
    ("limit", "why"),
    [
        ("classroom.items.MOST_MEMBERS", "lists too many files"),
        ("arena.entrants.MOST_BYTES", "The bots' files are over"),
    ],
)
def test_a_class_past_a_limit_is_refused(limit, why, tmp_path, monkeypatch):
    monkeypatch.setattr(f"fourcade.{limit}", 1)
    with pytest.raises(Error, match=why):
        read(pack(tmp_path / "class.zip", {"a.py": MOVE, "b.py": MOVE}))


def test_too_many_students_are_refused(tmp_path):
    with pytest.raises(Error, match="501 entries, and the most is 500"):
        students(tmp_path, {f"{n}.py": "" for n in range(MOST_STUDENTS + 1)})


def test_a_huge_zip_file_inside_another_is_not_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(items, "LARGEST_INNER_ZIP", 9)
    found = read(pack(tmp_path / "class.zip", {"a.zip": zipped({"bot.py": MOVE}), "b.py": MOVE}))
    assert "The zip file is over" in found["a"].bot.why
    assert found["b"].word


def damaged(whole, dice):
    data, place = bytearray(whole), dice.randrange(len(whole))
    match dice.randrange(4):
        case 0:
            del data[place : place + dice.randint(1, 40)]
        case 1:
            data[place : place + 4] = dice.choice([b"\xff" * 4, bytes(4), b"PK\6\7"])
        case _:
            for _ in range(dice.randint(1, 3)):
                data[dice.randrange(len(data))] = dice.randrange(256)
    return bytes(data)


@pytest.mark.long
def test_a_damaged_zip_file_gives_bots_or_a_reason(tmp_path):
    own, dice, seen = zipped({"bot.py": BOT, "helper.py": "WORD = 1"}), random.Random(1), Counter()
    others = {f"{ATTEMPT}.txt": receipt("Ann", "alee", {}), f"{ATTEMPT}_bot.py": MOVE}
    path = tmp_path / "class.zip"
    for _ in range(size(200, 5000)):
        with limits():
            found = read(pack(path, others | {"bo.zip": damaged(own, dice)}))
        assert found["Ann"].bot.source == MOVE
        seen[type(found["bo"].bot).__name__] += 1

        path.write_bytes(damaged(zipped(others | {"bo.zip": own}), dice))
        try:
            with limits():
                seen["classes"] += bool(read(path))
        except Error:
            seen["refusals"] += 1
    assert set(+seen) == {"FileBot", "InvalidBot", "classes", "refusals"}


EXPORTS = {  # each file's name, in parts, and what it holds
    "Moodle": [["A B", "_12", "_assignsubmission_file", "/", "bot", ".py", MOVE]] * 2,
    "Canvas": [["ba", "_LATE", "_1234", "_56789", "_bot", "-2", ".py", MOVE]] * 2,
    "Blackboard": [
        [*ATTEMPT.partition("_attempt_"), ".txt", receipt("Ann", "alee", {"a.py": "b.py"})],
        [*ATTEMPT.partition("_attempt_"), "_bot", ".py", MOVE],
    ],
}


@pytest.mark.long_after_first
@pytest.mark.parametrize("site", EXPORTS)
def test_an_export_with_any_names_and_contents_gives_bots_or_a_reason(site, tmp_path):
    dice, seen = random.Random(1), set()
    for _ in range(size(quick=30, long=600)):
        files = {"cy.py": MOVE}
        for parts in EXPORTS[site]:
            *name, text = (mutated(part, dice) if dice.random() < 0.2 else part for part in parts)
            files["".join(map(str, name)).partition("\0")[0]] = str(text)
        with limits(), suppress(Error):
            found = read(pack(tmp_path / "class.zip", files))
            seen |= {type(each.bot).__name__ for each in found.values()}
    assert seen == {"FileBot", "InvalidBot"}


def test_a_virtual_environment_is_left_out_whatever_it_is_called(tmp_path):
    files = {"mine.py": MOVE, "env/pyvenv.cfg": "", "env/lib/bot.py": MOVE}
    pack(tmp_path / "bo" / "a.zip", files)
    found = entrants(tmp_path, {f"ann/{name}": text for name, text in files.items()})
    assert [list(each.bot.files) for each in found.values()] == [["mine.py"]] * 2


def test_of_two_that_are_called_bot_neither_is_guessed_at(tmp_path):
    files = {"ann/new/bot.py": BOT, "ann/old/bot.py": MOVE, "bo/a/bot.py": BOT, "bo/b/bot.py": BOT}
    found = entrants(tmp_path, files | {"cy/bot.py": BOT, "cy/old/bot.py": MOVE})
    assert "new/bot.py and old/bot.py each have a move" in found["ann"].bot.why
    assert (found["bo"].bot.path, found["cy"].bot.path) == ("a/bot.py", "bot.py")


@pytest.mark.parametrize("wrapping", ["folder", "zip", "zip in a folder"])
@pytest.mark.parametrize(
    ("files", "found"),
    [
        ("all/ann.py all/bo.py __MACOSX/all/ann.py", "ann bo"),
        ("all/all/ann/bot.py all/all/bo/bot.py", "ann bo"),
        ("all/ann_12_assignsubmission_file/bot.py", "ann"),
        ("ann_12_assignsubmission_file/a.py ann_12_assignsubmission_file/b.py", "ann"),
        ("ann/bot.py ann/helper.py", "ann"),
        ("ann/mine.py", "ann"),
    ],
)
def test_a_class_is_found_inside_whatever_wraps_it(files, found, wrapping, tmp_path):
    files = dict.fromkeys(files.split(), MOVE)
    if wrapping == "folder":
        names = entrants(tmp_path, files)
    else:
        path = pack(tmp_path / "ann.zip", files)
        names = read(path if wrapping == "zip" else tmp_path)
    assert list(names) == found.split()


@pytest.mark.skipif(sys.platform != "linux", reason="its file name needs Linux")
def test_a_name_in_an_old_encoding_is_read_and_can_be_pasted(tmp_path):
    name = os.fsdecode(b"Ren\xe9 O'Neil.py")
    assert list(entrants(tmp_path, {name: MOVE})) == ["René O'Neil"]
    pasted = f"cat {quoted(name)}".encode()
    assert subprocess.check_output(pasted, shell=True, cwd=tmp_path, text=True) == MOVE


def test_the_bot_is_found_among_a_students_files(tmp_path):
    names = ("two/first.py", "two/second.py", "named/bot.py", "named/old.py", "ann/a.py", "ann.py")
    files = {name: MOVE + f"    print({name!r})\n" for name in names}
    found = entrants(tmp_path, files | {"zipped/bot.zip": "", "results/index.html": ""})
    assert list(found) == ["ann", "ann (2)", "named", "two", "zipped"]
    assert found["named"].bot.shown == "named/bot.py"
    assert "first.py and second.py each have a move" in found["two"].bot.why
    assert "zip file is damaged" in found["zipped"].bot.why
