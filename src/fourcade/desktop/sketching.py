"""Drawing a sketch with Pillow: each shape oversized, scaled down smooth, and given its glow."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from fourcade.desktop import fonts
from fourcade.desktop.surface import in_pixels
from fourcade.drawing.back_end import Box, Gradient, Layer, Lettering, Paint
from fourcade.drawing.geometry import Place, Size

RAMP = Image.frombytes("L", (1, 256), bytes(range(256)))


def draw_sketch(size: Size, margin: int, layers: Sequence[Layer], scale: float) -> Image.Image:
    pixels = in_pixels((size[0] + 2 * margin, size[1] + 2 * margin), scale)
    image = Image.new("RGBA", pixels)
    for layer in layers:
        oversize = _oversize(layer, scale)
        big = Image.new("L", (pixels[0] * oversize, pixels[1] * oversize))
        _draw_shape(ImageDraw.Draw(big), layer, size, margin, scale * oversize)
        mask = big.reduce(oversize)
        if layer.blur:
            mask = mask.filter(ImageFilter.GaussianBlur(layer.blur * scale))
        if layer.alpha != 1:
            mask = mask.point(_levels_times(layer.alpha))
        paint = _filled(layer.paint, pixels, round(margin * scale))
        paint.putalpha(mask)
        image.alpha_composite(paint)
    return image


def _oversize(layer: Layer, scale: float) -> int:
    """Pillow smooths letters by itself, and a wide blur hides a filled shape's steps."""
    if isinstance(layer.shape, Lettering) or (layer.blur * scale >= 3 and not layer.line):
        return 2
    return 4 if scale < 1.5 else 3


def _draw_shape(
    pen: ImageDraw.ImageDraw, layer: Layer, size: Size, margin: int, zoom: float
) -> None:
    def zoomed(place: Place) -> tuple[int, int]:
        return round((place[0] + margin) * zoom), round((place[1] + margin) * zoom)

    line = round(layer.line * zoom)
    match layer.shape:
        case Box(left, top, width, height, radius):
            (x0, y0), (x1, y1) = zoomed((left, top)), zoomed((left + width, top + height))
            pen.rounded_rectangle(
                (x0, y0, x1 - 1, y1 - 1), radius * zoom, None if line else 255, 255, line
            )
        case Lettering(text, text_size):
            font, middle = (
                ImageFont.truetype(fonts.bold_path_for(text), text_size * zoom),
                zoomed((size[0] / 2, size[1] / 2)),
            )
            fill, stroke = 0 if layer.line else 255, layer.line * zoom
            pen.text(middle, text, fill, font, "mm", stroke_width=stroke, stroke_fill=255)
        case points if line:
            corners = [zoomed(point) for point in points]
            pen.line(corners, 255, line)
            for corner in corners:
                pen.circle(corner, layer.line * zoom / 2 - 0.5, 255)
        case points:
            pen.polygon([zoomed(point) for point in points], 255)


def _filled(paint: Paint, pixels: Size, margin: int) -> Image.Image:
    if not isinstance(paint, Gradient):
        return Image.new("RGB", pixels, paint)
    column = (1, pixels[1])  # which is then widened
    ramp = Image.new("L", column, 0)
    ramp.paste(255, (0, margin, *column))
    ramp.paste(RAMP.resize((1, max(pixels[1] - 2 * margin, 1))), (0, margin))
    bottom, top = (Image.new("RGB", column, colour) for colour in (paint.bottom, paint.top))
    return Image.composite(bottom, top, ramp).resize(pixels, Image.Resampling.NEAREST)


@lru_cache
def _levels_times(alpha: float) -> list[int]:
    return [min(round(level * alpha), 255) for level in range(256)]
