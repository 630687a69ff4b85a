"""A replay whose checksum is right, but whose values are not, is shown or is called damaged."""

import io
import math
import random
from collections import Counter
from contextlib import suppress

import pytest
from helpers.fuzzing import limits, mutated
from helpers.games import every_mode
from helpers.replays import recorded
from helpers.sizes import size
from msgspec import msgpack

import fourcade
from fourcade.cabinet.screens.replay_list import ReplayList
from fourcade.cabinet.screens.replay_viewer import ReplayViewer
from fourcade.core.playback import verify
from fourcade.core.replay import REPLAY, Packed, Replay
from fourcade.desktop.film import film_replay
from fourcade.games import GAMES
from fourcade.storage.files import store

pytestmark = pytest.mark.impossible_state


def with_a_change(data, dice):
    """Return a replay's bytes, with a value changed in its map or in one of its packed parts."""
    replay = Replay.skim(data)
    segment = dice.choice(replay.segments)
    part = dice.choice(("snapshot", "snapshot", "snapshot", "setup", "steps"))
    if not (packed := getattr(segment, part)):
        return REPLAY.pack(mutated(msgpack.decode(msgpack.encode(replay)), dice))
    value = msgpack.decode(packed.unpack())
    value = [mutated(value[0], dice), value[1]] if part == "snapshot" else mutated(value, dice)
    setattr(segment, part, Packed.of(msgpack.encode(value)))
    return replay.save()


@pytest.mark.long_after_first
@every_mode
def test_a_replay_with_any_value_inside_is_shown_or_is_called_damaged(coarse_player, name, mode):
    player, dice, ends = coarse_player, random.Random(1), Counter()
    data = recorded(name, mode, ticks=8)[1].save()
    for _ in range(size(quick=15, long=80)):
        with limits():
            try:
                replay = Replay.load(with_a_change(data, dice), GAMES)
                with suppress(fourcade.Error):
                    verify(replay, GAMES)
                player.cabinet.push(ReplayViewer(player.cabinet, replay))
            except fourcade.Error:
                ends["refused"] += 1
                continue
            player.wait(0.05)
            player.tap("right", "escape")
            ends["shown"] += 1
        assert player.screen is None
    assert set(ends) == {"refused", "shown"}


def test_a_ship_at_infinity_is_called_damage_wherever_the_replay_is_used(coarse_player):
    player, (_, replay) = coarse_player, recorded("mining", ticks=8)
    state, rng = msgpack.decode(replay.segments[0].snapshot.unpack())
    state["ships"][0]["x"] = math.inf
    replay.segments[0].snapshot = Packed.of(msgpack.encode((state, rng)))
    with pytest.raises(fourcade.Error, match="cannot happen in the game"):
        verify(replay, GAMES)
    with pytest.raises(fourcade.Error, match="cannot happen in the game"):
        film_replay(replay, GAMES, io.BytesIO(), "film.gif")

    store(player.cabinet.replays.folder / "sent.replay", replay.save())
    player.cabinet.push(ReplayList(player.cabinet))
    player.wait(0.2)
    player.tap("space")
    player.wait(0.1)
    assert "This replay is damaged" in player.cabinet.screens[-1].damage
    player.tap("space", "right", "escape")
    assert player.screen == "ReplayList"
