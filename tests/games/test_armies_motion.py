"""With reduced motion Armies changes gently, as measured on each screen that shows it."""

import numpy as np
import pygame
import pytest
from helpers.replays import recorded

import fourcade
from fourcade.cli.window import open_file
from fourcade.core.runner import Runner
from fourcade.drawing.back_end import opaque
from fourcade.drawing.geometry import Rect
from fourcade.games import GAMES
from fourcade.games.armies import maps
from fourcade.games.armies.battle import hud
from fourcade.games.armies.classic import view
from fourcade.games.armies.renderer import FieldRenderer

BATTLE = GAMES.find("armies").find_mode("battle")
CELL = 6  # pixels
LEAST_SWING = 12  # of 255, in red, green or blue
MOST_TURNS = 3  # in a second


def flickering(player, area):
    """The share of an area's cells whose colour goes back and forth too often in one second."""
    surface, frames = player.cabinet.front_end.canvas.surface.subsurface(area), []
    player.wait(1, frames_a_second=10)
    for _ in range(21):
        player.wait(1 / 20)
        cells = pygame.transform.smoothscale(surface, (area.width // CELL, area.height // CELL))
        frames.append(pygame.surfarray.array3d(cells).astype(np.int16))
    extreme, heading, turns = frames[0], 0, 0
    for frame in frames:
        change = frame - extreme
        has_turned = (abs(change) >= LEAST_SWING) & (np.sign(change) != heading)
        heading = np.where(has_turned, np.sign(change), heading)
        extreme = np.where(change * heading > 0, frame, extreme)
        turns += has_turned
    return (turns > MOST_TURNS).any(axis=2).mean()


def scramble(state):
    """Make the whole field a front, which is the worst that it gets."""
    state.cells[:] *= maps.at_random(state.width, state.height, seed=1)


def halt(stage):
    """Stop the commanders: a figure that marches over a cell changes it, but is no flicker."""
    stage.runner = Runner(stage.game, bots={})


def lab(player, _):
    scramble(player.start("armies").state)
    return view.FIELD


def battle(player, _):
    player.start("armies", mode=BATTLE)
    player.wait(4, frames_a_second=5)
    scramble(player.game.state)
    halt(player.session.stage)
    return hud.FIELD


def mission(player, _):
    """The storm, which is fought by the original rule."""
    setup = fourcade.new("armies", "missions", level=10).rules
    state = player.start(
        "armies", mode=GAMES.find("armies").find_mode("missions"), setup=setup
    ).state
    player.tap("space")  # past the briefing
    player.wait(3, frames_a_second=5)
    assert state.step > 0
    halt(player.session.stage)
    return player.session.stage.view.field


def title(player, _):
    player.open("armies", mode=GAMES.find("armies").find_mode("classic"))
    scramble(player.cabinet.screens[-1].attract.stage.game.state)
    return Rect(0, 140, 1280, 240)


def menu_card(player, _):
    player.open_menu()
    card = player.widget("Armies")
    while not card.attract:
        player.wait(0.1)
    scramble(card.attract.stage.game.state)
    halt(card.attract.stage)
    return card.place.resized(height=card.place.width * 2 // 3).inflate(-40, -40)


def replay(player, folder):
    (folder / "lab.replay").write_bytes(recorded("armies", ticks=100)[1].save())
    open_file(player.cabinet, folder / "lab.replay")
    return view.FIELD


@pytest.mark.long_after_first
@pytest.mark.parametrize("screen", [lab, battle, mission, title, menu_card, replay])
def test_with_reduced_motion_next_to_no_cell_flickers(player, tmp_path, screen):
    player.cabinet.settings.change(reduced_motion=True)
    assert flickering(player, screen(player, tmp_path)) < 0.005


@pytest.mark.long
@pytest.mark.parametrize("screen", [lab, replay])
def test_the_measure_catches_the_flicker_of_full_motion(player, tmp_path, screen):
    assert flickering(player, screen(player, tmp_path)) > 0.05


def side_shown(renderer, state):
    """Each cell's army as it is drawn, or 0 where the picture is not plainly either."""
    canvas = opaque((state.width, state.height))
    renderer.draw(canvas, canvas.rect(), (0, 0), 1)
    red, _, blue = pygame.surfarray.array3d(canvas.surface).T.astype(int)
    return (blue > 2 * red).astype(int) - (red > 2 * blue)


@pytest.mark.usefixtures("player")
def test_a_war_that_stops_settles_on_its_true_cells():
    game = fourcade.new("armies", seed=1)
    renderer = FieldRenderer(game.state)
    for _ in range(40):
        game.step()
        renderer.animate(1 / 20, reduced_motion=True)
    assert (side_shown(renderer, game.state) != game.state.cells).any()
    for _ in range(40):
        renderer.animate(1 / 20, reduced_motion=True)
    assert renderer.is_still
    assert (side_shown(renderer, game.state) == game.state.cells).all()


@pytest.mark.usefixtures("player")
def test_ground_that_is_taken_shows_within_a_second():
    game = fourcade.new("armies", seed=1)
    renderer = FieldRenderer(game.state)
    renderer.animate(0, reduced_motion=True)
    game.state.cells[:, :80] = 1
    for _ in range(20):
        game.step()
        renderer.animate(1 / 20, reduced_motion=True)
    assert (side_shown(renderer, game.state)[:, 50:65] == 1).all()
