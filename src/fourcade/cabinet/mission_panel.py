"""What a mission shows over its field: the briefing, the strip of goals and teaching prompts."""

from collections.abc import Sequence
from typing import NamedTuple

from fourcade.cabinet.audio import sounds
from fourcade.cabinet.input.events import CHOOSE, Clicked, InputEvent, Press
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.caching import draw_card
from fourcade.cabinet.look.key_hints import Hint, hint_picture
from fourcade.cabinet.look.stars import star
from fourcade.cabinet.look.theme import (
    ACCENTS,
    BODY,
    DIM,
    GROUND,
    HEADING,
    SMALL,
    TEXT,
    WIDTH,
    Colour,
)
from fourcade.cabinet.stage import Panel, Services, Stage
from fourcade.cabinet.widgets import Button
from fourcade.core.controls import STICK, Point
from fourcade.core.missions import LEVELS, Mission
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

BRIEFING = Rect(0, 136, 640, 432).move_to(centerx=WIDTH // 2)
START = Rect(0, BRIEFING.bottom - 80, 240, 56).move_to(centerx=BRIEFING.centerx)
TITLE_ROOM = 250  # in the strip of goals
GOAL_MARGIN = 44  # for its star, and a gap before the next


class Prompt(NamedTuple):
    """One thing to do next, and the actions that do it."""

    words: str
    actions: tuple[str, ...] = ()


class MissionView:
    """What a view adds in order to be shown with a `MissionPanel`."""

    mission: Mission

    def prompt(self) -> Prompt | None:
        return None

    @property
    def prompt_centre(self) -> Point:
        return WIDTH / 2, 620


class MissionPanel(Panel):
    """Holds a person's new mission on its briefing until they start, and then shows prompts."""

    def __init__(self, stage: Stage, services: Services | None) -> None:
        super().__init__(stage, services)
        assert isinstance(stage.view, MissionView)
        self._view: MissionView = stage.view
        self._accent = ACCENTS[stage.game.entry.colour]
        if services and stage.runner.people and stage.game.state.ticks == 0:
            stage.pace = 0
            self.set_widgets(Button(START, "Start", self._start))
            self.form.focus = self.form.widgets[0]

    @property
    def is_briefing(self) -> bool:
        return bool(self.form.widgets)

    def on_input(self, event: InputEvent) -> bool:
        match event:
            case _ if not self.is_briefing:
                return False
            case Press(command=command, is_repeat=False) if command == CHOOSE:
                self._start()
                return True
            case Clicked(place) if not self.stage.view.hint_area.collidepoint(place):
                self._start()
                return True
        return isinstance(event, Press) and event.action is not None

    def hints(self) -> list[Hint] | None:
        if self.services and self.is_briefing:
            return [Hint((self.services.devices.command_label(CHOOSE),), "Start", CHOOSE)]
        return None

    def draw(self, canvas: Picture) -> None:
        game = self.stage.game
        if self.is_briefing:
            mission = self._view.mission
            words = (mission.title, mission.idea, mission.goals)
            draw_card(canvas, BRIEFING, _draw_briefing, *words, game.state.level, self._accent)
            super().draw(canvas)
        elif self.stage.runner.people and not game.over and (prompt := self._view.prompt()):
            self._draw_prompt(canvas, prompt)

    def _start(self) -> None:
        self.stage.pace = 1
        self.stage.view.sounds.append(sounds.CHOOSE)
        self.form.widgets, self.form.focus = (), None  # the play screen shares this form

    def _draw_prompt(self, canvas: Picture, prompt: Prompt) -> None:
        words = text.render(prompt.words, BODY, TEXT, True)
        keys = hint_picture(Hint(self.keys_for(prompt.actions), ""))
        gap = 10 if prompt.actions else 0
        place = Rect(0, 0, keys.width + gap + words.width + 40, 52)
        place = place.move_to(center=self._view.prompt_centre).clamp(canvas.rect().inflate(-24, 0))
        art.panel(canvas, place, GROUND, self._accent)
        canvas.blit(keys, keys.rect(midleft=(place.left + 20, place.centery)))
        canvas.blit(words, words.rect(midright=(place.right - 20, place.centery)))

    def keys_for(self, actions: Sequence[str]) -> tuple[str, ...]:
        """Return what to press on the device in use. A finger's buttons bear their moves' names."""
        if not self.services:
            return ()
        devices = self.services.devices
        if devices.uses_touch:
            moves = self.stage.game.mode.moves
            buttons = {move.actions[0]: move.label for move in moves if len(move.actions) == 1}
            return tuple(buttons.get(action, action.title()) for action in actions)
        return tuple(devices.action_label(action, int(action in STICK)) for action in actions)


def draw_goals(
    canvas: Picture, place: Rect, mission: Mission, level: int, progress: str, met: Sequence[bool]
) -> None:
    """Draw the strip of goals. A star is lit while its goal is met, or still within reach."""
    draw_card(canvas, place, _draw_strip, f"{level}. {mission.title}", mission.goals, *met)
    corner = (place.left + 16, place.centery + 12)
    text.write(canvas, progress, BODY, bold=True, room=TITLE_ROOM - 28, midleft=corner)


def _draw_strip(canvas: Picture, place: Rect, title: str, goals: Sequence[str], *met: bool) -> None:
    art.panel(canvas, place)
    corner = (place.left + 16, place.centery - 14)
    text.write(canvas, title, SMALL, DIM, room=TITLE_ROOM - 28, midleft=corner)
    column = (place.width - TITLE_ROOM) // len(goals)
    for index, (goal, is_met) in enumerate(zip(goals, met, strict=True)):
        left = place.left + TITLE_ROOM + index * column
        art.stamp(canvas, star(24, is_met), (left + 12, place.centery))
        words = text.paragraph(
            goal, SMALL, TEXT if is_met or not index else DIM, column - GOAL_MARGIN
        )
        canvas.blit(words, words.rect(midleft=(left + 32, place.centery)))


def _draw_briefing(
    canvas: Picture,
    place: Rect,
    title: str,
    idea: str,
    goals: Sequence[str],
    level: int,
    accent: Colour,
) -> None:
    art.panel(canvas, place, GROUND, accent)
    x, top = place.midtop
    text.write(canvas, f"Mission {level} of {LEVELS}", SMALL, DIM, center=(x, top + 32))
    art.stamp(canvas, art.headline(title, HEADING, accent), (x, top + 78))
    words = text.paragraph(idea, BODY, TEXT, place.width - 64, centred=True)
    art.stamp(canvas, words, (x, top + 152))
    left = x - max(text.render(goal, BODY).width for goal in goals) // 2 + 20
    for row, goal in enumerate(goals):
        y = top + 224 + row * 42
        art.stamp(canvas, star(28), (left - 26, y))
        text.write(canvas, goal, midleft=(left, y))
