"""The flags and sub-commands of `fourcade armies`. Each loads its libraries only when it runs."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from fourcade.batch.executor import ClusterFlag, JobsFlag, Parallelism
from fourcade.batch.extras import require
from fourcade.batch.launcher import launcher, quoted
from fourcade.batch.printing import JsonFlag, print_json
from fourcade.core.errors import counted, listed

SizeFlag = Annotated[
    str | None, Option(metavar="WxH", help="100x100 unless set. A start file sets its own size.")
]
StepsFlag = Annotated[int, Option(metavar="N", help="Stop after so many, if nobody has won.")]
StartFlag = Annotated[
    str,
    Option(
        metavar="halves|random|FILE",
        help="FILE is a text map (b blue, o orange, * wall) or a picture "
        "(dark is blue, light is orange, transparent is wall).",
    ),
]
WrapFlag = Annotated[bool, Option("--wrap", help="Join each edge to the opposite one.")]
EngineFlag = Annotated[str, Option(metavar="auto|numpy|numba", help="They differ only in speed.")]
CommanderFlag = Annotated[
    list[str] | None,
    Option(
        metavar="ARMY,X,Y[,RADIUS[,BONUS]]",
        help="Such as blue,25,50. The radius is 12 and the bonus 25 unless set. Repeat for more.",
    ),
]
BASE = "The odds of holding in an even fight, out of 101."
WEIGHT = "What each friend adds to the odds, and each enemy takes."
RANGE = "A number, or FIRST:LAST:STEP."


def flags(
    players: Annotated[
        int | None, Option(metavar="1|2", help="1 against the house, or 2 on one keyboard.")
    ] = None,
    map_name: Annotated[
        str | None, Option("--map", metavar="NAME", help="The battle's map.")
    ] = None,
    level: Annotated[int | None, Option(metavar="N", help="Play this mission: 1 to 12.")] = None,
) -> dict[str, object]:
    return {"players": players, "map": map_name and map_name.lower(), "level": level}


def run(
    size: SizeFlag = None,
    steps: StepsFlag = 500,
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed gives the same war. Fresh unless set.")
    ] = None,
    start: StartFlag = "halves",
    base: Annotated[float, Option(metavar="N", help=BASE)] = 50,
    weight: Annotated[float, Option(metavar="N", help=WEIGHT)] = 6,
    wrap: WrapFlag = False,
    commander: CommanderFlag = None,
    engine: EngineFlag = "auto",
    gif: Annotated[Path | None, Option(metavar="FILE", help="Film the war.")] = None,
    frames: Annotated[Path | None, Option(metavar="FOLDER", help="Write numbered PNGs.")] = None,
    every: Annotated[int, Option(metavar="N", help="Take a frame every N steps.")] = 1,
    scale: Annotated[
        int | None, Option(metavar="N", help="Pixels to a cell. About 500 across unless set.")
    ] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write a row a step.")] = None,
    save: Annotated[
        Path | None, Option(metavar="FILE", help="Write the last field, as a text map.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Fight one war, with no screen."""
    from fourcade.games.armies.experiments import options, outputs
    from fourcade.games.armies.experiments.run import OutputFiles, in_words, run_war

    files = OutputFiles(gif, frames, csv, save, every, scale)
    # Only --save may replace the start, which carries a war on.
    outputs.check_different({"--start": options.start_file(start), "--gif": gif, "--csv": csv})
    setup = options.read_setup(size, start, steps, wrap, commander)
    rule = setup.rule(base, weight)
    outcome = run_war(setup, rule, options.choose_seed(seed), options.read_engine(engine), files)
    if as_json:
        print_json(outcome)
        return
    print(in_words(outcome))
    if written := [str(path) for path in files.paths.values() if path]:
        print(f"Wrote {listed(written)}.")
    else:
        same_seed = ["--seed", str(outcome.seed)] if seed is None else []
        again = map(quoted, [*sys.argv[1:], *same_seed, "--gif", "war.gif"])
        print(f"To film this war, run:\n{launcher()} {' '.join(again)}")


def sweep(
    csv: Annotated[Path, Option(metavar="FILE", help="Write a row a run.", show_default=False)],
    weight: Annotated[str, Option(metavar="RANGE", help=f"{WEIGHT} {RANGE}")] = "6",
    base: Annotated[str, Option(metavar="RANGE", help=f"{BASE} {RANGE}")] = "50",
    runs: Annotated[int, Option(metavar="N", help="Wars for each base and weight.")] = 10,
    plot: Annotated[
        Path | None, Option(metavar="FILE.png", help="Plot where static gives way to conquest.")
    ] = None,
    size: SizeFlag = None,
    steps: StepsFlag = 500,
    seed: Annotated[
        int | None, Option(metavar="N", help="The first run's. The next has N + 1, and so on.")
    ] = None,
    start: StartFlag = "halves",
    wrap: WrapFlag = False,
    commander: CommanderFlag = None,
    engine: EngineFlag = "auto",
    jobs: JobsFlag = None,
    cluster: ClusterFlag = None,
) -> None:
    """Fight many wars, over ranges such as --weight 5:8:0.25.

    If it is stopped, the same command goes on from there.
    """
    from fourcade.games.armies.experiments import options, outputs
    from fourcade.games.armies.experiments.sweep import Sweep, run_sweep

    bases, weights = options.read_range("--base", base), options.read_range("--weight", weight)
    plan = Sweep(options.read_setup(size, start, steps, wrap, commander), bases, weights, runs)
    outputs.check_ending(plot, ".png")
    outputs.check_different({"--start": options.start_file(start), "--csv": csv, "--plot": plot})
    engine = options.read_engine(engine, is_used_here=cluster is None)
    if plot:
        require("matplotlib")
    first_seed, tally = run_sweep(plan, seed, engine, Parallelism(jobs, cluster), csv, plot)
    tally.print()
    written = listed(str(path) for path in (csv, plot) if path)
    print(f"Wrote {written}: {counted(plan.wars, 'war')}, from seed {first_seed}.")


COMMANDS = (run, sweep)
