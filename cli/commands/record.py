from typing import TYPE_CHECKING, Annotated

from typer import Option

from .. import flightgear, options

if TYPE_CHECKING:
    from ...api import Launch


@flightgear.with_launch_options
def record(
    launch: "Launch",
    mission: options.Mission = None,
    aircraft: Annotated[
        str | None,
        Option(help="A JSBSim model, a profile, or flightgear:NAME for one of FlightGear's own."),
    ] = None,
    free: Annotated[bool, Option("--free", help="Fly where you like: no windows.")] = False,
    duration_s: flightgear.Duration = None,
    seed: flightgear.Seed = 0,
    trace: flightgear.Trace = None,
    overwrite: options.Overwrite = False,
    json: options.Json = False,
) -> None:
    """Record your own flight in FlightGear, to teach a policy with."""
    from ... import api
    from ...aircraft.errors import Refusal
    from .. import display

    with flightgear.live_display() as watch:
        flown = api.record(
            mission,
            aircraft=aircraft,
            free=free,
            launch=launch,
            duration_s=duration_s,
            seed=seed,
            trace=trace,
            overwrite=overwrite,
            notify=display.remark,
            watch=watch,
        )
    display.remark(f"Wrote {flown.trace}")
    if json or flown.scorecard.windows:
        display.print_scorecard(flown.scorecard, json)
    try:
        display.remark(api.coach([flown.trace], aircraft=flown.profile).text)
    except Refusal as refusal:
        display.remark(str(refusal))
