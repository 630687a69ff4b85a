"""A challenge as a code, and back. The format, in docs/storage.md, never changes."""

from fourcade.core.catalog import Catalog, Skill
from fourcade.core.challenges import letters
from fourcade.core.challenges.challenge import Challenge
from fourcade.core.challenges.digits import Reader, Writer
from fourcade.core.errors import Error, NewerReleaseError
from fourcade.core.options import read_seed

FORMS = 32  # the base of the first digit
SPELLED = 0  # the form of a mode that has no short one
SEAT_KINDS: tuple[Skill | None, ...] = (None, "easy", "normal", "hard")


def write_code(challenge: Challenge, catalog: Catalog) -> str:
    """Return the code, or raise Error if it would be too long."""
    writer, names = Writer(), (challenge.game, challenge.mode)
    forms = [number for number, form in catalog.short_forms.items() if form[:2] == names]
    number = max(forms, default=SPELLED)
    writer.digit(number, FORMS)
    if number == SPELLED:
        for name in names:
            writer.spell(name)
    usual = {} if number == SPELLED else catalog.short_forms[number][2]
    for name in sorted(usual):
        writer.choice(challenge.options.get(name), usual[name])
    for name in sorted(challenge.options.keys() - usual.keys()):
        writer.digit(1, 2)
        writer.spell(name)
        writer.spell(challenge.options[name])
    writer.digit(0, 2)
    for kind in challenge.house:
        writer.digit(SEAT_KINDS.index(kind), len(SEAT_KINDS))
    whole = writer.finish(challenge.seed)
    if whole >= letters.BASE ** (letters.LONGEST - letters.GROUP):
        raise Error("This game's setup is too large for a code.")
    return letters.to_letters(whole)


def read_code(text: str, catalog: Catalog) -> Challenge:
    """Return the challenge in a code or a link, or raise Error. It is sure to start."""
    reader = Reader(letters.from_letters(letters.tidy(text)))
    try:
        challenge = _read(reader, catalog)
        challenge.setup(catalog)
        write_code(challenge, catalog)  # which names its save
    except (Error, ValueError):  # it passed the check, so it means something that we lack
        raise NewerReleaseError("That code is from a newer Fourcade. Update to play it.") from None
    return challenge


def _read(reader: Reader, catalog: Catalog) -> Challenge:
    number = reader.digit(FORMS)
    if number == SPELLED:
        game, mode, options = str(reader.spell()), str(reader.spell()), {}
    elif number in catalog.short_forms:
        game, mode, usual = catalog.short_forms[number]
        options = {name: reader.choice(usual[name]) for name in sorted(usual)}
    else:
        raise ValueError("an unknown form")
    while reader.digit(2):
        name = str(reader.spell())
        options[name] = reader.spell()
    house = tuple(SEAT_KINDS[reader.digit(len(SEAT_KINDS))] for _seat in range(2))
    given = {name: value for name, value in options.items() if value is not None}
    return Challenge(game, mode, read_seed(reader.finish()), given, house)
