"""One game between contestants, played to its end."""

from collections.abc import Mapping, Sequence
from typing import Self

from msgspec import Struct

from fourcade.arena.bot_advice import idle_remark
from fourcade.arena.bot_function import BotFunction
from fourcade.arena.bot_process import BotProcess, Reply
from fourcade.arena.bots import Contestant, FileBot, FunctionBot, HouseBot, InvalidBot, Person
from fourcade.cabinet.bot_output import BotOutput
from fourcade.classroom.host.faults import Fault
from fourcade.classroom.host.interface import HostKind
from fourcade.classroom.host.messages import MOST_PRINTED
from fourcade.classroom.host.process import StudentProcess
from fourcade.core.catalog import Entry, Mode
from fourcade.core.controls import IDLE, Controls
from fourcade.core.game import Game
from fourcade.core.options import read_options
from fourcade.core.recorder import Recorder
from fourcade.core.rules import Event
from fourcade.core.runner import Runner

LONGEST_GAME = 600  # seconds of game time
MOST_TURNS = 1000  # in a turn-based game


class Outcome(Struct):
    seed: int
    scores: list[int]
    winner: int | None  # a seat
    errors: list[str | None]
    printed: list[str]
    remarks: list[str]  # what may explain a poor score
    summaries: list[str]  # what decided the game, a sentence for each seat


def most_ticks(mode: Mode) -> int:
    """Every game ends: one with no clock of its own is stopped here."""
    return LONGEST_GAME * mode.tick_rate if mode.tick_rate else MOST_TURNS


def new_game(entry: Entry, mode: Mode, seed: int) -> Game:
    return Game.start(entry, mode, seed, read_options(entry, mode, {}))


class Match(Runner):
    """A runner for contestants, which records. Its `with` block starts the bots and ends them."""

    recorder: Recorder

    def __init__(
        self, game: Game, contestants: Sequence[Contestant], host: HostKind = StudentProcess
    ) -> None:
        """`host` runs each bot that is a file."""
        bots = {
            seat: game.mode.house_bot(each.skill) if isinstance(each, HouseBot) else self._ask
            for seat, each in enumerate(contestants)
            if not isinstance(each, Person)
        }
        game.house_seats = tuple(bots)
        super().__init__(game, bots, [each.name for each in contestants])
        self.contestants = contestants
        self.errors = [each.why if isinstance(each, InvalidBot) else None for each in contestants]
        self.outputs: dict[int, BotOutput] = {}  # by seat, for students' bots
        self.faults: dict[int, Fault] = {}  # by seat, for an editor to mark the line
        self._host = host
        self._programs: dict[int, BotProcess | BotFunction] = {}
        self._have_moved: set[int] = set()
        self._most_ticks = most_ticks(game.mode)
        self.record()

    def __enter__(self) -> Self:
        try:
            for seat, bot in enumerate(self.contestants):
                if isinstance(bot, FileBot):
                    self._programs[seat] = BotProcess(bot, self.game, seat, self._host)
                elif isinstance(bot, FunctionBot):
                    self._programs[seat] = BotFunction(bot, self.game, seat)
            for seat, program in self._programs.items():
                self.outputs[seat] = BotOutput(MOST_PRINTED)
                self._take(program.load(), seat, position=0)
            if any(self.errors):  # a bot that cannot move at all has not won by loading
                for seat in self._programs:
                    self._ask(self.game.state, seat)
                self._finish()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for program in self._programs.values():
            program.close()

    @property
    def is_over(self) -> bool:
        return self.game.over or self.ticks >= self._most_ticks or any(self.errors)

    def tick(self, people: Mapping[int, object] | None = None) -> list[Event]:
        events = super().tick(people)
        if self.is_over:
            self._finish()
        return events

    def play(self) -> Outcome:
        """Play the whole game, unseen."""
        with self:
            while not self.is_over:
                self.tick()
        return self.outcome()

    def outcome(self) -> Outcome:
        seats = range(len(self.contestants))
        scores = [0 if self.errors[seat] else self.game.scores[seat] for seat in seats]
        standing = [seat for seat in seats if not self.errors[seat]]
        best = [seat for seat in standing if scores[seat] == max(scores)]
        winner = best[0] if len(best) == 1 and len(seats) > 1 else None
        printed = [self.outputs[seat].opening if seat in self.outputs else "" for seat in seats]
        outcome = Outcome(self.game.seed, scores, winner, self.errors, printed, [], [])
        if not any(self.errors):
            outcome.remarks = self._remarks()
            outcome.summaries = self.recorder.summaries(
                seat_names(self.contestants, self.game.mode)
            )
        return outcome

    def _remarks(self) -> list[str]:
        remarks = [
            idle_remark(self.names[seat], output.opening)
            for seat, output in self.outputs.items()
            if seat not in self._have_moved
        ]
        if self.is_over and not self.game.over:
            is_timed = self.game.mode.tick_rate
            limit = f"{LONGEST_GAME // 60} minutes" if is_timed else f"{MOST_TURNS:,} turns"
            remarks.append(f"The game was stopped, unfinished, after {limit}.")
        return remarks

    def _ask(self, state: object, seat: int) -> Controls:
        """A student's answer. Both seats are asked even if one fails, so neither is safer."""
        if self.errors[seat]:
            return IDLE
        return self._take(self._programs[seat].ask(state), seat, self.recorder.position + 1)

    def _take(self, reply: Reply, seat: int, position: int) -> Controls:
        """Keep what a reply printed, to be shown from this position on, and any error."""
        if reply.fault:
            self.faults[seat], self.errors[seat] = reply.fault, reply.fault.message
            self._programs[seat].close()  # or its endless loop would run on while we watch
        if reply.printed:
            self.outputs[seat].add(position, reply.printed)
        if reply.controls != IDLE:
            self._have_moved.add(seat)
        return reply.controls

    def _finish(self) -> None:
        outcome, names = self.outcome(), seat_names(self.contestants, self.game.mode)
        replay = self.recorder.finish(explanations(outcome), verdict(outcome, names))
        replay.scores = outcome.scores


def verdict(outcome: Outcome, names: Sequence[str]) -> str:
    """The result in a sentence."""
    if len(names) == 1:
        return f"{names[0]} " + (
            "forfeits." if outcome.errors[0] else f"scores {outcome.scores[0]:,}."
        )
    scores = " to ".join(f"{score:,}" for score in sorted(outcome.scores, reverse=True))
    if outcome.winner is None:
        return "Both forfeit." if all(outcome.errors) else f"A draw, {scores}."
    how = " by forfeit" if any(outcome.errors) else f", {scores}"
    name = names[outcome.winner]
    return f"{name} {'win' if name == 'You' else 'wins'}{how}."


def explanations(outcome: Outcome) -> list[str]:
    return [*filter(None, outcome.errors), *outcome.summaries, *outcome.remarks]


def account(outcome: Outcome, names: Sequence[str]) -> str:
    """The result and its explanations, for a terminal."""
    return "\n  ".join([f"Seed {outcome.seed}: {verdict(outcome, names)}", *explanations(outcome)])


def seat_names(contestants: Sequence[Contestant], mode: Mode) -> list[str]:
    """Their own names, told apart by their seats if they are the same."""
    names = [each.name for each in contestants]
    if len(set(names)) == len(names):
        return names
    return [f"{name} ({seat})" for name, seat in zip(names, mode.seats, strict=True)]
