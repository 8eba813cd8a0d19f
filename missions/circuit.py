"""The windows that lead round to a runway's final approach, sized for the aircraft."""

import math
from itertools import accumulate, pairwise

from ..aircraft.profile import Profile
from ..aircraft.units import FPS_PER_KNOT, GRAVITY_FPS2
from .mission import Mission
from .place import Waypoint
from .runway import GLIDE_SLOPE, Runway

CIRCUIT_HEIGHT_FT = 700.0
CIRCUIT_BANK_DEG = 40.0
GATE_HEIGHT_FT = 500.0  # where the final approach begins

_APPROACH_OVER_STALL = 1.2
_CIRCUIT_OVER_STALL = 1.65
_MOST_SLOWING_KT = 40.0  # that the final approach has room for
_STEEPEST_JOIN = 0.8 * GLIDE_SLOPE  # leaves drag to spare for slowing down
_LONGEST_LEG_UNITS = 3.0
_MOST_PIECES = 8
_UPWIND_UNITS = 1.5  # after the climb, before the first turn

_Point = tuple[float, float]  # feet past the threshold, and right of the centre line


def approach_speed_kt(profile: Profile) -> float:
    return _APPROACH_OVER_STALL * profile.limits.stall_kt


def circuit_speed_kt(profile: Profile) -> float:
    usual_kt = min(_CIRCUIT_OVER_STALL * profile.limits.stall_kt, profile.cruise.airspeed_kt)
    return round(min(usual_kt, approach_speed_kt(profile) + _MOST_SLOWING_KT))


def circuit_unit_ft(profile: Profile) -> float:
    """The length in which a circuit is measured: room for its gentle turns."""
    speed_fps = circuit_speed_kt(profile) * FPS_PER_KNOT
    return max(profile.course_unit_ft, 2.4 * speed_fps**2 / GRAVITY_FPS2)


def circuit(runway: Runway, profile: Profile) -> Mission:
    """Take off, fly once round, and land."""
    return Mission(
        name="circuit",
        start=runway.lined_up(profile.cruise.airspeed_kt),
        waypoints=circuit_windows(runway, runway, profile),
        max_bank_deg=CIRCUIT_BANK_DEG,
        takeoff=runway,
        landing=runway,
    )


def circuit_windows(takeoff: Runway, landing: Runway | None, profile: Profile) -> list[Waypoint]:
    """The windows of a mission that names only runways: straight out, then round to land."""
    climb_ft = CIRCUIT_HEIGHT_FT / math.tan(math.radians(max(profile.limits.climb_deg, 2.0)))
    upwind = _window(
        takeoff,
        (climb_ft + _UPWIND_UNITS * circuit_unit_ft(profile), 0),
        CIRCUIT_HEIGHT_FT,
        profile,
    )
    if landing is None:
        return [upwind]
    here = landing.ruler()(upwind.lat, upwind.lon)
    return [upwind, *joining_windows(landing, here, upwind.alt_ft - landing.alt_ft, profile)]


def joining_windows(
    runway: Runway, here: _Point, height_ft: float, profile: Profile
) -> list[Waypoint]:
    """From anywhere to the glide slope. The final approach is made longer to lose more height."""
    unit_ft, gate_height_ft = circuit_unit_ft(profile), GATE_HEIGHT_FT
    while True:
        points = _way_round(runway, here, runway.aim_ft - gate_height_ft / GLIDE_SLOPE, unit_ft)
        points = [each for leg in pairwise([here, *points]) for each in _pieces(*leg, unit_ft)]
        flown_ft = list(accumulate(math.dist(*leg) for leg in pairwise([here, *points])))
        if height_ft - gate_height_ft <= _STEEPEST_JOIN * flown_ft[-1]:
            break
        gate_height_ft += GLIDE_SLOPE * unit_ft
    windows = []
    for point, so_far_ft in zip(points, flown_ft, strict=True):
        to_go_ft = flown_ft[-1] - so_far_ft
        evenly_ft = gate_height_ft + (height_ft - gate_height_ft) * to_go_ft / flown_ft[-1]
        lowest_ft = min(CIRCUIT_HEIGHT_FT, gate_height_ft + _STEEPEST_JOIN * to_go_ft / 2)
        windows.append(_window(runway, point, max(evenly_ft, lowest_ft), profile))
    return windows


def _way_round(runway: Runway, here: _Point, gate_ft: float, unit_ft: float) -> list[_Point]:
    """As much of a circuit as is needed, ending at the gate on the centre line."""
    along, right = (here[0] - gate_ft) / unit_ft, here[1] / unit_ft  # in units, from the gate
    side = math.copysign(1, right) if abs(right) > 1 else 1 if runway.circuit == "right" else -1
    crosswind = [(along + 1.5, 1.5), (along, 3.0)]
    base, intercept, gate = (-1.5, 3.0), (-2.0, 1.0), (0.0, 0.0)
    if along < -4 and abs(right) < -along / 2:
        points = [gate]
    elif along < -1.5 and math.dist((along, abs(right)), intercept) > 3:
        points = [intercept, gate]
    elif along < 2:
        points = [(along + 3.5, 3.0 + abs(right)), base, intercept, gate]
    else:
        points = [*(crosswind if abs(right) < 1 else []), base, intercept, gate]
    return [(gate_ft + ahead * unit_ft, side * out * unit_ft) for ahead, out in points]


def _pieces(start: _Point, end: _Point, unit_ft: float) -> list[_Point]:
    """Windows along a leg, so that height is held all the way: the ground is near."""
    count = min(math.ceil(math.dist(start, end) / (_LONGEST_LEG_UNITS * unit_ft)), _MOST_PIECES)
    shares = [piece / count for piece in range(1, count + 1)]
    return [
        (start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1]))
        for share in shares
    ]


def _window(runway: Runway, point: _Point, height_ft: float, profile: Profile) -> Waypoint:
    place = runway.start_at(*point, height_ft)
    return Waypoint(
        lat=place.lat, lon=place.lon, alt_ft=place.alt_ft, airspeed_kt=circuit_speed_kt(profile)
    )
