"""The game IDs of Flip, from Simon Tatham's puzzle collection: `WxH:MATRIX,GRID`, in hex.

An ID also comes inside a link to the puzzle on the web, and inside a game that Flip has saved.
"""

import re
from urllib.parse import unquote

from fourcade.core.errors import Error, shown
from fourcade.games.lights import bits
from fourcade.games.lights.layout import Layout, Matrix

LARGEST_SIDE = 100
MOST_FLIPS = 4_000_000  # in a whole matrix. Flip's own have fewer than ten for each cell
FORM = "A Flip ID is WxH:MATRIX,GRID, such as 2x2:edb7,8."

START = re.compile(r"\s*(\d+)\s*x\s*(\d+)[cr]?\s*([:#])", re.IGNORECASE | re.ASCII)
LABEL = re.compile(r"(?:game )?id *: *|\S{0,200}flip\.html#", re.IGNORECASE)
SAVE_START = "SAVEFILE:"
SAVE_LINE = re.compile(r"^([A-Z]{4,8}) *:\d+:([^\r\n]*)", re.MULTILINE)
MOST_MOVES = 100_000


def without_label(line: str) -> str:
    """Return the ID alone, if the line is a link to one or is labelled as Flip shows it."""
    label = LABEL.match(line)
    rest = unquote(line[label.end() :]) if label else ""
    return rest if START.match(rest) else line


def read_save(text: str, source: str) -> tuple[int, int, int, Matrix]:
    """Read a saved game as `read_id` reads an ID, with the lights as they stood then."""
    facts: dict[str, str] = {}
    moves: list[str] = []
    for count, line in enumerate(SAVE_LINE.finditer(text)):
        key, value = line[1], line[2].strip()
        if count > MOST_MOVES:
            raise Error(f"{source} has over {MOST_MOVES:,} moves, which is the most allowed.")
        if key in ("MOVE", "SOLVE", "RESTART"):
            moves.append(value if key == "MOVE" else key)
        else:
            facts[key] = value
    if facts.get("GAME", "Flip") != "Flip":
        raise Error(f"{source} is a saved game of {shown(facts['GAME'])}, not of Flip.")
    damaged = Error(f"{source} is a damaged Flip save. Save it again, or give the game's ID.")
    game_id, place = f"{facts.get('CPARAMS')}:{facts.get('DESC')}", facts.get("STATEPOS", "")
    is_among_moves = re.fullmatch("[0-9]{1,9}", place) and 1 <= int(place) <= len(moves) + 1
    if "DESC" not in facts or not START.match(game_id) or not is_among_moves:
        raise damaged
    width, height, dealt, matrix = read_id(game_id)
    layout = Layout(width, height, "matrix" if matrix else "cross", matrix=matrix)
    pressed: set[int] = set()
    for move in moves[: int(place) - 1]:  # the rest had been undone
        cell = re.fullmatch("M([0-9]{1,3}),([0-9]{1,3})", move)
        if cell and int(cell[1]) < width and int(cell[2]) < height:
            pressed ^= {layout.number((int(cell[1]), int(cell[2])))}
        elif move == "RESTART":
            pressed.clear()
        elif move != "SOLVE":  # which only marks where to press
            raise damaged
    return width, height, dealt ^ bits.from_board(layout.board_from(pressed)), matrix


def looks_like_id(line: str) -> bool:
    """Tell an ID from a title such as "5x5: the hard one", or a row such as "1x1#0"."""
    start = START.match(line)
    if start is None:
        return False
    rest = line[start.end() :].strip()
    if start[3] == "#":
        return rest.isdigit() and bool(re.search("[2-9cr]", line))
    return len(re.findall(r"[0-9a-f,]", rest[:100], re.IGNORECASE)) >= 0.75 * len(rest[:100])


def read_id(line: str) -> tuple[int, int, int, Matrix]:
    """Return an ID's width, height, lights and matrix, which is empty for plain crosses."""
    start = START.match(line)
    if start is None or start[3] == "#":
        raise Error(f"That is a random seed, which only Flip can deal: give the game's ID. {FORM}")
    width, height = (int(side.lstrip("0")[:9] or 0) for side in start.group(1, 2))
    if not (1 <= width <= LARGEST_SIDE and 1 <= height <= LARGEST_SIDE):
        raise Error(f"A Flip ID's board must be from 1 to {LARGEST_SIDE} cells a side.")
    matrix_hex, comma, grid_hex = line[start.end() :].strip("\"' \t").partition(",")
    if not comma:
        raise Error(f"The Flip ID has no comma, so its grid is missing. {FORM}")

    count, size = width * height, f"{width}x{height}"
    _check_hex(matrix_hex := matrix_hex.strip(), count * count, "matrix", size)
    _check_hex(grid_hex := grid_hex.strip(), count, "grid", size)
    lights = bits.from_digits(_digits(grid_hex, 0, count))
    matrix = _matrix(matrix_hex, count)
    plain = Layout(width, height)
    crosses = (tuple(sorted(map(plain.number, plain.flips(press)))) for press in range(count))
    return width, height, lights, () if matrix == tuple(crosses) else matrix


def write_id(layout: Layout, lights: int) -> str:
    count = layout.cell_count
    rows = (bits.to_digits(bits.from_numbers(flips), count) for flips in layout.matrix)
    matrix, grid = _to_hex("".join(rows)), _to_hex(bits.to_digits(lights, count))
    return f"{layout.width}x{layout.height}:{matrix},{grid}"


def _to_hex(digits: str) -> str:
    spare = -len(digits) % 4
    return f"{int(digits, 2) << spare:0{(len(digits) + spare) // 4}x}"


def _check_hex(text: str, bit_count: int, part: str, size: str) -> None:
    if wrong := re.search("[^0-9a-fA-F]", text):
        raise Error(f"The Flip ID's {part} has {shown(wrong[0])}, which is not a hex digit. {FORM}")
    wanted = (bit_count + 3) // 4
    if len(text) != wanted:
        raise Error(
            f"The Flip ID's {part} has {len(text):,} hex digits, but {size} needs {wanted:,}. "
            "Copy the whole ID."
        )


def _digits(text: str, first: int, count: int) -> str:
    """Return some of a hex string's bits, in binary. Each digit's highest bit comes first."""
    piece = text[first // 4 : (first + count + 3) // 4]
    return f"{int(piece, 16):0{4 * len(piece)}b}"[first % 4 :][:count]


def _matrix(text: str, count: int) -> Matrix:
    rows, flips = [], 0
    for press in range(count):
        digits = _digits(text, press * count, count)
        rows.append(tuple(one.start() for one in re.finditer("1", digits)))
        flips += len(rows[-1])
        if flips > MOST_FLIPS:
            raise Error(f"The Flip ID's matrix has over {MOST_FLIPS:,} bits set, the most allowed.")
    return tuple(rows)
