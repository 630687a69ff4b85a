"""What is shown over the field between rounds: the next one's name, and the results."""

import math

from fourcade.cabinet.look import art, text, theme
from fourcade.cabinet.look.theme import BODY, DIM, GROUND, HEADING, LARGE, TEXT, VIOLET
from fourcade.drawing.back_end import cached
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.mining.classic.pictures import COLOURS
from fourcade.games.mining.classic.pictures import ship as ship_picture
from fourcade.games.mining.classic.view import NAMES
from fourcade.games.mining.expedition import pictures
from fourcade.games.mining.expedition.background import FIELD, on_canvas, sector
from fourcade.games.mining.expedition.field import SECOND
from fourcade.games.mining.expedition.pickups import COMET_AT, COMET_ORE
from fourcade.games.mining.expedition.rules import COUNTDOWN
from fourcade.games.mining.expedition.state import ROUNDS, ROUNDS_TO_WIN, ExpeditionState

BOARD = Rect(0, 0, 720, 500).move_to(center=FIELD.center)
COLUMN = 240  # from the middle of the board to each player's figures
FADE_IN = 24  # ticks that a new sky takes to appear
COUNT_UP = 1.2  # seconds that the scores take to rise


def draw_introduction(canvas: Picture, state: ExpeditionState, labels: list[str]) -> None:
    x, y = FIELD.center
    darkness = 1 - (COUNTDOWN - state.wait) / FADE_IN
    if state.round > 1 and darkness > 0:
        with canvas.clipped(FIELD):
            art.dim(canvas, min(darkness, 1))
    art.stamp(canvas, _shade(), (x, y - 20))
    title = "Final round" if state.round == ROUNDS else f"Round {state.round}"
    art.stamp(canvas, art.headline(title, HEADING + 8, VIOLET), (x, y - 150))
    art.stamp(canvas, text.outlined(sector(state.round).name, BODY, TEXT), (x, y - 100))
    advice = "Mine the asteroids, and bank the ore at your station."
    if ROUNDS_TO_WIN - 1 in state.wins:
        is_level = state.wins[0] == state.wins[1]
        leader = NAMES[state.wins[1] > state.wins[0]]
        advice = "This one decides it." if is_level else f"{leader} needs one more round."
    art.stamp(canvas, text.outlined(advice, BODY, TEXT), (x, y + 110))
    for player, station in enumerate(state.stations):
        label = text.outlined(labels[player], BODY, COLOURS[player])
        canvas.blit(label, label.rect(center=on_canvas(station.x, station.y + 86)).clamp(FIELD))


@cached()
def _shade() -> Picture:
    return art.bloom(GROUND, (1100, 620)).trimmed()


def draw_comet_banner(canvas: Picture, state: ExpeditionState) -> None:
    for pickup in state.pickups:
        if pickup.kind == "comet":
            age = COMET_AT - pickup.ticks_left / SECOND
            place = (FIELD.centerx, FIELD.top + 56)
            art.stamp(canvas, comet_banner(), place, 4 * min(age, 2.5 - age))


@cached()
def comet_banner() -> Picture:
    return art.headline(f"Catch the comet for {COMET_ORE}!", LARGE + 4, pictures.ORE).trimmed()


def _headline(state: ExpeditionState, winner: int | None) -> str:
    if state.over:
        return "The match is drawn" if winner is None else f"{NAMES[winner]} wins the match"
    number = state.round
    return f"Round {number} is tied" if winner is None else f"{NAMES[winner]} takes round {number}"


def draw_results(canvas: Picture, state: ExpeditionState, age: float) -> None:
    """Draw the results of the round, which ended `age` seconds ago."""
    green, yellow = state.ships
    ahead = None if green.score == yellow.score else int(yellow.score > green.score)
    winner = state.leader if state.over else ahead
    colour = VIOLET if winner is None else COLOURS[winner]
    board = BOARD.move(0, 40 * (1 - theme.ease_out(age / 0.4)))
    x, top = board.midtop
    art.panel(canvas, board, GROUND)
    art.neon(canvas, board, colour)
    art.stamp(canvas, art.headline(_headline(state, winner), HEADING, colour), (x, top + 56))

    text.write(canvas, f"Ore in round {state.round}", BODY, DIM, center=(x, top + 212))
    for player, (ship, wins) in enumerate(zip(state.ships, state.wins, strict=True)):
        side, ink = 1 if player else -1, COLOURS[player]
        column = x + side * COLUMN
        art.stamp(canvas, pictures.turned(ship_picture(player), 90), (column, top + 136))
        score = f"{ship.score * theme.ease_out(age / COUNT_UP):,.0f}"
        text.write(canvas, score, 64, ink, bold=True, room=200, center=(column, top + 210))
        for number in range(ROUNDS_TO_WIN):
            star = pictures.turned(pictures.win_marker(player, number < wins), 0, 1.8)
            art.stamp(canvas, star, (x + side * (104 - 50 * number), top + 136))

    rows = (
        ("Asteroids mined", green.rocks_mined, yellow.rocks_mined),
        ("Times wrecked", green.times_wrecked, yellow.times_wrecked),
        ("Cargo lost", green.ore_lost, yellow.ore_lost),
    )
    for index, (label, *figures) in enumerate(rows):
        y = top + 290 + 50 * index
        canvas.fill(theme.EDGE, Rect(board.left + 48, y - 25, board.width - 96, 1))
        text.write(canvas, label, BODY, DIM, center=(x, y))
        for side, figure in zip((-1, 1), figures, strict=True):
            text.write(canvas, f"{figure:,.0f}", LARGE, bold=True, center=(x + side * COLUMN, y))
    text.write(canvas, _what_next(state), BODY, center=(x, board.bottom - 44))


def _what_next(state: ExpeditionState) -> str:
    if not state.over:
        return f"Round {state.round + 1} in {math.ceil(state.wait / SECOND)}"
    if state.leader is None:
        return "Level on rounds, and on ore."
    ore, score = state.ore[state.leader], state.scores[state.leader]
    return f"{ore:,.0f} ore in all + {score - ore:,.0f} bonus for winning = {score:,.0f} points"
