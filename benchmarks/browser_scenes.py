"""The scenes of `browser_frames`. This file is run on the desktop and in the browser."""

from collections.abc import Callable

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.screens.flow import Flow, open_game


def start_house_game(flow: Flow) -> None:
    """Start the next game, with the hard house in every seat."""
    game = flow.session.next_game.create()
    game.house_seats = tuple(range(len(game.mode.seats)))
    game.house_skills = dict.fromkeys(game.house_seats, "hard")
    if game.mode.watched:
        game.step()  # past the lab's list of scenes
    flow.session.start(game)
    flow.fire("start")
    flow.session.stage.countdown.held = 0  # its frames are cheaper than those of play


def house_plays(cabinet: Cabinet, game: str, mode_name: str) -> Callable[[], None]:
    """Open a mode's title, and return what to call before each frame to keep the house in play."""
    cabinet.leave_screens(keep_home=True)
    entry = cabinet.catalog.find(game)
    mode = entry.find_mode(mode_name)
    flow = open_game(cabinet, entry, mode, seed=1)

    def keep_playing() -> None:
        if flow.phase.name != "PLAY":
            start_house_game(flow)
        if mode.tick_rate is None:
            flow.session.stage.advance(1 / 60)

    return keep_playing
