"""Saves and replays leave the arcade as files, and come back when they are dropped on it."""

from pathlib import Path

import pygame
import pytest
from helpers.replays import recorded

import fourcade
from fourcade.games import GAMES

RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture
def drop(player, tmp_path):
    def drop(name, data):
        (tmp_path / name).write_bytes(data)
        player.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / name)))

    return drop


def stored(home):
    return (home / "saves" / "breakout-classic.save").read_bytes()


def paused_breakout(player):
    game = player.start("breakout", mode=GAMES.find("breakout").modes[0])
    player.tap("return")
    return game


def test_saving_to_a_file_never_replaces_an_earlier_one(player, home):
    game = paused_breakout(player)
    player.click("Save to a file")
    player.click("Save to a file")
    files = {path.name: path.read_bytes() for path in (home / "downloads").iterdir()}
    assert files == dict.fromkeys(["breakout-classic.save", "breakout-classic-2.save"], game.save())
    assert str(home / "downloads" / "breakout-classic-2.save") in player.notices


def test_a_file_that_cannot_be_written_is_explained(player, home):
    paused_breakout(player)
    (home / "downloads").write_text("in the way")
    player.click("Save to a file")
    assert "breakout-classic.save could not be written" in player.notices


def test_an_offered_file_stays_among_the_downloads_whatever_its_name(player, home):
    player.cabinet.offer_file("../a:b/Zoë.toml", b"")
    assert [path.name for path in (home / "downloads").iterdir()] == ["_a_b_Zoë.toml"]


def test_a_link_is_copied_to_the_clipboard(player):
    player.cabinet.front_end.copy_link("lights/cross")
    assert pygame.scrap.get_text() == "#lights/cross"


def test_a_replay_goes_to_a_file_whole(player, home, drop):
    game, replay = recorded("breakout", ticks=60)
    player.open("lights")
    drop("a.replay", replay.save())
    player.tap("f")
    path = home / "downloads" / f"breakout-classic-{game.scores[0]}.replay"
    assert path.read_bytes() == replay.save()


def test_a_dropped_save_opens_paused_and_is_kept(player, home, drop):
    game, _ = recorded("breakout", ticks=60)
    player.open("lights")
    drop("from a friend.SAVE", game.save())
    assert player.screen == "Pause"
    assert player.cabinet.screens[-1].session.stage.game.state == game.state
    assert stored(home) == game.save()


@pytest.mark.parametrize("answer", ["Keep mine", "Open the file"])
def test_a_dropped_save_replaces_a_waiting_game_only_if_the_player_agrees(
    player, home, drop, answer
):
    mine, theirs = paused_breakout(player), fourcade.new("breakout", seed=2)
    drop("theirs.save", theirs.save())
    player.click(answer)
    player.tap("escape")
    assert stored(home) == (mine if answer == "Keep mine" else theirs).save()


def finished():
    game = fourcade.new("breakout", seed=1)
    while not game.over:
        game.step("left a")
    return game.save()


def impossible(name, parts, x):
    game = fourcade.new(name, seed=1)
    game.step("a")
    getattr(game.state, parts)[0].x = float(x)
    return game.save()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: b"", "a.save: This is not a Fourcade save."),
        (lambda: fourcade.new("breakout").save()[:-9], "a.save: This save is damaged"),
        (finished, "The game in a.save is over"),
        (lambda: impossible("breakout", "balls", "nan"), "a.save: This save is damaged: it holds"),
        (lambda: impossible("mining", "ships", "inf"), "a.save: This save is damaged: it holds"),
    ],
    ids=["empty", "cut short", "finished", "a ball nowhere", "a ship at infinity"],
)
@pytest.mark.impossible_state
def test_a_save_that_cannot_be_resumed_is_explained_and_left_alone(
    player, drop, tmp_path, data, message
):
    paused_breakout(player)
    drop("a.save", data())
    assert message in player.notices
    assert player.screen == "Pause"
    assert (tmp_path / "a.save").exists()


@pytest.mark.parametrize("save", sorted(RELEASED.glob("*/saves/*.save")), ids=lambda p: p.stem)
def test_every_released_save_can_be_dropped(player, drop, save):
    player.open("lights")
    drop("a.save", data := save.read_bytes())
    assert player.cabinet.screens[-1].session.stage.game.save() == fourcade.load(data).save()
