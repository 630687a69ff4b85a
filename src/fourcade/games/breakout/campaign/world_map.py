"""The map of our own campaign: a row for each world, with the medal won on each level."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import attrgetter

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.choices import Context
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import BODY, DIM, LARGE, MAGENTA, SMALL, TEXT, WIDTH
from fourcade.cabinet.screens.level_map import DETAIL, Chapter, LevelMap, Stop, title_strip
from fourcade.drawing.back_end import cached
from fourcade.drawing.geometry import Rect, Size
from fourcade.drawing.picture import Picture
from fourcade.games.breakout.campaign import medals
from fourcade.games.breakout.campaign.boss_kinds import BOSSES
from fourcade.games.breakout.campaign.boss_pictures import portrait
from fourcade.games.breakout.campaign.levels.files import own_campaign
from fourcade.games.breakout.campaign.levels.sheet import thumbnail
from fourcade.games.breakout.campaign.tally import BRONZE, GOLD, SILVER
from fourcade.games.breakout.campaign.worlds import WORLDS, postcard
from fourcade.games.breakout.classic.pictures import FIELD

HORIZON = Rect(0, 420, WIDTH, 147)  # the part of a world's scenery that lies behind its row
CELL = (17, 8)  # pixels, in the picture of a level
WINDOW = Rect(0, DETAIL.top + 94, 238, 196).move_to(centerx=DETAIL.centerx)


class WorldMap(LevelMap):
    def __init__(self, cabinet: Cabinet, context: Context, play: Callable[[int], None]) -> None:
        self._levels = own_campaign().levels
        worlds = [(name, len([*run])) for name, run in groupby(self._levels, attrgetter("world"))]
        self._worlds = [name for name, _ in worlds]
        chapters = [
            Chapter(WORLDS[name].title, count, WORLDS[name].colour) for name, count in worlds
        ]
        known = {1, *context.levels_reached, *context.stars}
        reached = known.intersection(range(len(self._levels) + 1))
        current = context.setup.level if context.setup.level > 1 else max(reached)
        super().__init__(cabinet, MAGENTA, chapters, context.stars, reached, current, play)

    def why_locked(self, level: int) -> str:
        return f"Level {level} opens once you have reached it."

    def progress_in(self, stops: Sequence[Stop]) -> str:
        return f"{sum(stop.stars > 0 for stop in stops)} of {len(stops)} medals"

    def draw_row(self, canvas: Picture, row: int, place: Rect) -> None:
        place, is_open = place.inflate(0, -4), any(stop.is_open for stop in self.rows[row])
        canvas.blit(_strip(self._worlds[row], place.size), place, alpha=1 if is_open else 0.4)

    def draw_awards(self, canvas: Picture) -> None:
        for n, rank in enumerate((BRONZE, SILVER, GOLD)):
            x, count = DETAIL.left + 22 + n * 92, sum(stop.stars == rank for stop in self.stops)
            art.stamp(canvas, medals.medal_picture(rank, 32), (x, 62))
            text.write(canvas, str(count), BODY + 4, bold=True, midleft=(x + 24, 64))
        for stop in self.stops:
            x, y = stop.place.center
            if stop.stars:
                art.stamp(canvas, medals.medal_picture(stop.stars, 28), (x, y + 36))
            if boss := self._levels[stop.level - 1].boss:
                inwards = -1 if x > WIDTH / 2 else 1
                place, alpha = (x + inwards * 64, y + 6), 1 if stop.is_open else 0.55
                art.stamp(canvas, portrait(boss, (84, 88)), place, alpha)

    def draw_detail(self, canvas: Picture, stop: Stop) -> None:
        level, x, room = self._levels[stop.level - 1], DETAIL.centerx, WINDOW.width
        middle = (x, DETAIL.top + 36)
        text.write(canvas, level.title, LARGE, stop.colour, bold=True, room=room, center=middle)
        text.write(canvas, f"Level {stop.level}", SMALL, DIM, center=(x, DETAIL.top + 70))
        canvas.blit(_preview(stop.level), WINDOW, alpha=1 if stop.is_open else 0.3)
        about = "Only a game from level 1 enters the score table."
        words = text.paragraph(BOSSES[level.boss].hint if level.boss else about, SMALL, TEXT, room)
        canvas.blit(words, (WINDOW.left, WINDOW.bottom + 14))
        goals = {BRONZE: "Clear it", SILVER: "Lose no life", GOLD: f"And in {level.par} seconds"}
        for row, (rank, goal) in enumerate(goals.items()):
            y, is_won = DETAIL.bottom - 122 + row * 42, stop.stars >= rank
            art.stamp(
                canvas, medals.medal_picture(rank, 28), (WINDOW.left + 16, y), 1 if is_won else 0.5
            )
            colour = medals.COLOURS[rank] if is_won else DIM
            text.write(canvas, goal, SMALL, colour, bold=is_won, midleft=(WINDOW.left + 42, y))


@cached(len(WORLDS))
def _strip(world: str, size: Size) -> Picture:
    return title_strip(postcard(world, HORIZON, size))


@cached(8)
def _preview(number: int) -> Picture:
    level = own_campaign().levels[number - 1]
    picture = postcard(level.world, FIELD, WINDOW.size).copy()
    picture.blit(thumbnail(level, CELL), (0, 6))
    if level.boss:
        art.stamp(picture, portrait(level.boss, (170, 130)), (picture.width / 2, 72))
    return picture
