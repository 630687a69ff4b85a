"""A ship on screen: its hull and flame, its trail, the ore in tow, and what it warns of."""

import math
from collections import deque

from fourcade.cabinet.look import art, text, theme
from fourcade.cabinet.look.theme import MAGENTA, SMALL, TEXT, approach, ease_out, lerp
from fourcade.core.controls import Point
from fourcade.drawing.geometry import Rect, Vector
from fourcade.drawing.picture import Picture
from fourcade.games.mining.classic.pictures import COLOURS
from fourcade.games.mining.expedition import pictures
from fourcade.games.mining.expedition.background import FIELD, drawn_at, on_canvas
from fourcade.games.mining.expedition.field import EDGE_X, EDGE_Y, SECOND
from fourcade.games.mining.expedition.hud import LOW
from fourcade.games.mining.expedition.pickups import NUGGET, attracted_by
from fourcade.games.mining.expedition.ship import FULL, HOLD, TOP_SPEED, Ship
from fourcade.games.mining.expedition.state import ExpeditionState

ARRIVING = 0.35  # seconds that a ship takes to grow to its size
TRAIL = 30  # ticks
TOW_FIRST, TOW_GAP = 40, 15  # pixels
WARNING = 50  # ticks before the ship would cross the edge


class ShipSprite:
    def __init__(self, state: ExpeditionState, player: int) -> None:
        self._state, self._player = state, player
        self._trail: deque[Point] = deque(maxlen=TRAIL)
        self._tow: list[Vector] = []
        self._speed_before = self.ship.speed
        self.thrust = 0  # 1 while it gains speed, and -1 while it brakes
        self.danger = self._danger()  # 0 when the edge is no threat, and 1 as it is crossed
        self._flame = 0.0  # its length, as a scale
        self._age = 1.0  # seconds since it appeared
        self._seconds = 0.0

    @property
    def ship(self) -> Ship:
        return self._state.ships[self._player]

    def reappear(self) -> None:
        self._trail.clear()
        self._tow.clear()
        self._age, self._speed_before = 0.0, self.ship.speed

    def follow(self) -> None:
        """Update the trail, the ore in tow and the warnings. Called after each tick."""
        ship = self.ship
        self.thrust = (ship.speed > self._speed_before) - (ship.speed < self._speed_before)
        self._speed_before, self.danger = ship.speed, self._danger()
        if ship.away or self._state.phase != "play":
            self._trail.clear()
            self._tow.clear()
            return
        leader = Vector(*on_canvas(ship.x, ship.y))
        nozzle = leader + Vector(-20, 0).rotate(-ship.heading)
        self._trail.append((nozzle.x, nozzle.y))
        count = math.ceil(min(ship.cargo, HOLD) / NUGGET)
        self._tow = self._tow[:count]
        while len(self._tow) < count:
            self._tow.append(self._tow[-1] if self._tow else nozzle)
        for index, gem in enumerate(self._tow):
            leader = self._tow[index] = leader.move_towards(gem, TOW_GAP if index else TOW_FIRST)

    def animate(self, seconds: float) -> None:
        self._age += seconds
        self._seconds += seconds
        length = 0.4 + 0.45 * self.ship.speed / TOP_SPEED + 0.35 * self.thrust
        self._flame = approach(self._flame, length if self._trail else 0, seconds)

    def draw_trail(self, canvas: Picture) -> None:
        pictures.draw_streak(canvas, trail(self._player, self.ship.speed), self._trail)
        for gem in self._tow:
            art.stamp(canvas, pictures.gem(pictures.TOWED_GEM), (gem.x, gem.y))

    def draw(self, canvas: Picture, lag: float) -> None:
        """Draw the ship as it was `lag` of a tick ago."""
        ship = self.ship
        if ship.away:
            return
        place = drawn_at(ship, lag)
        heading = ship.heading - ship.turning * lag
        degrees = round(heading / 2) * 2 % 360
        if ship.magnet:
            self._draw_beams(canvas, place)
        if self._flame > 0.1:
            length = round(5 * (self._flame + 0.1 * math.sin(self._seconds * 40))) / 5 or 0.2
            flame = pictures.turned(pictures.flame(self._player), round(degrees / 8) * 8, length)
            art.stamp(canvas, flame, _beside(place, heading, -14))
        hull = pictures.flying(self._player, degrees)
        if self._age < ARRIVING:
            size = lerp(0.2, 1, ease_out(self._age / ARRIVING))
            hull = hull.rotated(0, zoom=size)
        art.stamp(canvas, hull, place)
        if ship.shield:
            art.stamp(canvas, pictures.shield_bubble(), place, 0.25 + ship.shield / (1.5 * SECOND))
        if self._state.phase == "play":
            self._draw_signs(canvas, place)

    def _danger(self) -> float:
        if self._state.phase != "play" or self.ship.away:
            return 0
        return max(1 - self.ship.ticks_to_edge() / WARNING, 0)

    def _draw_beams(self, canvas: Picture, place: Point) -> None:
        for thing in attracted_by(self._state, self.ship):
            canvas.lines([place, on_canvas(thing.x, thing.y)], pictures.ORE)
        badge = pictures.turned(pictures.pickup("magnet"), 0, 0.55)
        art.stamp(canvas, badge, (place[0] + 28, place[1] - 24), self.ship.magnet / SECOND)

    def _draw_signs(self, canvas: Picture, place: Point) -> None:
        """Draw the health bar and the warnings at the ship, where the player is looking."""
        ship = self.ship
        if ship.health < FULL:
            bar = Rect(0, 0, 40, 6).move_to(center=(place[0], place[1] + 33))
            colour = (
                MAGENTA
                if ship.health <= LOW
                else theme.mix(COLOURS[self._player], theme.WHITE, 0.4)
            )
            art.bar(canvas, bar, ship.health / FULL, colour, theme.EDGE)
        if (ship.is_full or ship.fuel <= 0) and not self.danger:
            way = ship.heading + ship.angle_to(self._state.stations[self._player])
            draw_arrow(canvas, self._player, place, way)
            word = text.outlined("Full" if ship.is_full else "No fuel", SMALL, TEXT)
            above = -1 if math.sin(math.radians(way)) < 0.6 else 1.25  # never under the arrow
            room = word.rect(center=(place[0], place[1] + 40 * above)).clamp(FIELD)
            canvas.blit(word, room)
        if danger := self.danger:
            x, y = _beside(place, ship.heading, ship.ticks_to_edge() * ship.speed)
            is_side = abs(x - FIELD.centerx) - EDGE_X > abs(y - FIELD.centery) - EDGE_Y
            art.stamp(canvas, pictures.barrier(is_side), (x, y), 2 * danger)
            sign = Rect(0, 0, 48, 48).move_to(center=(x, y)).clamp(FIELD)
            art.stamp(canvas, pictures.warning(), sign.center, 4 * danger)


def draw_arrow(canvas: Picture, player: int, ship: Point, heading: float) -> None:
    """Draw an arrow beside a ship, to show it the way."""
    arrow = pictures.turned(pictures.pointer(player), round(heading / 6) * 6 % 360)
    art.stamp(canvas, arrow, _beside(ship, heading, 44))


def trail(player: int, speed: float) -> pictures.Streak:
    strength = 0.16 + 0.14 * round(speed / 2)  # a slow ship's puffs pile up
    return pictures.streak(COLOURS[player], COLOURS[player], TRAIL, 9, min(strength, 1))


def _beside(place: Point, heading: float, pixels: float) -> Point:
    step = Vector(pixels, 0).rotate(-heading)
    return place[0] + step.x, place[1] + step.y
