"""What we keep for the user: saves, high scores and settings."""
