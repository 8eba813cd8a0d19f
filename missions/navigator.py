"""Which window is next, and where to aim for it, as the pilot sees it."""

from cmath import phase
from math import atan2, hypot
from typing import NamedTuple

from ..aircraft.profile import Profile
from ..aircraft.state import State
from ..aircraft.units import DEGREES_PER_RADIAN, wrap_deg
from .aiming import LegAim
from .geodesy import Landmark
from .mission import Mission
from .performance import Turning, wanted_bank_deg
from .scoring import reach_ft
from .turns import plan_legs

# Patience for one window: this many times its distance, and room for two wide circles.
_DETOUR = 2.0
_CIRCLING_UNITS = 25.0
_LEAST_MARGIN_DEG = 3.0


class Target(NamedTuple):
    """The next window and the point to aim at; after the last window, a point level ahead.

    The aim point is the window itself, except along a leg that is followed, and while going
    round for a window that lay inside the turn.
    """

    window: int  # counted from 0; the number of windows once all are behind
    distance_ft: float  # to the window, over the ground
    time_s: float  # to the aim point, at most the time of a long leg
    bearing_deg: float  # of the aim point from the track over the ground, positive to the right
    height_ft: float  # of the window above the aircraft
    elevation_deg: float  # of the aim point above the flight path
    airspeed_kt: float  # the speed to hold
    max_bank_deg: float  # the steepest to ask for


class Navigator:
    """Follows one flight through a mission's windows.

    A window is behind once the aircraft, within its reach, stops closing on it, or once it has
    been tried for too long.
    """

    def __init__(self, mission: Mission, profile: Profile) -> None:
        self.waypoints = mission.waypoints
        self.window = -1
        self.finished = False
        self._profile, self._follows = profile, mission.follow_legs
        self._leads_deg = [0.0] * len(self.waypoints)
        if mission.follow_legs:
            self._leads_deg = [leg.lead_deg for leg in plan_legs(mission, profile)]
        self._unit_ft = profile.course_unit_ft
        self._horizon_ft = 3 * self._unit_ft
        self._airspeed_kt = mission.start.airspeed_kt or profile.cruise.airspeed_kt
        self._bank_limit_deg = limit_deg = mission.max_bank_deg
        self._max_bank_deg = wanted_bank_deg(limit_deg) if limit_deg else 90.0
        self._hold_alt_ft = (mission.waypoints or [mission.start])[-1].alt_ft
        self._hold_heading_deg = mission.start.heading_deg

    def sight(self, state: State) -> Target:
        if self.window < 0:
            self._landmark = Landmark(state.lat_deg, state.lon_deg, state.alt_ft)
            self.advance(state)
        if self.finished:
            return self._level_ahead(state)
        north_ft, east_ft = self._landmark.seen_from(state.lat_deg, state.lon_deg)
        height_ft = self._landmark.alt_ft - state.alt_ft
        north_fps, east_fps = state.north_fps, state.east_fps
        ahead = north_ft * north_fps + east_ft * east_fps
        distance_ft = hypot(north_ft, east_ft)
        was_closing, self._closing = self._closing, ahead > height_ft * state.down_fps
        if was_closing and not self._closing:
            if distance_ft < self._reach_ft:
                self.advance(state)
                return self.sight(state)
            self._go_round_if_tight(state, complex(north_ft, east_ft))
        if state.time_s > self._give_up_s and not self._wait_longer(state, distance_ft):
            self.advance(state)
            return self.sight(state)
        if self._on_line:
            return self._along_line(state, complex(north_ft, east_ft), height_ft)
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

    def _along_line(self, state: State, window: complex, height_ft: float) -> Target:
        self._go_round_if_tight(state, window)
        aim, aim_height_ft = self._leg.aim(state, window)
        bearing_deg = phase(aim * complex(state.north_fps, -state.east_fps)) * DEGREES_PER_RADIAN
        target = self._target(state, abs(aim), bearing_deg, aim_height_ft)
        bank_deg = self._max_bank_deg
        if self._bank_limit_deg:  # the margin under the limit is spent only to save a window
            needed_deg = self._leg.bank_needed_deg(state, window)
            bank_deg = max(bank_deg, min(needed_deg, self._bank_limit_deg - _LEAST_MARGIN_DEG))
        return target._replace(distance_ft=abs(window), height_ft=height_ft, max_bank_deg=bank_deg)

    def _level_ahead(self, state: State) -> Target:
        bearing_deg = wrap_deg(self._hold_heading_deg - state.heading_deg)
        return self._target(state, self._unit_ft, bearing_deg, self._hold_alt_ft - state.alt_ft)

    def _go_round_if_tight(self, state: State, window: complex) -> None:
        if self._leg.go_round_if_tight(state, window, self._reach_ft):
            self._on_line = True
            self._give_up_s += self._circling_s

    def _wait_longer(self, state: State, distance_ft: float) -> bool:
        """An aircraft that is still gaining on its window, against a headwind, gets more time."""
        gained_ft, self._waited_at_ft = self._waited_at_ft - distance_ft, distance_ft
        self._give_up_s = state.time_s + self._circling_s
        return gained_ft > self._horizon_ft and self._closing

    def advance(self, state: State) -> None:
        """Leave the present window behind, and begin the next leg from `state`."""
        self.window += 1
        if self.window == len(self.waypoints):
            self.finished = True
            if self.waypoints:
                self._hold_heading_deg = state.heading_deg
            return
        waypoint, origin = self.waypoints[self.window], self._landmark
        self._landmark = landmark = Landmark(waypoint.lat, waypoint.lon, waypoint.alt_ft)
        self._airspeed_kt = waypoint.airspeed_kt or self._airspeed_kt
        profile, lead_deg = self._profile, self._leads_deg[self.window]
        turning = Turning.of(profile, self._bank_limit_deg, self._airspeed_kt, waypoint.alt_ft)
        self._leg = LegAim(profile, turning, origin, landmark, state, lead_deg)
        self._closing, self._on_line = False, self._follows
        apart_ft = origin.seen_from(waypoint.lat, waypoint.lon)
        self._reach_ft = reach_ft(hypot(*apart_ft, origin.alt_ft - waypoint.alt_ft))
        window = complex(*landmark.seen_from(state.lat_deg, state.lon_deg))
        self._waited_at_ft = abs(window)
        circling_ft = _CIRCLING_UNITS * max(self._unit_ft, turning.radius_ft)
        self._circling_s = circling_ft / turning.speed_fps
        # No more than for the leg itself, or a pilot who flies away would get ever longer.
        to_go_ft = min(abs(window), hypot(*apart_ft) + self._horizon_ft)
        self._give_up_s = state.time_s + _DETOUR * to_go_ft / turning.speed_fps
        self._give_up_s += self._circling_s
        self._go_round_if_tight(state, window)
