"""Entering a friend's code: typed, pasted, or on drawn keys."""

from functools import partial

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.input.events import BACK, ENTER, ERASE, InputEvent, Press, Source, Typed
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.key_hints import Hint
from fourcade.cabinet.look.theme import AMBER, BODY, DIM, GROUND, HEADING, TEXT, VIOLET, WIDTH
from fourcade.cabinet.screens.base import Screen
from fourcade.cabinet.screens.challenges.intro import open_challenge
from fourcade.cabinet.widgets import Button, row_of
from fourcade.core.challenges import letters
from fourcade.core.challenges.codes import read_code
from fourcade.core.errors import Error, printable
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

KEY, GAP, KEYS_A_ROW = (76, 68), 10, 10
BOX = Rect(0, 132, KEYS_A_ROW * (KEY[0] + GAP) - GAP, 92).move_to(centerx=WIDTH // 2)
MOST_SHOWN = 18  # letters
ADVICE = "Every game ends with a code. Enter a friend's, and play the same game."


class CodeEntry(Screen):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet, VIOLET)
        self.typed = self.problem = ""
        places = [
            place
            for y in range(336, 500, KEY[1] + GAP)
            for place in row_of(KEYS_A_ROW, KEY, (BOX.centerx, y), GAP)
        ]
        keys = [
            Button(place, letter, partial(self._type, letter), "Type")
            for place, letter in zip(places, letters.ALPHABET, strict=False)
        ]
        size = ((BOX.width - 2 * GAP) // 3, KEY[1])
        paste, clear, play = row_of(3, size, (BOX.centerx, 584), GAP)
        self.set_widgets(
            Button(play, "Play", self._play),
            Button(paste, "Paste", cabinet.front_end.paste),
            Button(clear, "Clear", partial(self._set, "")),
            Button(places[-1], "Erase", self._erase, "Erase"),
            *keys,
        )

    def arrive(self) -> None:
        self.cabinet.front_end.set_typing(True)

    def leave(self) -> None:
        self.cabinet.front_end.set_typing(False)

    def on_input(self, event: InputEvent) -> None:
        match event:
            case Typed(typed):
                self._type(typed)
            case Press(command=command) if command == ENTER:
                self._play()
            case Press(command=command) if command == ERASE or (event.is_gamepad_b and self.typed):
                self._erase()
            case Press(Source("keyboard"), command) if command != BACK:
                if self.cabinet.devices.ctrl_letter(event) == "V":  # others arrive again as text
                    self.cabinet.front_end.paste()
            case _:
                super().on_input(event)

    def draw(self, canvas: Picture) -> None:
        self.draw_page(canvas, "Enter a code")
        art.panel(canvas, BOX, GROUND, self.accent)
        hidden = max(len(self.typed) - MOST_SHOWN + 2, 0) // letters.GROUP * letters.GROUP
        shown = "…" * bool(hidden) + letters.grouped(self.typed[hidden:])
        place = text.write(
            canvas, shown or " ", HEADING, TEXT, bold=True, room=BOX.width - 48, center=BOX.center
        )
        canvas.fill(self.accent, Rect(place.right + 4, BOX.top + 22, 4, 48))
        words, colour = (self.problem, AMBER) if self.problem else (ADVICE, DIM)
        text.write(canvas, words, BODY, colour, room=WIDTH - 96, center=(BOX.centerx, 262))
        super().draw(canvas)

    def hints(self) -> list[Hint]:
        if self.cabinet.devices.uses_gamepad:
            typing = [*super().hints()[:2], Hint(("B",), "Erase")]
        else:
            keys = {("A", "Z"): "Type", ("Ctrl", "V"): "Paste", ("Backspace",): "Erase"}
            typing = [Hint(*each) for each in keys.items()]
        return [*typing, self.hint(ENTER, "Play"), self.hint(BACK, self.back_label)]

    def _type(self, typed: str) -> None:
        try:
            new = printable(letters.tidy(typed))
            is_whole = len(new) >= letters.SHORTEST  # so it was pasted, and replaces the rest
            self._set((new if is_whole else self.typed + new)[: letters.LONGEST + 1])
            letters.check_alphabet(self.typed)
        except Error as error:
            self.problem = str(error)

    def _erase(self) -> None:
        self._set(self.typed[:-1])

    def _set(self, typed: str) -> None:
        self.typed, self.problem = typed, ""

    def _play(self) -> None:
        try:
            challenge = read_code(self.typed, self.cabinet.catalog)
        except Error as error:
            self.problem = str(error)
            return
        self.cabinet.pop()
        open_challenge(self.cabinet, challenge)
