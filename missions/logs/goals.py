"""What a pilot was flying at: the mission's windows, or else the places where they went."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ...aircraft.profile import Profile
from ...aircraft.units import GRAVITY_FPS2, clamp
from ..geodesy import ecef_ft
from ..mission import Mission
from ..place import Start, Waypoint
from ..trace import Trace
from .cleaning import SHORTEST_S, runs
from .motion import rate_per_s, steps_ft

INFERRED = "inferred from the flight"
_LEG_UNITS = (0.9, 3.2)
_MOST_TURN_DEG = 90.0
_ONSET_S = 2.5  # over which a new manoeuvre shows
_DETOUR, _TURNING_UNITS = 1.3, 3.0
_WIDE_MISS = 0.25  # of the leg


def with_goals(stretch: Trace, profile: Profile) -> Iterator[Trace]:
    """The stretch in parts, each with a mission of its own that starts where the part does."""
    mission = stretch.heading.mission
    if mission and mission.runway:
        yield _on_route(stretch, mission)
        return
    following = _following(stretch, mission, profile) if mission else np.zeros(len(stretch), bool)
    for rows in sorted([*runs(following), *runs(~following)], key=lambda rows: rows.start):
        if (part := stretch.select(rows)).duration_s >= SHORTEST_S:
            yield (
                _on_route(part, mission)
                if mission and following[rows.start]
                else _inferred(part, profile)
            )


def _following(stretch: Trace, mission: Mission, profile: Profile) -> np.ndarray:
    """The rows of legs on which the pilot made for the window."""
    windows = stretch["window"]
    places_ft = ecef_ft(stretch["lat_deg"], stretch["lon_deg"], stretch["alt_ft"])
    following = np.zeros(len(stretch), bool)
    for first, end in pairwise([0, *np.flatnonzero(np.diff(windows)) + 1, len(stretch)]):
        if not 0 <= windows[first] < len(mission.waypoints):
            # The moments past the last window complete its pass.
            brief = stretch["time_s"][end - 1] - stretch["time_s"][first] < SHORTEST_S
            following[first:end] = first and brief and following[first - 1]
            continue
        window = mission.waypoints[windows[first]]
        leg_ft = places_ft[first:end] - ecef_ft(window.lat, window.lon, window.alt_ft)
        began_ft, ended_ft = np.linalg.norm(leg_ft[[0, -1]], axis=1)
        flown_ft = np.linalg.norm(np.diff(leg_ft, axis=0), axis=1).sum()
        direct = (
            flown_ft < _DETOUR * (began_ft - ended_ft) + _TURNING_UNITS * profile.course_unit_ft
        )
        near = ended_ft < _WIDE_MISS * max(began_ft, profile.course_unit_ft) + mission.window_ft
        following[first:end] = direct and (near or end == len(stretch))
    return following


def _on_route(part: Trace, mission: Mission) -> Trace:
    first = max(int(part["window"][0]), 0)
    if behind := mission.waypoints[:first]:
        speeds_kt = [each.airspeed_kt for each in (mission.start, *behind) if each.airspeed_kt]
        start = mission.start.but(
            lat=behind[-1].lat,
            lon=behind[-1].lon,
            alt_ft=behind[-1].alt_ft,
            airspeed_kt=speeds_kt[-1] if speeds_kt else None,
        )
        mission = mission.but(start=start, waypoints=mission.waypoints[first:], takeoff=None)
    return _flying(part, mission, part["window"] - first)


def _inferred(part: Trace, profile: Profile) -> Trace:
    ends = _leg_ends(part, profile)

    def place(row: int, leg: slice) -> dict[str, float]:
        return {
            "lat": float(part["lat_deg"][row]),
            "lon": float(part["lon_deg"][row]),
            "alt_ft": clamp(float(part["alt_ft"][row]), -1500, 100_000),
            "airspeed_kt": clamp(round(float(np.median(part["airspeed_kt"][leg]))), 10, 1500),
        }

    start = place(0, slice(ends[0] + 1)) | {"heading_deg": float(part["heading_deg"][0])}
    mission = Mission(
        name=INFERRED,
        start=Start.model_validate(start),
        waypoints=[
            Waypoint.model_validate(place(end, slice(first, end + 1)))
            for first, end in pairwise([0, *ends])
        ],
    )
    return _flying(part, mission, np.searchsorted(ends, np.arange(len(part))))


def _flying(part: Trace, mission: Mission, windows: np.ndarray) -> Trace:
    heading = part.heading.but(mission=mission)
    return replace(part, heading=heading, columns=part.columns | {"window": windows})


def _leg_ends(part: Trace, profile: Profile) -> list[int]:
    """A pilot has reached one goal where they begin the manoeuvre for the next."""
    clock_s = part["time_s"]
    track_deg = np.degrees(np.unwrap(np.arctan2(part["east_fps"], part["north_fps"])))
    turned_deg = np.r_[0, np.cumsum(np.abs(np.diff(_averaged(track_deg, clock_s))))]
    flown_units = np.r_[0, np.cumsum(np.linalg.norm(steps_ft(part.columns), axis=1))]
    flown_units /= profile.course_unit_ft
    # Bank and load come before the path bends, so they date a manoeuvre best.
    sideways_g = np.tan(np.radians(np.clip(part["roll_deg"], -75, 75)))
    upward_g = -rate_per_s(part["down_fps"], clock_s, 0.5) / GRAVITY_FPS2
    pull_g = _averaged(sideways_g, clock_s) + 2j * _averaged(upward_g, clock_s)
    before, after = (np.interp(clock_s + way * _ONSET_S / 2, clock_s, pull_g) for way in (-1, 1.6))
    onset_g = np.abs(after - before) + np.abs(after) - np.abs(before)
    shortest, longest = _LEG_UNITS
    last = max(int(np.searchsorted(clock_s, clock_s[-1] - 0.5)) - 1, 1)
    ends = [0]
    while True:
        earliest = max(np.searchsorted(flown_units, flown_units[ends[-1]] + shortest), ends[-1] + 1)
        latest = min(
            np.searchsorted(flown_units, flown_units[ends[-1]] + longest),
            np.searchsorted(turned_deg, turned_deg[ends[-1]] + _MOST_TURN_DEG),
        )
        if max(earliest, latest) >= last:
            return [*ends[1:], last]
        ends.append(int(earliest + onset_g[earliest : max(latest, earliest + 1)].argmax()))


def _averaged(column: np.ndarray, clock_s: np.ndarray) -> np.ndarray:
    area = np.r_[0, np.cumsum(column[1:] * np.diff(clock_s))]
    return rate_per_s(area, clock_s, _ONSET_S / 2)
