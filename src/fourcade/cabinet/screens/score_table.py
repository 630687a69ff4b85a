"""A top ten on screen. The house's scores stand in its free places, as something to beat."""

from collections.abc import Container, Sequence
from pkgutil import resolve_name

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import AMBER, BODY, DIM, EDGE, GROUND, PANEL, TEXT, Colour, mix
from fourcade.core.catalog import SKILLS, Entry
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.storage.database import ScoreKey
from fourcade.storage.scores import PLACES, Score, tidy_name

HOUSE = -1  # the id of each of its scores, which are never stored


def house_scores(entry: Entry, table: ScoreKey) -> list[Score]:
    """What the house made at each skill, easiest first. There are none for a player's own setup."""
    tables = resolve_name(entry.house_scores) if entry.house_scores else {}
    made = zip(SKILLS, tables.get((table.mode, table.variant), ()), strict=False)
    return [Score(HOUSE, table, f"House, {skill}", score) for skill, score in made]


def with_house(top: Sequence[Score], entry: Entry, table: ScoreKey) -> list[Score]:
    house = house_scores(entry, table)[::-1][: PLACES - len(top)]
    return sorted([*top, *house], key=lambda each: -each.score)


def rows_of(place: Rect) -> list[Rect]:
    inside = place.inflate(-32, -28)
    height = inside.height // PLACES
    tops = (inside.top + index * height + 2 for index in range(PLACES))
    return [Rect(inside.left, top, inside.width, height - 4) for top in tops]


def draw_table(
    canvas: Picture, place: Rect, scores: Sequence[Score], accent: Colour, new: Container[int] = ()
) -> None:
    """Only people have ranks."""
    rank = 0
    for index, row in enumerate(rows_of(place)):
        score = scores[index] if index < len(scores) else None
        start, end = (row.left + 60, row.centery), (row.right - 16, row.centery)
        if score and score.id == HOUSE:
            art.panel(canvas, row, GROUND, EDGE)
            text.write(canvas, score.name, BODY, DIM, midleft=start)
            text.write(canvas, f"{score.score:,}", BODY, DIM, bold=True, midright=end)
            continue
        rank += 1
        is_new = score is not None and score.id in new
        fill, rim = (mix(PANEL, accent, 0.2), accent) if is_new else (PANEL, PANEL)
        art.panel(canvas, row, fill, rim)
        ink = AMBER if rank == 1 else DIM
        text.write(canvas, str(rank), BODY, ink, bold=True, midright=(row.left + 42, row.centery))
        if score:
            points = text.write(canvas, f"{score.score:,}", BODY, accent, bold=True, midright=end)
            name, room = tidy_name(score.name), points.left - start[0] - 12
            text.write(canvas, name, BODY, TEXT, bold=is_new, room=room, midleft=start)
        elif rank == 1:
            text.write(canvas, "This place is free.", BODY, DIM, midleft=start)
        else:
            text.write(canvas, "· · ·", BODY, mix(EDGE, DIM, 0.3), midleft=start)
