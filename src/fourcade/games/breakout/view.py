"""Breakout on screen."""

from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect, Surface
from pygame.sprite import Group

from fourcade.cabinet.look import art, readouts, text
from fourcade.cabinet.look.theme import (
    AMBER,
    CYAN,
    DIM,
    GROUND,
    HEIGHT,
    MAGENTA,
    VIOLET,
    WHITE,
    approach,
    mix,
)
from fourcade.cabinet.view import View
from fourcade.core.controls import Point
from fourcade.core.rules import Event
from fourcade.games.breakout import rules, sounds
from fourcade.games.breakout.physics import speed_of
from fourcade.games.breakout.sprites import (
    FIELD,
    BallSprite,
    BrickSprite,
    PaddleSprite,
    ball_picture,
    colour_of,
    on_canvas,
)
from fourcade.games.breakout.state import BRICK_HEIGHT, BRICK_WIDTH, LIVES, Brick, State

SCORE, BEST, LEVEL, LIVES_LEFT = readouts.stack(4, 22, FIELD.top, 172)
BRICKS_LEFT, SPEED = readouts.stack(2, FIELD.right + 26, FIELD.top, 172)


class BreakoutView(View[State]):
    music = sounds.MUSIC
    hint_area = Rect(FIELD.right + 28, 400, 172, 296)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.paddle = PaddleSprite(state.paddle)
        self.paddles: Group[PaddleSprite] = Group(self.paddle)
        self.balls: Group[BallSprite] = Group(*map(BallSprite, state.balls))
        self.bricks: Group[BrickSprite] = Group()
        self._lay_bricks(drops_in=False)
        self._streak = 0

    def remember(self) -> None:
        self.paddle.remember()
        for sprite in self.balls:
            sprite.remember()

    def react(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case rules.Launched():
                    self.sounds.append(sounds.LAUNCH)
                case rules.EdgeHit(x, y):
                    self.effects.sparks(on_canvas(x, y), VIOLET, 5, speed=140)
                    self.sounds.append(sounds.EDGE)
                case rules.PaddleHit(x, y):
                    self._streak = 0
                    self.paddle.recoil = 6
                    self.effects.sparks(on_canvas(x, y), MAGENTA, 9)
                    self.sounds.append(sounds.PADDLE)
                case rules.BrickHit(brick, points):
                    self._hit(brick, points)
                case rules.BallLost(x):
                    self._lose_ball(x)
                case rules.LevelCleared():
                    self._lay_bricks(drops_in=True)
                    self.effects.words((FIELD.centerx, 460), f"Level {self.state.level}", AMBER, 72)
                    self.effects.sparks((FIELD.centerx, 430), AMBER, 60, speed=900, size=4)
                    self.sounds.append(sounds.CLEARED)
        if list(map(id, self.state.balls)) != [id(sprite.ball) for sprite in self.balls]:
            self.balls = Group(*map(BallSprite, self.state.balls))

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self.bricks.update(seconds)
        self.paddle.recoil = approach(self.paddle.recoil, 0, seconds)

    def draw_field(self, canvas: Surface, blend: float) -> None:
        canvas.blit(_arena())
        clip = canvas.get_clip()
        canvas.set_clip(clip.clip(FIELD.left - 8, FIELD.top, FIELD.width + 16, HEIGHT))
        self.bricks.draw(canvas)
        for sprite in self.balls:
            for age, place in enumerate(reversed(sprite.trail[:-1])):
                glow = art.spark(CYAN, 7 - age // 2)
                art.stamp(canvas, glow, on_canvas(*place), 0.5 - age * 0.042)
        for group in (self.paddles, self.balls):
            group.update(blend)
            group.draw(canvas)
        canvas.set_clip(clip)
        self.effects.draw(canvas)

    def draw_figures(self, canvas: Surface) -> None:
        state = self.state
        readouts.figure(canvas, SCORE, "Score", state.score, AMBER)
        readouts.figure(canvas, BEST, "Best", max(self.best, state.score))
        readouts.figure(canvas, LEVEL, "Level", state.level)
        if state.lives > LIVES:
            readouts.figure(canvas, LIVES_LEFT, "Lives", state.lives)
        else:
            x, y = readouts.labelled(canvas, LIVES_LEFT, "Lives")
            for life in range(LIVES):
                place = (x + (life - 1) * 40, y)
                if life < state.lives:
                    art.stamp(canvas, ball_picture(10), place)
                else:
                    pygame.draw.aacircle(canvas, DIM, place, 9, 1)
        readouts.figure(canvas, BRICKS_LEFT, "Bricks left", len(state.wall))
        speed = max(map(speed_of, state.balls), default=0)
        readouts.gauge(canvas, SPEED, "Ball speed", speed / rules.TOP_SPEED, CYAN)
        if any(ball.is_riding for ball in state.balls) and not self.house_seats:
            text.write(canvas, "Ready to launch", colour=DIM, center=(FIELD.centerx, 580))

    @property
    def spotlight(self) -> Rect:
        return Rect(FIELD.left - 12, 0, FIELD.width + 24, HEIGHT)

    def to_field(self, place: Point) -> Point:
        return place[0] - FIELD.left, place[1] - FIELD.top

    def verdict(self) -> tuple[str, str]:
        return "Game over", f"Level {self.state.level}, with {self.state.score:,} points."

    def _lay_bricks(self, drops_in: bool) -> None:
        self.bricks = Group(*(BrickSprite(brick, drops_in) for brick in self.state.bricks))

    def _hit(self, brick: Brick, points: int) -> None:
        place, colour = on_canvas(brick.x, brick.y), colour_of(brick)
        for sprite in self.bricks:
            if sprite.brick is brick:
                sprite.flash = self.effects.flash(0.08)
                if points:
                    sprite.kill()
        self.effects.sparks(place, colour, 8)
        if not points:
            self.sounds.append(sounds.CRACK)
            return
        self.effects.shards(place, colour, 6 + 2 * brick.strength, gravity=700)
        self.effects.ring(place, colour, 44)
        self.effects.words(place, f"+{points}", mix(colour, WHITE, 0.6))
        self.effects.shake(1.5 * brick.strength - 1)
        self.sounds.append(sounds.smash(self._streak))
        self._streak += 1

    def _lose_ball(self, x: float) -> None:
        place = on_canvas(x, FIELD.height)
        self._streak = 0
        self.effects.sparks(place, MAGENTA, 40, speed=620, size=4)
        self.effects.ring(place, MAGENTA, 130)
        self.effects.shake(9)
        self.sounds.append(sounds.GAME_OVER if self.state.over else sounds.LOST)


@cache
def _arena() -> Surface:
    """A dark court with three neon sides. The bottom is open, so it runs off the canvas."""
    arena = art.backdrop(MAGENTA).copy()
    court = Rect(FIELD.left - 2, FIELD.top - 2, FIELD.width + 4, HEIGHT + 40)
    arena.set_clip(court.inflate(-2, -2))
    art.dim(arena, 0.45)
    for colour, place in ((VIOLET, (FIELD.centerx, 170)), (MAGENTA, (FIELD.centerx, 860))):
        art.stamp(arena, art.bloom(colour, (1300, 640)), place, 0.2)
    for x in range(FIELD.left + BRICK_WIDTH, FIELD.right, BRICK_WIDTH):
        for y in range(FIELD.top + BRICK_HEIGHT, FIELD.bottom - 120, BRICK_HEIGHT):
            arena.fill(mix(GROUND, VIOLET, 0.2), (x - 1, y - 1, 2, 2))
    arena.set_clip(None)
    art.neon(arena, court, VIOLET, corner=8)
    return arena
