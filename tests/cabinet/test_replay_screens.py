"""Replays as a player meets them: recorded from the real screens, and watched on them."""

import random
import shutil
from pathlib import Path

import pygame
import pytest
from helpers.games import MODES
from helpers.player import key_event
from helpers.replays import recorded
from helpers.sizes import IS_LONG, size

import fourcade
from fourcade.cabinet.screens.replay_layout import TIMELINE
from fourcade.core.game import Game
from fourcade.core.playback import verify
from fourcade.core.rules import Command
from fourcade.games import GAMES
from fourcade.storage.replays import is_kept, read_replay

LEVELS = '[[level]]\nbricks = """\n{}\n"""\n'
KEYS = [*"wasdezyhvrx", "up", "down", "left", "right", "space", "slash", "tab"]


def random_gesture(dice, player):
    """Keys, the mouse on the field or on a panel's widget, or a wait."""
    widgets = [each for each in player.cabinet.screens[-1].form.widgets if each.label != "Record"]
    place = (dice.randint(0, 860), dice.randint(60, 640))
    if widgets and dice.random() < 0.4:
        box = dice.choice(widgets).place
        place = (dice.randrange(box.left, box.right), dice.randrange(box.top, box.bottom))
    key, mouse = dice.choice(KEYS), {"pos": place, "button": dice.choice((1, 1, 3))}
    elsewhere = (place[0] + dice.randint(-60, 60), place[1] + dice.randint(-20, 20))
    drag = pygame.Event(pygame.MOUSEMOTION, pos=elsewhere, rel=(1, 1))
    down, up = (
        pygame.Event(kind, mouse) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    )
    tap = [key_event(key, True), key_event(key, False)]
    clicks = [down, up] * dice.choice((1, 2))  # a second click removes a commander
    return dice.choice((tap, tap, [dice.choice(tap)], [drag], clicks, [down, drag, up], []))


def play_at_random(player, name, mode, levels, dice):
    """One game, with pauses, reloads, and leaving and coming back. Returns it as it ended."""
    options = {}
    if name == "breakout" and mode in ("campaign", "coop"):
        levels.write_text(LEVELS.format("r" * 14))
        options = {"levels": levels}
    chosen, seed = GAMES.find(name).find_mode(mode), dice.randrange(99)
    player.open(name, mode=chosen, seed=seed, setup=fourcade.new(name, mode, **options).rules)
    player.tap("space")
    for turn in range(1, size(quick=60, long=400)):
        if not player.session.is_live:
            break
        if turn % 25 == 0:
            player.tap("escape")
            player.open(name, mode=chosen)
            player.tap("return")
        elif turn % 20 == 0:
            player.tap("return", "return")
        elif turn % 14 == 0 and options:
            levels.write_text(LEVELS.format("".join(dice.choices("r3#", k=13)) + "r") + "\n" * turn)
        else:
            player.cabinet.frame(random_gesture(dice, player), dice.choice((0, 0.016, 0.1)))
    if player.session.is_live:
        player.end_game()
    player.cabinet.leave_screens()
    return player.game


@pytest.mark.long_after_first
@pytest.mark.parametrize(("name", "mode"), MODES)
def test_random_play_replayed_from_the_log_ends_in_the_same_bytes(
    coarse_player, tmp_path, name, mode
):
    player, dice, commands = coarse_player, random.Random(1), set()
    for _ in range(size(quick=1, long=6)):
        played = play_at_random(player, name, mode, tmp_path / "mine.toml", dice)
        replay = read_replay(player.cabinet.replays.paths()[0], GAMES)
        again = replay.game_at(0, GAMES)
        assert again.state == Game.start(again.entry, again.mode, replay.seed, again.rules).state
        for index in range(len(replay.segments)):
            for step in replay.steps_of(index, again):
                if isinstance(step, Command):
                    commands.add(type(step))
                    again.apply(step)
                else:
                    again.step(*step)
        assert again.snapshot() == played.snapshot()
        assert again.rules == played.rules
        assert verify(replay, GAMES)
    if IS_LONG:
        assert commands == set(played.rules.commands)


def finish_a_game(player, name="breakout", score=700):
    player.start(name)
    player.tap("space")
    player.wait(1)
    player.game.state.score = score
    player.end_game()
    player.tap("return")  # the name


@pytest.mark.long
def test_the_result_screen_shows_the_replay_and_comes_back(player):
    finish_a_game(player)
    player.click("Watch replay")
    shown = player.cabinet.screens[-1].player
    player.wait(1.5)
    assert (shown.is_finished, shown.stage.game.scores) == (True, [700])
    player.tap("escape")
    assert player.screen == "GameOver"


def test_a_score_on_the_table_has_its_own_replay(player):
    for score in (700, 900):
        finish_a_game(player, score=score)
        player.tap("escape")
    player.open("breakout")
    player.click("High scores")
    player.tap("down", "down", "space")
    assert player.cabinet.screens[-1].player.replay.scores == [700]


def test_keeping_a_replay_marks_its_file_and_the_list_says_so(player):
    finish_a_game(player)
    player.tap("escape")
    player.open_menu()
    player.click("Replays")
    player.tap("space", "k", "escape")
    assert list(map(is_kept, player.cabinet.replays.paths())) == [True]
    assert "Kept" in player.cabinet.screens[-1].form.focus.label


def test_a_dropped_replay_pauses_the_game_and_can_be_sought(player, tmp_path):
    (tmp_path / "a.REPLAY").write_bytes(recorded("mining", ticks=200)[1].save())
    player.start("breakout")
    player.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "a.REPLAY")))
    player.click(TIMELINE.center)
    assert player.cabinet.screens[-1].player.position == 100
    player.tap("escape")
    assert player.screen == "Pause"


def test_a_damaged_dropped_replay_is_explained(player, tmp_path):
    (tmp_path / "a.replay").write_bytes(recorded("mining")[1].save()[:-9])
    player.open_menu()
    player.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "a.replay")))
    assert player.screen == "Menu"
    assert "a.replay: This replay is damaged" in player.notices


def test_a_save_from_before_replays_gives_one_that_starts_there(player, home):
    shutil.copytree(Path(__file__).parents[1] / "released" / "1", home)
    player.open("breakout", mode=GAMES.find("breakout").modes[0])
    saved = fourcade.load(player.game.save())
    player.tap("return")
    player.wait(1)
    player.end_game()
    replay = read_replay(player.cabinet.replays.paths()[0], GAMES)
    assert replay.game_at(0, GAMES).state == saved.state
    assert verify(replay, GAMES)


def test_a_finished_game_leaves_only_its_replay(player, home):
    finish_a_game(player)
    assert [path.name for path in (home / "replays").iterdir()] == [
        "0001-breakout-classic-score1.replay"
    ]


def test_tab_plays_from_just_before_each_marked_moment(player, tmp_path):
    _, replay = recorded("breakout", ticks=3000)
    (tmp_path / "a.replay").write_bytes(replay.save())
    player.open_menu()
    player.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "a.replay")))
    player.tap("tab")
    first = next(each for each in replay.moments if each.is_marked and each.step > 120)
    assert player.cabinet.screens[-1].player.position == first.step - 120
