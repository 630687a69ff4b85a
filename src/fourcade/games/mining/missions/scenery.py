"""What each mission draws under the ships and asteroids, and over them."""

import math

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import BLACK, DIM, EDGE, LARGE, MAGENTA, SMALL, TEXT, WHITE, mix
from fourcade.core.controls import Point
from fourcade.drawing.geometry import Rect, Vector
from fourcade.drawing.picture import Blend, Picture
from fourcade.games.mining.classic.pictures import COLOURS
from fourcade.games.mining.expedition.background import FIELD, drawn_at, on_canvas
from fourcade.games.mining.expedition.pictures import ORANGE, ORE, light_disc, station, turned
from fourcade.games.mining.missions import pictures
from fourcade.games.mining.missions.ace import Fortress, MeteorStorm, Pirate
from fourcade.games.mining.missions.rules import scenario_of
from fourcade.games.mining.missions.scenario import huge_rocks
from fourcade.games.mining.missions.state import MissionState
from fourcade.games.mining.missions.veteran import BlackHole, Blackout, Escort

RINGS_SHOWN = 3
LAMP = 230  # pixels that the ship's light reaches
DUST = 28  # specks that fall into the black hole


def draw_under(canvas: Picture, state: MissionState, lag: float, seconds: float) -> None:
    for index, ring in enumerate(state.rings[:RINGS_SHOWN]):
        place, number = on_canvas(ring.x, ring.y), str(state.done + index + 1)
        art.stamp(canvas, pictures.ring(is_next=not index), place)
        text.write(canvas, number, LARGE, DIM if index else TEXT, bold=True, center=place)
    match scenario_of(state):
        case BlackHole(hole=hole):
            _draw_black_hole(canvas, on_canvas(hole.x, hole.y), seconds)
        case Escort():
            freighter, goal = state.ships[1], state.stations[1]
            for dot in range(round(goal.x) - 70, round(freighter.x) + 24, -28):
                art.stamp(canvas, art.spark(COLOURS[1], 2, 0.6), on_canvas(dot, 0))
            if not freighter.away:
                art.stamp(canvas, pictures.freight(), drawn_at(freighter, lag))
        case MeteorStorm():
            for rock in huge_rocks(state):
                x, y = drawn_at(rock, lag)
                art.stamp(canvas, pictures.meteor_tail(), (x + 50, y))
        case Fortress(hub=hub):
            middle = on_canvas(hub.x, hub.y)
            for gun in state.asteroids:
                canvas.lines([middle, drawn_at(gun, lag)], mix(EDGE, MAGENTA, 0.2), 4)
            art.stamp(canvas, pictures.hub(), middle)


def draw_over(canvas: Picture, state: MissionState, lag: float, seconds: float) -> None:
    match scenario_of(state):
        case Blackout() if not state.over:
            _draw_darkness(canvas, drawn_at(state.ship, lag))
            home = state.stations[0]
            art.stamp(canvas, station(0), on_canvas(home.x, home.y), 0.25)
            for index, crystal in enumerate(state.pickups):
                light = round(6 + 2 * math.sin(2 * seconds + index)) / 8
                art.stamp(canvas, art.spark(ORE, 4, light), drawn_at(crystal, lag))
        case Escort():
            _name_other_ship(canvas, state, lag, "Freighter")
        case Pirate():
            _name_other_ship(canvas, state, lag, f"Pirate: {state.ships[1].bank}")
        case Fortress():
            for gun in state.asteroids:
                radians = math.atan2(state.ship.y - gun.y, state.ship.x - gun.x)
                turret = turned(pictures.gun(), round(math.degrees(radians) / 6) * 6)
                art.stamp(canvas, turret, drawn_at(gun, lag))


def _draw_black_hole(canvas: Picture, middle: Point, seconds: float) -> None:
    for speck in range(DUST):
        height = 1 - (seconds / 5 + speck / DUST) % 1  # from 1, far out, down to 0
        way = Vector(40 + 240 * height, 0).rotate(speck * 137.5 + 200 * math.sqrt(height))
        light = art.spark(ORANGE, 2, round(8 * (1 - height)) / 8)
        art.stamp(canvas, light, (middle[0] + way.x, middle[1] + way.y))
    art.stamp(canvas, pictures.black_hole(), middle)


def _draw_darkness(canvas: Picture, lamp: Point) -> None:
    lit = Rect(round(lamp[0]) - LAMP, round(lamp[1]) - LAMP, 2 * LAMP, 2 * LAMP)
    with canvas.clipped(FIELD.inflate(-4, -4)):
        canvas.blit(light_disc(WHITE, LAMP, 1), lit, blend=Blend.MULTIPLY)
        inner = lit.inflate(-4, -4)  # so that no seam shows at any scale
        for dark in (
            FIELD.move_to(right=inner.left),
            FIELD.move_to(left=inner.right),
            Rect(lit.left, inner.top - FIELD.height, lit.width, FIELD.height),
            Rect(lit.left, inner.bottom, lit.width, FIELD.height),
        ):
            canvas.fill(BLACK, dark)


def _name_other_ship(canvas: Picture, state: MissionState, lag: float, name: str) -> None:
    if not state.ships[1].away:
        x, y = drawn_at(state.ships[1], lag)
        label = text.outlined(name, SMALL, COLOURS[1])
        canvas.blit(label, label.rect(center=(x, y + 54)).clamp(FIELD))
