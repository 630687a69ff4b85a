"""A game being shown: its runner, its view, its clock and its panel."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from fourcade.cabinet.clock import TickClock
from fourcade.cabinet.countdown import Countdown
from fourcade.cabinet.form import Form
from fourcade.cabinet.input.devices import Devices
from fourcade.cabinet.input.events import InputEvent
from fourcade.cabinet.look import art
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.look.theme import ACCENTS, SIZE
from fourcade.cabinet.notices import Notices
from fourcade.cabinet.view import View
from fourcade.cabinet.widgets import Widget
from fourcade.core.controls import Controls, coarse
from fourcade.core.rules import Command, Earned, Event, Reached
from fourcade.core.runner import Runner
from fourcade.drawing.back_end import cached, drawing_small, opaque
from fourcade.drawing.picture import Picture

HOUSE_TURNS_A_SECOND = 2  # in a turn-based game: slow enough to follow

People = Callable[[], Mapping[int, Controls]]  # asked each tick for the controls, by seat


class Services(NamedTuple):
    """What the cabinet lends to a panel."""

    devices: Devices
    notices: Notices
    home: Path  # the data folder
    later: Callable[[Callable[[], None]], None]  # runs a write in the background


class Stage:
    def __init__(self, runner: Runner, services: Services | None = None) -> None:
        self.runner = runner
        self.game = game = runner.game
        self.view: View[Any] = resolve_name(game.mode.view)(game.state)
        self.view.house_seats, self.view.seat_labels = game.house_seats, runner.names
        self.clock = TickClock()
        self.countdown = Countdown(self.view, game.mode)
        self.pace = 1.0  # as a multiple of the mode's tick rate
        self.progress: list[Reached | Earned] = []  # waiting to be stored
        self.eventful_commands = 0  # how many commands have caused events
        panel = game.mode.panel
        self.panel: Panel | None = resolve_name(panel)(self, services) if panel else None

    @property
    def ticks_a_second(self) -> int:
        return self.game.mode.tick_rate or HOUSE_TURNS_A_SECOND

    def advance(self, seconds: float, people: People = dict) -> None:
        """Play the ticks that fall due in this much time."""
        view = self.view
        if self.countdown.held:
            self.countdown.update(seconds)
            people()  # so that early presses are used up
            return
        if not view.time_scale:
            view.while_stopped(people().values())
        rate = self.pace * view.time_scale * self.ticks_a_second
        for _ in range(self.clock.ticks_due(seconds, rate)):
            if view.time_scale:
                self.tick(people())

    def tick(self, people: Mapping[int, Controls]) -> list[Event]:
        """Play one tick, and show what happened in it."""
        self.view.remember()
        if self.runner.is_over:
            return []
        meant = {seat: coarse(self.view.interpret(held, seat)) for seat, held in people.items()}
        events = self.runner.tick(meant)
        self.view.react(events)
        self.countdown.update()
        self.progress += [event for event in events if isinstance(event, (Reached, Earned))]
        return events

    def apply(self, command: Command) -> None:
        """Carry out a command, and show what it did."""
        events = self.runner.apply(command)
        self.view.remember()
        self.view.react(events)
        self.eventful_commands += bool(events)

    def draw(self, canvas: Picture) -> None:
        self.view.draw_field(canvas, self.clock.blend)
        self.view.draw_hud(canvas)
        self.countdown.draw(canvas)
        if self.panel:
            self.panel.draw(canvas)

    def draw_scenery(self, canvas: Picture) -> None:
        self.view.draw_scenery(canvas, self.clock.blend)

    def close_up(self, size: tuple[int, int], is_small: bool = False) -> Picture:
        """The view's spotlight, at this size. A stage that was made `drawing_small` says so."""
        with drawing_small() if is_small else nullcontext():
            spotlight, canvas = self.view.spotlight, _scratch_canvas()
            canvas.set_clip(spotlight)
            self.view.draw_field(canvas, self.clock.blend)
        return art.rounded(art.scaled_part(canvas, spotlight, size))


@cached()
def _scratch_canvas() -> Picture:
    return opaque(SIZE)


class Panel:
    """A game's own controls beside its field. It changes the game only through `stage.apply`."""

    def __init__(self, stage: Stage, services: Services | None) -> None:
        self.stage = stage
        self.services = services  # None where nobody can use it, as in a demo
        self.wants_new_game = False  # set it to give this game up for another of its kind
        self.set_widgets()

    def set_widgets(self, *widgets: Widget) -> None:
        """These get the mouse before the field does. None has the focus at first."""
        self.form = Form(widgets, self.stage.view.sounds.append)
        self.form.focus = None

    def on_input(self, event: InputEvent) -> bool:
        """Called first for each input event in play. Return True to keep it from the game."""
        return False

    def update(self, seconds: float) -> None:
        """Called each frame: in play, in a pause, and behind the title."""

    def leave(self) -> None:
        """Called as play stops, before the game is saved."""

    def draw(self, canvas: Picture) -> None:
        self.form.draw(canvas, ACCENTS[self.stage.game.entry.colour])

    def hints(self) -> list[Hint] | None:
        """The keys to show, if they are not just the mode's moves."""
        return None

    @property
    def is_still(self) -> bool:
        return self.form.is_still
