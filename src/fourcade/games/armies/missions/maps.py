"""The missions' maps. A letter is a block of cells, as in the battle's maps.

    .  blue's ground     o  orange's ground      *  stone    ~  water    &  trees
    B  the player        E  an enemy commander   ^  rock     %  lava
    K  blue's keep       F  a flag    T  a tower    C  orange's camp
    D  a drum            d  a drum on orange's ground
    -  a bridge          =  a bridge on orange's ground
    1 to 9  where orange strikes, in that order

Stone, water, trees, rock and lava are all walls, and differ only in how they look.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from fourcade.core.controls import Point
from fourcade.games.armies.battle.maps import BLOCK
from fourcade.games.armies.battle.pathfinding import distance, middle_of
from fourcade.games.armies.engine.field import BLUE, ORANGE, WALL, Field

COLUMNS, ROWS = 24, 13
WALLS, ORANGES = "*~&^%", "oEFTCd="


def army_of(letter: str) -> int:
    return WALL if letter in WALLS else ORANGE if letter in ORANGES else BLUE


def field_of(drawing: str) -> Field:
    blocks = np.array([[army_of(letter) for letter in row] for row in drawing.split()], np.int8)
    return blocks.repeat(BLOCK, axis=0).repeat(BLOCK, axis=1)


def places_of(drawing: str, letter: str) -> list[Point]:
    """Return the middle cell of each block that has this letter, in reading order."""
    return [
        middle_of((column, row))
        for row, letters in enumerate(drawing.split())
        for column, each in enumerate(letters)
        if each == letter
    ]


def cells_along(road: Sequence[Point]) -> Iterator[Point]:
    """Yield places on a road, about a cell apart."""
    for (x, y), (to_x, to_y) in pairwise(road):
        length = distance((x, y), (to_x, to_y))
        for gone in range(int(length)):
            yield x + (to_x - x) * gone / length, y + (to_y - y) * gone / length


FRONT = """
    &&&&&&&&&&&&&&&&&&&&&&&&
    &&&&....&&&&ooooooo&&&&&
    &&.......ooooooooooooo&&
    &........ooooooooooooFo&
    &........oooooooooooooo&
    &........oooooooooooooo&
    &.B......oooFoooo&&oo&&&
    &........oooooooooooooo&
    &........oooooooooooooo&
    &........oooooooooooooo&
    &&..&&...oooooooooooFo&&
    &&&&&&&&.oooooo&&oooo&&&
    &&&&&&&&&&&&&&&&&&&&&&&&
"""
RALLY = """
    ^^^^^^^^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^oo^^^^^^^^^^^
    ^^...^^^^^oooo^^^^^^oo^^
    ^.....^^^^oooo^^^^^oooo^
    ......^^^ooooo^^^^ooooo^
    .......ooooooooooooooooo
    .B.....oTooooooToooooFoo
    .......ooooooooooooooooo
    ......^^^ooooo^^^^ooooo^
    ^.....^^^^oooo^^^^^oooo^
    ^^...^^^^^oooo^^^^^^oo^^
    ^^^^^^^^^^^oo^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^^^^^^^^
"""
WALLED = """
    ......*ooooooooooooooooo
    ......*ooooooooooooooooo
    ..B...*ooFoooooooooooooo
    ......*oooooo*oooooooooo
    ......*oooooo*oooooooooo
    ......*oooooo*****ooo***
    ......*oooooo*oooooooooo
    ......*oooooo*oooooooooo
    ......*oooooo*oooooooooo
    ......*oooooo*oooooooooo
    .......oooooo*oooFoooooo
    .......oooooo*oooooooooo
    .......oooooo*oooooooooo
"""
RAIDERS = """
    ~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~.....~~~~~~......~~~~
    ~~........~~..........~~
    ~...3.............6....~
    ~..........5...........~
    ~~......&.......1.....~~
    ~~~.....&&.B..........~~
    ~~.............&&......~
    ~....7..........&..4...~
    ~.........2............~
    ~~...........~~..7....~~
    ~~~~~.......~~~~~...~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~
"""
BRIDGES = """
    ..........~~~~oooooooooo
    ..K.......~~~~oooooooooo
    .......B..--==Tooooooooo
    ..........--==oooooooooo
    ..........~~~~oooooooooo
    &&&&&&&...~~~~&&&&&&&ooo
    &&&&&&&...~~~~&&&&&&&oTo
    &&&&&&....~~~~~&&&&&&ooo
    ..........~~~~~~&&&ooooo
    ...........--==ooo&ooooo
    ...........--==oEo&oooFo
    ...........~~~~ooo&ooooo
    ...........~~~~ooo&ooooo
"""
CONVOY = """
    ^^^^^^^oooooooooooo^^^^^
    ^^^^ooooooooooooooooo^^^
    ^^oooooooooooooooooooo^^
    ^oooooooooooooooooooooo^
    oooooooooo^^^ooooooooooo
    .....oooo^^^^^oooooooooo
    ......ooo^^^^^ooooooo^^^
    ......ooooo^^oooooooo^^^
    ...B..ooooo^^ooooooooooo
    ......oooo^^^ooooooooooo
    .....ooooo^^^ooooooooooo
    ^...ooEoo^^^^^oooooooooo
    ^^^oooo^^^^^^^^ooooooo^^
"""
ROAD = [middle_of(block) for block in ((1, 8), (6, 8), (7, 3), (11, 2), (16, 3), (17, 9), (22, 10))]
NIGHT = """
    ooooooo&&ooooooo&&oooooo
    oFooooo&&ooooFoo&&oooFoo
    ooooooo&&ooooooo&&oooooo
    &&&&ooooooooooo&&&&&oooo
    &&&&oooooooo&&&&&&&&oooo
    ....&&oooooo&&&&&&&&oooo
    .B...ooo&&oooooo&&oooooo
    .....ooo&&oooooooooooooo
    .....ooo&&&&oooooooooooo
    ....oooo&&&&&&&&&&oooooo
    &&oooooooooooooo&&oo&&&&
    &&&ooooooooooFoo&&oo&&&&
    &&&&oooooooooooo&&&&&&&&
"""
SIEGE = """
    oooooooooooooooooooooooo
    ooo***oooooooooooo***ooo
    ooo*****2******5*****ooo
    oooo*..............*oooo
    oooo*..............*oooo
    oooo4..............*oooo
    oooo*...K..B...K...1oooo
    oooo*..............*oooo
    oooo*..............*oooo
    oooo*..............*oooo
    ooo****6******3******ooo
    ooo***oooooooooooo***ooo
    oooooooooooooooooooooooo
"""
CUT_OFF = """
    ....oooooooooooooooooo^^
    ....ooooooooCoooooooooo^
    ....oooooooooooooooooooo
    ....oooooooooooooooooooo
    ....ooooooooooooooo^^ooo
    ....ooooooooooooooo^^ooo
    ..B.oooooooooooooooooooo
    ....oooo^^oooooooooooooo
    ....ooo^^^oooooooooooooo
    ....oooo^ooooooooooooooo
    ....oooooooooo^ooooooooo
    ....ooooooooo^^oooooooCo
    ....oooooooo^^^ooooooooo
"""
OUTNUMBERED = """
    ~~.....ooooooooooooooo~~
    ~......oooooooooEoooooo~
    ...D...ooooodooooooooooo
    .......oooooooooo~~ooooo
    .......ooooooooo~~~~oooo
    .......oooooooooo~~ooooo
    ..B....ooodoooEooooooodo
    .......ooooooooooooooooo
    .......ooooo~~oooooooooo
    .......oooo~~~~ooooooooo
    ...D...ooooo~~oooodooooo
    ~......oooooooooEoooooo~
    ~~.....ooooooooooooooo~~
"""
MELEE = """
    ooooo.......oooooooooooo
    ooooo.......oooooooooooo
    ooToo.......oooooooooToo
    ooooo.......oooooooooooo
    ooooo.**....oooo**oooooo
    ......*.....ooooo*oooooo
    ...B........oTooooooEooo
    ......*.....ooooo*oooooo
    ooooo.**....oooo**oooooo
    ooooo.......oooooooooooo
    ooToo.......oooooooooToo
    ooooo.......oooooooooooo
    ooooo.......oooooooooooo
"""
FORTRESS = """
    ....%%%oooooo**oooo*oooo
    ....ooooooooo*ooooooooFo
    ....oTooooooo*oooooToooo
    ....%%%oooooo*ooooo*oooo
    .%..%%%%ooooo**oooo*****
    ....%%%%ooooooooooooo%%%
    ..B.%%%%%oEoooTooooo%%%%
    ....%%%%ooooooooooooo%%%
    .%..%%%%ooooo**oooo*****
    ....%%%oooooo*ooooo*oooo
    ....oTooooooo*oooooToooo
    ....ooooooooo*ooooooooFo
    ....%%%oooooo**oooo*oooo
"""
