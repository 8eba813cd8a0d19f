"""Putting a freshly loaded model into trimmed, level flight, or on a runway."""

import math

import jsbsim

from ...aircraft.errors import Refusal
from ...aircraft.units import true_airspeed_fps
from ...missions.place import Start
from ...missions.runway import Runway
from .ground import standing_height_ft, wheel_units
from .models import one_line

_FULL_TRIM = 1
_GROUND_TRIM = 2


def engine_count(fdm: jsbsim.FGFDMExec) -> int:
    return fdm.get_propulsion().get_num_engines()


def mixture_for(alt_ft: float) -> float:
    """Leaned with height, as a pilot would."""
    return min(1.0, math.exp(-alt_ft / 36_000))


def place(
    fdm: jsbsim.FGFDMExec,
    start: Start,
    airspeed_kt: float,
    wind_fps: float = 0.0,
    wind_to_deg: float = 0.0,
) -> None:
    """Set the initial conditions, with the gear up and the engines running."""
    fdm["ic/lat-geod-deg"] = start.lat
    fdm["ic/long-gc-deg"] = start.lon
    fdm["ic/h-sl-ft"] = start.alt_ft
    fdm["ic/psi-true-deg"] = start.heading_deg
    fdm["ic/vc-kts"] = airspeed_kt
    if wind_fps:
        # Wind set any later is erased by the trim, or arrives as a sudden sideslip.
        air_fps = true_airspeed_fps(airspeed_kt, start.alt_ft)
        heading_rad, wind_rad = math.radians(start.heading_deg), math.radians(wind_to_deg)
        fdm["ic/vw-mag-fps"] = wind_fps
        fdm["ic/vw-dir-deg"] = wind_to_deg
        fdm["ic/vn-fps"] = air_fps * math.cos(heading_rad) + wind_fps * math.cos(wind_rad)
        fdm["ic/ve-fps"] = air_fps * math.sin(heading_rad) + wind_fps * math.sin(wind_rad)
    fdm["gear/gear-cmd-norm"] = fdm["gear/gear-pos-norm"] = 0
    _start_engines(fdm, start.alt_ft, throttle=0.7)


def line_up(fdm: jsbsim.FGFDMExec, runway: Runway) -> None:
    """Stand the aircraft on the threshold, with its engines idling."""
    fdm["ic/lat-geod-deg"] = runway.lat
    fdm["ic/long-gc-deg"] = runway.lon
    fdm["ic/terrain-elevation-ft"] = runway.alt_ft
    fdm["ic/psi-true-deg"] = runway.heading_deg
    fdm["ic/h-agl-ft"] = 100  # the centre of gravity is known only once the model has run
    _start_engines(fdm, runway.alt_ft, throttle=0)
    fdm["ic/h-agl-ft"] = standing_height_ft(fdm)
    _start_engines(fdm, runway.alt_ft, throttle=0)
    try:
        fdm.do_trim(_GROUND_TRIM)
    except jsbsim.BaseError:
        raise Refusal(f"{fdm.get_model_name()} does not come to rest on its wheels") from None


def require_wheels(fdm: jsbsim.FGFDMExec) -> None:
    if len(wheel_units(fdm)) < 3:
        raise Refusal(f"{fdm.get_model_name()} cannot use a runway: its model has no undercarriage")


def untrim(fdm: jsbsim.FGFDMExec) -> None:
    """Move the pitch trim onto the stick, which then means what it does after a take-off."""
    fdm["fcs/elevator-cmd-norm"] += fdm["fcs/pitch-trim-cmd-norm"]
    fdm["fcs/pitch-trim-cmd-norm"] = 0


def _start_engines(fdm: jsbsim.FGFDMExec, alt_ft: float, throttle: float) -> None:
    try:
        fdm.run_ic()
    except jsbsim.BaseError as error:
        raise Refusal(f"{fdm.get_model_name()} does not run in JSBSim: {one_line(error)}") from None
    fdm["propulsion/set-running"] = -1
    for engine in range(engine_count(fdm)):
        fdm[f"fcs/throttle-cmd-norm[{engine}]"] = throttle
        fdm[f"fcs/mixture-cmd-norm[{engine}]"] = mixture_for(alt_ft)


def trim_level(fdm: jsbsim.FGFDMExec) -> None:
    airspeed_kt, alt_ft = fdm["ic/vc-kts"], fdm["ic/h-sl-ft"]
    try:
        fdm.do_trim(_FULL_TRIM)
    except jsbsim.BaseError:
        raise Refusal(
            f"{fdm.get_model_name()} cannot fly level at {airspeed_kt:.0f} kt and {alt_ft:,.0f} ft"
        ) from None
