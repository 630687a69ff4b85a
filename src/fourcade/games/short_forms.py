"""The short forms of challenge codes: a number for a mode, and its options' usual values.

Codes that people have kept rely on every value's place here, so a released row never changes. To
shorten a new option, add a row with a new number. Whatever is not here is spelled out in the code.
"""

from fourcade.core.catalog import ShortForm

NONE = (None,)
THREE = ("easy", "normal", "hard")
SIDES = range(2, 26)
SECONDS = (0, 60, 90, 120)
BREAKOUT = {"level": range(1, 31), "difficulty": THREE}
MAPS = ("pillars", "gates", "crossfire", "citadel", "lanes", "outposts", "hourglass", "labyrinth")
CROSS = {"width": SIDES, "height": SIDES, "wrap": (False, True), "difficulty": THREE, "board": NONE}

SHORT_FORMS: dict[int, ShortForm] = {
    1: ("breakout", "classic", {}),
    2: ("breakout", "campaign", BREAKOUT),
    3: ("breakout", "coop", BREAKOUT),
    4: ("breakout", "versus", {}),
    5: ("mining", "classic", {"seconds": SECONDS}),
    6: ("mining", "expedition", {"seconds": SECONDS}),
    7: ("mining", "missions", {"level": range(1, 13)}),
    8: ("lights", "classic", {"board": NONE}),
    9: ("lights", "cross", CROSS | {"shapes": ("cross", "random")}),
    10: ("lights", "campaign", {"level": range(1, 61)}),
    11: ("lights", "tutor", {"board": NONE}),
    12: ("lights", "marathon", {}),
    13: ("armies", "classic", {}),
    14: ("armies", "battle", {"map": MAPS}),
    15: ("armies", "missions", {"level": range(1, 13)}),
}
