"""Missions 1 to 3, which teach turning, mining and firing."""

from collections.abc import Sequence

from fourcade.core.rng import Rng
from fourcade.core.rules import Event
from fourcade.games.mining.missions.scenario import (
    NO_EDGE,
    NO_HITS,
    Course,
    Haul,
    Scenario,
    add_rock,
    huge_rocks,
    scattered,
    within,
)
from fourcade.games.mining.missions.state import MissionState

LEARNERS_SPEED = 1.6


class FirstFlight(Course):
    title = "First flight"
    idea = "Your ship flies by itself, and never stops. Turn it through each bright ring."
    rings = ((-190, -50), (80, 50), (340, -90), (420, 120), (120, 170), (-170, -130))
    target = len(rings)
    bonuses = NO_EDGE, within(25)
    tip = "Turn in short taps, until the ship's nose points at the bright ring."

    def set_up(self, state: MissionState, rng: Rng) -> None:
        super().set_up(state, rng)
        state.ship.speed = LEARNERS_SPEED


class PayDay(Haul):
    title = "Pay day"
    idea = "Fly into asteroids to mine them. Then take the ore to your green station."
    target = 150
    bonuses = NO_EDGE, within(35)
    tip = "Ore counts only when you fly it through your green station. The edge takes it away."

    def set_up(self, state: MissionState, rng: Rng) -> None:
        loop = ((-270, 70), (-120, 130), (40, 90), (90, -50), (-60, -140), (-250, -110))
        beyond = ((250, 140), (330, 0), (240, -150), (-110, 0))
        for place in scattered(loop + beyond, rng):
            add_rock(state, rng, place, 25)
        state.ship.speed = 2.0


class RockBreaker(Scenario):
    title = "Rock breaker"
    idea = "Huge asteroids hurt if you hit them. Point at one, and fire until it breaks."
    goal, target, progress = "Break {} huge asteroids", 4, "Broken {} of {}"
    bonuses = NO_HITS, within(25)
    tip = "Start firing from far away. Each huge asteroid takes two bursts, so turn off in time."

    def set_up(self, state: MissionState, rng: Rng) -> None:
        for place in scattered(((-20, 125), (380, 130), (330, -150), (-110, -150)), rng):
            add_rock(state, rng, place, 58)
        state.ship.speed = LEARNERS_SPEED

    def update(self, state: MissionState, events: Sequence[Event], rng: Rng) -> list[Event]:
        state.done = self.target - len(huge_rocks(state))
        return []
