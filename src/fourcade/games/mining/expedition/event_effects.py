"""The sparks, words and sound for each event of the expedition."""

from fourcade.cabinet.audio.notes import Sound
from fourcade.cabinet.look.effects import Effects, Particle
from fourcade.cabinet.look.theme import BODY, LARGE, MAGENTA, WHITE, Colour
from fourcade.core.controls import Point
from fourcade.core.rules import Event
from fourcade.drawing.geometry import Vector
from fourcade.drawing.picture import Picture
from fourcade.games.mining.classic.geometry import Thing
from fourcade.games.mining.classic.pictures import COLOURS
from fourcade.games.mining.classic.sounds import CROSSED_EDGE
from fourcade.games.mining.expedition import events, sounds
from fourcade.games.mining.expedition.asteroid_pictures import HUGE_STONE, STONE
from fourcade.games.mining.expedition.background import FIELD, on_canvas
from fourcade.games.mining.expedition.field import Asteroid, Pickup
from fourcade.games.mining.expedition.pictures import ORANGE, ORE, PICKUP_COLOURS, add_light
from fourcade.games.mining.expedition.ship import HOLD
from fourcade.games.mining.expedition.state import ExpeditionState

WORD_ROOM = FIELD.inflate(-140, -120).move(0, 20)  # words rise, and must not go under the HUD
POWER_UP, DOCK, BLAST = 60, 90, 110  # the radii of rings
GLINT = 44  # and of the flare as ore is gained


class Flare(Particle):
    def draw(self, canvas: Picture) -> None:
        add_light(canvas, self.colour, int(self.size), self.centre, round(4 * (1 - self.age)) / 4)


class EventEffects:
    def __init__(self, state: ExpeditionState, effects: Effects, waiting: list[Sound]) -> None:
        self._state, self._effects, self._play = state, effects, waiting.append

    def on_event(self, event: Event) -> None:
        effects, play = self._effects, self._play
        match event:
            case events.Mined(player, asteroid, ore):
                effects.shards(_at(asteroid), STONE, 6)
                self._gain(player, asteroid, ore)
            case events.Collected(player, pickup, ore):
                self._collect(player, pickup, ore)
            case events.Banked(ore=0):
                play(sounds.SERVICED)
            case events.Banked(player, ore):
                place = _at(self._state.stations[player])
                effects.ring(place, COLOURS[player], DOCK)
                effects.sparks(place, ORE, 6 + int(ore) // 8, speed=300, size=4)
                self._say((place[0], place[1] - 62), f"Banked {ore:.0f}", COLOURS[player], BODY + 4)
                play(sounds.BANKED[player])
            case events.Fired(player):
                play(sounds.FIRED[player])
            case events.Chipped():
                effects.sparks(_at(event), WHITE, 4)
                play(sounds.CHIPPED)
            case events.Shattered(asteroid):
                self._shatter(asteroid)
            case events.Hit(player) if self._state.ships[player].shield:
                effects.sparks(_at(event), PICKUP_COLOURS["shield"], 7, speed=280)
                play(sounds.CHIPPED)
            case events.Hit():
                effects.sparks(_at(event), ORANGE, 9, speed=320, size=4)
                effects.shake(3)
                play(sounds.HIT)
            case events.Bumped():
                effects.sparks(_at(event), WHITE, 12, speed=340)
                effects.shake(4)
                play(sounds.BUMPED)
            case events.Wrecked(player, ore_lost=ore):
                self._explode(_at(event), COLOURS[player], ORANGE)
                news = f"Spilled {ore:.0f}" if ore else "Wrecked"
                self._say(on_canvas(event.x, event.y + 64), news, MAGENTA, LARGE)
                play(sounds.WRECKED)
            case events.CrossedEdge(player, ore_lost=ore):
                effects.sparks(_at(event), MAGENTA, 26, speed=420, size=4)
                effects.ring(_at(self._state.stations[player]), COLOURS[player], DOCK)
                effects.shake(7)
                self._say(_at(event), f"Lost {ore:.0f}" if ore else "Out!", MAGENTA, LARGE)
                play(CROSSED_EDGE)
            case events.Returned(player):
                effects.ring(_at(self._state.stations[player]), COLOURS[player], DOCK)
                play(sounds.RETURNED)
            case events.CometAppeared():
                play(sounds.COMET_APPEARED)
            case events.RoundEnded():
                play(sounds.MATCH_OVER if self._state.over else sounds.ROUND_OVER)

    def firework(self, place: Point, colour: Colour) -> None:
        self._flare(place, colour, 70)
        self._effects.sparks(place, colour, 34, speed=380, size=5)
        self._effects.sparks(place, WHITE, 10)

    def _gain(self, player: int, source: Thing, ore: int) -> None:
        ship, chimes = self._state.ships[player], sounds.MINED[player]
        self._effects.sparks(_at(source), ORE, 8, speed=260)
        self._flare(_at(source), ORE, GLINT)
        self._say(on_canvas(ship.x, ship.y + 30), f"+{ore:.0f}", COLOURS[player], BODY + 2)
        fullness = int(len(chimes) * ship.cargo / HOLD)
        self._play(sounds.HOLD_FULL if ship.is_full else chimes[fullness])

    def _collect(self, player: int, pickup: Pickup, ore: int) -> None:
        place, colour = _at(pickup), PICKUP_COLOURS[pickup.kind]
        if pickup.kind == "ore":
            self._gain(player, pickup, ore)
        elif pickup.kind == "comet":
            self._explode(place, ORE, WHITE)
            self._say(place, f"+{ore}", COLOURS[player], 56)
            self._play(sounds.COMET_CAUGHT)
        else:
            self._effects.ring(place, colour, POWER_UP)
            self._effects.sparks(place, colour, 10)
            self._say(place, pickup.kind.title(), colour, BODY + 2)
            self._play(sounds.POWER_UPS[pickup.kind])

    def _shatter(self, asteroid: Asteroid) -> None:
        if asteroid.huge:
            self._explode(_at(asteroid), HUGE_STONE, MAGENTA)
            self._play(sounds.SHATTERED)
        else:
            self._effects.shards(_at(asteroid), STONE, 10)

    def _explode(self, place: Point, debris: Colour, fire: Colour) -> None:
        self._flare(place, fire, BLAST)
        self._effects.ring(place, fire, BLAST)
        self._effects.shards(place, debris, 16)
        self._effects.sparks(place, fire, 26, speed=520, size=5)
        self._effects.shake(9)

    def _flare(self, place: Point, colour: Colour, radius: int) -> None:
        if not self._effects.reduced_motion:
            self._effects.particles.append(Flare(Vector(*place), colour, radius, lifetime=0.3))

    def _say(self, place: Point, words: str, colour: Colour, size: int) -> None:
        x = min(max(place[0], WORD_ROOM.left), WORD_ROOM.right)
        y = min(max(place[1], WORD_ROOM.top), WORD_ROOM.bottom)
        self._effects.words((x, y), words, colour, size, delay=0.04)  # two frames after the sparks


def _at(thing: Thing) -> Point:
    return on_canvas(thing.x, thing.y)
