"""The browser's `FrontEnd`. It passes each request on to the page's JavaScript."""

from collections.abc import Container, Iterable
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

from fourcade.cabinet.front_end import Mixer
from fourcade.cabinet.input import raw
from fourcade.cabinet.look.theme import SIZE
from fourcade.web import operations, pictures
from fourcade.web.canvas import made
from fourcade.web.worker import Worker


class Page:
    def __init__(self, page: Any, scale: float) -> None:
        """`page` is the object of that name in `site/arcade.js`."""
        self.page, operations.painter = page, page.painter
        self.key_names: Container[str] = frozenset(page.keyNames)
        self.workers: list[Worker] = []
        self.set_scale(scale)

    def set_scale(self, scale: float) -> None:
        pictures.scale = scale
        self.canvas: Any = made("screen", SIZE, scale)

    def open(self, full_screen: bool) -> None:
        """A page never starts full screen: browsers allow that only after a key or a click."""

    def translate(self, event: list[Any]) -> Iterable[raw.RawEvent]:
        """An event is the name of a class in `raw`, and then its fields."""
        name, *fields = event
        if name == "FileDropped":
            return [raw.FileDropped(Path(*fields))]
        values = (tuple(each) if isinstance(each, list) else each for each in fields)
        return [getattr(raw, name)(*values)]

    def show(self) -> None:
        operations.flush()

    def set_full_screen(self, wanted: bool) -> None:
        self.page.setFullScreen(wanted)

    def set_typing(self, wanted: bool) -> None:
        self.page.setTyping(wanted)

    def letter_on(self, key: str) -> str | None:
        return self.page.letterOn(key) or None

    def offer_file(self, name: str, data: bytes) -> str:
        self.page.offerFile(name, data)
        return f"Look for {name} among your downloads."

    def copy_text(self, text: str) -> None:
        self.page.copyText(text)

    def paste(self) -> None:
        self.page.paste()

    def copy_link(self, route: str) -> str:
        self.page.copyLink(route)
        return "The link is ready to paste."

    def open_mixer(self, rate: int, music_channels: int) -> Mixer | None:
        return self.page.openMixer(rate, music_channels) or None

    def worker(self) -> Executor:
        self.workers.append(Worker())
        return self.workers[-1]

    def close(self) -> None:
        """A page cannot close itself."""
