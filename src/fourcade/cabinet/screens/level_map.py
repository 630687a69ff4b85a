"""A campaign's map: a trail that winds through every level, with what was won on each."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import (
    BODY,
    DIM,
    EDGE,
    GROUND,
    MARGIN,
    PANEL,
    SMALL,
    TEXT,
    WHITE,
    WIDTH,
    Colour,
    mix,
)
from fourcade.cabinet.screens.base import Screen
from fourcade.cabinet.widgets import Button
from fourcade.drawing.back_end import cached, painted
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch

TRAIL = Rect(MARGIN, 108, 896, 544)
DETAIL = Rect(TRAIL.right + 16, TRAIL.top, WIDTH - MARGIN - TRAIL.right - 16, TRAIL.height)
FIRST_STOP, LAST_STOP = TRAIL.left + 202, TRAIL.right - 64  # the x of their middles
STOP = 48  # a stop's side


class Chapter(NamedTuple):
    """One row of the map."""

    title: str
    levels: int
    colour: Colour


class Stop(Button):
    """One level on the trail. It is lit until it has earned a star."""

    verb = "Play"

    def __init__(
        self,
        place: Rect,
        level: int,
        colour: Colour,
        stars: int,
        is_open: bool,
        action: Callable[[], object],
    ) -> None:
        super().__init__(place, str(level), action)
        self.level, self.colour, self.stars, self.is_open = level, colour, stars, is_open

    def draw(self, canvas: Picture, accent: Colour) -> None:
        place = self.place
        if self.stars:
            art.panel(canvas, place, mix(PANEL, self.colour, 0.2), mix(EDGE, self.colour, 0.7))
        elif self.is_open:
            art.panel(canvas, place, self.colour, mix(self.colour, WHITE, 0.5))
        else:
            art.panel(canvas, place)
        if self.is_open:
            colour = TEXT if self.stars else GROUND
            text.write(canvas, self.label, BODY, colour, bold=True, center=place.center)
        else:
            art.stamp(canvas, _padlock(), place.center)
        art.neon(canvas, place.inflate(6, 6), WHITE, self.glow)


class LevelMap(Screen):
    """A game's own map says what its stars look like, and fills the panel beside the trail."""

    heading = "Campaign"

    def __init__(
        self,
        cabinet: Cabinet,
        accent: Colour,
        chapters: Sequence[Chapter],
        stars: Mapping[int, int],
        open_levels: Container[int],
        current: int,
        play: Callable[[int], None],
    ) -> None:
        super().__init__(cabinet, accent)
        self._chapters, self._play = chapters, play
        self._row_height = (TRAIL.height - 16) // len(chapters)
        self.stops: list[Stop] = []
        self.rows: list[list[Stop]] = []
        for row, chapter in enumerate(chapters):
            for place in self._places(row, chapter.levels):
                level = len(self.stops) + 1
                won, is_open = stars.get(level, 0), level in open_levels or level == current
                choose = partial(self._choose, level)
                self.stops.append(Stop(place, level, chapter.colour, won, is_open, choose))
            self.rows.append(self.stops[-chapter.levels :])
        self.set_widgets(*self.stops)
        self.form.focus = self.stops[current - 1]

    def why_locked(self, level: int) -> str:
        raise NotImplementedError

    def progress_in(self, stops: Sequence[Stop]) -> str:
        """Return the few words that go under a chapter's title."""
        raise NotImplementedError

    def draw_row(self, canvas: Picture, row: int, place: Rect) -> None:
        """Draw what lies behind a chapter's part of the trail."""

    def draw_awards(self, canvas: Picture) -> None:
        """Draw what each stop has won, and the total."""
        raise NotImplementedError

    def draw_detail(self, canvas: Picture, stop: Stop) -> None:
        """Fill DETAIL with the level that is pointed at."""
        raise NotImplementedError

    def draw(self, canvas: Picture) -> None:
        self.draw_page(canvas, self.heading)
        art.panel(canvas, TRAIL, GROUND)
        for row in range(len(self.rows)):
            self.draw_row(canvas, row, self._row_place(row))
            self._draw_title(canvas, row)
        self._draw_trail(canvas)
        art.panel(canvas, DETAIL)
        shown = self.form.hovered or self.form.focus
        self.draw_detail(canvas, next(stop for stop in self.stops if stop is shown))
        super().draw(canvas)
        self.draw_awards(canvas)

    def _row_place(self, row: int) -> Rect:
        top = TRAIL.top + 8 + row * self._row_height
        return Rect(TRAIL.left + 8, top, TRAIL.width - 16, self._row_height)

    def _places(self, row: int, count: int) -> list[Rect]:
        """Return the places of a row's stops. Each row runs back the way that the last came."""
        gap, y = (LAST_STOP - FIRST_STOP) / (count - 1), self._row_place(row).centery - 10
        stop = Rect(0, 0, STOP, STOP)
        places = [stop.move_to(center=(FIRST_STOP + n * gap, y)) for n in range(count)]
        return places[::-1] if row % 2 else places

    def _draw_title(self, canvas: Picture, row: int) -> None:
        stops, left = self.rows[row], TRAIL.left + 18
        is_open, y = any(stop.is_open for stop in stops), stops[0].place.centery
        title, colour = self._chapters[row].title, TEXT if is_open else DIM
        text.write(canvas, title, SMALL, colour, bold=True, midleft=(left, y - 4))
        progress = self.progress_in(stops) if is_open else "Locked"
        text.write(canvas, progress, SMALL, mix(DIM, colour, 0.3), midleft=(left, y + 20))

    def _draw_trail(self, canvas: Picture) -> None:
        for before, after in pairwise(self.stops):
            colour = mix(EDGE, before.colour, 0.7) if before.is_open and after.is_open else EDGE
            if before.place.top == after.place.top:
                canvas.lines([before.place.center, after.place.center], colour, 4)
            else:
                is_right, height = before.place.centerx > TRAIL.centerx, self._row_height
                x = before.place.right if is_right else before.place.left
                bend = _bend(colour, height, is_right)
                art.stamp(canvas, bend, (x, before.place.centery + height / 2))

    def _choose(self, level: int) -> None:
        if self.stops[level - 1].is_open:
            self._play(level)
        else:
            self.cabinet.notices.show(self.why_locked(level))


def title_strip(scenery: Picture) -> Picture:
    """Return a row's scenery with round corners, and shaded on the left to set off its title."""
    picture = art.rounded(scenery)
    shade = painted((4, 2), lambda x, _: (*GROUND, (230, 200, 130, 0)[x]))
    picture.blit_scaled(shade, Rect(0, 0, 280, picture.height))
    return picture


@cached()
def _padlock() -> Picture:
    sketch, metal = Sketch(24, 24), mix(EDGE, DIM, 0.45)
    sketch.box((6, 1, 12, 17), 6, metal, line=2.5)
    sketch.box((3, 10, 18, 13), 3, metal)
    return sketch.finish()


@cached()
def _bend(colour: Colour, height: int, is_right: bool) -> Picture:
    """From one row of the trail to the next. Its middle is on the stops' outer edge."""
    sketch = Sketch(36, height + 4)
    sketch.box((0, 0, 36, height + 4), 16, colour, line=4)
    picture = sketch.finish()
    picture.erase(Rect(0 if is_right else 18, 0, 18, height + 4))
    return picture
