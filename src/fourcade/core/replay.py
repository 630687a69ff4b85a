"""The replay format: a game's snapshots, and the steps that lead from each to the next.

A step is a tick's controls or a command. A position counts the steps played so far.
"""

import itertools
import zlib
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Annotated, Any, Self, Union

from msgspec import Meta

from fourcade.core.catalog import Catalog
from fourcade.core.controls import Controls
from fourcade.core.errors import Error
from fourcade.core.game import Game
from fourcade.core.rng import Rng
from fourcade.core.rules import Command, Data, Moment, Rules
from fourcade.core.savefile import Format, encode

REPLAY = Format("replay", b"FOURPLAY", version=1)

LARGEST_FILE = 64 * 2**20  # bytes
LARGEST_UNPACKED = 256 * 2**20  # bytes
MOST_SEGMENTS = 4000
MOST_STEPS = 600  # in one segment
MOST_MOMENTS = 50_000
MOST_SEATS = 8
LONGEST_TEXT = 1000  # characters

Step = tuple[Controls, ...] | Command
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Texts = Annotated[list[Text], Meta(max_length=2 * MOST_SEATS)]


class Packed(Data, array_like=True):
    """Compressed bytes. Their size is stated, so that a huge one is refused unopened."""

    size: Annotated[int, Meta(ge=1, le=LARGEST_UNPACKED)]
    data: bytes

    @classmethod
    def of(cls, data: bytes) -> Self:
        return cls(len(data), zlib.compress(data, level=3))

    def unpack(self) -> bytes:
        unpacker = zlib.decompressobj()
        try:
            data = unpacker.decompress(self.data, self.size + 1)
        except zlib.error:
            data = b""
        if len(data) != self.size:
            raise REPLAY.damaged("a part of it does not unpack to the size that it states")
        return data


class Ticks(Data, tag=True):
    """The stored form of a run of ticks that have the same controls."""

    count: Annotated[int, Meta(ge=1, le=MOST_STEPS)]
    controls: Annotated[tuple[Controls, ...], Meta(max_length=MOST_SEATS)]


class Segment(Data):
    """A snapshot, and the steps up to the next one. The last segment has no steps."""

    start: Annotated[int, Meta(ge=0)]  # a position
    snapshot: Packed
    setup: Packed | None = None  # only in the first, and where a command has changed it
    steps: Packed | None = None

    @property
    def parts(self) -> list[Packed]:
        return [part for part in (self.snapshot, self.setup, self.steps) if part]


class Replay(Data, kw_only=True):
    game: str
    mode: str
    variant: Text
    seed: int
    names: Texts  # of whoever sat in each seat
    bot_seats: tuple[int, ...]
    scores: list[int]
    verdict: Text = ""  # a match's result. Otherwise the game's view gives it
    notes: Texts  # what decided the game, a sentence each
    moments: Annotated[list[Moment], Meta(max_length=MOST_MOMENTS)]
    segments: Annotated[list[Segment], Meta(min_length=1, max_length=MOST_SEGMENTS)]

    @classmethod
    def skim(cls, data: bytes) -> Self:
        """Read enough to list it. Its segments stay packed and unchecked."""
        if not data or not REPLAY.magic.startswith(data[: len(REPLAY.magic)]):
            raise Error("This is not a Fourcade replay.")
        return REPLAY.unpack(data, cls)

    @classmethod
    @REPLAY.damaged_on_failure()
    def load(cls, data: bytes, catalog: Catalog) -> Self:
        """Read it, and check that every part unpacks and has the right types."""
        replay = cls.skim(data)
        if replay.unpacked_size > LARGEST_UNPACKED:
            raise Error(f"This replay unpacks to over {LARGEST_UNPACKED // 2**20} MB, the limit.")
        game = replay.game_at(0, catalog)
        seats = range(len(game.mode.seats))
        named = {*replay.bot_seats, *(moment.seat for moment in replay.moments)}
        if not (len(replay.names) == len(replay.scores) == len(seats) and named <= set(seats)):
            raise REPLAY.damaged("its players do not fit the game's seats")
        for index, segment in enumerate(replay.segments):
            if index and segment.setup:
                game = replay.game_at(index, catalog)
            read_snapshot(segment.snapshot.unpack(), game.rules)
            replay.steps_of(index, game)
        return replay

    def save(self) -> bytes:
        return REPLAY.pack(self)

    @property
    def first(self) -> int:
        """The first position. It is not 0 if the start of a very long game was dropped."""
        return self.segments[0].start

    @property
    def last(self) -> int:
        return self.segments[-1].start

    @property
    def unpacked_size(self) -> int:
        return sum(part.size for segment in self.segments for part in segment.parts)

    def setup_at(self, index: int) -> Packed:
        """The setup that is in force in this segment."""
        for segment in reversed(self.segments[: index + 1]):
            if segment.setup:
                return segment.setup
        raise REPLAY.damaged("it has no setup")

    def game_at(self, index: int, catalog: Catalog) -> Game:
        """The game as it stood at the start of this segment."""
        entry, mode = REPLAY.find_mode(catalog, self.game, self.mode)
        rules = REPLAY.decode(self.setup_at(index).unpack(), resolve_name(mode.rules))
        state, rng = read_snapshot(self.segments[index].snapshot.unpack(), rules)
        game = Game(entry, mode, rules, state, rng)
        game.house_seats = self.bot_seats
        return game

    def steps_of(self, index: int, game: Game) -> list[Step]:
        """This segment's steps, checked against the game's seats and commands."""
        segment, *following = self.segments[index : index + 2]
        kinds: Any = Union[Ticks, *game.rules.commands]
        stored: Any = Annotated[list[kinds], Meta(max_length=MOST_STEPS)]
        steps: list[Step] = []
        for each in REPLAY.decode(segment.steps.unpack(), stored) if segment.steps else ():
            steps += [game.read(each.controls)] * each.count if type(each) is Ticks else [each]
        length = following[0].start - segment.start if following else 0
        if len(steps) != length or length > MOST_STEPS or (following and not steps):
            raise REPLAY.damaged("its steps do not lead from one snapshot to the next")
        return steps


def pack_steps(steps: Sequence[Step]) -> Packed:
    stored: list[Command | Ticks] = []
    for step, run in itertools.groupby(steps):
        count = len(list(run))
        stored += [step] * count if isinstance(step, Command) else [Ticks(count, step)]
    return Packed.of(encode(stored))


def read_snapshot(snapshot: bytes, rules: Rules[Any]) -> tuple[Any, Rng]:
    return REPLAY.decode(snapshot, tuple[rules.state_type, Rng])  # type: ignore[name-defined]


def shows(segment: Segment, game: Game) -> bool:
    """Whether the segment starts from this game's very state.

    Both are read and written again first, so that 3 equals 3.0 and a newer field has its default.
    """
    snapshots = (segment.snapshot.unpack(), game.snapshot())
    recorded, played = (encode(read_snapshot(each, game.rules)) for each in snapshots)
    return recorded == played
