"""All that games share: the window, input, clock, screens, look and sound."""
