"""The buttons beside the board: undo, redo, restart, hint, solution and new board."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple, cast

from fourcade.cabinet.input.events import ERASE, InputEvent, Press
from fourcade.cabinet.input.shortcuts import Shortcuts
from fourcade.cabinet.look import key_hints, text
from fourcade.cabinet.look.caching import draw_card
from fourcade.cabinet.look.theme import WHITE, Colour
from fourcade.cabinet.stage import Panel, Services, Stage
from fourcade.cabinet.widgets import Button
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.lights.classic import hud, sounds
from fourcade.games.lights.classic.commands import Help, Redo, Restart, Undo
from fourcade.games.lights.classic.rules import Helped, LightsOut
from fourcade.games.lights.classic.state import Board, State
from fourcade.games.lights.classic.view import Advice, ClassicView

SLICES_A_FRAME = 4  # of a search, about a millisecond each. The rest wait for the next frame
TALLEST_BUTTON = 54


class Tool(NamedTuple):
    label: str
    key: str
    pad_buttons: tuple[str, ...]  # two are held together


UNDO = Tool("Undo", "z", ("lb",))
REDO = Tool("Redo", "y", ("rb",))
RESTART = Tool("Restart", "r", ("lb", "rb"))
HINT = Tool("Hint", "h", ("x",))
SOLUTION = Tool("Solution", "v", ("y",))
NEW_BOARD = Tool("New board", "n", ("rb", "y"))

COMMANDS = {UNDO: Undo(), REDO: Redo(), RESTART: Restart()}
GIVE_UP = Advice("A new board?", "This one would be lost. Choose New board again, or play on.")


class ToolButton(Button):
    def __init__(self, place: Rect, tool: Tool, toolbox: "Toolbox") -> None:
        super().__init__(place, toolbox.label_of(tool), partial(toolbox.use, tool))
        self._tool, self._toolbox = tool, toolbox

    def draw_face(self, canvas: Picture, accent: Colour) -> None:
        keys, is_usable = self._toolbox.keys_of(self._tool), self._toolbox.is_usable(self._tool)
        draw_card(canvas, self.place, _draw_face, self.label, keys, is_usable)


def _draw_face(face: Picture, place: Rect, label: str, keys: tuple[str], is_usable: bool) -> None:
    picture = key_hints.hint_picture(key_hints.Hint(keys, ""))
    room = place.width - picture.width - hud.PADDING - 12
    text.write(face, label, room=room, midleft=(hud.PADDING, place.centery))
    face.blit(picture, picture.rect(midright=(place.right - 8, place.centery)))
    if not is_usable:
        faded = face.tinted(WHITE, alpha=0.38)
        face.erase(place)
        face.blit(faded)


class Toolbox(Panel):
    def __init__(self, stage: Stage, services: Services | None) -> None:
        super().__init__(stage, services)
        self._state: State = stage.game.state
        self._view = view = cast(ClassicView, stage.view)
        self.tools = tools = self.offered()
        pitch = view.buttons_height // len(tools)
        first = view.right.resized(height=min(pitch - 8, TALLEST_BUTTON))
        self.set_widgets(
            *(ToolButton(first.move(0, n * pitch), tool, self) for n, tool in enumerate(tools))
        )
        self._keys = services and Shortcuts(services.devices, *(tool.key for tool in tools))
        self._shows_solution = False
        self._search: Iterator[list[int]] | None = None
        self._best: list[int] = []
        self._searched: Board = []  # the board that the search, or its result, is of
        self._hinted: Board = []

    def offered(self) -> list[Tool]:
        game = self.stage.game
        may_swap = cast(LightsOut[State], game.rules).is_dealt and not game.challenge
        return [UNDO, REDO, RESTART, HINT, SOLUTION] + [NEW_BOARD] * may_swap

    def label_of(self, tool: Tool) -> str:
        return tool.label

    def on_input(self, event: InputEvent) -> bool:
        if not isinstance(event, Press) or event.action or not (self.services and self._keys):
            return False
        devices, (device, name, _) = self.services.devices, event.source
        if device == "keyboard":
            by_key = dict(zip(self._keys.names(), self.tools, strict=True))
            tool = UNDO if event.command == ERASE else by_key.get(name)  # Backspace repeats
        else:
            held = {name, *(source.name for source in devices.held)}
            fits = [t for t in self.tools if name in t.pad_buttons and held >= set(t.pad_buttons)]
            tool = max(fits, key=lambda each: len(each.pad_buttons), default=None)
        if tool and (not event.is_repeat or (tool in COMMANDS and self.is_usable(tool))):
            self.use(tool)
        return tool is not None

    def keys_of(self, tool: Tool) -> tuple[str, ...]:
        if self.services and self.services.devices.uses_gamepad:
            return tuple(map(str.upper, tool.pad_buttons))
        return (self._keys.labels()[self.tools.index(tool)] if self._keys else tool.key.upper(),)

    def is_usable(self, tool: Tool) -> bool:
        state = self._state
        needs = {UNDO: state.history, REDO: state.undone, RESTART: state.history}
        return bool(needs.get(tool, True)) and not state.over

    def use(self, tool: Tool) -> None:
        if not self.is_usable(tool):
            self._view.sounds.append(sounds.REFUSED)
        elif tool == HINT:
            self._set_shows_solution(False)
            self._begin_search()
        elif tool == SOLUTION:
            self._set_shows_solution(not self._shows_solution)
            self._view.sounds.append(sounds.SOLUTION if self._shows_solution else sounds.UNDO)
        elif tool == NEW_BOARD:
            self._ask_for_new_board()
        else:
            self.stage.apply(COMMANDS[tool])

    def update(self, seconds: float) -> None:
        self._think(SLICES_A_FRAME)
        if devices := self.services and self.services.devices:  # buttons for fingers take its place
            self._view.shows_example = not (devices.uses_touch and devices.fingers.controls)

    def leave(self) -> None:
        self._think(None)  # a search must not end during a pause, for its command would resume play

    @property
    def is_still(self) -> bool:
        return super().is_still and self._search is None

    def _set_shows_solution(self, shows: bool) -> None:
        self._shows_solution = shows
        self._view.advice = self._search = None
        if SOLUTION in self.tools:
            button = self.form.widgets[self.tools.index(SOLUTION)]
            button.label = "Hide solution" if shows else SOLUTION.label

    def _ask_for_new_board(self) -> None:
        """A board that has been begun is given up only at the second asking."""
        if not self._state.history or self._view.advice == GIVE_UP:
            self.wants_new_game = True
        else:
            self._set_shows_solution(False)
            self._view.advice = GIVE_UP
            self._view.sounds.append(sounds.HINT)

    def _begin_search(self) -> None:
        self._searched = [row.copy() for row in self._state.lit]
        self._search, self._best = self._view.solutions(), []
        self._view.advice = Advice("Thinking", "Comparing the ways to solve this board.")

    def _think(self, slices: int | None) -> None:
        """Carry a search on for so many slices, or to its end, and then give the help."""
        if self._searched != self._state.lit or not self._view.advice:  # the player has moved on
            self._search = None
            if self._shows_solution and not self._state.over:
                self._begin_search()
        if self._search is None:
            return
        found = list(islice(self._search, slices))
        self._best = found[-1] if found else self._best
        if len(found) != slices:
            self._search = None
            self._give_help(self._best, is_hint=not self._shows_solution)

    def _give_help(self, solution: list[int], is_hint: bool) -> None:
        if not solution:  # only a program can leave a board so
            self._view.advice = Advice("No solution", "No presses put these lights out.")
        elif is_hint and self._hinted == self._searched:  # asking again costs nothing
            self._view.react([Helped(solution, is_hint)])
        else:
            self._hinted = self._searched if is_hint else self._hinted
            self.stage.apply(Help(solution, is_hint))
