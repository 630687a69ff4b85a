"""What decided a game of the campaign: as in classic, and the drops that were caught."""

from collections.abc import Iterator, Sequence

from fourcade.core.errors import counted
from fourcade.core.rules import Event, Moment
from fourcade.games.breakout.campaign.events import DropCaught
from fourcade.games.breakout.campaign.state import CampaignState
from fourcade.games.breakout.classic import summary as classic

BAD_DROP = "Bad drop: "
SOON = 8 * 60  # ticks


def moments(events: Sequence[Event], state: CampaignState) -> Iterator[Moment]:
    yield from classic.moments(events, state)
    for event in events:
        if isinstance(event, DropCaught) and not event.drop.good:
            yield Moment(0, f"{BAD_DROP}{event.drop.kind.title()}", False)


def summarise(moments: Sequence[Moment], state: CampaignState, seat: int) -> str:
    bad = sum(moment.label.startswith(BAD_DROP) for moment in moments)
    caught = f"caught {counted(bad, 'bad drop')}, " if bad else ""
    return caught + classic.summarise(moments, state, seat)


def has_won(state: CampaignState, seat: int) -> bool | None:
    return state.won if state.over else None


def tip(moments: Sequence[Moment], state: CampaignState, seat: int) -> str:
    losses = [moment.step for moment in moments if moment.label == classic.LOST]
    for moment in reversed(moments):
        is_to_blame = any(0 <= step - moment.step < SOON for step in losses)
        if is_to_blame and moment.label.startswith(BAD_DROP):
            drop = moment.label.removeprefix(BAD_DROP)
            return f"You lost a life just after catching {drop}. Let the spiked drops fall."
    return classic.tip(moments, state, seat)
