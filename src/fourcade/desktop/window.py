"""The window: its canvas has a pixel for each of the screen's, at any size, with its shape kept."""

import ctypes
import os
from collections.abc import Container, Iterable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from typing import cast

import pygame
from pygame import Rect
from pygame._sdl2.video import Renderer, Texture

from fourcade.cabinet.front_end import Mixer
from fourcade.cabinet.input.raw import RawEvent
from fourcade.cabinet.look import art
from fourcade.cabinet.look.theme import BLACK, HEIGHT, SIZE, WIDTH
from fourcade.core.controls import Point
from fourcade.core.errors import MachineError
from fourcade.desktop import pictures
from fourcade.desktop.input import NAMES, Translator, letter_on
from fourcade.desktop.mixer import SdlMixer
from fourcade.desktop.stderr import silence_stderr
from fourcade.desktop.surface import SurfacePicture, in_pixels
from fourcade.drawing.back_end import forget_pictures
from fourcade.drawing.geometry import Size
from fourcade.drawing.picture import Picture
from fourcade.storage.files import downloads_folder, store, unused_path

SMALLEST = (480, 270)
LARGEST_SCALE = 2  # a larger canvas would be slow, so past this it is stretched
SETTLING = 0.2  # seconds for which a size must last, since drawing the art again is slow
TITLE_BAR = 48  # pixels: enough for Windows at 150%
SDL_HINTS = {
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_VIDEO_X11_WMCLASS": "Fourcade",
    "SDL_APP_NAME": "Fourcade",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the window, and blurs it
    "SDL_IME_SHOW_UI": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",  # as in every other program there
}


class NoScreenError(MachineError):
    pass


class Window:
    """The desktop's `FrontEnd`."""

    key_names: Container[str] = frozenset(NAMES.values())
    letter_on = staticmethod(letter_on)

    def __init__(self, size: Size | None = None) -> None:
        """With no size, it takes one that suits the screen."""
        for name, value in SDL_HINTS.items():
            os.environ.setdefault(name, value)
        try:
            with silence_stderr():
                pygame.display.init()
            require_screen()
            place = _first_place(_usable_area())
            self._window = pygame.Window(
                "Fourcade",
                size or place.size,
                place.topleft,
                hidden=True,
                resizable=True,
                allow_high_dpi=True,
            )
            self._renderer = _renderer_for(self._window)
        except RuntimeError as error:  # pygame has two errors, and both are of this kind
            raise NoScreenError(f"There is no screen to open a window on ({error}).") from None
        self._window.set_icon(cast(SurfacePicture, art.icon()).surface)
        self._window.minimum_size = SMALLEST
        self._is_full_screen = False
        self._translator = Translator(self._to_canvas)
        self._wanted_scale, self._seconds_wanted = self._best_scale(), 0.0
        self._make_canvas()
        if pictures.scale != 1:  # anything drawn before there was a window is at 1280x720
            forget_pictures()

    def follow_size(self, seconds: float) -> bool:
        """Make a new canvas if a resize has settled, and return whether there is one."""
        scale = self._best_scale()
        self._seconds_wanted = self._seconds_wanted + seconds if scale == self._wanted_scale else 0
        self._wanted_scale = scale
        is_due = scale != pictures.scale and self._seconds_wanted >= SETTLING
        if is_due:
            self._make_canvas()
        return is_due

    def open(self, full_screen: bool) -> None:
        self.set_full_screen(full_screen)
        self._window.show()
        self.set_typing(False)  # or holding a letter would bring up a list of accents

    def translate(self, event: pygame.Event) -> Iterable[RawEvent]:
        return self._translator.translate(event)

    def show(self) -> None:
        self._texture.update(self._surface)
        self._renderer.clear()
        self._texture.draw(dstrect=self._shown_place())
        self._renderer.present()

    def set_typing(self, wanted: bool) -> None:
        (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def offer_file(self, name: str, data: bytes) -> str:
        path = unused_path(downloads_folder() / name)
        store(path, data)
        return f"Saved as {path}"

    def copy_text(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def paste(self) -> None:
        with suppress(pygame.error, UnicodeError):  # the clipboard holds something other than text
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=pygame.scrap.get_text()))

    def copy_link(self, route: str) -> str:
        """The desktop knows no site, so this is only the link's end."""
        self.copy_text(f"#{route}")
        return "Copied. Paste it at the end of the address of any Fourcade site."

    def open_mixer(self, rate: int, music_channels: int) -> Mixer | None:
        try:
            return SdlMixer(rate, music_channels)
        except (pygame.error, NotImplementedError):
            return None

    def worker(self) -> Executor:
        return ThreadPoolExecutor(1)

    def close(self) -> None:
        for name in ("_texture", "_renderer"):  # SDL must free these before their window
            vars(self).pop(name, None)
        self._window.destroy()
        pygame.display.quit()
        if pictures.scale != 1:  # whatever is drawn after this, such as a film, is 1280x720
            pictures.scale = 1.0
            forget_pictures()

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._is_full_screen:
            self._is_full_screen = wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def _make_canvas(self) -> None:
        pictures.scale = scale = self._wanted_scale
        self._surface = pygame.Surface(in_pixels(SIZE, scale))
        self._texture = Texture.from_surface(self._renderer, self._surface)
        self.canvas: Picture = SurfacePicture(self._surface, scale, SIZE)

    def _best_scale(self) -> float:
        return min(max(_fit(self._renderer.get_viewport()), SMALLEST[0] / WIDTH), LARGEST_SCALE)

    def _shown_place(self) -> Rect:
        """Return where the canvas shows, in the screen's pixels."""
        whole = self._renderer.get_viewport()
        width, height = in_pixels(SIZE, _fit(whole))
        return Rect((whole.width - width) // 2, (whole.height - height) // 2, width, height)

    def _to_canvas(self, place: Point) -> Point:
        """Return the mouse's place in units. A high-DPI screen gives it in points."""
        whole, shown = self._renderer.get_viewport(), self._shown_place()
        density = whole.width / self._window.size[0]
        x, y = place[0] * density - shown.left, place[1] * density - shown.top
        return int(x * WIDTH // shown.width), int(y * HEIGHT // shown.height)


def require_screen() -> None:
    """Raise NoScreenError if SDL, finding no screen, has picked a driver that draws nowhere."""
    driver = pygame.display.get_driver()
    if driver == "offscreen" or (driver == "dummy" and os.environ.get("SDL_VIDEODRIVER") != driver):
        raise NoScreenError("There is no screen to open a window on.")


def _renderer_for(window: pygame.Window) -> Renderer:
    try:
        renderer = Renderer(window, vsync=True)
    except RuntimeError:
        renderer = Renderer(window)
    renderer.draw_color = BLACK
    return renderer


def _fit(area: Rect) -> float:
    """Return the scale at which the canvas just fits an area."""
    return max(min(area.width / WIDTH, area.height / HEIGHT), 1 / HEIGHT)


def _usable_area() -> Rect:
    """Return the desktop, less any taskbar or dock, and then less room for our title bar."""
    if pygame.display.get_driver() == "dummy":  # it has no screen to fit
        return Rect((0, 0), SIZE)
    desktop = Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    bounds = (ctypes.c_int * 4)(*desktop)
    with suppress(OSError, AttributeError):  # pygame has no call for this, so we ask its SDL
        sdl = ctypes.CDLL("SDL2" if os.name == "nt" else pygame.display.__file__)
        sdl.SDL_GetDisplayUsableBounds(0, bounds)
    area = Rect(*bounds)
    return area if area == desktop else area.clip(area.move(0, TITLE_BAR))


def _first_place(area: Rect) -> Rect:
    """Return the window's place: larger by quarters where there is room, and else shrunk."""
    fit = _fit(area)
    scale = max(int(4 * fit * 0.9) / 4, 1) if fit >= 1 else fit
    return Rect(0, 0, round(WIDTH * scale), round(HEIGHT * scale)).move_to(center=area.center)
