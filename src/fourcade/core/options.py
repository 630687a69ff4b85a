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
    rules_type: type[Rules[Any]] = resolve_name(mode.rules)
    kinds = {field.name: field.type for field in msgspec.structs.fields(rules_type)}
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
    return rules_type(**checked)


def plain(value: Any) -> object:
    """NumPy's numbers and arrays as Python's own, which msgspec knows."""
    return value.tolist() if hasattr(value, "tolist") else value
