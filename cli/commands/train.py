from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .. import options


def train(
    traces: Annotated[
        list[Path] | None, Argument(help="Traces or flight logs. Default: a scripted instructor's.")
    ] = None,
    aircraft: options.Aircraft = None,
    method: options.Method = "rules",
    policy: options.BasePolicy = None,
    mission: Annotated[str | None, Option(help="A mission to practise, such as circuit.")] = None,
    protocol: options.Protocol = None,
    relations: options.Relations = None,
    as_printed: options.AsPrinted = False,
    free_style: Annotated[
        bool, Option("--free-style", help="Let practice leave the pilot's banks, climbs and stick.")
    ] = False,
    stick_travel: Annotated[
        float | None,
        Option(min=0.01, max=5, help="Stick travel per second to aim for. Default: the pilot's."),
    ] = None,
    flights: options.PracticeFlights = None,
    seed: options.Seed = 0,
    workers: options.Workers = None,
    cluster: options.Cluster = None,
    out: options.PolicyOut = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Clone a pilot, then improve the rules by reinforcement learning."""
    from ... import api
    from ...aircraft.files import unused
    from .. import display

    out = out or unused(Path("policy.yaml"))
    try:
        with display.progress_bars() as progress:
            trained = api.train(
                traces or (),
                aircraft=aircraft,
                method=method,
                policy=policy,
                mission=mission,
                protocol=protocol,
                relations=relations,
                as_printed=as_printed,
                free_style=free_style,
                stick_travel=stick_travel,
                flights=flights,
                seed=seed,
                workers=workers,
                cluster=cluster,
                out=out,
                overwrite=overwrite,
                progress=progress,
                notify=display.remark,
            )
    except KeyboardInterrupt:
        if out.exists():
            display.remark(f"Interrupted. The best policy so far is in {out}")
        raise
    display.print_scorecards(trained.scores)
    display.say(f"Wrote {trained.rule_count} rules for the {trained.aircraft} to {out}")
