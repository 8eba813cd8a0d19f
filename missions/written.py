"""A mission as a person writes it, and the filling in of what was left out."""

from pathlib import Path
from typing import Any

from pydantic import Field, model_validator

from ..aircraft.errors import Refusal
from ..aircraft.files import Document, read_bytes
from ..aircraft.profile import AirspeedKt, AltitudeFt, Profile
from ..aircraft.units import FEET_PER_NM
from .circuit import circuit_windows
from .courses import cruise_start
from .geodesy import distance_and_course, lines_between, travel
from .mission import MAX_WAYPOINTS, SAME_PLACE_FT, Leg, Mission, lay_out
from .place import HeadingDeg, LatitudeDeg, LongitudeDeg, Start, Waypoint
from .routes.importing import import_route
from .routes.reading import read_route
from .runway import Runway
from .spelling import respelled

_RUN_IN_UNITS = 3.0
_AIRFIELD_FT = 2 * FEET_PER_NM


class _Typed(Document):
    @model_validator(mode="before")
    @classmethod
    def _respelled(cls, given: Any) -> Any:
        if isinstance(given, list) and len(given) in (2, 3) and "lat" in cls.model_fields:
            given = dict(zip(("lat", "lon", "alt_ft"), given, strict=False))
        if not isinstance(given, dict):
            raise ValueError(f"expected keys and values, from: {', '.join(cls.model_fields)}")
        return respelled(given)


class _Start(_Typed):
    name: str | None = None
    lat: LatitudeDeg | None = None
    lon: LongitudeDeg | None = None
    alt_ft: AltitudeFt | None = None
    heading_deg: HeadingDeg | None = None
    airspeed_kt: AirspeedKt | None = None


class _Waypoint(_Typed):
    name: str | None = None
    lat: LatitudeDeg
    lon: LongitudeDeg
    alt_ft: AltitudeFt | None = None
    airspeed_kt: AirspeedKt | None = None


class _Leg(Leg, _Typed):
    pass


class _Runway(Runway, _Typed):
    pass


class _Written(_Typed, Mission):
    name: str = ""
    start: _Start = _Start()  # pyright: ignore[reportIncompatibleVariableOverride]
    waypoints: list[_Waypoint] = Field(default=[], max_length=MAX_WAYPOINTS)  # pyright: ignore[reportIncompatibleVariableOverride]
    legs: list[_Leg] = Field(default=[], max_length=MAX_WAYPOINTS)
    route: str | None = None  # another program's file, which gives the waypoints
    takeoff: _Runway | None = None  # pyright: ignore[reportIncompatibleVariableOverride]
    landing: _Runway | None = None  # pyright: ignore[reportIncompatibleVariableOverride]
    notes: Any = None  # these two are in what `rpilot mission --json` prints
    problems: Any = None


def complete(
    fields: dict[str, Any], source: Path, profile: Profile, here: Start | None
) -> tuple[Mission, list[str]]:
    """The mission that a YAML file's keys describe, and what was filled in or skipped."""
    written = _Written.checked(fields, source)
    if sum(map(bool, (written.waypoints, written.legs, written.route))) > 1:
        raise Refusal(f"{source}: give only one of waypoints, legs and route")
    if (written.start.lat is None) != (written.start.lon is None):
        raise Refusal(f"{source}: start: give both lat and lon, or neither")
    notes: list[str] = []
    if written.route:
        written = _with_route(written, source.parent / written.route, profile, notes)
    takeoff, landing = (
        runway and Runway(**dict(runway)) for runway in (written.takeoff, written.landing)
    )
    placed = takeoff or here or written.waypoints or written.start.lat is not None
    if landing and not placed:
        raise Refusal(f"{source}: a mission with a landing needs a start or a takeoff")
    start = _start(written, profile, here, notes)
    waypoints = lay_out(start, written.legs, source) or _waypoints(written, start, notes)
    if takeoff and not waypoints:
        waypoints = circuit_windows(takeoff, landing, profile)
    settings = {key: getattr(written, key) for key in Mission.model_fields}
    settings |= {"start": start, "waypoints": waypoints, "takeoff": takeoff, "landing": landing}
    return Mission(**settings), notes


def _with_route(written: _Written, path: Path, profile: Profile, notes: list[str]) -> _Written:
    """The route's points and manner of flying, under whatever the mission itself says."""
    if not path.is_file():
        raise Refusal(f"{path}: no such route file")
    imported, remarks = import_route(read_route(read_bytes(path), str(path)), profile)
    notes += remarks
    points = [
        _Waypoint(**place.model_dump(exclude={"heading_deg"}))
        for place in (imported.start, *imported.waypoints)
    ]
    for runway, end in ((written.takeoff, 0), (written.landing, -1)):
        while runway and points and lines_between([runway, points[end]])[0][0] < _AIRFIELD_FT:
            notes.append(f"skipped {points.pop(end).name or 'a point'}: it lies on the airfield")
    start = written.start
    if start.lat is None and points and not written.takeoff:
        start = _Start(**points.pop(0).plain() | start.plain())
    unsaid = {"name", "follow_legs", "max_bank_deg"} - written.model_fields_set
    manner = {key: getattr(imported, key) for key in unsaid}
    return written.but(start=start, waypoints=points, **manner)


def _start(written: _Written, profile: Profile, here: Start | None, notes: list[str]) -> Start:
    given, waypoints = written.start.plain(), written.waypoints
    if written.takeoff:
        start = written.takeoff.lined_up(written.start.airspeed_kt)
        if lines_between([start, start.but(**given)])[0].length_ft > _AIRFIELD_FT:
            notes.append("starts on the takeoff runway, not at the start that it gives")
        return start
    if here and "lat" not in given:
        return here.but(airspeed_kt=given.get("airspeed_kt", here.airspeed_kt))
    start = cruise_start(profile).but(**given)
    if not waypoints:
        return start
    if "alt_ft" not in given:
        first_ft = next((each.alt_ft for each in waypoints if each.alt_ft is not None), None)
        start = start.but(alt_ft=start.alt_ft if first_ft is None else first_ft)
    if "lat" not in given:
        first, run_in_ft = waypoints[0], _RUN_IN_UNITS * profile.course_unit_ft
        course_deg = lines_between(waypoints[:2])[0].course_deg if len(waypoints) > 1 else 0.0
        behind_deg = given.get("heading_deg", course_deg) + 180
        lat, lon = travel(first.lat, first.lon, behind_deg, run_in_ft)
        start = start.but(lat=round(lat, 8), lon=round(lon, 8))
        notes.append(f"starts {run_in_ft / FEET_PER_NM:.1f} nm before the first waypoint")
    if "heading_deg" not in given:
        ways = (distance_and_course(start.lat, start.lon, each.lat, each.lon) for each in waypoints)
        course_deg = next((course for away_ft, course in ways if away_ft >= SAME_PLACE_FT), 0.0)
        start = start.but(heading_deg=round(course_deg, 1))
    return start


def _waypoints(written: _Written, start: Start, notes: list[str]) -> list[Waypoint]:
    waypoints, alt_ft = [], start.alt_ft
    lines = lines_between([start, *written.waypoints])
    for number, (each, line) in enumerate(zip(written.waypoints, lines, strict=True), 1):
        alt_ft = alt_ft if each.alt_ft is None else each.alt_ft
        if line.length_ft >= SAME_PLACE_FT:
            waypoints.append(Waypoint(**dict(each.but(alt_ft=alt_ft))))
        elif number > 1:
            notes.append(f"skipped waypoint {number}: it repeats the place before it")
    if count := sum(each.alt_ft is None for each in written.waypoints):
        notes.append(f"waypoints with no alt_ft keep the altitude before them ({count:,} of them)")
    return waypoints
