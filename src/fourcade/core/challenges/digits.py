"""Packing choices into one whole number, as digits that each have a base of their own."""

import json
from collections.abc import Sequence

# A value is spelled in the first of these that has all its characters. Codes rely on their order.
TEXT = ("01\n", "abcdefghijklmnopqrstuvwxyz_", "0123456789abcdefx:,\n")
JSON = ("0123456789.", "".join(map(chr, range(32, 127))))
ALPHABETS = TEXT + JSON


class Writer:
    def __init__(self) -> None:
        self._number, self._weight = 0, 1

    def digit(self, digit: int, base: int) -> None:
        self._number += digit * self._weight
        self._weight *= base

    def choice(self, value: object, usual: Sequence[object]) -> None:
        """Write a value by its place among the usual ones, or else spell it."""
        self.digit(usual.index(value) + 1 if value in usual else 0, len(usual) + 1)
        if value not in usual:
            self.spell(value)

    def spell(self, value: object) -> None:
        """Write any value that JSON can hold: its alphabet, its characters, and a 0."""
        spellings = [(value, each) for each in TEXT] if isinstance(value, str) else []
        spellings += [(json.dumps(value), each) for each in JSON]
        text, alphabet = next(pair for pair in spellings if set(pair[0]) <= set(pair[1]))
        self.digit(ALPHABETS.index(alphabet), len(ALPHABETS))
        for character in text:
            self.digit(alphabet.index(character) + 1, len(alphabet) + 1)
        self.digit(0, len(alphabet) + 1)

    def finish(self, last: int) -> int:
        """Return the whole number. Its last digit needs no base, so it may be of any size."""
        return self._number + last * self._weight


class Reader:
    """Each method reads what the `Writer`'s of that name wrote."""

    def __init__(self, number: int) -> None:
        self._number = number

    def digit(self, base: int) -> int:
        self._number, digit = divmod(self._number, base)
        return digit

    def choice(self, usual: Sequence[object]) -> object:
        place = self.digit(len(usual) + 1)
        return usual[place - 1] if place else self.spell()

    def spell(self) -> object:
        """Raises ValueError if the characters should be JSON, and are not."""
        alphabet, text = ALPHABETS[self.digit(len(ALPHABETS))], ""
        while place := self.digit(len(alphabet) + 1):
            text += alphabet[place - 1]
        return text if alphabet in TEXT else json.loads(text)

    def finish(self) -> int:
        return self._number
