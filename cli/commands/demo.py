from pathlib import Path
from shlex import quote
from typing import Annotated

from typer import Option

from .. import options


def demo(
    aircraft: options.Aircraft = None,
    seed: options.Seed = 0,
    flights: options.PracticeFlights = None,
    workers: options.Workers = None,
    out: Annotated[Path | None, Option(help="The folder for results. Default: a new one.")] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Train an autopilot headless, and score it on a mission it has never seen."""
    from ... import api
    from .. import display

    with display.progress_bars() as progress:
        result = api.demo(
            aircraft=aircraft,
            seed=seed,
            flights=flights,
            workers=workers,
            out=out,
            overwrite=overwrite,
            progress=progress,
        )
    display.print_scorecards(
        result.scorecards, f"\nUnseen mission, in gusts: {result.mission_name}"
    )
    policy = quote(str(result.policy_file))
    clone = quote(str(result.clone_file))
    display.say(f"See the report:  {result.report_file} (open it in a browser)")
    display.say(f"Read its rules:  rpilot explain {policy}")
    display.say(f"What it learned: rpilot explain {policy} --against {clone}")
    display.say(f"Watch it fly:    rpilot fly --policy {policy}")
