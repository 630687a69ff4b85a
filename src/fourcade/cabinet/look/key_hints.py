"""Pictures of keys, and the rows of hints that tell the player what each key does."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from fourcade.cabinet.look import text
from fourcade.cabinet.look.art import stamp
from fourcade.cabinet.look.caching import draw_card
from fourcade.cabinet.look.theme import DIM, EDGE, PANEL, SMALL, TEXT, Colour, mix
from fourcade.drawing.back_end import Gradient, cached, clear
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch

KEY_HEIGHT = 32
MIN_GAP = 8  # between two hints
GROUP_GAP = 4  # times the usual gap, between one player's keys and the next's
ARROWS = {"Right": 0, "Up": 90, "Left": 180, "Down": 270}  # drawn, since the font has none


class Hint(NamedTuple):
    keys: tuple[str, ...]
    label: str
    command: str | None = None  # what a click on the hint does
    colour: Colour = DIM


@cached(128)
def key_picture(name: str) -> Picture:
    face = arrow(name) if name in ARROWS else text.render(name, SMALL, TEXT, True)
    width = KEY_HEIGHT if name in ARROWS or len(name) == 1 else face.width + 18
    sketch = Sketch(width, KEY_HEIGHT)
    sketch.box((0, 0, width, KEY_HEIGHT), 7, mix(EDGE, DIM, 0.35))
    sketch.box((1, 1, width - 2, KEY_HEIGHT - 4), 6, Gradient(EDGE, mix(EDGE, PANEL, 0.6)))
    image = sketch.finish()
    stamp(image, face, (width / 2, KEY_HEIGHT / 2 - 1))
    return image


@cached(4)
def arrow(name: str) -> Picture:
    sketch = Sketch(18, 18)
    sketch.stroke([(2.5, 9), (15, 9)], TEXT, 2.25)
    sketch.stroke([(10, 3.5), (15.5, 9), (10, 14.5)], TEXT, 2.25)
    return sketch.finish().rotated(ARROWS[name])


@cached(64)
def hint_picture(hint: Hint) -> Picture:
    """Return a picture of the hint's keys, followed by its label."""
    keys = [key_picture(name) for name in hint.keys]
    label = text.render(hint.label, SMALL, hint.colour, bold=not keys)
    gap = 5 if keys and hint.label else 0
    width = sum(image.width + 4 for image in keys) + gap + label.width
    image = clear((width, KEY_HEIGHT))
    x = 0
    for each in keys:
        image.blit(each, (x, 0))
        x += each.width + 4
    image.blit(label, label.rect(midleft=(x + gap, KEY_HEIGHT // 2)))
    return image


def fitted(hints: list[Hint], area: Rect) -> list[Hint]:
    """Shorten a row to fit: drop repeated labels, or else all but the clickable hints."""

    def is_too_long() -> bool:
        return sum(hint_picture(hint).width + MIN_GAP for hint in hints) - MIN_GAP > area.width

    if area.width > area.height and is_too_long():
        labels = [hint.label for hint in hints]
        hints = [
            hint._replace(label="") if hint.label in labels[:index] else hint
            for index, hint in enumerate(hints)
        ]
        if is_too_long():
            return [hint for hint in hints if hint.command]
    return hints


def lay_out(hints: Sequence[Hint], area: Rect) -> list[Rect]:
    """Return the hints' places: a centred row in a wide area, or a column in a tall one."""
    places = [hint_picture(hint).rect() for hint in hints]
    if area.height > area.width:
        top = area.bottom + 12 - len(places) * (KEY_HEIGHT + 12)
        return [each.move(area.left, top + n * (KEY_HEIGHT + 12)) for n, each in enumerate(places)]
    total = sum(place.width for place in places)
    shares = _gap_shares(hints)
    gap = min(32, (area.width - total) // max(sum(shares), 1))
    x = area.centerx - (total + gap * sum(shares)) // 2
    for index, (place, share) in enumerate(zip(places, shares, strict=True)):
        places[index] = place.move_to(midleft=(x + gap * share, area.centery))
        x = places[index].right
    return places


def _gap_shares(hints: Sequence[Hint]) -> list[int]:
    """Return the gap before each hint. Where players are named, a wide one parts their groups."""
    has_names = any(not hint.keys for hint in hints)
    shares = [0]
    for before, hint in pairwise(hints):
        starts_group = not hint.keys or (hint.command and not before.command)
        shares.append(GROUP_GAP if has_names and starts_group else 1)
    return shares[: len(hints)]


def draw_hints(canvas: Picture, hints: Sequence[Hint], area: Rect) -> None:
    draw_card(canvas, area, _draw_all, *hints)


def _draw_all(canvas: Picture, area: Rect, *hints: Hint) -> None:
    canvas.blit_all(zip(map(hint_picture, hints), lay_out(hints, area), strict=True))
