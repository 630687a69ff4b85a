"""Running a lesson's checks on a student's file. This is the part inside the host's process."""

import ast
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from pathlib import Path

from fourcade.classroom.host.code import StudentCode
from fourcade.lessons.catalog import find_lesson
from fourcade.lessons.lesson import Check
from fourcade.lessons.messages import failure_from, failure_to_fit, is_unwritten, message_for
from fourcade.lessons.outcomes import Blocked, Failed, LeftOut
from fourcade.lessons.results import Verdict
from fourcade.lessons.starter import starter_of
from fourcade.lessons.student import Student

NO_SCREEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


class Examiner:
    """The host makes one, and calls its public methods, each with a limit on its time."""

    def __init__(self, code: StudentCode, lesson_name: str, is_filming: bool) -> None:
        os.environ.update(NO_SCREEN)
        self._code, self._lesson = code, find_lesson(lesson_name)
        job = "film" if is_filming else "checks"
        self._module = import_module(f"{__package__}.{lesson_name}.{job}")
        self._path = Path(code.path)
        self._source = self._path.read_text(encoding="utf-8")
        everything = self._path.parent.rglob("*")
        self._originals = {
            path: path.read_bytes() if path.is_file() else None for path in everything
        }

    def load(self) -> Verdict:
        """Whether the file can be checked at all."""
        return self._try(lambda bench: None, None, [])

    def check(self, id: str, passed: list[str]) -> Verdict:
        check = next(check for _, check in self._lesson.checks_to() if check.id == id)
        return self._try(getattr(self._module, id.replace("-", "_")), check, passed)

    def film(self) -> bytes | None:
        from fourcade.lessons.camera import Camera  # checking is quicker without NumPy

        camera = Camera()
        # However it ends, the frames so far show how far the game gets.
        with suppress(BaseException), self._new_student([]) as student:
            self._module.film(student, camera)
        return camera.gif()

    def _try(
        self, function: Callable[[object], object], check: Check | None, passed: list[str]
    ) -> Verdict:
        with self._new_student(passed) as student:
            try:
                praise = function(self._module.load(student))
            except Blocked as blocked:
                return Verdict("blocked", blocked.by)
            except LeftOut:
                return Verdict("left out")
            except BaseException as error:  # noqa: BLE001  (even exit() is only a wrong answer)
                return self._failed(error, student, check)
            return Verdict("passed", praise if isinstance(praise, str) else "")

    def _failed(self, error: BaseException, student: Student, check: Check | None) -> Verdict:
        about = student.about or (check.about if check else ())
        if check and (gap := self._unwritten(about, student.tree)):
            subject = "It" if gap.endswith(f".{check.id}") or gap == check.id else gap
            line = student.line_of(gap)
            failure = Failed(f"{subject} is not written yet.")
            return Verdict("failed", message_for(failure, student.source, line), line)
        failure = error if isinstance(error, Failed) else self._explain(error, student)
        if not failure.drawing:
            with suppress(Exception):  # the program may have spoilt what is to be drawn
                failure.drawing = student.draw_activity()
        line = student.line_of(failure.at) or student.line_of(about[0] if about else None)
        message = message_for(
            failure, student.source, line, student.activity, student.lately_printed
        )
        return Verdict("failed", message, line)

    def _explain(self, error: BaseException, student: Student) -> Failed:
        self._code.advise = student.advise
        fault = self._code.explain(error)
        is_in_the_check = fault.line is None
        return (is_in_the_check and failure_to_fit(error)) or failure_from(fault, self._path.name)

    def _unwritten(self, names: tuple[str, ...], tree: ast.Module) -> str | None:
        return next((name for name in names if is_unwritten(name, tree, *self._our_trees)), None)

    @cached_property
    def _our_trees(self) -> tuple[ast.Module, ast.Module]:
        return ast.parse(starter_of(self._lesson)), ast.parse(self._lesson.answer)

    def _new_student(self, passed: list[str]) -> Student:
        """Puts the copy of the student's folder back as it was, for a fresh start."""
        for path in set(self._path.parent.rglob("*")) - set(self._originals):
            with suppress(OSError):  # on Windows, the program may still hold it open
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        for path, data in self._originals.items():
            if data is not None and not (path.is_file() and path.read_bytes() == data):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
        return Student(self._path, self._source, passed)
