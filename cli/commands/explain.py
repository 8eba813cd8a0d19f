from typing import Annotated

from typer import Argument, Option


def explain(
    policy: Annotated[str | None, Argument(help="A policy file, or a bundled aircraft.")] = None,
    prolog: Annotated[bool, Option("--prolog", help="Print r_action clauses.")] = False,
) -> None:
    """Print a policy's rules as a pilot would say them."""
    from ... import api
    from .. import display

    display.say(api.explain(policy, prolog=prolog))
