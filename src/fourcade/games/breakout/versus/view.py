"""Versus on screen."""

from collections.abc import Sequence
from functools import partial

from fourcade.cabinet.look import art, text, theme
from fourcade.cabinet.look.theme import AMBER, BODY, HEADING, LARGE, TEXT, VIOLET, WHITE, mix
from fourcade.cabinet.view import View
from fourcade.core.controls import Point
from fourcade.core.rules import Event
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.breakout.campaign.pictures import colour_of_drop, drop_picture
from fourcade.games.breakout.campaign.sounds import EFFECT_ENDED, of_drop
from fourcade.games.breakout.classic import aim_guide
from fourcade.games.breakout.classic import sounds as classic_sounds
from fourcade.games.breakout.classic.physics import clamp
from fourcade.games.breakout.classic.pictures import FIELD, on_canvas
from fourcade.games.breakout.classic.rules import EdgeHit
from fourcade.games.breakout.classic.sprites import (
    BallSprite,
    PaddleSprite,
    Wall,
    draw_sprites,
    draw_trails,
)
from fourcade.games.breakout.classic.state import TICK
from fourcade.games.breakout.versus import events, hud, motion, pictures, sounds
from fourcade.games.breakout.versus.drops import FALL_SPEED
from fourcade.games.breakout.versus.pictures import COLOURS, GOAL_LINES, NAMES
from fourcade.games.breakout.versus.rules import COUNTDOWN, SECOND
from fourcade.games.breakout.versus.state import GOALS_TO_WIN, SEATS, Drop, VersusBrick, VersusState

COURT = Rect(FIELD.left - 8, 0, FIELD.width + 16, theme.HEIGHT)
HALF = Rect(FIELD.left, 0, FIELD.width, FIELD.centery)
INWARDS = (-1, 1)  # the way from each seat's end to the wall, in y
FIREWORKS_A_SECOND = 2.5
MOST_GUIDED = 3  # balls


class VersusView(View[VersusState]):
    music = sounds.MUSIC
    hint_area = Rect(FIELD.right + 28, 250, 172, 446)
    seat_colours = COLOURS
    touch_areas = (HALF.move(0, HALF.height), HALF)
    has_aim_guide = True
    finale = 2.4

    def __init__(self, state: VersusState) -> None:
        super().__init__(state)
        self.paddles = [PaddleSprite(paddle) for paddle in state.paddles]
        self.balls = [BallSprite(ball) for ball in state.balls]
        self.wall = Wall(pictures.brick_picture, pictures.court)
        self.wall.lay(state.wall, wipe=False)
        self._streaks = [0, 0]  # bricks that each has broken since their last return
        self._until_firework = 0.0

    def remember(self) -> None:
        for paddle in self.paddles:
            paddle.remember()
        for ball in self.balls:
            ball.remember()

    def react(self, events: Sequence[Event]) -> None:
        state = self.state
        for event in events:
            self._on_event(event)
        sprites = {id(sprite.ball): sprite for sprite in self.balls}
        self.balls = [sprites.get(id(ball)) or BallSprite(ball) for ball in state.balls]

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self.wall.animate(seconds)
        for paddle in self.paddles:
            paddle.recoil = theme.approach(paddle.recoil, 0, seconds)
        self._until_firework -= seconds
        if self.state.over and self._until_firework <= 0 and (colour := self.winning_colour):
            self._until_firework, rng = 1 / FIREWORKS_A_SECOND, self.effects.rng
            place = on_canvas(rng.uniform(80, 760), rng.choice((130, 560)) + rng.uniform(-50, 50))
            self.effects.sparks(place, colour, 30, speed=420, size=4)

    def draw_field(self, canvas: Picture, blend: float) -> None:
        self.effects.draw_shaken(canvas, self.wall.picture())
        with canvas.clipped(COURT):
            self._draw_drops(canvas, blend)
            if self.shows_aim_guide:
                self._draw_aim_guide(canvas)
            for seat in SEATS:
                self._draw_paddle(canvas, seat, blend)
            self._draw_balls(canvas, blend)
            self.effects.draw(canvas)

    def draw_hud(self, canvas: Picture) -> None:
        state = self.state
        for seat in SEATS:
            hud.draw_player(canvas, state, seat, self.seat_label(seat))
        hud.draw_match(canvas, state)
        if state.over:
            art.stamp(canvas, pictures.shade(), FIELD.center)
            headline = art.headline(self.verdict()[0], 88, self.winning_colour or VIOLET)
            art.stamp(canvas, headline, FIELD.center)
        elif state.ticks < COUNTDOWN:
            self._draw_introduction(canvas)

    @property
    def spotlight(self) -> Rect:
        return Rect(FIELD.left - 12, 0, FIELD.width + 24, theme.HEIGHT)

    @property
    def wait_to_start(self) -> float:
        return max(COUNTDOWN - self.state.ticks, 0) / SECOND

    def to_field(self, place: Point) -> Point:
        return place[0] - FIELD.left, place[1] - FIELD.top

    def verdict(self) -> tuple[str, str]:
        state = self.state
        first, second = state.goals
        minutes, seconds = divmod(max(state.ticks - COUNTDOWN, 0) // SECOND, 60)
        how = "Won in" if state.over else "Called off after"
        headline = "A draw" if first == second else f"{NAMES[second > first]} wins"
        return headline, f"{how} {minutes}:{seconds:02}."

    def _on_event(self, event: Event) -> None:
        match event:
            case events.Served(player):
                self.sounds.append(sounds.SERVE[player])
            case events.Returned(player, x, y):
                self._streaks[player] = 0
                self.paddles[player].recoil = -6 * INWARDS[player]
                self.effects.sparks(on_canvas(x, y), COLOURS[player], 8)
                self.sounds.append(sounds.RETURN[player])
            case events.Saved(_, x, y):
                self.effects.sparks(on_canvas(x, y), colour_of_drop("floor"), 12)
                self.sounds.append(sounds.SAVE)
            case EdgeHit(x, y):
                self.effects.sparks(on_canvas(x, y), VIOLET, 4, speed=140)
                self.sounds.append(classic_sounds.EDGE)
            case events.Struck(player, brick):
                self._show_hit(player, brick)
            case events.Caught(drop):
                self._show_catch(drop)
            case events.EffectEnded():
                self.sounds.append(EFFECT_ENDED)
            case events.Goal(player, x):
                self._show_goal(player, x)
            case events.WallBuilt():
                self._show_new_wall()

    def _show_new_wall(self) -> None:
        """Show it all at once, since balls are in flight and can hit it at once."""
        self.wall.lay(self.state.wall, wipe=False)
        for cell in self.state.wall:
            self.wall.refresh(cell, self.effects.flash(0.12))
        self.effects.ring(FIELD.center, VIOLET, 130)
        self.sounds.append(sounds.NEW_WALL)

    def _show_hit(self, player: int, brick: VersusBrick) -> None:
        place, colour = on_canvas(brick.x, brick.y), pictures.colour_of(brick)
        self.wall.refresh(brick.cell, self.effects.flash(0.08) if brick.health > 0 else 0)
        self.effects.sparks(place, colour, 6)
        self.sounds.append(classic_sounds.BRICKS[brick.kind])
        if brick.health <= 0:
            self.effects.shards(place, colour, 5 + brick.strength)
            self.effects.ring(place, COLOURS[player], 44)
            self.sounds.append(classic_sounds.broken(self._streaks[player]))
            self._streaks[player] += 1

    def _show_catch(self, drop: Drop) -> None:
        colour = colour_of_drop(drop.kind)
        self.effects.sparks(on_canvas(drop.x, drop.y), colour, 10)
        self.effects.words(self._before_paddle(drop.player), drop.kind.title(), colour, LARGE)
        self.sounds.append(of_drop(drop.kind))

    def _show_goal(self, scorer: int, x: float) -> None:
        state, loser, colour = self.state, 1 - scorer, COLOURS[scorer]
        place = (FIELD.left + x, GOAL_LINES[loser])
        self.effects.sparks(place, colour, 36, speed=620, size=4)
        self.effects.ring(place, colour, 130)
        self.effects.shake(7)
        is_bad_news = scorer in self.house_seats and loser not in self.house_seats
        if state.over:
            self.sounds.append(sounds.DEFEAT if is_bad_news else sounds.VICTORY)
            return
        self.sounds.append(sounds.LET_IN if is_bad_news else sounds.GOAL[scorer])
        is_match_point = state.goals[scorer] >= GOALS_TO_WIN - 1
        words = f"Match point to {NAMES[scorer]}" if is_match_point else f"{NAMES[scorer]} scores"
        self.effects.words((FIELD.centerx, FIELD.centery + 20), words, colour, HEADING + 8)

    def _before_paddle(self, seat: int) -> Point:
        """Return a place for words, from which they float up without covering the paddle."""
        paddle = self.state.paddles[seat]
        return on_canvas(paddle.x, paddle.y + (90 if seat else -40))

    def _draw_aim_guide(self, canvas: Picture) -> None:
        fly, top = partial(motion.fly, self.state), self.state.paddles[1].y
        for ball in self.state.balls[:MOST_GUIDED]:
            aim_guide.draw_path(canvas, aim_guide.path_of(ball, fly, top), COLOURS[ball.player])

    def _draw_drops(self, canvas: Picture, blend: float) -> None:
        behind = FALL_SPEED * (1 - blend) * TICK * (not self.state.over)
        for drop in self.state.drops:
            place = on_canvas(drop.x, drop.y + INWARDS[drop.player] * behind)
            art.stamp(canvas, drop_picture(drop.kind), place)

    def _draw_paddle(self, canvas: Picture, seat: int, blend: float) -> None:
        effects, sprite = self.state.effects[seat], self.paddles[seat]
        if "floor" in effects:
            floor = Rect(FIELD.left, GOAL_LINES[seat] - 6 * seat, FIELD.width, 6)
            art.neon(canvas, floor, colour_of_drop("floor"), min(effects["floor"], 1))
        sprite.update(blend, theme.DIM if "freeze" in effects else COLOURS[seat])
        draw_sprites(canvas, [sprite])

    def _draw_balls(self, canvas: Picture, blend: float) -> None:
        for ball, sprite in zip(self.state.balls, self.balls, strict=False):
            colour = COLOURS[ball.player]
            is_piercing = "pierce" in self.state.effects[ball.player]
            sprite.update(blend, colour)
            draw_trails(canvas, [sprite], AMBER if is_piercing else colour)
            draw_sprites(canvas, [sprite])
            if ball.player:
                middle = sprite.image.rect(topleft=sprite.corner).center
                art.stamp(canvas, pictures.hollow(), middle)

    def _draw_introduction(self, canvas: Picture) -> None:
        x, y = FIELD.center
        art.stamp(canvas, pictures.shade(), (x, y), 3 * self.wait_to_start)
        aim = f"Get a ball past your rival, {GOALS_TO_WIN} times."
        art.stamp(canvas, text.outlined(aim, BODY, TEXT), (x, y + 120))
        for seat, sprite in enumerate(self.paddles):
            label = text.outlined(self.seat_label(seat), LARGE, mix(COLOURS[seat], WHITE, 0.3))
            reach = min(label.width, FIELD.width) / 2 + 8
            along = clamp(sprite.x, reach, FIELD.width - reach)
            art.stamp(canvas, label, on_canvas(along, sprite.paddle.y + 52 * INWARDS[seat]))
