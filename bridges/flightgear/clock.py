"""Simulated time, read from the aircraft's own motion.

FDM packets carry no clock. Distance over speed gives one that is right under any speed-up, pause,
frame rate or lost packet, and that runs backwards for a packet that arrives out of order.
"""

from math import cos, hypot, radians, sin, sqrt

from ...aircraft.state import State
from ...aircraft.units import wrap_deg
from ...missions.geodesy import ECCENTRICITY_SQUARED, EQUATOR_RADIUS_FT

SLOWEST_FPS = 3.0  # below this, rocking on the wheels drowns the motion
_LONGEST_GAP_S = 30.0
_STRAY_FT = 30.0  # off the line of flight, besides what a hard turn explains
_HARD_TURN_FPS2 = 30.0


def elapsed_s(before: State, after: State, guess_s: float) -> float | None:
    """The time between two states, or None if the aircraft was moved rather than flown.

    `guess_s` stands in while the aircraft is almost still.
    """
    moved_ft = _displacement_ft(before, after)
    velocity_fps = (
        (before.north_fps + after.north_fps) / 2,
        (before.east_fps + after.east_fps) / 2,
        (before.down_fps + after.down_fps) / 2,
    )
    speed_fps = hypot(*velocity_fps)
    if speed_fps < SLOWEST_FPS:
        return guess_s if hypot(*moved_ft) < _STRAY_FT + SLOWEST_FPS * guess_s else None
    pairs = list(zip(moved_ft, velocity_fps, strict=True))
    seconds = sum(feet * fps for feet, fps in pairs) / speed_fps**2
    stray_ft = hypot(*(feet - fps * seconds for feet, fps in pairs))
    flown = stray_ft < _STRAY_FT + _HARD_TURN_FPS2 * seconds**2 / 8
    return seconds if flown and abs(seconds) < _LONGEST_GAP_S else None


def _displacement_ft(before: State, after: State) -> tuple[float, float, float]:
    """North, east and down. Written out because a library call would triple a packet's cost."""
    lat_rad = radians(before.lat_deg + after.lat_deg) / 2
    squeeze = 1 - ECCENTRICITY_SQUARED * sin(lat_rad) ** 2
    normal_ft = EQUATOR_RADIUS_FT / sqrt(squeeze)
    meridian_ft = normal_ft * (1 - ECCENTRICITY_SQUARED) / squeeze
    return (
        radians(after.lat_deg - before.lat_deg) * (meridian_ft + after.alt_ft),
        radians(wrap_deg(after.lon_deg - before.lon_deg))
        * (normal_ft + after.alt_ft)
        * cos(lat_rad),
        before.alt_ft - after.alt_ft,
    )
