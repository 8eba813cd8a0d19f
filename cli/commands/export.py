from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .. import options


def export(
    traces: Annotated[list[Path], Argument(help="Traces or logs. Several fly side by side.")],
    protocol: options.Protocol = None,
    out: Annotated[Path | None, Option(help="The .acmi file. Default: a new name.")] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Write flights as a Tacview recording."""
    from ... import api
    from .. import display

    path = api.export(
        traces, protocol=protocol, out=out, overwrite=overwrite, notify=display.remark
    )
    display.say(f"Wrote {path}")
