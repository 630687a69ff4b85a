"""A player's time at a daily challenge, or at a friend's code."""

from datetime import date
from functools import partial
from typing import Any

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.next_game import NextGame
from fourcade.cabinet.session import Session
from fourcade.core.challenges.challenge import Challenge
from fourcade.core.challenges.codes import write_code
from fourcade.core.challenges.daily import daily_challenge
from fourcade.core.game import Game
from fourcade.core.replay import Replay
from fourcade.core.rules import Reached, Rules
from fourcade.storage.settings import PERSON


class SameGame(NextGame):
    """The next game is always the challenge, and the title's own choices are left as they were."""

    def __init__(self, cabinet: Cabinet, challenge: Challenge) -> None:
        entry = cabinet.catalog.find(challenge.game)
        mode, setup = entry.find_mode(challenge.mode), challenge.setup(cabinet.catalog)
        super().__init__(cabinet, entry, mode, challenge.seed, None, setup)
        self.challenge, self.code = challenge, write_code(challenge, cabinet.catalog)
        self.seats = [skill or PERSON for skill in challenge.house]

    def create(self, setup: Rules[Any] | None = None) -> Game:
        self.seed = self.challenge.seed
        game = super().create(self.challenge.setup(self._cabinet.catalog))
        game.challenge = self.code
        return game

    def remember(self) -> None:
        pass

    def describe(self) -> str:
        """Return the mode and its setup in a few words: "Campaign · level 7 · hard"."""
        options, table = self.challenge.options, self.setup.table(self.challenge.seed)
        words = [self.mode.title, f"level {options['level']}" if "level" in options else "", table]
        if (difficulty := str(options.get("difficulty", "normal"))) not in f"normal {table}":
            words.append(difficulty)
        return " · ".join(filter(None, words))

    def terms(self) -> str:
        """Return who plays a game for two, or how far to go in a game of levels."""
        skills = [skill for skill in self.challenge.house if skill]
        if not self.mode.is_for_two:
            return "Clear this level" if "level" in self.challenge.options else ""
        if len(skills) == 1:
            return f"You and the {skills[0]} house"
        return "The house plays itself" if skills else "For two players"


class ChallengeSession(Session):
    """A challenge has a save of its own, and it neither wins stars nor opens levels."""

    is_challenge = True
    next_game: SameGame

    def __init__(self, cabinet: Cabinet, challenge: Challenge) -> None:
        super().__init__(cabinet, SameGame(cabinet, challenge))
        today = date.today()  # as it is now, so a game that runs past midnight still counts
        self.day = today if challenge == daily_challenge(self.next_game.entry, today) else None
        self._has_cleared_level = False

    def unfinished(self, new: Game) -> Game | None:
        """Return the player's earlier try at this challenge, if they left it."""
        if saved := self.replaced_by(new):
            saved.challenge = self.next_game.code
        return saved

    def store_progress(self) -> None:
        """A game of many levels is done once one is cleared."""
        if any(isinstance(event, Reached) for event in self.stage.progress):
            self._has_cleared_level = True
            self._record_daily()
        self.stage.progress.clear()

    def finish(self) -> None:
        if self.is_live and (self.stage.game.over or self._has_cleared_level):
            self._record_daily()
        super().finish()

    def _keep_award(self, game: Game) -> None:
        pass

    def _begin(self, game: Game, earlier: Replay | None) -> None:
        game.challenge, self._has_cleared_level = self.next_game.code, False
        super()._begin(game, earlier)

    def _record_daily(self) -> None:
        game = self.stage.game
        if self.day:
            score = 0 if game.state.was_helped or game.was_assisted else game.scores[0]
            record = partial(self.cabinet.dailies.record, self.day, game.entry.name, score)
            self.cabinet.autosave.later(record)
