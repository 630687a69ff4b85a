"""What a game is. This package imports nothing else of ours."""
