"""Running a cabinet in a window."""

import signal
import time
from typing import cast

import pygame

from fourcade.cabinet.app import Cabinet
from fourcade.desktop.window import Window

STILL_FRAMES_A_SECOND = 30  # how often a still screen looks for input


def run(cabinet: Cabinet, catch_signals: bool = True) -> None:
    """Run until its last screen has gone, or a signal comes, and then close it."""
    caught: list[int] = []  # only noted, so that a game is never saved half way through a tick
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if catch_signals and hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: caught.append(number))
    window = cast(Window, cabinet.front_end)
    frames_a_second = max([*pygame.display.get_desktop_refresh_rates(), 60])
    try:
        cabinet.frame([], 1 / 60)
        last = time.perf_counter()
        silent_frames = len(cabinet.catalog.entries)  # the menu's cards load first, one a frame
        while cabinet.screens and not caught:
            if silent_frames == 0:
                cabinet.speaker.open()
            silent_frames -= 1
            now = time.perf_counter()
            if window.follow_size(now - last):
                cabinet.rescale()
            drew = cabinet.frame(pygame.event.get(), now - last)
            rate = frames_a_second if drew else STILL_FRAMES_A_SECOND
            # A little short, so that where there is vertical sync it sets the pace.
            time.sleep(max(now + 0.97 / rate - time.perf_counter(), 0))
            last = now
    finally:
        cabinet.close()
    if signal.SIGINT in caught:
        raise KeyboardInterrupt  # held back until the game was saved
