"""The map of a mode whose levels earn stars, and the title screen's way to a game's missions."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.choices import Change, Choose, Context, Open, TitleChoice
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.stars import draw_stars, star
from fourcade.cabinet.look.theme import (
    AMBER,
    BODY,
    CYAN,
    DIM,
    GREEN,
    GROUND,
    LARGE,
    MAGENTA,
    SMALL,
    TEXT,
    VIOLET,
    Colour,
    mix,
)
from fourcade.cabinet.screens.level_map import DETAIL, Chapter, LevelMap, Stop
from fourcade.core.missions import Mission, furthest_open
from fourcade.core.rules import MOST_STARS
from fourcade.drawing.back_end import cached
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

INSIDE = DETAIL.inflate(-40, 0)
PREVIEW = (INSIDE.width, 150)  # the most room for a mission's picture
MISSION_CHAPTERS = ("Training", "Cadet", "Veteran", "Ace")
CHAPTER_COLOURS = (GREEN, CYAN, VIOLET, MAGENTA)

Preview = Callable[[int], Picture]  # given a level


class Detail(NamedTuple):
    """What the panel beside the trail says of a level."""

    heading: str
    note: str
    picture: Picture
    about: str


class StarMap(LevelMap):
    """A star on one level opens the next. A game supplies `detail` and `draw_goals`."""

    noun = "Level"
    window_height = 232  # round the picture

    def __init__(
        self,
        cabinet: Cabinet,
        accent: Colour,
        chapters: Sequence[Chapter],
        stars: Mapping[int, int],
        current: int,
        play: Callable[[int], None],
    ) -> None:
        last = furthest_open(stars, sum(chapter.levels for chapter in chapters))
        super().__init__(cabinet, accent, chapters, stars, range(1, last + 1), current, play)

    def detail(self, level: int) -> Detail:
        raise NotImplementedError

    def draw_goals(self, canvas: Picture, stop: Stop) -> None:
        """Say what earns the stars, at the foot of the panel."""
        raise NotImplementedError

    def why_locked(self, level: int) -> str:
        return f"{self.noun} {level} opens once you have a star on {level - 1}."

    def progress_in(self, stops: Sequence[Stop]) -> str:
        return f"{_stars_won(stops)} stars"

    def draw_awards(self, canvas: Picture) -> None:
        won = _stars_won(self.stops)
        total = text.write(canvas, won, BODY + 4, bold=True, midright=(DETAIL.right - 8, 64))
        art.stamp(canvas, star(30), (total.left - 26, total.centery - 1))
        for stop in self.stops:
            if stop.is_open:
                draw_stars(canvas, (stop.place.centerx, stop.place.bottom + 13), stop.stars, 15)

    def draw_detail(self, canvas: Picture, stop: Stop) -> None:
        heading, note, picture, about = self.detail(stop.level)
        x, top, room = DETAIL.centerx, DETAIL.top, INSIDE.width
        text.write(canvas, heading, LARGE, stop.colour, bold=True, room=room, center=(x, top + 36))
        text.write(canvas, note, SMALL, DIM, center=(x, top + 70))
        window = Rect(INSIDE.left, top + 94, room, self.window_height)
        art.panel(canvas, window, GROUND)
        art.stamp(canvas, picture, window.center, 1 if stop.is_open else 0.25)
        canvas.blit(text.paragraph(about, SMALL, TEXT, room), (window.left, window.bottom + 12))
        self.draw_goals(canvas, stop)


class MissionMap(StarMap):
    heading = "Missions"
    noun = "Mission"
    window_height = PREVIEW[1]

    def __init__(
        self,
        cabinet: Cabinet,
        accent: Colour,
        chapters: Sequence[str],
        missions: Sequence[Mission],
        preview: Preview,
        context: Context,
        choose: Choose,
    ) -> None:
        def play(level: int) -> None:
            choose(replace(context.setup, level=level))

        each = len(missions) // len(chapters)
        named = zip(chapters, CHAPTER_COLOURS, strict=True)
        rows = [Chapter(title, each, colour) for title, colour in named]
        super().__init__(cabinet, accent, rows, context.stars, context.setup.level, play)
        self._missions, self._preview = missions, preview

    def draw_row(self, canvas: Picture, row: int, place: Rect) -> None:
        """Draw a band in the chapter's colour, and name each of its missions."""
        stops = self.rows[row]
        tint = mix(GROUND, stops[0].colour, 0.1 if stops[0].is_open else 0.03)
        art.panel(canvas, place.inflate(0, -8), tint, tint)
        between_bends = stops[0].place.union(stops[-1].place).inflate(0, 120)
        for stop in stops:
            title = self._missions[stop.level - 1].title
            words = text.render(title, SMALL, TEXT if stop.is_open else DIM)
            name = words.rect(center=(stop.place.centerx, stop.place.bottom + 36))
            canvas.blit(words, name.clamp(between_bends))

    def detail(self, level: int) -> Detail:
        mission, picture = self._missions[level - 1], _kept(self._preview, level)
        return Detail(mission.title, f"Mission {level}", picture, mission.idea)

    def draw_goals(self, canvas: Picture, stop: Stop) -> None:
        for row, goal in enumerate(self._missions[stop.level - 1].goals):
            # Only the number of stars is stored, so which of the last two was won is not known.
            is_won = stop.stars == MOST_STARS or (row == 0 and stop.stars > 0)
            y = DETAIL.bottom - 140 + row * 52
            art.stamp(canvas, star(22, is_won), (INSIDE.left + 11, y))
            words = text.paragraph(goal, SMALL, AMBER if is_won else DIM, INSIDE.width - 32)
            canvas.blit(words, words.rect(midleft=(INSIDE.left + 32, y)))


def mission_choices(
    context: Context,
    accent: Colour,
    missions: Sequence[Mission],
    preview: Preview,
    chapters: Sequence[str] = MISSION_CHAPTERS,
) -> list[TitleChoice]:
    """Return the title screen's buttons: one for the next mission, and one for the map."""

    def open_map(cabinet: Cabinet, choose: Choose) -> MissionMap:
        return MissionMap(cabinet, accent, chapters, missions, preview, context, choose)

    level = context.setup.level
    won = f"{sum(context.stars.values())} of {MOST_STARS * len(missions)} stars"
    return [
        Change(f"Play mission {level}: {missions[level - 1].title}", context.setup, starts=True),
        Open(f"Map of missions: {won}", open_map, starts=True),
    ]


def _stars_won(stops: Sequence[Stop]) -> str:
    return f"{sum(stop.stars for stop in stops)} of {MOST_STARS * len(stops)}"


@cached(12)
def _kept(preview: Preview, level: int) -> Picture:
    return preview(level)
