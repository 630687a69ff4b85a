"""Drawing a field of thousands of soldiers, with light on its front."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fourcade.drawing.back_end import back_end
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.armies import pictures, walls
from fourcade.games.armies.engine.field import WALL, Field
from fourcade.games.armies.engine.rolls import noise
from fourcade.games.armies.pictures import LIGHTS, LOOKS, SIDES
from fourcade.games.armies.smoothing import Smoother
from fourcade.games.armies.state import FieldState

Pixel = tuple[int, int]
Auras = Sequence[tuple[float, float, float, float]]  # x, y, radius, and the light that it adds

REAR_LIGHT, FRONT_LIGHT, GRAIN = 0.27, 0.56, 0.035
BLURS = 3  # so the front's glow reaches this many cells
SHADOW_LENGTH, SHADOW_DEPTH = 2, 0.11  # a wall's, in cells, and the light that each cell takes
CONTRAST = 1.5  # of the mix of armies near a cell, so that a clear lead shows as one colour
COOLING = 6  # a rate, a second
FRESH_HEAT, AT_REST = 0.8, 0.02
UNNOTICED = 1 / 50  # seconds. A frame shorter than this may leave a change for the next to show
FADE_GAP = 1 / 22  # seconds between redrawings of a field that only fades


class FieldRenderer:
    """Draws the cells. It finds changes by comparing, so a step and an edit glow alike."""

    def __init__(self, state: FieldState) -> None:
        self._state = state
        self._seen = state.cells.copy()
        self._heat = np.zeros(self._seen.shape, np.float32)
        self._grain = GRAIN * (2 * noise(*self._seen.shape) - 1)
        self._smoother: Smoother | None = None  # with reduced motion
        self._tile_map = TileMap((0, 0), 0)
        self._update_walls()
        self._update_front()
        self._show(self._sides, self._front_glow())
        self._numbers = self._tile_numbers(())
        self._auras: Auras = ()  # as they were drawn
        self._seconds_late = 0.0  # that the picture has yet to be moved on by
        self._is_waiting = self._is_stale = False

    def animate(self, seconds: float, reduced_motion: bool) -> None:
        cells = self._state.cells
        changed = cells != self._seen
        has_changed = bool(changed.any())
        self._seconds_late += seconds
        # A frame that has had a step to fight has done enough, and leaves the drawing to the next.
        self._is_waiting = has_changed and 0 < seconds < UNNOTICED and not self._is_waiting
        is_only_fading = not has_changed and reduced_motion == bool(self._smoother)
        if self._is_waiting or (is_only_fading and self._seconds_late < FADE_GAP):
            return
        seconds, self._seconds_late, self._is_stale = self._seconds_late, 0.0, True
        if has_changed:
            have_walls_changed = not np.array_equal(cells == WALL, self._is_wall)
            self._seen[:] = cells
            if have_walls_changed:
                self._update_walls()
            self._update_front()
        if reduced_motion:
            self._ease(seconds)
            return
        self._heat *= math.exp(-COOLING * seconds)
        if has_changed or self._smoother:
            self._smoother = None
            self._show(self._sides, self._front_glow())
            np.maximum(self._heat, changed * np.float32(FRESH_HEAT), out=self._heat)
        # Arrive, or the numbers would shrink for ever, and tiny floats are slow.
        self._heat *= self._heat > AT_REST

    @property
    def is_still(self) -> bool:
        is_settled = self._smoother.is_still if self._smoother else not self._heat.any()
        return is_settled and np.array_equal(self._seen, self._state.cells)

    def draw(
        self, canvas: Picture, window: Rect, corner: Pixel, side: int, auras: Auras = ()
    ) -> None:
        """Draw what shows in `window`, with the field's top left at `corner`."""
        height, width = self._seen.shape
        rows = _showing(window.top - corner[1], window.height, side, height)
        columns = _showing(window.left - corner[0], window.width, side, width)
        if not self._is_waiting and (self._is_stale or auras != self._auras):
            self._numbers, self._auras, self._is_stale = self._tile_numbers(auras), auras, False
        numbers = self._numbers[rows, columns]
        pixels = math.ceil(side * back_end().scale)  # to a tile
        if self._tile_map.size != (numbers.shape, pixels):
            self._tile_map = TileMap(numbers.shape, pixels)
        left, top = corner[0] + columns.start * side, corner[1] + rows.start * side
        place = Rect(left, top, numbers.shape[1] * side, numbers.shape[0] * side)
        with canvas.clipped(window):
            canvas.blit_scaled(self._tile_map.showing(numbers), place, smooth=False)

    def _tile_numbers(self, auras: Auras) -> NDArray[np.int16]:
        light = self._light.copy()
        for x, y, radius, strength in auras:
            rows, columns = _span(y, radius, len(light)), _span(x, radius, light.shape[1])
            down = np.arange(rows.start, rows.stop) - y
            across = np.arange(columns.start, columns.stop) - x
            light[rows, columns] += (np.add.outer(down**2, across**2) <= radius**2) * strength
        light += (1 - light) * self._heat
        looks: NDArray[np.int16] = (light.clip(0, 1) * (LIGHTS - 1) + 0.5).astype(np.int16)
        np.copyto(looks, self._stones, where=self._is_wall)
        looks += self._first_tiles
        return looks

    def _show(self, sides: NDArray[np.float32], glow: NDArray[np.float32]) -> None:
        """Set each cell's colour, from -1 to 1, and how much of the front's light it has."""
        self._first_tiles = ((sides + 1) * (SIDES // 2) + 0.5).astype(np.int16) * np.int16(LOOKS)
        self._light = self._rear_light + glow * (FRONT_LIGHT - REAR_LIGHT)

    def _ease(self, seconds: float) -> None:
        """Move the picture gently towards the field. The front is lit where the armies mix."""
        mixed = (self._lead_near * self._mixing).clip(-1, 1)
        if not self._smoother:
            self._smoother = Smoother(self._state.step, self._sides, mixed)
            self._heat[:] = 0
        self._smoother.update(seconds, self._state.step, self._sides, mixed)
        self._show(self._smoother.sides, 1 - self._smoother.sides**2)

    def _update_walls(self) -> None:
        self._is_wall = self._seen == WALL
        self._stones = LIGHTS + walls.lay_stones(self._is_wall)
        self._soldiers_near = _blurred(np.abs(self._seen))
        self._mixing = (CONTRAST / np.maximum(self._soldiers_near, 1)).astype(np.float32)
        light = REAR_LIGHT * (self._soldiers_near / 9**BLURS) + self._grain
        for n in range(1, SHADOW_LENGTH + 1):  # shadows fall down and to the right
            light[n:, n:] -= self._is_wall[:-n, :-n] * SHADOW_DEPTH
        self._rear_light = light.astype(np.float32)

    def _update_front(self) -> None:
        """Find which army leads round each cell. A wall takes on that army's colour."""
        self._lead_near = _blurred(self._seen)
        self._sides = self._seen.astype(np.float32)
        tints = self._lead_near[self._is_wall] * np.float32(3 / 9**BLURS)
        self._sides[self._is_wall] = tints.clip(-1, 1)

    def _front_glow(self) -> NDArray[np.float32]:
        """Return more light for a soldier, from 0 to 1, the more enemies it has near it."""
        enemies = (self._soldiers_near - self._lead_near * self._seen) >> 1
        return np.asarray(np.sqrt((enemies * np.float32(3 / 9**BLURS)).clip(0, 1)))


class TileMap:
    """A picture made of tiles. Most stay the same from frame to frame, and are left alone."""

    def __init__(self, shape: tuple[int, ...], side: int) -> None:
        rows, columns = shape
        self.size, self._side = (shape, side), side
        self._numbers = np.full(shape, -1, np.int16)
        self._pixels = np.zeros((rows * side, columns * side), np.uint32)
        self._picture: Picture | None = None

    def showing(self, numbers: NDArray[np.int16]) -> Picture:
        changed = np.flatnonzero(numbers != self._numbers)
        if self._picture and not len(changed):  # a browser would be sent every pixel again
            return self._picture
        # A line of a tile is copied as one item, which is several times quicker than by pixel.
        line = np.dtype((np.void, 4 * self._side))
        tiles = pictures.tiles(self._side).view(line)[..., 0]
        pixels = self._pixels.view(line).reshape(len(numbers), self._side, -1)
        if len(changed) > numbers.size / 2:  # then picking them out costs more than it saves
            pixels[:] = tiles.take(numbers, axis=0).swapaxes(1, 2)
        else:
            ys, xs = np.divmod(changed, numbers.shape[1])
            pixels[ys, :, xs] = tiles.take(numbers[ys, xs], axis=0)
        self._numbers = numbers
        height, width = self._pixels.shape
        self._picture = back_end().from_buffer(self._pixels, (width, height))
        return self._picture


def _showing(hidden: int, room: int, side: int, cells: int) -> slice:
    """Return the cells along one edge that show in `room` pixels: always equally many."""
    count = min(room // side + 2, cells)
    first = min(max(hidden // side, 0), cells - count)
    return slice(first, first + count)


def _span(middle: float, radius: float, length: int) -> slice:
    first, last = (min(max(int(end), 0), length) for end in (middle - radius, middle + radius + 1))
    return slice(first, max(first, last))


def _blurred(cells: Field) -> NDArray[np.int16]:
    """Replace each cell by the sum of the 3x3 round it, BLURS times over."""
    total = cells.astype(np.int16)
    for _ in range(BLURS):
        across = total.copy()
        across[:, 1:] += total[:, :-1]
        across[:, :-1] += total[:, 1:]
        total = across.copy()
        total[1:] += across[:-1]
        total[:-1] += across[1:]
    return total
