"""The child's side: a program that makes a handler, and then answers the parent's calls to it."""

import builtins
import faulthandler
import os
import shutil
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from time import process_time, sleep  # bound now, since a handler may replace `time`
from typing import NoReturn

from msgspec import Raw, msgpack

from fourcade.classroom.host.code import StudentCode, seed_random
from fourcade.classroom.host.faults import NO_INPUT, Fault, endless_loop
from fourcade.classroom.host.messages import Request, Response, Setup, receive, send
from fourcade.classroom.host.prints import Output

NOTHING = msgpack.encode(None)
HEADROOM = 2**28  # bytes. Python can hang with none at all left, so slow growth is for the parent
LONGEST_STEP = 12  # seconds of CPU in one step of Python, which is more than any call is allowed


class Child:
    def __init__(self) -> None:
        # Move the pipes to where nothing that the student reads or writes can meet them.
        self._requests, self._responses = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self._alarm = os.dup(2)
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard in (0, 1, 2):
            os.dup2(nowhere, standard)
        self._setup = msgpack.decode(receive(self._requests), type=Setup)
        self._code = StudentCode(os.fsdecode(self._setup.path), self._setup.shown)
        self._output = Output()
        self._responding = threading.RLock()
        self._charged_from = 0.0  # a reading of the CPU clock

    def serve(self) -> NoReturn:
        try:
            handler = self._set_up()
        except Exception as error:  # noqa: BLE001 - the parent reports it
            self._give_up(self._code.explain(error))
        self._respond(msgpack.encode(os.getpid()))
        decode = msgpack.Decoder(Request).decode
        while True:
            try:
                request = decode(receive(self._requests))
            except EOFError:
                self._exit()
            self._charged_from = process_time()
            try:
                result = msgpack.encode(getattr(handler, request.method)(*request.arguments))
            except BaseException as error:  # noqa: BLE001 - even exit() is only a fault
                if isinstance(error, MemoryError):
                    _limit_memory(self._setup.memory + 2 * HEADROOM)  # room in which to say so
                self._respond(fault=self._code.explain(error))
            else:
                with suppress(Exception):
                    sys.stdout.flush()  # it may be a stream of the student's by now
                self._respond(result)

    def _set_up(self) -> object:
        """Make the student's surroundings the same on every run, and return the handler."""
        setup = self._setup
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer
        threading.Thread(target=self._await_alarm, daemon=True).start()
        threading.Thread(target=_end_if_frozen, daemon=True).start()
        self._output.capture()
        vars(builtins)["input"] = vars(builtins)["breakpoint"] = self._refuse_input
        vars(time)["sleep"] = self._sleep
        seed_random(setup.seed, new_generators=True)
        with suppress(OSError):
            os.chdir(Path(self._code.path).parent)
        handler = resolve_name(setup.handler)(self._code, *setup.arguments)
        sys.dont_write_bytecode = True
        sys.argv = [self._code.path]
        self._code.allow_imports()  # last, so that none of their files can stand in for ours
        _limit_memory(setup.memory + HEADROOM)
        return handler

    def _respond(self, result: bytes = NOTHING, fault: Fault | None = None) -> None:
        """Send a result, which is encoded already, or a fault."""
        with self._responding:
            seconds = process_time() - self._charged_from
            try:
                send(self._responses, Response(Raw(result), self._output.take(), seconds, fault))
            except OSError:
                self._exit()

    def _give_up(self, fault: Fault) -> NoReturn:
        """Report a fault that no `except` of the student's may catch, and wait to be killed."""
        with self._responding:
            self._respond(fault=fault)
            os.read(self._alarm, 1)  # alive, so that the parent can find our children
            self._exit()

    def _await_alarm(self) -> None:
        """Say where the code is if the parent says that it is over a limit. Exit if that dies."""
        if os.read(self._alarm, 1):
            cure = endless_loop(self._output.is_flood)
            frame = sys._current_frames().get(threading.main_thread().ident or 0)
            self._give_up(self._code.fault_in_loop(frame, cure))
        self._exit()

    def _refuse_input(self, *_: object) -> NoReturn:
        self._give_up(self._code.fault_at(sys._getframe(1), "input", *NO_INPUT))

    def _sleep(self, seconds: float) -> None:
        """Sleep, and charge for it. The parent's samples would miss short sleeps."""
        sleep(seconds)
        if threading.current_thread() is threading.main_thread():
            self._charged_from -= seconds

    def _exit(self) -> NoReturn:
        """Leave no file or process behind. Only a parent that was killed leaves this to us."""
        try:
            from fourcade.classroom.host.meter import Meter  # psutil would slow every start

            meter = Meter(os.getpid())
            meter.kill_descendants()  # first, since Windows keeps a folder that one is working in
            if self._setup.scratch:
                os.chdir(Path(self._setup.scratch).parent)
                shutil.rmtree(self._setup.scratch, ignore_errors=True)
            meter.kill()
        finally:
            os._exit(1)


def _end_if_frozen() -> None:
    """Keep putting back a timer that ends this process, in case the parent is not there to.

    One huge step, such as 9 ** 9 ** 9, stops every thread, even the one that awaits the alarm.
    """
    while True:
        if sys.platform == "win32":  # which has no timer of CPU time
            faulthandler.dump_traceback_later(10 * LONGEST_STEP, file=2, exit=True)
        else:
            signal.setitimer(signal.ITIMER_PROF, LONGEST_STEP)
        sleep(1)


def _limit_memory(most: int) -> None:
    """Have Linux refuse more bytes than this, which one step can take between two samples."""
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
            resource.setrlimit(resource.RLIMIT_DATA, (most, ceiling))


if __name__ == "__main__":
    Child().serve()
