"""Warnings of what a board would reject, with the firmware in our .hex.

V1's MicroPython is a small Python 3.4, with 10 KB to work in. V2's has a little more.
"""

import ast
import io
import tokenize
from collections.abc import Iterator
from typing import NamedTuple

from fourcade.microbit.program import Program, parse

# Soon after either of these, most programs run a V1 out of memory while it reads them.
MOST_CODE = 3_700  # bytes
MOST_SCOPES = 30
SCOPES = (ast.FunctionDef, ast.Lambda, ast.ClassDef, ast.comprehension)
BOTH = "Our firmware for V1 and V2"


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


MODULES = _names(
    "antigravity array audio builtins collections gc love machine math microbit micropython music "
    "neopixel os radio random speech struct sys this time ucollections ustruct utime"
)
MODULE_NAMES = {
    "random": _names("choice getrandbits randint random randrange seed uniform"),
    "audio": _names("AudioFrame is_playing play stop"),
    "collections": _names("namedtuple OrderedDict"),
    "time": _names("sleep sleep_ms sleep_us ticks_add ticks_diff ticks_ms ticks_us"),
    "math": _names(
        "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite isinf "
        "isnan ldexp log modf pi pow radians sin sqrt tan trunc"
    ),
}
MISSING_BUILTINS = _names(
    "ascii breakpoint compile complex delattr exit FileNotFoundError format memoryview "
    "NotImplemented property quit RecursionError vars"
)
MISSING_STRING_METHODS = _names(
    "capitalize casefold center encode expandtabs isalnum isdecimal isnumeric istitle ljust "
    "partition removeprefix removesuffix rjust rpartition splitlines swapcase title zfill"
)
V2_NAMES = _names("microphone pin_logo pin_speaker set_volume Sound SoundEvent speaker")
NEWER_NAMES = V2_NAMES | {"run_every", "scale"}  # in the `microbit` module
NEWER_ATTRIBUTES = _names("get_strength SCISSORS set_range")

NEWER_SYNTAX = {  # by the name of the node, since not every Python has them all
    "JoinedStr": "f-strings. Use str() and +, or .format()",
    "TemplateStr": "t-strings. Use str() and +, or .format()",
    "AnnAssign": "type annotations on variables. Leave the type out",
    "NamedExpr": ":= operator. Assign on a line before",
    "Match": "match statement. Use if and elif",
    "AsyncFunctionDef": "async functions",
    "TryStar": "except*",
    "TypeAlias": "type statement",
    "TypeVar": "type parameters",
}
UNDERSCORES = "underscores in numbers. Leave them out"
GET_PIXEL = (
    "With our firmware for V2, display.get_pixel gives 0 to 255, not 0 to 9. "
    "Keep the picture in an Image, and read that."
)
ON_V2 = {  # of all that V1 lacks
    *V2_NAMES,
    *(f"microbit.{name}" for name in V2_NAMES),
    *(f"module {name}" for name in ("errno", "uarray", "uerrno", "urandom")),
    *(NEWER_SYNTAX[name] for name in ("AnnAssign", "NamedExpr", "AsyncFunctionDef")),
    *("complex", "delattr", "memoryview", "property", ".encode() for strings"),
    *("complex numbers", "@ operator", UNDERSCORES),
}


class LineWarning(NamedTuple):
    line: int  # 0 if it is about the whole program
    text: str

    def message(self, name: str) -> str:
        return f"{name}, line {self.line}: {self.text}" if self.line else f"{name}: {self.text}"


def find_warnings(program: Program) -> list[LineWarning]:
    tree = parse(program.source)
    own = _own_names(tree)
    found = {
        LineWarning(node.lineno, f"{'A V1 board' if lack in ON_V2 else BOTH} has no {lack}.")
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt | ast.expr)
        for lack in (*_lacking_syntax(node, program.source), *_lacking_names(node, own))
    }
    step = f"{BOTH} slices only lists with a step. Make it one first, with list()."
    found |= {LineWarning(line, step) for line in _stepped_slices(tree)}
    found |= {LineWarning(line, GET_PIXEL) for line in _reads_of_the_display(tree)}
    if excess := _excess(tree, program.source):
        found.add(LineWarning(0, f"A V1 board may run out of memory past {excess}."))
    return sorted(found)


def _excess(tree: ast.Module, source: str) -> str | None:
    if (size := code_size(source)) > MOST_CODE:
        return f"{MOST_CODE:,} bytes of code, and this has {size:,}"
    if (count := sum(isinstance(node, SCOPES) for node in ast.walk(tree))) > MOST_SCOPES:
        return f"{MOST_SCOPES} functions, classes and comprehensions, and this has {count}"
    return None


def code_size(source: str) -> int:
    """Return its size in bytes, less comments and blank lines, which the board passes over."""
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column]
    return sum(len(line.rstrip().encode()) + 1 for line in lines if line.strip())


def _lacking_syntax(node: ast.stmt | ast.expr, source: str) -> Iterator[str]:
    if lack := NEWER_SYNTAX.get(type(node).__name__):
        yield lack
    match node:
        case ast.Constant(complex()):
            yield "complex numbers"
        case ast.Constant(int() | float()) if "_" in _written(node, source):
            yield UNDERSCORES
        case ast.BinOp(op=ast.MatMult()):
            yield "@ operator"
        case ast.FunctionDef(args=given) | ast.Lambda(args=given) if given.posonlyargs:
            yield "/ among parameters. Leave it out"
        case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()) | ast.Set(items):
            if any(isinstance(item, ast.Starred) for item in items):
                yield "* inside brackets. Join lists with +"
        case ast.Dict(keys) if None in keys:
            yield "** inside braces. Use .update()"
        case ast.Call(args=given) if any(isinstance(each, ast.Starred) for each in given[:-1]):
            yield "arguments after a starred one. Put it last"


def _lacking_names(node: ast.stmt | ast.expr, own: set[str]) -> Iterator[str]:
    match node:
        case ast.Import(aliases):
            yield from (f"module {each.name}" for each in aliases if each.name not in MODULES)
        case ast.ImportFrom(str(module)) if module not in MODULES:
            yield f"module {module}"
        case ast.ImportFrom(str(module), aliases):
            yield from (f"{module}.{each.name}" for each in aliases if _lacks(module, each.name))
        case ast.Attribute(ast.Name(module), name) if module not in own and _lacks(module, name):
            yield f"{module}.{name}"
        case ast.Attribute(_, name) if name in NEWER_ATTRIBUTES - own:
            yield name
        case ast.Call(ast.Attribute(_, name)) if name in MISSING_STRING_METHODS - own:
            yield f".{name}() for strings"
        case ast.Name(name) if name in (MISSING_BUILTINS | NEWER_NAMES) - own:
            yield name


def _stepped_slices(tree: ast.Module) -> Iterator[int]:
    """Yield the line of each slice such as [::-1], if it is plainly of a string or a tuple."""
    values: dict[str, list[ast.expr]] = {}  # all that is assigned to each name
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Name(name)], value):
                values.setdefault(name, []).append(value)
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(_, ast.Slice(step=None | ast.Constant(1))):
                pass
            case ast.Subscript(sliced, ast.Slice()):
                name = sliced.id if isinstance(sliced, ast.Name) else ""
                given = [each for each in values.get(name, [sliced]) if each != node]
                if given and all(map(_is_string_or_tuple, given)):
                    yield node.lineno


def _reads_of_the_display(tree: ast.Module) -> Iterator[int]:
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ast.Name("display") | ast.Attribute(_, "display"), "get_pixel"):
                yield node.lineno


def _is_string_or_tuple(node: ast.expr) -> bool:
    match node:
        case ast.Constant(str() | bytes()) | ast.Tuple() | ast.JoinedStr():
            return True
        case ast.Call(ast.Name(name)) | ast.Call(ast.Attribute(_, name)) | ast.Attribute(_, name):
            return name in _names("ALL_ARROWS ALL_CLOCKS bin format input join str tuple upper")
    return False


def _lacks(module: str, name: str) -> bool:
    if module == "microbit":
        return name in NEWER_NAMES
    return module in MODULE_NAMES and name not in MODULE_NAMES[module] | {"*"}


def _own_names(tree: ast.Module) -> set[str]:
    """Return the names that the program defines for itself."""
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.Attribute(_, name, ast.Store()):
                names.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name):
                names.add(name)
            case ast.alias(_, str(name)):
                names.add(name)
            case ast.ImportFrom(_, aliases):
                names.update(each.name for each in aliases)
    return names


def _written(node: ast.expr, source: str) -> str:
    line = source.split("\n")[node.lineno - 1].encode()
    return line[node.col_offset : node.end_col_offset].decode(errors="replace")
