"""Lights Out on screen."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from fourcade.cabinet.look import art, readouts, text
from fourcade.cabinet.look.theme import AMBER, BODY, CYAN, GREEN, MAGENTA, SMALL, approach
from fourcade.cabinet.view import View
from fourcade.core.controls import Point
from fourcade.core.errors import counted
from fourcade.core.rules import Event
from fourcade.drawing.back_end import cached_attribute
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.lights.classic import geometry, hud, pictures, sounds
from fourcade.games.lights.classic.bot import nearest
from fourcade.games.lights.classic.geometry import BOARD_AREA
from fourcade.games.lights.classic.lamps import Lamps
from fourcade.games.lights.classic.look import USUAL, Look
from fourcade.games.lights.classic.rules import CursorMoved, Flipped, Helped, shortest_solution
from fourcade.games.lights.classic.state import Cell, State
from fourcade.games.lights.classic.summary import help_taken

FACE = ((1, 1), (3, 1), (0, 3), (4, 3), (1, 4), (2, 4), (3, 4))  # on a solved 5x5 board
FACE_WAIT, FACE_BEAT, FACE_FLASHES = 0.5, 0.3, 3  # seconds, seconds on and then off, times
TITLE_AREA = Rect(340, 122, 600, 264)
MOST_SPARKLING = 10  # lamps at a time
STUCK_AFTER = 4  # moves beyond par
STUCK = "Every light must go off. Hint shows a good move. Restart brings the first lights back."
RING = 90  # pixels: round a hint, and the winning press


class Advice(NamedTuple):
    heading: str
    words: str
    presses: Sequence[int] = ()  # to be marked on the board


class ClassicView(View[State]):
    music = sounds.MUSIC
    finale = FACE_WAIT + 2 * FACE_BEAT * FACE_FLASHES
    side_width: ClassVar[int] = 240
    buttons_height: ClassVar[int] = 324  # of them all, and the gap under them
    follow_marks: ClassVar[str] = "Flip each line with an arrow"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.left, self.right = geometry.side_columns(self.side_width)
        self.readouts_top = self.left.bottom - 4 * (readouts.HEIGHT + readouts.GAP) + readouts.GAP
        self.corner_card = self.right.move(0, self.buttons_height).clip(self.right)
        self.shows_example = True
        self.fit_board()

    def fit_board(self) -> None:
        """Set up all that depends on the board."""
        state = self.state
        self.size = size = (state.width, state.height)
        self.pitch, self.board = geometry.pitch_of(size), geometry.board_of(size)
        self.case, self.look = geometry.case_of(size), self.choose_look()
        self.heading = ["Lights Out", "Classic", f"{state.width} × {state.height}"]
        self.rule = "A flip swaps every light in one row, or in one column."
        self.example = [[y == 1] * 5 for y in range(3)]  # a board that shows the rule
        self.is_par_exact = True
        self.advice: Advice | None = None

        self.lamps = Lamps(state, self.lit_lamp)
        self.cursor: Point = state.cursor  # as drawn: it glides
        self.seconds_over = 0.0
        self._face()  # drawn now, so that no frame in play has to wait for it

    def choose_look(self) -> Look:
        return USUAL

    def background(self) -> Picture:
        return pictures.dark_board(self.size, self.look)

    def lit_lamp(self, cell: Cell) -> Picture:
        return pictures.lit_lamp(self.pitch, self.look)

    @cached_attribute
    def _example_picture(self) -> Picture:
        look = self.look if self.look.emblem else USUAL
        return pictures.thumbnail(self.example, 140, look)

    def _face(self) -> Picture:
        if self.size == (5, 5):
            return pictures.lit_lamp(self.pitch, self.look.in_colour(GREEN))
        return pictures.face()

    def centre_of(self, cell: Point) -> Point:
        return geometry.centre_of(cell, self.size)

    def solutions(self) -> Iterator[list[int]]:
        """Yield ever shorter solutions of the board, for the panel to offer as help."""
        yield shortest_solution(self.state.lit) or []

    def react(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case CursorMoved():
                    self.sounds.append(sounds.CURSOR)
                case Flipped(cells, cause):
                    self.advice = None
                    self._ripple(cells)
                    self.sounds += {"undo": [sounds.UNDO], "redo": [sounds.REDO]}.get(cause, [])
                case Helped(solution, is_hint):
                    self._advise(solution, is_hint)
        if events and self.state.over:
            self.announce_end()

    def announce_end(self) -> None:
        self.effects.ring(self.centre_of(self.state.cursor), GREEN, RING)
        self.effects.sparks(BOARD_AREA.center, GREEN, 48, speed=1100, size=5)
        self.sounds.append(sounds.SOLVED)

    def hint(self, solution: list[int]) -> tuple[int, str]:
        """Return the press to mark as a hint, and the words for it."""
        press = nearest(self.state, solution)
        return press, f"Flip the {'row' if press < self.state.height else 'column'} with the arrow."

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self.lamps.animate(seconds)
        (x, y), (goal_x, goal_y) = self.cursor, self.state.cursor
        self.cursor = (approach(x, goal_x, seconds, 28), approach(y, goal_y, seconds, 28))
        if self.state.over:
            self.seconds_over += seconds

    @property
    def is_still(self) -> bool:
        is_waiting = self.cursor == self.state.cursor and not self.state.over
        return is_waiting and self.lamps.is_still and self.effects.is_still

    def draw_field(self, canvas: Picture, blend: float) -> None:
        self.draw_lamps(canvas)
        if self.state.over:
            self.draw_ending(canvas)
        else:
            (x, y), board = self.centre_of(self.cursor), self.board
            if self.pitch < pictures.DETAILED:
                art.stamp(canvas, pictures.band((board.width, self.pitch)), (board.centerx, y))
                art.stamp(canvas, pictures.band((self.pitch, board.height)), (x, board.centery))
            self.draw_outlines(canvas)
            self.draw_marks(canvas, self.advice.presses if self.advice else [])
            art.stamp(canvas, pictures.cursor(self.pitch), (x, y))
        self.effects.draw(canvas)

    def draw_ending(self, canvas: Picture) -> None:
        for place in map(self.centre_of, FACE) if self.size == (5, 5) else [BOARD_AREA.center]:
            art.stamp(canvas, self._face(), place, self._face_glow())

    def draw_scenery(self, canvas: Picture, blend: float) -> None:
        """Draw the board small enough to stand between the title and its cards."""
        self.draw_field(canvas, blend)
        zoom = min(TITLE_AREA.width / self.case.width, TITLE_AREA.height / self.case.height)
        size = (self.case.width * zoom, self.case.height * zoom)
        place = Rect(0, 0, *size).move_to(center=TITLE_AREA.center)
        board = art.rounded(art.scaled_part(canvas, self.case, place.size))
        look = self.look
        canvas.blit(pictures.scenery(look) if look.paint else pictures.wall_of_lamps(place.width))
        canvas.blit(board, place)
        art.neon(canvas, place, look.colour, 0.6)

    def draw_lamps(self, canvas: Picture) -> None:
        canvas.blit(self.background())
        self.lamps.draw(canvas)

    def draw_outlines(self, canvas: Picture) -> None:
        """Outline what a press would flip."""
        (x, y), board = self.centre_of(self.cursor), self.board
        across = self.pitch - 2 * (self.pitch // 50)
        row = Rect(0, 0, board.width, across).move_to(center=(board.centerx, round(y)))
        column = Rect(0, 0, across, board.height).move_to(center=(round(x), board.centery))
        for place, colour in ((row, CYAN), (column, MAGENTA)):
            art.neon(canvas, place, colour, corner=min(across // 4, art.CORNER))

    def draw_marks(self, canvas: Picture, presses: Sequence[int]) -> None:
        for press in presses:
            x, y = self.centre_of((press - self.state.height, press))
            if press < self.state.height:
                art.stamp(canvas, pictures.arrow(self.pitch, 180), (self.case.right + 4, y))
            else:
                art.stamp(canvas, pictures.arrow(self.pitch, 90), (x, self.case.bottom + 2))

    def draw_hud(self, canvas: Picture) -> None:
        self.draw_cards(canvas)
        if not self.state.over:
            self.draw_labels(canvas)

    def draw_cards(self, canvas: Picture) -> None:
        left, card = self.left, self.corner_card
        top = left.resized(height=self.readouts_top - readouts.GAP - left.top)
        hud.draw_heading(canvas, top, self.look.colour, *self.heading)
        self.draw_readouts(canvas, readouts.stack(4, left.left, self.readouts_top, left.width))
        if note := self.advice or self.note():
            hud.draw_note(canvas, card, note.heading, note.words, is_lit=bool(self.advice))
        else:
            heading = "All dark" if self.state.is_dark else "Turn them all off"
            hud.draw_note(canvas, card, heading, self.rule, is_lit=False)
            if self.shows_example:
                art.stamp(canvas, self._example_picture, (card.centerx, card.bottom - 60))

    def note(self) -> Advice | None:
        """Return words to show in place of the rule, if the player seems to need them."""
        state = self.state
        if state.over or state.moves < state.par + STUCK_AFTER:
            return None
        return Advice("Stuck?", STUCK)

    def draw_readouts(self, canvas: Picture, places: Sequence[Rect]) -> None:
        moves, par, lit, goal = places
        readouts.number(canvas, moves, "Moves", self.state.moves, AMBER)
        self.draw_par(canvas, par)
        readouts.number(canvas, lit, "Lights on", sum(map(sum, self.state.lit)))
        self.draw_goal(canvas, goal)

    def draw_par(self, canvas: Picture, place: Rect) -> None:
        label = "Par: fewest moves" if self.is_par_exact else "Par: best known"
        readouts.number(canvas, place, label, self.state.par)

    def draw_goal(self, canvas: Picture, place: Rect) -> None:
        """Draw the score to beat, or the help that rules it out."""
        if self.state.was_helped:
            middle = readouts.labelled(canvas, place, "Help used")
            taken = help_taken(self.state).capitalize()
            text.write(canvas, taken, BODY + 4, GREEN, bold=True, center=middle)
        else:
            readouts.number(canvas, place, "Best", self.best)

    def draw_labels(self, canvas: Picture) -> None:
        """Draw the words round the board's edge."""
        (x, y), case = self.centre_of(self.cursor), self.case
        text.write(canvas, "Row", SMALL, CYAN, bold=True, midright=(case.left - 10, y))
        text.write(canvas, "Column", SMALL, MAGENTA, bold=True, midbottom=(x, case.top - 8))

    @property
    def spotlight(self) -> Rect:
        return Rect(0, 0, 732, 610).move_to(center=BOARD_AREA.center)

    def to_field(self, place: Point) -> Point:
        return (place[0] - self.board.left) / self.pitch, (place[1] - self.board.top) / self.pitch

    def verdict(self) -> tuple[str, str]:
        state, moves = self.state, counted(self.state.moves, "move")
        par = f"{'Par' if self.is_par_exact else 'The best known'} is {state.par}."
        if not state.over:
            return "Still lit", f"You stopped after {moves}. {par}"
        if state.was_helped:
            return "Lights out!", f"You took {moves} with {help_taken(state)}. {par}"
        return "Perfect!" if state.moves <= state.par else "Lights out!", f"You took {moves}. {par}"

    def _advise(self, solution: list[int], is_hint: bool) -> None:
        way = "shortest" if self.is_par_exact else "best known"
        length = f"The {way} way from here takes {counted(len(solution), 'move')}."
        if is_hint:
            press, words = self.hint(solution)
            self.advice = Advice("Hint", f"{words} {length}", [press])
            self.sounds.append(sounds.HINT)
        else:
            words = f"{self.follow_marks}, in any order. {length}"
            self.advice = Advice("Solution", words, solution)

    def _ripple(self, cells: list[Cell]) -> None:
        self.lamps.ripple(cells, self.state.cursor)
        now_lit = [self.state.lit[y][x] for x, y in cells[:MOST_SPARKLING]]
        for cell, is_lit in zip(cells, now_lit, strict=False):
            speed = 60 + 1.5 * self.pitch
            self.effects.sparks(self.centre_of(cell), self.look.colour, 7 if is_lit else 2, speed)
        if now_lit:
            self.sounds.append(sounds.flip(now_lit))

    def _face_glow(self) -> float:
        beat, into_beat = divmod((self.seconds_over - FACE_WAIT) / FACE_BEAT, 1)
        if beat < 0:
            return 0
        if self.effects.reduced_motion:
            return beat + into_beat  # it fades in once, and stays
        if beat >= 2 * FACE_FLASHES - 1:
            return 1  # the last flash stays, to be seen in the result
        edge = min(into_beat * 6, 1)
        return edge if beat % 2 == 0 else 1 - edge
