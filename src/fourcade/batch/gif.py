"""A GIF writer that holds only the last frame, however long the film.

Pillow's own `save(append_images=...)` keeps every frame in memory until the end.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import BinaryIO

import numpy as np
from PIL import GifImagePlugin, Image, ImageChops

UNCHANGED = 255  # the palette's last place is transparent: the frame before shows through
LEAVE_IN_PLACE = 1  # the format's word for drawing each frame over the one before
TRAILER = b";"
SPECKLE, SPECKLE_MIDDLE = ((0, 4), (6, 2)), 2


def choose_palette(sample: Image.Image) -> Image.Image:
    """The colours for a whole film, from a picture that shows them all."""
    pixels = np.asarray(sample.convert("RGBX")).view(np.uint32) & np.uint32(0xFEFEFE)
    shades, counts = np.unique(pixels, return_counts=True)
    # By the square root, so that the background does not crowd out small bright things.
    shades = shades.repeat(np.sqrt(counts).astype(int))
    strip = Image.frombytes("RGB", (len(shades), 1), shades.tobytes(), "raw", "RGBX")
    return strip.quantize(UNCHANGED, Image.Quantize.MEDIANCUT, kmeans=2)


def write_gif(
    file: BinaryIO, frames: Iterable[Image.Image], palette: Image.Image, milliseconds: int
) -> None:
    """Write RGB frames as a looping film. A frame's time counts in whole hundredths of a second."""
    colours = bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0")
    shown = None
    for frame in frames:
        speckled = ImageChops.add(frame, _speckle(frame.size), offset=-SPECKLE_MIDDLE)
        pixels = np.asarray(speckled.quantize(palette=palette, dither=Image.Dither.NONE))
        if shown is None:
            picture = Image.fromarray(pixels)
            picture.putpalette(colours)
            file.writelines(GifImagePlugin.getheader(picture, info={"loop": 0})[0])
            news, corner = picture, (0, 0)
        else:
            changed = pixels != shown
            box = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
            news = Image.fromarray(np.where(changed, pixels, np.uint8(UNCHANGED))).crop(box)
            corner = box[:2]
        chunks = GifImagePlugin.getdata(
            news, corner, duration=milliseconds, disposal=LEAVE_IN_PLACE, transparency=UNCHANGED
        )
        file.writelines(chunks)
        chunks.clear()  # Pillow keeps this list alive until the next full garbage collection
        shown = pixels
    file.write(TRAILER)


@lru_cache(maxsize=1)
def _speckle(size: tuple[int, int]) -> Image.Image:
    """A fixed dither. It hides bands in a gradient, yet what stands still stays unchanged."""
    width, height = size
    levels = np.tile(np.array(SPECKLE, np.uint8), (height // 2 + 1, width // 2 + 1))
    return Image.fromarray(levels[:height, :width]).convert("RGB")
