"""Saved games: one file for each game, mode and variant."""

import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fourcade.core.catalog import Catalog
from fourcade.core.errors import Error, MachineError, NewerReleaseError, reason
from fourcade.core.game import Game
from fourcade.core.replay import Replay
from fourcade.core.savefile import HEADER, MAGIC
from fourcade.storage.files import Notify, read_stored, retry_if_busy, set_aside, store
from fourcade.storage.replays import read_replay

LARGEST_SAVE = 128 * 2**20  # bytes: twice the largest field that a game may have


class Saved(NamedTuple):
    game: Game
    path: Path
    written: float  # seconds since the epoch


def read_save(path: Path, catalog: Catalog) -> Game:
    """Return the game in a file from anywhere. Unlike one of ours, it is never moved aside."""
    try:
        if path.stat().st_size > LARGEST_SAVE:
            raise Error(f"A save is at most {LARGEST_SAVE // 2**20} MB, and this is larger.")
        data = path.read_bytes() if path.is_file() else b""
        if len(data) < HEADER.size or not data.startswith(MAGIC):
            raise Error("This is not a Fourcade save.")
        return Game.load(data, catalog)
    except OSError as error:
        raise Error(f"Cannot read {path.name}: {reason(error)}.") from None
    except Error as error:
        raise Error(f"{path.name}: {error}") from None


class Saves:
    def __init__(self, home: Path, catalog: Catalog, notify: Notify) -> None:
        self.folder = home / "saves"
        self._catalog = catalog
        self._notify = notify

    def path_for(self, game: Game) -> Path:
        if game.challenge:  # so that playing one never replaces another game
            return self.folder / f"challenge-{_file_safe(game.challenge.lower())}.save"
        parts = (game.entry.name, game.mode.name, _file_safe(game.rules.variant))
        return self.folder / ("-".join(filter(None, parts)) + ".save")

    def list(self, game_name: str | None = None) -> list[Saved]:
        """Return the saves that open, newest first, and notify the user of any that do not."""
        try:
            paths = self.folder.glob(f"{game_name}-*.save" if game_name else "*.save")
            dated = sorted(((_written_at(path), path) for path in paths), reverse=True)
        except OSError as error:
            self._notify(f"The saves could not be listed: {reason(error)}.")
            return []
        games = ((self.read(path), path, written) for written, path in dated)
        return [
            Saved(game, path, written)
            for game, path, written in games
            if game and not game.over and path == self.path_for(game)  # not the user's own copies
        ]

    def read(self, path: Path) -> Game | None:
        try:
            return self._load(path)
        except OSError as error:
            self._notify(f"The save {path.name} could not be read: {reason(error)}.")
        except NewerReleaseError:
            self._notify(f"The save {path.name} is from a newer Fourcade, and was left as it is.")
        return None

    def replay_of(self, game: Game) -> Replay | None:
        """Return a saved game's replay so far. Without one, its replay starts from the save."""
        with suppress(Error):
            return read_replay(self._replay_path(self.path_for(game)), self._catalog)
        return None

    def write(self, path: Path, data: bytes, replay: bytes | None = None) -> None:
        try:
            if not self._may_replace(path):
                raise MachineError(
                    f"This game is not being saved: that would replace {path.name}, "
                    "which is from a newer Fourcade."
                )
            if replay:  # first, so that it passes through whichever save a crash leaves
                with suppress(OSError):
                    store(self._replay_path(path), replay)
            store(path, data)
        except OSError as error:
            raise MachineError(f"The game could not be saved: {reason(error)}.") from None

    def delete(self, path: Path) -> None:
        try:
            if self._may_replace(path):
                retry_if_busy(lambda: path.unlink(missing_ok=True))
                self._replay_path(path).unlink(missing_ok=True)
        except OSError as error:
            self._notify(f"The save {path.name} could not be removed: {reason(error)}.")

    def _replay_path(self, save: Path) -> Path:
        return self.folder.with_name("replays") / f"{save.stem}.part"

    def _load(self, path: Path) -> Game | None:
        """Return None if there is no such save, or if it is damaged, which moves it aside."""
        try:
            return Game.load(read_stored(path, LARGEST_SAVE), self._catalog)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except NewerReleaseError:
            raise
        except Error:
            if not set_aside(path, f"The save {path.name} is damaged.", self._notify):
                raise FileExistsError(f"{path.name} is damaged") from None
        return None

    def _may_replace(self, path: Path) -> bool:
        """Return False for a newer release's save. Raises OSError if the file cannot be read."""
        try:
            self._load(path)
        except NewerReleaseError:
            return False
        return True


def _file_safe(variant: str) -> str:
    """Return a file name that every disk allows. The checksum keeps "Fish" apart from "fish"."""
    simple = re.sub(r"[^a-z0-9]+", "-", variant.lower()).strip("-")[:40]
    return simple if simple == variant else f"{simple}-{zlib.crc32(variant.encode()):08x}"


def _written_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # another window has just ended that game
        return 0
