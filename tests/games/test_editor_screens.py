"""The level editor, used by mouse, keys, gamepad and finger."""

import random
import signal
from unittest import mock

import pygame
import pytest
from helpers.editor import HAND_WRITTEN, cell, ctrl, open_editor, rows
from helpers.player import key_event
from helpers.program import Window, until, virtual_screen
from helpers.random_input import go_back, random_gesture
from helpers.sizes import IS_LONG, size

from fourcade.cabinet.input.raw import PadChanged
from fourcade.cabinet.look import key_hints, text
from fourcade.cabinet.look.theme import DIM, SMALL
from fourcade.games.breakout.campaign.editor import links, sent, toolbars
from fourcade.games.breakout.campaign.editor.level_list import PAGER, PLACES
from fourcade.games.breakout.campaign.editor.palette import BRICK_BRUSHES, DROP_BRUSHES, describe
from fourcade.games.breakout.campaign.editor.problems import NO_KEY
from fourcade.games.breakout.campaign.kinds import DROP_CODES, MARKS
from fourcade.games.breakout.campaign.levels.files import read_levels


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


@pytest.fixture
def editor(player, path):
    with mock.patch.object(player.cabinet, "_draw"):  # for speed. The random test does draw
        yield open_editor(player, path)


def mouse(player, kind, place, button=1):
    player.send(pygame.Event(kind, pos=place, button=button))


def drag(player, start, *places, button=1):
    mouse(player, pygame.MOUSEBUTTONDOWN, start, button)
    for place in places:
        player.point(place)
    mouse(player, pygame.MOUSEBUTTONUP, places[-1], button)


def press(player, *buttons):
    with mock.patch.object(player.cabinet.front_end, "translate", lambda event: [event]):
        for name in buttons:
            player.cabinet.frame([PadChanged(0, name, True), PadChanged(0, name, False)], 0)


def titles(editor):
    return [each.level.title for each in editor.document.levels]


def test_a_click_paints_a_plain_brick_and_ctrl_s_saves(player, editor, path):
    player.click(cell(1, 0))
    ctrl(player, "s")
    assert rows(read_levels(path).levels[0]) == [".c"]


def test_a_quick_drag_leaves_no_gaps_and_is_undone_as_one(player, editor):
    drag(player, cell(0, 0), cell(2, 0), cell(5, 0))
    player.point(cell(9, 0))
    drag(player, cell(1, 0), cell(2, 0), button=3)
    seen = [rows(editor.document.level)]
    for keys in (["z"], ["z"], ["y"], ["lshift", "z"]):
        ctrl(player, *keys)
        seen.append(rows(editor.document.level))
    assert seen == [["c..ccc"], ["cccccc"], [], ["cccccc"], ["c..ccc"]]


def test_ctrl_z_goes_by_the_letter_on_the_key(player, editor):
    player.click(cell(0, 0))
    with mock.patch.object(player.cabinet.devices, "name_label", {"w": "Z", "lctrl": ""}.get):
        ctrl(player, "w")
    assert rows(editor.document.level) == []


def test_the_tools_and_the_palettes(player, editor):
    player.click("Mirror")
    drag(player, cell(1, 0), cell(1, 1), cell(0, 1))
    for target in ("Fill", "Explosive brick", cell(0, 0), "Erase", cell(1, 1)):
        player.click(target)
    for target in ("Mirror", "Drops", "Life", cell(1, 0), cell(3, 0)):
        player.click(target)
    assert rows(editor.document.level) == ["*c.w........c*", "c............c"]
    assert rows(editor.document.level, "drops") == [".l.l"]


def test_every_brick_and_drop_has_a_swatch_whose_explanation_fits(player):
    assert {brush.mark for brush in BRICK_BRUSHES} == set(MARKS)
    assert {brush.drop for brush in DROP_BRUSHES} == {*DROP_CODES, "."}
    abouts = [describe(brush)[1] for brush in (*BRICK_BRUSHES, *DROP_BRUSHES)]
    for about in (*abouts, *(about for _, _, about in toolbars.BUTTONS.values())):
        words = text.paragraph(about, SMALL, DIM, toolbars.CARD.width - 28)
        assert 0 < words.height <= toolbars.CARD.height - 40, about


def test_the_keys_alone_paint_a_line_and_change_the_brush(player, editor):
    player.tap("up", "up", "up", "up")
    player.hold("space")
    player.tap("right", "right", "up")
    player.release("space")
    player.tap("tab", "up", "space", "right", "space", "left", "left", "delete")
    assert rows(editor.document.level) == ["......c.cr"]


def test_a_gamepad_alone_paints_and_saves(player, editor, path):
    press(player, *["up"] * 4, "a", "rb", "right", "a", "right", "a", "x", "y", *["up"] * 3, "a")
    assert rows(read_levels(path).levels[0]) == ["......cb"]


def test_a_finger_paints(player, editor):
    for place in (cell(0, 0), cell(3, 0)):
        player.touch(place)
    player.touch(cell(3, 0), is_down=False)
    player.touch(cell(5, 0))
    assert rows(editor.document.level) == ["cccc.c"]


@pytest.mark.long_after_first
@pytest.mark.parametrize("screen", ["", "Drops", "Details", "All levels"])
def test_the_arrow_keys_reach_every_widget(player, editor, screen):
    for _ in range(20):
        editor.document.add()
    editor.document.go_to(0)
    if screen:
        player.click(screen)
    form = player.cabinet.screens[-1].form
    reached = [form.focus]
    for widget in reached:
        for way, corner in (("left", 0), ("up", 0), ("right", 251), ("down", 251)):
            form.focus, editor.grid.cursor = widget, corner
            with mock.patch.object(widget, "nudge", lambda _, w=widget: hasattr(w, "last")):
                player.tap(way)
            reached += [form.focus] * (form.focus not in reached)
    assert [each.label for each in form.widgets if each not in reached] == []


def test_the_hints_fit_on_every_screen_for_keys_and_gamepad(player, editor):
    for label in (None, "Details", "All levels"):
        for uses_gamepad in (False, True):
            if label:
                player.click(label)
            screen, player.cabinet.devices.uses_gamepad = player.cabinet.screens[-1], uses_gamepad
            assert key_hints.fitted(screen.hints(), screen.hint_area) == screen.hints()
            if label:
                player.tap("escape")


def test_all_that_a_level_has_besides_bricks_can_be_set(player, editor, path):
    player.click("Details")
    player.click("Title")
    player.type("Zoë's\x07 wall!")
    player.tap("backspace", "return")
    for label in ("Author", "A", "D", "A", "Done", "Wide", "Gun", "Life", "Gun", "World", "Boss"):
        player.click(label)
    player.cabinet.screens[-1].form.focus = player.widget("Gravity")
    player.tap("right", "right")
    ctrl(player, "s")
    (level,) = read_levels(path).levels
    assert (level.title, level.author) == ("Zoë's wall", "Ada")
    assert (level.gravity, level.dealt) == (20, ("wide", "life"))
    assert (level.world, level.boss) == ("meadow", "bee")


def test_levels_are_added_copied_ordered_and_removed(player, editor, path):
    player.tap("escape")
    path.write_text("".join(f"[[level]]\ntitle = '{title}'\nbricks = ''\n" for title in "ABC"))
    editor = open_editor(player, path)
    for label in ("All levels", "Copy", "Later", "Tile 4", "Remove", "Add", "Earlier"):
        player.click(label)
    assert titles(editor) == ["A", "B", "", "A"]
    drag(player, PLACES[1].center, PLACES[2].center, PLACES[3].center)
    assert titles(editor) == ["A", "", "A", "B"]
    for label in ("Undo", "Tile 1", "Tile 1"):
        player.click(label)
    assert (titles(editor), player.screen) == (["A", "B", "", "A"], "Editor")


def test_save_as_names_the_set_and_replaces_no_other(player, editor, path):
    (other := path.with_name("Ada's _ best.toml")).write_text("Theirs")
    for target in (cell(0, 0), "All levels", "Save as"):
        player.click(target)
    player.type("Ada's / best")
    player.tap("return")
    assert rows(read_levels(path.with_name("Ada's _ best-2.toml")).levels[0]) == ["c"]
    assert (other.read_text(), path.exists()) == ("Theirs", False)


def test_a_touchpads_small_steps_add_up_to_one_change_of_brush(player, editor):
    player.send(*[pygame.Event(pygame.MOUSEWHEEL, precise_y=-0.25)] * 6)
    assert editor.toolbox.brush.mark == "b"


@pytest.mark.long
def test_the_last_of_5000_levels_is_one_click_away_and_there_can_be_no_more(player, path):
    path.write_text("[[level]]\nbricks = 'r.............'\n" * 5000)
    editor = open_editor(player, path)
    player.click("All levels")
    player.click((PAGER.right - 56, PAGER.centery))
    for label in ("Tile 14", "Copy"):
        player.click(label)
    assert (editor.document.index, "at most 5,000 levels" in player.notices) == (4999, True)


def test_one_key_plays_the_level_and_comes_back_leaving_no_save_or_score(player, editor):
    player.click(cell(2, 3))
    player.tap("return", "space")
    player.wait(0.2)
    state = player.cabinet.screens[-1].trial.state
    assert (len(state.bricks), state.balls[0].is_riding) == (1, False)
    player.tap("return")
    assert (player.screen, player.cabinet.saves.list("breakout")) == ("Editor", [])


def test_a_level_with_nothing_to_break_says_so_instead_of_playing(player, editor):
    player.tap("return")
    assert (player.screen, "Paint a brick first" in player.notices) == ("Editor", True)


def test_the_house_says_how_long_it_took(player, editor):
    player.click("Explosive brick")
    drag(player, cell(0, 9), cell(13, 9))
    player.click("House test")
    while editor.status.trial:
        player.wait(0.05)
    assert editor.status.message()[0].startswith("The house cleared it in ")


@pytest.mark.long
def test_a_level_that_is_played_to_the_end_comes_back_with_its_time(player, editor):
    player.click("Explosive brick")
    drag(player, cell(0, 17), cell(13, 17))
    player.tap("return")
    for _ in range(300):
        if player.screen == "Playtest":
            player.tap("space")
            player.wait(0.2)
    assert editor.status.message()[0].startswith("You cleared it in ")


def test_a_warning_shows_until_its_cause_is_mended(player, editor):
    for target in ("Round lock brick", cell(0, 0)):
        player.click(target)
    assert (editor.grid.problems, editor.status.message()[0]) == ({0: NO_KEY}, NO_KEY)
    for target in ("Round key brick", cell(1, 0)):
        player.click(target)
    assert editor.grid.problems == {}


@pytest.mark.parametrize("way", ["escape", "close", "close while typing", "dropped file"])
def test_leaving_without_saving_loses_nothing(player, editor, path, way, tmp_path):
    drag(player, cell(0, 0), cell(1, 0))
    if way == "close while typing":
        player.click("Details")
        player.click("Title")
        player.type("Half a")
    if way == "escape":
        player.tap("escape", "escape")
    elif way == "dropped file":
        (tmp_path / "other").write_text("[[level]]\nbricks = 'r.............'\n")
        player.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "other")))
    else:
        player.send(pygame.Event(pygame.QUIT))
    player.cabinet.autosave.finish()
    assert editor not in player.cabinet.screens
    assert open_editor(player, path).document.level == editor.document.level


@pytest.mark.long
def test_a_set_made_from_the_level_set_screen_is_the_one_that_plays(player, home):
    player.open("breakout")
    for target in ("Levels: Fourcade", "New set", cell(0, 0)):
        player.click(target)
    player.tap("escape", "space")
    assert player.cabinet.screens[-1].form.focus.label == "My levels"
    player.tap("escape", "space")
    assert (len(player.game.state.bricks), player.game.rules.variant) == (1, "My levels")


@pytest.mark.long
def test_the_level_set_screen_edits_the_campaign_as_a_copy(player, home):
    player.open("breakout")
    for target in ("Levels: Fourcade", "Edit a set", "Fourcade", "Save"):
        player.click(target)
    assert [each.name for each in (home / "levels").iterdir()] == ["Fourcade copy.toml"]


@pytest.mark.long
def test_the_title_opens_a_new_set_if_the_usual_one_cannot_be_read(player, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "My levels.toml").write_text("Dear diary")
    player.open("breakout")
    player.click("Level editor")
    assert (player.cabinet.screens[-1].workspace.name, "line 1" in player.notices) == (
        "My levels-2",
        True,
    )


def test_sharing_gives_a_file_and_a_link_that_plays(player, editor, home):
    for target in (cell(0, 0), "Share", "Download the file", "Share"):
        player.click(target)
    assert read_levels(home / "downloads" / "mine.toml").levels == [editor.document.level]
    with mock.patch.object(player.cabinet.front_end, "copy_link", return_value="") as copy_link:
        player.click("Copy a link")
    sent.open_link(player.cabinet, *copy_link.call_args.args)
    assert player.cabinet.screens[-1].trial.level == editor.document.level
    assert copy_link.call_args.args[0].startswith(links.PREFIX)


STARTS = [
    (),
    ("Details",),
    ("Details", "Title"),
    ("All levels",),
    ("All levels", "Save as"),
    ("Share",),
]


def test_random_input_finds_no_crash_and_no_dead_end_and_loses_nothing(player, path):
    dice, cabinet, seen = random.Random(2), player.cabinet, set()
    path.write_text(HAND_WRITTEN, encoding="utf-8")
    for start in (STARTS * 5)[: size(quick=1, long=None)]:
        editor = open_editor(player, path)
        for label in start:
            player.click(label)
        for _ in range(size(quick=12, long=50)):
            for _ in range(dice.randint(1, 12)):
                if cabinet.screens:
                    seen.add(player.screen)
                    events = list(random_gesture(dice, cabinet.screens[-1]))
                    if dice.random() < 0.04:
                        keys = ("lctrl", dice.choice("szzy"))
                        events = [key_event(key, down) for down in (True, False) for key in keys]
                    cabinet.take(events)
            cabinet.frame([], dice.choice((0, 0.016, 0.1)))
        player.send(pygame.Event(pygame.WINDOWFOCUSLOST))  # which lets go of every key
        device = dice.choice(("keyboard", "gamepad", "mouse"))
        for _ in range(6):
            if cabinet.screens:
                go_back(player, device)
        assert player.screen is None, device
        cabinet.autosave.finish()
        again = open_editor(player, editor.workspace.path)
        assert [each.level for each in again.document.levels] == [
            each.level for each in editor.document.levels
        ]
        cabinet.leave_screens()
        cabinet.autosave.finish()
    if IS_LONG:
        screens = "Editor Details LevelWords SaveAs LevelList Playtest Question Leaving"
        assert seen == set(screens.split())


@pytest.mark.long
def test_random_input_on_the_level_set_screen_finds_no_crash_and_no_dead_end(player):
    dice, cabinet = random.Random(3), player.cabinet
    for device in ("keyboard", "gamepad", "mouse"):
        player.open("breakout", mode=cabinet.catalog.find("breakout").find_mode("campaign"), seed=1)
        player.click("Levels: Fourcade")
        for _ in range(20):
            if player.screen not in ("Title", None):
                cabinet.frame(random_gesture(dice, cabinet.screens[-1]), 0.016)
        player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
        for _ in range(8):
            if cabinet.screens:
                go_back(player, device)
        assert player.screen is None, device


@pytest.mark.long
def test_a_real_window_that_is_killed_loses_nothing(path, home):
    def kept():
        return [read_levels(each).levels[0].brick_count for each in home.glob("recovery/*.toml")]

    with virtual_screen() as display:
        for is_first in (True, False):
            window = Window(display, "breakout", "edit", str(path))
            try:
                window.focus()
                if is_first:
                    window.xdo("key space Right space")
                    until(lambda: kept() == [2])
                    window.process.send_signal(signal.SIGKILL)
                else:
                    window.xdo("key ctrl+s Escape")
                assert window.ending() == (-signal.SIGKILL * is_first, "")
            finally:
                window.process.kill()
    assert (rows(read_levels(path).levels[0])[-1], kept()) == ("......cc", [])
