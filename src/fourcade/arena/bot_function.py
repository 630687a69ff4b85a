"""A function in its seat for one game, running in our own process, where breakpoints work."""

import inspect
import io
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, TextIO

from msgspec import msgpack

from fourcade.arena import bot_advice
from fourcade.arena.bot_handler import call_move
from fourcade.arena.bot_process import Reply
from fourcade.arena.bots import FunctionBot
from fourcade.classroom.host.code import StudentCode, seed_random
from fourcade.classroom.host.faults import FaultError
from fourcade.classroom.host.messages import MOST_PRINTED
from fourcade.core.game import Game


class BotFunction:
    """It has no time limit, so that it can sit at a breakpoint."""

    def __init__(self, bot: FunctionBot, game: Game, seat: int) -> None:
        self._move, self._seat, self._pointer_clicks = bot.move, seat, game.mode.pointer_clicks
        path = getattr(getattr(inspect.unwrap(bot.move), "__code__", None), "co_filename", bot.name)
        self._code = StudentCode(path, Path(path).name)
        self._code.advise = bot_advice.about_error
        seed_random(f"{game.seed} {seat}")  # as in a match, so that both play the same game

    def load(self) -> Reply:
        return Reply()

    def ask(self, state: Any) -> Reply:
        copy = msgpack.decode(msgpack.encode(state.seen_by(self._seat)), type=type(state))
        prints = Tee(sys.stdout)
        try:
            with redirect_stdout(prints):
                controls = call_move(self._code, self._move, copy, self._seat, self._pointer_clicks)
        except Exception as error:
            if type(error).__module__ == "bdb":  # the user has told the debugger to quit
                raise
            if not isinstance(error, FaultError):
                self._print_traceback(error)
            return Reply(printed=prints.kept(), fault=self._code.explain(error))
        return Reply(controls, prints.kept())

    def close(self) -> None:
        pass

    def _print_traceback(self, error: Exception) -> None:
        """Print it from the bot's first frame on. An editor links its lines."""
        frames = error.__traceback__
        while frames and not self._code.is_own(frames.tb_frame.f_code.co_filename):
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)


class Tee(io.StringIO):
    """Keeps what is printed, and passes it on to the editor's console too."""

    def __init__(self, console: TextIO | None) -> None:
        super().__init__()
        self._console = console

    def write(self, text: str) -> int:
        if self._console:
            self._console.write(text)
        return super().write(text)

    def flush(self) -> None:
        if self._console:
            self._console.flush()

    def kept(self) -> str:
        return self.getvalue()[:MOST_PRINTED]
