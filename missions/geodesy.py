"""Positions on the WGS-84 earth, in degrees and feet."""

import numpy as np
import pymap3d
from numpy.typing import ArrayLike, NDArray
from pymap3d import vincenty

from ..aircraft.units import FEET_PER_METRE, wrap_deg

_WGS84 = pymap3d.Ellipsoid.from_name("wgs84")
EQUATOR_RADIUS_FT = _WGS84.semimajor_axis * FEET_PER_METRE
ECCENTRICITY_SQUARED = _WGS84.eccentricity**2


def ecef_ft(lat_deg: ArrayLike, lon_deg: ArrayLike, alt_ft: ArrayLike) -> NDArray[np.float64]:
    """Earth-centred coordinates, along the last axis."""
    alt_m = np.asarray(alt_ft) / FEET_PER_METRE
    metres = pymap3d.geodetic2ecef(np.asarray(lat_deg), np.asarray(lon_deg), alt_m, _WGS84)
    return np.stack(metres, axis=-1) * FEET_PER_METRE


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
