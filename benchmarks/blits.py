"""The peer of the frame benchmarks: one blit of the window's size."""

import time

import pygame


def time_blits(canvas: pygame.Surface, picture: pygame.Surface, count: int) -> list[float]:
    """Return the seconds that each took. They run in a burst, so the cache is warm."""
    times = []
    for _ in range(count):
        start = time.perf_counter()
        canvas.blit(picture)
        times.append(time.perf_counter() - start)
    return times
