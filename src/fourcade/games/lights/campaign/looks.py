"""Each chapter's look, in the order of the chapters."""

from fourcade.cabinet.look.shapes import oval, path
from fourcade.games.lights.campaign import scenery
from fourcade.games.lights.campaign.levels import CHAPTERS, chapter_of
from fourcade.games.lights.classic.look import Emblem, Look, repeated

POWER = Emblem(repeated([oval((0, 2), 22, 22, -90)[10:-9], path("0,-26 0,-2")]), dot=0)
FLOWER = Emblem(repeated([[*oval((20, 0), 10, 5.5)[::5], *path("30,0")]], 6), dot=6)
PLANET = Emblem(repeated([[*oval((0, 0), 33, 10, -24), *oval((0, 0), 33, 10, -24)[:1]]]), dot=17)
SNOWFLAKE = Emblem(repeated([path("0,0 17,17"), path("19,9 10,10 9,19")], 4), dot=0)
BOLT = Emblem(repeated([path("7,-29 -16,4 -2,4 -7,29 16,-5 2,-5 7,-29")]), dot=0)

HEXAGON = tuple(path("0,-55 48,-27.5 48,27.5 0,55 -48,27.5 -48,-27.5"))
DIAMOND = tuple(path("-5,-54 5,-54 54,-5 54,5 5,54 -5,54 -54,5 -54,-5"))

LOOKS = (
    Look(rim=(84, 72, 112), rounding=0.5, paint=scenery.harbour),
    Look((255, 96, 110), (214, 36, 84), (38, 96, 96), POWER, 0.3, paint=scenery.circuit),
    Look((255, 150, 64), (226, 84, 48), (112, 68, 84), FLOWER, 0, HEXAGON, scenery.desert),
    Look((190, 140, 255), (112, 84, 240), (72, 62, 132), PLANET, 0.5, paint=scenery.space),
    Look((120, 200, 255), (56, 120, 240), (48, 86, 128), SNOWFLAKE, 0, DIAMOND, scenery.peaks),
    Look((246, 206, 60), (226, 140, 24), (66, 72, 104), BOLT, 0.06, paint=scenery.city),
)


def look_of(level: int) -> Look:
    return LOOKS[CHAPTERS.index(chapter_of(level))]
