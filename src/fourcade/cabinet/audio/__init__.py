"""Sound effects and music, synthesised from notes."""
