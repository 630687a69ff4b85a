"""What the cabinet needs of the machine that it runs on. `desktop/` and `web/` each provide it."""

from collections.abc import Container, Iterable
from concurrent.futures import Executor
from typing import Any, Protocol

from fourcade.cabinet.input.raw import RawEvent
from fourcade.drawing.picture import Picture


class Mixer(Protocol):
    def load(self, samples: Any) -> Any:
        """Return a clip, from a buffer of 16-bit stereo samples."""

    def play(self, clip: Any, gain: float) -> None:
        """Play an effect once."""

    def loop(self, channel: int, clip: Any) -> None:
        """Play music over and over, in place of what this channel had."""

    def set_gain(self, channel: int, gain: float) -> None: ...
    def close(self) -> None: ...


class FrontEnd(Protocol):
    """A front end also runs the loop, which calls `Cabinet.frame`, and fills `drawing.back_end`."""

    canvas: Picture
    key_names: Container[str]

    def open(self, full_screen: bool) -> None:
        """Appear on the screen."""

    def translate(self, event: Any) -> Iterable[RawEvent]:
        """Return what one of the front end's own events means."""

    def show(self) -> None:
        """Put the canvas on the screen."""

    def set_full_screen(self, wanted: bool) -> None: ...

    def set_typing(self, wanted: bool) -> None:
        """Start or stop reporting keys as text too."""

    def letter_on(self, key: str) -> str | None:
        """Return the character that this user's keyboard has on a key, if it has one."""

    def offer_file(self, name: str, data: bytes) -> str:
        """Put a file among the user's downloads, and return words that say so. Raises OSError."""

    def copy_text(self, text: str) -> None:
        """Put text on the clipboard."""

    def paste(self) -> None:
        """Report the clipboard's text as typed, in a later frame."""

    def copy_link(self, route: str) -> str:
        """Put a link to the site's `#route` on the clipboard, and return words that say so."""

    def open_mixer(self, rate: int, music_channels: int) -> Mixer | None:
        """Start the sound system, or return None if there is none."""

    def worker(self) -> Executor:
        """Return something that runs jobs in order, without making a frame wait."""

    def close(self) -> None: ...
