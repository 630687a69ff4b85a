"""The sounds and music of versus. A list has a sound for each seat, to tell them apart."""

from fourcade.cabinet.audio.notes import Note, Tune, phrase

SERVE = [(Note(pitch, 0.16, "reed", level=0.7, slide=12),) for pitch in ("D3", "A3")]
RETURN = [
    (Note(high, 0.12, "reed", level=0.9, slide=2), Note(low, 0.1, level=0.5))
    for high, low in (("A3", "A2"), ("D4", "D3"))
]
SAVE = (Note("D3", 0.18, "reed", level=0.8, slide=12),)
GOAL = [
    (*phrase(call, 0.07, 0.3, "bell", 0.6), Note("A4", 0.45, "hiss", level=0.45))
    for call in ("D4 F4 A4 D5", "A4 C5 E5 A5")
]
LET_IN = (Note("A3", 0.5, "reed", level=0.8, slide=-14), Note("A4", 0.4, "hiss", level=0.45))
NEW_WALL = phrase("D3 A3 D4 F4 A4", 0.06, 0.16, "soft", 0.6)
VICTORY = phrase("D5 F#5 A5 D6 A5 D6 F#6", 0.12, 0.7, "bell", 0.65)
DEFEAT = phrase("A4 F4 D4 A3", 0.2, 0.5, "reed", 0.7)

# A call, and its answer.
MUSIC = Tune(
    beats_a_minute=134,
    chords="D2 A3 D4 F4 | D2 A3 C4 F4 | Bb2 Bb3 D4 F4 | C3 G3 C4 E4 |"
    "D2 A3 D4 F4 | F2 A3 C4 F4 | G2 Bb3 D4 G4 | A2 A3 C#4 E4",
    arpeggio="1.321.32",
    bass="xx.xx.x.",
    melody="D5 . F5 . A5 . . . | . . A4 . C5 . D5 . | F5 . D5 . Bb4 . . . | . . G4 . C5 . E5 . |"
    "D5 . F5 . A5 . . . | . . C6 . A5 . F5 . | G5 . . F5 D5 . Bb4 . | A4 . C#5 . E5 . . .",
    drums="khkhk.kh",
)
