"""Positions on the WGS-84 earth, in degrees and feet."""

import math
from collections.abc import Sequence
from math import cos, sin, sqrt
from typing import Any, NamedTuple, Protocol

import numpy as np
import pymap3d
from numpy.typing import ArrayLike, NDArray
from pymap3d import vincenty

from ..aircraft.units import FEET_PER_METRE, RADIANS_PER_DEGREE, wrap_deg

_WGS84 = pymap3d.Ellipsoid.from_name("wgs84")
EQUATOR_RADIUS_FT = _WGS84.semimajor_axis * FEET_PER_METRE
ECCENTRICITY_SQUARED = _WGS84.eccentricity**2
_MEAN_RADIUS_FT = 6_371_008.8 * FEET_PER_METRE


def ecef_ft(lat_deg: ArrayLike, lon_deg: ArrayLike, alt_ft: ArrayLike) -> NDArray[np.float64]:
    """Earth-centred coordinates, along the last axis."""
    alt_m = np.asarray(alt_ft) / FEET_PER_METRE
    metres = pymap3d.geodetic2ecef(np.asarray(lat_deg), np.asarray(lon_deg), alt_m, _WGS84)
    return np.stack(metres, axis=-1) * FEET_PER_METRE


def radii_ft(lat_deg: Any, alt_ft: Any, maths: Any = math) -> tuple[Any, Any]:
    """The length of a radian of latitude and of longitude. Pass numpy as `maths` for arrays."""
    lat_rad = maths.radians(lat_deg)
    flattened = 1 - ECCENTRICITY_SQUARED * maths.sin(lat_rad) ** 2
    normal_ft = EQUATOR_RADIUS_FT / maths.sqrt(flattened)
    meridian_ft = normal_ft * (1 - ECCENTRICITY_SQUARED) / flattened
    return meridian_ft + alt_ft, (normal_ft + alt_ft) * maths.cos(lat_rad)


def travel(
    lat_deg: float, lon_deg: float, course_deg: float, distance_ft: float
) -> tuple[float, float]:
    """The latitude and longitude reached along a geodesic."""
    lat, lon = vincenty.vreckon(
        lat_deg, lon_deg, distance_ft / FEET_PER_METRE, course_deg % 360, _WGS84
    )
    return float(lat), wrap_deg(float(lon))


def distance_and_course(
    from_lat_deg: float, from_lon_deg: float, to_lat_deg: float, to_lon_deg: float
) -> tuple[float, float]:
    """The length of a geodesic in feet, and the true course on which it sets out."""
    metres, course = vincenty.vdist(from_lat_deg, from_lon_deg, to_lat_deg, to_lon_deg, _WGS84)
    return float(metres) * FEET_PER_METRE, float(course) % 360


class Located(Protocol):
    @property
    def lat(self) -> float: ...

    @property
    def lon(self) -> float: ...


class Line(NamedTuple):
    """The way from one place to the next."""

    length_ft: float
    course_deg: float  # true, on setting out
    arrival_deg: float


def lines_between(places: Sequence[Located]) -> list[Line]:
    """All of a route's legs at once, from their chords: within 0.1 % up to 3,000 nm."""
    lat, lon = np.array([(place.lat, place.lon) for place in places]).T
    east, north, up = pymap3d.geodetic2enu(lat[1:], lon[1:], 0, lat[:-1], lon[:-1], 0, _WGS84)
    west, south, _ = pymap3d.geodetic2enu(lat[:-1], lon[:-1], 0, lat[1:], lon[1:], 0, _WGS84)
    chord_ft = np.linalg.norm([east, north, up], axis=0) * FEET_PER_METRE
    length_ft = 2 * _MEAN_RADIUS_FT * np.arcsin(np.minimum(chord_ft / (2 * _MEAN_RADIUS_FT), 1))
    courses_deg = np.degrees([np.arctan2(east, north), np.arctan2(west, south) + np.pi]) % 360
    return list(map(Line, length_ft.tolist(), *courses_deg.tolist()))


class Landmark:
    """A fixed point that is sighted at every decision.

    Written out because a library call here would cost as much as a decision's physics.
    """

    def __init__(self, lat_deg: float, lon_deg: float, alt_ft: float) -> None:
        self.alt_ft, self._lon_deg = alt_ft, lon_deg
        self._ring_ft, self._axis_ft, _, _ = _meridian_ft(lat_deg, alt_ft)

    def seen_from(self, lat_deg: float, lon_deg: float) -> tuple[float, float]:
        """How far north and east it lies, in feet."""
        ring_ft, axis_ft, sine, cosine = _meridian_ft(lat_deg, self.alt_ft)
        apart_rad = (self._lon_deg - lon_deg) * RADIANS_PER_DEGREE
        outward_ft = self._ring_ft * cos(apart_rad) - ring_ft
        north_ft = cosine * (self._axis_ft - axis_ft) - sine * outward_ft
        return north_ft, self._ring_ft * sin(apart_rad)


def _meridian_ft(lat_deg: float, alt_ft: float) -> tuple[float, float, float, float]:
    """A point's distance from the earth's axis and from the equator's plane; sine and cosine."""
    lat_rad = lat_deg * RADIANS_PER_DEGREE
    sine, cosine = sin(lat_rad), cos(lat_rad)
    normal_ft = EQUATOR_RADIUS_FT / sqrt(1 - ECCENTRICITY_SQUARED * sine * sine)
    ring_ft = (normal_ft + alt_ft) * cosine
    return ring_ft, (normal_ft * (1 - ECCENTRICITY_SQUARED) + alt_ft) * sine, sine, cosine
