from typing import Annotated

from typer import Option

from .. import flightgear, options


def fly(
    mission: options.Mission = None,
    aircraft: options.Aircraft = None,
    policy: options.Policy = None,
    hold: Annotated[bool, Option("--hold", help="Hold heading and height: no windows.")] = False,
    keep: Annotated[
        list[str] | None, Option(help="Controls that stay yours, such as throttle,rudder.")
    ] = None,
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
    """Fly a policy in FlightGear. Move the stick to take over, and press Ctrl-E to hand back."""
    from ...api import flying
    from .. import display

    with flightgear.live_display() as watch:
        flown = flying.fly(
            mission,
            aircraft=aircraft,
            policy=policy,
            hold=hold,
            keep=" ".join(keep or []).lower().replace(",", " ").split(),
            launch=flying.Launch(attach, headless, speed_up, fgfs, fg_option or (), host, port),
            duration_s=duration_s,
            seed=seed,
            trace=trace,
            overwrite=overwrite,
            notify=display.remark,
            watch=watch,
        )
    display.remark(f"Wrote {flown.trace}")
    display.print_scorecard(flown.scorecard, json)
