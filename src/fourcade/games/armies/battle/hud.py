"""The readouts round a battle's field: the balance of the armies, the clock, and each commander."""

import math

from fourcade.cabinet.look import art, readouts, text
from fourcade.cabinet.look.caching import draw_card
from fourcade.cabinet.look.theme import (
    DIM,
    GROUND,
    LARGE,
    MAGENTA,
    SMALL,
    TEXT,
    Colour,
)
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.armies import pictures
from fourcade.games.armies.battle.rules import RALLY_STEPS
from fourcade.games.armies.battle.state import STEPS, WINNING_SHARE, State
from fourcade.games.armies.battle.summary import STEPS_A_SECOND
from fourcade.games.armies.engine.field import BLUE, ORANGE
from fourcade.games.armies.pictures import COLOURS, HIGHLIGHTS, NAMES

FIELD = Rect(160, 108, 960, 540)
BALANCE = Rect(FIELD.left - 8, 62, FIELD.width + 16, 20)
CARDS = [Rect(left, FIELD.top - 8, 128, 208) for left in (12, FIELD.right + 20)]

# All that the readouts cover, glow included.
TOP = Rect(FIELD.left - 8, 0, FIELD.width + 16, FIELD.top - 8)
SIDES = [Rect(left, FIELD.top - 8, FIELD.left - 8, 456) for left in (0, FIELD.right + 8)]

LAST_SECONDS = 10


def seconds_left(state: State) -> int:
    return max(math.ceil((STEPS - state.step) / STEPS_A_SECOND), 0)


def clock(seconds: int) -> str:
    return "{}:{:02}".format(*divmod(seconds, 60))


def draw_balance(canvas: Picture, state: State) -> None:
    """Draw each army's share as one bar. An army wins by pushing the join past its mark."""
    blue = round(state.shares[0], 3)  # so that the two make 100
    art.bar(canvas, BALANCE, blue, COLOURS[BLUE], rest=COLOURS[ORANGE])
    for army, share in ((BLUE, WINNING_SHARE), (ORANGE, 1 - WINNING_SHARE)):
        x = BALANCE.left + round(BALANCE.width * share)
        canvas.fill(GROUND, Rect(x - 3, BALANCE.top, 6, BALANCE.height))
        canvas.fill(TEXT, Rect(x - 1, BALANCE.top - 8, 2, BALANCE.height + 12))
        words = text.write(canvas, f"wins at {WINNING_SHARE:.0%}", SMALL, DIM, center=(x + 12, 38))
        art.stamp(canvas, pictures.soldier(army, 14, COLOURS[army]), (words.left - 14, 38))
    join = (BALANCE.left + BALANCE.width * blue, BALANCE.centery)
    art.stamp(canvas, art.spark(TEXT, 14), join)
    start, end = (BALANCE.left, 34), (BALANCE.right, 34)
    text.write(canvas, f"{blue:.1%}", LARGE, HIGHLIGHTS[BLUE], bold=True, midleft=start)
    text.write(canvas, f"{1 - blue:.1%}", LARGE, HIGHLIGHTS[ORANGE], bold=True, midright=end)
    left = seconds_left(state)
    colour = MAGENTA if left <= LAST_SECONDS else TEXT
    text.write(canvas, clock(left), LARGE + 4, colour, bold=True, center=(BALANCE.centerx, 31))


def draw_side(canvas: Picture, state: State, player: int, who: str) -> None:
    card, commander = CARDS[player], state.commanders[player]
    army = commander.army
    draw_card(canvas, card, _draw_portrait, army, who)
    cells, rally = readouts.stack(2, card.left, card.bottom + readouts.GAP, card.width)
    _readout(canvas, cells, "Cells", f"{state.counts[player]:,}", TEXT)
    if commander.rally:
        readouts.gauge(canvas, rally, "Rallying", commander.rally / RALLY_STEPS, TEXT)
    elif commander.charge < 1:
        readouts.gauge(canvas, rally, "Charging", commander.charge, COLOURS[army])
    else:
        _readout(canvas, rally, "Rally", "Ready", HIGHLIGHTS[army])
        art.neon(canvas, rally, COLOURS[army])


def _readout(canvas: Picture, place: Rect, label: str, value: str, colour: Colour) -> None:
    middle = readouts.labelled(canvas, place, label)
    text.write(canvas, value, LARGE, colour, bold=True, center=middle)


def _draw_portrait(card: Picture, place: Rect, army: int, who: str) -> None:
    x, room = place.centerx, place.width - 10
    art.panel(card, place)
    art.stamp(card, pictures.commander(army, 56), (x, 54))
    text.write(card, NAMES[army], colour=COLOURS[army], bold=True, center=(x, 120))
    lines = who.split(", ", 1)
    for row, line in enumerate(lines):
        text.write(card, line, SMALL, DIM, room=room, center=(x, 178 - 13 * len(lines) + 26 * row))
