"""Reloading a level set when its file is saved, so that any text editor is a level editor."""

import os
from pathlib import Path
from typing import cast

from fourcade.cabinet.notices import Notices
from fourcade.cabinet.stage import Panel, Stage
from fourcade.core.errors import Error
from fourcade.core.rng import Rng
from fourcade.games.breakout.campaign.edits import swap_levels
from fourcade.games.breakout.campaign.rules import Campaign
from fourcade.games.breakout.levels.files import read_levels

LOOK_EVERY = 0.2  # seconds


class Reloader(Panel):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._rules = cast(Campaign, stage.game.rules)
        source = self._rules.levels.source
        self._path = Path(os.fsdecode(source)) if source else None
        self._loaded = self._seen = self._stamp()
        self._since_look = 0.0
        self._mistake = ""

    def catch_up(self, notices: Notices) -> None:
        if self._stamp():
            self._reload(notices)

    def poll(self, seconds: float, notices: Notices) -> bool:
        self._since_look += seconds
        if self._since_look < LOOK_EVERY:
            return False
        self._since_look = 0.0
        # An editor saves in several steps, so wait until the file is the same on two looks.
        seen_before, self._seen = self._seen, self._stamp()
        if self._seen in (None, self._loaded) or self._seen != seen_before:
            return False
        self._loaded = self._seen
        return self._reload(notices)

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self._path and self._path.stat()
        except (OSError, ValueError):
            return None
        return (status.st_mtime_ns, status.st_size) if status else None

    def _reload(self, notices: Notices) -> bool:
        if self._path is None:
            return False
        notices.withdraw(self._mistake)
        state = self.stage.game.state
        try:
            restarted = swap_levels(self._rules, state, read_levels(self._path), Rng(state.level))
        except Error as error:
            cause = str(error).replace(str(self._path), self._path.name)
            self._mistake = f"{cause}\nThe last good version plays on."
            notices.tell(self._mistake)
            return False
        self.stage.view.remember()
        self.stage.view.react([])
        return restarted
