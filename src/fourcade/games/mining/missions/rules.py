"""The rules of the missions. One game is one mission."""

from collections.abc import Sequence

from fourcade.core.controls import Controls
from fourcade.core.missions import MissionRules
from fourcade.core.numbers import ensure_plain
from fourcade.core.rng import Rng
from fourcade.core.rules import Event
from fourcade.games.mining.expedition.events import CrossedEdge, Hit
from fourcade.games.mining.expedition.field import SECOND, STATION_X, Station
from fourcade.games.mining.expedition.rules import move_ships
from fourcade.games.mining.expedition.ship import Ship
from fourcade.games.mining.missions import ace, cadet, training, veteran
from fourcade.games.mining.missions.scenario import Scenario, huge_rocks
from fourcade.games.mining.missions.state import MissionEnded, MissionState, Outcome

SCENARIOS = (
    *(training.FirstFlight(), training.PayDay(), training.RockBreaker()),
    *(cadet.Slalom(), cadet.CometChase(), cadet.LastDrop()),
    *(veteran.Blackout(), veteran.BlackHole(), veteran.Escort()),
    *(ace.MeteorStorm(), ace.Pirate(), ace.Fortress()),
)


def scenario_of(state: MissionState) -> Scenario:
    return SCENARIOS[state.level - 1]


class Missions(MissionRules[MissionState]):
    state_type = MissionState

    def start(self, rng: Rng) -> MissionState:
        home = Station(-STATION_X)
        state = MissionState([Ship.at(home)], [home], [], [], [], [], level=self.level)
        scenario = scenario_of(state)
        state.phase, state.target = "play", scenario.target
        state.seconds_left = float(scenario.seconds)
        scenario.set_up(state, rng)
        return state

    def step(self, state: MissionState, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        ensure_plain(state)
        scenario = scenario_of(state)
        state.ticks += 1
        state.seconds_left = scenario.seconds - state.ticks / SECOND
        scenario.move_asteroids(state)
        events = move_ships(state, (controls[0], scenario.other_controls(state)), rng)
        if not scenario.has_ore:
            state.asteroids = huge_rocks(state)
        events += scenario.update(state, events, rng)
        count_mishaps(state, events)
        state.outcome = outcome_of(state, scenario)
        first, second = scenario.bonuses
        state.goals = (state.outcome == "won", first.holds(state), second.holds(state))
        if state.outcome != "playing":
            state.phase, state.shots = "over", []
            events.append(MissionEnded())
        return events


def count_mishaps(state: MissionState, events: Sequence[Event]) -> None:
    state.lowest_health = min(state.lowest_health, state.ship.health)
    for event in events:
        match event:
            case Hit(player=0):
                state.hits_taken += 1
            case CrossedEdge(player=0):
                state.edge_crossings += 1


def outcome_of(state: MissionState, scenario: Scenario) -> Outcome:
    if state.ship.times_wrecked:
        return "wrecked"
    if state.done >= state.target:
        return "won"
    if scenario.is_lost(state):
        return "lost"
    return "time" if state.seconds_left <= 0 else "playing"
