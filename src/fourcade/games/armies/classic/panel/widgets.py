"""The widgets that only the lab has."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import GROUND, PANEL, SMALL, TEXT, Colour, mix
from fourcade.cabinet.widgets import PADDING, Button, Setting, Slider
from fourcade.core.controls import Point
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.armies import pictures
from fourcade.games.armies.classic.panel.tools import TOOLS, Tool
from fourcade.games.armies.engine.field import WALL

FONT_SIZE = SMALL + 2

Getter = Callable[[], Any]
Setter = Callable[[Any], object]


class Toggle(Button):
    """A small button. It is filled in while what it stands for is in force."""

    def __init__(self, place: Rect, label: str, action: Getter, is_on: Getter = bool) -> None:
        super().__init__(place, label, action)
        self.is_on = is_on

    def draw_face(self, canvas: Picture, accent: Colour) -> None:
        if is_on := self.is_on():
            art.panel(canvas, self.place.inflate(-10, -10), accent, accent)
        colour, room, middle = GROUND if is_on else TEXT, self.place.width - 14, self.place.center
        text.write(canvas, self.label, FONT_SIZE, colour, bold=is_on, room=room, center=middle)


class NumberSlider(Slider):
    """A slider over some numbers. The number itself may lie between them."""

    def __init__(
        self, place: Rect, label: str, values: Sequence[float], form: str, get: Getter, put: Setter
    ) -> None:
        @lru_cache(maxsize=1)
        def nearest(value: float) -> int:
            return min(range(len(values)), key=lambda n: abs(values[n] - value))

        marks = [""] * len(values)
        super().__init__(place, label, marks, lambda: nearest(get()), lambda n: put(values[n]))
        self._form, self._value = form, get
        label_room, mark_room = (112, 122) if place.width > 400 else (100, 76)
        width = place.width - label_room - mark_room
        self.track = self.track.resized(width).move_to(left=place.left + label_room)

    def mark(self) -> str:
        return self._form.format(self._value())

    def draw_label(self, canvas: Picture) -> None:
        corner = (self.place.left + PADDING, self.place.centery)
        text.write(canvas, self.label, FONT_SIZE, midleft=corner)


class ToolBar(Setting):
    """The tools as pictures, with the name of the chosen one."""

    def __init__(self, place: Rect, get: Getter, put: Setter) -> None:
        super().__init__(place, "Tool", len(TOOLS) - 1, get, put)
        left = place.right - 8 - 56 * len(TOOLS)
        self.slots = [
            Rect(left + 56 * n, place.top + 4, 54, place.height - 8) for n in range(len(TOOLS))
        ]

    def tool_at(self, place: Point) -> Tool | None:
        tools = zip(TOOLS, self.slots, strict=True)
        return next((tool for tool, slot in tools if slot.inflate(2, 8).collidepoint(place)), None)

    def click(self, place: Point) -> None:
        if tool := self.tool_at(place):
            self.put(TOOLS.index(tool))

    def draw(self, canvas: Picture, accent: Colour) -> None:
        super().draw(canvas, accent)
        chosen, left = self.slots[self.get()], self.place.left + PADDING
        art.panel(canvas, chosen, mix(PANEL, accent, 0.25), accent)
        for tool, slot in zip(TOOLS, self.slots, strict=True):
            art.stamp(canvas, _icon(tool), slot.center)
        name = TOOLS[self.get()].name
        text.write(canvas, name, FONT_SIZE, bold=True, midleft=(left, chosen.centery))


def _icon(tool: Tool) -> Picture:
    if tool.job == "move":
        return pictures.four_ways()
    if tool.job == "command":
        return pictures.commander(tool.kind, 26)
    if tool.kind == WALL:
        return pictures.wall_block(30)
    return pictures.soldier(tool.kind, 24, pictures.COLOURS[tool.kind])
