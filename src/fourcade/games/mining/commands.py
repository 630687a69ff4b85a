"""The flags that `fourcade mining` adds to those of every game."""

from typing import Annotated

from typer import Option


def flags(
    players: Annotated[
        int | None, Option(metavar="1|2", help="1 against the house, or 2 on one keyboard.")
    ] = None,
    seconds: Annotated[
        float | None,
        Option(metavar="N", help="The length of a round: 120 unless set, 0 for no end."),
    ] = None,
) -> dict[str, object]:
    return {"players": players, "seconds": seconds}
