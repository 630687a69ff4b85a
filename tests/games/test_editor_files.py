"""The level editor without its screens: editing, saving, and never losing work."""

import random
import re
import subprocess
import sys
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from types import SimpleNamespace

import pytest
from helpers.editor import HAND_WRITTEN, rows
from helpers.fuzzing import limits, mutated
from helpers.program import run
from helpers.sizes import size
from msgspec import msgpack
from msgspec.structs import replace

from fourcade import Error
from fourcade.cabinet.notices import Notices
from fourcade.games.breakout.campaign.editor import links, painting, sources
from fourcade.games.breakout.campaign.editor.painting import ERASER, Brush
from fourcade.games.breakout.campaign.editor.palette import BRICK_BRUSHES, DROP_BRUSHES, DROP_NAMES
from fourcade.games.breakout.campaign.editor.problems import (
    DROP_IN_WALL,
    NO_KEY,
    SHUT_IN,
    UNDER_BOSS,
    problems_in,
)
from fourcade.games.breakout.campaign.editor.toml_levels import join
from fourcade.games.breakout.campaign.editor.workspace import Workspace
from fourcade.games.breakout.campaign.kinds import BOSS_NAMES, WORLD_NAMES
from fourcade.games.breakout.campaign.levels import files
from fourcade.games.breakout.campaign.levels.files import read_levels
from fourcade.games.breakout.campaign.levels.model import CELLS, Level

WORDS = ["", "Zoë 字", "a 'b' \"c\" \\n", "''' # [[level]]", "bricks = '''"]
TEXTS = {"hand-written": HAND_WRITTEN, "starter": files.packaged("starter.toml"), "empty": ""}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "set.toml").write_text(HAND_WRITTEN, encoding="utf-8")
    return tmp_path / "set.toml"


@pytest.fixture
def notices():
    return Notices()


@pytest.fixture
def edit(home, notices):
    """Opens a file, or a source, as a window would, but with its writes done at once."""
    services = SimpleNamespace(home=home, notices=notices, later=lambda write: write())

    def edit(what):
        is_source = isinstance(what, sources.Source)
        return Workspace(what if is_source else sources.open_file(what, home), services)

    return edit


def levels_of(workspace):
    return [each.level for each in workspace.document.levels]


def retitle(workspace, title):
    workspace.document.edit(replace(workspace.document.level, title=title))
    workspace.keep()


def let_it_notice(workspace):
    for _ in range(3):
        workspace.update(1)


def level_of(*bricks, drops=""):
    grid = "".join(row.ljust(14, ".") for row in bricks)
    return Level("", "", grid.ljust(CELLS, "."), drops.ljust(CELLS, "."))


def edit_at_random(document, dice):
    level, place = document.level, dice.randrange(len(document.levels))
    brush, cells = dice.choice([*BRICK_BRUSHES, *DROP_BRUSHES, ERASER]), range(CELLS)
    covered = dice.choice(
        (painting.line(*dice.choices(cells, k=2)), painting.patch(level, dice.choice(cells)))
    )
    field, values = dice.choice(
        [
            ("title", WORDS),
            ("author", WORDS),
            ("gravity", [0.0, 10.0, 300.0]),
            ("dealt", [(), ("slow",), tuple(dice.sample(DROP_NAMES, 3))]),
            ("world", ["", *WORLD_NAMES]),
            ("boss", ["", *BOSS_NAMES]),
            ("par", [0, 60]),
        ]
    )
    steps = [  # each with how likely it is
        (10, lambda: document.edit(painting.paint(level, covered, brush, dice.random() < 0.3))),
        (6, lambda: document.edit(replace(level, **{field: dice.choice(values)}))),
        (1, lambda: document.edit(painting.cleared(level))),
        (3, lambda: document.go_to(place)),
        (2, lambda: document.move(place)),
        *((1, step) for step in (document.add, document.copy, document.remove, document.redo)),
        (2, document.undo),
    ]
    dice.choices(steps, [weight for weight, _ in steps])[0][1]()


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_random_editing_saves_the_same_set_and_undoing_it_all_gives_the_first(edit, path, text):
    for seed in range(size(quick=1, long=40)):
        path.write_text(text, encoding="utf-8")
        dice, workspace = random.Random(seed), edit(path)
        document, first = workspace.document, levels_of(workspace)
        for _ in range(3):
            for _ in range(25):
                edit_at_random(document, dice)
            workspace.save()
            assert read_levels(path).levels == levels_of(workspace)
        while document.can_redo:
            document.redo()
        last = levels_of(workspace)
        while document.can_undo:
            document.undo()
        assert levels_of(workspace) == first
        assert join(document.levels).startswith(text)
        while document.can_redo:
            document.redo()
        assert levels_of(workspace) == last


@pytest.mark.parametrize("name", ["hand-written", "starter"])
def test_editing_again_what_the_editor_wrote_keeps_every_comment(edit, path, name):
    comments = re.findall(r"# [A-Za-z].*", TEXTS[name].replace('    "gun",  # fun\n', ""))
    for seed in range(size(quick=1, long=10)):
        path.write_text(TEXTS[name], encoding="utf-8")
        dice = random.Random(seed)
        for _ in range(3):
            workspace = edit(path)
            workspace.document.remove = lambda: None  # a level's comments go with it
            for _ in range(20):
                edit_at_random(workspace.document, dice)
            workspace.save()
            assert read_levels(path).levels == levels_of(workspace)
        assert [each for each in comments if each not in path.read_text(encoding="utf-8")] == []


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_one_brick_changes_one_character_of_the_file(edit, path, newline):
    path.write_text(HAND_WRITTEN, encoding="utf-8", newline=newline)
    workspace = edit(path)
    workspace.document.edit(painting.paint(workspace.document.level, [14], Brush("g")))
    workspace.save()
    expected = HAND_WRITTEN.replace("r r m", "g r m").replace("\n", newline)
    assert path.read_bytes().decode() == expected


@pytest.mark.long
def test_a_level_may_hold_more_pairs_of_brick_and_drop_than_there_are_letters(edit, path):
    workspace = edit(path)
    bricks = "".join(BRICK_BRUSHES[cell % 32].mark for cell in range(CELLS))
    drops = "".join(DROP_BRUSHES[cell % 29].drop for cell in range(CELLS))
    workspace.document.edit(replace(workspace.document.level, bricks=bricks, drops=drops))
    workspace.save()
    assert read_levels(path).levels == levels_of(workspace)


ODD_TOML = {
    "escapes": 'marks.m = {drop = "life"}\n[[level]]\nbricks = "m............#\\nrrrrrrrrrrrrrr"',
    "joined rows": '[[level]]\nbricks = """rrrrrrr\\\n   rrrrrrr\n"""  # one row\n',
    "a table a mark": "[[level]]\n bricks = 'm.............'\n [level.marks.M]\n drop = 'gun'\n",
    "dotted keys": "[[level]]\nmarks.m.drop = 'gun'\n'bricks' = ''\nmarks.m.brick = 2\n",
    "metal last": "[[level]]\nbricks = '''\n##############'''\n[[level]]\nbricks = ''",
    "marks last": "[[level]]\nbricks = 'm.............'\n[marks.m]\ndrop = 'gun'\n",
    "heading in quotes": "[[level]]\ntitle = '''\n[[level]]\n'''\nbricks = ''\n",
    "no level": "author = 'Ada'\n[marks]\nm = {drop = 'gun'}",
}


@pytest.mark.long
@pytest.mark.parametrize("text", ODD_TOML.values(), ids=ODD_TOML)
def test_any_way_of_writing_toml_can_be_edited(edit, path, text):
    for seed in range(5):
        path.write_text(text)
        dice, workspace = random.Random(seed), edit(path)
        for _ in range(15):
            edit_at_random(workspace.document, dice)
        workspace.save()
        assert read_levels(workspace.path).levels == levels_of(workspace)


def test_our_campaign_is_edited_as_a_copy_that_keeps_its_worlds_bosses_and_pars(edit, home):
    workspace = edit(sources.copy_of_campaign(home))
    workspace.document.go_to(5)
    retitle(workspace, "Mine")
    workspace.save()
    expected = list(files.own_campaign().levels)
    expected[5] = replace(expected[5], title="Mine")
    assert read_levels(home / "levels" / "Fourcade copy.toml").levels == expected


def test_levels_that_are_written_in_one_list_are_edited_as_a_copy(edit, path, home):
    path.write_text(text := 'level = [{ bricks = "rr............" }]  # odd, but TOML\n')
    workspace = edit(path)
    workspace.save()
    assert (path.read_text(), workspace.path) == (text, home / "levels" / "set copy.toml")


@pytest.mark.long
def test_each_of_debians_sets_goes_through_with_the_same_bricks_and_drops(edit):
    if not (folder := files.SYSTEM_FOLDERS[0]).is_dir():
        pytest.skip("needs LBreakout's levels: sudo apt install lbreakouthd-data")

    def contents(path):
        return [(each.title, each.author, *each.new_bricks()) for each in read_levels(path).levels]

    paths = list(folder.iterdir())
    assert len(paths) == 135
    for path in paths:
        workspace = edit(path)
        workspace.save()
        assert workspace.path.parent != folder
        assert contents(workspace.path) == contents(path), path.name


def test_mirror_turns_a_kicker_round():
    painted = painting.paint(level_of(), [1], Brush("<"), is_mirrored=True)
    assert rows(painted) == [".<..........>"]


def test_a_fill_stops_at_other_bricks_and_does_not_leak_through_corners():
    assert painting.patch(level_of("..r", ".r", "r"), 0) == {0, 1, 14}


def test_warnings_are_on_the_cells_that_cause_them():
    level = level_of("r=.)]=.[", "##", drops=".....+")
    assert problems_in(level) == {0: SHUT_IN, 3: NO_KEY, 5: DROP_IN_WALL}


def test_a_brick_in_a_bosss_way_gets_a_warning():
    level = level_of(*[""] * 4, "......r", *[""] * 10, "......r")
    assert problems_in(replace(level, boss="bee")) == {62: UNDER_BOSS}


def test_our_campaign_gets_no_warning():
    assert [level.title for level in files.own_campaign().levels if problems_in(level)] == []


def test_unsaved_changes_come_back_and_undo_takes_them_away(edit, path):
    retitle(edit(path), "Unsaved")
    assert path.read_text(encoding="utf-8") == HAND_WRITTEN
    again = edit(path)
    assert again.document.level.title == "Unsaved"
    again.document.undo()
    again.close()
    assert edit(path).document.level.title == "One"


def test_saving_leaves_nothing_to_recover(edit, path, home):
    retitle(workspace := edit(path), "Saved")
    workspace.save()
    workspace.close()
    assert list((home / "recovery").iterdir()) == []


def test_two_windows_on_one_set_both_keep_their_changes(edit, path):
    one, other = edit(path), edit(path)
    for workspace, title in ((one, "Left"), (other, "Right")):
        retitle(workspace, title)
    one.save()
    other.save()
    assert [read_levels(w.path).levels[0].title for w in (one, other)] == ["Left", "Right"]


def test_a_change_on_disk_is_taken_in_as_a_step_that_can_be_undone(edit, path):
    workspace = edit(path)
    path.write_text(HAND_WRITTEN.replace('"One"', '"Theirs"'), encoding="utf-8")
    let_it_notice(workspace)
    assert workspace.document.level.title == "Theirs"
    workspace.document.undo()
    assert workspace.document.level.title == "One"


@pytest.mark.parametrize("when", ["noticed", "just before saving", "while closed", "half written"])
def test_when_both_have_changed_both_are_kept(edit, path, notices, when):
    theirs = "half a file [" if when == "half written" else HAND_WRITTEN + "# more\n"
    retitle(workspace := edit(path), "Mine")
    path.write_text(theirs, encoding="utf-8")
    if when in ("noticed", "half written"):
        let_it_notice(workspace)
    elif when == "while closed":
        workspace = edit(path)
    workspace.save()
    assert path.read_text(encoding="utf-8") == theirs
    assert read_levels(path.with_name("set-2.toml")).levels[0].title == "Mine"
    assert "set.toml was changed elsewhere. Yours is now set-2.toml." in notices.waiting


def test_a_save_that_fails_says_why_and_the_changes_are_still_kept(edit, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    retitle(workspace := edit(folder / "new.toml"), "Mine")
    folder.rmdir()
    with pytest.raises(Error, match="there is no folder"):
        workspace.save()
    folder.mkdir()
    assert edit(folder / "new.toml").document.level.title == "Mine"


def test_a_damaged_file_of_unsaved_changes_is_set_aside(edit, path, home, notices):
    retitle(edit(path), "Mine")
    next((home / "recovery").iterdir()).write_bytes(b"\0\xff")
    assert edit(path).document.level.title == "One"
    assert "moved aside" in " ".join(notices.waiting)


def test_a_link_holds_the_whole_level(path):
    for level in (*read_levels(path).levels, *files.own_campaign().levels[:: size(10, 1)]):
        assert links.read_route(links.route_for(level)) == level


def test_a_link_that_is_cut_or_changed_is_refused_and_never_gives_another_level(path):
    level = read_levels(path).levels[0]
    route = links.route_for(level)
    for place in range(len(links.PREFIX), len(route) - 1):
        for damaged in (route[:place], f"{route[:place]}é{route[place + 1 :]}"):
            with pytest.raises(Error, match="Check that all of it was copied"):
                links.read_route(damaged)


def test_a_link_with_any_value_inside_gives_a_level_or_is_refused():
    dice, opened, tries = random.Random(1), 0, size(quick=40, long=1000)
    for level in dice.choices(files.own_campaign().levels, k=tries):
        data = msgpack.encode(mutated(msgpack.decode(msgpack.encode(level)), dice))
        route = links.PREFIX + urlsafe_b64encode(zlib.compress(data)).decode()
        with limits(), suppress(Error):
            level = links.read_route(route)
            assert links.read_route(links.route_for(level)) == level
            opened += 1
    assert 0 < opened < tries


@pytest.mark.parametrize(
    "content",
    [bytes(10**7), b"\x91" * 15_000, replace(level_of("r"), gravity=1e9), {"title": 1}],
    ids=["huge", "deep", "impossible", "no level"],
)
def test_a_link_that_unpacks_to_something_else_is_refused(content):
    data = content if isinstance(content, bytes) else msgpack.encode(content)
    with pytest.raises(Error, match="does not hold a level"):
        links.read_route(links.PREFIX + urlsafe_b64encode(zlib.compress(data)).decode())


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "cause"), [("set.toml", "set.toml, line 1"), ("no/such.toml", "there is no folder")]
)
def test_the_command_refuses_a_bad_file_before_it_opens_a_window(path, name, cause):
    path.write_text("Dear diary")
    result = run("breakout", "edit", name, cwd=path.parent)
    assert (result.returncode, cause in result.stderr) == (2, True)


@pytest.mark.long
def test_tomlkit_is_not_loaded_until_the_editor_is():
    code = (
        "import sys, fourcade.games.breakout.campaign.chooser; sys.exit('tomlkit' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
