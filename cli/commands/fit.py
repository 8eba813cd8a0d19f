from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .. import options


def fit(
    traces: Annotated[list[Path], Argument(help="Traces or flight logs of the aircraft.")],
    aircraft: Annotated[
        str | None, Option(help="FlightGear's name for the aircraft. Default: the trace's.")
    ] = None,
    protocol: options.Protocol = None,
    airspeed_kt: Annotated[
        float | None, Option(help="The cruise speed. Default: the speed flown most.")
    ] = None,
    out: Annotated[Path | None, Option(help="The profile to write. Default: a new name.")] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Make a profile and a flight model from traces, for an aircraft that only FlightGear runs."""
    from ... import api
    from ...aircraft.files import unused
    from .. import display

    out = out or unused(Path("aircraft.yaml"))
    if out.suffix.lower() not in (".yaml", ".yml") and not out.is_dir():
        out = out.with_name(f"{out.name}.yaml")  # or --aircraft would take it for a JSBSim model
    profile = api.fit(
        traces,
        aircraft=aircraft,
        protocol=protocol,
        airspeed_kt=airspeed_kt,
        out=out,
        overwrite=overwrite,
        notify=display.remark,
    )
    assert profile.flight_model
    shares, limits = profile.flight_model.explained, profile.limits
    display.say(
        f"The model explains {shares['rolling']:.0%} of the rolling, {shares['pitching']:.0%} of"
        f" the pitching and {shares['upward_g']:.0%} of the lift in these traces.\n"
        f"The limits are estimates: stall {limits.stall_kt:.0f} kt, at most {limits.max_kt:.0f} kt"
        f" and {limits.max_load_g} g. Check them against the aircraft's handbook.\n"
        f"Wrote the profile of the {profile.name} to {out}. Train with --aircraft {out}"
    )
