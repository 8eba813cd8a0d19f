"""Which window is next, and where it lies as the pilot sees it."""

import math
from math import atan2, cos, hypot, sin, sqrt
from typing import NamedTuple

from ..aircraft.profile import Profile
from ..aircraft.state import State
from ..aircraft.units import DEGREES_PER_RADIAN, RADIANS_PER_DEGREE, wrap_deg
from .geodesy import ECCENTRICITY_SQUARED, EQUATOR_RADIUS_FT
from .mission import Mission
from .scoring import reach_ft

# Patience for one window: this many times its distance, and room for two wide circles.
_DETOUR = 2.0
_CIRCLING_UNITS = 25.0


class Target(NamedTuple):
    """The point to fly at: the next window, or after the last one a point level ahead."""

    window: int  # counted from 0; the number of windows once all are behind
    distance_ft: float  # over the ground
    time_s: float  # to cover that distance, at most the time of a long leg
    bearing_deg: float  # from the track over the ground, positive to the right
    height_ft: float  # above the aircraft
    elevation_deg: float  # above the flight path
    airspeed_kt: float  # the speed to hold
    max_bank_deg: float


def _meridian_ft(lat_rad: float, alt_ft: float) -> tuple[float, float, float, float]:
    """A point's distance from the earth's axis and from the equator's plane; sine and cosine.

    Written out because a library call here would cost as much as a decision's physics.
    """
    sine, cosine = sin(lat_rad), cos(lat_rad)
    normal_ft = EQUATOR_RADIUS_FT / sqrt(1 - ECCENTRICITY_SQUARED * sine * sine)
    ring_ft = (normal_ft + alt_ft) * cosine
    return ring_ft, (normal_ft * (1 - ECCENTRICITY_SQUARED) + alt_ft) * sine, sine, cosine


class Navigator:
    """Follows one flight through a mission's windows.

    A window is behind once the aircraft, within its reach, stops closing on it, or once it has
    been tried for too long.
    """

    def __init__(self, mission: Mission, profile: Profile) -> None:
        self.waypoints = mission.waypoints
        self.window = -1
        self.finished = False
        self._unit_ft = profile.course_unit_ft
        self._speed_fps = profile.true_airspeed_fps
        self._horizon_ft = 3 * self._unit_ft
        self._airspeed_kt = mission.start.airspeed_kt or profile.cruise.airspeed_kt
        self._max_bank_deg = mission.max_bank_deg or 90.0
        self._hold_alt_ft = (mission.waypoints or [mission.start])[-1].alt_ft
        self._hold_heading_deg = mission.start.heading_deg

    def sight(self, state: State) -> Target:
        if self.window < 0:
            self._advance(state)
        if self.finished:
            return self._level_ahead(state)
        north_ft, east_ft = self._offset_ft(state)
        height_ft = self._window_alt_ft - state.alt_ft
        north_fps, east_fps = state.north_fps, state.east_fps
        ahead = north_ft * north_fps + east_ft * east_fps
        distance_ft = hypot(north_ft, east_ft)
        was_closing, self._closing = self._closing, ahead > 0
        passed = was_closing and ahead <= 0 and distance_ft < self._reach_ft
        if passed or state.time_s > self._give_up_s:
            self._advance(state)
            return self.sight(state)
        bearing_deg = atan2(east_ft * north_fps - north_ft * east_fps, ahead) * DEGREES_PER_RADIAN
        return self._target(state, distance_ft, bearing_deg, height_ft)

    def _target(
        self, state: State, distance_ft: float, bearing_deg: float, height_ft: float
    ) -> Target:
        ground_fps = hypot(state.north_fps, state.east_fps) + 1e-6
        elevation_rad = atan2(height_ft, distance_ft) + atan2(state.down_fps, ground_fps)
        return Target(
            self.window,
            distance_ft,
            min(distance_ft, self._horizon_ft) / ground_fps,
            bearing_deg,
            height_ft,
            elevation_rad * DEGREES_PER_RADIAN,
            self._airspeed_kt,
            self._max_bank_deg,
        )

    def _level_ahead(self, state: State) -> Target:
        bearing_deg = wrap_deg(self._hold_heading_deg - state.heading_deg)
        return self._target(state, self._unit_ft, bearing_deg, self._hold_alt_ft - state.alt_ft)

    def _offset_ft(self, state: State) -> tuple[float, float]:
        """How far north and east the window lies."""
        ring_ft, axis_ft, sine, cosine = _meridian_ft(
            state.lat_deg * RADIANS_PER_DEGREE, self._window_alt_ft
        )
        apart_rad = (self._window_lon_deg - state.lon_deg) * RADIANS_PER_DEGREE
        outward_ft = self._window_ring_ft * cos(apart_rad) - ring_ft
        north_ft = cosine * (self._window_axis_ft - axis_ft) - sine * outward_ft
        return north_ft, self._window_ring_ft * sin(apart_rad)

    def _advance(self, state: State) -> None:
        self.window += 1
        if self.window == len(self.waypoints):
            self.finished = True
            if self.waypoints:
                self._hold_heading_deg = state.heading_deg
            return
        waypoint = self.waypoints[self.window]
        self._window_alt_ft, self._window_lon_deg = waypoint.alt_ft, waypoint.lon
        self._window_ring_ft, self._window_axis_ft, _, _ = _meridian_ft(
            math.radians(waypoint.lat), waypoint.alt_ft
        )
        self._airspeed_kt = waypoint.airspeed_kt or self._airspeed_kt
        self._closing = False
        leg_ft = hypot(*self._offset_ft(state))
        self._reach_ft = reach_ft(leg_ft)
        patience_ft = _DETOUR * leg_ft + _CIRCLING_UNITS * self._unit_ft
        self._give_up_s = state.time_s + patience_ft / self._speed_fps
