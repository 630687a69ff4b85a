"""A whole number as letters to type, with a check that catches every slip of one letter.

The letters are digits in base 29, lowest first, and the lowest three make the whole number leave
its length as the remainder when divided by a prime. Changing a letter, or swapping any two, never
adds a multiple of that prime. Dropping or adding one leaves a group of three incomplete.
"""

import re
import unicodedata
from urllib.parse import unquote

from fourcade.core.errors import Error, shown

ALPHABET = "23456789BCDFGHJKLMNPQRSTVWXYZ"  # no vowels to spell a word, and no 0 or 1
BASE, GROUP = len(ALPHABET), 3
PRIME = 24379  # the largest under BASE ** GROUP
SHORTEST, LONGEST = 6, 300  # letters
LONGEST_TEXT = 4000  # characters, with spaces and the rest of a link
ROUTE = "challenge="  # a link is the site's address, "#", this, and the code

TOO_LONG = "That is too long to be a code. Copy only the code, or its link."
IGNORED = re.compile(r"[\s\u00ad\u200b-\u2015\u2018-\u201f\u2060\u2212\ufeff\"'`.,!?<>()_*-]")


def to_letters(number: int) -> str:
    digits: list[int] = []
    rest = number
    while rest or len(digits) % GROUP or len(digits) + GROUP < SHORTEST:
        rest, digit = divmod(rest, BASE)
        digits.append(digit)
    check = (len(digits) + GROUP - number * BASE**GROUP) % PRIME
    digits[:0] = [check // BASE**place % BASE for place in range(GROUP)]
    return "".join(ALPHABET[digit] for digit in digits)


def from_letters(code: str) -> int:
    """Return the number in a tidy code, or raise Error if it is mistyped."""
    if not code:
        raise Error("There is no code here. One looks like FZB 3R5 99P.")
    check_alphabet(code)
    if len(code) > LONGEST:
        raise Error(TOO_LONG)
    if len(code) % GROUP or len(code) < SHORTEST:
        raise Error("That code has a letter too few or too many. They come in threes.")
    whole: int = sum(ALPHABET.index(each) * BASE**place for place, each in enumerate(code))
    if whole % PRIME != len(code):
        raise Error("That code has a mistake in it. Check each letter.")
    number: int = whole // BASE**GROUP
    return number


def check_alphabet(code: str) -> None:
    if stranger := next((each for each in code if each not in ALPHABET), None):
        raise Error(f"A code never has {shown(stranger)} in it. Check that letter.")


def tidy(text: str) -> str:
    """Return a code as typed or as a link, in capitals and without spaces or punctuation."""
    if len(text) > LONGEST_TEXT:
        raise Error(TOO_LONG)
    text = unquote(text)
    if link := re.search(ROUTE, text, re.IGNORECASE):
        text = text[link.end() :]
    text = IGNORED.sub("", unicodedata.normalize("NFKC", text))
    return "".join(each.upper() if each.isascii() else each for each in text)


def grouped(code: str) -> str:
    """Return a code in threes, to be read out: "FZB 3R5 99P"."""
    return " ".join(code[start : start + GROUP] for start in range(0, len(code), GROUP))
