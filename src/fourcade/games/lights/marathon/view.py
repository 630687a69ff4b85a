"""The marathon on screen: as `cross`, with the moves left, and a change from board to board."""

import math
from collections.abc import Sequence
from itertools import product

from fourcade.cabinet.look import art, readouts, text
from fourcade.cabinet.look.caching import draw_card
from fourcade.cabinet.look.theme import (
    AMBER,
    BODY,
    DIM,
    EDGE,
    GREEN,
    GROUND,
    HEADING,
    MAGENTA,
    WHITE,
    WIDTH,
    mix,
)
from fourcade.core.controls import IDLE, Controls
from fourcade.core.errors import counted
from fourcade.core.rules import Event
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.lights.campaign.looks import LOOKS
from fourcade.games.lights.classic import pictures
from fourcade.games.lights.classic.geometry import BOARD_AREA, Size
from fourcade.games.lights.classic.look import Look
from fourcade.games.lights.classic.rules import Flipped
from fourcade.games.lights.classic.view import Advice
from fourcade.games.lights.cross.view import CrossView
from fourcade.games.lights.marathon import sounds
from fourcade.games.lights.marathon.rules import (
    POINTS_A_MOVE_LEFT,
    POINTS_A_PAR,
    Cleared,
    moves_added,
)
from fourcade.games.lights.marathon.state import COURSE, State

WAVE, FADE = 0.8, 0.35  # seconds: for a cleared board, and then for a bigger one to replace it
FEW = 3  # moves left
TRACK = Rect(0, 12, 582, 36).move_to(centerx=WIDTH // 2)


class MarathonView(CrossView):
    """The rules deal the next board at once. While a wave crosses the old one, `state` is that."""

    state: State
    music = sounds.MUSIC
    buttons_height = 260

    def __init__(self, state: State) -> None:
        self._latest = state
        self._fading: tuple[Size, Look] | None = None  # the board before, if it was smaller
        self._seconds_fading = 0.0
        super().__init__(state)

    def fit_board(self) -> None:
        super().fit_board()
        self.heading[:2] = f"Board {self.state.level} of {len(COURSE)}", "Marathon"

    def choose_look(self) -> Look:
        return _look_of(self.state.level)

    def interpret(self, controls: Controls, seat: int) -> Controls:
        """Ignore a press during the wave, which would spend a move on a board not yet seen."""
        return IDLE if self._is_changing else controls

    def react(self, events: Sequence[Event]) -> None:
        if events and self._is_changing:  # a replay does not wait
            self._show_next_board()
        last = events[-1] if events else None
        if isinstance(last, Cleared):
            self.state = self.lamps.state = last.ending
            self.effects.words(BOARD_AREA.center, f"+{last.points:,}", WHITE, HEADING + 16, 0.1)
        elif isinstance(last, Flipped) and 0 < self.state.moves_left <= FEW:
            self.sounds += [sounds.FEW_LEFT] * (last.cause != "undo")
        super().react(events)
        self.time_scale = 0.0 if self._is_changing else 1.0

    def announce_end(self) -> None:
        state = self.state
        if not state.is_dark:
            self.sounds.append(sounds.RAN_OUT)
        elif self._is_changing:
            self.effects.sparks(self.centre_of(state.cursor), self.look.colour, 28, 800, size=4)
            of_this_size = [board for board in COURSE[: state.level] if board.side == state.width]
            self.sounds.append(sounds.cleared(len(of_this_size) - 1))
        else:
            super().announce_end()

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self._seconds_fading += seconds
        if self._seconds_fading > FADE:
            self._fading = None
        if self._is_changing and self.seconds_over > WAVE:
            self._show_next_board()

    @property
    def is_still(self) -> bool:
        return super().is_still and not self._fading

    def draw_lamps(self, canvas: Picture) -> None:
        super().draw_lamps(canvas)
        if self._fading:
            canvas.blit(pictures.dark_board(*self._fading), alpha=1 - self._seconds_fading / FADE)

    def draw_ending(self, canvas: Picture) -> None:
        if self._is_changing:
            self._draw_wave(canvas)
        elif self.state.is_dark:
            super().draw_ending(canvas)

    def draw_hud(self, canvas: Picture) -> None:
        super().draw_hud(canvas)
        draw_card(canvas, TRACK, _draw_track, self.state.boards_cleared)
        if self.state.over and not self.state.is_dark:
            banner = Rect(0, 0, 460, 104).move_to(center=BOARD_AREA.center)
            art.panel(canvas, banner, GROUND, MAGENTA)
            art.stamp(canvas, art.headline("Out of moves", HEADING + 8, MAGENTA), banner.center)

    def draw_readouts(self, canvas: Picture, places: Sequence[Rect]) -> None:
        state, (left, par, score, best) = self.state, places
        is_low = 0 < state.moves_left <= FEW
        label, colour = ("Few moves left!", MAGENTA) if is_low else ("Moves left", AMBER)
        readouts.number(canvas, left, label, state.moves_left, colour)
        if state.level > 1 and not (state.history or state.undone):  # the board has just come
            corner = (left.right - 18, left.centery + 15)
            text.write(canvas, f"+{moves_added(state)}", BODY, GREEN, bold=True, midright=corner)
        self.draw_par(canvas, par)
        readouts.number(canvas, score, "Score", state.score)
        readouts.number(canvas, best, "Best", max(self.best, state.score * self.is_ranked))

    def note(self) -> Advice | None:
        state = self.state
        if state.is_dark:
            for_par, for_moves = POINTS_A_PAR * state.par, POINTS_A_MOVE_LEFT * state.moves_left
            kept = counted(state.moves_left, "move")
            return Advice("All dark", f"{for_par} for the board, and {for_moves} for {kept} kept.")
        if state.over:
            return Advice("Out of moves", f"You cleared {counted(state.boards_cleared, 'board')}.")
        if state.level == 1 and state.moves <= state.par:
            return None
        if state.moves > state.par:
            return Advice("Stuck?", "Undo and Restart cost no moves, but they give none back.")
        return Advice(
            "Moves carry over",
            f"This board gave you {moves_added(state)} more moves. "
            "Each press spends one. The more you keep, the more you score.",
        )

    def verdict(self) -> tuple[str, str]:
        state = self._latest
        if state.is_dark:
            return "Marathon won!", f"You finished with {counted(state.moves_left, 'move')} left."
        line = f"You reached board {state.level}, of {state.width} × {state.height} lamps."
        return "Out of moves" if state.over else "Stopped", line

    @property
    def _is_changing(self) -> bool:
        return self.state.level != self._latest.level

    def _show_next_board(self) -> None:
        before, self.state = (self.size, self.look), self._latest
        self.fit_board()
        self.lamps.switch_on(self.state.cursor)
        self.time_scale = 1.0
        has_grown = self.size != before[0]
        self._fading, self._seconds_fading = before if has_grown else None, 0.0
        self.sounds.append(sounds.GREW if has_grown else sounds.DEALT)

    def _draw_wave(self, canvas: Picture) -> None:
        """Draw a ring of green lamps, spreading from the press that cleared the board."""
        lamp, side = pictures.lit_lamp(self.pitch, self.look.in_colour(GREEN)), self.state.width
        front = self.seconds_over / WAVE * 2.2 - 0.45  # in sides of the board
        for cell in product(range(side), range(side)):
            nearness = 1 - abs(math.dist(cell, self.state.cursor) / side - front) / 0.4
            if nearness > 0:
                art.stamp(canvas, lamp, self.centre_of(cell), 0.8 * nearness)


def _look_of(level: int) -> Look:
    """Each size of board has the look of one of the campaign's chapters."""
    return LOOKS[COURSE[level - 1].side - COURSE[0].side]


def _draw_track(canvas: Picture, place: Rect, cleared: int) -> None:
    """Draw a mark for each board: filled if it is cleared, and tall if it is in play."""
    art.panel(canvas, place, GROUND)
    pitch = (place.width - 24) / len(COURSE)
    for index in range(len(COURSE)):
        colour, centre = _look_of(index + 1).colour, (12 + (index + 0.5) * pitch, place.centery)
        mark = Rect(0, 0, 14, 24 if index == cleared else 14).move_to(center=centre)
        rim = WHITE if index == cleared else mix(mix(EDGE, DIM, 0.2), colour, 0.35)
        art.panel(canvas, mark, *((colour, colour) if index < cleared else (GROUND, rim)))
