"""The screen that opens a challenge, in place of the game's title."""

from collections.abc import Callable
from functools import partial

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.challenge_session import ChallengeSession
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import BODY, DIM, GROUND, LARGE, MARGIN, SMALL, TEXT, WIDTH
from fourcade.cabinet.screens.base import Fire, PhaseScreen
from fourcade.cabinet.screens.flow import Flow, Phase
from fourcade.cabinet.screens.how_to_play import HowToPlay
from fourcade.cabinet.sharing import Share
from fourcade.cabinet.stage import Stage
from fourcade.cabinet.widgets import ROW_HEIGHT, Button, row_of
from fourcade.core.challenges.challenge import Challenge
from fourcade.core.game import Game
from fourcade.core.runner import Runner
from fourcade.drawing.back_end import cached_attribute
from fourcade.drawing.geometry import Rect, Size
from fourcade.drawing.picture import Picture

BOX = Rect(MARGIN, 116, WIDTH - 2 * MARGIN, 448)
FIELD = Rect(BOX.left + 24, BOX.top + 24, 480, 400)
LEFT = FIELD.right + 32
ROOM = BOX.right - 28 - LEFT


class ChallengeIntro(PhaseScreen):
    back_label = "Leave"

    def __init__(self, session: ChallengeSession, fire: Fire) -> None:
        super().__init__(session, fire)
        self._same_game, cabinet = session.next_game, session.cabinet
        self._heading = "Daily challenge" if session.day else "Challenge"
        self._game = game = session.next_game.create()
        self._share = Share(cabinet, game)
        actions: dict[str, Callable[[], object]] = {"Play": self._start}
        if saved := session.unfinished(game):
            actions = {"Resume": partial(self._resume, saved), "Start over": self._start}
        actions |= {
            "How to play": lambda: cabinet.push(HowToPlay(cabinet, game.entry, game.mode)),
            "Copy code": self._share.copy_code,
            "Copy link": self._share.copy_link,
        }
        width = (BOX.width + 16) // len(actions) - 16
        places = row_of(len(actions), (width, ROW_HEIGHT), (BOX.centerx, BOX.bottom + 48))
        self.set_widgets(
            *(Button(place, *action) for place, action in zip(places, actions.items(), strict=True))
        )

    def draw(self, canvas: Picture) -> None:
        self.draw_page(canvas, self._heading)
        art.panel(canvas, BOX)
        art.panel(canvas, FIELD, GROUND)
        canvas.blit(self._field, FIELD)
        art.neon(canvas, FIELD, self.accent, 0.4)
        write, game = partial(text.write, canvas, room=ROOM), self._game
        write(game.entry.title, 40, self.accent, bold=True, midleft=(LEFT, FIELD.top + 24))
        write(self._same_game.describe(), BODY, bold=True, midleft=(LEFT, FIELD.top + 70))
        terms = self._same_game.terms()
        if "level" in self._same_game.challenge.options:
            terms += ". A challenge does not change your map."
        write(terms, SMALL, DIM, midleft=(LEFT, FIELD.top + 102))
        y = FIELD.top + 140
        for rule in game.mode.how_to_play[:2]:
            words = text.paragraph(rule, BODY, TEXT, ROOM)
            canvas.blit(words, (LEFT, y))
            y += words.height + 14
        note = "A friend who enters this code gets the same game."
        write(note, SMALL, DIM, midleft=(LEFT, FIELD.bottom - 62))
        write(self._share.shown, LARGE, self.accent, bold=True, midleft=(LEFT, FIELD.bottom - 20))
        super().draw(canvas)

    @cached_attribute
    def _field(self) -> Picture:
        return opening_picture(self._game, FIELD.size)

    def _start(self) -> None:
        self.session.start(self._same_game.create())
        self.fire("start")

    def _resume(self, saved: Game) -> None:
        self.session.resume(saved)
        self.fire("load")


class ChallengeFlow(Flow):
    def screen_of(self, phase: Phase) -> Callable[..., PhaseScreen]:
        return ChallengeIntro if phase is Phase.TITLE else super().screen_of(phase)


def open_challenge(cabinet: Cabinet, challenge: Challenge) -> Flow:
    return ChallengeFlow(ChallengeSession(cabinet, challenge), Phase.TITLE)


def opening_picture(game: Game, size: Size) -> Picture:
    """Return a game's field as it starts, once everything has slid into place."""
    stage = Stage(Runner(game))
    for _ in range(30):
        stage.view.animate(0.1)
    return stage.close_up(size)
