"""The medals that a level earns. Each has as many stars as its rank, so colour is not needed."""

from fourcade.cabinet.look.shapes import mirrored, path
from fourcade.cabinet.look.theme import AMBER, GROUND, MAGENTA, WHITE, mix
from fourcade.drawing.back_end import Gradient, cached
from fourcade.drawing.geometry import Vector
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch
from fourcade.games.breakout.campaign.brick_pictures import BLUE
from fourcade.games.breakout.campaign.tally import BRONZE, GOLD, SILVER

NAMES = {BRONZE: "Bronze", SILVER: "Silver", GOLD: "Gold"}
COLOURS = {BRONZE: (214, 128, 72), SILVER: (196, 208, 232), GOLD: AMBER}
STARS = {
    BRONZE: path("0,0"),
    SILVER: path("-0.17,0 0.17,0"),
    GOLD: path("0,-0.16 -0.17,0.12 0.17,0.12"),
}  # from the middle, in medal widths


@cached()
def medal_picture(rank: int, side: int) -> Picture:
    """Return a medal on its ribbon."""
    sketch, middle = Sketch(side, side, margin=side // 2), Vector(side / 2, side / 2)
    colour = COLOURS[rank]
    ribbon = [point * side for point in path("0.2,0.6 0.04,1.12 0.24,1.06 0.36,1.22 0.54,0.7")]
    sketch.polygon(ribbon, MAGENTA)
    sketch.polygon(mirrored(ribbon, side), BLUE)
    sketch.disc(middle, side / 2, colour, alpha=0.6, blur=side / 9)
    sketch.disc(middle, side / 2, Gradient(mix(colour, WHITE, 0.6), mix(colour, GROUND, 0.3)))
    sketch.disc(middle, side * 0.41, Gradient(mix(colour, GROUND, 0.12), mix(colour, WHITE, 0.3)))
    size = side * (0.27 if rank == BRONZE else 0.17)
    star = [Vector(0, -size * (0.45 if n % 2 else 1)).rotate(36 * n) for n in range(10)]
    for place in STARS[rank]:
        sketch.polygon([middle + place * side + point for point in star], mix(colour, GROUND, 0.75))
    return sketch.finish()
