"""A player's time at one game: starting, resuming, saving and finishing it."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.audio import sounds
from fourcade.cabinet.look.theme import ACCENTS
from fourcade.cabinet.next_game import NextGame
from fourcade.cabinet.stage import Stage
from fourcade.core.errors import MachineError
from fourcade.core.game import Game
from fourcade.core.recorder import Recorder
from fourcade.core.replay import Replay
from fourcade.core.rules import Reached
from fourcade.core.runner import Runner
from fourcade.storage.database import ScoreKey
from fourcade.storage.scores import NO_NAME
from fourcade.storage.settings import FULL_SPEED


class Session:
    """What the title, play, pause and game-over screens share."""

    is_challenge = False  # a daily or a friend's code, which leads to no other game
    stage: Stage
    recorder: Recorder

    def __init__(self, cabinet: Cabinet, next_game: NextGame) -> None:
        self.cabinet, self.next_game = cabinet, next_game
        self.accent = ACCENTS[next_game.entry.colour]
        self.is_live = False  # whether there is an unfinished game, which leaving must save
        self.was_paused = False
        self.new_scores: dict[int, int] = {}  # the ids of the last game's high scores, by seat
        self.replay_path: Path | None = None  # the last game's
        self._unsaved: dict[ScoreKey, Game] = {}  # set aside while the disk was refusing them

    def start(self, game: Game) -> None:
        self.next_game.seed = None  # or "play again" would deal the same game
        self.next_game.remember()
        self._begin(game, earlier=None)
        self.cabinet.autosave.save(self.stage.runner)
        self.cabinet.speaker.play(sounds.START)

    def resume(self, saved: Game) -> None:
        """Take up a saved game. The next new game will be of its kind."""
        self.next_game.copy_from(saved)
        self._begin(saved, self.cabinet.saves.replay_of(saved))

    def set_aside(self) -> None:
        """Leave the game, which its last screen has saved, to be resumed later."""
        self.is_live = False
        if self.cabinet.autosave.is_failing:
            self._unsaved[ScoreKey.of(self.stage.game)] = self.stage.game

    def replaced_by(self, new: Game) -> Game | None:
        """The unfinished game that this new one would replace."""
        saves = self.cabinet.saves
        old = self._unsaved.get(ScoreKey.of(new)) or saves.read(saves.path_for(new))
        return old if old and not old.over else None

    def save(self) -> None:
        if self.is_live:
            self.cabinet.autosave.save_now(self.stage.runner)
        else:
            self.cabinet.autosave.finish()

    def assist(self) -> float:
        """Give the game the help that the settings ask for, and return its share of full speed."""
        settings, game, view = self.cabinet.settings.now, self.stage.game, self.stage.view
        if not (self.people and game.mode.tick_rate):
            return 1
        speed = settings.game_speed / FULL_SPEED
        view.shows_aim_guide = settings.aim_guide and view.has_aim_guide
        if self.is_live and (speed < 1 or view.shows_aim_guide):
            game.was_assisted, view.is_ranked = True, False
        return speed

    def store_progress(self) -> None:
        """Store the levels that have just been reached, and the stars that a person has won."""
        progress, later = self.cabinet.progress, self.cabinet.autosave.later
        while self.stage.progress:
            table, event = ScoreKey.of(self.stage.game), self.stage.progress.pop()
            if isinstance(event, Reached):
                later(partial(progress.reach, table, event.level))
            elif self.people:
                later(partial(progress.award, table, event.award))

    def finish(self) -> None:
        """Store the game's results. Its save is deleted last, so that a crash loses nothing."""
        if not self.is_live:
            return
        self.is_live = False
        game, autosave = self.stage.game, self.cabinet.autosave
        table = ScoreKey.table_of(game)
        for seat in self.people if self.is_ranked else ():
            autosave.later(partial(self._add_score, table, seat, game.scores[seat]))
        self._keep_award(game)
        replay = self.recorder.finish(self.recorder.summaries(self._subjects()))
        autosave.later(partial(self._add_replay, replay))
        autosave.delete(game)

    @property
    def people(self) -> list[int]:
        return self.stage.runner.people

    @property
    def is_ranked(self) -> bool:
        """Whether the score would enter the table, if the game ended now."""
        return self.stage.game.mode.scored and not self.why_unranked

    @property
    def why_unranked(self) -> str:
        game = self.stage.game
        if game.was_assisted:
            return "A game that was slowed, or had the aim guide, stays off the table."
        if game.state.was_helped:
            return "A game with help stays off the table."
        if game.rules.why_unranked:
            return game.rules.why_unranked
        if not (game.over or game.mode.scored_if_cut_short):
            return "Only a game played to its end enters the table."
        return ""

    def _begin(self, game: Game, earlier: Replay | None) -> None:
        self._unsaved.pop(ScoreKey.of(game), None)
        runner = Runner(game)
        self.recorder = runner.record(earlier)
        self.stage = Stage(runner, self.cabinet.services)
        self.stage.view.best = self.cabinet.scores.best(ScoreKey.table_of(game))
        self.stage.view.is_ranked = self.is_ranked
        self.cabinet.speaker.tune = self.stage.view.music
        self.is_live, self.was_paused = True, False
        self.new_scores, self.replay_path = {}, None

    def _keep_award(self, game: Game) -> None:
        award = game.rules.award(game.state)
        if award and award.stars and self.people:
            keep = partial(self.cabinet.progress.award, ScoreKey.of(game), award)
            self.cabinet.autosave.later(keep)
            self.next_game.setup = game.rules.sequel() or game.rules

    def _subjects(self) -> list[str]:
        """What the summary calls each seat."""
        seats = self.stage.game.mode.seats
        if len(self.people) == 1:
            return ["You" if seat in self.people else "The house" for seat in range(len(seats))]
        return list(seats)

    def _add_score(self, table: ScoreKey, seat: int, score: int) -> None:
        name = self.cabinet.settings.now.last_names.get(str(seat + 1), NO_NAME)
        if score_id := self.cabinet.scores.add(table, name, score):
            self.new_scores[seat] = score_id

    def _add_replay(self, replay: Replay) -> None:
        try:
            self.replay_path = self.cabinet.replays.add(replay, self.new_scores.values())
        except MachineError as error:
            self.cabinet.notices.show(str(error))
            return
        with suppress(MachineError):  # while the tables cannot be read, every replay stays
            self.cabinet.replays.tidy(score.id for score in self.cabinet.scores.all())
