"""The envelope guard: it takes over at the edge of the envelope, recovers, and hands back."""

import math
from collections.abc import Callable
from math import atan2, cos, radians

from ..aircraft.profile import Profile
from ..aircraft.state import Controls, State
from ..aircraft.units import DEGREES_PER_RADIAN, FPS_PER_KNOT, GRAVITY_FPS2, clamp
from ..missions.trace import GUARD
from .pilot import EN_ROUTE, Pilot, Situation
from .quantities import climb_deg

FLOOR_FT = 100.0  # above the ground
SAFE_HEIGHT_FT = 300.0
# Bank beyond the steepest that a policy may ask for: for a moment, as in a gust, and at all.
_LINGERING_DEG, _LINGERING_S, _OVERBANK_DEG = 10.0, 2.0, 25.0
_JOLT_S = 0.5  # a seat far ahead of the wing drops for a moment whenever the nose does
_STALL_MARGIN = 1.08
_DIVE_LOOKAHEAD_S = 2.0
_WATCH_FT, _WATCH_S = 1500.0, 20.0  # any higher, less this long a sink, the ground is ignored
_PULL_SHARE = 0.75  # of the load that the airframe and the wing can bear
_STEADY_S = 0.8  # of quiet flight before the hand-back, so that the policy inherits a trim
_LONGEST_STEP_S = 0.5
_KT_PER_S_AT_1_G = GRAVITY_FPS2 / FPS_PER_KNOT


class Guard:
    """Lets `pilot` fly. While it flies itself, `danger` names what made it take over."""

    def __init__(self, fresh_pilot: Callable[[], Pilot], profile: Profile) -> None:
        self._fresh_pilot, self._profile = fresh_pilot, profile
        self.pilot = fresh_pilot()
        self.danger: str | None = None
        limits, response = profile.limits, profile.response
        self._bank_deg = limits.bank_deg + _LINGERING_DEG
        self._upright_s = -math.inf  # when the bank was last within it
        self._alpha_deg = limits.stall_alpha_deg
        self._slow_kt, self._fast_kt = _STALL_MARGIN * limits.stall_kt, limits.max_kt
        self._least_g, self._most_g = limits.min_load_g, limits.max_load_g
        self._bearable_s = -math.inf  # when the load was last between them
        self._dive_kt_per_fps = _DIVE_LOOKAHEAD_S * _KT_PER_S_AT_1_G / profile.true_airspeed_fps
        self._reaction_s = 1.0 + response.load_lag_s
        self._recovery: _Recovery | None = None
        self._ground: tuple[float, float, float] | None = None  # time, elevation, rate of rise
        self._floor_ft = 0.0
        self._too_low_window: int | None = None

    @property
    def flown_by(self) -> str:
        return GUARD if self._recovery else self.pilot.flown_by

    @property
    def stage(self) -> str:
        return self.pilot.stage

    def decide(self, situation: Situation) -> Controls:
        state = situation.state
        if self._recovery:
            danger = self._danger(state)
            if danger == "ground":
                self._too_low_window = situation.target.window
            if danger or not self._recovery.done:
                return self._recovery.decide(situation, self._rise_fps)
            self._recovery, self.danger, self.pilot = None, None, self._fresh_pilot()
        if situation.target.window == self._too_low_window:
            situation = _kept_above_ground(situation)
        controls = self.pilot.decide(situation)
        danger = self._danger(state)
        if danger is None or self.pilot.stage != EN_ROUTE or state.wheels_down:
            return controls
        self._recovery, self.danger = _Recovery(self._profile, state), danger
        return self.decide(situation)

    def _danger(self, state: State) -> str | None:
        if state.agl_ft < _WATCH_FT + _WATCH_S * abs(state.down_fps) and self._nears_ground(state):
            return "ground"
        if state.alpha_deg > self._alpha_deg or state.airspeed_kt < self._slow_kt:
            return "stall"
        if state.airspeed_kt + self._dive_kt_per_fps * state.down_fps > self._fast_kt:
            return "overspeed"
        if -self._bank_deg < state.roll_deg < self._bank_deg:
            self._upright_s = state.time_s
        elif (
            state.time_s - self._upright_s > _LINGERING_S
            or abs(state.roll_deg) > self._profile.limits.bank_deg + _OVERBANK_DEG
        ):
            return "bank"
        if self._least_g < state.load_g < self._most_g:
            self._bearable_s = state.time_s
        elif state.load_g > 0 or state.time_s - self._bearable_s > _JOLT_S:
            return "load"
        return None

    def _nears_ground(self, state: State) -> bool:
        """Whether rolling level and pulling out, begun now, would only just clear the floor."""
        self._follow_ground(state)
        # After a take-off the floor rises behind the aircraft.
        risen_ft = 0.0 if state.wheels_down else max(self._floor_ft, state.agl_ft / 2)
        self._floor_ft = min(risen_ft, FLOOR_FT)
        falling_g = max(1 - state.load_g * cos(radians(state.roll_deg)), 0.0)
        closing_fps = state.down_fps + self._rise_fps + falling_g * GRAVITY_FPS2 * self._reaction_s
        if closing_fps <= 0:
            return False
        rolling_s = abs(state.roll_deg / self._profile.response.roll_rate_dps)
        spare_g = max(0.6 * (_pull_g(self._profile, state.airspeed_kt) - 1), 0.1)
        lost_ft = closing_fps * (self._reaction_s + rolling_s)
        lost_ft += closing_fps**2 / (2 * spare_g * GRAVITY_FPS2)
        return state.agl_ft - lost_ft < self._floor_ft

    def _follow_ground(self, state: State) -> None:
        elevation_ft = state.alt_ft - state.agl_ft
        then_s, then_ft, rise_fps = self._ground or (-math.inf, 0.0, 0.0)
        elapsed_s = state.time_s - then_s
        if elapsed_s > 2 * _LONGEST_STEP_S or elapsed_s < 0:
            rise_fps = 0.0
        else:  # smoothed over two seconds, so that a roof or a cliff is not taken for a slope
            rise_fps += (elevation_ft - then_ft - rise_fps * elapsed_s) / 2.0
        self._ground = state.time_s, elevation_ft, rise_fps

    @property
    def _rise_fps(self) -> float:
        return max(self._ground[2], 0.0) if self._ground else 0.0


class _Recovery:
    """Unload, roll level, then fly the slope that speed and height call for."""

    def __init__(self, profile: Profile, state: State) -> None:
        self._profile, self._time_s = profile, state.time_s
        self._expected_g = state.load_g  # what the elevator should have given by now
        self._trim = 0.0
        self._steady_s = 0.0

    @property
    def done(self) -> bool:
        return self._steady_s >= _STEADY_S

    def decide(self, situation: Situation, ground_rise_fps: float) -> Controls:
        state, profile = situation.state, self._profile
        elapsed_s = clamp(state.time_s - self._time_s, 0.0, _LONGEST_STEP_S)
        self._time_s = state.time_s
        slope_gap_deg = self._slope_deg(state, ground_rise_fps) - climb_deg(situation)
        steady = (
            abs(state.roll_deg) < 12
            and abs(slope_gap_deg) < 4
            and abs(state.load_g - 1) < 0.5
            and 1.25 * profile.limits.stall_kt < state.airspeed_kt < 0.95 * profile.limits.max_kt
            and state.agl_ft > 2 * FLOOR_FT
        )
        self._steady_s = self._steady_s + elapsed_s if steady else 0.0
        shortfall = 1 - state.airspeed_kt / profile.cruise.airspeed_kt
        throttle = profile.cruise.throttle + 3 * shortfall + 3 * radians(climb_deg(situation))
        return situation.controls._replace(
            aileron=self._aileron(state),
            elevator=self._elevator(state, slope_gap_deg, elapsed_s),
            rudder=0.0,
            throttle=clamp(throttle, 0.0, 1.0),
        )

    def _slope_deg(self, state: State, ground_rise_fps: float) -> float:
        limits = self._profile.limits
        wanted_deg = clamp(100 * (state.airspeed_kt / limits.max_kt - 0.88), 0.0, 10.0)
        if state.agl_ft < SAFE_HEIGHT_FT + 10 * ground_rise_fps:
            terrain_deg = DEGREES_PER_RADIAN * ground_rise_fps / self._profile.true_airspeed_fps
            wanted_deg = max(wanted_deg, terrain_deg + max(limits.climb_deg, 2.0))
        affordable_deg = 40 * (state.airspeed_kt / limits.stall_kt - 1.35)
        room_deg = clamp((state.agl_ft - FLOOR_FT) / 30, 0.0, 15.0)
        return min(wanted_deg, max(affordable_deg, -room_deg))

    def _aileron(self, state: State) -> float:
        response = self._profile.response
        lag_s = response.roll_lag_s + 0.2
        rate_dps = -(state.roll_deg + 0.4 * lag_s * state.roll_rate_dps) / (1.8 * lag_s)
        speed = max(state.airspeed_kt / self._profile.cruise.airspeed_kt, 0.5)
        return clamp(clamp(rate_dps, -90, 90) / (response.roll_rate_dps * speed), -1.0, 1.0)

    def _elevator(self, state: State, slope_gap_deg: float, elapsed_s: float) -> float:
        profile = self._profile
        speed = max(state.airspeed_kt / profile.cruise.airspeed_kt, 0.5)
        settle_s = 1.0 + 2 * profile.response.load_lag_s
        curve_g = radians(slope_gap_deg) / settle_s * speed * profile.true_airspeed_fps
        upward_g = cos(radians(state.pitch_deg)) + curve_g / GRAVITY_FPS2
        pull_g = _pull_g(profile, state.airspeed_kt)
        # Pulling while steeply banked only tightens the spiral.
        wanted_g = clamp(
            min(upward_g, pull_g) * cos(radians(state.roll_deg)), 0.4, max(pull_g, 0.4)
        )
        alpha_room = 0.85 - state.alpha_deg / profile.limits.stall_alpha_deg
        stall_g = (state.airspeed_kt / profile.limits.stall_kt) ** 2
        full_g = profile.response.load_g * speed**2
        lag_s = profile.response.load_lag_s + 0.2
        self._expected_g += (wanted_g - self._expected_g) * min(elapsed_s / lag_s, 1.0)
        shortfall_g = min(self._expected_g - state.load_g, max(stall_g, 1.0) * alpha_room)
        self._trim = clamp(self._trim + 0.8 * shortfall_g * elapsed_s / full_g, -0.6, 0.6)
        return clamp(self._trim + (wanted_g - 1) / full_g, -1.0, 1.0)


def _pull_g(profile: Profile, airspeed_kt: float) -> float:
    limits = profile.limits
    return _PULL_SHARE * min(limits.max_load_g, (airspeed_kt / limits.stall_kt) ** 2)


def _kept_above_ground(situation: Situation) -> Situation:
    """A target that has led into the ground once is shown no lower than a safe height."""
    state, target = situation.state, situation.target
    height_ft = SAFE_HEIGHT_FT - state.agl_ft
    if target.height_ft >= height_ft:
        return situation
    lift_rad = atan2(height_ft, target.distance_ft) - atan2(target.height_ft, target.distance_ft)
    elevation_deg = target.elevation_deg + lift_rad * DEGREES_PER_RADIAN
    return situation._replace(
        target=target._replace(height_ft=height_ft, elevation_deg=elevation_deg)
    )
