"""Neon on deep navy: the colours, sizes and easing that every screen shares."""

import math

from fourcade.drawing.picture import Colour as Colour

WIDTH, HEIGHT = SIZE = (1280, 720)
MARGIN = 48

GROUND = (0x0B, 0x10, 0x20)
PANEL = (0x15, 0x1B, 0x33)
TEXT = (0xE8, 0xEC, 0xFF)
DIM = (0x8A, 0x93, 0xB8)
CYAN = (0x35, 0xE0, 0xFF)
MAGENTA = (0xFF, 0x4F, 0xA3)
AMBER = (0xFF, 0xC2, 0x3C)
GREEN = (0x3D, 0xFF, 0x9E)
VIOLET = (0x9B, 0x7B, 0xFF)

EDGE = (0x2C, 0x35, 0x5C)
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)

ACCENTS = {"cyan": CYAN, "magenta": MAGENTA, "amber": AMBER, "green": GREEN, "violet": VIOLET}

SMALL, BODY, LARGE, HEADING = 20, 24, 32, 48  # text sizes, in pixels


def mix(start: Colour, end: Colour, share: float) -> Colour:
    (r, g, b), (end_r, end_g, end_b) = start, end  # written out, since it is called for each pixel
    return (
        round(r + (end_r - r) * share),
        round(g + (end_g - g) * share),
        round(b + (end_b - b) * share),
    )


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_out(share: float) -> float:
    """Map 0..1 onto 0..1, rising quickly at first. A share outside that range is clamped."""
    return 1 - (1 - min(max(share, 0), 1)) ** 3


def approach(value: float, goal: float, seconds: float, rate: float = 16) -> float:
    """Return `value` eased towards `goal`, at the same pace at any frame rate."""
    value = lerp(goal, value, math.exp(-rate * seconds))
    return goal if abs(goal - value) < 0.01 else value
