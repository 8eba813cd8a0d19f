"""The flights in a trace that takes off or lands, and their runways where no mission names them."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from ..aircraft.profile import Profile
from .geodesy import distance_and_course
from .logs.cleaning import runs
from .logs.goals import INFERRED, with_goals
from .mission import Mission
from .place import Start
from .runway import GLIDE_SLOPE, Runway
from .scoring import find_passes
from .touchdown import FLYING_FT, touchdown_row
from .trace import Trace

_ROLLING_FPS = 25.0  # slower than this may be taxiing
_NEEDED = {"agl_ft", "throttle", "gear", "brakes"}  # logged, not guessed
_LEAST_ROLL_FT = 100.0
_SHORT_FINAL_FT = 400.0


def uses_runway(trace: Trace) -> bool:
    """Whether it teaches a take-off or a landing. With no runway in its mission, it needs both."""
    mission, ends = trace.heading.mission, (_lifts_off(trace), touchdown_row(trace))
    if mission and mission.runway:
        return ends != (None, None)
    return None not in ends and _NEEDED.isdisjoint(trace.filled)


def runway_flights(trace: Trace, profile: Profile) -> list[Trace]:
    """Each flight from one ground roll to the next, with the mission that was really flown."""
    speeds_fps = np.hypot(trace["north_fps"], trace["east_fps"])
    low = trace["agl_ft"] <= FLYING_FT
    stops = [
        rows.start + int(np.where(trace["wheels_down"][rows], speeds_fps[rows], np.inf).argmin())
        for rows in runs(low)
        if rows.start and rows.stop < len(trace) and trace["wheels_down"][rows].any()
    ]
    cuts = pairwise([0, *stops, len(trace) - 1])
    return [_as_flown(trace.select(slice(first, last + 1)), profile) for first, last in cuts]


def _as_flown(trace: Trace, profile: Profile) -> Trace:
    lift_off, contact = _lifts_off(trace), touchdown_row(trace)
    mission = trace.heading.mission or _inferred(trace, profile)
    takeoff = None if lift_off is None else mission.takeoff or _rolled_on(trace, slice(lift_off))
    landing = mission.landing or (None if contact is None else _landed_on(trace, contact))
    waypoints = mission.waypoints
    if contact is not None:
        # A window that was skipped, or that lies on short final, must not hold up the landing.
        high = np.flatnonzero(trace["agl_ft"][:contact] > _SHORT_FINAL_FT).max(initial=0)
        passes = zip(waypoints, find_passes(trace, waypoints), strict=True)
        waypoints = [window for window, passed in passes if 0 <= passed.row < high]
    flown = mission.but(takeoff=takeoff, landing=landing, waypoints=waypoints)
    columns = trace.columns | {"window": np.zeros(len(trace))} if takeoff else trace.columns
    return replace(trace, heading=trace.heading.but(mission=flown), columns=columns)


def _inferred(trace: Trace, profile: Profile) -> Mission:
    """Windows where the pilot went, between the climb and the approach."""
    high = np.flatnonzero(trace["agl_ft"] > _SHORT_FINAL_FT)
    parts = with_goals(trace.select(slice(high[0], high[-1])), profile) if len(high) > 1 else ()
    first = {"lat": trace["lat_deg"][0], "lon": trace["lon_deg"][0], "alt_ft": trace["alt_ft"][0]}
    windowless = Mission(name=INFERRED, start=Start(**first, heading_deg=trace["heading_deg"][0]))
    return next((part.heading.mission for part in parts), None) or windowless


def _lifts_off(trace: Trace) -> int | None:
    flying = np.flatnonzero(trace["agl_ft"] > FLYING_FT)
    if not (len(flying) and flying[0] and trace["wheels_down"][0]):
        return None
    return int(np.flatnonzero(trace["wheels_down"][: flying[0]])[-1])


def _rolled_on(trace: Trace, rows: slice) -> Runway | None:
    """A runway whose centre line is the path through these rows, taxiing apart."""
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
    lined_up = int(np.flatnonzero(trace["agl_ft"][:contact] > FLYING_FT)[-1])
    rolled = _rolled_on(trace, slice(lined_up, None))
    if rolled is None:
        return None
    ground_ft = float(trace["alt_ft"][contact] - trace["agl_ft"][contact])
    aim_ft = (trace["alt_ft"][lined_up] - ground_ft) / GLIDE_SLOPE
    threshold = rolled.start_at(aim_ft - rolled.aim_ft, 0, 0)
    return rolled.but(lat=threshold.lat, lon=threshold.lon, alt_ft=ground_ft)
