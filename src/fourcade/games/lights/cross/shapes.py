"""Random shapes: each lamp flips itself, and a few neighbours of its own."""

from typing import Literal

from fourcade.core.rng import Rng
from fourcade.games.lights import bits
from fourcade.games.lights.layout import Layout
from fourcade.games.lights.solver.elimination import Span

Shapes = Literal["cross", "random"]

FEWEST_NEIGHBOURS, MOST_NEIGHBOURS = 2, 4
TRIES = 12  # for each lamp


def with_random_shapes(plain: Layout, rng: Rng) -> Layout:
    """Return a layout of the same size and edges, with a random shape for each lamp.

    A shape that earlier ones add up to is drawn again. So no lamp is useless, a board has few
    solutions, and the shortest is quick to find.
    """
    earlier, matrix = Span(0), []
    for lamp in range(plain.cell_count):
        around = neighbours(plain, lamp)
        for _ in range(TRIES):
            shape = sorted([lamp, *some_of(around, rng)])
            is_new, _ = earlier.add(bits.from_numbers(shape), terms=0)
            if is_new:
                break
        matrix.append(tuple(shape))
    return Layout(plain.width, plain.height, "matrix", plain.wrap, tuple(matrix))


def neighbours(layout: Layout, lamp: int) -> list[int]:
    """Return the lamps that touch this one, by a side or a corner."""
    (x, y), width, height = layout.cell(lamp), layout.width, layout.height
    around = [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
    if layout.wrap:
        around = [(x % width, y % height) for x, y in around]
    return [layout.number((x, y)) for x, y in around if 0 <= x < width and 0 <= y < height]


def some_of(lamps: list[int], rng: Rng) -> list[int]:
    """Return a few of these lamps: in a corner, one or two of the three."""
    most = min(MOST_NEIGHBOURS, len(lamps) - 1)
    count, left = rng.randint(min(FEWEST_NEIGHBOURS, most - 1), most), lamps.copy()
    return [left.pop(rng.randint(0, len(left) - 1)) for _ in range(count)]
