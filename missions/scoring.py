"""How closely a flown path passed each window."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..aircraft.units import clamp
from .geodesy import ecef_ft
from .place import Waypoint
from .trace import Trace

_SEARCH_ROWS = 512


class Pass(NamedTuple):
    """The closest point of the first pass by a window."""

    horizontal_ft: float
    vertical_ft: float  # positive above the window
    row: int  # the pass lies between this row and the next

    @property
    def miss_ft(self) -> float:
        return max(self.horizontal_ft, abs(self.vertical_ft))


NEVER_REACHED = Pass(math.inf, math.inf, -1)


def reach_ft(leg_ft: float) -> float:
    """How near the aircraft must come for a pass to count as the try at a window."""
    return clamp(leg_ft / 2, 500.0, 10_000.0)


def find_passes(trace: Trace, waypoints: Sequence[Waypoint]) -> list[Pass]:
    if not waypoints:
        return []
    path = ecef_ft(trace["lat_deg"], trace["lon_deg"], trace["alt_ft"])
    moved = np.flatnonzero(np.r_[True, np.diff(path, axis=0).any(axis=1)])  # pauses repeat rows
    path = path[moved]
    flown_ft = np.linalg.norm(np.diff(path, axis=0, prepend=path[:1]), axis=1).cumsum()
    lat, lon, alt = np.array([(point.lat, point.lon, point.alt_ft) for point in waypoints]).T
    centres = ecef_ft(lat, lon, alt)
    ups = ecef_ft(lat, lon, alt + 1) - centres
    legs_ft = np.linalg.norm(np.diff(centres, axis=0, prepend=path[:1]), axis=1)
    passes, segment = [], 0
    for centre, up, leg_ft in zip(centres, ups, legs_ft, strict=True):
        found = _first_pass(path, flown_ft, centre, reach_ft(leg_ft), segment)
        if found is None:
            passes.append(NEVER_REACHED)
            continue
        segment, offset = found
        vertical_ft = float(offset @ up)
        horizontal_ft = float(np.linalg.norm(offset - vertical_ft * up))
        passes.append(Pass(horizontal_ft, vertical_ft, int(moved[segment + 1]) - 1))
    return passes


def _first_pass(
    path: NDArray[np.float64],
    flown_ft: NDArray[np.float64],
    centre: NDArray[np.float64],
    within_ft: float,
    earliest: int,
) -> tuple[int, NDArray[np.float64]] | None:
    """The first segment on which the path stops closing, and its offset there.

    Skips as much path as the window is out of reach, or each missed one would cost a whole reading.
    """
    begin = max(earliest - 1, 0)
    while begin < len(path) - 2:
        beyond_ft = math.dist(path[begin], centre) - within_ft
        begin = max(begin, int(flown_ft.searchsorted(flown_ft[begin] + beyond_ft)) - 2)
        stretch = path[begin : begin + _SEARCH_ROWS + 2] - centre
        steps = np.diff(stretch, axis=0)
        along = -(stretch[:-1] * steps).sum(axis=1) / np.maximum((steps**2).sum(axis=1), 1e-12)
        for turn in np.flatnonzero((along[:-1] > 1) & (along[1:] <= 1)) + 1:
            offset = stretch[turn] + max(along[turn], 0) * steps[turn]
            if np.linalg.norm(offset) < within_ft:
                return begin + int(turn), offset
        begin += _SEARCH_ROWS
    return None


def miss_quantile(misses_ft: NDArray[np.float64], level: float) -> float | None:
    """None where the quantile is infinite, because too many windows were never reached."""
    value = np.quantile(misses_ft, level, method="higher") if len(misses_ft) else math.inf
    return float(value) if math.isfinite(value) else None


def stick_travel_per_s(trace: Trace, controls: Sequence[str] = ("aileron", "elevator")) -> float:
    travel = sum(float(np.abs(np.diff(trace[control])).sum()) for control in controls)
    return travel / max(trace.duration_s, 1e-9)
