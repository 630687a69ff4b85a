"""The list of replays, each with a picture from the middle of its game."""

from datetime import datetime
from functools import partial
from pathlib import Path

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.look import text
from fourcade.cabinet.look.theme import ACCENTS, CYAN, DIM, SMALL
from fourcade.cabinet.replay_player import ReplayPlayer
from fourcade.cabinet.screens.picker import Item, Picker
from fourcade.cabinet.screens.replay_viewer import open_replay
from fourcade.core.errors import Error, printable
from fourcade.core.replay import REPLAY
from fourcade.drawing.back_end import clear
from fourcade.drawing.picture import Picture
from fourcade.storage.replays import LATEST, is_kept, read_replay

PICTURE, THUMBNAIL = (260, 96), (112, 96)
NOTE = f"Your last {LATEST} games, your high scores, and those that you keep."
NONE_YET = "Finish a game, and its replay will be here."


class ReplayList(Picker):
    most_across = 4

    def __init__(self, cabinet: Cabinet) -> None:
        self._paths: list[Path] = []
        super().__init__(cabinet, CYAN, "Replays", NONE_YET, [], self._watch)

    def arrive(self) -> None:
        """List them again if need be: marking a replay changes its file's name."""
        paths = self.cabinet.replays.paths()
        if paths != self._paths:
            current = next((n for n, path in enumerate(self._paths) if not path.exists()), 0)
            self._paths, self.note = paths, NOTE
            items = [Item(_label(path), partial(self._picture, path)) for path in paths]
            self.set_items(items, current if current < len(paths) else 0)

    def _watch(self, index: int) -> None:
        open_replay(self.cabinet, self._paths[index])

    @REPLAY.damaged_on_failure()
    def _picture(self, path: Path) -> Picture:
        player = ReplayPlayer(read_replay(path, self.cabinet.catalog), self.cabinet.catalog)
        player.seek((player.position + player.last) // 2)
        player.stage.view.animate(1)  # past whatever fades in
        picture, game = clear(PICTURE), player.stage.game
        picture.blit(player.stage.close_up(THUMBNAIL))
        lines = {
            game.entry.name.title(): ACCENTS[game.entry.colour],
            game.mode.title: DIM,
            f"{datetime.fromtimestamp(path.stat().st_mtime):%d %b %H:%M}": DIM,
        }
        left = THUMBNAIL[0] + 12
        for row, (line, colour) in enumerate(lines.items()):
            place = (left, 18 + 30 * row)
            text.write(picture, line, SMALL, colour, room=PICTURE[0] - left, midleft=place)
        return picture


def _label(path: Path) -> str:
    try:
        scores = " to ".join(f"{score:,}" for score in read_replay(path).scores)
    except Error:
        return printable(path.name)
    return f"Score {scores}" + "  ·  Kept" * is_kept(path)
