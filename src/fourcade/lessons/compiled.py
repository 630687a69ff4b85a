"""A student's source, parsed and compiled once for all the checks that load it."""

import __future__

import ast
from functools import cached_property, lru_cache
from pathlib import Path
from types import CodeType

from fourcade.lessons.syntax import count_laps, without_game


class Compiled:
    """Each `while` in its code calls `__start_loop__` as it begins, and `__lap__` each time round.

    A syntax error is raised by whichever part is asked for.
    """

    def __init__(self, path: Path, source: str) -> None:
        self._path, self._source = str(path), source

    @cached_property
    def tree(self) -> ast.Module:
        """The program as it was written."""
        return self._parse()

    @cached_property
    def whole(self) -> CodeType:
        return _compile(self._parse().body, self._path, self._check_whole())

    @cached_property
    def definitions(self) -> list[tuple[CodeType, bool]]:
        """Each statement that does not start the game, and whether it uses their own functions."""
        flags, statements = self._check_whole(), without_game(self._parse())
        return [(_compile([each], self._path, flags), uses_own) for each, uses_own in statements]

    def _check_whole(self) -> int:
        """Find a stray `return`, even in a part that is not run. Return the `__future__` flags."""
        code = compile(self.tree, self._path, "exec", dont_inherit=True)
        return int(code.co_flags & __future__.annotations.compiler_flag)

    def _parse(self) -> ast.Module:
        return ast.parse(self._source, self._path)


@lru_cache(maxsize=1)
def compiled(path: Path, source: str) -> Compiled:
    return Compiled(path, source)


def _compile(statements: list[ast.stmt], path: str, flags: int) -> CodeType:
    tree = count_laps(ast.Module(statements, []), "__start_loop__", "__lap__")
    code: CodeType = compile(tree, path, "exec", flags, dont_inherit=True)
    return code
