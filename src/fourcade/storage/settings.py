"""The user's settings, in a JSON file that they may also edit by hand."""

import json
from pathlib import Path
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import Meta, Struct, field

from fourcade.core.catalog import Skill
from fourcade.core.errors import Error, reason, shown
from fourcade.storage.files import Notify, read_stored, set_aside, store
from fourcade.storage.text import LARGEST_FILE, decode_text

LOUDEST = 10
HALF_SPEED, FULL_SPEED = 50, 100  # per cent

PERSON: Final = "person"

SeatKind = Literal["person", Skill]
Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]


class Keys(Struct, frozen=True):
    """One player's keys, each named for what a US keyboard has in that place."""

    left: str
    right: str
    up: str
    down: str
    a: str
    b: str


DEFAULT_KEYS = (
    Keys("a", "d", "w", "s", "space", "e"),
    Keys("left", "right", "up", "down", "slash", "period"),
)


class LastPlayed(Struct, frozen=True):
    mode: str
    players: int = 1
    seats: tuple[SeatKind, ...] = ()  # if they are not the usual ones for that many players


class Settings(Struct, frozen=True):
    sound: Volume = 8
    music: Volume = 6
    full_screen: bool = False
    reduced_motion: bool = False
    game_speed: Annotated[int, Meta(ge=HALF_SPEED, le=FULL_SPEED)] = FULL_SPEED
    aim_guide: bool = False
    keys: tuple[Keys, Keys] = DEFAULT_KEYS
    last_played: dict[str, LastPlayed] = field(default_factory=dict)  # by game
    last_names: dict[str, str] = field(default_factory=dict)  # by seat


class SettingsFile:
    def __init__(self, home: Path, notify: Notify) -> None:
        self.path = home / "settings.json"
        self._notify = notify
        self.now = Settings()
        try:
            stored = self._read()
        except OSError as error:
            notify(f"The settings could not be read: {reason(error)}.")
            return
        for name in Settings.__struct_fields__:  # one by one, so that a mistake spoils no other
            if name in stored:
                try:
                    data = msgspec.json.encode({name: stored[name]})  # refuses half a character
                    one = msgspec.json.decode(data, type=Settings, strict=False)
                    self.now = msgspec.structs.replace(self.now, **{name: getattr(one, name)})
                except (msgspec.DecodeError, UnicodeError, RecursionError):
                    self.reject(name, f"{name} cannot be {shown(stored[name])}")

    def reject(self, name: str, problem: str) -> None:
        """Report a wrong setting and use its default, leaving the file for the user to mend."""
        self.now = msgspec.structs.replace(self.now, **{name: getattr(Settings(), name)})
        self._notify(f"In {self.path.name}, {problem}. Its default is used.")

    def change(self, **changes: object) -> None:
        """Change and store these settings, keeping what another window or release has stored."""
        changed = msgspec.structs.replace(self.now, **changes)
        if changed == self.now:
            return
        self.now = changed
        try:
            stored = self._read() | msgspec.to_builtins(changes)
            store(self.path, json.dumps(stored, indent=2).encode() + b"\n")
        except OSError as error:
            self._notify(f"The settings could not be saved: {reason(error)}.")

    def _read(self) -> dict[str, Any]:
        try:
            text = decode_text(read_stored(self.path, LARGEST_FILE))
            stored = json.loads(text, object_hook=_lower) if text.strip() else {}
            if not isinstance(stored, dict):
                raise ValueError("it should be one object, between { and }")
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (Error, ValueError, RecursionError) as error:
            set_aside(self.path, f"{self.path.name} has a mistake ({error}).", self._notify)
            return {}
        return stored


def _lower(names: dict[str, object]) -> dict[str, object]:
    return {name.lower(): value for name, value in names.items()}
