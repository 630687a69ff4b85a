"""What a mission tells the player to do next, and where its arrow points."""

from fourcade.cabinet.mission_panel import Prompt
from fourcade.games.mining.classic.geometry import Thing
from fourcade.games.mining.expedition.field import SECOND
from fourcade.games.mining.expedition.hud import LOW
from fourcade.games.mining.expedition.ship import FIRST_SPEED
from fourcade.games.mining.missions.cadet import CometChase, LastDrop, Slalom
from fourcade.games.mining.missions.rules import scenario_of
from fourcade.games.mining.missions.scenario import Haul, huge_rocks
from fourcade.games.mining.missions.state import MissionState
from fourcade.games.mining.missions.training import FirstFlight, PayDay, RockBreaker
from fourcade.games.mining.missions.veteran import Blackout, Escort

TURN = ("left", "right")
OPENING = 5 * SECOND  # how long a mission's first advice shows


def prompt_for(state: MissionState) -> Prompt | None:
    ship, is_opening = state.ship, state.ticks < OPENING
    match scenario_of(state):
        case FirstFlight() if state.done < 2:
            return Prompt("Turn towards the bright ring", TURN)
        case FirstFlight() if state.done < 4:
            return Prompt("Short taps make small turns", TURN)
        case Haul() if ship.cargo and ship.score >= state.target:
            return Prompt("That is enough. Fly it home to your green station")
        case PayDay() if ship.is_full:
            return Prompt("Your hold is full. Fly through your green station")
        case PayDay():
            return Prompt(f"Fly into the {'next ' * bool(ship.score)}asteroid to mine it", TURN)
        case RockBreaker() if state.done < 2:
            return Prompt("Point at a huge asteroid, and fire until it breaks", ("a",))
        case Slalom() if ship.speed <= FIRST_SPEED and state.done < 3:
            return Prompt("Speed up, or slow down. Your ship keeps that speed", ("up", "down"))
        case CometChase() as chase if ship.speed < chase.speed(state) and ship.fuel > 0:
            return Prompt("This comet is faster than you. Speed up, or cut it off", ("up",))
        case LastDrop() if ship.fuel <= 1.5 * LOW:
            return Prompt("Low on fuel! Fly to a can, or home")
        case Blackout() | Escort() if is_opening:
            return Prompt("Slow down, to give yourself time", ("down",))
    if ship.health <= LOW:
        return Prompt("One or two more hits will wreck you. Fly home for repairs")
    return None


def arrow_goal(state: MissionState) -> Thing | None:
    """Return what the arrow beside the ship points at. A full ship has one for home already."""
    ship = state.ship
    choices: list[Thing] = [*state.rings[:1]]
    match scenario_of(state):
        case Haul() if ship.score >= state.target:
            choices = [state.stations[0]]
        case PayDay():
            choices = [*state.asteroids]
        case RockBreaker():
            choices = [*huge_rocks(state)]
    return None if ship.is_full else min(choices, key=ship.distance_to, default=None)
