"""The strip above the field: each player's gauges on their own side, and the clock between."""

import math

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import DIM, LARGE, MAGENTA, PANEL, SMALL, TEXT, WIDTH, Colour
from fourcade.drawing.back_end import cached_attribute
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.mining.classic.pictures import COLOURS
from fourcade.games.mining.classic.pictures import ship as ship_picture
from fourcade.games.mining.classic.view import LAST_SECONDS, NAMES, format_clock
from fourcade.games.mining.expedition import background, pictures
from fourcade.games.mining.expedition.ship import FULL, HOLD, Ship
from fourcade.games.mining.expedition.state import ROUNDS_TO_WIN, ExpeditionState

LOW = 33  # fuel or health at which its gauge changes colour

CLOCK = Rect(578, 0, 124, 66)
# Green's places. Yellow's are their mirror images.
CARD = Rect(10, 6, 568, 60)
BADGE, NAME, SCORE = Rect(16, 6, 44, 60), Rect(62, 6, 130, 60), Rect(194, 6, 84, 60)
FUEL, HEALTH, CARGO = Rect(286, 6, 96, 60), Rect(394, 6, 66, 60), Rect(472, 6, 94, 60)


class Hud:
    """The strip's picture. Only the parts that have changed are drawn again."""

    def __init__(self) -> None:
        self._shown: dict[object, object] = {}  # what each part shows

    def draw(
        self, canvas: Picture, state: ExpeditionState, labels: list[str], may_lag: bool
    ) -> None:
        """With `may_lag`, it may show the last frame's figures."""
        strip = self._strip
        if not (may_lag and self._shown):
            self._update(state, labels)
        canvas.blit(strip)

    @cached_attribute
    def _ground(self) -> Picture:
        sky = background.backdrop(background.sector(1))  # all are alike up here
        return sky.copy(Rect(0, 0, WIDTH, CARD.bottom))

    @cached_attribute
    def _strip(self) -> Picture:
        self._shown.clear()
        strip = self._ground.copy()
        for player in range(len(NAMES)):
            art.panel(strip, _mirrored(CARD, player))
            badge = pictures.turned(ship_picture(player), 90, 0.72)
            art.stamp(strip, badge, _mirrored(BADGE, player).center)
        return strip

    def _update(self, state: ExpeditionState, labels: list[str]) -> None:
        clock = format_clock(state.seconds_left, endless="Endless")
        if self._has_changed("clock", (clock, len(state.results))):
            self._draw_clock(clock, state)
        for player, (ship, label) in enumerate(zip(state.ships, labels, strict=True)):
            figures = (label, ship.bank, math.ceil(ship.fuel), ship.health, ship.cargo)
            if self._has_changed(player, figures):
                self._draw_player(player, ship, label)

    def _draw_clock(self, clock: str, state: ExpeditionState) -> None:
        strip, colour = self._strip, MAGENTA if state.seconds_left <= LAST_SECONDS else TEXT
        strip.blit(self._ground, CLOCK, CLOCK)
        text.write(strip, clock, LARGE + 4, colour, bold=True, room=112, center=(WIDTH // 2, 25))
        for player, wins in enumerate(state.wins):
            for number in range(ROUNDS_TO_WIN):
                x = WIDTH / 2 + (43 - 24 * number) * (1 if player else -1)
                art.stamp(strip, pictures.win_marker(player, number < wins), (x, 56))

    def _draw_player(self, player: int, ship: Ship, label: str) -> None:
        strip, colour = self._strip, COLOURS[player]
        if place := self._cleared(NAME, player, label):
            for words, y, ink in ((NAMES[player], 24, colour), (label, 48, DIM)):
                anchor = {"midright": (place.right, y)} if player else {"midleft": (place.left, y)}
                text.write(strip, words, SMALL, ink, bold=ink == colour, room=place.width, **anchor)
        if place := self._cleared(SCORE, player, ship.score):
            score = f"{ship.score:,.0f}"
            text.write(strip, score, 42, bold=True, room=place.width, center=place.center)
        if place := self._cleared(FUEL, player, math.ceil(ship.fuel)):
            draw_fuel(strip, place, ship)
        if place := self._cleared(HEALTH, player, ship.health):
            draw_health(strip, place, ship, colour)
        if place := self._cleared(CARGO, player, ship.cargo):
            draw_cargo(strip, place, ship)

    def _cleared(self, greens_place: Rect, player: int, figure: object) -> Rect | None:
        """Wipe a part clean and return its place, if what it shows has changed."""
        if not self._has_changed((player, greens_place.left), figure):
            return None
        place = _mirrored(greens_place, player)
        self._strip.fill(PANEL, place.inflate(4, -8))
        return place

    def _has_changed(self, part: object, shows: object) -> bool:
        before, self._shown[part] = self._shown.get(part), shows
        return shows != before


def _mirrored(place: Rect, player: int) -> Rect:
    return place.move_to(right=WIDTH - place.left) if player else place


def draw_fuel(canvas: Picture, place: Rect, ship: Ship) -> None:
    fuel = math.ceil(ship.fuel) / FULL  # rounded up, so that 0% means that none is left
    _gauge(canvas, place, f"Fuel {fuel:.0%}", fuel, pictures.ORANGE, ship.fuel <= LOW)


def draw_health(canvas: Picture, place: Rect, ship: Ship, colour: Colour) -> None:
    _gauge(canvas, place, "Health", ship.health / FULL, colour, ship.health <= LOW)


def draw_cargo(canvas: Picture, place: Rect, ship: Ship) -> None:
    cargo = "Hold full" if ship.is_full else f"Cargo {ship.cargo:.0f}"
    _gauge(canvas, place, cargo, ship.cargo / HOLD, pictures.ORE, False)


def _gauge(
    canvas: Picture, place: Rect, label: str, share: float, colour: Colour, is_low: bool
) -> None:
    text.write(canvas, label, SMALL, MAGENTA if is_low else TEXT, center=(place.centerx, 25))
    art.bar(canvas, Rect(place.left, 43, place.width, 12), share, MAGENTA if is_low else colour)
