"""`fourcade GAME`: the flags that every game has, then its own flags and sub-commands."""

import inspect
from collections.abc import Callable
from importlib import import_module
from typing import Annotated, Any

import typer
from typer import Option

from fourcade.batch.printing import print_message
from fourcade.core.catalog import Entry, Mode
from fourcade.core.errors import Error, listed
from fourcade.core.options import option_kinds, read_options, read_seed
from fourcade.core.rules import Rules

ModeFlag = Annotated[str | None, Option("--mode", metavar="MODE", help="A mode, such as classic.")]
SeedFlag = Annotated[
    int | None, Option("--seed", metavar="N", help="The same seed deals the same game.")
]

ABOUT = (
    "Opens your saved game, paused, or else the title screen. "
    "An option that describes a new game, such as --seed, always goes to the title."
)


def add_game(app: typer.Typer, entry: Entry) -> None:
    own = import_module(entry.commands) if entry.commands else None
    own_flags = own.flags if own else no_flags
    sub_commands = getattr(own, "COMMANDS", ())

    def play(
        context: typer.Context, mode: ModeFlag = None, seed: SeedFlag = None, **flags: object
    ) -> None:
        if command := context.invoked_subcommand:
            if any(value is not None and value is not False for value in context.params.values()):
                print_message(f"Options before the word {command} are not used. Put them after it.")
        else:
            given = {name: value for name, value in own_flags(**flags).items() if value is not None}
            # These two are not options of the rules. An opener is a window other than ours.
            players, opener = given.pop("players", None), given.pop("opener", open_in_cabinet)
            opener(entry, *checked(entry, mode, seed, players, given))

    # Typer finds a command's flags in its signature.
    *shared, _ = inspect.signature(play).parameters.values()
    vars(play)["__signature__"] = inspect.Signature(
        [*shared, *inspect.signature(own_flags).parameters.values()]
    )
    play.__annotations__ |= own_flags.__annotations__

    line = f"{entry.title}. {entry.tagline}"
    about = f"{line}\n\n{ABOUT} Modes: {listed(mode.name for mode in entry.modes)}."
    group = typer.Typer(subcommand_metavar="[COMMAND]" if sub_commands else "")
    group.callback(invoke_without_command=True, result_callback=open_screen)(play)
    for command in sub_commands:
        group.command(context_settings=getattr(own, "CONTEXT_SETTINGS", {}).get(command))(command)
    app.add_typer(group, name=entry.name, help=about, short_help=line)


def no_flags() -> dict[str, Any]:
    return {}


def open_in_cabinet(*choices: Any) -> None:
    from fourcade.cli.window import open_game

    open_game(*choices)


def open_screen(show: Callable[[Any], None] | None, **_flags: object) -> None:
    """A sub-command that needs the window returns a function, which is given the cabinet."""
    if show:
        from fourcade.cli.window import run_cabinet

        run_cabinet(show)


def checked(
    entry: Entry,
    mode_name: str | None,
    seed: int | None,
    players: int | None,
    options: dict[str, object],
) -> tuple[Mode | None, int | None, int | None, Rules[Any] | None]:
    """Bad input is refused here, before a window opens."""
    mode = entry.find_mode(mode_name)
    people = players or 1
    is_implied = mode_name is None and (options or people > len(mode.seats))
    if is_implied:  # by its seats, the file that it opens, or its options
        modes = sorted(
            entry.modes,
            key=lambda each: (-min(len(each.seats), people), each.file_option not in options),
        )
        # If no mode has all the options, the message should be about one that has some.
        mode = min(modes, key=lambda each: len(options.keys() - option_kinds(each).keys()))
    read_seed(seed)
    setup = read_options(entry, mode, options) if options else None
    seats = range(1, len(mode.seats) + 1)
    if players is not None and players not in seats:
        raise Error(f"--players must be {listed(map(str, seats), 'or')}, not {players}.")
    return mode if mode_name or is_implied else None, seed, players, setup
