"""Classic Breakout on screen."""

from collections.abc import Sequence
from functools import cache, partial

from fourcade.cabinet.audio.notes import Sound
from fourcade.cabinet.look import art, readouts, text, theme
from fourcade.cabinet.look.theme import AMBER, CYAN, DIM, HEIGHT, MAGENTA, WHITE, Colour, mix
from fourcade.cabinet.view import View
from fourcade.core.controls import Point
from fourcade.core.rules import Event
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.breakout.classic import aim_guide, pictures, rules, sounds
from fourcade.games.breakout.classic.motion import fly
from fourcade.games.breakout.classic.physics import speed_of
from fourcade.games.breakout.classic.pictures import FIELD, on_canvas
from fourcade.games.breakout.classic.sprites import (
    BallSprite,
    PaddleSprite,
    Wall,
    draw_sprites,
    draw_trails,
)
from fourcade.games.breakout.classic.state import LIVES, Brick, State

SCORE, BEST, LEVEL, LIVES_LEFT = readouts.stack(4, 22, FIELD.top, 172)
BRICKS_LEFT, SPEED = readouts.stack(2, FIELD.right + 26, FIELD.top, 172)
PROMPT = Rect(FIELD.left, 486, FIELD.width, 44)
MOST_FRAMES_BEHIND = 5  # that the score on screen may be


class ClassicView(View[State]):
    music = sounds.MUSIC
    hint_area = Rect(FIELD.right + 28, 400, 172, 296)
    has_aim_guide = True

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.paddle = PaddleSprite(state.paddle)
        self.balls = [BallSprite(ball) for ball in state.balls]
        self.wall = self.new_wall()
        self.wall.lay(state.wall, wipe=False)
        self._score_shown, self._frames_behind = state.score, 0
        self._streak = 0
        self._broken_this_tick = 0
        self.ball_colour = CYAN

    def new_wall(self) -> Wall:
        return Wall(self.picture_of)

    def picture_of(self, brick: Brick) -> Picture:
        return pictures.brick_picture(brick)

    def remember(self) -> None:
        self.paddle.remember()
        for sprite in self.balls:
            sprite.remember()

    def react(self, events: Sequence[Event]) -> None:
        self._broken_this_tick = 0
        for event in events:
            self.on_event(event)
        self.follow_state()

    def follow_state(self) -> None:
        """Take up a new wall, and new balls."""
        if self.state.wall is not self.wall.bricks:
            self.wall.lay(self.state.wall, wipe=True)
        sprites = {id(sprite.ball): sprite for sprite in self.balls}
        if list(sprites) != list(map(id, self.state.balls)):
            self.balls = [sprites.get(id(ball)) or BallSprite(ball) for ball in self.state.balls]

    def on_event(self, event: Event) -> None:
        match event:
            case rules.BrickHit(brick, points):
                self.show_hit(brick, points, pictures.colour_of(brick), sounds.BRICKS[brick.kind])
            case rules.Launched():
                self.sounds.append(sounds.LAUNCH)
            case rules.EdgeHit(x, y):
                self.effects.sparks(on_canvas(x, y), theme.VIOLET, 4, speed=140)
                self.sounds.append(sounds.EDGE)
            case rules.PaddleHit(x, y):
                self._streak = 0
                self.paddle.recoil = 6
                self.effects.sparks(on_canvas(x, y), MAGENTA, 8)
                self.sounds.append(sounds.PADDLE)
            case rules.BallLost(x):
                self._streak = 0
                self.effects.sparks(on_canvas(x, FIELD.height), MAGENTA, 40, speed=620, size=4)
                self.effects.ring(on_canvas(x, FIELD.height), MAGENTA, 130)
                self.effects.shake(9)
                self.sounds.append(sounds.GAME_OVER if self.state.over else sounds.LOST)
            case rules.LevelCleared():
                self.celebrate(f"Level {self.state.level}", sounds.CLEARED)

    def celebrate(self, words: str, sound: Sound) -> None:
        self.effects.words((FIELD.centerx, 460), words, AMBER, 72, delay=0.1)
        self.effects.sparks((FIELD.centerx, 430), AMBER, 40, speed=900, size=4)
        self.sounds.append(sound)

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self.wall.animate(seconds)
        # A frame in which bricks break has enough to do, so the score may wait for the next.
        self._frames_behind += 1
        if not self._broken_this_tick or self._frames_behind > MOST_FRAMES_BEHIND:
            self._score_shown, self._frames_behind = self.state.score, 0
        self.paddle.recoil = theme.approach(self.paddle.recoil, 0, seconds)

    def draw_field(self, canvas: Picture, blend: float) -> None:
        self.effects.draw_shaken(canvas, self.wall.picture())
        with canvas.clipped(Rect(FIELD.left - 8, FIELD.top, FIELD.width + 16, HEIGHT)):
            for ball in self.balls:
                ball.update(blend, self.ball_colour)
            self.draw_pieces(canvas, blend)
            for path in self.paths_ahead() if self.shows_aim_guide else ():
                aim_guide.draw_path(canvas, path, self.ball_colour)
            draw_trails(canvas, self.balls, self.ball_colour)
            draw_sprites(canvas, self.balls)
        self.effects.draw(canvas)

    def paths_ahead(self) -> list[list[Point]]:
        """For the aim guide."""
        return [aim_guide.path_of(ball, partial(fly, self.state)) for ball in self.state.balls]

    def draw_pieces(self, canvas: Picture, blend: float) -> None:
        """Draw what lies over the wall and under the balls."""
        self.paddle.update(blend)
        draw_sprites(canvas, [self.paddle])

    def draw_hud(self, canvas: Picture) -> None:
        self.draw_scores(canvas)
        self._draw_lives(canvas)
        self.draw_progress(canvas)

    def draw_scores(self, canvas: Picture) -> None:
        state = self.state
        score = self._score_shown if self._broken_this_tick and not state.over else state.score
        readouts.number(canvas, SCORE, "Score", score, AMBER)
        best = max(self.best, score * self.is_ranked)
        readouts.number(canvas, BEST, "Best", best, AMBER if best == score > 0 else theme.TEXT)

    def draw_progress(self, canvas: Picture) -> None:
        state = self.state
        readouts.number(canvas, LEVEL, "Level", state.level)
        readouts.number(canvas, BRICKS_LEFT, "Bricks left", len(state.wall))
        speed = max(map(speed_of, state.balls), default=0)
        readouts.gauge(canvas, SPEED, "Ball speed", speed / rules.TOP_SPEED, CYAN)
        if any(ball.is_riding for ball in state.balls) and not self.house_seats:
            text.write(canvas, "Ready to launch", colour=DIM, center=(FIELD.centerx, 580))

    def _draw_lives(self, canvas: Picture) -> None:
        lives, (x, y) = self.state.lives, readouts.labelled(canvas, LIVES_LEFT, "Lives")
        if lives > LIVES:
            art.stamp(canvas, pictures.ball_picture(10), (x - 32, y))
            text.write(canvas, f"×{lives}", 36, bold=True, room=88, midleft=(x - 10, y))
            return
        for life in range(LIVES):
            place = (x + (life - 1) * 40, y)
            if life < lives:
                art.stamp(canvas, pictures.ball_picture(10), place)
            else:
                canvas.circle(place, 9, DIM, 1)

    @property
    def spotlight(self) -> Rect:
        return Rect(FIELD.left - 12, 0, FIELD.width + 24, HEIGHT)

    @property
    def prompt_area(self) -> Rect | None:
        """Until the first points are scored."""
        is_waiting = self.state.balls and all(ball.is_riding for ball in self.state.balls)
        return PROMPT if is_waiting and not self.state.score else None

    def to_field(self, place: Point) -> Point:
        return place[0] - FIELD.left, place[1] - FIELD.top

    def verdict(self) -> tuple[str, str]:
        return "Game over", f"Level {self.state.level}, with {self.state.score:,} points."

    def show_hit(self, brick: Brick, points: int, colour: Colour, sound: Sound) -> None:
        place, is_broken = on_canvas(brick.x, brick.y), brick.health <= 0
        self.wall.refresh(brick.cell, 0 if is_broken else self.effects.flash(0.08))
        if points:
            self.effects.points(place, points, _pale(colour))
        self._broken_this_tick += is_broken
        if self._broken_this_tick > 1:  # full effects for each would hide the field
            self.effects.shards(place, colour, 2, gravity=700)
            return
        self.effects.sparks(place, colour, 6)
        self.sounds.append(sound)
        if is_broken:
            self.effects.shards(place, colour, 5 + 2 * brick.strength, gravity=700)
            self.effects.ring(place, colour, 44)
            self.effects.shake(1.5 * brick.strength - 1)
            self.sounds.append(sounds.broken(self._streak))
            self._streak += 1


@cache
def _pale(colour: Colour) -> Colour:
    return mix(colour, WHITE, 0.6)
