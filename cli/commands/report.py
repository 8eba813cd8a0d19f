from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .. import options


def report(
    traces: Annotated[list[Path] | None, Argument(help="Flights to show, if you have any.")] = None,
    mission: Annotated[str | None, Option(help="Default: the traces', or eight-goals.")] = None,
    aircraft: options.Aircraft = None,
    policy: options.Policy = None,
    protocol: options.Protocol = None,
    weather: Annotated[str, Option(help="For headless flights: calm, paper or rough.")] = "paper",
    flights: Annotated[int | None, Option(min=1, help="Headless ones. Default: up to 10.")] = None,
    seed: options.Seed = 0,
    workers: options.Workers = None,
    out: Annotated[Path | None, Option(help="The HTML file. Default: a new name.")] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Write one offline web page that shows a policy's flying beside a pilot's."""
    from ... import api
    from .. import display

    with display.progress_bars() as progress:
        path = api.report(
            traces or (),
            mission=mission,
            aircraft=aircraft,
            policy=policy,
            protocol=protocol,
            weather=weather,
            flights=flights,
            seed=seed,
            workers=workers,
            out=out,
            overwrite=overwrite,
            progress=progress,
            notify=display.remark,
        )
    display.say(f"Wrote {path}: open it in a browser")
