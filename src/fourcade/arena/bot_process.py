"""A bot's file in its seat for one game, running in a process of its own."""

from typing import Any

from msgspec import Struct, msgpack

from fourcade.arena.bots import FileBot
from fourcade.classroom.host.faults import Fault, FaultError
from fourcade.classroom.host.interface import HostKind
from fourcade.classroom.host.process import StudentProcess
from fourcade.core.controls import IDLE, Controls
from fourcade.core.game import Game

SECONDS_TO_LOAD = 10
SECONDS_AN_ANSWER = 3
SECONDS_A_GAME = 60  # for all of its answers together


class Reply(Struct, array_like=True):
    controls: Controls = IDLE
    printed: str = ""
    fault: Fault | None = None  # why it forfeits


class BotProcess:
    def __init__(
        self, bot: FileBot, game: Game, seat: int, host: HostKind = StudentProcess
    ) -> None:
        kind = type(game.state)
        self._bot, self._seat = bot, seat
        self._line_of_move: int | None = None
        self._process = host(
            "fourcade.arena.bot_handler:BotHandler",
            bot.path,
            files=bot.files,
            shown=bot.shown,
            arguments=(f"{kind.__module__}:{kind.__name__}", seat, game.mode.pointer_clicks),
            seed=f"{game.seed} {seat}",
        )

    def load(self) -> Reply:
        process = self._process
        try:
            self._line_of_move = process.call("load", self._bot.source, seconds=SECONDS_TO_LOAD)
        except FaultError as error:
            return self._forfeit(error.fault)
        process.seconds_used = 0  # loading has a limit of its own
        return Reply(printed=process.printed)

    def ask(self, state: Any) -> Reply:
        process, encoded = self._process, msgpack.encode(state.seen_by(self._seat))
        try:
            controls = process.call("ask", encoded, seconds=SECONDS_AN_ANSWER, returns=Controls)
        except FaultError as error:
            return self._forfeit(error.fault)
        if process.seconds_used > SECONDS_A_GAME:
            cause = f"It used up its {SECONDS_A_GAME:g} seconds for the whole game."
            return self._forfeit(Fault("slow", self._bot.shown, self._line_of_move, cause))
        return Reply(controls, process.printed)

    def close(self) -> None:
        self._process.close()

    def _forfeit(self, fault: Fault) -> Reply:
        return Reply(printed=self._process.printed, fault=fault)
