"""Reading a board that a user gave: as rows of marks, or as a Flip game ID, in a file or not."""

import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fourcade.core.errors import Error, shown
from fourcade.games.lights import bits, flip_ids
from fourcade.games.lights.layout import Matrix
from fourcade.storage.text import read_text

LIT, DARK = "1#*xX", "0.-"
SEPARATORS = " \t,;\"'`"  # a spreadsheet may quote each cell, and Markdown the whole board
TYPOS = "oli"  # typed for 0 and 1
# In a table of numbers, 1.0 and 1E+00 are each one cell.
DECIMALS = re.compile(rf"(?<![^{SEPARATORS}])([01])(\.0+|(\.0*)?[eE]\+?0+)(?![^{SEPARATORS}])")
TO_DIGITS = str.maketrans(LIT + DARK, "1" * len(LIT) + "0" * len(DARK), SEPARATORS)
FROM_BRACKETS = str.maketrans("])};,\t[({", "////     ")
MARKS = "Write a lit cell as 1, #, * or x, and a dark one as 0, . or -."

LARGEST_SIDE = 2000
LONGEST_ROW = 32 * LARGEST_SIDE  # characters
MOST_TITLE_LINES = 5

Lines = dict[int, str]  # by line number
Rows = dict[str, str]  # by where each is, for errors


class ParsedBoard(NamedTuple):
    width: int
    height: int
    lights: int  # bit y * width + x
    matrix: Matrix | None = None  # from a Flip ID, where it is empty for plain crosses


def read_board(board: str) -> ParsedBoard:
    """Read a board from a file's name, or from the text itself."""
    if _is_file(board):
        return parse(read_text(Path(board)), source=board)
    try:
        return parse(board)
    except Error as error:
        has_word = re.search("[a-wyz]{2}", board[:200], re.IGNORECASE)
        if has_word and "\n" not in board and not _holds_id(board):
            raise Error(f"There is no such file as {shown(board)}. {error}") from None
        raise


def parse(text: str, source: str = "The board") -> ParsedBoard:
    text = re.sub("\r\n?", "\n", text.replace("\ufeff", "").replace("\xa0", " "))
    if text.lstrip().startswith(flip_ids.SAVE_START):
        return ParsedBoard(*flip_ids.read_save(text, source))
    matrix = _matrix_as_rows(text)
    lines = _lines(text := matrix or text, source, SEPARATORS + "/")
    if not lines:
        raise Error(f"{source} is empty. Give a line for each row. {MARKS}")
    for number, line in list(lines.items())[: MOST_TITLE_LINES + 1]:
        if _holds_id(line.strip(SEPARATORS)):
            if number != max(lines):
                raise Error(f"{source} has more after its Flip ID on line {number}. Give only one.")
            return ParsedBoard(*flip_ids.read_id(flip_ids.without_label(line.strip(SEPARATORS))))

    last_row = lines[max(lines)].rstrip("/ ").rpartition("/")[2][:LONGEST_ROW]
    body = _without_title(lines, last_row.strip(SEPARATORS), source)
    has_dark = any(re.search("[0.-]", line) for line in body.values())
    between = _table_separator(last_row)
    if between and not has_dark:  # then a row with nothing in it is a dark row
        title_end = max(lines.keys() - body.keys(), default=0)
        body = {n: line for n, line in _lines(text, source, " ").items() if n > title_end}
        if title_end and not body[min(body)].strip(SEPARATORS):
            raise Error(f"{source}: is line {min(body)} a dark row? Remove the title above it.")
    rows = _split_rows(body, source, blank=" " if between and not has_dark else SEPARATORS)
    if between:
        rows = _fill_blanks(rows, between, has_margins=has_dark)
    elif not has_dark and not matrix:
        _check_spaces(set(rows.values()), source)
    return _read_rows(rows)


def _holds_id(line: str) -> bool:
    return flip_ids.looks_like_id(flip_ids.without_label(line))


def _is_file(name: str) -> bool:
    if name.endswith("\n"):  # a challenge code's board, which must never open a file
        return False
    try:
        return bool(name.strip("./")) and Path(name).exists()  # "../.." is a dark board
    except (OSError, ValueError):  # too long to be a name, so it is the board itself
        return False


def _matrix_as_rows(text: str) -> str | None:
    """Return the rows of a matrix as Python, NumPy, JSON or MATLAB writes it, if this is one."""
    start = re.match(r"(?:\s*|[^\[({]*[^\W\dx][^\[({]*)[\[({]", text[:400])
    if not start or not text.rstrip("; \t\n").endswith(tuple("])}")):
        return None
    matrix = re.sub(r"dtype=[\w.]+|(?<=[01])\.0*(?=[\s,;\])}])", "", text[start.end() :].lower())
    matrix = matrix.replace("true", "1").replace("false", "0").translate(FROM_BRACKETS)
    if text[start.end() :].lstrip().startswith(tuple("[({")):  # then brackets end rows, not lines
        matrix = matrix.replace("\n", " ")
    return "\n" * start[0].count("\n") + matrix


def _lines(text: str, source: str, blank: str) -> Lines:
    """Return the lines that have more in them than the `blank` characters."""
    lines, number, counted_to = {}, 1, 0
    for match in re.finditer(rf"[^\n{blank}][^\n]*", text):
        start = text.rfind("\n", 0, match.start()) + 1
        number, counted_to = number + text.count("\n", counted_to, start), start
        lines[number] = text[start : match.end()]
        if len(lines) > LARGEST_SIDE + MOST_TITLE_LINES:
            raise Error(f"{source} has over {LARGEST_SIDE:,} rows, which is the most allowed.")
    return lines


def _without_title(lines: Lines, last_row: str, source: str) -> Lines:
    """Drop a title, a line that gives the board's size, and a line that underlines either."""
    texts = [line.strip(SEPARATORS) for line in lines.values()]
    first, width = 0, len(_digits(last_row))
    while first < min(len(texts) - 1, MOST_TITLE_LINES):
        line, *rest = texts[first:]
        height, is_row = len(rest), _digits(line).strip("01") == "" and len(_digits(line)) == width
        sizes = rf"{height}|{height}\W+{width}|{width}\W+{height}"
        is_size = height > 1 and not is_row and re.fullmatch(sizes, line)
        if first and re.fullmatch(r"([-=_~#*])\1{2,}", line):
            # It is a row only if the other rows use no other mark for such a cell.
            used = set(LIT if line[0] in LIT else DARK) & set("".join(rest))
            if is_row and used <= {line[0]}:
                if line[0] == "-" and height == width:
                    raise Error(f"{source}: is {shown(line)} a row? Remove the title.")
                break
        elif not (_is_title(line, last_row) or is_size):
            break
        first += 1
    return dict(list(lines.items())[first:])


def _check_spaces(rows: set[str], source: str) -> None:
    """Refuse a board with no dark marks if spaces seem to stand for them. They are easily lost."""
    has_gaps = any(re.search(r"^ [^1]* $|[^1 ]  +[^ ]", row[:LONGEST_ROW]) for row in rows)
    if has_gaps or (len({row.rstrip() for row in rows}) > 1 and " " in "".join(rows)):
        raise Error(f"{source} seems to use spaces for dark cells, which is unsafe. {MARKS}")


def _table_separator(row: str) -> str | None:
    """Return the comma, semicolon or tab that is between a row's cells, if one is."""
    between = next((each for each in ",;\t" if each in row), None)
    return between if between and len(_digits(row)) <= row.strip().count(between) + 1 else None


def _split_rows(lines: Lines, source: str, blank: str) -> Rows:
    """Return the rows. Slashes part them, and in a lone line spaces or commas may."""
    rows: Rows = {}
    for number, line in lines.items():
        parts = re.split(" ?/ ?", line, maxsplit=LARGEST_SIDE + 1)
        parts = [part for part in parts if part.strip(blank)]
        if len(lines) == len(parts) == 1:
            groups = re.split(f"[{SEPARATORS}]+", parts[0].strip(SEPARATORS), maxsplit=LARGEST_SIDE)
            if min(map(len, groups)) > 1 and len(_digits(parts[0])) > len(groups):
                parts = groups
        for part in parts:
            rows[f"{source}, line {number}" + f", row {len(rows) + 1}" * (len(parts) > 1)] = part
        if len(rows) > LARGEST_SIDE:
            raise Error(f"{source}: {LARGEST_SIDE:,} rows is the most that a board may have.")
    return rows


def _fill_blanks(rows: Rows, between: str, has_margins: bool) -> Rows:
    """Mark a table's empty cells as dark, once any margins of empty columns are cut off."""
    if has_margins:
        left = min(row[: -len(row.lstrip(SEPARATORS))].count(between) for row in rows.values())
        end = max(row.rstrip(SEPARATORS).count(between) for row in rows.values()) + 1
        rows = {at: between.join(row.split(between, end)[left:end]) for at, row in rows.items()}
    fill = partial(re.compile(f"{between}[ \"']*(?={between})").sub, count=LARGEST_SIDE + 1)
    return {at: fill(between + ".", between + row + between) for at, row in rows.items()}


def _is_title(line: str, a_row: str) -> bool:
    """Tell a title from a misspelt row, which must be reported rather than passed over."""
    line, width = line[:LONGEST_ROW].lower(), len(_digits(a_row))
    size = re.fullmatch(r"([1-9]\d{0,3}) ?x ?([1-9]\d{0,3})\W*", line)
    if size and str(width) in size.groups():
        return True  # though 10x10 is all marks
    if between := next((each for each in ",;\t " if each in a_row), None):
        fields = [_digits(field) for field in line.split(between) if field.strip(SEPARATORS)]
        marks = sum(field in ("0", "1") for field in fields)
        if len(fields) == width and 2 * marks >= width + (between == " "):
            return False  # a table's row, with a word such as NaN in it
    if any(map(_is_word, re.findall(r"[^\W\d]{3,}", line))):
        return True
    cells = _digits(line).replace("/", "")
    strange = [letter for letter in cells if letter not in "01" + TYPOS]
    if len(cells) == width:  # then it takes something like a spreadsheet's A, B, C
        return len(set(filter(str.isalpha, strange))) >= 2
    return bool(strange) and 2 * sum(letter not in "01" for letter in cells) >= len(cells)


def _is_word(letters: str) -> bool:
    """Tell a word from marks that happen to be letters, with a typo or two among them."""
    strange = sum(letter not in "x" + TYPOS for letter in letters)
    return 3 * strange >= len(letters) > 2 * letters.count("x")


def _digits(row: str) -> str:
    """Return a row's marks as 1 and 0, with nothing between. Other characters stay as they are."""
    if (".0" in row or "+0" in row) and re.search(f"[{SEPARATORS}]", row.strip(SEPARATORS)):
        row = DECIMALS.sub(r"\1", row) if len(row) <= LONGEST_ROW else row
    return row.translate(TO_DIGITS)


def _read_rows(rows: Rows) -> ParsedBoard:
    text = "".join(rows.values())
    o_is_lit = re.fullmatch(f"[{SEPARATORS}oO.-]*", text) and re.search("[.-]", text)
    lines = [_digits(re.sub("[oO]", "x", row) if o_is_lit else row) for row in rows.values()]
    for where, line in zip(rows, lines, strict=True):
        if wrong := re.search("[^01]", line):
            raise Error(f"{where}: {shown(wrong[0])} is not a cell. {MARKS}")
        if len(line) > LARGEST_SIDE:
            raise Error(f"{where}: {len(line):,} cells is too wide. The most is {LARGEST_SIDE:,}.")
        if len(line) != len(lines[0]):
            widths = f"this row is {len(line):,} wide, but the first is {len(lines[0]):,}"
            raise Error(f"{where}: {widths}. Make every row the same length.")
    return ParsedBoard(len(lines[0]), len(lines), bits.from_digits("".join(lines)))
