"""The replay format, recording and playing back."""

import random
import zlib

import msgspec
import pytest
from helpers.fuzzing import limits
from helpers.games import every_mode
from helpers.replays import recorded
from helpers.sizes import size

import fourcade
from fourcade.core import recorder as recording
from fourcade.core.errors import NewerReleaseError
from fourcade.core.playback import Playback, verify
from fourcade.core.replay import LARGEST_UNPACKED, REPLAY, Packed, Replay
from fourcade.core.runner import Runner
from fourcade.core.savefile import HEADER, encode
from fourcade.games import GAMES


@pytest.fixture
def replay():
    return recorded("breakout")[1]


def reopened(replay):
    return Replay.load(replay.save(), GAMES)


@every_mode
def test_a_replay_is_verified_and_ends_where_its_game_did(name, mode):
    game, replay = recorded(name, mode, ticks=size(quick=100, long=1000))
    replay = reopened(replay)
    assert verify(replay, GAMES)
    assert Playback(replay, GAMES, replay.last).game.state == game.state


@pytest.mark.parametrize("position", [0, 1, 239, 240, 241, 599, 600])
def test_seeking_gives_the_game_as_it_was_then(replay, position):
    game, _ = recorded("breakout", ticks=position)
    assert Playback(replay, GAMES, position).game.state == game.state


def test_a_changed_rule_still_ends_on_the_recorded_result(monkeypatch):
    game, replay = recorded("mining", ticks=400)
    rules = type(game.rules)
    step = rules.step
    monkeypatch.setattr(rules, "step", lambda *given: step(*given) + step(*given))
    playback = Playback(replay, GAMES)
    while not playback.is_over:
        playback.tick()
    assert playback.game.state == game.state
    assert not verify(replay, GAMES)


def test_a_changed_input_is_not_verified(replay):
    replay.segments[0].steps = recorded("breakout", seed=2)[1].segments[0].steps
    assert not verify(reopened(replay), GAMES)


def test_recording_goes_on_from_the_snapshot_that_matches_the_save(replay):
    save = recorded("breakout", ticks=240)[0].save()  # as if a crash had lost the later saves
    runner = Runner(fourcade.load(save))
    recorder = runner.record(reopened(replay))
    runner.tick({0: "left"})
    assert (recorder.flush().first, recorder.replay.last) == (0, 241)
    assert verify(reopened(recorder.replay), GAMES)


def test_the_replay_of_another_game_is_not_continued(replay):
    runner = Runner(recorded("breakout", ticks=100)[0])
    assert runner.record(replay).flush().last == 0


def test_a_very_long_game_loses_its_start_and_still_opens(monkeypatch):
    monkeypatch.setattr(recording, "MOST_SEGMENTS", 3)
    game, replay = recorded("mining", ticks=400)
    replay = reopened(replay)
    assert (len(replay.segments), replay.last) == (3, 400)
    assert replay.first > 0
    assert verify(replay, GAMES)
    assert Playback(replay, GAMES, 400).game.state == game.state


def test_a_mouse_that_changes_nothing_in_a_puzzle_is_not_recorded():
    runner = Runner(fourcade.new("lights", "cross", seed=1))
    recorder = runner.record()
    for x in range(10):
        runner.tick({0: fourcade.Controls(pointer=(x / 100, 0))})
    assert recorder.position == 1


def test_a_replay_cut_short_anywhere_is_refused(replay):
    data = replay.save()
    for length in range(1, len(data), 37):
        with pytest.raises(fourcade.Error, match="cut short"):
            Replay.load(data[:length], GAMES)


def test_a_replay_with_any_byte_changed_is_refused(replay):
    data = replay.save()
    for place in [*range(HEADER.size), *range(HEADER.size, len(data), 37)]:
        changed = data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]
        with pytest.raises(fourcade.Error, match=r"damaged|newer release|not a Fourcade replay"):
            Replay.load(changed, GAMES)


@pytest.mark.parametrize("data", [b"", b"hello", fourcade.new("lights").save()], ids=len)
def test_another_kind_of_file_is_refused(data):
    with pytest.raises(fourcade.Error, match="not a Fourcade replay"):
        Replay.load(data, GAMES)


def with_new_command(replay):
    replay.segments[0].steps = Packed.of(encode([{"type": "Teleport"}]))
    return replay.save()


@pytest.mark.parametrize(
    "from_the_future",
    [
        lambda replay: REPLAY._replace(version=2).pack(replay),
        lambda replay: msgspec.structs.replace(replay, mode="versus").save(),
        lambda replay: REPLAY.pack(msgspec.structs.asdict(replay) | {"weather": "fine"}),
        with_new_command,
    ],
)
def test_a_replay_from_a_newer_release_is_refused_as_that(replay, from_the_future):
    with pytest.raises(NewerReleaseError, match="This replay is from a newer release"):
        Replay.load(from_the_future(replay), GAMES)


def test_a_replay_that_admits_to_being_huge_is_refused_unopened(replay):
    for segment in replay.segments:
        segment.snapshot = Packed(LARGEST_UNPACKED // 2, b"not even compressed")
    with pytest.raises(fourcade.Error, match="unpacks to over 256 MB"):
        reopened(replay)


def test_a_replay_that_hides_being_huge_is_unpacked_no_further_than_it_states(replay):
    replay.segments[1].snapshot.data = zlib.compress(bytes(2**25), level=1)
    with pytest.raises(fourcade.Error, match="does not unpack to the size that it states"):
        reopened(replay)


def test_a_few_bytes_cannot_stand_for_endless_ticks(replay):
    replay.segments[-1].start = 10**12
    with pytest.raises(fourcade.Error, match="do not lead from one snapshot to the next"):
        reopened(replay)


def test_damage_behind_a_right_checksum_gives_a_replay_or_an_error(replay):
    dice, body, refused = random.Random(1), encode(replay), 0
    for _ in range(size(quick=300, long=10_000)):
        changed = bytearray(body)
        changed[dice.randrange(len(body))] = dice.randrange(256)
        header = HEADER.pack(REPLAY.magic, REPLAY.version, zlib.crc32(changed))
        try:
            with limits():
                verify(Replay.load(header + changed, GAMES), GAMES)
        except fourcade.Error:
            refused += 1
    assert refused > 0
