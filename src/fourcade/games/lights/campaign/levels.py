"""The campaign's puzzles. Stars are stored by a puzzle's number, so new puzzles go at the end."""

from typing import NamedTuple

from fourcade.games.lights.classic.state import Board
from fourcade.games.lights.layout import Layout, Pattern


class Puzzle(NamedTuple):
    board: Board
    layout: Layout


class Chapter(NamedTuple):
    title: str
    about: str
    puzzles: list[Puzzle]


def chapter_of(level: int) -> Chapter:
    return [chapter for chapter in CHAPTERS for _ in chapter.puzzles][level - 1]


def read_puzzle(line: str) -> Puzzle:
    words = line.split()
    board = [[mark == "#" for mark in row] for row in words if not row.isalpha()]
    pattern: Pattern = "diagonal" if "diagonal" in words else "cross"
    return Puzzle(board, Layout(len(board[0]), len(board), pattern, "wrap" in words))


def read_chapter(text: str) -> Chapter:
    heading, *puzzles = text.strip().splitlines()
    title, about = heading.split(": ")
    return Chapter(title, about, [read_puzzle(line) for line in puzzles])


# A chapter is a heading, then a line for each puzzle: its rows, with # for lit, and then its rule.
CAMPAIGN = """
First light: Small boards, and a few presses.
.#. ### .#.
##. #.. ...
..# ..# ##.
### .#. .#.
##.# ..## ##.#
.### #.#. ##.# #.##
.#. #.# .#.
#..# .##. .##. #..#
#### #### #### ####
### ### ###

The old toy: Five by five, as it has always been.
##..# #..## ....# .#... ###..
##.## #...# ..... #...# ##.##
##.## ##### #.#.# #.#.# .....
##.## ##.## #...# .#.#. .#.#.
##.## #.#.. ##.## ..#.# ##.##
.###. ##### #.#.# .#.#. ##.##
##..# .#### .#.#. ####. #..##
##### .#.#. #.#.# .#.#. #####
##.## ..... ..... ##.## .....
##### ##### ##### ##### #####

Wide open: More room, and more to keep in mind.
.#...# .##.## #.##.# ##..#. ..##..
.....# ..#.#. .####. ..#.## .##### #..##.
.##.#.. ..##.## .#####. ##.##.. ..#.##.
.#.##. #....# #.##.. ..##.# #....# .##.#.
#.....# ###.### ####### ..###.. ####### ###.### #.....#
.#.##.#. ##....## .#.##.#. ##....## #.#..#.# ........
..#.#.. ..###.. ##.#.## .##.##. ##.#.## ..###.. ..#.#..
.##..##. #......# ..####.. ######## ###..### .#....#.
...###. ######. ###.##. ##...## .##.### .###### .###...
.####. ###### #.##.# ###### #....# .####.

Full circle: A cross reaches off one edge and on at the other.
.#.. .... .#.. ###. wrap
..#. ...# #.## .##. wrap
..### ..### ##... ##... ##... wrap
..#.# ...#. .###. .#... #.#.. wrap
#....# ##..## .#..#. ##..## #....# wrap
#.##.# ...... #.##.# #.##.# ...... #.##.# wrap
..###.. ..###.. .#...#. #.#.#.# ##.#.## wrap
.#####. ...#... .#...#. .#...#. ###.### #.#.#.# .#####. wrap
#.###.# ...#... ###.### ##.#.## ###.### ...#... #.###.# wrap
###..### .######. ##....## #.#..#.# #.#..#.# ##....## .######. ###..### wrap

On the slant: A press flips a lamp and its four diagonals.
.#.# #... ...# #.#. diagonal
.###. ##.## .#.#. ..... ..... diagonal
.#### ##... #.### #.##. #.#.. diagonal
.#.... #.#### ..##.. ####.# ....#. diagonal
.##... ...#.# .###.# #.###. #.#... ...##. diagonal
..#.#.. ##.#.## .#...#. ###.### .#...#. diagonal
#.....# ....... #.#.#.# #.#.#.# ..#.#.. .#.#.#. #.#.#.# diagonal
..#.#.. ###.### ..#.#.. ..###.. #.....# ..#.#.. .#...#. diagonal
#.#..#.# .#....#. ..####.. #.####.# #.#..#.# .#.##.#. diagonal
..###.#. ##..###. .#.##..# ######.# #.###### #..##.#. .###..## .#.###.. diagonal

Blackout: All that you have learnt, on the biggest boards.
.##..#. ##.#### .##.#.# .#...#. #.#.##. ####.## .#..##. diagonal wrap
##.#...# .#..#### .#.#.... .#.###.# #.###.#. ....#.#. ####..#. #...#.##
##.#.#.## ..#...#.. #.......# #.#...#.# .#######. #..###..# #...#...# wrap
.##.##. ####### ####### ####### .#####. ..###.. ...#...
.##...##. ###...### #.##.##.# #.#####.# ...#.#... ..#...#.. #..#.#..# .###.###. ##.#.#.## diagonal
#...#...# ######### #..###..# #...#...# ...###... ##..#..## ###...### #.#.#.#.# .##.#.##.
..#####.. #...#...# ..#...#.. .#.###.#. ######### ##..#..## ....#.... ...###... #.##.##.# wrap
..#.##.#.. ....##.... .......... ..#....#.. .#......#. \
#.#.##.#.# #...##...# #..####..# diagonal wrap
..#..#.. ...##... ..####.. .#.##.#. ######## #.####.# #.#..#.# ...##...
########## ########## ########## ########## ########## \
########## ########## ########## ########## ##########
"""
CHAPTERS = [read_chapter(text) for text in CAMPAIGN.split("\n\n")]
LEVELS = [puzzle for chapter in CHAPTERS for puzzle in chapter.puzzles]
