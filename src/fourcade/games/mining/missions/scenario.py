"""What one mission is made of: its words, its field, and the rule that it adds."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from fourcade.core.controls import IDLE, Controls, Point
from fourcade.core.missions import Mission
from fourcade.core.rng import Rng
from fourcade.core.rules import Event
from fourcade.games.mining.classic.geometry import vector
from fourcade.games.mining.expedition import asteroids
from fourcade.games.mining.expedition.field import EDGE_X, EDGE_Y, SECOND, Asteroid
from fourcade.games.mining.missions.state import MissionState, PassedRing, Ring

SCATTER = 10  # how far a seed may move a thing from its place
OUT_OF_SIGHT = 80  # beyond the edge
FOR_EVER = 600 * SECOND  # longer than any mission


class Bonus(NamedTuple):
    """A goal for the second or the third star."""

    words: str
    holds: Callable[[MissionState], bool]


NO_EDGE = Bonus("Never cross the edge", lambda state: not state.edge_crossings)
NO_HITS = Bonus("Crash into nothing", lambda state: not state.hits_taken)
HALF_HEALTH = Bonus("Keep half your health", lambda state: state.lowest_health >= 50)


def within(seconds: int) -> Bonus:
    return Bonus(f"Finish in {seconds} seconds", lambda state: state.ticks <= seconds * SECOND)


class Scenario:
    """It keeps nothing itself: all that changes is in the state."""

    title: ClassVar[str]
    idea: ClassVar[str]
    goal: ClassVar[str]  # with {} for the target
    target: ClassVar[int]
    progress: ClassVar[str]  # with {} for what is done, and again for the target
    bonuses: ClassVar[tuple[Bonus, Bonus]]
    tip: ClassVar[str]  # after a failure
    why_lost: ClassVar[str] = ""  # if `is_lost`
    has_ore: ClassVar[bool] = False  # without, a broken asteroid leaves no pieces
    seconds: ClassVar[int] = 120  # before it fails

    @cached_property
    def mission(self) -> Mission:
        first, second = self.bonuses
        goals = (self.goal.format(self.target), first.words, second.words)
        return Mission(title=self.title, idea=self.idea, goals=goals)

    def set_up(self, state: MissionState, rng: Rng) -> None:
        raise NotImplementedError

    def move_asteroids(self, state: MissionState) -> None:
        asteroids.drift_asteroids(state)

    def other_controls(self, state: MissionState) -> Controls:
        """Return the controls of the second ship, if there is one."""
        return IDLE

    def update(self, state: MissionState, events: Sequence[Event], rng: Rng) -> list[Event]:
        """Apply the mission's own rule after a tick, and count `state.done`."""
        raise NotImplementedError

    def is_lost(self, state: MissionState) -> bool:
        return False


class Course(Scenario):
    """Fly through rings, in order."""

    goal, progress = "Fly through {} rings", "Rings {} of {}"
    rings: ClassVar[tuple[Point, ...]]

    def set_up(self, state: MissionState, rng: Rng) -> None:
        state.rings = [Ring(x, y) for x, y in scattered(self.rings, rng)]

    def update(self, state: MissionState, events: Sequence[Event], rng: Rng) -> list[Event]:
        if not (state.rings and state.ship.touches(state.rings[0])):
            return []
        state.done += 1
        return [PassedRing(state.rings.pop(0))]


class Haul(Scenario):
    """Mine ore, and bank it."""

    goal, progress = "Bank {} ore", "Banked {} of {}"
    has_ore = True

    def update(self, state: MissionState, events: Sequence[Event], rng: Rng) -> list[Event]:
        state.done = state.ship.bank
        self.restock(state, rng)
        return []

    def restock(self, state: MissionState, rng: Rng) -> None:
        if state.ticks % asteroids.SMALL_EVERY == 0 and len(state.asteroids) < 4:
            asteroids.add_asteroid(state, False, rng)


def scattered(places: Iterable[Point], rng: Rng) -> list[Point]:
    return [(x + SCATTER * rng.uniform(-1, 1), y + SCATTER * rng.uniform(-1, 1)) for x, y in places]


def add_rock(
    state: MissionState, rng: Rng, place: Point, radius: float, velocity: Point = (0.0, 0.0)
) -> None:
    """Add an asteroid. One that is too big to mine is huge."""
    rock = asteroids.new_asteroid(state, radius > asteroids.SMALL_RADII[1], rng)
    (rock.x, rock.y), (rock.vx, rock.vy), rock.radius = place, velocity, float(radius)
    state.asteroids.append(rock)


def huge_rocks(state: MissionState) -> list[Asteroid]:
    return [rock for rock in state.asteroids if rock.huge]


def fly_past(state: MissionState) -> None:
    """Move the asteroids in straight lines, and forget those that have left the field."""
    for rock in state.asteroids:
        rock.x += rock.vx
        rock.y += rock.vy
    reach_x, reach_y = EDGE_X + OUT_OF_SIGHT, EDGE_Y + OUT_OF_SIGHT
    state.asteroids = [
        rock for rock in state.asteroids if abs(rock.x) <= reach_x and abs(rock.y) <= reach_y
    ]


def orbit(rock: Asteroid, degrees: float, centre_x: float = 0.0) -> None:
    """Carry an asteroid anticlockwise round a point on the middle line."""
    cos, sin = vector(degrees)
    x, y = rock.x - centre_x, rock.y
    rock.vx, rock.vy = x * cos - y * sin - x, x * sin + y * cos - y
    rock.x += rock.vx
    rock.y += rock.vy
