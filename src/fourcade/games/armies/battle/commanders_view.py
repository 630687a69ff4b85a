"""A field with commanders who march and rally on it. The first commander is blue's."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import ClassVar, TypeVar

from fourcade.cabinet.look import art
from fourcade.cabinet.look.theme import HEIGHT, WHITE, WIDTH, approach, lerp
from fourcade.core.controls import Point
from fourcade.core.rules import Event
from fourcade.drawing.geometry import Rect, Vector
from fourcade.drawing.picture import Picture
from fourcade.games.armies import pictures
from fourcade.games.armies.battle import hud, sounds
from fourcade.games.armies.battle.prompt import Prompt
from fourcade.games.armies.battle.rules import Rallied, Recharged
from fourcade.games.armies.battle.state import RALLY_RADIUS, State
from fourcade.games.armies.field_view import FieldView, draw_border
from fourcade.games.armies.pictures import CHARGE_PICTURES, HIGHLIGHTS
from fourcade.games.armies.state import ARMIES, Fought

StateT = TypeVar("StateT", bound=State)

BADGE, DIAL = 36, 56
STRIDE, BOUNCE = 14, 2.5  # pixels: a knight's pace, and how far it rises in each
TURN = 2.5  # cells that a knight goes back before it turns round, so that it does not dither
GENTLE = 5  # the rate at which commanders and rings are eased, with reduced motion
FIREWORK_GAP = 0.36  # seconds
TRAIL_GAP = 4  # steps


def _apart(gap: Vector) -> Vector:
    """Return how far each knight stands back when commanders meet, so that both can be seen."""
    overlap = max(BADGE - gap.length(), 0)
    way = gap + Vector(overlap / 4, 0)  # leaning east, or it would spin about as they cross
    return way.normalize() * overlap / 2 if way else way


class CommandersView(FieldView[StateT]):
    field: ClassVar[Rect] = hud.FIELD
    cell: ClassVar[int] = 6  # pixels
    music = sounds.MUSIC
    finale = 2.4

    def __init__(self, state: StateT) -> None:
        super().__init__(state)
        self.remember()
        self._radii = [each.radius for each in state.commanders]  # as drawn: they swell and shrink
        self._drawn = self._between_ticks(1)  # with reduced motion they glide, a little behind
        self._facings = [each.army for each in state.commanders]
        self._furthest = [each.x for each in state.commanders]  # the way that each faces
        self._walked = [0.0 for _ in state.commanders]  # pixels, since each last stood still
        self.prompts: list[Prompt] = []
        self._rally_gains: Counter[int] = Counter()  # by commander, while it lasts
        self._until_firework = 0.0
        self._camera = self._midpoint()
        for each, filled in product(state.commanders, range(CHARGE_PICTURES + 1)):
            pictures.charge_ring(each.army, DIAL, filled)  # now, so that no frame in play waits

    @property
    def winner(self) -> int | None:
        """The army that has won, if one has."""
        return self.leader if self.state.over else None

    def remember(self) -> None:
        self._places_before = [(each.x, each.y) for each in self.state.commanders]

    def react(self, events: Sequence[Event]) -> None:
        commanders = self.state.commanders
        for event in events:
            match event:
                case Rallied(player):
                    army = commanders[player].army
                    sparks = 0 if self.effects.reduced_motion else 28
                    self.effects.sparks(self.place(player), HIGHLIGHTS[army], sparks, 400, size=4)
                    self.sounds.append(sounds.RALLY[ARMIES.index(army)])
                case Recharged(player):
                    self.effects.ring(self.place(player), WHITE, DIAL)
                    if self.is_a_persons(player):
                        self.sounds.append(sounds.RECHARGED)
                case Fought(taken):
                    for player, commander in enumerate(commanders):
                        self._walk(player)
                        self._count_rally(player, commander.army * (taken[0] - taken[1]))
                    for prompt in self.prompts:
                        if prompt.player not in self.house_seats:
                            prompt.update()
                    self.play_fighting(taken)

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        is_gentle = self.effects.reduced_motion
        rate = GENTLE if is_gentle else 16
        for player, each in enumerate(self.state.commanders):
            self._radii[player] = approach(self._radii[player], each.radius, seconds, rate)
            share = 1 - math.exp(-rate * seconds)
            self._drawn[player] = self._drawn[player].lerp((each.x, each.y), share)
        for prompt in self.prompts:
            prompt.animate(seconds, is_gentle)
        if not is_gentle:  # a grid of cells shimmers as it slides
            self._camera = self._camera.lerp(self._midpoint(), 1 - math.exp(-1.5 * seconds))
        self._until_firework -= seconds
        if self._until_firework <= 0 and not is_gentle and (winner := self.winner):
            self._until_firework, rng = FIREWORK_GAP, self.effects.rng
            sky = self.field.inflate(-240, -180)
            place = rng.uniform(sky.left, sky.right), rng.uniform(sky.top, sky.bottom)
            self.effects.sparks(place, HIGHLIGHTS[winner], 30, speed=380, size=5)
            self.effects.ring(place, HIGHLIGHTS[winner], 70)

    def draw_field(self, canvas: Picture, blend: float) -> None:
        draw_border(canvas, self.field)
        with canvas.clipped(self.field):
            self.draw_cells(canvas, self.field, self.cell, blend)
            self.effects.draw(canvas)
            for prompt in self.prompts:
                prompt.draw_way(canvas, self.on_canvas)
            self._draw_commanders(canvas, self.field, self.cell, blend)
            places = self._places(blend)
            for prompt in self.prompts:
                prompt.draw_words(canvas, self.on_canvas(*places[prompt.player]), self.field)

    def draw_scenery(self, canvas: Picture, blend: float) -> None:
        """Draw the field from edge to edge."""
        whole = canvas.rect()
        cell = math.ceil(max(WIDTH / self.state.width, HEIGHT / self.state.height))
        self.draw_cells(canvas, whole, cell, blend)
        self._draw_commanders(canvas, whole, cell, blend)

    def draw_cells(self, canvas: Picture, window: Rect, cell: int, blend: float) -> None:
        rings = zip(self._places(blend), self._radii, strict=True)
        auras = [(x, y, radius, 0.3 * radius / RALLY_RADIUS) for (x, y), radius in rings]
        self.renderer.draw(canvas, window, window.topleft, cell, auras)

    @property
    def spotlight(self) -> Rect:
        return Rect(0, 0, 576, 480).move_to(center=self._camera).clamp(self.field)

    def to_field(self, place: Point) -> Point:
        left, top = self.field.topleft
        return (place[0] - left) / self.cell - 0.5, (place[1] - top) / self.cell - 0.5

    @classmethod
    def on_canvas(cls, x: float, y: float) -> Point:
        return cls.field.left + (x + 0.5) * cls.cell, cls.field.top + (y + 0.5) * cls.cell

    def place(self, player: int) -> Point:
        """Return where a commander is on the canvas."""
        commander = self.state.commanders[player]
        return self.on_canvas(commander.x, commander.y)

    def is_a_persons(self, player: int) -> bool:
        """Return whether a person steers this commander."""
        return player < len(self.state.scores) and player not in self.house_seats

    def _places(self, blend: float) -> list[Vector]:
        return self._drawn if self.effects.reduced_motion else self._between_ticks(blend)

    def _between_ticks(self, blend: float) -> list[Vector]:
        pairs = zip(self._places_before, self.state.commanders, strict=True)
        return [Vector(lerp(x, now.x, blend), lerp(y, now.y, blend)) for (x, y), now in pairs]

    def _midpoint(self) -> Vector:
        return Vector(*self.place(0)).lerp(self.place(-1), 0.5)

    def _draw_commanders(self, canvas: Picture, window: Rect, cell: int, blend: float) -> None:
        origin = Vector(window.left + cell / 2, window.top + cell / 2)  # the first cell's middle
        places = [origin + place * cell for place in self._places(blend)]
        badges = places.copy()
        for other in range(1, len(places)):
            apart = _apart(places[other] - places[0])
            badges[0], badges[other] = badges[0] - apart, badges[other] + apart
        for player, commander in enumerate(self.state.commanders):
            army, (x, y), badge = commander.army, places[player], badges[player]
            reach = round(self._radii[player]) * cell  # by whole cells, so that few rings are kept
            pictures.draw_reach(canvas, army, (x, y), reach)
            filled = int(min(max(commander.charge, 0), 1) * CHARGE_PICTURES)
            art.stamp(canvas, pictures.charge_ring(army, DIAL, filled), (badge.x, badge.y))
            rise = BOUNCE * abs(math.sin(math.pi * self._walked[player] / STRIDE))
            knight = pictures.commander(army, BADGE, self._facings[player])
            art.stamp(canvas, knight, (badge.x, badge.y - rise))

    def _count_rally(self, player: int, gain: int) -> None:
        """Add up what a rally wins, and show it when the rally ends."""
        commander = self.state.commanders[player]
        if commander.rally:
            self._rally_gains[player] += gain
        elif (won := self._rally_gains.pop(player, 0)) > 0:
            x, y = self.place(player)
            self.effects.words((x, y - 48), f"+{won:,}", HIGHLIGHTS[commander.army], 32)

    def _walk(self, player: int) -> None:
        """Turn a knight the way that it goes, with a bounce in its step and dust behind it."""
        if self.effects.reduced_motion:
            return
        commander, behind = self.state.commanders[player], self._places_before[player]
        ahead = (commander.x - self._furthest[player]) * self._facings[player]
        if ahead < -TURN:
            self._facings[player] *= -1
        if not -TURN <= ahead <= 0:
            self._furthest[player] = commander.x
        gone = math.dist(behind, (commander.x, commander.y)) * self.cell
        self._walked[player] = self._walked[player] + gone if gone else 0
        if gone and self.state.step % TRAIL_GAP == 0:
            colour = HIGHLIGHTS[commander.army]
            self.effects.spark(self.on_canvas(*behind), colour, size=6, lifetime=0.8)
