from pathlib import Path
from typing import Annotated

from typer import Argument

from .. import options


def clone(
    traces: Annotated[list[Path], Argument(help="Traces or flight logs.")],
    aircraft: options.Aircraft = None,
    method: options.Method = "rules",
    policy: options.BasePolicy = None,
    protocol: options.Protocol = None,
    relations: options.Relations = None,
    as_printed: options.AsPrinted = False,
    out: options.PolicyOut = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Learn rules that fly as the traces do, with no practice."""
    from ... import api
    from ...aircraft.files import unused
    from .. import display

    out = out or unused(Path("clone.yaml"))
    cloned = api.clone(
        traces,
        aircraft=aircraft,
        method=method,
        policy=policy,
        protocol=protocol,
        relations=relations,
        as_printed=as_printed,
        out=out,
        overwrite=overwrite,
        notify=display.remark,
    )
    display.say(f"Wrote {cloned.rule_count} rules for the {cloned.aircraft} to {out}")
