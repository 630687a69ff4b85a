"""Keys, known by their place on the keyboard, so that Caps Lock and AZERTY change nothing."""

import sys
from collections.abc import Container

from msgspec.structs import replace

from fourcade.cabinet.input.events import BACK, CHOOSE, ENTER, ERASE, FULL_SCREEN, Press, Source
from fourcade.core.controls import ACTIONS, STICK
from fourcade.core.errors import shown
from fourcade.storage.settings import Keys

Bindings = tuple[Keys, Keys]

RESERVED = {"return": ENTER, "kp_enter": ENTER, "escape": BACK, "f11": FULL_SCREEN}
# These work in menus however the games' keys are bound, so nobody can lock themselves out.
MENU_KEYS = {"space": CHOOSE, "backspace": ERASE} | {name: name for name in STICK}

ALT, SYSTEM_KEY = ("Option", "Cmd") if sys.platform == "darwin" else ("Alt", "Win")
LONG_NAMES = {
    "lshift": "L Shift",
    "rshift": "R Shift",
    "lctrl": "L Ctrl",
    "rctrl": "R Ctrl",
    "lalt": f"L {ALT}",
    "ralt": f"R {ALT}",
    "lgui": f"L {SYSTEM_KEY}",
    "rgui": f"R {SYSTEM_KEY}",
    "backspace": "Bksp",
    "capslock": "Caps",
    "pageup": "Pg Up",
    "pagedown": "Pg Dn",
    # Where a layout has an accent key, which types nothing by itself:
    **dict.fromkeys(("leftbracket", "rightbracket", "apostrophe", "equals", "grave"), "Accent"),
}


def press_of(source: Source, bindings: Bindings) -> Press:
    if source.name in RESERVED:
        return Press(source, RESERVED[source.name])
    command = MENU_KEYS.get(source.name)
    for seat, keys in enumerate(bindings):
        for action in ACTIONS:
            if getattr(keys, action).lower() == source.name:
                bound = action if action in STICK else CHOOSE if action == "a" else None
                return Press(source, command or bound, action, seat)
    return Press(source, command)


def can_bind(name: str) -> bool:
    return name not in RESERVED and name != "unknown"


def find_mistake(bindings: Bindings, known: Container[str]) -> str | None:
    """Return what would leave an action with no working key, in bindings typed by hand."""
    names = [getattr(keys, action).lower() for keys in bindings for action in ACTIONS]
    for name in names:
        if name not in known or not can_bind(name):
            return f'keys cannot use {shown(name)} (names are like "space", "lshift" and "slash")'
        if names.count(name) > 1:
            return f"keys uses {shown(name)} twice"
    return None


def rebind(bindings: Bindings, seat: int, action: str, name: str) -> Bindings:
    """Bind a key. If another action had it, the two swap keys, so that every action has one."""
    freed = getattr(bindings[seat], action)
    changed = [
        replace(keys, **{other: freed for other in ACTIONS if getattr(keys, other).lower() == name})
        for keys in bindings
    ]
    changed[seat] = replace(changed[seat], **{action: name})
    return changed[0], changed[1]


def label(name: str, letter: str | None) -> str:
    """Return what to call a key, given the letter that is printed on it, if any."""
    if letter:
        return letter.upper() if letter.isascii() else letter
    return LONG_NAMES.get(name, name.replace("kp_", "Num ").title())[:8]
