"""Playing a replay again."""

from bisect import bisect_left
from collections.abc import Mapping

from fourcade.core.catalog import Catalog
from fourcade.core.replay import REPLAY, Replay, shows
from fourcade.core.rules import Command, Event
from fourcade.core.runner import Runner


class Playback(Runner):
    """A runner whose seats are filled by a replay.

    If today's rules do not arrive at a snapshot, `game` is replaced by that snapshot. So a replay
    ends on its recorded result even after a rule has been corrected.
    """

    def __init__(self, replay: Replay, catalog: Catalog, position: int = 0) -> None:
        self._replay, self._catalog = replay, catalog
        self.has_diverged = False
        # The segment of the step before, so that the game's `controls` are those that led here.
        index = max(bisect_left(replay.segments, position, key=lambda each: each.start) - 1, 0)
        super().__init__(replay.game_at(index, catalog), {}, replay.names)
        self._enter(index)
        while self.position < min(position, replay.last):
            self.tick()

    @property
    def is_over(self) -> bool:
        return self.position == self._replay.last

    def tick(self, people: Mapping[int, object] | None = None) -> list[Event]:
        """Play the next recorded step, be it a tick or a command."""
        if self.is_over:
            return []
        step = next(self._steps)
        events = self.game.apply(step) if isinstance(step, Command) else self.game.step(*step)
        self.position += 1
        index = self._index + 1
        following = self._replay.segments[index]
        if self.position == following.start:
            if not shows(following, self.game):
                self.game = self._replay.game_at(index, self._catalog)
                self.has_diverged = True
            self._enter(index)
        return events

    def _enter(self, index: int) -> None:
        self._index, self.position = index, self._replay.segments[index].start
        self._steps = iter(self._replay.steps_of(index, self.game))


@REPLAY.damaged_on_failure()
def verify(replay: Replay, catalog: Catalog) -> bool:
    """Whether playing the steps from the start gives every snapshot."""
    playback = Playback(replay, catalog)
    while not (playback.is_over or playback.has_diverged):
        playback.tick()
    return not playback.has_diverged
