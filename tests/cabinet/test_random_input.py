"""Random keys, clicks and gamepad events on every screen: no crash, and no dead end."""

import itertools
import random

import pytest
from helpers.games import MODES
from helpers.random_input import go_back, random_gesture
from helpers.sizes import IS_LONG, size

import fourcade
from fourcade.arena.bots import HouseBot, Person
from fourcade.arena.match import Match, new_game
from fourcade.cabinet.screens.base import Screen
from fourcade.cabinet.screens.challenges.intro import open_challenge
from fourcade.cabinet.screens.replay_viewer import ReplayViewer
from fourcade.core.challenges.challenge import Challenge
from fourcade.games import GAMES

EVENTS = size(quick=3_000, long=100_000)
EVENTS_A_VISIT = size(quick=40, long=400)  # then we check the way out, and begin somewhere else
DEEPEST = 8  # screens
STARTS = ("menu", "title", "choices", "play", "game over", "play", "match", "challenge")


def begin_at(player, where, name, mode, dice):
    entry = GAMES.find(name)
    mode = entry.find_mode(mode)
    if where == "menu":
        player.open_menu()
    elif where == "challenge":
        player.open_menu()
        player.click(dice.choice(("Daily challenge", "Enter a code")))
        if dice.random() < 0.5:
            open_challenge(player.cabinet, Challenge.of(fourcade.new(name, mode.name, seed=1)))
    elif where == "match" and not mode.watched:
        seats = [dice.choice((Person(), HouseBot("easy"))) for _ in mode.seats]
        match = Match(new_game(entry, mode, 1), seats).__enter__()  # it starts no process
        player.cabinet.push(
            ReplayViewer(player.cabinet, match.recorder.replay, None, match, match.outputs)
        )
    else:
        player.open(name, mode=mode, seed=dice.randrange(99))
        if where == "choices":
            player.tap("down", "right", "right", "space")
        elif where != "title":
            game = player.session.next_game.create()
            bot = mode.house_bot("hard")
            for _ in range(300 * (where == "game over")):  # for a score to put a name to
                game.step(bot(game.state, 0))
            player.session.start(game)
            player.flow.fire("start")
        if where == "game over":
            player.session.finish()
            player.flow.fire("end")


def kinds_of(screen):
    return {screen, *(kind for sub in screen.__subclasses__() for kind in kinds_of(sub))}


@pytest.mark.long
@pytest.mark.timeout(1800)
def test_nothing_crashes_and_every_device_has_a_way_out(coarse_player):
    player = coarse_player
    dice, cabinet, sent, seen = random.Random(1), player.cabinet, 0, set()
    visits = itertools.cycle(itertools.product(STARTS, MODES))
    while sent < EVENTS:
        where, (name, mode) = next(visits)
        begin_at(player, where, name, mode, dice)
        goal = sent + EVENTS_A_VISIT
        while cabinet.screens and sent < goal:
            screen = cabinet.screens[-1]
            seen.add(type(screen))
            events = [e for _ in range(dice.randint(1, 24)) for e in random_gesture(dice, screen)]
            cabinet.frame(events, dice.choice((0, 0.016, 0.1)))
            sent += len(events)
        device = dice.choice(("keyboard", "gamepad", "mouse"))
        for _ in range(DEEPEST):
            if cabinet.screens:
                go_back(player, device)
        assert player.screen is None, device
    if IS_LONG:
        kinds = {kind for kind in kinds_of(Screen) if not kind.__subclasses__()}
        # The editor's screens and the level sets' have tests like this in test_editor_screens.py.
        elsewhere = tuple(f"fourcade.games.breakout.campaign.{m}" for m in ("editor", "level_sets"))
        assert {kind for kind in kinds if not kind.__module__.startswith(elsewhere)} <= seen
