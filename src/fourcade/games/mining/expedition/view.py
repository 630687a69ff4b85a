"""The expedition on screen."""

import math
from collections import deque
from collections.abc import Sequence

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import HEADING, HEIGHT, VIOLET, WHITE, WIDTH
from fourcade.cabinet.view import View
from fourcade.core.controls import Controls, Point
from fourcade.core.errors import counted
from fourcade.core.rules import Event
from fourcade.drawing.geometry import Rect, Vector
from fourcade.drawing.picture import Picture
from fourcade.games.mining.classic.geometry import Place
from fourcade.games.mining.classic.pictures import COLOURS
from fourcade.games.mining.classic.sounds import COUNTDOWN
from fourcade.games.mining.classic.view import LAST_SECONDS, NAMES
from fourcade.games.mining.expedition import background, banners, pictures, sounds
from fourcade.games.mining.expedition.asteroid_sprites import AsteroidSprites
from fourcade.games.mining.expedition.background import FIELD, drawn_at, on_canvas
from fourcade.games.mining.expedition.event_effects import EventEffects
from fourcade.games.mining.expedition.events import CrossedEdge, Returned, RoundEnded
from fourcade.games.mining.expedition.field import SECOND
from fourcade.games.mining.expedition.hud import LOW, Hud
from fourcade.games.mining.expedition.ship import Ship
from fourcade.games.mining.expedition.ship_sprite import ShipSprite
from fourcade.games.mining.expedition.state import ExpeditionState
from fourcade.games.mining.expedition.warm_up import warm_caches

BRAKE_WITHIN = 120  # pixels from the ship: a right click nearer than this brakes
COMET_TAIL = 36  # ticks
FIREWORK_EVERY = 0.45  # seconds
STATION_SPIN = 14  # degrees a second


class ExpeditionView(View[ExpeditionState]):
    music = sounds.MUSIC
    seat_colours = COLOURS
    hint_area = Rect(12, HEIGHT - 46, WIDTH - 24, 44)
    finale = 5.0  # for the last round's results

    def __init__(self, state: ExpeditionState) -> None:
        super().__init__(state)
        self._sprites = [ShipSprite(state, player) for player in range(len(state.ships))]
        self._asteroids, self._hud = AsteroidSprites(state), Hud()
        self._event_effects = EventEffects(state, self.effects, self.sounds)
        self._comet_tail: deque[Point] = deque(maxlen=COMET_TAIL)
        self._has_events = False  # since the last frame
        self._is_deferring = True  # so that the first frame is not
        self._seconds = 0.0
        self._results_age = math.inf
        self._camera = Vector(*self._camera_target())
        self._parallax = Vector(0, 0)
        self.remember()

    def remember(self) -> None:
        self._seconds_before = self.state.seconds_left
        self._had_fuel = [ship.fuel > 0 for ship in self.state.ships]
        self._was_safe = [not sprite.danger for sprite in self._sprites]

    def react(self, events: Sequence[Event]) -> None:
        self._has_events |= bool(events)
        for event in events:
            self._event_effects.on_event(event)
            match event:
                case CrossedEdge(player) | Returned(player):
                    self._sprites[player].reappear()
                case RoundEnded():
                    self._results_age = 0.0
        state = self.state
        left = state.seconds_left
        if 0 < left <= LAST_SECONDS and math.ceil(left) < self._seconds_before:
            self.sounds.append(COUNTDOWN)
        for player, sprite in enumerate(self._sprites):
            sprite.follow()
            self._spark_if_damaged(sprite.ship)
            if player < len(self.state.scores) and player not in self.house_seats:
                self._play_ship_sounds(player, sprite)
        self._follow_comet()

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self._seconds += seconds
        self._results_age += seconds
        if self.state.over:
            self._celebrate(seconds)
        for sprite in self._sprites:
            sprite.animate(seconds)
        green, yellow = self.state.ships[0], self.state.ships[-1]  # a mission may have one
        glide = 1 - math.exp(-3 * seconds)
        self._camera = self._camera.lerp(self._camera_target(), glide)
        self._parallax = self._parallax.lerp((green.x + yellow.x, green.y + yellow.y), glide)

    def draw_field(self, canvas: Picture, blend: float) -> None:
        # A frame with events has enough to do, so it puts off what can wait. Two in a row do not.
        self._is_deferring = self._has_events and not self._is_deferring
        self._has_events = False
        if not self._is_deferring:
            self._asteroids.redraw_one()
        lag = 1 - blend if self.state.phase == "play" else 0
        self.effects.draw_shaken(canvas, background.backdrop(self.sky))
        if self.effects.reduced_motion:
            background.draw_stars(canvas, 0, (0, 0))
        else:
            background.draw_stars(canvas, self._seconds, (self._parallax.x, self._parallax.y))
        with canvas.clipped(FIELD.inflate(8, 8)):
            self.draw_things(canvas, lag)
            self.effects.draw(canvas)

    @property
    def sky(self) -> background.Sector:
        return background.sector(self.state.round)

    def draw_scenery(self, canvas: Picture, blend: float) -> None:
        super().draw_scenery(canvas, blend)
        warm_caches(steps=8)  # at the title, so that little is left to do when play starts

    def draw_things(self, canvas: Picture, lag: float) -> None:
        state = self.state
        for player, sprite in enumerate(self._sprites):
            self._draw_station(canvas, player)
            sprite.draw_trail(canvas)
        self._asteroids.draw(canvas, lag)
        self._draw_pickups(canvas, lag)
        for shot in state.shots:
            degrees = round(math.degrees(math.atan2(shot.vy, shot.vx)) / 6) * 6
            bolt = pictures.turned(pictures.shot(shot.player), degrees)
            art.stamp(canvas, bolt, drawn_at(shot, lag))
        for sprite in self._sprites:
            sprite.draw(canvas, lag)

    def draw_hud(self, canvas: Picture) -> None:
        state, labels = self.state, [self.seat_label(seat) for seat in range(len(NAMES))]
        warm_caches()
        self._hud.draw(canvas, state, labels, may_lag=self._is_deferring)
        if state.phase == "countdown":
            banners.draw_introduction(canvas, state, labels)
        elif state.phase != "play":
            banners.draw_results(canvas, state, self._results_age)
        else:
            banners.draw_comet_banner(canvas, state)

    @property
    def spotlight(self) -> Rect:
        return Rect(0, 0, 504, 420).move_to(center=self._camera).clamp(FIELD.inflate(-16, -16))

    def to_field(self, place: Point) -> Point:
        return place[0] - FIELD.centerx, FIELD.centery - place[1]

    def interpret(self, controls: Controls, seat: int) -> Controls:
        """Turn to the mouse, unless a key turns the ship. Only a right click changes speed."""
        if controls.pointer is None or controls.x:
            return Controls(controls.x, controls.y, controls.a)
        is_near = self.state.ships[seat].distance_to(Place(*controls.pointer)) < BRAKE_WITHIN
        throttle = (1.0 if is_near else -1.0) if controls.b else controls.y
        return Controls(y=throttle, a=controls.a, pointer=controls.pointer)

    @property
    def wait_to_start(self) -> float:
        return self.state.wait / SECOND if self.state.phase == "countdown" else 0

    def verdict(self) -> tuple[str, str]:
        state = self.state
        green, yellow = state.scores
        title = "A draw" if green == yellow else f"{NAMES[green < yellow]} wins"
        fewer, more = sorted(state.wins)
        if not state.over:
            return title, "The match was cut short, so ore decides."
        if more == fewer:
            return title, "Level on rounds, so ore decides."
        rounds, bonus = counted(more, "round"), min(green, yellow)
        return title, f"By {rounds} to {fewer}, with a bonus of {bonus:,.0f} for winning."

    def _play_ship_sounds(self, player: int, sprite: ShipSprite) -> None:
        """Play the warnings and the engine of a person's ship."""
        if sprite.danger and self._was_safe[player]:
            self.sounds.append(sounds.WARNING)
        if sprite.ship.fuel <= 0 and self._had_fuel[player]:
            self.sounds.append(sounds.NO_FUEL)
        if sprite.thrust and self.state.phase == "play":
            self.sounds.append(sounds.THRUST)

    def _spark_if_damaged(self, ship: Ship) -> None:
        if 0 < ship.health <= LOW and self.state.phase == "play" and self.state.ticks % 6 == 0:
            self.effects.sparks(drawn_at(ship, 0), pictures.ORANGE, 1, speed=110, size=4)

    def _celebrate(self, seconds: float) -> None:
        """Set off fireworks in the winner's colour, on each side of the results in turn."""
        count, since = divmod(self._seconds, FIREWORK_EVERY)
        if since < seconds and (colour := self.winning_colour):
            rng = self.effects.rng
            x = rng.uniform(430, 570) * (1 if count % 2 else -1)
            self._event_effects.firework(on_canvas(x, rng.uniform(-220, 220)), colour)

    def _follow_comet(self) -> None:
        comet = next((each for each in self.state.pickups if each.kind == "comet"), None)
        if comet is None:
            self._comet_tail.clear()
        elif self.state.phase == "play":
            self._comet_tail.append(drawn_at(comet, 0))
            if self.state.ticks % 3 == 0:
                self.effects.sparks(drawn_at(comet, 0), WHITE, 1, speed=90)

    def _draw_station(self, canvas: Picture, player: int) -> None:
        station, ship = self.state.stations[player], self.state.ships[player]
        place = on_canvas(station.x, station.y)
        if ship.is_full or ship.fuel <= 0:
            strength = 0.3 + self.effects.flash(0.12) * math.sin(self._seconds * 6)
            pictures.add_light(canvas, COLOURS[player], 96, place, strength)
        degrees = round(self._seconds * STATION_SPIN) % pictures.station_turn(player)
        art.stamp(canvas, pictures.station(player, degrees), place)
        if ship.away and self.state.phase == "play":
            seconds = str(math.ceil(ship.away / SECOND))
            art.stamp(canvas, text.outlined(seconds, HEADING, COLOURS[player]), place)

    def _draw_pickups(self, canvas: Picture, lag: float) -> None:
        lights = pictures.streak(pictures.ORE, VIOLET, COMET_TAIL, 22, 0.5)
        pictures.draw_streak(canvas, lights, self._comet_tail)
        for pickup in self.state.pickups:
            x, y = drawn_at(pickup, lag)
            if pickup.kind == "comet":
                art.stamp(canvas, pictures.pickup("comet"), (x, y))
            else:
                place = (x, y + 2.5 * math.sin(self._seconds * 3 + x / 40))
                art.stamp(canvas, pictures.pickup(pickup.kind), place, pickup.ticks_left / SECOND)

    def _camera_target(self) -> Point:
        """Return a place near green, on the side where yellow is."""
        places = [Vector(ship.x, ship.y) for ship in self.state.ships]
        green, yellow = places[0], places[-1]
        return on_canvas(*green.move_towards(green.lerp(yellow, 0.5), 90))
