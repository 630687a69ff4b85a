"""The cabinet's own sounds and its menu music."""

from fourcade.cabinet.audio.notes import Note, Tune, phrase

MOVE = (Note("E5", 0.06, level=0.5),)
CHOOSE = phrase("A4 E5", 0.05, 0.16, "bell", 0.8)
BACK = phrase("E5 A4", 0.05, 0.12, "soft", 0.6)
START = phrase("A4 C5 E5 A5", 0.06, 0.28, "bell", 0.8)
COUNT = (Note("D5", 0.12, "bell", level=0.6),)
GO = (Note("D6", 0.4, "bell", level=0.6),)
NOTICE = phrase("D5 D5", 0.12, 0.14, "reed", 0.6)
HIGH_SCORE = phrase("C5 E5 G5 C6 G5 C6 E6", 0.085, 0.4, "bell", 0.75)
STARS = tuple((Note(pitch, 0.45, "bell", level=0.7),) for pitch in ("E5", "G5", "C6"))

MENU_MUSIC = Tune(
    beats_a_minute=96,
    chords="A2 A3 C4 E4 | F2 A3 C4 F4 | C3 G3 C4 E4 | G2 G3 B3 D4 |"
    "A2 A3 C4 E4 | F2 A3 C4 F4 | D3 A3 D4 F4 | E2 G3 B3 E4",
    arpeggio="1.23.2.3",
    bass="x..x..x.",
    melody="E5 . . . . . D5 C5 | A4 . . . . . . . | G4 . C5 . E5 . . G5 | D5 . . . . . . . |"
    "E5 . . . A5 . G5 E5 | F5 . . C5 . . . . | D5 . . F5 . . E5 D5 | B4 . . . . . . .",
    drums="k.h...h.",
)
