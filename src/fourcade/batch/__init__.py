"""Long jobs that need no screen. Nothing here uses pygame."""
