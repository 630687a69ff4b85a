"""The cabinet: the storage, the devices and the stack of screens, run a frame at a time."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Protocol

from fourcade.cabinet.audio import sounds
from fourcade.cabinet.audio.speaker import Speaker
from fourcade.cabinet.autosave import Autosave
from fourcade.cabinet.clock import LONGEST_FRAME
from fourcade.cabinet.fade import CrossFade
from fourcade.cabinet.front_end import FrontEnd
from fourcade.cabinet.input import raw
from fourcade.cabinet.input.devices import Devices
from fourcade.cabinet.input.events import FULL_SCREEN, InputEvent, Interrupted, Press
from fourcade.cabinet.look.theme import GROUND
from fourcade.cabinet.memory import collect_less_often, tidy_memory
from fourcade.cabinet.notices import Notices
from fourcade.cabinet.stage import Services
from fourcade.core.catalog import Catalog
from fourcade.core.errors import reason
from fourcade.drawing.back_end import count_drawn, forget_drawn_since, forget_pictures
from fourcade.drawing.picture import Picture
from fourcade.storage.dailies import Dailies
from fourcade.storage.files import remove_stale_drafts
from fourcade.storage.progress import Progress
from fourcade.storage.replays import Replays
from fourcade.storage.saves import Saves
from fourcade.storage.scores import Scores
from fourcade.storage.settings import SettingsFile

TIDY_EVERY = 5  # seconds, at the most often, except on coming back to the menu


class Scene(Protocol):
    """What the cabinet needs of a screen. `screens.base.Screen` provides it."""

    is_home: bool
    is_urgent: bool
    notices_rise: bool

    @property
    def is_still(self) -> bool: ...
    def arrive(self) -> None: ...
    def leave(self) -> None: ...
    def handle(self, event: InputEvent) -> None: ...
    def update(self, seconds: float) -> None: ...
    def draw(self, canvas: Picture) -> None: ...
    def draw_hints(self, canvas: Picture) -> None: ...


class Cabinet:
    def __init__(
        self,
        front_end: FrontEnd,
        catalog: Catalog,
        home: Path,
        open_file: Callable[["Cabinet", Path], None],
    ) -> None:
        self.front_end, self.catalog, self.home = front_end, catalog, home
        self._open_file = open_file
        self.notices = Notices()
        self.settings = SettingsFile(home, self.notices.show)
        self.saves = Saves(home, catalog, self.notices.show)
        self.scores = Scores(home, self.notices.show)
        self.progress = Progress(home, self.notices.show)
        self.dailies = Dailies(home, self.notices.show)
        self.replays = Replays(home)
        self.autosave = Autosave(self.saves, self.notices.show, front_end.worker())
        front_end.open(self.settings.now.full_screen)
        self.devices = Devices(self.settings, front_end.key_names, front_end.letter_on)
        self.speaker = Speaker(self.settings, front_end)
        self.services = Services(self.devices, self.notices, home, self.autosave.later)
        self.screens: list[Scene] = []  # the last is showing
        remove_stale_drafts(home)
        collect_less_often()

        self.front_end.canvas.fill(GROUND)
        self._fade = CrossFade()
        self._since_tidy, self._is_tidy_due = 0.0, False
        self._is_stale = True
        self._drawn_at_home: dict[object, int] = {}  # as the home screen was left

    def push(self, screen: Scene) -> None:
        if self.screens and self.screens[-1].is_home:
            self._drawn_at_home = self._drawn_at_home or count_drawn()
        self.screens.append(screen)
        self._arrive()

    def pop(self) -> None:
        """Go back a screen. Going back from the first one ends the program."""
        self.screens.pop().leave()
        if self.screens:
            self._arrive()

    def swap(self, screen: Scene) -> None:
        self.screens.pop().leave()
        self.push(screen)

    def leave_screens(self, keep_home: bool = False) -> None:
        while self.screens and not (keep_home and self.screens[-1].is_home):
            self.screens.pop().leave()

    def interrupt(self) -> None:
        """Pause whatever is in play."""
        self._dispatch([Interrupted()])

    def set_full_screen(self, wanted: bool) -> None:
        self.settings.change(full_screen=wanted)
        self.front_end.set_full_screen(wanted)

    def rescale(self) -> None:
        """Draw afresh from now on. A front end calls this once it has a new scale and canvas."""
        forget_pictures()
        self._fade = CrossFade()
        self._is_stale = True

    def offer_file(self, name: str, data: bytes) -> None:
        """Give the player a file to keep or to send, and say where it is."""
        name = re.sub(r"[^\w. -]", "_", name).lstrip(". ")  # so that every disk allows it
        try:
            self.notices.show(self.front_end.offer_file(name, data))
        except OSError as error:
            self.notices.show(f"{name} could not be written: {reason(error)}.")

    def take(self, events: Iterable[Any]) -> None:
        """Act on the front end's events."""
        for event in events:
            self._is_stale = True
            for meant in self.front_end.translate(event):
                if isinstance(meant, raw.Closed):
                    self.leave_screens()
                elif isinstance(meant, raw.FileDropped) and self.screens:
                    self._open_file(self, meant.path)
                self._dispatch(self.devices.read(meant))

    def frame(self, events: Iterable[Any], seconds: float) -> bool:
        """Take the front end's events, update and draw. False if a still screen was not drawn."""
        seconds = min(seconds, LONGEST_FRAME)
        self.take(events)
        self._dispatch(self.devices.repeats(seconds))
        if not self.screens:
            return False
        if self._is_tidy_due:  # not in `_arrive`, where the old screen's own call still holds it
            self._since_tidy, self._is_tidy_due = 0.0, False
            tidy_memory()

        is_still = self._fade.is_over and not self.notices.waiting and self.screens[-1].is_still
        self.screens[-1].update(seconds)
        if self.notices.update(seconds):
            self.speaker.play(sounds.NOTICE)
        self.speaker.update(seconds)
        self._fade.update(seconds)
        self._since_tidy += seconds
        needs_drawing = self._is_stale or not is_still
        if needs_drawing:
            self._draw()
        self.speaker.flush()
        return needs_drawing

    def close(self) -> None:
        self.leave_screens()
        self.autosave.finish()
        self.speaker.close()
        self.front_end.close()

    def _dispatch(self, events: Iterable[InputEvent]) -> None:
        for each in events:
            self._is_stale = True
            if isinstance(each, Press) and each.command == FULL_SCREEN:
                self.set_full_screen(not self.settings.now.full_screen)
            elif self.screens:
                self.screens[-1].handle(each)

    def _draw(self) -> None:
        canvas = self.front_end.canvas
        self.screens[-1].draw(canvas)
        self.screens[-1].draw_hints(canvas)
        self._fade.draw(canvas)
        self.notices.draw(canvas, self.screens[-1].notices_rise)
        self.front_end.show()
        self._is_stale = False

    def _arrive(self) -> None:
        self._fade.begin(self.front_end.canvas)
        self._is_stale = True
        self.devices.stop_repeating()
        self.screens[-1].arrive()
        self._is_tidy_due = self._since_tidy > TIDY_EVERY and not self.screens[-1].is_urgent
        if self.screens[-1].is_home and self._drawn_at_home:  # free the game that was left
            forget_drawn_since(self._drawn_at_home)
            self._drawn_at_home, self._is_tidy_due = {}, True
