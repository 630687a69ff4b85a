"""The rules of the expedition: three rounds of mining, fighting and flying home."""

from collections.abc import Sequence
from math import inf

from fourcade.core import trig
from fourcade.core.controls import Controls
from fourcade.core.numbers import ensure_plain
from fourcade.core.rng import Rng
from fourcade.core.rules import Event, Rules
from fourcade.games.mining.classic.rules import Seconds, table_for
from fourcade.games.mining.expedition import asteroids, events, pickups, shots
from fourcade.games.mining.expedition.field import SECOND, STATION_X, Station, direction
from fourcade.games.mining.expedition.ship import FULL, RADIUS, RETURN_SHIELD, Ship
from fourcade.games.mining.expedition.state import ROUNDS, ROUNDS_TO_WIN, ExpeditionState

COUNTDOWN, RESULTS = 3 * SECOND, 5 * SECOND
AWAY = 2 * SECOND  # how long a wreck takes to return
BUMP_KNOCK = 4.5  # units a tick


class Expedition(Rules[ExpeditionState]):
    state_type = ExpeditionState

    seconds: Seconds = 90.0

    def table(self, seed: int) -> str:
        return table_for(self.seconds, usual=Expedition().seconds)

    def start(self, rng: Rng) -> ExpeditionState:
        state = ExpeditionState([], [Station(-STATION_X), Station(STATION_X)], [], [], [], [])
        self.set_up_round(state, rng)
        return state

    def step(self, state: ExpeditionState, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        moving = (state.ships, state.asteroids, state.shots, state.pickups, state.seconds_left)
        ensure_plain(state, moving)
        if state.phase == "play":
            return play(state, controls, rng) + self.run_clock(state, rng)
        state.wait -= 1
        if state.phase == "countdown":
            return count_down(state, controls)
        if state.wait <= 0:
            self.set_up_round(state, rng)
        return []

    def set_up_round(self, state: ExpeditionState, rng: Rng) -> None:
        state.round += 1
        state.phase, state.wait = "countdown", COUNTDOWN
        state.seconds_left, state.ticks = float(self.seconds or inf), 0
        state.comet_has_come = False
        state.ships[:] = [Ship.at(station) for station in state.stations]
        state.asteroids, state.shots, state.pickups = [], [], []
        asteroids.place_first_asteroids(state, rng)

    def run_clock(self, state: ExpeditionState, rng: Rng) -> list[Event]:
        state.seconds_left -= 1 / SECOND
        if state.seconds_left > pickups.COMET_AT:
            return []
        if state.seconds_left < 0.5 / SECOND:  # sixtieths do not add up exactly
            return [end_round(state)]
        is_late = state.seconds_left <= self.seconds / 3  # a short round waits for its last third
        return [pickups.send_comet(state, rng)] if is_late and not state.comet_has_come else []


def count_down(state: ExpeditionState, controls: Sequence[Controls]) -> list[Event]:
    """Let the ships aim while they wait at their stations."""
    for player, ship in enumerate(state.ships):
        ship.turn(controls[player])
    if state.wait > 0:
        return []
    state.phase = "play"
    return [events.RoundBegan()]


def play(state: ExpeditionState, controls: Sequence[Controls], rng: Rng) -> list[Event]:
    state.ticks += 1
    asteroids.drift_asteroids(state)
    happened = move_ships(state, controls, rng)
    if state.ticks % asteroids.SMALL_EVERY == 0:
        asteroids.top_up_asteroids(state, rng)
    if state.ticks % pickups.POWER_UP_EVERY == 0:
        pickups.add_power_up(state, rng)
    return happened


def move_ships(state: ExpeditionState, controls: Sequence[Controls], rng: Rng) -> list[Event]:
    """Fly one ship or two. Both do each stage before the next, so neither gains by going first."""
    are_two = len(state.ships) > 1
    happened = fly(state, 0, controls[0])
    if are_two:
        happened += fly(state, 1, controls[1])
    if state.shots:
        happened += shots.fly_shots(state, rng)
    if are_two:
        happened += bump(state.ships[0], state.ships[1])
    happened += asteroids.touch_asteroids(state)
    if state.pickups:
        happened += pickups.collect_pickups(state)
    happened += check_ship(state, 0)
    return happened + check_ship(state, 1) if are_two else happened


def fly(state: ExpeditionState, player: int, controls: Controls) -> list[Event]:
    ship = state.ships[player]
    if ship.away:
        return respawn(player, ship)
    if ship.shield > 0:
        ship.shield -= 1
    if ship.magnet > 0:
        ship.magnet -= 1
    if ship.reload > 0:
        ship.reload -= 1
    ship.turn(controls)
    if controls.y:
        ship.throttle(controls.y)
    happened = shots.fire(state, player, controls.a) if controls.a or ship.reload else []
    ship.move()
    if ship.magnet:
        pickups.attract(state, ship)
    return happened


def respawn(player: int, ship: Ship) -> list[Event]:
    ship.away = max(ship.away - 1, 0)
    if ship.away:
        return []
    ship.health = ship.fuel = FULL
    ship.shield = RETURN_SHIELD
    return [events.Returned(player)]


def bump(green: Ship, yellow: Ship) -> list[Event]:
    overlap = 2.0 * RADIUS - trig.hypot(yellow.x - green.x, yellow.y - green.y)
    if overlap <= 0.0 or green.away or yellow.away:
        return []
    east, north = direction(green, yellow)
    green.bounce((-east, -north), overlap / 2, BUMP_KNOCK)
    yellow.bounce((east, north), overlap / 2, BUMP_KNOCK)
    return [events.Bumped((green.x + yellow.x) / 2, (green.y + yellow.y) / 2)]


def check_ship(state: ExpeditionState, player: int) -> list[Event]:
    """Wreck the ship, send it home or dock it, as its health and its place require."""
    ship, station = state.ships[player], state.stations[player]
    if ship.away:
        return []
    if ship.health <= 0.0:
        return [wreck(state, player)]
    if ship.is_out_of_field():
        crossed = events.CrossedEdge(player, ship.x, ship.y, ship.lose_cargo())
        ship.return_to(station)
        return [crossed]
    is_near = abs(ship.x - station.x) < RADIUS + station.radius  # quicker than `touches`
    return dock(player, ship) if is_near and ship.touches(station) else []


def wreck(state: ExpeditionState, player: int) -> Event:
    ship = state.ships[player]
    wrecked = events.Wrecked(player, ship.x, ship.y, ship.lose_cargo())
    pickups.spill(state, ship, wrecked.ore_lost)
    ship.return_to(state.stations[player])
    ship.away, ship.magnet, ship.reload = AWAY, 0, 0
    ship.times_wrecked += 1
    return wrecked


def dock(player: int, ship: Ship) -> list[Event]:
    """Bank the cargo, refuel and repair."""
    was_low = min(ship.fuel, ship.health) < FULL - 1  # more than it burned since the last tick
    banked = events.Banked(player, ship.cargo)
    ship.bank, ship.cargo, ship.fuel, ship.health = ship.score, 0, FULL, FULL
    return [banked] if banked.ore or was_low else []


def end_round(state: ExpeditionState) -> Event:
    green, yellow = state.ships
    state.results.append((green.score, yellow.score))
    state.seconds_left, state.shots = 0.0, []
    is_decided = max(state.wins) >= ROUNDS_TO_WIN or state.round >= ROUNDS
    state.phase, state.wait = ("over", 0) if is_decided else ("results", RESULTS)
    return events.RoundEnded()
