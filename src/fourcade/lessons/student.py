"""A student's program as one check sees it: loaded afresh, among stand-ins, with loops counted."""

import ast
import builtins
import inspect
import io
import sys
import traceback
import warnings
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, chdir, contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn, Self

from fourcade.classroom.host.code import PACKAGE, seed_random
from fourcade.classroom.host.messages import MOST_PRINTED
from fourcade.lessons.clock import Clock
from fourcade.lessons.compiled import Compiled, compiled
from fourcade.lessons.outcomes import Failed, Stop
from fourcade.lessons.syntax import find_definition

MODULE_NAME = "__program__"
SEED = "1"


class Prints(io.BytesIO):
    """Keeps the start of what a program prints, and the end, however much that is."""

    latest = b""

    def write(self, data: Any) -> int:
        super().write(data[: MOST_PRINTED - self.tell()])
        self.latest = (self.latest + data)[-MOST_PRINTED:]
        return len(data)


@contextmanager
def patched(thing: object, name: str, value: object) -> Iterator[None]:
    """Replaces an attribute for a while. `unittest.mock` would slow the start of every process."""
    real = getattr(thing, name)
    setattr(thing, name, value)
    try:
        yield
    finally:
        setattr(thing, name, real)


class Student:
    """Entering one sets the scene for a check, and leaving it undoes all that the check set up."""

    def __init__(self, path: Path, source: str, passed: Collection[str] = ()) -> None:
        self.path, self.folder, self.source = path, path.parent, source
        self.passed = passed  # the ids of the checks that it has passed so far
        self.time = Clock()
        self.most_laps = 100_000  # in one run of one `while`, after which it counts as endless
        self.activity = ""  # what the check is doing
        self.about: tuple[str, ...] = ()  # if set, it replaces the check's own `about`
        self.draw_activity: Callable[[], str] = str
        self.advise: Callable[[BaseException], str] = lambda error: ""  # the lesson's own cures
        self._prints = Prints()
        self._laps: dict[int, int] = {}  # by each loop's line
        self._ending: BaseException | None = None
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        self._undo.enter_context(chdir(self.folder))
        self._undo.enter_context(warnings.catch_warnings(action="ignore"))
        self.on_exit(self._forget_helpers)
        self.patch(sys, "stdout", io.TextIOWrapper(self._prints, "utf-8", write_through=True))
        self.patch(sys, "argv", [self.path.name])
        self.patch(builtins, "input", self._refuse_input)
        self.patch(builtins, "breakpoint", lambda: None)
        self.stand_in("time", self.time.as_module())
        seed_random(SEED)
        return self

    def __exit__(self, *error: object) -> None:
        self._undo.close()

    @property
    def tree(self) -> ast.Module:
        return self._code.tree

    @property
    def printed(self) -> str:
        return self._prints.getvalue().decode(errors="replace")

    @property
    def lately_printed(self) -> str:
        """What it has printed since the check began its latest activity."""
        return self._prints.latest.decode(errors="replace").replace(str(self.folder), ".")

    def load(self, names: Mapping[str, object] | None = None) -> Any:
        """A new module with the program's definitions, its game not started."""
        module = self._new_module(MODULE_NAME, names)
        for statement, may_fail in self._code.definitions:
            # If it calls a function that is wrong, that is for the function's own check to say.
            excused = (Exception, Failed) if may_fail else ()
            with suppress(*excused), self.until_stopped():
                exec(statement, vars(module))
        return module

    def run(self, names: Mapping[str, object] | None = None) -> Any:
        """Runs the whole program, until it ends or is stopped, and returns its module."""
        module = self._new_module("__main__", names)
        with self.until_stopped():
            exec(self._code.whole, vars(module))
        return module

    def stop(self) -> BaseException:
        """A Stop to raise, which every loop then raises again, in case the program catches it."""
        self._ending = self._ending or Stop()
        return self._ending

    @contextmanager
    def until_stopped(self) -> Iterator[None]:
        try:
            with suppress(Stop, SystemExit):
                yield
        finally:
            self._ending = None

    def stand_in(self, name: str, module: object) -> None:
        """Makes `import name` give `module`."""
        if name in sys.modules:
            real = sys.modules[name]
            self.on_exit(lambda: sys.modules.update({name: real}))
        else:
            self.on_exit(lambda: sys.modules.pop(name, None))
        sys.modules[name] = module  # type: ignore[assignment]

    def patch(self, thing: object, name: str, value: object) -> None:
        self._undo.enter_context(patched(thing, name, value))

    def on_exit(self, action: Callable[[], object]) -> None:
        self._undo.callback(action)

    def doing(self, activity: str, draw: Callable[[], str] = str) -> None:
        """Notes what the check is doing, in words that follow "The check".

        `draw` is asked for a drawing if the program then crashes or never finishes.
        """
        self.activity, self.draw_activity = activity, draw
        if activity:
            self._prints.latest = b""

    def line_of(self, place: object) -> int | None:
        """The line of a name such as "Ball.update", or of the program's function or class."""
        if place is None or isinstance(place, int):
            return place or None
        if code := getattr(place, "__code__", None):
            return int(code.co_firstlineno) if code.co_filename == str(self.path) else None
        name = place.__qualname__ if inspect.isclass(place) else str(place)
        found = find_definition(self.tree, name)
        return found.lineno if found else None

    def current_line(self) -> int | None:
        """The line of the program that is running now."""
        stack = traceback.walk_stack(sys._getframe())
        return next((n for frame, n in stack if frame.f_code.co_filename == str(self.path)), None)

    @property
    def _code(self) -> Compiled:
        return compiled(self.path, self.source)  # looked up late, since a lesson may mend `source`

    def _new_module(self, name: str, names: Mapping[str, object] | None) -> ModuleType:
        self._forget_helpers()
        module = ModuleType(name)
        vars(module).update(
            names or {}, __name__=name, __file__=str(self.path), __package__=PACKAGE
        )
        vars(module).update(__start_loop__=self._start_loop, __lap__=self._lap)
        self.stand_in(name, module)  # dataclasses and pickle look for it there
        return module

    def _start_loop(self, line: int) -> None:
        self._laps[line] = 0

    def _lap(self, line: int) -> None:
        self._laps[line] += 1
        if self._laps[line] > self.most_laps and not self._ending:
            cause = "Something inside the loop must make its condition false, or break out of it."
            self._ending = Failed(
                f"There is an endless loop near line {line}.", cause=cause, at=line
            )
        if self._ending:
            raise self._ending

    def _refuse_input(self, prompt: object = "") -> NoReturn:
        cause = "Take it out, or move it to where only a person who runs the game will meet it."
        problem = "It waits for input(), but nobody types during a check."
        self._ending = Failed(problem, cause=cause, at=self.current_line())
        raise self._ending

    def _forget_helpers(self) -> None:
        folder = str(self.folder)
        for name, module in list(sys.modules.items()):
            if isinstance(module, ModuleType):
                # vars() would load a lazy module, and one of pygame's brings NumPy with it.
                file = object.__getattribute__(module, "__dict__").get("__file__")
                if isinstance(file, str) and file.startswith(folder):
                    del sys.modules[name]
