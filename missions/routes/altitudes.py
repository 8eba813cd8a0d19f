"""The altitude at which each point of a route is flown. docs/routes.md states the rule."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...aircraft.profile import Profile
from ..geodesy import lines_between
from .route import Point

LOWEST_FLIGHT_FT = 500.0  # above the ground; a lower figure is a runway's or the terrain's
CLEARANCE_FT = 1000.0
_CRUISE_CLEARANCE_FT = 2000.0
_AIRPORT_AREA_FT = 30_000.0
_EASY_SLOPE = 0.5  # of the aircraft's limit


def fill_altitudes(
    points: Sequence[Point], cruise_ft: float | None, profile: Profile
) -> tuple[list[float], dict[str, list[int]]]:
    """Every point's altitude, and for each way of filling one in, the points that took it."""
    along_ft = np.cumsum([0.0, *(line.length_ft for line in lines_between(points))])
    stated_ft = np.array([point.alt_ft for point in points], float)  # NaN where there is none
    airport = np.array([point.on_ground for point in points]) & ~np.isnan(stated_ft)
    ground_ft = _between(along_ft, airport, stated_ft, 0.0)
    near_airport = np.minimum(*_distances_ft(along_ft, airport)) < _AIRPORT_AREA_FT
    given = ~airport & (stated_ft >= np.where(near_airport, ground_ft, 0) + LOWEST_FLIGHT_FT)
    grounded = ~given & ~np.isnan(stated_ft)
    floor_ft = np.where(grounded, stated_ft, ground_ft) + CLEARANCE_FT
    why = "from the altitudes on either side"
    alt_ft = _between(along_ft, given, stated_ft, -math.inf)
    if cruise_ft or not given.any():
        why = f"toward the plan's cruise altitude of {cruise_ft or 0:,.0f} ft"
        if not cruise_ft:
            clear_ft = stated_ft[grounded].max(initial=0) + _CRUISE_CLEARANCE_FT
            cruise_ft = max(profile.cruise.alt_ft, 500 * math.ceil(clear_ft / 500))
            why = "with a default, as the file has none to fly"
        reachable_ft = _reachable_ft(along_ft, given, stated_ft, profile)
        alt_ft = np.maximum(alt_ft, np.minimum(cruise_ft, reachable_ft))
    reasons = np.full(len(points), why, object)
    if len(points) > 2 and given.any():
        alt_ft[[0, -1]] = alt_ft[[1, -2]]
        reasons[[0, -1]] = "level with the neighbouring point"
    reasons[alt_ft < floor_ft] = f"{CLEARANCE_FT:,.0f} ft above the ground"
    alt_ft = np.where(given, stated_ft, np.maximum(alt_ft, floor_ft))
    filled: dict[str, list[int]] = {}
    for index in np.flatnonzero(~given).tolist():
        filled.setdefault(reasons[index], []).append(index)
    return alt_ft.round(1).tolist(), filled


def _between(
    along_ft: NDArray[np.float64],
    known: NDArray[np.bool_],
    values: NDArray[np.float64],
    failing_any: float,
) -> NDArray[np.float64]:
    if not known.any():
        return np.full(len(known), failing_any)
    return np.interp(along_ft, along_ft[known], values[known])


def _distances_ft(
    along_ft: NDArray[np.float64], marked: NDArray[np.bool_]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """From the last marked point, and to the next."""
    behind_ft = np.maximum.accumulate(np.where(marked, along_ft, -math.inf))
    ahead_ft = np.minimum.accumulate(np.where(marked, along_ft, math.inf)[::-1])[::-1]
    return along_ft - behind_ft, ahead_ft - along_ft


def _reachable_ft(
    along_ft: NDArray[np.float64],
    given: NDArray[np.bool_],
    stated_ft: NDArray[np.float64],
    profile: Profile,
) -> NDArray[np.float64]:
    """The height gained by an easy climb from the last given altitude, and lost by the next."""
    limits = profile.limits
    climb, descent = np.tan(np.radians([limits.climb_deg, limits.descent_deg]) * _EASY_SLOPE)
    since_ft, until_ft = _distances_ft(along_ft, given)
    last_ft = _between(np.clip(along_ft - since_ft, 0, None), given, stated_ft, 0.0)
    next_ft = _between(np.minimum(along_ft + until_ft, along_ft[-1]), given, stated_ft, 0.0)
    return np.fmin(last_ft + since_ft * max(climb, 1e-6), next_ft + until_ft * descent)
