"""The title screen's choices: the next mission, and the map."""

from fourcade.cabinet.choices import Context, TitleChoice
from fourcade.cabinet.look import art
from fourcade.cabinet.look.theme import GREEN, SIZE
from fourcade.cabinet.screens.star_map import PREVIEW, mission_choices
from fourcade.core.rng import Rng
from fourcade.drawing.back_end import opaque
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.mining.expedition.background import FIELD
from fourcade.games.mining.missions import bot
from fourcade.games.mining.missions.rules import SCENARIOS, Missions
from fourcade.games.mining.missions.view import MissionsView

OPENING = 170  # ticks that the house plays before the picture is taken
ZOOM = 3  # field units to a pixel


def missions(context: Context) -> list[TitleChoice]:
    return mission_choices(context, GREEN, [each.mission for each in SCENARIOS], preview)


def preview(level: int) -> Picture:
    """Return a picture of what lies ahead of the ship, a few seconds into the mission."""
    rules, rng = Missions(level), Rng(1)
    state = rules.start(rng)
    for _ in range(OPENING):
        rules.step(state, [bot.normal(state, 0)], rng)
    canvas = opaque(SIZE)
    MissionsView(state).draw_field(canvas, 1)
    area = Rect(0, 0, ZOOM * PREVIEW[0], ZOOM * PREVIEW[1])
    area = area.move_to(midleft=(FIELD.centerx + state.ship.x - 110, FIELD.centery))
    return art.rounded(art.scaled_part(canvas, area.clamp(FIELD.inflate(-16, -16)), PREVIEW))
