"""The commands and their flags. Each loads its heavy libraries only when it runs."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option
from typer.core import TyperGroup

from fourcade import __version__
from fourcade.batch.launcher import launcher
from fourcade.batch.printing import JsonFlag
from fourcade.cli import arena, challenges, lessons, microbit, replays
from fourcade.cli.marking import mark
from fourcade.cli.play import ModeFlag, SeedFlag, add_game
from fourcade.cli.tournament import tournament
from fourcade.cli.web import web
from fourcade.core.errors import Error, listed, shown
from fourcade.core.options import read_seed
from fourcade.games import GAMES
from fourcade.storage.files import output_file

LONGEST_DEMO = 3600  # seconds
GAME_NAMES = listed((entry.name for entry in GAMES), "or")

GameArgument = Annotated[
    str | None, Argument(metavar="GAME", help=f"{GAME_NAMES}. All of them if left out.")
]


class GamesFirst(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        games = [entry.name for entry in GAMES]
        return games + [name for name in super().list_commands(ctx) if name not in games]


def every_command() -> typer.Typer:
    app = typer.Typer(
        cls=GamesFirst,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback(invoke_without_command=True)(arcade)
    for entry in GAMES:
        add_game(app, entry)
    command: Any  # each has a signature of its own
    playing = (*challenges.COMMANDS, demo, saves, scores)
    for command in (*playing, *replays.COMMANDS, *arena.COMMANDS, tournament, web):
        app.command(command.__name__)(command)
    board = typer.Typer(no_args_is_help=True)
    for command in microbit.COMMANDS:
        board.command()(command)
    app.add_typer(board, name="microbit", help=microbit.ABOUT)
    course = typer.Typer(no_args_is_help=True)
    for name, command in lessons.COMMANDS.items():
        course.command(name)(command)
    course.command()(mark)
    app.add_typer(course, name="lesson", help=lessons.ABOUT)
    return app


def run_command(arguments: list[str]) -> None:
    app = every_command()
    commands = [each.name for each in app.registered_groups + app.registered_commands]
    if not arguments[0].startswith("-"):
        arguments = [arguments[0].lower(), *arguments[1:]]
        if arguments[0] not in commands:
            raise Error(
                f"{shown(arguments[0])} is not a game or a command. Choose {GAME_NAMES}, "
                f"or see: {launcher()} --help"
            )
    app(arguments, prog_name=launcher())


def arcade(
    context: typer.Context,
    version: Annotated[bool, Option("--version", help="Print the version.")] = False,
) -> None:
    """An arcade of four classroom classics. With no command, it opens the menu."""
    if version:
        print(f"fourcade {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from fourcade.cli.window import open_menu

        open_menu()


def demo(
    game: GameArgument = None,
    mode: ModeFlag = None,
    seed: SeedFlag = None,
    seconds: Annotated[float, Option(metavar="S", help="How long the house plays.")] = 10,
    output: Annotated[
        Path,
        Option("-o", "--output", metavar="FILE", help="A .gif, or a .png for the last frame."),
    ] = Path("demo.gif"),
) -> None:
    """Film the house bots into a GIF or a PNG, with no screen."""
    entries = list(GAMES) if game is None else [GAMES.find(game)]
    # All four at once are each in their `demo_mode`, unless a mode is named.
    games = [(entry, entry.find_mode(mode) if game or mode else None) for entry in entries]
    first_seed = read_seed(seed)
    if not 0 < seconds <= LONGEST_DEMO:
        raise Error(f"--seconds must be more than 0 and at most {LONGEST_DEMO}, not {seconds:g}.")
    kind = output.suffix.lower()
    if kind not in (".gif", ".png"):
        raise Error(f"Cannot write {output}: the name must end in .gif or .png.")

    with output_file(output) as file:
        from fourcade.desktop.film import house_film

        film = house_film(games, first_seed)
        (film.write_gif if kind == ".gif" else film.write_png)(file, seconds)
    print(f"Wrote {output} (seed {first_seed}).")


def saves(as_json: JsonFlag = False) -> None:
    """List your saved games."""
    from fourcade.cli.listings import print_saves

    print_saves(as_json)


def scores(game: GameArgument = None, as_json: JsonFlag = False) -> None:
    """List the high scores."""
    from fourcade.cli.listings import print_scores

    print_scores(None if game is None else GAMES.find(game), as_json)
