"""The program's entry: run a command, and turn a failure into a sentence and an exit status."""

import io
import os
import sys

from fourcade.core.errors import Error

INTERRUPTED = 130  # the shell's status for Ctrl+C


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name that the console cannot show
    try:
        # Typer and Rich take longer to load than the menu does, and a bare launch needs neither.
        if sys.argv[1:]:
            from fourcade.cli.commands import run_command

            run_command(sys.argv[1:])
        else:
            from fourcade.cli.window import open_menu

            open_menu()
    except Error as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


if __name__ == "__main__":
    main()
