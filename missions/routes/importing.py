"""From a route to a mission that is flown as a passenger would want."""

from collections.abc import Sequence
from pathlib import Path

from ...aircraft.errors import Refusal
from ...aircraft.files import name_of
from ...aircraft.profile import Profile
from ...aircraft.units import FEET_PER_NM
from ..geodesy import lines_between
from ..mission import SAME_PLACE_FT, Mission
from ..performance import Turning
from .altitudes import fill_altitudes
from .route import Point, Route

PASSENGER_BANK_DEG = 30.0
_TRACK_SPACING_RADII = 3.0
_NAMES_SHOWN = 8
_HIGHEST_CRUISE_FT = 100_000.0


def import_route(route: Route, profile: Profile) -> tuple[Mission, list[str]]:
    """The mission, which starts in the air over the first point, and what was filled or skipped."""
    if not 0 <= (route.cruise_ft or 0) <= _HIGHEST_CRUISE_FT:
        raise Refusal(f"{route.source}: a cruise altitude of {route.cruise_ft:g} ft is absurd")
    notes = list(route.notes)
    points = _spaced(route, profile, notes)
    if len(points) < 2:
        count = "only one point" if points else "no point"
        skipped = f" ({notes[0]})" if notes else ""
        raise Refusal(f"{route.source}: has {count} with coordinates; a route needs two{skipped}")
    altitudes_ft, filled = fill_altitudes(points, route.cruise_ft, profile)
    names = [point.name or f"point {number}" for number, point in enumerate(points, 1)]
    for why, indices in filled.items():
        listed = _some([f"{names[index]} {altitudes_ft[index]:,.0f} ft" for index in indices])
        if len({altitudes_ft[index] for index in indices}) == 1:
            listed = f"{altitudes_ft[indices[0]]:,.0f} ft at {_some([names[i] for i in indices])}"
        notes.append(f"altitudes filled {why}: {listed}")
    start, *waypoints = (
        {"lat": point.lat, "lon": point.lon, "alt_ft": alt_ft, "name": point.name}
        for point, alt_ft in zip(points, altitudes_ft, strict=True)
    )
    fields = {
        "name": route.name or name_of(Path(route.source)).stem,
        "start": start | {"heading_deg": round(lines_between(points[:2])[0].course_deg, 1)},
        "waypoints": waypoints,
        "follow_legs": True,
        "max_bank_deg": PASSENGER_BANK_DEG,
    }
    return Mission.checked(fields, route.source), notes


def _spaced(route: Route, profile: Profile, notes: list[str]) -> list[Point]:
    """The points, less repeats; of a track, only as many as leave room to turn."""
    if not route.points:
        return []
    spacing_ft = SAME_PLACE_FT
    if route.is_track:
        cruise = profile.cruise
        turning = Turning.of(profile, PASSENGER_BANK_DEG, cruise.airspeed_kt, cruise.alt_ft)
        spacing_ft = _TRACK_SPACING_RADII * turning.radius_ft
    kept, dropped, since_ft = route.points[:1], [], 0.0
    for point, line in zip(route.points[1:], lines_between(route.points), strict=True):
        since_ft += line.length_ft
        if since_ft < spacing_ft:
            dropped.append(point.name or "a point")
        else:
            kept.append(point)
            since_ft = 0.0
    if route.is_track:
        if len(kept) > 1 or since_ft > SAME_PLACE_FT:
            kept[max(len(kept) - 1, 1) :] = route.points[-1:]
        every = f"one every {spacing_ft / FEET_PER_NM:.1f} nm"
        notes.append(f"kept {len(kept):,} of the track's {len(route.points):,} points, {every}")
    elif dropped:
        notes.append(f"skipped, as each repeats the place before it: {_some(dropped)}")
    return kept


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _NAMES_SHOWN:,} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(names[:_NAMES_SHOWN]) + more
