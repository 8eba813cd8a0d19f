from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .. import options


def coach(
    traces: Annotated[list[Path], Argument(help="Traces or flight logs.")],
    aircraft: Annotated[
        str | None,
        Option(help="A JSBSim model's name or folder, or a profile. Default: the trace's."),
    ] = None,
    protocol: options.Protocol = None,
    out: Annotated[Path | None, Option(help="Write a mission that holds what is missing.")] = None,
    overwrite: options.Overwrite = False,
    json: options.Json = False,
) -> None:
    """Say what your flights teach, how consistent they are, and what to fly next."""
    from ... import api
    from .. import display

    coaching = api.coach(
        traces,
        aircraft=aircraft,
        protocol=protocol,
        out=out,
        overwrite=overwrite,
        notify=display.remark,
    )
    if json:
        display.print_json(coaching.model_dump())
    else:
        display.say(coaching.text)
    if out:
        display.remark(f"Wrote the next lesson's mission to {out}")
