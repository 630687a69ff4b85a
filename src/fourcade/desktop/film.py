"""Filming games, through the real views, with no screen."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import BinaryIO, Protocol

from PIL import Image

from fourcade.batch.gif import choose_palette, write_gif
from fourcade.batch.progress import with_progress
from fourcade.cabinet.attract import AttractMode
from fourcade.cabinet.look.theme import ACCENTS, GROUND, HEIGHT, SIZE, TEXT, WIDTH, mix
from fourcade.cabinet.replay_player import ReplayPlayer
from fourcade.cabinet.stage import Stage
from fourcade.core.catalog import Catalog, Entry, Mode
from fourcade.core.replay import REPLAY, Replay
from fourcade.drawing.back_end import opaque

FRAME = 50  # milliseconds
STEPS_A_FRAME = 3  # views animate at 60 a second, as they do in the window
PALETTE_SECONDS = 6
LONGEST_FILM = 30  # seconds. A longer replay is shown faster
LAST_LOOK = 1.5  # seconds


class Show(Protocol):
    stage: Stage

    def advance(self, seconds: float, /) -> None: ...


def house_film(games: Sequence[tuple[Entry, Mode | None]], seed: int) -> "Film":
    """The house playing these games. If there are several, each is already under way."""
    return Film(lambda: [AttractMode(*game, None, seed, warm=len(games) > 1) for game in games])


@REPLAY.damaged_on_failure()
def film_replay(replay: Replay, catalog: Catalog, file: BinaryIO, name: str) -> str:
    """Write it as a GIF, and return a message that says so."""
    seconds = ReplayPlayer(replay, catalog).seconds_long()
    speed = max(math.ceil(seconds / LONGEST_FILM), 1)
    film = Film(lambda: [ReplayPlayer(replay, catalog, speed)])
    film.write_gif(file, seconds / speed + LAST_LOOK)
    return f"Wrote {name}" + (f", at {speed} times the game's speed." if speed > 1 else ".")


class Film:
    """One game filling the picture, or several tiled."""

    def __init__(self, make_shows: Callable[[], Sequence[Show]]) -> None:
        self._make_shows = make_shows
        self._shows = make_shows()
        self._canvas = opaque(SIZE)

    def write_png(self, file: BinaryIO, seconds: float) -> None:
        for _ in self._frames(seconds):
            self._advance()
        self._picture().save(file, "PNG")

    def write_gif(self, file: BinaryIO, seconds: float) -> None:
        palette = choose_palette(Film(self._make_shows)._colour_sample())

        def pictures() -> Iterator[Image.Image]:
            for _ in self._frames(seconds):
                self._advance()
                yield self._picture()

        write_gif(file, pictures(), palette, FRAME)

    def _frames(self, seconds: float) -> Iterator[int]:
        count = max(round(seconds * 1000 / FRAME), 1)
        return iter(with_progress(range(count), count, "Filming"))

    def _advance(self) -> None:
        for show in self._shows:
            for _ in range(STEPS_A_FRAME):
                show.advance(FRAME / 1000 / STEPS_A_FRAME)

    def _picture(self) -> Image.Image:
        across = math.ceil(math.sqrt(len(self._shows)))
        tile = (WIDTH // across, HEIGHT // across)
        picture = Image.new("RGB", SIZE, GROUND)
        for index, show in enumerate(self._shows):
            show.stage.draw(self._canvas)
            corner = (index % across * tile[0], index // across * tile[1])
            data, size = self._canvas.scaled(tile).to_bytes()
            picture.paste(Image.frombytes("RGBX", size, data), corner)
        return picture

    def _colour_sample(self) -> Image.Image:
        """Pictures from the film's first seconds, and the theme's glows for what comes later."""
        sample = Image.new("RGB", (WIDTH // 2, HEIGHT // 2 * PALETTE_SECONDS))
        for second in range(PALETTE_SECONDS):
            for _ in range(1000 // FRAME):
                self._advance()
            small = self._picture().resize((WIDTH // 2, HEIGHT // 2), Image.Resampling.NEAREST)
            sample.paste(small, (0, second * HEIGHT // 2))
        for y, colour in enumerate((*ACCENTS.values(), TEXT)):
            for x in range(101):
                sample.putpixel((x, y), mix(GROUND, colour, x / 100))
        return sample
