from typing import TYPE_CHECKING, Annotated

from typer import Option

from .. import flightgear, options

if TYPE_CHECKING:
    from ...api import Launch


@flightgear.with_launch_options
def fly(
    launch: "Launch",
    mission: options.Mission = None,
    aircraft: options.Aircraft = None,
    policy: options.Policy = None,
    hold: Annotated[bool, Option("--hold", help="Hold heading and height: no windows.")] = False,
    keep: Annotated[
        list[str] | None, Option(help="Controls that stay yours, such as throttle,rudder.")
    ] = None,
    duration_s: flightgear.Duration = None,
    seed: flightgear.Seed = 0,
    trace: flightgear.Trace = None,
    overwrite: options.Overwrite = False,
    json: options.Json = False,
) -> None:
    """Fly a policy in FlightGear. Move the stick to take over, and press Ctrl-E to hand back."""
    from ... import api
    from .. import display

    with flightgear.live_display() as watch:
        flown = api.fly(
            mission,
            aircraft=aircraft,
            policy=policy,
            hold=hold,
            keep=" ".join(keep or []).lower().replace(",", " ").split(),
            launch=launch,
            duration_s=duration_s,
            seed=seed,
            trace=trace,
            overwrite=overwrite,
            notify=display.remark,
            watch=watch,
        )
    display.remark(f"Wrote {flown.trace}")
    display.print_scorecard(flown.scorecard, json)
