"""Guidance for a mission with runways. It says where things lie, and flies nothing."""

import math
from typing import NamedTuple

import numpy as np

from ..aircraft.profile import Profile
from ..aircraft.state import State
from ..aircraft.units import DEGREES_PER_RADIAN, FPS_PER_KNOT, wrap_deg
from .circuit import (
    CIRCUIT_BANK_DEG,
    CIRCUIT_HEIGHT_FT,
    GATE_HEIGHT_FT,
    approach_speed_kt,
    circuit_unit_ft,
    joining_windows,
)
from .geodesy import ecef_ft
from .mission import Mission
from .navigator import Navigator, Target
from .place import Start, Waypoint
from .runway import GLIDE_SLOPE, Runway

MAX_APPROACHES = 4
STOPPED_FPS = 1.0

_DEPARTED_FT = 100.0
_CLIMBED_AWAY_FT = 100.0
_BELOW_ROUTE_FT = 200.0
_LOST_FT = 60_000.0  # further from the runway than the route ends: no more time is allowed
_PATIENCE_S = 600.0  # beyond the time that each part of the flight should take
_ROLLING_FPS = 15.0  # any slower, the track over the ground is noise


class RunwayView(NamedTuple):
    """The runway in use as the pilot sees it: the one behind, until the windows are too."""

    right_ft: float = 0.0  # of the centre line
    remaining_ft: float = 0.0  # to the far end
    above_slope_ft: float = 0.0
    track_deg: float = 0.0  # right of the runway's heading
    nose_deg: float = 0.0  # likewise
    spare_kt: float = 0.0  # airspeed above the approach speed
    on_final: bool = False


NO_RUNWAY = RunwayView()


def _leaves_route(state: State, target: Target) -> bool:
    """Sinking near the ground, far below the window: a person who means to land now."""
    return (
        state.agl_ft < GATE_HEIGHT_FT and state.down_fps > 0 and target.height_ft > _BELOW_ROUTE_FT
    )


class RunwayGuide:
    """A navigator that waits for the take-off, and after the last window leads on to the landing.

    It tells a go-around from the flight itself, so it guides a person as it does a policy.
    """

    def __init__(self, mission: Mission, profile: Profile) -> None:
        self.waypoints = mission.waypoints
        self.window = 0
        self.finished = False
        self.view = NO_RUNWAY
        self._mission, self._profile = mission, profile
        self._approach_kt = approach_speed_kt(profile)
        self._navigator = Navigator(mission, profile)
        self._follow = self._depart if mission.takeoff else self._route
        self._approaches = 0
        self._deadline_s: float | None = None
        self._waiting: Target | None = None
        self._on_final = False
        self._use(mission.runway)

    def sight(self, state: State) -> Target:
        self._look(state)
        if self._deadline_s is None:
            self._allow(state, self.waypoints)
        target = self._follow(state)
        self.finished |= state.time_s > (self._deadline_s or math.inf)
        return target

    def _allow(self, state: State, windows: list[Waypoint]) -> None:
        """Time for the windows at approach speed, twice over: a lost flight must come to an end."""
        places = [
            (state.lat_deg, state.lon_deg, state.alt_ft),
            *((each.lat, each.lon, each.alt_ft) for each in windows),
        ]
        length_ft = np.linalg.norm(np.diff(ecef_ft(*np.transpose(places)), axis=0), axis=1).sum()
        flying_s = float(length_ft) / (self._approach_kt * FPS_PER_KNOT)
        self._deadline_s = state.time_s + 2 * flying_s + _PATIENCE_S

    def _use(self, runway: Runway | None) -> None:
        assert runway
        self._runway, self._ruler = runway, runway.ruler()

    def _look(self, state: State) -> None:
        runway = self._runway
        self._along_ft, right_ft = self._ruler(state.lat_deg, state.lon_deg)
        nose_deg = track_deg = wrap_deg(state.heading_deg - runway.heading_deg)
        if math.hypot(state.north_fps, state.east_fps) > _ROLLING_FPS:
            course_deg = math.atan2(state.east_fps, state.north_fps) * DEGREES_PER_RADIAN
            track_deg = wrap_deg(course_deg - runway.heading_deg)
        self.view = RunwayView(
            right_ft,
            runway.length_ft - self._along_ft,
            state.alt_ft - runway.alt_ft - (runway.aim_ft - self._along_ft) * GLIDE_SLOPE,
            track_deg,
            nose_deg,
            state.airspeed_kt - self._approach_kt,
            self._on_final,
        )

    def _depart(self, state: State) -> Target:
        """The windows are not tried for, or given up, until the aircraft is flying."""
        if self._waiting is None:
            self._waiting = Navigator(self._mission, self._profile).sight(state)
        if not state.wheels_down and state.agl_ft > _DEPARTED_FT:
            self._allow(state, self.waypoints)
            self._follow = self._route
            return self._route(state)
        return self._waiting

    def _route(self, state: State) -> Target:
        target = self._navigator.sight(state)
        self.window = self._navigator.window
        self.finished = self._navigator.finished and not self._mission.landing
        early = self._mission.landing and _leaves_route(state, target)
        if self.finished or not (early or self._navigator.finished):
            return target
        behind = self._runway
        self._use(self._mission.landing)
        self._look(state)
        if self._in_funnel():
            self.window = len(self.waypoints)
            return self._begin_final(state)
        if self._navigator.finished:
            return self._go_round(state)
        self._use(behind)
        self._look(state)
        return target

    def _go_round(self, state: State, ahead_ft: float = 0.0) -> Target:
        runway, here = self._runway, (self._along_ft + ahead_ft, self.view.right_ft)
        height_ft = CIRCUIT_HEIGHT_FT if ahead_ft else state.alt_ft - runway.alt_ft
        windows = joining_windows(runway, here, height_ft, self._profile)
        if ahead_ft:
            upwind = runway.start_at(*here, height_ft)
            windows.insert(0, windows[0].but(lat=upwind.lat, lon=upwind.lon, alt_ft=upwind.alt_ft))
        self._lead(state, windows)
        self._follow = self._join
        return self._onward(state)

    def _join(self, state: State) -> Target:
        target = self._onward(state)
        may_land = self._navigator.window > 0 or _leaves_route(state, target)
        if self._navigator.finished or (may_land and self._in_funnel()):
            return self._begin_final(state)
        return target

    def _in_funnel(self) -> bool:
        view, to_go_ft = self.view, self._runway.aim_ft - self._along_ft
        return (
            0 < to_go_ft < 1.1 * GATE_HEIGHT_FT / GLIDE_SLOPE
            and abs(view.track_deg) < 45
            and abs(view.right_ft) < 100 + 0.05 * to_go_ft
            and abs(view.above_slope_ft) < 100 + 0.01 * to_go_ft
        )

    def _begin_final(self, state: State) -> Target:
        aim = self._runway.start_at(self._runway.aim_ft, 0, 0)
        speed_kt = self._approach_kt
        self._lead(
            state, [Waypoint(lat=aim.lat, lon=aim.lon, alt_ft=aim.alt_ft, airspeed_kt=speed_kt)]
        )
        self._approaches += 1
        self._lowest_ft = state.alt_ft
        self._set_final(True)
        self._follow = self._final
        return self._onward(state)

    def _final(self, state: State) -> Target:
        self._lowest_ft = min(self._lowest_ft, state.alt_ft)
        stopped = state.wheels_down and math.hypot(state.north_fps, state.east_fps) < STOPPED_FPS
        self.finished = bool(stopped)
        climbed_ft = min(state.alt_ft - self._lowest_ft, self.view.above_slope_ft)
        overflown = self.view.remaining_ft < 0 and state.agl_ft > _CLIMBED_AWAY_FT
        if climbed_ft < _CLIMBED_AWAY_FT and not overflown:
            return self._onward(state)
        self._set_final(False)
        if self._approaches < MAX_APPROACHES:
            return self._go_round(
                state, max(-self._along_ft, 0) + 4 * circuit_unit_ft(self._profile)
            )
        self._lead(state, [], self._runway.alt_ft + CIRCUIT_HEIGHT_FT)
        self._follow, self.finished = self._onward, True
        return self._onward(state)

    def _set_final(self, on_final: bool) -> None:
        self._on_final = on_final
        self.view = self.view._replace(on_final=on_final)

    def _lead(self, state: State, windows: list[Waypoint], alt_ft: float | None = None) -> None:
        """From here through `windows`, which are the guide's own and are not scored."""
        here = Start.model_construct(
            lat=state.lat_deg,
            lon=state.lon_deg,
            alt_ft=state.alt_ft if alt_ft is None else alt_ft,
            heading_deg=state.heading_deg,
        )
        last = (self.waypoints or [self._mission.start])[-1]
        expected_ft = math.hypot(*self._ruler(last.lat, last.lon)) + _LOST_FT
        if math.hypot(self._along_ft, self.view.right_ft) < expected_ft:
            self._allow(state, windows)
        follows = len(windows) > 1  # keeps to an even slope, however far the runway is
        bank_deg = min(self._mission.max_bank_deg or 90, CIRCUIT_BANK_DEG + 10)
        self._navigator = Navigator(
            Mission(start=here, waypoints=windows, max_bank_deg=bank_deg, follow_legs=follows),
            self._profile,
        )

    def _onward(self, state: State) -> Target:
        return self._navigator.sight(state)._replace(window=self.window)
