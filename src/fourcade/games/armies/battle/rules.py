"""The rules of a battle. The cells fight as in the lab, and each player steers a commander.

A commander improves its army's odds within its radius, so the front moves forward where it stands.
"""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from fourcade.core.controls import Controls
from fourcade.core.errors import listed
from fourcade.core.rng import Rng
from fourcade.core.rules import Event, Rules
from fourcade.core.trig import hypot
from fourcade.games.armies.battle.maps import MAPS, field_of
from fourcade.games.armies.battle.pathfinding import is_wall, next_waypoint
from fourcade.games.armies.battle.state import Commander, State
from fourcade.games.armies.engine.field import BLUE, ORANGE
from fourcade.games.armies.engine.odds import Rule

START_X, START_Y = 57.0, 44.5  # blue's. Orange starts at its mirror image
BASE, WEIGHT = 50, 7  # at this weight fronts stay sharp
SPEED = 0.5  # cells a step
RALLY_STEPS = 36
RECHARGE_STEPS = 256  # from the start of one rally until the next is ready

MapName = Annotated[str, Meta(pattern=rf"\A({'|'.join(MAPS)})\Z")]


class Rallied(Event):
    player: int


class Recharged(Event):
    player: int


class Battle(Rules[State]):
    state_type = State

    map: Annotated[MapName | None, Meta(description=listed(MAPS, "or"))] = None

    def map_for(self, seed: int) -> str:
        return self.map or list(MAPS)[seed % len(MAPS)]  # so that a run of seeds plays them all

    def table(self, seed: int) -> str:
        return self.map_for(seed)

    def as_options(self, seed: int) -> dict[str, object]:
        return {"map": self.map_for(seed)}  # since more maps would change which the seed draws

    def start(self, rng: Rng) -> State:
        name = self.map_for(rng.seed)
        cells = field_of(name)
        height, width = cells.shape
        blue = Commander(BLUE, START_X, START_Y)
        orange = Commander(ORANGE, width - 1 - START_X, START_Y)
        return State(width, height, bytearray(cells), map=name, commanders=[blue, orange])

    def step(self, state: State, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        events: list[Event] = []
        for player, (commander, orders) in enumerate(zip(state.commanders, controls, strict=True)):
            move(state, commander, *velocity(state, commander, orders))
            events += rally_or_recharge(commander, player, orders.a)
        reaches = [(one.army, one.x, one.y, one.radius, one.bonus) for one in state.commanders]
        return [*events, state.fight(rng.seed, Rule(BASE, WEIGHT, commanders=reaches))]


def velocity(state: State, commander: Commander, orders: Controls) -> tuple[float, float]:
    """Return this step's move, across and down: by the stick, or on the way to the pointer."""
    if orders.pointer is None:
        dx, dy = orders.x * SPEED, orders.y * SPEED
    else:
        here = state.clamp(commander.x, commander.y)
        x, y = next_waypoint(state.cells, here, state.clamp(*orders.pointer))
        dx, dy = x - here[0], y - here[1]
    too_fast = max(hypot(dx, dy) / SPEED, 1)
    return dx / too_fast, dy / too_fast


def move(state: State, commander: Commander, dx: float, dy: float) -> None:
    """Move a commander across and then down, so that it slides along a wall."""
    x, y = state.clamp(commander.x, commander.y)
    to_x, to_y = state.clamp(x + dx, y + dy)
    is_walled_in = is_wall(state.cells, x, y)  # a program put it there, and it may walk out
    if is_walled_in or not is_wall(state.cells, to_x, y):
        x = to_x
    if is_walled_in or not is_wall(state.cells, x, to_y):
        y = to_y
    commander.x, commander.y = x, y


def rally_or_recharge(commander: Commander, player: int, wants_rally: bool) -> list[Event]:
    commander.rally = max(commander.rally - 1, 0)
    if commander.charge < 1:
        commander.charge = min(commander.charge + 1 / RECHARGE_STEPS, 1.0)
        return [Recharged(player)] if commander.charge == 1 else []
    if wants_rally:
        commander.charge, commander.rally = 0.0, RALLY_STEPS
        return [Rallied(player)]
    return []
