"""The soldiers, and a quick way to draw ten thousand of them."""

from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from fourcade.cabinet.look.sketch import Sketch
from fourcade.cabinet.look.theme import WHITE, Colour
from fourcade.games.armies.engine import BLUE, ORANGE

COLOURS = {BLUE: (48, 132, 255), ORANGE: (255, 132, 28)}
EMBERS = {BLUE: (110, 226, 255), ORANGE: (255, 214, 96)}  # a cell that was just taken
SIDES, HEATS = 17, 16  # the shades from orange to blue, and from cold to just taken
GROUND_LIGHT = 0.42  # the ground that a soldier stands on, as a share of its colour


@cache
def soldier(army: int, side: int, colour: Colour) -> Surface:
    """Blue is a square and orange a diamond, so that they differ in more than colour."""
    sketch, half = Sketch(side, side), side / 2
    if army == BLUE:
        sketch.box((0, 0, side * 5 / 6, side * 5 / 6), side / 8, colour)
    else:
        sketch.polygon(
            [(half, -0.5), (side + 0.25, half), (half, side + 0.25), (-0.5, half)], colour
        )
    return sketch.finish()


def draw_ranks(
    canvas: Surface,
    corner: tuple[int, int],
    side: int,
    sides: NDArray[np.float32],
    heat: NDArray[np.float32],
) -> None:
    """Draw a cell `side` pixels across for each of `sides` (-1 to 1) and `heat` (0 to 1)."""
    tile = np.rint((sides + 1) * (SIDES // 2)) * HEATS + np.rint(heat * (HEATS - 1))
    tile_numbers = tile.astype(np.intp)
    rows, columns = sides.shape
    pixels = np.empty((rows, side, columns, side), np.uint32)
    for line, strips in enumerate(_tiles(side)):
        pixels[:, line] = strips.take(tile_numbers, axis=0)
    picture = pygame.image.frombuffer(pixels.data, (columns * side, rows * side), "BGRA")
    picture.set_alpha(None)  # a plain copy is quicker than a blend
    canvas.blit(picture, corner)


@cache
def _tiles(side: int) -> NDArray[np.uint32]:
    """Every look that a cell can have, as packed pixels: [line of the tile, tile, pixel]."""
    sides = np.linspace(-1, 1, SIDES).reshape(1, SIDES, 1, 1, 1)
    heat = np.linspace(0, 1, HEATS).reshape(1, 1, HEATS, 1, 1)
    tiles = np.full((side, SIDES, HEATS, side, 4), 255, np.uint8)
    light = 0.0
    for army in (BLUE, ORANGE):
        shape = pygame.surfarray.array_alpha(soldier(army, side, WHITE)).T / 255
        lit = GROUND_LIGHT + (1 - GROUND_LIGHT) * shape.reshape(side, 1, 1, side, 1)
        colour = np.array(COLOURS[army]) * (1 - heat) + np.array(EMBERS[army]) * heat
        light += colour * lit * np.sqrt(np.maximum(sides * army, 0))
    tiles[..., 2::-1] = light
    return tiles.view(np.uint32).reshape(side, SIDES * HEATS, side)
