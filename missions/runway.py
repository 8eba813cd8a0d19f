"""Runways, and positions measured from them."""

import math
from collections.abc import Callable
from typing import Literal

from pydantic import Field

from ..aircraft.units import RADIANS_PER_DEGREE, wrap_deg
from .geodesy import ECCENTRICITY_SQUARED, EQUATOR_RADIUS_FT, travel
from .place import HeadingDeg, Name, Place, Start

GLIDE_SLOPE_DEG = 3.0
GLIDE_SLOPE = math.tan(math.radians(GLIDE_SLOPE_DEG))

# From a latitude and longitude to feet past the threshold, and feet right of the centre line.
Ruler = Callable[[float, float], tuple[float, float]]


class Runway(Place):
    """A runway, placed by its threshold, with `alt_ft` the ground's elevation there."""

    heading_deg: HeadingDeg
    length_ft: float = Field(default=6000, ge=300, le=30_000)
    width_ft: float = Field(default=150, ge=10, le=1000)
    circuit: Literal["left", "right"] = "left"  # the way that its circuit turns
    airport: Name | None = None
    name: Name | None = None

    @property
    def aim_ft(self) -> float:
        """How far past the threshold the glide slope meets the ground."""
        return min(1000.0, self.length_ft / 5)

    def lined_up(self, airspeed_kt: float | None = None) -> Start:
        """The start of a take-off. The speed is the one to hold en route."""
        return self.start_at(0, 0, 0).but(airspeed_kt=airspeed_kt)

    def start_at(self, along_ft: float, right_ft: float, height_ft: float) -> Start:
        """A place measured from the threshold, facing the way that the runway does."""
        course_deg = self.heading_deg + math.degrees(math.atan2(right_ft, along_ft))
        lat, lon = travel(self.lat, self.lon, course_deg, math.hypot(along_ft, right_ft))
        alt_ft = round(self.alt_ft + height_ft, 1)
        return Start(
            lat=round(lat, 8), lon=round(lon, 8), alt_ft=alt_ft, heading_deg=self.heading_deg
        )

    def ruler(self) -> Ruler:
        """Good to a foot within a few miles, and cheap enough for every decision."""
        lat_deg, lon_deg = self.lat, self.lon
        sine = math.sin(math.radians(lat_deg))
        flattening = 1 - ECCENTRICITY_SQUARED * sine * sine
        normal_ft = EQUATOR_RADIUS_FT / math.sqrt(flattening)
        meridian_ft = normal_ft * (1 - ECCENTRICITY_SQUARED) / flattening
        heading_rad = math.radians(self.heading_deg)
        north, east = math.cos(heading_rad), math.sin(heading_rad)

        def measure(lat: float, lon: float) -> tuple[float, float]:
            apart_rad = wrap_deg(lon - lon_deg) * RADIANS_PER_DEGREE
            east_ft = normal_ft * math.cos(lat * RADIANS_PER_DEGREE) * apart_rad
            north_ft = meridian_ft * (lat - lat_deg) * RADIANS_PER_DEGREE
            north_ft += east_ft * apart_rad * sine / 2  # a parallel curves toward the pole
            return north_ft * north + east_ft * east, east_ft * north - north_ft * east

        return measure
