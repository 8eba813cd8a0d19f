from typing import Annotated

from typer import Option

from .. import flightgear, options


def record(
    mission: options.Mission = None,
    aircraft: Annotated[
        str | None,
        Option(help="A JSBSim model, a profile, or flightgear:NAME for one of FlightGear's own."),
    ] = None,
    free: Annotated[bool, Option("--free", help="Fly where you like: no windows.")] = False,
    attach: flightgear.Attach = False,
    headless: flightgear.Headless = False,
    speed_up: flightgear.SpeedUp = 1,
    fgfs: flightgear.Fgfs = None,
    fg_option: flightgear.FgOptions = None,
    host: flightgear.Host = "127.0.0.1",
    port: flightgear.Port = None,
    duration_s: flightgear.Duration = None,
    seed: flightgear.Seed = 0,
    trace: flightgear.Trace = None,
    overwrite: options.Overwrite = False,
    json: options.Json = False,
) -> None:
    """Record your own flight in FlightGear, to teach a policy with."""
    from ...aircraft.errors import Refusal
    from ...api import coaching, flying
    from .. import display

    with flightgear.live_display() as watch:
        flown = flying.record(
            mission,
            aircraft=aircraft,
            free=free,
            launch=flying.Launch(attach, headless, speed_up, fgfs, fg_option or (), host, port),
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
        display.remark(coaching.coach([flown.trace], aircraft=flown.profile).text)
    except Refusal as refusal:
        display.remark(str(refusal))
