"""A line of text in Atkinson Hyperlegible, and in other fonts for the letters that it lacks."""

import itertools
import unicodedata
import warnings
from collections.abc import Iterator
from functools import lru_cache

import fontpkg_atkinson_hyperlegible as atkinson
import pygame.font
import pygame.freetype
from pygame import Surface

from fourcade.drawing.geometry import Size
from fourcade.drawing.picture import Colour

REGULAR = str(atkinson.ROOT / "files" / "AtkinsonHyperlegible-Regular.ttf")
BOLD = str(atkinson.ROOT / "files" / "AtkinsonHyperlegible-Bold.ttf")

# Wide-ranging sans-serif fonts of Linux, Windows and macOS, tried before any others.
PREFERRED = (
    *("notosans", "dejavusans", "notosanscjksc"),
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui"),
    # On macOS, pygame names a font after its file, unless XQuartz is there to give its family.
    *("arialunicode", "arialunicodems", "hiraginosansgb", "applesdgothicneo"),
)
PLACEHOLDERS = "lastresort"  # a font of macOS's, which has a box for every letter
# Scripts whose letters join or change places, by the first word of their Unicode names.
SHAPED_SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}


def line_size(text: str, size: int, bold: bool) -> Size:
    if text.isascii() and text.isprintable():  # measuring is far quicker than drawing
        return font(BOLD if bold else REGULAR, size).size(text)
    return render_line(text, size, (0, 0, 0), bold).size


def render_line(text: str, size: int, colour: Colour, bold: bool) -> Surface:
    ours = font(BOLD if bold else REGULAR, size)
    text = text.encode(errors="replace").decode().replace("\0", "?")  # or SDL would refuse it
    if text.isascii():
        return ours.render(text, True, colour)
    runs = [_run(letters, path, size, colour) for path, letters in _runs(text, bold)]
    if _is_right_to_left(text):
        runs.reverse()
    line = Surface((sum(image.width for image, _ in runs), ours.get_height()), pygame.SRCALPHA)
    x = 0
    for image, ascent in runs:
        line.blit(image, (x, ours.get_ascent() - ascent), special_flags=pygame.BLEND_RGBA_MAX)
        x += image.width
    return line


def _runs(text: str, bold: bool) -> list[tuple[str, str]]:
    """Split the text where its font changes. A space stays with the letter before it."""
    paths: list[str] = []
    for letter in text:
        paths.append(paths[-1] if paths and letter == " " else path_for(letter, bold))
    groups = itertools.groupby(zip(paths, text, strict=True), key=lambda pair: pair[0])
    return [(path, "".join(letter for _, letter in group)) for path, group in groups]


def _run(letters: str, path: str, size: int, colour: Colour) -> tuple[Surface, int]:
    chosen = font(path, size)
    if path not in (REGULAR, BOLD):
        script = unicodedata.name(letters[0], "").partition(" ")[0]
        backwards = _is_right_to_left(letters)
        chosen.set_script(SHAPED_SCRIPTS.get(script, "Zyyy"))
        chosen.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
    if chosen.size(letters)[0] == 0:  # a joiner or an accent alone, which SDL refuses to draw
        return Surface((0, 0)), 0
    return chosen.render(letters, True, colour), chosen.get_ascent()


def _is_right_to_left(text: str) -> bool:
    kinds = (unicodedata.bidirectional(letter) for letter in text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


@lru_cache(maxsize=64)  # each scale has sizes of its own
def font(path: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    pygame.register_quit(font.cache_clear)  # pygame.quit() closes every font, and others call it
    return pygame.font.Font(path, size)


@lru_cache(maxsize=4096)
def path_for(letter: str, bold: bool) -> str:
    """Return the first font that has this letter, or else ours, which draws a box."""
    ours = BOLD if bold else REGULAR
    if letter.isascii() or _has(ours, letter):
        return ours
    return next((path for path in _fallbacks(bold) if _has(path, letter)), ours)


def bold_path_for(text: str) -> str:
    """Return one bold font for a whole heading: ours, or the first with a letter that it lacks."""
    return next((path for letter in text if (path := path_for(letter, True)) != BOLD), BOLD)


def _fallbacks(bold: bool) -> Iterator[str]:
    with warnings.catch_warnings(action="ignore"):  # pygame warns where it finds no font list
        installed = set(pygame.font.get_fonts()) - {PLACEHOLDERS}
    for name in (*(name for name in PREFERRED if name in installed), *sorted(installed)):
        if path := pygame.font.match_font(name, bold):
            yield path
    pygame.freetype.init()
    yield pygame.freetype.Font(None).path  # pygame's own, with Greek and Cyrillic


def _has(path: str, letter: str) -> bool:
    probe = _probe(path)
    return probe is not None and probe.get_metrics(letter)[0] is not None


@lru_cache(maxsize=32)
def _probe(path: str) -> pygame.freetype.Font | None:
    """Open a font with pygame.freetype, since pygame.font cannot say what letters it lacks."""
    pygame.freetype.init()
    pygame.register_quit(_probe.cache_clear)
    try:
        probe = pygame.freetype.Font(path, 20)
    except (OSError, RuntimeError):
        return None
    return probe if probe.scalable else None
