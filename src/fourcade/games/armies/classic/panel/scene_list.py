"""The list of scenes, which stands in place of the controls until one is chosen."""

from collections.abc import Callable
from functools import partial

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import BODY, LARGE, SMALL, TEXT, Colour
from fourcade.cabinet.widgets import Button, Widget
from fourcade.drawing.back_end import cached
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.armies import pictures
from fourcade.games.armies.classic.panel.widgets import Toggle
from fourcade.games.armies.classic.scenes import SCENES, SIZE
from fourcade.games.armies.classic.view import SIDE_BAR
from fourcade.games.armies.engine.odds import odds_on
from fourcade.games.armies.engine.with_numpy import NumpyEngine

HEADING = SIDE_BAR.resized(height=46)
GAP = 6
ROW = (SIDE_BAR.height - HEADING.height) // len(SCENES)
PICTURE = ROW - GAP - 12  # pixels a side
STEPS_SHOWN = 30  # by which a scene looks like itself


class SceneButton(Button):
    verb = "Start"

    def __init__(self, place: Rect, name: str, start: Callable[[str], None]) -> None:
        super().__init__(place, SCENES[name].title, partial(start, name))
        self._name = name

    def draw_face(self, canvas: Picture, accent: Colour) -> None:
        place, left = self.place, self.place.left + PICTURE + 24
        canvas.blit(_picture(self._name), (place.left + 6, place.top + 6))
        text.write(canvas, self.label, BODY, accent, bold=True, midleft=(left, place.centery - 16))
        line, room = SCENES[self._name].line, place.right - left - 8
        text.write(canvas, line, SMALL + 2, TEXT, room=room, midleft=(left, place.centery + 16))


def buttons(start: Callable[[str], None], close: Callable[[], None]) -> list[Widget]:
    first = Rect(SIDE_BAR.left, HEADING.bottom + GAP, SIDE_BAR.width, ROW - GAP)
    scenes = [SceneButton(first.move(0, n * ROW), name, start) for n, name in enumerate(SCENES)]
    corner = HEADING.resized(width=132).move_to(right=HEADING.right)
    return [*scenes, Toggle(corner, "Close", close)]


def draw_heading(canvas: Picture) -> None:
    corner = (HEADING.left + 8, HEADING.centery)
    text.write(canvas, "Choose a scene", LARGE, bold=True, midleft=corner)


@cached()
def _picture(name: str) -> Picture:
    scene = SCENES[name]
    engine = NumpyEngine(scene.field(1), 1, odds_on((SIZE, SIZE), scene.rule))
    engine.fight(range(STEPS_SHOWN))
    picture = pictures.miniature(engine.cells, (PICTURE, PICTURE))
    for army, x, y, *_ in scene.rule.commanders:
        art.stamp(picture, pictures.commander(army, 18), (x * PICTURE / SIZE, y * PICTURE / SIZE))
    return picture
