from pathlib import Path
from typing import Annotated

from typer import Option

from .. import options


def reproduce(
    quick: Annotated[
        bool, Option("--quick", help="A few flights, only to show that everything runs.")
    ] = False,
    seeds: Annotated[
        int | None,
        Option(min=1, help="For each experiment. Default: five for the first, two for the rest."),
    ] = None,
    out: Annotated[
        Path | None, Option(help="The folder to fill, or to resume. Default: reproduction.")
    ] = None,
    workers: options.Workers = None,
    json: options.Json = False,
) -> None:
    """Run the five experiments of Morales and Sammut (2004), and set them beside the paper."""
    from ... import api
    from .. import display

    try:
        with display.progress_bars() as progress:
            result = api.reproduce(
                quick=quick, seeds=seeds, out=out, workers=workers, progress=progress
            )
    except KeyboardInterrupt:
        display.remark("Interrupted. The same command goes on from here")
        raise
    if json:
        display.print_json(result.findings.plain() | {"page": str(result.page)})
        return
    for each in result.findings.claims:
        display.say(f"{each.claim}: {each.verdict}")
        display.say(f"  {each.first} against {each.second} % of goals ({each.compared})")
    display.say(f"Wrote the figures and tables to {result.page}")
