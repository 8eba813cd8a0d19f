"""A mission as it is flown: a start and a list of windows."""

from collections.abc import Iterable

from pydantic import Field

from ..aircraft.files import Document, Versioned
from ..aircraft.profile import BankDeg
from .geodesy import distance_and_course, travel
from .place import Start, Waypoint
from .runway import Runway

MAX_WAYPOINTS = 50_000


class Mission(Versioned):
    """With no waypoints, the mission is to hold the start's heading and height."""

    name: str = "mission"
    window_ft: float = Field(default=100, gt=0, le=10_000)
    start: Start
    waypoints: list[Waypoint] = Field(default=[], max_length=MAX_WAYPOINTS)
    follow_legs: bool = False  # keep to the line between windows, rather than fly straight at them
    max_bank_deg: BankDeg | None = None
    takeoff: Runway | None = None
    landing: Runway | None = None


class Leg(Document):
    """A leg relative to the one before it, or to the start."""

    distance_ft: float = Field(ge=100, le=30_000_000)
    turn_deg: float = Field(default=0, ge=-180, le=180)  # positive to the right
    climb_ft: float = Field(default=0, ge=-60_000, le=60_000)


def lay_out(start: Start, legs: Iterable[Leg]) -> list[Waypoint]:
    """The windows at the ends of `legs`."""
    lat, lon, alt_ft, course_deg = start.lat, start.lon, start.alt_ft, start.heading_deg
    waypoints = []
    for leg in legs:
        before = lat, lon
        lat, lon = travel(lat, lon, course_deg + leg.turn_deg, leg.distance_ft)
        course_deg = distance_and_course(lat, lon, *before)[1] + 180
        alt_ft += leg.climb_ft
        fields = {"lat": round(lat, 8), "lon": round(lon, 8), "alt_ft": round(alt_ft, 1)}
        waypoints.append(Waypoint.checked(fields, f"leg {len(waypoints) + 1}"))
    return waypoints
