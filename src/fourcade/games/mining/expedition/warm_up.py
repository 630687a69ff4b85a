"""Drawing what play will need beforehand, so that a busy frame never has to."""

from collections.abc import Iterator
from itertools import islice, product
from string import ascii_letters, digits

from fourcade.cabinet.look import text
from fourcade.cabinet.look.effects import RING_PICTURES, Ring
from fourcade.cabinet.look.particles import shard_animations, spark_animation
from fourcade.cabinet.look.theme import BODY, LARGE, MAGENTA, SMALL, WHITE
from fourcade.drawing.back_end import cached, opaque
from fourcade.drawing.geometry import Vector
from fourcade.games.mining.classic.pictures import COLOURS
from fourcade.games.mining.expedition import asteroid_sprites, banners, pictures, ship_sprite
from fourcade.games.mining.expedition.asteroid_pictures import HUGE_STONE, STONE
from fourcade.games.mining.expedition.asteroids import HUGE_RADII, SMALL_RADII
from fourcade.games.mining.expedition.event_effects import BLAST, DOCK, GLINT, Flare
from fourcade.games.mining.expedition.pictures import ORANGE, ORE, PICKUP_COLOURS
from fourcade.games.mining.expedition.ship import TOP_SPEED


def warm_caches(steps: int | None = None) -> None:
    """Draw the next so many pictures, or all that are left."""
    for _ in islice(_steps(), steps):
        pass


@cached(1)  # so there is just one, which goes on from where it was left
def _steps() -> Iterator[object]:
    """Draw a picture or two at each step. The functions that draw them cache them."""
    yield banners.comet_banner()
    yield from map(pictures.pickup, PICKUP_COLOURS)
    yield pictures.shield_bubble(), pictures.warning(), pictures.gem(pictures.TOWED_GEM)
    yield from map(pictures.barrier, (False, True))
    for huge, (_, most) in ((False, SMALL_RADII), (True, HUGE_RADII)):
        yield from (asteroid_sprites.glow(huge, radius) for radius in range(0, most + 1, 4))
    for player in range(len(COLOURS)):
        yield from _ship_and_station(player)
    yield from _effects()
    yield from _letters()


def _ship_and_station(player: int) -> Iterator[object]:
    yield pictures.shot(player), pictures.flame(player), pictures.pointer(player)
    yield from (pictures.station(player, turn) for turn in range(pictures.station_turn(player)))
    yield from (pictures.flying(player, degrees) for degrees in range(0, 360, 2))
    yield from (ship_sprite.trail(player, speed) for speed in range(int(TOP_SPEED) + 1))


def _effects() -> Iterator[object]:
    scratch, fires = opaque((1, 1)), (ORANGE, MAGENTA, WHITE)
    ages = [(step + 0.5) / RING_PICTURES for step in range(RING_PICTURES)]
    lights = {*PICKUP_COLOURS.values(), *COLOURS, MAGENTA, WHITE}
    for kind, colours, sizes in (
        (Ring, fires, [BLAST]),
        (Ring, COLOURS, [DOCK]),
        (Flare, fires, [BLAST]),
        (Flare, [ORE], [GLINT]),
    ):
        for colour, size, age in product(colours, sizes, ages):
            kind(Vector(0, 0), colour, size, lifetime=1, age=age).draw(scratch)
            yield None
    yield from (spark_animation(colour, size) for colour, size in product(lights, (3, 4, 5)))
    yield from map(shard_animations, (*COLOURS, ORE, STONE, HUGE_STONE))


def _letters() -> Iterator[object]:
    """Render each letter once at each size, as a font is slow the first time."""
    for size in (SMALL, BODY + 2, BODY + 4, LARGE):
        yield text.render(ascii_letters + digits + "+!", size, bold=True)
    yield from (text.render(digits + "+:", size, bold=True) for size in (LARGE + 4, 42, 48, 56))
    yield text.render(ascii_letters + digits + "%", SMALL)
