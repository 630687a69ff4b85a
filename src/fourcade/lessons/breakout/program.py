"""Loading a student's Breakout as its `main` would, with no screen and no real time."""

import ast
from contextlib import ExitStack, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

import pygame

from fourcade.lessons.outcomes import Failed
from fourcade.lessons.student import Student, patched

SAVE = Path("breakout.sav")
FRAME = 1 / 60  # seconds


class FrameClock:
    """Stands in for pygame's Clock: every frame takes the same time, and nobody waits."""

    def tick(self, framerate: float = 0) -> int:
        return self.get_time()

    tick_busy_loop = tick

    def get_time(self) -> int:
        return round(1000 * FRAME)

    def get_fps(self) -> float:
        return 1 / FRAME


def stand_in_for_pygame(student: Student) -> None:
    """Replaces the parts of pygame that wait, end it, or differ between machines."""

    def wait(milliseconds: int) -> int:
        student.time.sleep(milliseconds / 1000)
        return milliseconds

    def system_font(name: object, size: int, *style: object, **styles: object) -> pygame.Font:
        return pygame.Font(None, size)

    student.patch(pygame.time, "get_ticks", lambda: int(1000 * student.time.read()))
    student.patch(pygame.time, "wait", wait)
    student.patch(pygame.time, "delay", wait)
    student.patch(pygame.time, "Clock", FrameClock)
    student.patch(pygame, "Clock", FrameClock)
    student.patch(pygame, "quit", lambda: None)
    student.patch(pygame.font, "SysFont", system_font)


def files_here() -> set[Path]:
    """All that is in the program's folder, but for Python's own cache."""
    return {path for path in Path().rglob("*") if "__pycache__" not in path.parts}


def load_program(student: Student) -> Any:
    """The program's module, with pygame started and a window open."""
    save = SAVE.read_bytes() if SAVE.is_file() else None
    SAVE.unlink(missing_ok=True)  # a Game that the file makes for itself must not use it up
    program = None
    if _main_makes_globals(student.tree):
        with suppress(Exception, Failed):  # no check marks main, so it may ask for input()
            program = _run_until_first_frame(student)
    program = program or student.load()
    if save is not None:
        SAVE.write_bytes(save)
    pygame.init()
    pygame.display.set_mode((program.WIDTH, program.HEIGHT))
    return program


@lru_cache(maxsize=1)
def _main_makes_globals(tree: ast.Module) -> bool:
    """Whether `main`, or a block such as its guard, sets globals that the classes may need."""
    for statement in tree.body:
        inside = {type(node) for node in ast.walk(statement)}
        match statement:
            case ast.FunctionDef(name="main") if ast.Global in inside:
                return True
            case ast.If() if ast.Assign in inside:
                return True
    return False


def _run_until_first_frame(student: Student) -> Any:
    def stop(*arguments: object, **keywords: object) -> NoReturn:
        raise student.stop()

    with ExitStack() as patches:
        for name in ("get", "poll", "wait"):
            patches.enter_context(patched(pygame.event, name, stop))
        return student.run()
