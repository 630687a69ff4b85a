"""What each player did in the campaign for two."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from fourcade.core.errors import counted
from fourcade.core.rules import Event, Moment
from fourcade.games.breakout.campaign import summary
from fourcade.games.breakout.campaign.state import CampaignState
from fourcade.games.breakout.classic.summary import BROKE


def moments(events: Sequence[Event], state: CampaignState) -> Iterator[Moment]:
    """Each goes to whoever last touched a ball that scored, or caught a drop."""
    return (replace(moment, seat=state.scorer) for moment in summary.moments(events, state))


def summarise(moments: Sequence[Moment], state: CampaignState, seat: int) -> str:
    return f"broke {counted(sum(moment.label == BROKE for moment in moments), 'brick')}"


has_won, tip = summary.has_won, summary.tip  # they win or lose together
