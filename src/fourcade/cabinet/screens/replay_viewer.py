"""The screen on which a replay or a live match is watched: pause, step, seek and speed."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.audio import sounds
from fourcade.cabinet.bot_output import BotOutput
from fourcade.cabinet.input.buffer import InputBuffer
from fourcade.cabinet.input.events import (
    CHOOSE,
    ENTER,
    Clicked,
    InputEvent,
    Interrupted,
    Pointed,
    Press,
)
from fourcade.cabinet.look import text
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.look.theme import ACCENTS, BODY, HEIGHT, TEXT, WIDTH
from fourcade.cabinet.replay_player import ReplayPlayer
from fourcade.cabinet.screens.base import Screen
from fourcade.cabinet.screens.replay_layout import TIMELINE, ReplayLayout, on_picture
from fourcade.core.controls import STICK, Point, from_actions
from fourcade.core.errors import Error
from fourcade.core.replay import REPLAY, Replay
from fourcade.core.runner import Runner
from fourcade.drawing.picture import Picture
from fourcade.storage.database import ScoreKey
from fourcade.storage.replays import SUFFIX, is_kept, read_replay

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8, 16)
LOUDEST_SPEED = 2  # any faster, and the sounds are only noise
SETTLING = 2.5  # seconds for the last sparks to fade, after which a paused picture is still
LEAD_IN = 2  # seconds shown before a moment that is jumped to

NEXT_MOMENT, KEEP, TO_FILE = "next moment", "keep", "to file"
# On the keyboard, and on a gamepad.
KEYS = {NEXT_MOMENT: ("tab", "y"), KEEP: ("k", "x"), TO_FILE: ("f", "rb")}


def open_replay(cabinet: Cabinet, path: Path) -> None:
    """Show the replay in this file, or else say why not."""
    try:
        cabinet.push(ReplayViewer(cabinet, read_replay(path, cabinet.catalog), path))
    except Error as error:
        cabinet.notices.show(str(error).replace(str(path), path.name))


class ReplayViewer(Screen):
    def __init__(
        self,
        cabinet: Cabinet,
        replay: Replay,
        path: Path | None = None,
        live: Runner | None = None,
        outputs: Mapping[int, BotOutput] | None = None,
        show_next: Callable[[], None] | None = None,
    ) -> None:
        """A live match brings its runner, its bots' prints by seat, and perhaps a next game."""
        with nullcontext() if live else REPLAY.damaged_on_failure():
            best = cabinet.scores.best(ScoreKey.table_of(replay.game_at(0, cabinet.catalog)))
            self.player = ReplayPlayer(replay, cabinet.catalog, live=live, best=best)
        self.damage = ""  # why it cannot be shown any further
        game = self.player.stage.game
        super().__init__(cabinet, ACCENTS[game.entry.colour])
        self.path = path
        self.back_label = "Leave" if live or not cabinet.screens else "Back"
        self._mode, self._show_next = game.mode, show_next
        self._people = live.people if live else []
        self.is_paused = bool(self._people)  # so that a person can get ready
        self._input = InputBuffer(self._people)
        self._takes_turns = bool(self._people) and game.mode.tick_rate is None
        self._layout = ReplayLayout(self.player, outputs or {}, self.accent)
        self._seconds_paused = 0.0
        self._is_scrubbing = False
        self._tune_before = cabinet.speaker.tune
        cabinet.speaker.tune = self.player.stage.view.music

    def leave(self) -> None:
        self.cabinet.speaker.tune = self._tune_before

    @property
    def is_playing(self) -> bool:
        """Whether the keys are a person's moves, rather than the viewer's controls."""
        is_running = not (self.is_paused or self.player.is_finished)
        return bool(self._people) and self.player.is_live and is_running

    def on_input(self, event: InputEvent) -> None:
        if self.damage:
            super().on_input(event)
            return
        with self._stopping_at_damage():
            self._obey(event)

    def _obey(self, event: InputEvent) -> None:
        self._seconds_paused = 0.0
        match event:
            case Press(action=str(action), is_repeat=is_repeat) if self.is_playing:
                if not is_repeat or (self._takes_turns and action in STICK):
                    self._move(event, action)
            case Press() if command := self._command_for(event):
                command()
            case Clicked(place, "a") if TIMELINE.inflate(24, 44).collidepoint(place):
                self._is_scrubbing = True
                self._scrub(place)
            case Pointed(place, is_dragging=True) if self._is_scrubbing:
                self._scrub(place)
            case Pointed(place) | Clicked(place):
                self._is_scrubbing = False
                self._layout.point_at(place)
                if self.is_playing:
                    self._point(place, event.action if isinstance(event, Clicked) else None)
            case Interrupted() if self.is_playing:
                self.is_paused = True
            case _:
                super().on_input(event)

    @property
    def is_still(self) -> bool:
        return bool(self.damage) or self._seconds_paused > SETTLING

    def update(self, seconds: float) -> None:
        if not self.damage:
            with self._stopping_at_damage():
                self._advance(seconds)

    def _advance(self, seconds: float) -> None:
        player, view = self.player, self.player.stage.view
        view.effects.reduced_motion = self.cabinet.settings.now.reduced_motion
        if self.is_paused or player.is_finished or (self._takes_turns and player.is_live):
            self._seconds_paused += seconds
            view.animate(seconds)
        else:
            held = self.cabinet.devices.held.values()
            player.advance(seconds, lambda: self._input.take(held))
        for sound in view.sounds if player.speed <= LOUDEST_SPEED else ():
            self.cabinet.speaker.play(sound)
        view.sounds.clear()

    def draw(self, canvas: Picture) -> None:
        if self.is_paused or self.player.is_finished:
            self.player.stage.clock.blend = 0.999  # just what the bots will be shown next
        if not self.damage:
            with self._stopping_at_damage():
                self._layout.draw(canvas, self.is_paused, is_kept(self.path))
        if self.damage:
            canvas.set_clip(None)
            self.draw_page(canvas, "Cannot show this replay")
            words = text.paragraph(self.damage, BODY, TEXT, WIDTH // 2, centred=True)
            canvas.blit(words, words.rect(center=(WIDTH / 2, HEIGHT / 2)))

    @contextmanager
    def _stopping_at_damage(self) -> Iterator[None]:
        try:
            with nullcontext() if self.player.live else REPLAY.damaged_on_failure():
                yield
        except Error as error:
            if self.player.live:
                raise
            self.damage = str(error)

    def hints(self) -> list[Hint]:
        *_, leave = super().hints()
        if self.damage:
            return [leave]
        if self.is_playing:
            return [*self.move_hints(self._mode.moves), self.hint(ENTER, "Pause"), leave]
        if self.player.is_finished:
            label = "Next game" if self._show_next else "Again"
        else:
            label = "Play" if self.is_paused else "Pause"
        forward = "Step" if self._goes_by_steps or self.player.is_live else "Skip"
        arrows = {"left": "Rewind", "right": forward, "down": "Slower", "up": "Faster"}
        others = {NEXT_MOMENT: "Moment"} if self._layout.marks else {}
        if not self.player.live:
            others[KEEP] = "Unkeep" if is_kept(self.path) else "Keep"
            others[TO_FILE] = "To file"
        is_pad = self.cabinet.devices.uses_gamepad
        return [
            self.hint(CHOOSE, label),
            *(Hint((key.title(),), words, key) for key, words in arrows.items()),
            *(Hint((KEYS[key][is_pad].title(),), words, key) for key, words in others.items()),
            leave,
        ]

    def _command_for(self, press: Press) -> Callable[[], None] | None:
        commands: dict[str | None, Callable[[], None]] = {
            CHOOSE: self._play_or_pause,
            ENTER: self._play_or_pause,
            "left": self._rewind,
            "right": self._forward,
            "up": partial(self._change_speed, 1),
            "down": partial(self._change_speed, -1),
            NEXT_MOMENT: self._next_moment,
            KEEP: self._keep_or_not,
            TO_FILE: self._offer_replay,
        }
        is_pad = press.source.device == "gamepad"
        by_key = {keys[is_pad]: command for command, keys in KEYS.items()}
        return commands.get(press.command or by_key.get(press.source.name))

    def _play_or_pause(self) -> None:
        if not self.player.is_finished:
            self.is_paused = not self.is_paused
        elif self._show_next:
            self._show_next()
        else:
            self.player.seek(0)
            self.is_paused = False

    @property
    def _goes_by_steps(self) -> bool:
        return self.is_paused or self.player.is_finished

    @property
    def _jump(self) -> int:
        """How far an arrow goes: one decision while paused, and otherwise a second's worth."""
        second = round(self.player.stage.ticks_a_second * max(self.player.speed, 1))
        return self._mode.ticks_a_decision if self._goes_by_steps else second

    def _rewind(self) -> None:
        self.is_paused = self._goes_by_steps
        self.player.seek(self.player.position - self._jump)

    def _forward(self) -> None:
        self.is_paused = self._goes_by_steps or self.player.is_live
        if self.is_paused:
            for _ in range(self._jump):
                self.player.step()
        else:
            self.player.seek(self.player.position + self._jump)

    def _next_moment(self) -> None:
        """Play from just before the next marked moment, or from before the first."""
        lead_in, first = LEAD_IN * self.player.stage.ticks_a_second, self.player.replay.first
        starts = [max(moment.step - lead_in, first) for moment in self._layout.marks]
        if starts:
            self.player.seek(next((n for n in starts if n > self.player.position), starts[0]))
            self.is_paused = False

    def _keep_or_not(self) -> None:
        if self.player.live:
            return
        try:
            self.path = self.cabinet.replays.mark(
                self.player.replay, self.path, keep=not is_kept(self.path)
            )
            self.cabinet.speaker.play(sounds.CHOOSE)
        except Error as error:
            self.cabinet.notices.show(str(error))

    def _offer_replay(self) -> None:
        if not self.player.live:
            replay = self.player.replay
            name = "-".join(map(str, (replay.game, replay.mode, *replay.scores)))
            self.cabinet.offer_file(name + SUFFIX, replay.save())

    def _change_speed(self, notches: int) -> None:
        notch = SPEEDS.index(self.player.speed) + notches
        self.player.speed = SPEEDS[min(max(notch, 0), len(SPEEDS) - 1)]

    def _scrub(self, place: Point) -> None:
        self.is_paused = True
        self.player.seek(self._layout.position_at(place[0]))

    def _move(self, press: Press, action: str) -> None:
        if self._takes_turns:
            self.player.step(lambda: {self._input.seat_of(press): from_actions({action})})
        else:
            self._input.press(press)

    def _point(self, place: Point, action: str | None) -> None:
        pointer = self.player.stage.view.to_field(on_picture(place))
        if not self._takes_turns:
            self._input.point(pointer, action)
        elif action:  # only a click is a turn, for turns are limited
            self.player.step(lambda: {self._people[0]: from_actions({action}, pointer)})
