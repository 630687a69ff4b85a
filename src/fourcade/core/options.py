"""Checking what describes a new game: its seed and its mode's options."""

import os
from collections.abc import Mapping
from numbers import Integral
from pkgutil import resolve_name
from typing import Any, get_args

import msgspec

from fourcade.core.catalog import Entry, Mode
from fourcade.core.errors import Error, listed, shown
from fourcade.core.rng import MAX_SEED
from fourcade.core.rules import Rules


def read_seed(seed: object) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(8)) & MAX_SEED
    if isinstance(seed, bool) or not isinstance(seed, Integral) or not 0 <= int(seed) <= MAX_SEED:
        raise Error(f"The seed must be a whole number from 0 to {MAX_SEED}, not {shown(seed)}.")
    return int(seed)


def read_options(entry: Entry, mode: Mode, options: Mapping[str, object]) -> Rules[Any]:
    """The mode's rules, set up with these options.

    Each option is annotated with a `msgspec.Meta` whose description says what is allowed.
    """
    kinds = option_kinds(mode)
    checked = {}
    for name, value in options.items():
        if name not in kinds:
            allowed = f"It takes {listed(kinds)}." if kinds else "It takes none."
            raise Error(f"{entry.title} has no option {shown(name)} in {mode.name}. {allowed}")
        try:
            checked[name] = msgspec.convert(plain(value), kinds[name])
        except msgspec.ValidationError:
            allowed = get_args(kinds[name])[-1].description
            raise Error(f"The option {name} must be {allowed}, not {shown(value)}.") from None
    chosen = resolve_name(mode.options or mode.rules)(**checked)
    setup: Rules[Any] = chosen.rules() if mode.options else chosen
    return setup


def option_kinds(mode: Mode) -> dict[str, Any]:
    fields = msgspec.structs.fields(resolve_name(mode.options or mode.rules))
    return {field.name: field.type for field in fields}


def plain(value: Any) -> object:
    """Paths, and NumPy's numbers and arrays, as the plain values that msgspec knows."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return value.tolist() if hasattr(value, "tolist") else value
