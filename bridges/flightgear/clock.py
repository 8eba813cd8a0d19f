"""Simulated time, read from the aircraft's own motion.

FDM packets carry no clock. Distance over speed gives one that is right under any speed-up, pause,
frame rate or lost packet, and that runs backwards for a packet that arrives out of order.
"""

from math import hypot

from ...aircraft.state import State
from ...missions.geodesy import Landmark

SLOWEST_FPS = 3.0  # below this, rocking on the wheels drowns the motion
_LONGEST_GAP_S = 30.0
_STRAY_FT = 30.0  # off the line of flight, besides what a hard turn explains
_HARD_TURN_FPS2 = 30.0


def elapsed_s(before: State, after: State, guess_s: float) -> float | None:
    """The time between two states, or None if the aircraft was moved rather than flown.

    `guess_s` stands in while the aircraft is almost still.
    """
    reached = Landmark(after.lat_deg, after.lon_deg, after.alt_ft)
    moved_ft = (*reached.seen_from(before.lat_deg, before.lon_deg), before.alt_ft - after.alt_ft)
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
