"""`fourcade replays` and `fourcade replay`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fourcade.batch.launcher import launcher, quoted
from fourcade.batch.printing import JsonFlag, print_json, print_message, print_table
from fourcade.core.errors import Error, printable
from fourcade.core.playback import verify
from fourcade.core.replay import REPLAY, Replay
from fourcade.core.rules import fields
from fourcade.games import GAMES
from fourcade.storage.files import data_folder, output_file
from fourcade.storage.replays import Replays, read_replay


def replays(as_json: JsonFlag = False) -> None:
    """List the replays of your games, newest first."""
    store, found = Replays(data_folder()), dict[Path, Replay]()
    for path in store.paths():
        try:
            found[path] = read_replay(path)
        except Error as error:
            print_message(str(error))
    if as_json:
        about = "game mode variant scores"
        print_json([fields(each, about) | {"path": str(path)} for path, each in found.items()])
    elif found:
        rows = [
            (
                " to ".join(f"{score:,}" for score in each.scores),
                *map(printable, (each.variant, path.name)),
            )
            for path, each in found.items()
        ]
        print_table((">Score", "Variant", "File"), [rows])
        print_message(f"They are in {store.folder}")
        newest = quoted(str(next(iter(found))))
        print_message(f"To watch the newest, run: {launcher()} replay {newest}")
    else:
        print("No replays yet. Every game that you finish leaves one.")


def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="A .replay file.")],
    gif: Annotated[Path | None, Option(metavar="FILE", help="Film it, with no screen.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Watch a replay, film it, or check it and print how it ended."""
    check_gif_name(gif)
    recorded = read_replay(file, GAMES)
    if gif:
        with output_file(gif) as output:
            from fourcade.desktop.film import film_replay

            message = film_replay(recorded, GAMES, output, str(gif))
        print_message(message)
    if as_json:
        last = recorded.game_at(len(recorded.segments) - 1, GAMES)
        with REPLAY.damaged_on_failure():
            ending = {"state": last.state.public_fields(), "verified": verify(recorded, GAMES)}
        print_json(fields(recorded, "game mode seed scores") | ending)
    elif not gif:
        from fourcade.cli.window import open_viewer

        open_viewer(recorded, file)


COMMANDS = (replays, replay)


def check_gif_name(gif: Path | None) -> None:
    if gif and gif.suffix.lower() != ".gif":
        raise Error(f"Cannot write {gif}: the name must end in .gif.")
