"""The expedition's sounds and music."""

from fourcade.cabinet.audio.notes import Note, Tune, phrase

CRUNCH = Note("A5", 0.14, "hiss", level=0.55)
MINED = tuple(  # the chime climbs as the hold fills, in each ship's own voice
    tuple((CRUNCH, Note(pitch, 0.3, "bell", 0.02, 0.8)) for pitch in pitches.split())
    for pitches in ("E4 G4 A4 B4 D5", "E5 G5 A5 B5 D6")
)
HOLD_FULL = (CRUNCH, *phrase("B5 E6 B5 E6", 0.07, 0.14, "bell", 0.7))
BANKED = (
    phrase("E4 B4 E5 G5 B5", 0.05, 0.34, "bell", 0.7),
    phrase("G4 D5 G5 B5 D6", 0.05, 0.34, "bell", 0.7),
)
SERVICED = (Note("E4", 0.3, "soft", level=0.45, slide=12),)
POWER_UPS = {
    "shield": (Note("E4", 0.5, "pad", slide=12), Note("B5", 0.3, "bell", 0.15, 0.6)),
    "fuel": tuple(Note("G4", 0.1, "soft", 0.07 * n, 0.7, slide=5 + 3 * n) for n in range(3)),
    "magnet": (Note("E3", 0.45, "reed", level=0.7, slide=19),),
}
COMET_APPEARED = (
    Note("E7", 1.1, "pad", level=0.4, slide=-17),
    *phrase("B5 E6 G6", 0.12, 0.5, "bell", 0.5),
)
COMET_CAUGHT = phrase("E5 G5 B5 E6 G6 B6", 0.06, 0.5, "bell", 0.65)

FIRED = (
    (Note("B5", 0.09, "reed", level=0.35, slide=-15),),
    (Note("E5", 0.09, "reed", level=0.35, slide=-15),),
)
CHIPPED = (Note("E6", 0.07, "hiss", level=0.4), Note("E3", 0.07, level=0.4))
HIT = (Note("E5", 0.16, "hiss", level=0.7), Note("B2", 0.18, "reed", level=0.7, slide=-7))
BUMPED = (Note("G2", 0.22, "soft", slide=7), Note("D4", 0.2, "bell", level=0.5))
SHATTERED = (Note("E4", 0.6, "hiss"), Note("E2", 0.45, slide=-9, level=0.8))
WRECKED = (
    Note("B3", 1.0, "hiss"),
    Note("E4", 0.7, "reed", level=0.5, slide=-30),
    Note("E2", 0.6, level=0.6),
)
RETURNED = (Note("E3", 0.35, "soft", level=0.6, slide=24),)

THRUST = (Note("A3", 0.22, "hiss", level=0.3),)
WARNING = phrase("F#5 F#5", 0.11, 0.08, "reed", 0.5)
NO_FUEL = phrase("B4 G4 E4", 0.1, 0.16, "reed", 0.6)

ROUND_OVER = phrase("E5 G5 B5 E6", 0.11, 0.6, "bell", 0.8)
MATCH_OVER = phrase("E5 E5 G#5 B5 E6 B5 E6 G#6", 0.12, 0.6, "bell", 0.7)

MUSIC = Tune(
    beats_a_minute=132,
    chords="E2 G3 B3 E4 | E2 G3 B3 E4 | C2 G3 C4 E4 | D2 F#3 A3 D4 |"
    "E2 G3 B3 E4 | G2 G3 B3 D4 | A2 A3 C4 E4 | B1 F#3 B3 D#4 |"
    "C2 G3 C4 E4 | D2 A3 D4 F#4 | G2 G3 B3 D4 | E2 G3 B3 E4 |"
    "A2 A3 C4 E4 | C2 G3 C4 E4 | B1 F#3 B3 E4 | B1 F#3 B3 D#4",
    arpeggio="1231.232",
    bass="x.xx.xx.",
    melody="E5 . . B4 . . E5 F#5 | G5 . . . F#5 . E5 . | . . G5 . E5 . C5 . | D5 . . F#5 . . . . |"
    "E5 . . B4 . . E5 G5 | B5 . . . A5 . G5 . | A5 . . E5 . . G5 . | F#5 . . . . . . . |"
    "G5 . . . E5 . G5 . | A5 . . . F#5 . D5 . | B5 . . A5 . . G5 . | E5 . . . . . . . |"
    "C5 . E5 . A5 . . . | G5 . E5 . C5 . . . | B4 . . E5 . . F#5 . | D#5 . . . B4 . . .",
    drums="k.hkk.hh",
)
