"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Aircraft = Annotated[
    str | None,
    Option(
        help="A JSBSim model's name or folder, or a profile. Default: the policy's, or t6texan2."
    ),
]
Policy = Annotated[str | None, Option(help="A policy file. Default: the aircraft's bundled one.")]
BasePolicy = Annotated[str | None, Option(help="A policy to continue from.")]
Mission = Annotated[
    str | None, Argument(help="A mission or route file, or eight-goals, four-goals or circuit.")
]
Method = Annotated[str, Option(help="The learner: rules, paper or trees.")]
Protocol = Annotated[Path | None, Option(help="The protocol XML of a FlightGear generic log.")]
Relations = Annotated[Path | None, Option(help="A file that changes relations, goals and effects.")]
AsPrinted = Annotated[
    bool, Option("--as-printed", help="With --method paper: the 2004 paper's own constants.")
]
PolicyOut = Annotated[Path | None, Option(help="The policy file to write. Default: a new name.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace files that already exist.")]
Seed = Annotated[int, Option(min=0, help="Fixes the result, whatever the number of workers.")]
PracticeFlights = Annotated[
    int | None, Option(min=1, help="The budget of practice flights. More is slower and finer.")
]
Workers = Annotated[int | None, Option(min=1, help="Processes to fly in. Default: one per core.")]
Cluster = Annotated[str | None, Option(help="Fly on a Dask scheduler's address, or 'local'.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]
