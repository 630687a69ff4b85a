"""The campaign's map, with the stars won on each puzzle."""

from collections.abc import Callable, Mapping

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.stars import draw_stars
from fourcade.cabinet.look.theme import AMBER, DIM, SMALL, WIDTH
from fourcade.cabinet.screens.level_map import DETAIL, Chapter, Stop, title_strip
from fourcade.cabinet.screens.star_map import INSIDE, Detail, StarMap
from fourcade.drawing.back_end import cached
from fourcade.drawing.geometry import Rect, Size
from fourcade.drawing.picture import Picture
from fourcade.games.lights import bits, solver
from fourcade.games.lights.campaign.levels import CHAPTERS, LEVELS, chapter_of
from fourcade.games.lights.campaign.looks import LOOKS, look_of
from fourcade.games.lights.campaign.rules import most_moves_for_two_stars
from fourcade.games.lights.classic import pictures
from fourcade.games.lights.classic.look import Look

HORIZON = Rect(0, 290, WIDTH, 150)  # the part of the scenery that a row shows


class LevelMap(StarMap):
    noun = "Puzzle"

    def __init__(
        self, cabinet: Cabinet, stars: Mapping[int, int], current: int, play: Callable[[int], None]
    ) -> None:
        chapters = [
            Chapter(each.title, len(each.puzzles), look.colour)
            for each, look in zip(CHAPTERS, LOOKS, strict=True)
        ]
        super().__init__(cabinet, AMBER, chapters, stars, current, play)

    def draw_row(self, canvas: Picture, row: int, place: Rect) -> None:
        place, is_open = place.inflate(0, -4), any(stop.is_open for stop in self.rows[row])
        canvas.blit(_strip(LOOKS[row], place.size), place, alpha=0.62 if is_open else 0.3)

    def detail(self, level: int) -> Detail:
        layout = LEVELS[level - 1].layout
        size = f"{layout.width} × {layout.height}" + ", wrapping" * layout.wrap
        return Detail(f"Puzzle {level}", size, _preview(level)[0], chapter_of(level).about)

    def draw_goals(self, canvas: Picture, stop: Stop) -> None:
        par = _preview(stop.level)[1]
        goals = {3: f"Par: {par}", 2: f"Up to {most_moves_for_two_stars(par)}", 1: "Solve it"}
        for row, (stars, goal) in enumerate(goals.items()):
            y, is_won = DETAIL.bottom - 100 + row * 34, stop.stars == stars
            draw_stars(canvas, (INSIDE.left + 40, y), stars, 22)
            colour = AMBER if is_won else DIM
            text.write(canvas, goal, SMALL, colour, bold=is_won, midright=(INSIDE.right, y))


@cached(len(LOOKS))
def _strip(look: Look, size: Size) -> Picture:
    return title_strip(art.scaled_part(pictures.scenery(look), HORIZON, size))


@cached(8)
def _preview(level: int) -> tuple[Picture, int]:
    """A puzzle's picture and its par."""
    puzzle = LEVELS[level - 1]
    solution = solver.solve(puzzle.layout, bits.from_board(puzzle.board)) or 0
    return pictures.thumbnail(puzzle.board, 200, look_of(level)), solution.bit_count()
