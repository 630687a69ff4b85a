"""Keyboard, mouse and gamepads, turned into signals and then into controls."""
