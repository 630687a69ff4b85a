import json
import os
import random
import sys

import pygame
import pytest
from helpers.program import run
from PIL import Image

import fourcade
from fourcade.core.runner import Runner
from fourcade.games import GAMES
from fourcade.games.breakout.campaign.kinds import DROPS, MARKS
from fourcade.games.breakout.campaign.levels.checks import warnings_for
from fourcade.games.breakout.campaign.levels.files import SYSTEM_FOLDERS, packaged, read_levels
from fourcade.games.breakout.campaign.levels.sheet import sheet
from fourcade.games.breakout.campaign.rules import ReloadLevels
from fourcade.games.breakout.campaign.state import Drop

TOML = """\
author = "Zoë"
drops = ["wide"]

[[level]]
title = "One"
bricks = '''
..............
r r . . . . . . . . . . . #
'''

[[level]]
title = "Two"
gravity = 50
drops = []
marks.m = { brick = "3", drop = "gun" }
bricks = '''
m(..........)*
'''
"""


def lbreakout(*first_rows, author="Zoë"):
    def level(row):
        grids = ["Bricks:", row, *["." * 14] * 17, "Bonus:", "W?m" + "." * 12, *[" " * 14] * 17]
        return ["Level:", author, "#1", *grids]

    return "\n".join(["Version: 1.04", *(line for row in first_rows for line in level(row))]) + "\n"


LBREAKOUT = lbreakout("dk.acvxz*!#@E v", "E#............")


@pytest.fixture
def write(tmp_path):
    def write(text, name="set.v2", encoding="utf-8"):
        path = tmp_path / name
        stamp = path.stat().st_mtime + 1 if path.exists() else 0
        path.write_bytes(text.encode(encoding))
        os.utime(path, (stamp, stamp))
        return path

    return write


def bricks_in_play(path, **options):
    state = fourcade.new("breakout", mode="campaign", levels=path, seed=1, **options).state
    return [(brick.kind, brick.health, brick.holds) for brick in state.bricks]


def test_our_format(write):
    path = write(TOML, "Mine.toml")
    first, second = read_levels(path).levels
    assert (first.title, first.author, first.dealt, first.brick_count) == (
        "One",
        "Zoë",
        ("wide",),
        3,
    )
    assert (second.gravity, second.dealt, read_levels(path).name) == (50, (), "Mine")
    assert bricks_in_play(str(path), level=2) == [
        ("strong", 3, "gun"),
        ("key", 1, ""),
        ("lock", 1, ""),
        ("explosive", 1, ""),
    ]


def test_lbreakouts_format(write):
    assert bricks_in_play(write(LBREAKOUT)) == [
        *[("plain", 1, "weak"), ("plain", 1, "mystery"), ("strong", 1, ""), ("strong", 3, "")],
        *[("hidden", 4, ""), ("healing", 1, ""), ("healing", 3, ""), ("explosive", 1, "")],
        *[("growing", 1, ""), ("metal", 1, ""), ("deflecting", 1, ""), ("wall", 1, "")],
    ]


@pytest.mark.parametrize(
    "text",
    [TOML, LBREAKOUT, lbreakout("d" * 14, author="")],
    ids=["toml", "lbreakout", "no author"],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "latin-1"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"], ids=["lf", "crlf", "cr"])
def test_a_set_reads_the_same_however_it_was_saved(write, text, encoding, newline):
    clean = read_levels(write(text))
    assert read_levels(write(f"\n \n{text}\n\n".replace("\n", newline), encoding=encoding)) == clean


def test_letter_case_matters_only_where_lbreakout_gives_it_a_meaning(write):
    shouted = (
        TOML.replace("[[level]]", "[[Level]]", 1)
        .replace("r r", "R\xa0R")
        .replace(" = ", " =\xa0")
        .replace("wide", "WIDE")
        .replace("title", "Title")
    )
    assert read_levels(write(shouted)) == read_levels(write(TOML))
    assert read_levels(write(LBREAKOUT.replace("Bricks:", "BRICKS: "))) == read_levels(
        write(LBREAKOUT)
    )


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (TOML, '"One"', '"One', "line 5: this is not TOML"),
        (TOML, "#\n'''", "#", "line 6: this is never closed. Put three quotes, ''',"),
        (TOML, "#\n'''", "#\n''", "line 6: this is never closed. Put three quotes, ''',"),
        (TOML, "*\n'''", "*", "line 16: this is never closed. Put three quotes, ''',"),
        (TOML, "= '''", '= """', 'line 6: this is never closed. Put three quotes, """,'),
        (TOML, "= '''", "=", "line 6: this is not TOML"),
        (TOML, '"wide"]', '"wide"', "line 2: this [ is never closed"),
        (TOML, "= []", '= ["gun",  # [sic]', "line 14: this [ is never closed"),
        (TOML, "= []", '= [  # = [\n"gun"]\noops', "line 16: this is not TOML"),
        (TOML[:-4], '"Two"', "Two", "line 12: this is not TOML"),
        (TOML, '[[level]]\ntitle = "Two"', 'title = "Two"', "a [[level]] of its own"),
        (TOML, '"One"', "1", "line 5: title must be text in quotes, not 1"),
        (TOML, "r r . ", "r r ", "line 8: a row has 14 cells, but this has 13"),
        (TOML, "m(", "x(", "line 17: 'x' is not a brick"),
        (TOML, "..............\n", "..............\n" * 18, "line 25: a level has at most 18 rows"),
        (TOML, "gravity = 50", "gravity = nan", "line 13: gravity must be from 0 to 300"),
        (TOML, "gravity", "gravty", "line 13: 'gravty' is not a key here"),
        (TOML, '"wide"', '"wied"', "line 2: 'wied' is not a drop"),
        (TOML, ', drop = "gun"', "", "line 15: the mark 'm' needs a drop"),
        (TOML, '"gun"', '"gnu"', "line 15: 'gnu' is not a drop"),
        (TOML, "marks.m", "marks.r", "line 15: 'r' cannot be a new mark"),
        (TOML, "bricks = '''\nm(..........)*\n'''", "", "line 11: this level has no bricks"),
        (TOML, TOML, "", "has no levels"),
        (TOML, TOML, "[level]", "line 1: level must be levels that each begin with"),
        (TOML, TOML, "[[level]]\n" * 5001, "line 5001: a set may have at most 5,000 levels"),
        (LBREAKOUT, "E#...", "E#..", "line 47: a row of bricks has 14 characters, but this has 13"),
        (LBREAKOUT, "E#", "EQ", "line 47: 'Q' is not a brick"),
        (LBREAKOUT, "W?m", "W?z", "line 25: 'z' is not a drop"),
        (LBREAKOUT, "E#............\n", "", "line 64: only 17 of 18 rows of bricks"),
        (LBREAKOUT, "Bricks:", "Brick:", "line 5: expected 'Bricks:'"),
        (LBREAKOUT, LBREAKOUT, LBREAKOUT[:-150], "line 73: the file ends here"),
        (LBREAKOUT, "Zoë", "\0", "is not a text file"),
    ],
    ids=lambda text: repr(text[:12]),
)
def test_a_malformed_set_is_refused_with_its_file_line_and_cause(write, text, old, new, message):
    path = write(text.replace(old, new, 1))
    with pytest.raises(fourcade.Error) as refusal:
        read_levels(path)
    assert str(refusal.value).startswith(str(path))
    assert message in str(refusal.value)


@pytest.mark.long_after_first
@pytest.mark.parametrize("text", [TOML, LBREAKOUT], ids=["toml", "lbreakout"])
def test_any_mangling_gives_a_set_or_an_error(write, text):
    dice, outcomes = random.Random(0), set()
    scraps = [
        "",
        "\n",
        "=",
        "[",
        "]",
        "'''",
        '"',
        "{}",
        "[1]",
        "true",
        "1e999",
        "level",
        "marks",
        "İ",
        ".",
    ]
    for _ in range(600):
        start = dice.randrange(len(text))
        mangled = text[:start] + dice.choice(scraps) + text[start + dice.choice((0, 1, 2, 6)) :]
        try:
            outcomes.add(bool(bricks_in_play(write(mangled))))
        except fourcade.Error:
            outcomes.add(False)
    assert outcomes == {True, False}


def test_a_file_past_the_limit_is_refused(write):
    with pytest.raises(fourcade.Error, match="over 32 MB"):
        read_levels(write(" " * (32 * 2**20 + 1)))


def test_a_set_with_nothing_to_break_cannot_be_played(write):
    with pytest.raises(fourcade.Error, match="nothing to break from level 2 on"):
        bricks_in_play(write(LBREAKOUT), level=2)


@pytest.mark.long_after_first
@pytest.mark.parametrize(
    ("folder", "package", "counts"),
    [
        (SYSTEM_FOLDERS[0], "lbreakouthd-data", (135, 3420, 456_350)),
        (SYSTEM_FOLDERS[1], "lbreakout2-data", (113, 2416, 368_513)),
    ],
    ids=["hd", "2"],
)
def test_every_set_that_debian_installs_loads(folder, package, counts):
    if not folder.is_dir():
        pytest.skip(f"needs LBreakout's levels: sudo apt install {package}")
    sets = [read_levels(path) for path in folder.iterdir()]
    levels = [level for each in sets for level in each.levels]
    assert (len(sets), len(levels), sum(level.brick_count for level in levels)) == counts


def test_a_save_holds_its_set_and_all_that_is_in_play(write):
    path = write(TOML)
    game = fourcade.new("breakout", mode="campaign", levels=path, seed=1)
    game.state.drops = [
        Drop(420, y, kind, True) for y, kind in ((650, "multiball"), (650, "gun"), (99, "life"))
    ]
    for _ in range(9):
        game.step("a")
    path.unlink()
    copy = fourcade.load(game.save())
    assert (copy.state, copy.rules) == (game.state, game.rules)
    assert (len(copy.state.balls), len(copy.state.drops), list(copy.state.effects)) == (
        3,
        1,
        ["gun"],
    )


@pytest.mark.long
def test_levels_lists_a_set_and_pictures_it(write, tmp_path):
    done = run("breakout", "levels", write(LBREAKOUT), "--json", "--sheet", tmp_path / "sheet.png")
    assert json.loads(done.stdout) == {
        "name": "set.v2",
        "levels": [{"title": "#1", "author": "Zoë", "bricks": count} for count in (12, 2)],
        "warnings": ["Level 2 has nothing to break, and is passed over in play."],
    }
    with Image.open(tmp_path / "sheet.png") as picture:
        assert len(picture.getcolors(10**6)) > 200


@pytest.mark.long
@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("m(", "m[", "Level 2 has the lock ')' but not its key '(', so it is open from the start."),
        ('"3"', '"="', "Level 2 has a drop in a wall brick (row 1, column 1). Nothing breaks"),
    ],
    ids=["lock", "wall"],
)
def test_what_an_author_cannot_have_meant_gets_a_warning(write, old, new, warning):
    assert warnings_for(read_levels(write(TOML))) == []
    path = write(TOML.replace(old, new))
    (given,) = run("breakout", "levels", path).stderr.splitlines()
    assert given.startswith(warning)
    assert json.loads(run("breakout", "levels", path, "--json").stdout)["warnings"] == []


def test_our_own_sets_get_no_warning(write):
    for name in ("starter.toml", "campaign.toml"):
        assert warnings_for(read_levels(write(packaged(name)))) == []


def test_the_sheet_shows_each_drop_that_can_fall(write):
    def pictures(brick):
        texts = (
            TOML.replace('"3"', brick).replace("gun", drop) for drop in ("gun", "life", "dark")
        )
        return {sheet(read_levels(write(text))).to_bytes() for text in texts}

    # A brick with a sign of its own has room to show only whether its drop is good.
    assert [len(pictures(brick)) for brick in ('"r"', '"3"', '"="')] == [3, 2, 1]


@pytest.mark.long
def test_new_levels_writes_a_set_that_plays_and_never_overwrites(tmp_path):
    done = run("breakout", "new-levels", "my set.toml", cwd=tmp_path)
    assert "breakout --levels" in done.stdout
    assert bricks_in_play(tmp_path / "my set.toml")
    (tmp_path / "my set.toml").write_text("mine")
    assert run("breakout", "new-levels", "my set.toml", cwd=tmp_path).returncode == 2
    assert (tmp_path / "my set.toml").read_text() == "mine"


def test_the_starters_legend_names_every_brick_and_drop():
    words = {
        word
        for line in packaged("starter.toml").splitlines()
        if line[:1] == "#"
        for word in line[1:].split()
    }
    assert {*MARKS, *DROPS} - words == {"lightning"}


def start_playing(player, path):
    player.open_menu()
    player.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    player.tap("space")
    player.session = player.cabinet.screens[-1].session
    return player.game.state


def test_saving_the_file_reloads_the_level_even_while_paused(player, write):
    state = start_playing(player, write(TOML))
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    write(TOML.replace("r r . .", "r r 3 3"))
    player.wait(0.6)
    assert (player.screen, len(state.bricks), state.balls[0].is_riding) == ("Play", 5, True)


def test_a_mistake_shows_on_screen_and_the_last_good_version_plays_on(player, write):
    state = start_playing(player, write(TOML))
    write(TOML.replace("r r", "r x"))
    player.wait(0.6)
    assert "set.v2, line 8: 'x' is not a brick" in player.notices
    assert (player.screen, len(state.bricks)) == ("Play", 3)
    write(TOML.replace("r r", "r ."))
    player.wait(0.6)
    assert (len(state.bricks), player.notices) == (2, "")


NOT_UTF8 = os.fsdecode(b"caf\xe9.toml") if sys.platform == "linux" else "caf\xe9.toml"


@pytest.mark.parametrize(
    "spoilt",
    [TOML.replace("r r", "r x"), "", "[[level]]\nbricks = '" + "#" * 14 + "'"],
    ids=["mark", "empty", "metal"],
)
def test_a_bad_file_whose_name_is_not_utf8_gets_a_message_in_play(player, write, spoilt):
    state = start_playing(player, write(TOML, NOT_UTF8))
    path = write(spoilt, NOT_UTF8)
    player.wait(0.6)
    assert "last good version" in player.notices
    player.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    player.wait(0.2)
    assert (player.screen, len(state.bricks)) == ("Play", 3)


@pytest.mark.long
def test_the_commands_take_a_name_that_is_not_utf8(tmp_path):
    strict = {"cwd": tmp_path, "PYTHONIOENCODING": "utf-8:strict"}
    assert run("breakout", "new-levels", NOT_UTF8, **strict).returncode == 0
    assert run("breakout", "levels", NOT_UTF8, **strict).stdout.startswith("caf")
    (tmp_path / NOT_UTF8).write_text("Dear diary")
    assert "line 1" in run("breakout", "levels", NOT_UTF8, **strict).stderr


def test_a_reload_is_in_the_replay(write):
    runner = Runner(fourcade.new("breakout", "campaign", seed=1, levels=write(TOML)))
    recorder = runner.record()
    runner.tick({0: "a"})
    runner.apply(ReloadLevels(read_levels(write(TOML.replace("r r . .", "r r 3 3")))))
    runner.tick({0: "a"})
    replay = recorder.flush()
    game = replay.game_at(0, GAMES)
    for step in replay.steps_of(0, game):
        game.apply(step) if isinstance(step, ReloadLevels) else game.step(*step)
    assert (len(game.state.bricks), game.save()) == (5, runner.game.save())


def test_a_reload_with_nothing_to_break_changes_nothing(write):
    game = fourcade.new("breakout", "campaign", seed=1, levels=write(TOML))
    before = game.save()
    game.apply(ReloadLevels(read_levels(write("[[level]]\nbricks = '##############'"))))
    assert game.save() == before


def test_a_dropped_file_that_is_no_set_leaves_the_game_alone(player, write):
    player.start("lights")
    player.send(pygame.Event(pygame.DROPFILE, file=str(write("Dear diary"))))
    assert (player.screen, "line 1" in player.notices) == ("Play", True)


def test_a_set_in_the_data_folder_is_picked_from_the_title_and_has_its_own_scores(player, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "Zoë's 1%.toml").write_text(TOML, encoding="utf-8")
    player.open("breakout")
    for label in ("Difficulty: Normal", "Levels: Fourcade", "Zoë's 1%"):
        player.click(label)
    player.tap("space")
    assert (player.game.state.title, player.game.state.lives) == ("One", 3)
    player.game.state.score = 10
    player.end_game()
    assert [each.table for each in player.cabinet.scores.all()] == [
        ("breakout", "campaign", "Zoë's 1%")
    ]


def test_a_level_reached_can_be_started_from_off_the_score_table(player, write):
    levels = write("[[level]]\ntitle = 'Rainbow'\nbricks = 'rrrrrrrrrrrrrr'\n" * 2)
    game = fourcade.new("breakout", mode="campaign", levels=levels)
    player.open("breakout", mode=game.mode, setup=game.rules)
    player.click("Start at level 1")
    player.click("2")
    assert (player.screen, "once you have reached it" in player.notices) == ("Picker", True)
    player.tap("escape", "space")
    player.game.state.to_break = 0
    player.wait(0.1)
    player.end_game()
    player.click("Title screen")
    player.click("Start at level 1")
    player.click("2  Rainbow")
    player.tap("space")
    assert player.game.state.level == 2
    player.game.state.score = 10
    player.end_game()
    assert player.cabinet.scores.all() == []


def test_effects_stop_counting_down_during_a_pause(player, write):
    state = start_playing(player, write(TOML))
    state.effects = {kind: 5.0 for kind, row in DROPS.items() if row.seconds}
    player.tap("return")
    player.wait(1)
    assert set(state.effects.values()) == {5}
    player.tap("return")
    player.wait(1)
    assert max(state.effects.values()) < 5


def test_deleting_the_level_in_play_moves_to_the_last_one_left(player, write):
    level = "[[level]]\nbricks = 'rrrrrrrrrrrrrr'\n"
    setup = fourcade.new("breakout", mode="campaign", levels=write(level * 3), level=3)
    state = player.start("breakout", mode=setup.mode, setup=setup.rules).state
    write(level * 2)
    player.wait(0.6)
    assert state.level == 2


def test_edits_made_on_the_title_or_before_resuming_are_taken_in(player, write):
    start_playing(player, write(TOML))
    player.send(pygame.Event(pygame.DROPFILE, file=str(write(TOML))))
    write(TOML.replace("One", "Uno"))
    player.wait(0.6)
    assert player.cabinet.screens[-1].attract.stage.game.rules.levels.levels[0].title == "Uno"
    player.tap("space")
    player.click("Resume it")
    assert player.cabinet.screens[-1].session.stage.game.state.title == "Uno"


def test_a_level_may_name_its_world_its_boss_and_its_par(write):
    level = "[[level]]\nbricks = 'rrrrrrrrrrrrrr'\n"
    text = f"world = 'Reef'\n{level}boss = 'CRAB'\npar = 90\n{level}world = 'orbit'\n"
    levels = read_levels(write(text)).levels
    assert [(each.world, each.boss, each.par) for each in levels] == [
        ("reef", "crab", 90),
        ("orbit", "", 0),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("world = 'moon'", "'moon' is not a world. Use meadow, reef, castle, orbit or volcano."),
        ("boss = 'cat'", "'cat' is not a boss. Use bee, crab, phantom, saucer or dragon."),
        ("boss = 3", "boss must be a name in quotes, not 3."),
        ("par = -1", "par must be from 0 to 3,600 seconds, not -1."),
        ("par = 1.5", "par must be a whole number of seconds, not 1.5."),
    ],
)
def test_a_wrong_world_boss_or_par_is_refused_with_its_line(write, line, cause):
    with pytest.raises(fourcade.Error) as caught:
        read_levels(write(f"[[level]]\nbricks = 'rrrrrrrrrrrrrr'\n{line}\n"))
    assert str(caught.value).endswith(f"line 3: {cause}")
