"""The middle of the results screen: the stars or the scores, the summary, and a tip."""

from fourcade.cabinet.audio import sounds
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.effects import Effects
from fourcade.cabinet.look.stars import draw_stars, star_place
from fourcade.cabinet.look.theme import AMBER, BODY, DIM, PANEL, SMALL, TEXT, mix
from fourcade.cabinet.outcome import Outcome
from fourcade.cabinet.session import Session
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

STAR_SIDE, STARS_A_SECOND = 76, 2.5
SCORE_SIZE = 56
SCORES_HEIGHT = 104
WIDE = 600  # pixels: with this much room, it is a panel, with larger words


class ResultReport:
    def __init__(self, session: Session, outcome: Outcome, place: Rect) -> None:
        self._session, self._outcome, self._place = session, outcome, place
        self._game = game = session.stage.game
        self._award = game.rules.award(game.state)
        self._stars = self._award.stars if self._award else 0
        self._stars_shown = 0.0  # they light one after another
        self._effects = Effects()
        self._is_wide = place.width > WIDE
        self._size = BODY if self._is_wide else SMALL
        self._top = place.top  # of the stars or the scores
        if self._is_wide:
            self._top += 28 if outcome.tip else 96
        self._stars_centre = (place.centerx, self._top + SCORES_HEIGHT // 2 - 4)

    @property
    def is_still(self) -> bool:
        return self._stars_shown == self._stars and self._effects.is_still

    def update(self, seconds: float) -> None:
        self._effects.animate(seconds)
        before = int(self._stars_shown)
        self._stars_shown = min(self._stars_shown + seconds * STARS_A_SECOND, self._stars)
        for index in range(before, int(self._stars_shown)):
            self._effects.sparks(star_place(self._stars_centre, index, STAR_SIDE), AMBER, 16, 420)
            self._session.cabinet.speaker.play(sounds.STARS[index])

    def draw(self, canvas: Picture) -> None:
        place = self._place
        if self._is_wide:
            art.panel(canvas, place)
        if self._award:
            draw_stars(canvas, self._stars_centre, self._stars_shown, STAR_SIDE)
        else:
            self.draw_scores(canvas, place.move_to(top=self._top))
        self._draw_summary(canvas, self._top + SCORES_HEIGHT, self.draw_tip(canvas, place))
        self._effects.draw(canvas)

    def draw_scores(self, canvas: Picture, place: Rect) -> None:
        """Side by side at the top of this place, all in one size so that neither looks less."""
        game, colours = self._game, self._session.stage.view.seat_colours
        seats, scores = game.mode.seats, [f"{score:,}" for score in game.scores]
        width = place.width // len(seats)
        widest = max(text.render(score, SCORE_SIZE, TEXT, True).width for score in scores)
        size = max(min(SCORE_SIZE * (width - 24) // widest, SCORE_SIZE), SMALL)
        for seat, score in enumerate(scores):
            x = place.left + width * (seat + 0.5)
            label, colour = seats[seat], colours[seat] if colours else DIM
            if len(seats) == 1:
                label, colour = "Score", DIM
            elif self._session.people == [seat]:
                label += " (you)"
            text.write(canvas, label, BODY, colour, room=width - 8, center=(x, place.top + 14))
            text.write(canvas, score, size, bold=True, room=width - 8, center=(x, place.top + 62))

    def _draw_summary(self, canvas: Picture, top: int, bottom: int) -> None:
        """What decided the game: as many of its sentences as there is room for."""
        lines, room = list[Picture](), bottom - top
        for note in self._session.recorder.replay.notes:
            words = text.paragraph(note, self._size, TEXT, self._place.width - 16, centred=True)
            if words.height <= room:
                lines.append(words)
                room -= words.height + 8
        y = top + min(room // 2, 40)
        for words in lines:
            canvas.blit(words, words.rect(midtop=(self._place.centerx, y)))
            y += words.height + 8

    def draw_tip(self, canvas: Picture, place: Rect) -> int:
        """Draw any tip at the bottom of this place, and return where the room above it ends."""
        if not self._outcome.tip:
            return place.bottom
        words = text.paragraph(self._outcome.tip, self._size, TEXT, place.width - 32)
        card = place.resized(height=words.height + 52).move_to(bottom=place.bottom)
        art.panel(canvas, card, mix(PANEL, AMBER, 0.08), mix(PANEL, AMBER, 0.6))
        corner = (card.left + 16, card.top + 10)
        text.write(canvas, self._outcome.tip_heading, SMALL, AMBER, bold=True, topleft=corner)
        canvas.blit(words, (card.left + 16, card.top + 40))
        return card.top - 4
