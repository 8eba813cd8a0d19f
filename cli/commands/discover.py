from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .. import options


def discover(
    traces: Annotated[
        list[Path] | None, Argument(help="Traces or flight logs. Default: the scripted instructor.")
    ] = None,
    aircraft: options.Aircraft = None,
    target: Annotated[
        list[str] | None,
        Option(help="A quantity to explain; repeatable. Default: roll_deg, pitch_deg, agl_ft."),
    ] = None,
    given: Annotated[
        list[str] | None,
        Option(
            help="A quantity that clauses may read; repeatable."
            " Default: airspeed_kt, ground_speed_kt, side_g."
        ),
    ] = None,
    known: Annotated[Path | None, Option(help="Relations from an earlier search.")] = None,
    literals: Annotated[int, Option(help="The most literals before a regression.")] = 16,
    mission: Annotated[str | None, Option(help="What the scripted instructor flies.")] = None,
    protocol: options.Protocol = None,
    seed: options.Seed = 0,
    out: Annotated[Path | None, Option(help="Save the relations in this YAML file.")] = None,
    prolog: Annotated[Path | None, Option(help="Write a Prolog program to query.")] = None,
    overwrite: options.Overwrite = False,
    json: options.Json = False,
) -> None:
    """Find relations that hold in flight, such as bank and turn radius, as Prolog."""
    from ... import api
    from .. import display

    with display.progress_bars() as progress:
        found = api.discover(
            traces or (),
            aircraft=aircraft,
            targets=target or (),
            given=given or (),
            known=known,
            literals=literals,
            mission=mission,
            protocol=protocol,
            seed=seed,
            out=out,
            prolog=prolog,
            overwrite=overwrite,
            progress=progress,
            notify=display.remark,
        )
    if json:
        display.print_json(found.discoveries.plain() | {"unexplained": found.unexplained})
    else:
        nothing = [f"% Nothing explains {name} on held-out flight." for name in found.unexplained]
        display.say("\n\n".join(filter(None, [found.prolog, *nothing])))
    for path in filter(None, (out, prolog)):
        display.remark(f"Wrote {path}")
