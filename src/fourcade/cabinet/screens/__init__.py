"""The screens. `flow.py` joins title, play, pause and game over."""
