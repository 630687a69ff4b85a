"""Choosing a mission on the title screen, and its picture on the map."""

from fourcade.cabinet.choices import Context, TitleChoice
from fourcade.cabinet.look import art
from fourcade.cabinet.look.theme import CYAN, GROUND, mix
from fourcade.cabinet.screens.star_map import mission_choices
from fourcade.core.rng import Rng
from fourcade.drawing.back_end import opaque
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.armies.battle.maps import BLOCK
from fourcade.games.armies.missions import pictures
from fourcade.games.armies.missions.levels import CHAPTERS, MISSIONS
from fourcade.games.armies.missions.maps import COLUMNS, ROWS
from fourcade.games.armies.missions.rules import Missions
from fourcade.games.armies.missions.terrain import tiles_of
from fourcade.games.armies.pictures import COLOURS, STONE_RIM, commander

SIDE = 9  # pixels to a block
SHRINK = 0.42  # of the things on the field


def missions(context: Context) -> list[TitleChoice]:
    return mission_choices(context, CYAN, MISSIONS, preview, CHAPTERS)


def preview(level: int) -> Picture:
    mission, state = MISSIONS[level - 1], Missions(level).start(Rng(0))
    picture = opaque((COLUMNS * SIDE, ROWS * SIDE))
    colours = {army: mix(colour, GROUND, 0.45) for army, colour in COLOURS.items()}
    for y, row in enumerate(state.cells[::BLOCK, ::BLOCK].tolist()):
        for x, army in enumerate(row):
            picture.fill(colours.get(army, STONE_RIM), Rect(x * SIDE, y * SIDE, SIDE, SIDE))
    picture.blit_all(tiles_of(mission.drawing, SIDE, 0, 0))
    if mission.is_night:
        art.dim(picture, 0.75)
    things = [
        *((pictures.site(site.kind, site.army), site) for site in state.sites),
        *((pictures.target(), strike) for strike in state.strikes),
        *((commander(each.army, 36), each) for each in state.commanders),
        *([(pictures.wagon(), state.wagon)] if state.wagon else []),
    ]
    for image, unit in things:
        small = image.scaled((round(image.width * SHRINK), round(image.height * SHRINK)))
        art.stamp(picture, small, ((unit.x + 0.5) * SIDE / BLOCK, (unit.y + 0.5) * SIDE / BLOCK))
    return art.rounded(picture)
