"""The marathon's sounds and music."""

from fourcade.cabinet.audio.notes import Note, Sound, Tune, phrase

LADDER = "C5 D5 E5 G5 A5 C6 D6 E6 G6".split()  # noqa: SIM905

DEALT = phrase("G3 C4 E4 G4", 0.05, 0.22, "soft", 0.5)
GREW = (Note("C3", 0.5, "pad", level=0.7, slide=12), *phrase("C4 G4 C5 G5", 0.07, 0.4, "reed", 0.4))
FEW_LEFT = (Note("E3", 0.09, "reed", 0.2, 0.5), Note("E3", 0.09, "reed", 0.36, 0.35))
RAN_OUT = tuple(
    note._replace(at=note.at + 0.3) for note in phrase("G4 E4 C4 A3", 0.18, 0.5, "reed", 0.5)
)


def cleared(board: int) -> Sound:
    """Return a chime, which starts a step higher for each board of the same size."""
    notes = phrase(" ".join(LADDER[board : board + 4]), 0.07, 0.45, "bell", 0.65)
    return tuple(note._replace(at=note.at + 0.15) for note in notes)


MUSIC = Tune(
    beats_a_minute=100,
    chords="A2 A3 C4 E4 | F2 A3 C4 F4 | C3 G3 C4 E4 | G2 G3 B3 D4 | D3 A3 D4 F4 | E2 G3 B3 E4",
    arpeggio="1.21.3.2",
    bass="x..x..x.",
    melody="E5 . . . A5 . G5 . | . . F5 . . . C5 . | E5 . . . G5 . E5 . | D5 . . . . . . . |"
    "F5 . . E5 . . D5 . | B4 . . . . . . .",
    drums="k...h...",
)
