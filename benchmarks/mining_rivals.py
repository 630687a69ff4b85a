"""Bots that the balance benchmark sets against the house. The tricks fly as well as `hard` does."""

from fourcade import Controls
from fourcade.core.rng import Rng
from fourcade.games.mining.classic.geometry import Place
from fourcade.games.mining.expedition import bot
from fourcade.games.mining.expedition.shots import SHOT_SPEED
from fourcade.games.mining.expedition.steering import ahead_of, fly_to


def idle(state, player):
    return None


def beginner(state, player):
    """For classic: turn towards the asteroid, and leave the speed alone."""
    angle = state.ships[player].angle_to(state.asteroids[0])
    return "left" if angle > 10 else "right" if angle < -10 else None


def hunter(state, player):
    """Only hunts the other ship."""
    ship, rival = state.ships[player], state.ships[1 - player]
    speed = bot.HARD_SPEED if ship.distance_to(rival) > 200 else bot.NORMAL_SPEED
    goal = ahead_of(rival, ship, SHOT_SPEED)
    return fly_to(state, ship, goal, speed, bot.sees_rival(ship, rival, 450))


def rover(state, player):
    """Mines and chases the comet, but never sets out for home."""
    ship, rival = state.ships[player], state.ships[1 - player]
    target = bot.best_target(ship, bot.targets(state, ship)) or rival
    goal = ahead_of(target, ship, bot.HARD_SPEED)
    return fly_to(state, ship, goal, bot.HARD_SPEED, bot.sees_rival(ship, rival, 450))


def camper(state, player):
    """Waits at its station, takes what drifts close by, and fires at the rival."""
    ship, rival, home = state.ships[player], state.ships[1 - player], state.stations[player]
    near = [
        target
        for target in bot.targets(state, ship)
        if abs(target.x - home.x) < 120 and abs(target.y - home.y) < 120
    ]
    goal = bot.best_target(ship, near) or home
    return fly_to(state, ship, goal, 1.6, bot.sees_rival(ship, rival, 450))


def one_key(state, player):
    """`hard` on a cheap keyboard: one key at a time, and each is either down or up."""
    ship, wish = state.ships[player], bot.hard(state, player)
    angle = ship.angle_to(Place(*wish.pointer))
    if wish.a and ship.reload == 0:
        return "a"
    if abs(angle) > 12:
        return "left" if angle > 0 else "right"
    return Controls(y=wish.y)


class Newcomer:
    """A clumsy person at the keyboard, for `balance.Late` to make late as well.

    It makes for the nearest asteroid, and for home once its hold is full. It misjudges each turn,
    holds the key for that long, and waits to see the result. It never changes speed, fires,
    dodges, watches the edge or chases the comet.
    """

    DEGREES_A_PRESS = 22  # what it believes that a tenth of a second on a key does
    MISJUDGES_BY = 20  # degrees, either way
    WAITS = 3  # tenths of a second after each turn

    def __init__(self, seed):
        self._rng, self._keys = Rng(seed), []

    def __call__(self, state, player):
        if not self._keys:
            ship = state.ships[player]
            angle = ship.angle_to(self.goal(state, player))
            angle += self._rng.uniform(-1, 1) * self.MISJUDGES_BY
            presses = round(abs(angle) / self.DEGREES_A_PRESS)
            self._keys = ["left" if angle > 0 else "right"] * presses + [None] * self.WAITS
        return self._keys.pop(0)

    def goal(self, state, player):
        ship, rocks = state.ships[player], [rock for rock in state.asteroids if not rock.huge]
        is_done = ship.is_full or not rocks
        return state.stations[player] if is_done else min(rocks, key=ship.distance_to)
