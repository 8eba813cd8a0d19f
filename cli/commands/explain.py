from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .. import options


def explain(
    policy: Annotated[str | None, Argument(help="A policy file, or a bundled aircraft.")] = None,
    trace: Annotated[Path | None, Option(help="A flight, one moment of which to explain.")] = None,
    at: Annotated[str | None, Option(help="That moment: seconds, or minutes:seconds.")] = None,
    against: Annotated[str | None, Option(help="An earlier policy to compare with.")] = None,
    aircraft: options.Aircraft = None,
    prolog: Annotated[bool, Option("--prolog", help="Print r_action clauses.")] = False,
) -> None:
    """Say a policy's rules, why it moved the stick, or how it differs from another."""
    from ... import api
    from .. import display

    display.say(
        api.explain(policy, trace=trace, at=at, against=against, aircraft=aircraft, prolog=prolog)
    )
