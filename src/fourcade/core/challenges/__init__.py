"""Challenges: a game described so that anyone can start the same one, by its code or its date."""
