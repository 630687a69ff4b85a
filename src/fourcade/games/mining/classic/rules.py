"""The rules of Asteroid Mining.

Coordinates are turtle's: the origin is in the middle, y is up, and headings are in degrees
anticlockwise from east. Speeds are in units a tick.
"""

import math
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from fourcade.core.controls import PUSH, Controls
from fourcade.core.numbers import ensure_plain
from fourcade.core.rng import Rng
from fourcade.core.rules import Data, Event, GameState, Rules, fields
from fourcade.games.mining.classic.geometry import Thing, Vehicle

WIDTH, HEIGHT = 600, 400
EDGE_X, EDGE_Y = WIDTH / 2, HEIGHT / 2
PLAYERS = (0, 1)  # green, then yellow
TICK = 0.1  # seconds
LONGEST_ROUND = 86_400  # seconds

TURN = 20.0  # degrees a tick
FIRST_SPEED = 5.0
TOP_SPEED = 20.0

EDGE_MARGIN = 20  # a new asteroid is at least this far from every edge,
SHIP_MARGIN = 60  # and this far from both ships

Seconds = Annotated[
    float, Meta(ge=0, le=LONGEST_ROUND, description=f"a number from 0 (no end) to {LONGEST_ROUND}")
]


def table_for(seconds: float, usual: float) -> str:
    """Return the name of the score table for rounds of this length."""
    if seconds == usual:
        return ""
    return f"{seconds:g} s" if seconds else "endless"


def rounded(number: float, scale: float = 1e10) -> float:
    """Round to ten places, as `round(number, 10)` does but far faster.

    That keeps y at 0 for a ship that flies due west, and a move the same on every machine.
    """
    return math.floor(number * scale + 0.5) / scale


class Asteroid(Data):
    x: float = 0.0
    y: float = 0.0
    radius: float = 20.0

    def relocate(self, ships: Sequence["Spaceship"], rng: Rng) -> None:
        while True:
            self.x = rng.uniform(-1, 1) * (EDGE_X - EDGE_MARGIN)
            self.y = rng.uniform(-1, 1) * (EDGE_Y - EDGE_MARGIN)
            if not any(ship.distance_to(self) < SHIP_MARGIN for ship in ships):
                return


class Spaceship(Vehicle):
    speed: float = FIRST_SPEED
    score: int = 0

    def left(self) -> None:
        self.heading = (self.heading + TURN) % 360.0

    def right(self) -> None:
        self.heading = (self.heading - TURN) % 360.0

    def faster(self) -> None:
        self.speed = self.speed + 1.0 if self.speed < TOP_SPEED - 1.0 else TOP_SPEED

    def slower(self) -> None:
        self.speed = self.speed - 1.0 if self.speed > 1.0 else 0.0

    def steer(self, controls: Controls) -> None:
        if controls.x <= -PUSH:
            self.left()
        elif controls.x >= PUSH:
            self.right()
        if controls.y <= -PUSH:
            self.faster()
        elif controls.y >= PUSH:
            self.slower()

    def move(self) -> None:
        angle = math.radians(self.heading)
        self.x = rounded(self.x + self.speed * math.cos(angle))
        self.y = rounded(self.y + self.speed * math.sin(angle))

    def collides_with(self, asteroid: Asteroid) -> bool:
        dx, dy = asteroid.x - self.x, asteroid.y - self.y
        return dx * dx + dy * dy < asteroid.radius * asteroid.radius

    def is_out_of_screen(self) -> bool:
        return not (-EDGE_X <= self.x <= EDGE_X and -EDGE_Y <= self.y <= EDGE_Y)

    def recenter(self) -> None:
        self.x = self.y = 0.0


class State(GameState):
    ships: Annotated[list[Spaceship], Meta(min_length=2, max_length=2)]  # green, then yellow
    asteroids: Annotated[list[Asteroid], Meta(min_length=1)]
    seconds_left: float  # infinite in an endless round
    width: int = WIDTH
    height: int = HEIGHT

    @property
    def stations(self) -> list[Thing]:
        """Always empty here, as are `shots` and `pickups`, so that one bot can play every mode."""
        return []

    shots = pickups = stations

    @property
    def over(self) -> bool:
        return self.seconds_left <= 0.0

    @property
    def scores(self) -> list[int]:
        return [ship.score for ship in self.ships]

    def public_fields(self) -> dict[str, object]:
        return fields(self, "width height seconds_left stations shots pickups") | {
            "ships": [fields(ship, "x y heading speed score") for ship in self.ships],
            "asteroids": [fields(asteroid, "x y radius") for asteroid in self.asteroids],
        }


class Mined(Event):
    player: int
    x: float
    y: float


class CrossedEdge(Event):
    player: int
    x: float
    y: float
    points_lost: int


class Classic(Rules[State]):
    state_type = State

    seconds: Seconds = 120.0

    def table(self, seed: int) -> str:
        return table_for(self.seconds, usual=Classic().seconds)

    def start(self, rng: Rng) -> State:
        ships = [Spaceship(heading=180.0), Spaceship(heading=0.0)]
        asteroid = Asteroid()
        asteroid.relocate(ships, rng)
        return State(ships, [asteroid], seconds_left=float(self.seconds or math.inf))

    def step(self, state: State, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        ensure_plain(state, (state.ships, state.asteroids, state.seconds_left))
        events: list[Event] = []
        for player in PLAYERS:
            ship = state.ships[player]
            ship.steer(controls[player])
            ship.move()
            if ship.is_out_of_screen():
                events.append(CrossedEdge(player, ship.x, ship.y, points_lost=ship.score))
                ship.recenter()
                ship.score = 0
        if state.seconds_left <= TICK:
            state.seconds_left = 0.0
        elif state.seconds_left != math.inf:
            state.seconds_left = rounded(state.seconds_left - TICK, 1e6)
        return events + mine_asteroids(state, rng)


def mine_asteroids(state: State, rng: Rng) -> list[Event]:
    """Score for each ship at an asteroid, and only then move it, so that a tie pays both."""
    events: list[Event] = []
    for asteroid in state.asteroids:
        is_mined = False
        for player in PLAYERS:
            if state.ships[player].collides_with(asteroid):
                state.ships[player].score += 1
                events.append(Mined(player, asteroid.x, asteroid.y))
                is_mined = True
        if is_mined:
            asteroid.relocate(state.ships, rng)
    return events
