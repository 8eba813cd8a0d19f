"""The runways that a trace used, where its mission does not name them."""

from dataclasses import replace

import numpy as np

from .geodesy import distance_and_course
from .runway import GLIDE_SLOPE, Runway
from .scoring import find_passes
from .touchdown import FLYING_FT, touchdown_row
from .trace import Trace

_ROLLING_FPS = 25.0  # slower than this may be taxiing
_LEAST_ROLL_FT = 100.0
_SHORT_FINAL_FT = 400.0


def uses_runway(trace: Trace) -> bool:
    return _lifts_off(trace) is not None or touchdown_row(trace) is not None


def with_runways(trace: Trace) -> Trace:
    """The trace with the mission that was really flown: its runways, and the windows between."""
    mission, lift_off, contact = trace.heading.mission, _lifts_off(trace), touchdown_row(trace)
    if mission is None or (lift_off is None and contact is None):
        return trace
    takeoff = None if lift_off is None else mission.takeoff or _rolled_on(trace, slice(lift_off))
    landing = mission.landing or (None if contact is None else _landed_on(trace, contact))
    waypoints = mission.waypoints
    if contact is not None:
        # A window that was skipped, or that lies on short final, must not hold up the landing.
        high = np.flatnonzero(trace["agl_ft"][:contact] > _SHORT_FINAL_FT).max(initial=0)
        passes = zip(waypoints, find_passes(trace, waypoints), strict=True)
        waypoints = [window for window, passed in passes if 0 <= passed.row < high]
    flown = mission.but(takeoff=takeoff, landing=landing, waypoints=waypoints)
    return replace(trace, heading=trace.heading.but(mission=flown))


def _lifts_off(trace: Trace) -> int | None:
    flying = np.flatnonzero(trace["agl_ft"] > FLYING_FT)
    if not (len(flying) and flying[0] and trace["wheels_down"][0]):
        return None
    return int(np.flatnonzero(trace["wheels_down"][: flying[0]])[-1])


def _rolled_on(trace: Trace, rows: slice) -> Runway | None:
    """A runway whose centre line is the fast part of a ground roll."""
    roll = trace.select(rows)
    roll = roll.select(np.hypot(roll["north_fps"], roll["east_fps"]) > _ROLLING_FPS)
    if not len(roll):
        return None
    (lat, last_lat), (lon, last_lon) = roll["lat_deg"][[0, -1]], roll["lon_deg"][[0, -1]]
    length_ft, heading_deg = distance_and_course(lat, lon, last_lat, last_lon)
    if length_ft < _LEAST_ROLL_FT:
        return None
    alt_ft = float(roll["alt_ft"][0] - roll["agl_ft"][0])
    return Runway(lat=lat, lon=lon, alt_ft=alt_ft, heading_deg=heading_deg, length_ft=10_000)


def _landed_on(trace: Trace, contact: int) -> Runway | None:
    """Placed so that the glide slope runs through the last of the approach."""
    rolled = _rolled_on(trace, slice(contact, None))
    if rolled is None:
        return None
    row = int(np.flatnonzero(trace["agl_ft"][:contact] > FLYING_FT)[-1])
    along_ft, _ = rolled.ruler()(trace["lat_deg"][row], trace["lon_deg"][row])
    aim_ft = along_ft + (trace["alt_ft"][row] - rolled.alt_ft) / GLIDE_SLOPE
    threshold = rolled.start_at(min(aim_ft - rolled.aim_ft, 0), 0, 0)
    return rolled.but(lat=threshold.lat, lon=threshold.lon)
