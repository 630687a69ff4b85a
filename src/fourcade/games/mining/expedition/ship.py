"""A ship, and what it can do by itself. Speeds are in units a tick, and times in ticks."""

from typing import Self

from fourcade.core import trig
from fourcade.core.controls import PUSH, Controls, push
from fourcade.games.mining.classic.geometry import Place, Round, Vehicle, room_ahead, vector
from fourcade.games.mining.expedition.field import EDGE_X, EDGE_Y, SECOND, Station, rebound

RADIUS = 17.0
FULL = 100.0  # of fuel or health
HOLD = 100  # ore

TURN = 4.5  # degrees a tick,
TURN_GAIN = 0.75  # reached in steps of this much, so that a tap is a fine adjustment

LEAST_SPEED, FIRST_SPEED, TOP_SPEED = 1.0, 2.4, 6.0
THRUST = 0.08  # the speed gained or lost in a tick
FUEL_FOR_SPEED = 10  # the fuel that changes the speed by 1

KNOCK_DRAG = 0.88  # the share of a knock that is left after a tick
RETURN_SHIELD = 3 * SECOND


class Ship(Vehicle):
    speed: float = FIRST_SPEED
    fuel: float = FULL
    health: float = FULL
    cargo: int = 0
    bank: int = 0

    turning: float = 0.0  # degrees a tick, positive to the left
    knock_x: float = 0.0  # what is left of a blow, added to its own motion
    knock_y: float = 0.0
    vx: float = 0.0  # how it moved in the last tick
    vy: float = 0.0

    shield: int = 0  # the ticks left of each
    magnet: int = 0
    reload: int = 0
    away: int = 0  # until a wreck returns

    rocks_mined: int = 0  # this round, for the results
    ore_lost: int = 0
    times_wrecked: int = 0

    @classmethod
    def at(cls, station: Station) -> Self:
        ship = cls(heading=0.0)
        ship.return_to(station)
        return ship

    @property
    def score(self) -> int:
        return self.bank + self.cargo

    @score.setter
    def score(self, score: int) -> None:
        self.bank = score - self.cargo

    @property
    def is_full(self) -> bool:
        return self.cargo >= HOLD

    def turn(self, controls: Controls) -> None:
        """Turn by the stick, or towards the pointer no faster than a key would."""
        if controls.pointer:
            wanted = self.angle_to(Place(*controls.pointer))
        else:
            wanted = TURN if controls.x <= -PUSH else -TURN if controls.x >= PUSH else 0.0
        most = abs(self.turning) + TURN_GAIN if wanted * self.turning > 0.0 else TURN_GAIN
        most = most if most < TURN else TURN
        self.turning = most if wanted > most else -most if wanted < -most else wanted
        self.face(self.heading + self.turning)

    def face(self, heading: float) -> None:
        self.heading = heading % 360.0 % 360.0  # once makes 360 of a hair below 0

    def throttle(self, lean: float) -> None:
        change = -push(lean) * min(THRUST, self.fuel / FUEL_FOR_SPEED)
        if change:
            speed = min(max(self.speed + change, LEAST_SPEED), TOP_SPEED)
            self.fuel = max(self.fuel - abs(speed - self.speed) * FUEL_FOR_SPEED, 0.0)
            self.speed = speed

    def move(self) -> None:
        cos, sin = trig.cos_sin(self.heading)
        self.vx = self.speed * cos + self.knock_x
        self.vy = self.speed * sin + self.knock_y
        self.x += self.vx
        self.y += self.vy
        self.knock_x *= KNOCK_DRAG
        self.knock_y *= KNOCK_DRAG

    def touches(self, thing: Round) -> bool:
        east, north, reach = thing.x - self.x, thing.y - self.y, RADIUS + thing.radius
        return east * east + north * north < reach * reach

    def is_out_of_field(self) -> bool:
        return not (-EDGE_X <= self.x <= EDGE_X and -EDGE_Y <= self.y <= EDGE_Y)

    def ticks_to_edge(self) -> float:
        """Return how soon it would cross the edge if it flew straight on."""
        return room_ahead(self, self.heading, EDGE_X, EDGE_Y) / max(self.speed, LEAST_SPEED)

    def load(self, ore: int) -> int:
        """Take as much of this ore as the hold has room for, and return how much that was."""
        taken = min(ore, HOLD - self.cargo)
        self.cargo += taken
        return taken

    def lose_cargo(self) -> int:
        lost, self.cargo = self.cargo, 0
        self.ore_lost += lost
        return lost

    def hurt(self, damage: float) -> None:
        if not self.shield:
            self.health = max(self.health - damage, 0.0)

    def knock(self, way: tuple[float, float], strength: float) -> None:
        self.knock_x, self.knock_y = way[0] * strength, way[1] * strength

    def bounce(self, outward: tuple[float, float], overlap: float, strength: float) -> None:
        """Back out of what it has hit, and glance off. Its speed stays as it was."""
        self.x += outward[0] * overlap
        self.y += outward[1] * overlap
        east, north = rebound(*vector(self.heading), outward)
        self.face(trig.atan2(north, east))
        self.knock(outward, strength)

    def return_to(self, station: Station) -> None:
        self.x, self.y = station.x, station.y
        self.heading = 15.0 if station.x < 0 else 195.0  # at the field, but not at each other
        self.speed = FIRST_SPEED
        self.turning = self.knock_x = self.knock_y = self.vx = self.vy = 0.0
