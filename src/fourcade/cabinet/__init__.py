"""All that games share: the window, input, clock, screens, look and sound."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # before any module here imports pygame
