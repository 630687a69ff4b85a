"""The bytes of a save or a replay: a magic word, a format version, a checksum, then MessagePack."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

import msgspec

from fourcade.core.catalog import Catalog, Entry, Mode, Skill
from fourcade.core.errors import Error, NewerReleaseError
from fourcade.core.options import plain
from fourcade.core.rng import Rng
from fourcade.core.rules import Data

MAGIC = b"FOURCADE"
VERSION = 1
HEADER = struct.Struct(">8sHI")  # the magic word, the version, and the body's CRC-32

# What rules and views raise on a state that no game leads to, such as a ball at infinity.
IMPOSSIBLE_STATE = (ArithmeticError, LookupError, MemoryError, RuntimeError, TypeError, ValueError)

T = TypeVar("T")


class Format(NamedTuple):
    """One kind of stored file."""

    name: str  # what messages call it
    magic: bytes
    version: int

    def pack(self, body: object) -> bytes:
        data = encode(body)
        return HEADER.pack(self.magic, self.version, zlib.crc32(data)) + data

    def unpack(self, data: bytes, kind: type[T]) -> T:
        """Check the version and the checksum, and decode the body."""
        is_whole = len(data) >= HEADER.size
        _, version, checksum = HEADER.unpack_from(data) if is_whole else (b"", 0, 0)
        body = data[HEADER.size :]
        if version > self.version:
            raise self.too_new()
        if version < 1 or zlib.crc32(body) != checksum:
            raise self.damaged("it was cut short or changed after it was written")
        return self.decode(body, kind)

    def decode(self, data: bytes | msgspec.Raw, kind: type[T], retired: tuple[str, ...] = ()) -> T:
        """Fields that have `retired` names are dropped."""
        try:
            # Not strict, because a program may have set a count to 3.0.
            return msgspec.msgpack.decode(data, type=kind, strict=False)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            if retired:
                return self.decode(encode(_without(retired, self.decode(data, object))), kind)
            # A field or a kind of command that we do not know was added after us.
            if "unknown field" in str(error) or str(error).endswith(".type`"):
                raise self.too_new() from None
            raise self.damaged(str(error)) from None

    def find_mode(self, catalog: Catalog, game: str, mode: str) -> tuple[Entry, Mode]:
        try:
            entry = catalog.find(game)
            return entry, entry.find_mode(mode)
        except Error:  # the checksum was right, so this is a game or mode that came after us
            raise self.too_new() from None

    @contextmanager
    def damaged_on_failure(self) -> Iterator[None]:
        """Use this round whatever plays or draws a file: reading it checks types, but not sense."""
        try:
            yield
        except IMPOSSIBLE_STATE as error:
            why = f"it holds something that cannot happen in the game ({type(error).__name__})"
            raise self.damaged(why) from error

    def damaged(self, why: str) -> Error:
        return Error(f"This {self.name} is damaged: {why}.")

    def too_new(self) -> Error:
        return NewerReleaseError(
            f"This {self.name} is from a newer release of Fourcade. Update Fourcade to open it."
        )


SAVE = Format("save", MAGIC, VERSION)


class Body(Data):
    game: str
    mode: str
    setup: msgspec.Raw
    state: msgspec.Raw
    rng: Rng
    house_seats: tuple[int, ...] = ()
    house_skills: dict[int, Skill] = msgspec.field(default_factory=dict)
    was_assisted: bool | msgspec.UnsetType = msgspec.UNSET  # written only if true


def unpack(data: object) -> Body:
    if not isinstance(data, (bytes, bytearray, memoryview)):
        raise Error(f"A save is the bytes that game.save() returns, not a {type(data).__name__}.")
    data = bytes(data)
    if len(data) < HEADER.size or not data.startswith(MAGIC):
        raise Error("These bytes are not a Fourcade save. Use the bytes that game.save() returns.")
    return SAVE.unpack(data, Body)


def encode(value: object) -> bytes:
    try:
        return msgspec.msgpack.encode(value, enc_hook=_encode_other)
    except (TypeError, OverflowError) as error:
        raise Error(f"The state holds a value that cannot be saved: {error}.") from None


def encode_checked(state: object) -> bytes:
    """A program may have put anything in a state. Say so now, not when the save will not load."""
    data = encode(state)
    try:
        msgspec.msgpack.decode(data, type=type(state), strict=False)
    except msgspec.ValidationError as error:
        raise Error(f"The state holds a value that cannot be saved: {error}.") from None
    return data


def _without(names: tuple[str, ...], value: object) -> object:
    if isinstance(value, dict):
        return {key: _without(names, each) for key, each in value.items() if key not in names}
    return [_without(names, each) for each in value] if isinstance(value, list) else value


def _encode_other(value: Any) -> object:
    converted = plain(value)
    if converted is value:
        raise TypeError(f"it is a {type(value).__name__}")
    return converted
