"""What is said and shown to the person in the cockpit."""

from math import hypot
from typing import NamedTuple

from ..agent.pilot import Pilot, Situation
from ..aircraft.state import State
from ..aircraft.units import FEET_PER_NM, wrap_deg
from ..missions.geodesy import Landmark
from ..missions.mission import Mission


class View(NamedTuple):
    """One moment of a flight in FlightGear, for a display."""

    status: str  # who is flying
    guidance: str  # where to
    situation: Situation
    pilot: Pilot | None  # the policy's, while it is the one flying


def window_name(mission: Mission, window: int) -> str:
    name = mission.waypoints[window].name
    return f"Window {window + 1} of {len(mission.waypoints)}" + (f" ({name})" if name else "")


def guidance(mission: Mission, situation: Situation) -> str:
    """The next window's bearing, distance and height. FlightGear's font has only ASCII."""
    state, target, _, runway = situation
    if runway.on_final:
        return (
            f"Final: {_sided(-runway.right_ft, 'ft', 'left', 'right')} to the centre line,"
            f" {_sided(-runway.above_slope_ft, 'ft', 'down', 'up')} to the glide slope"
        )
    turn = _sided(target.bearing_deg, "deg", "left", "right")
    way = f"true heading {round(state.heading_deg + target.bearing_deg) % 360:03} ({turn})"
    climb = _sided(target.height_ft, "ft", "down", "up")
    height = f"{state.alt_ft + target.height_ft:,.0f} ft ({climb})"
    if target.window >= len(mission.waypoints):
        return f"{'Joining the circuit' if mission.landing else 'Holding'}: {way}, {height}"
    distance = f"{target.distance_ft / FEET_PER_NM:.1f} nm"
    return f"{window_name(mission, target.window)}: {distance}, {way}, {height}"


def verdict(mission: Mission, window: int, state: State) -> str:
    """On a window that is now behind, from the state just after it."""
    waypoint = mission.waypoints[window]
    north_ft, east_ft = Landmark(waypoint.lat, waypoint.lon, waypoint.alt_ft).seen_from(
        state.lat_deg, state.lon_deg
    )
    offset_ft = (north_ft, east_ft, state.alt_ft - waypoint.alt_ft)
    pairs = list(zip(offset_ft, (state.north_fps, state.east_fps, state.down_fps), strict=True))
    closest_s = sum(ft * fps for ft, fps in pairs) / (sum(fps**2 for _, fps in pairs) + 1e-9)
    north_ft, east_ft, down_ft = (ft - fps * max(min(closest_s, 0), -1) for ft, fps in pairs)
    miss_ft = max(hypot(north_ft, east_ft), abs(down_ft))
    outcome = "passed" if miss_ft <= mission.window_ft else "MISSED"
    return f"{window_name(mission, window)} {outcome}, {miss_ft:,.0f} ft from its centre"


def readings(state: State) -> str:
    return (
        f"{state.time_s:.0f} s, {state.alt_ft:,.0f} ft, {state.airspeed_kt:.0f} kt,"
        f" true heading {round(state.heading_deg) % 360:03},"
        f" bank {_sided(wrap_deg(state.roll_deg), 'deg', 'left', 'right')}"
    )


def _sided(value: float, unit: str, negative: str, positive: str) -> str:
    return f"{abs(value):,.0f} {unit} {negative if value < 0 else positive}"
