"""What answers an event: sparks, shards, rings, floating words and a shake.

Places are in the canvas's pixels. Effects have their own dice, so they never touch a game's.
"""

import math
import random
from dataclasses import dataclass, field

import pygame
from pygame import Surface, Vector2

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import BODY, WHITE, Colour, approach, ease_out, mix
from fourcade.core.controls import Point

MOST_PARTICLES = 160  # the oldest make way, so a busy scene cannot slow the frame


@dataclass
class Particle:
    place: Vector2
    colour: Colour
    size: float
    lifetime: float  # seconds
    velocity: Vector2 = field(default_factory=Vector2)  # pixels a second
    age: float = 0  # as a share of its lifetime

    def move(self, seconds: float) -> None:
        self.age += seconds / self.lifetime
        self.place += self.velocity * seconds

    def draw(self, canvas: Surface) -> None:
        raise NotImplementedError

    @property
    def centre(self) -> Point:
        return self.place.x, self.place.y


class Spark(Particle):
    def move(self, seconds: float) -> None:
        super().move(seconds)
        self.velocity *= math.exp(-3 * seconds)

    def draw(self, canvas: Surface) -> None:
        radius = math.ceil(self.size * (1 - self.age))
        art.stamp(canvas, art.spark(self.colour, radius), self.centre, 1 - self.age**2)


@dataclass
class Shard(Particle):
    spin: float = 0  # degrees over its life
    gravity: float = 0

    def move(self, seconds: float) -> None:
        super().move(seconds)
        self.velocity.y += self.gravity * seconds

    def draw(self, canvas: Surface) -> None:
        arm = Vector2(self.size * (1 - self.age**2), 0).rotate(self.spin * (1 + self.age))
        corners = [
            self.place + arm,
            self.place + arm.rotate(130) * 0.7,
            self.place - arm.rotate(40),
        ]
        pygame.draw.polygon(canvas, self.colour, corners)
        pygame.draw.aalines(canvas, mix(self.colour, WHITE, 0.4), True, corners)


class Ring(Particle):
    def draw(self, canvas: Surface) -> None:
        side = 2 * self.size * (0.25 + 0.75 * ease_out(self.age))
        art.stamp(
            canvas, art.halo(self.colour, 6 * round(side / 6)), self.centre, (1 - self.age) ** 1.5
        )


@dataclass
class Words(Particle):
    words: str = ""

    def draw(self, canvas: Surface) -> None:
        image = text.outlined(self.words, int(self.size), self.colour)
        place = image.get_rect(center=self.place - (0, 44 * ease_out(self.age)))
        art.stamp(canvas, image, place.clamp(canvas.get_clip()).center, 3 * (1 - self.age))


class Effects:
    def __init__(self) -> None:
        self.reduced_motion = False
        self.particles: list[Particle] = []
        self.dice = random.Random(0)
        self._shake = 0.0

    def sparks(
        self, place: Point, colour: Colour, count: int, speed: float = 220, size: float = 3
    ) -> None:
        for _ in range(count):
            lifetime = self.dice.uniform(0.3, 0.65)
            self.particles.append(Spark(Vector2(place), colour, size, lifetime, self._burst(speed)))

    def shards(self, place: Point, colour: Colour, count: int, gravity: float = 0) -> None:
        for _ in range(count):
            velocity = self._burst(200)
            size, lifetime = self.dice.uniform(5, 11), self.dice.uniform(0.5, 0.9)
            shard = Shard(place + velocity * 0.08, colour, size, lifetime, velocity)
            shard.spin, shard.gravity = self.dice.uniform(-600, 600), gravity
            self.particles.append(shard)

    def ring(self, place: Point, colour: Colour, radius: float) -> None:
        if not self.reduced_motion:
            self.particles.append(Ring(Vector2(place), colour, radius, lifetime=0.45))

    def words(self, place: Point, words: str, colour: Colour, size: int = BODY) -> None:
        self.particles.append(Words(Vector2(place), colour, size, lifetime=0.95, words=words))

    def shake(self, pixels: float) -> None:
        if not self.reduced_motion:
            self._shake = max(self._shake, pixels)

    def flash(self, strength: float) -> float:
        """How bright a flash may be drawn."""
        return 0 if self.reduced_motion else strength

    @property
    def is_still(self) -> bool:
        return not self.particles and not self._shake

    def animate(self, seconds: float) -> None:
        for particle in self.particles:
            particle.move(seconds)
        self.particles = [each for each in self.particles[-MOST_PARTICLES:] if each.age < 1]
        self._shake = approach(self._shake, 0, seconds, rate=11)

    def draw(self, canvas: Surface) -> None:
        for particle in self.particles:
            particle.draw(canvas)
        if self._shake >= 1:
            jolt = Vector2(self._shake, 0).rotate(self.dice.uniform(0, 360))
            canvas.scroll(round(jolt.x), round(jolt.y))

    def _burst(self, speed: float) -> Vector2:
        return Vector2(speed * self.dice.uniform(0.3, 1), 0).rotate(self.dice.uniform(0, 360))
