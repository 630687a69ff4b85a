"""The choices on the title screen: a cross board's size and kind, and the campaign's puzzle."""

from functools import partial
from typing import get_args

from msgspec.structs import replace

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.choices import Change, Choose, Context, Open, TitleChoice, next_after
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import AMBER, BODY, DIM, GROUND, HEADING, MARGIN, WIDTH
from fourcade.cabinet.screens.base import Screen
from fourcade.cabinet.widgets import Button, Slider, column_of
from fourcade.core.rules import MOST_STARS
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.lights.campaign.level_map import LevelMap
from fourcade.games.lights.campaign.levels import LEVELS, chapter_of
from fourcade.games.lights.campaign.rules import Campaign
from fourcade.games.lights.classic import pictures
from fourcade.games.lights.cross import deals
from fourcade.games.lights.cross.rules import LARGEST, SMALLEST, Cross
from fourcade.games.lights.cross.shapes import Shapes
from fourcade.games.lights.layout import SMALLEST_WRAP, Layout

PREVIEW = Rect(MARGIN + 40, 124, 516, 516)
SLIDERS = Rect(PREVIEW.right + 32, PREVIEW.top, WIDTH - MARGIN - 72 - PREVIEW.right, 516)


def given_board(context: Context) -> list[TitleChoice]:
    """The way back to dealt boards, once the player has brought one of their own."""
    setup = context.setup
    label = f"Your own {setup.variant} board is ready. Choose this to have one dealt instead."
    return [Change(label, None)] if setup.board else []


def cross(context: Context) -> list[TitleChoice]:
    setup: Cross = context.setup
    difficulty = next_after(setup.difficulty, deals.TENTHS_OF_HARD)
    shapes = next_after(setup.shapes, get_args(Shapes))
    edges = "Wrap round" if setup.wrap else "Plain"
    return given_board(context) or [
        Change(f"Difficulty: {setup.difficulty.title()}", replace(setup, difficulty=difficulty)),
        Change(f"Edges: {edges}", _resized(replace(setup, wrap=not setup.wrap))),
        Change(f"Shapes: {setup.shapes.title()}", replace(setup, shapes=shapes)),
        Open(f"Size: {setup.width} × {setup.height}", partial(SizeScreen, setup)),
    ]


def campaign(context: Context) -> list[TitleChoice]:
    level, stars = context.setup.level, context.stars

    def level_map(cabinet: Cabinet, choose: Choose) -> LevelMap:
        return LevelMap(cabinet, stars, level, lambda chosen: choose(Campaign(chosen)))

    won = f"{sum(stars.values())} of {MOST_STARS * len(LEVELS)} stars"
    return [
        Change(f"Play puzzle {level}: {chapter_of(level).title}", context.setup, starts=True),
        Open(f"Map of puzzles: {won}", level_map, starts=True),
    ]


def _resized(setup: Cross, width: int | None = None, height: int | None = None) -> Cross:
    least = SMALLEST_WRAP if setup.wrap else SMALLEST
    return replace(
        setup, width=max(width or setup.width, least), height=max(height or setup.height, least)
    )


class SizeScreen(Screen):
    """Sliders for a cross board's size, beside a picture of it."""

    back_label = "Done"

    def __init__(self, setup: Cross, cabinet: Cabinet, choose: Choose) -> None:
        super().__init__(cabinet, AMBER)
        self._setup, self._choose = setup, choose
        both, width, height, done = column_of(
            4, SLIDERS.width, (SLIDERS.centerx, SLIDERS.top + 200), 20
        )
        self.set_widgets(
            self._slider(both, "Square", "width", "height"),
            self._slider(width, "Width", "width"),
            self._slider(height, "Height", "height"),
            Button(done.move_to(bottom=SLIDERS.bottom), "Done", self.back),
        )

    def draw(self, canvas: Picture) -> None:
        self.draw_page(canvas, "Board size")
        setup = self._setup
        art.panel(canvas, PREVIEW, GROUND)
        layout = Layout(setup.width, setup.height)
        board = layout.board_from([layout.number((setup.width // 2, setup.height // 2))])
        room = min(PREVIEW.width - 40, 120 * max(setup.width, setup.height))
        art.stamp(canvas, pictures.thumbnail(board, room), PREVIEW.center)
        size = art.headline(f"{setup.width} × {setup.height}", HEADING + 24, self.accent)
        art.stamp(canvas, size, (SLIDERS.centerx, SLIDERS.top + 64))
        par = deals.par_for(setup.layout, setup.difficulty)
        line = f"{layout.cell_count} lamps, and a par of about {par}"
        text.write(canvas, line, BODY, DIM, center=(SLIDERS.centerx, SLIDERS.top + 136))
        super().draw(canvas)

    def _slider(self, place: Rect, label: str, *sides: str) -> Slider:
        def get() -> int:
            return max(int(getattr(self._setup, side)) for side in sides) - SMALLEST

        def put(notch: int) -> None:
            self._setup = _resized(self._setup, **dict.fromkeys(sides, notch + SMALLEST))
            self._choose(self._setup)

        return Slider(place, label, [str(side) for side in range(SMALLEST, LARGEST + 1)], get, put)
