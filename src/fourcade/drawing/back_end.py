"""Making pictures. The work is done by pygame on the desktop, and by Canvas 2D in a browser."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache, wraps
from importlib import import_module
from typing import Any, NamedTuple, Protocol, TypeVar, cast
from weakref import WeakSet

from fourcade.drawing.geometry import Place, Size
from fourcade.drawing.picture import Colour, Picture

MODULE = "fourcade.web.pictures" if sys.platform == "emscripten" else "fourcade.desktop.pictures"
SMALL_SHARE = 0.525  # of the usual scale: what a card shows of the smallest spotlight
LEAST_SCALE = 0.375  # that of the smallest window

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")


class Gradient(NamedTuple):
    """A paint that runs from one colour at the top of a sketch to another at its bottom."""

    top: Colour
    bottom: Colour


Paint = Colour | Gradient


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    radius: float


class Lettering(NamedTuple):
    """Bold text, in the middle of a sketch."""

    text: str
    size: int


class Layer(NamedTuple):
    """One shape of a sketch. A list of places is a polygon, or with `line` an open stroke."""

    shape: Box | Lettering | list[Place]
    paint: Paint
    line: float = 0  # an outline this wide, instead of a fill. A box's lies inside it
    alpha: float = 1  # over 1 makes a glow stronger
    blur: float = 0  # a standard deviation, which makes the shape a glow


class BackEnd(Protocol):
    """What a front end's `pictures` module provides."""

    scale: float  # pixels to a unit, in the pictures that it makes now
    channel_shifts: tuple[int, int, int]  # of red, green and blue, in a pixel of `from_buffer`

    def blank(self, size: Size, is_opaque: bool) -> Picture: ...
    def from_bytes(self, rgba: bytes, pixels: Size) -> Picture: ...

    def from_buffer(self, packed: Any, pixels: Size) -> Picture:
        """Return an opaque picture of 32-bit pixels, with no copy. It lasts until they change."""

    def sketched(self, size: Size, margin: int, layers: Sequence[Layer]) -> Picture: ...
    def line_of_text(self, text: str, size: int, colour: Colour, bold: bool) -> Picture: ...
    def text_size(self, text: str, size: int, bold: bool) -> Size: ...


@cache
def back_end() -> BackEnd:
    return cast(BackEnd, import_module(MODULE))


def clear(size: Size) -> Picture:
    """Return a new picture that can be seen through."""
    return back_end().blank(size, is_opaque=False)


def opaque(size: Size) -> Picture:
    """Return a new black picture. It is quicker to draw than a clear one."""
    return back_end().blank(size, is_opaque=True)


def painted(size: Size, colour_at: Callable[[int, int], Sequence[int]]) -> Picture:
    """Return a small picture, to be scaled up, from each pixel's RGB or RGBA."""
    width, height = size
    pixels = [bytes(colour_at(x, y)).ljust(4, b"\xff") for y in range(height) for x in range(width)]
    return back_end().from_bytes(b"".join(pixels), size)


_is_small = False
_caches: list[Any] = []
_attributes: list[tuple[str, WeakSet[object]]] = []  # each name, and the objects that have it


def cached(most: int = 256) -> Callable[[F], F]:
    """Keep this many of a function's pictures. They are shared: draw only on a copy."""

    def decorate(function: F) -> F:
        full, small = lru_cache(maxsize=most)(function), lru_cache(maxsize=most)(function)
        _caches.extend((full, small))

        @wraps(function)
        def look_up(*arguments: Any, **keywords: Any) -> Any:
            return (small if _is_small else full)(*arguments, **keywords)

        vars(look_up).update(cache_info=full.cache_info, cache_clear=full.cache_clear)
        return cast(F, look_up)

    return decorate


@contextmanager
def drawing_small() -> Iterator[None]:
    """Make pictures with about a quarter of the pixels, and cache them apart. For menu cards."""
    global _is_small
    usual = back_end().scale
    back_end().scale, _is_small = max(usual * SMALL_SHARE, min(usual, LEAST_SCALE)), True
    try:
        yield
    finally:
        back_end().scale, _is_small = usual, False


class cached_attribute(cached_property[T]):  # noqa: N801, since it is a decorator
    """A `cached_property` for an object's own pictures, which are made again at a new scale."""

    def __init__(self, make: Callable[[Any], T]) -> None:
        owners: WeakSet[object] = WeakSet()
        _attributes.append((make.__name__, owners))

        def make_for(owner: object) -> T:
            owners.add(owner)
            return make(owner)

        super().__init__(make_for)


def forget_pictures() -> None:
    """Empty every cache and every `cached_attribute`, so as to draw at a new scale."""
    for each in _caches:
        each.cache_clear()
    for name, owners in _attributes:
        for owner in owners:
            vars(owner).pop(name, None)


def count_drawn() -> dict[object, int]:
    """Return how many times each cached function has had to draw."""
    return {each: each.cache_info().misses for each in _caches}


def forget_drawn_since(counts: Mapping[object, int]) -> None:
    """Empty the caches that have been added to since `count_drawn` gave these counts."""
    for each in _caches:
        if each.cache_info().misses != counts.get(each):
            each.cache_clear()
