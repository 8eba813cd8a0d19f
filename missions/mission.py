"""A mission as it is flown: a start and a list of windows."""

from collections.abc import Iterable
from typing import Self

from pydantic import Field, model_validator

from ..aircraft.files import Document, Versioned
from ..aircraft.profile import AirspeedKt, AltitudeFt, BankDeg
from .geodesy import distance_and_course, travel
from .place import HeadingDeg, Name, Start, Waypoint
from .runway import Runway

MAX_WAYPOINTS = 50_000
SAME_PLACE_FT = 50.0


class Mission(Versioned):
    """With no waypoints, the mission is to hold the start's heading and height."""

    name: Name = "mission"
    window_ft: float = Field(default=100, gt=0, le=10_000)
    start: Start
    waypoints: list[Waypoint] = Field(default=[], max_length=MAX_WAYPOINTS)
    follow_legs: bool = False  # keep to the line between windows, rather than fly straight at them
    max_bank_deg: BankDeg | None = None
    takeoff: Runway | None = None
    landing: Runway | None = None

    @property
    def runway(self) -> Runway | None:
        """The first that it uses, if it uses any."""
        return self.takeoff or self.landing


class Leg(Document):
    """A leg that begins where the one before it ends, or at the start."""

    distance_ft: float = Field(ge=100, le=30_000_000)
    turn_deg: float = Field(default=0, ge=-180, le=180)  # positive to the right
    heading_deg: HeadingDeg | None = None  # a true course, in place of the turn
    climb_ft: float = Field(default=0, ge=-60_000, le=60_000)
    alt_ft: AltitudeFt | None = None  # at its end, in place of the climb
    name: str | None = None
    airspeed_kt: AirspeedKt | None = None

    @model_validator(mode="after")
    def _said_once(self) -> Self:
        for pair in (("turn_deg", "heading_deg"), ("climb_ft", "alt_ft")):
            if self.model_fields_set.issuperset(pair):
                raise ValueError("give either {} or {}, not both".format(*pair))
        return self


def lay_out(start: Start, legs: Iterable[Leg], source: object = "legs") -> list[Waypoint]:
    """The windows at the ends of `legs`."""
    lat, lon, alt_ft, course_deg = start.lat, start.lon, start.alt_ft, start.heading_deg
    waypoints = []
    for number, leg in enumerate(legs, 1):
        before = lat, lon
        course_deg = course_deg + leg.turn_deg if leg.heading_deg is None else leg.heading_deg
        lat, lon = travel(lat, lon, course_deg, leg.distance_ft)
        course_deg = distance_and_course(lat, lon, *before)[1] + 180
        alt_ft = alt_ft + leg.climb_ft if leg.alt_ft is None else leg.alt_ft
        fields = {"lat": round(lat, 8), "lon": round(lon, 8), "alt_ft": round(alt_ft, 1)}
        fields |= {"name": leg.name, "airspeed_kt": leg.airspeed_kt}
        waypoints.append(Waypoint.checked(fields, f"{source}: leg {number}"))
    return waypoints
