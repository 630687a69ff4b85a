"""A game in play."""

from fourcade.cabinet.audio import sounds
from fourcade.cabinet.input.buffer import InputBuffer
from fourcade.cabinet.input.events import (
    BACK,
    ENTER,
    Clicked,
    Dragged,
    InputEvent,
    Interrupted,
    Pointed,
    Press,
)
from fourcade.cabinet.look import art
from fourcade.cabinet.look.key_hints import Hint, draw_hints, fitted, lay_out
from fourcade.cabinet.look.theme import GROUND, TEXT
from fourcade.cabinet.screens.base import Fire, PhaseScreen
from fourcade.cabinet.session import Session
from fourcade.cabinet.touch_controls import controls_for, draw_controls
from fourcade.core.controls import STICK, from_actions
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

SPEED_UP = 0.6  # seconds in which a resumed game comes up to speed, so the player can catch up


class Play(PhaseScreen):
    is_urgent = True

    def __init__(self, session: Session, fire: Fire) -> None:
        super().__init__(session, fire)
        self.stage = session.stage
        self.panel = session.stage.panel
        self._is_watched = session.stage.game.mode.watched  # then the panel gets all the input
        self.hint_area = self.stage.view.hint_area
        self.notices_rise = self.hint_area.width > self.hint_area.height
        self._input = InputBuffer(session.people)
        self._is_turn_based = self.stage.game.mode.tick_rate is None
        self._top_speed = session.assist()
        self._speed = 0.0 if session.was_paused else 1.0  # as a share of that
        self._seconds_over = 0.0
        mode, people = self.stage.game.mode, len(session.people)
        is_due = people > 1 or not session.was_paused or self.stage.countdown.held
        if mode.is_for_two and mode.tick_rate and is_due:
            self.stage.countdown.start()
            self._speed = 1.0
        self._touch_areas = self.stage.view.touch_areas if people > 1 else ()
        self._touch_controls = [] if self._touch_areas else controls_for(mode, people)
        if self.panel:
            self.form = self.panel.form

    def arrive(self) -> None:
        self.cabinet.devices.fingers.controls = self._touch_controls
        self.cabinet.devices.fingers.areas = self._touch_areas
        self.stage.view.effects.reduced_motion = self.cabinet.settings.now.reduced_motion

    def leave(self) -> None:
        self.cabinet.devices.fingers.controls = []
        self.cabinet.devices.fingers.areas = ()
        if self.panel:
            self.panel.leave()
        self.session.save()

    def on_input(self, event: InputEvent) -> None:
        match event:
            case _ if self.panel and self.session.is_live and self.panel.on_input(event):
                pass
            case Press(action=str(action), is_repeat=is_repeat):
                if not is_repeat or (action in STICK and self._is_turn_based):
                    self._act(event)
            case Press(command=command) if command == BACK:
                super().on_input(event)
            case Press(command=command) if command == ENTER:
                self.cabinet.speaker.play(sounds.BACK)
                self.fire("pause" if self.session.is_live else "end")
            case Interrupted() if self.session.is_live:
                self.fire("pause")
            case Dragged(place, seat, has_landed) if self._touch_areas:
                self._input.point(self.stage.view.to_field(place), "a" * has_landed, seat)
            case Pointed(place) | Clicked(place):
                self.form.handle(event)
                is_on_widget = any(each.place.collidepoint(place) for each in self.form.widgets)
                if self.session.people and not is_on_widget:
                    self._point(place, event.action if isinstance(event, Clicked) else None)
        self._finish_if_over()

    @property
    def is_still(self) -> bool:
        is_waiting = self._is_turn_based or self.stage.pace == 0
        parts = (self.stage.view, self.form, self.panel)
        return is_waiting and all(part.is_still for part in parts if part)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        stage, view = self.stage, self.stage.view
        self._speed = min(self._speed + seconds / SPEED_UP, 1)
        if self.panel:
            self.panel.update(seconds)
            if self.panel.wants_new_game:
                self.session.start(self.session.next_game.create())
                self.fire("start")
                return
        if self._is_watched:
            stage.advance(seconds)
        elif not self._is_turn_based:
            held = self.cabinet.devices.held.values()
            speed = 1 if stage.countdown.held else self._speed * self._top_speed
            stage.advance(seconds * speed, lambda: self._input.take(held))
        view.animate(seconds)
        for sound in view.sounds:
            self.cabinet.speaker.play(sound)
        view.sounds.clear()
        self.cabinet.speaker.tune = view.music
        self.session.store_progress()

        self._finish_if_over()
        if self.session.is_live:
            self.cabinet.autosave.update(stage.runner, seconds)
        else:
            self._seconds_over += seconds * view.time_scale
            if self._seconds_over > view.finale:
                self.fire("end")

    def draw(self, canvas: Picture) -> None:
        self.stage.draw(canvas)
        area = self.stage.view.prompt_area
        if area and len(self.session.people) == 1 and not self.stage.countdown.seconds:
            self._draw_prompt(canvas, area)
        if self.cabinet.devices.uses_touch:
            seats = self.stage.view.seat_colours
            colours = [seats[seat] if seats else self.accent for seat in self.session.people]
            draw_controls(canvas, self._touch_controls, self.cabinet.devices.held, colours)

    def shown_hints(self) -> list[Hint]:
        hints = super().shown_hints()
        can_drag = len(self.session.people) == 1 or self._touch_areas
        if not (self.cabinet.devices.uses_touch and can_drag):
            return hints
        gestures = {"Tap": "Move"} if self._is_turn_based else {"Drag": "Steer"}
        if not self._touch_controls:
            gestures["Tap"] = self.stage.game.mode.moves[-1].label
        return [Hint((gesture,), label) for gesture, label in gestures.items()] + hints

    def hints(self) -> list[Hint]:
        mode, people = self.stage.game.mode, self.session.people
        hints = self.panel.hints() if self.panel else None
        if hints is None and len(people) > 1:
            return fitted(self._hints_for_two(), self.hint_area)
        if hints is None:
            hints = self.move_hints(mode.moves if people or mode.watched else ())
        hints = [*hints, self.hint(ENTER, "Pause"), self.hint(BACK, "Leave")]
        return fitted(hints, self.hint_area)

    def _draw_prompt(self, canvas: Picture, area: Rect) -> None:
        """A new player is looking at the field, and not at the hints beside it."""
        hints = [hint for hint in self.shown_hints() if not hint.command]
        if places := lay_out(hints, area):
            art.panel(canvas, places[0].union(places[-1]).inflate(32, 20), GROUND)
            draw_hints(canvas, hints, area)

    def _hints_for_two(self) -> list[Hint]:
        mode, cap = self.stage.game.mode, self.cabinet.devices.seat_label
        hints, colours = [], self.stage.view.seat_colours
        for seat in self.session.people:
            hints.append(Hint((), mode.seats[seat], colour=colours[seat] if colours else TEXT))
            for move in mode.moves:
                hints.append(Hint(tuple(cap(each, seat) for each in move.actions), move.label))
        pause, leave = Hint((cap(ENTER, 0),), "Pause", ENTER), Hint((cap(BACK, 0),), "Leave", BACK)
        return [*hints, pause, leave]

    def _act(self, press: Press) -> None:
        if self._is_turn_based and press.action:
            self.stage.tick({self._input.seat_of(press): from_actions({press.action})})
        else:
            self._input.press(press)

    def _point(self, place: tuple[float, float], action: str | None) -> None:
        if self.cabinet.devices.uses_touch:
            if len(self.session.people) > 1:
                return  # there is no telling whose finger it is
            if any(control.action for control in self._touch_controls):
                action = None  # the buttons are for that
        pointer = self.stage.view.to_field(place)
        if self._is_turn_based:
            actions = {action} if action else set()
            self.stage.tick({self.session.people[0]: from_actions(actions, pointer)})
        else:
            self._input.point(pointer, action)

    def _finish_if_over(self) -> None:
        if self.stage.game.over:
            self.session.finish()
