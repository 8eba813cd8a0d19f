"""The scripted instructor for whole flights. It only ever teaches."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...aircraft.profile import Profile
from ...aircraft.state import CONTROL_RANGE, Controls
from ...aircraft.units import FPS_PER_KNOT, GRAVITY_FPS2, clamp
from ...missions.circuit import approach_speed_kt, circuit_speed_kt
from ...missions.runway import GLIDE_SLOPE_DEG
from ..foibles import Reaction, Wander
from ..instructor import Instructor, Manner
from ..pilot import EN_ROUTE, Situation
from ..quantities import climb_deg, nose_swing_dps
from .names import APPROACH, CLIMB, FLARE, GO_AROUND, ROLL_OUT, SAFE_HEIGHT_FT, TAKEOFF_ROLL
from .quantities import nose_wheel_down

_WANDER_S = (4.0, 4.0, 6.0, 0.6, 0.6, 0.8, 2.0)  # sideways, upward, speed, then each control
_EASING_DPS = 1.5  # into a climb: a sharp pull strikes the tail
_DECISION_FT = 200.0  # below this height, an unstable approach is given up
_STANDING_FT = 5.0
_FLARE_S = 4.5  # before the wheels would meet the ground
_TOUCHDOWN_FPS = 1.2


class Misjudgement(NamedTuple):
    """How wrongly the first approach is flown, to show what a go-around is for."""

    right_ft: float = 0.0
    high_ft: float = 0.0
    fast_kt: float = 0.0


def _cruising_at(profile: Profile, airspeed_kt: float) -> Profile:
    """The controls are softer in a slow circuit than in the cruise that the profile describes."""
    share, response = airspeed_kt / profile.cruise.airspeed_kt, profile.response
    softer = response.but(
        roll_rate_dps=response.roll_rate_dps * share, load_g=response.load_g * share**2
    )
    return profile.but(cruise=profile.cruise.but(airspeed_kt=airspeed_kt), response=softer)


class WholeFlightInstructor:
    flown_by = Instructor.flown_by

    def __init__(
        self,
        profile: Profile,
        rng: np.random.Generator,
        manner: Manner | None = None,
        misjudgement: Misjudgement | None = None,
    ) -> None:
        self._profile, self._rng, self._manner = profile, rng, manner or Manner()
        self._misjudged = misjudgement or Misjudgement()
        self._reaction = Reaction(min(self._manner.reaction_s, 0.2))  # alert, near the ground
        self._wander = Wander(_WANDER_S, self._manner.unsteadiness, rng)
        self._approach_kt = approach_speed_kt(profile)
        self._sluggish = max(profile.response.load_lag_s / 0.4, 1.0)
        self.stage = ""

    def decide(self, situation: Situation) -> Controls:
        seen, self._elapsed_s = self._reaction.notice(situation)
        if (stage := self._next_stage(situation)) != self.stage:
            self._begin(stage, situation)
        if stage == EN_ROUTE:
            return self._en_route.decide(situation._replace(controls=self._trim))
        *self._eye, aileron, elevator, rudder, throttle = self._wander.after(self._elapsed_s)
        meant = {TAKEOFF_ROLL: self._roll, ROLL_OUT: self._roll_out, APPROACH: self._approach}.get(
            stage, self._flare if stage == FLARE else self._climb
        )(seen)
        unsteady = meant._replace(
            aileron=meant.aileron + self._aileron_for(seen, 1.2 * aileron),
            elevator=meant.elevator + self._elevator_for(0.25 * elevator),
            rudder=meant.rudder + 0.04 * rudder,
            throttle=meant.throttle + 0.04 * throttle * (stage == APPROACH),
        )
        return Controls._make(map(clamp, unsteady, *zip(*CONTROL_RANGE.values(), strict=True)))

    def _next_stage(self, now: Situation) -> str:
        state, runway, stage = now.state, now.runway, self.stage
        if not stage:
            return TAKEOFF_ROLL if state.wheels_down else EN_ROUTE
        if stage == TAKEOFF_ROLL and state.airspeed_kt > 0.92 * self._approach_kt:
            return CLIMB
        if stage in (CLIMB, GO_AROUND) and state.agl_ft > SAFE_HEIGHT_FT:
            return EN_ROUTE
        if stage == EN_ROUTE and runway.on_final:
            return APPROACH
        if stage == APPROACH and state.agl_ft < self._flare_ft:
            return FLARE
        if stage == APPROACH and state.agl_ft < _DECISION_FT and self._unstable(now):
            return GO_AROUND
        return ROLL_OUT if stage == FLARE and state.wheels_down else stage

    @property
    def _flare_ft(self) -> float:
        sink_fps = self._approach_kt * FPS_PER_KNOT * math.radians(GLIDE_SLOPE_DEG)
        return _STANDING_FT + _FLARE_S * (sink_fps - _TOUCHDOWN_FPS)

    def _unstable(self, now: Situation) -> bool:
        runway = now.runway
        return (
            abs(runway.right_ft) > 75
            or abs(runway.above_slope_ft) > 50
            or abs(runway.spare_kt) > 0.25 * self._approach_kt
        )

    def _begin(self, stage: str, now: Situation) -> None:
        if stage == EN_ROUTE:
            steadier = replace(self._manner, unsteadiness=self._manner.unsteadiness / 2)
            profile = _cruising_at(self._profile, now.target.airspeed_kt)
            self._en_route = Instructor(profile, self._rng, steadier)
            self._trim = self._levelled(now) if self.stage else now.controls
        elif stage != FLARE:
            self._trim, self._trimmed_kt = now.controls._replace(aileron=0.0), now.state.airspeed_kt
        if stage == GO_AROUND:
            self._misjudged = Misjudgement()
        self._eased_deg = max(climb_deg(now), 0.0)
        self.stage = stage

    def _levelled(self, now: Situation) -> Controls:
        """The controls in trim after a climb, without whatever correction was under way."""
        elevator = self._trim.elevator + self._elevator_for(self._alpha_for_speed_deg(now))
        return Controls(self._trim.aileron, elevator, 0.0, 0.8 * self._profile.cruise.throttle)

    def _roll(self, seen: Situation) -> Controls:
        aileron = clamp(-0.05 * seen.state.roll_deg, -0.5, 0.5)
        return Controls(aileron, 0.0, self._steer(seen), throttle=1.0, gear=1.0)

    def _roll_out(self, seen: Situation) -> Controls:
        if nose_wheel_down(seen):
            brakes = min(self._trim.brakes + 0.5 * self._elapsed_s, 0.6)
            self._trim = self._trim._replace(brakes=brakes)
        return self._roll(seen)._replace(
            elevator=0.5 * self._trim.elevator, throttle=0.0, flaps=1.0, brakes=self._trim.brakes
        )

    def _climb(self, seen: Situation) -> Controls:
        state, limits = seen.state, self._profile.limits
        fast = state.airspeed_kt / circuit_speed_kt(self._profile) - 1
        wanted_deg = limits.climb_deg * clamp(1.15 + 3 * fast, 0.25, 1.6) + 0.5 * self._eye[1]
        self._eased_deg += _EASING_DPS * self._elapsed_s
        wanted_deg = min(wanted_deg, self._eased_deg)
        return Controls(
            self._follow_centre_line(seen, steepest_deg=8),
            self._hold_path(seen, wanted_deg, firmness=0.8),
            self._steer(seen) if state.wheels_down else -0.02 * nose_swing_dps(seen),
            throttle=1.0,
            flaps=min(self._flaps(seen), self._trim.flaps, 0.35),
            gear=float(state.agl_ft < 50),
        )

    def _approach(self, seen: Situation) -> Controls:
        runway, misjudged = seen.runway, self._misjudged
        high_ft = runway.above_slope_ft - misjudged.high_ft
        correction_deg = clamp(math.degrees(-high_ft / (6 * self._speed_fps(seen))), -2.5, 3)
        wanted_deg = correction_deg - GLIDE_SLOPE_DEG + 0.3 * self._eye[1]
        power = self._profile.response.acceleration_kt_per_s
        slow = (misjudged.fast_kt - runway.spare_kt + self._eye[2]) / power
        usual = self._profile.cruise.throttle
        retrim = clamp(slow, -1, 1) * self._elapsed_s / 60
        self._trim = self._trim._replace(
            throttle=clamp(self._trim.throttle + retrim, 0.2 * usual, 0.75 * usual)
        )
        return Controls(
            self._follow_centre_line(seen, steepest_deg=25),
            self._hold_path(seen, wanted_deg, firmness=1.0),
            -0.02 * nose_swing_dps(seen),
            self._trim.throttle + slow / 5,
            self._flaps(seen),
            gear=1.0,
        )

    def _flare(self, seen: Situation) -> Controls:
        height_ft = max(seen.state.agl_ft - _STANDING_FT, 0)
        sink_fps = _TOUCHDOWN_FPS + height_ft / _FLARE_S
        wanted_deg = -math.degrees(sink_fps / self._speed_fps(seen))
        return Controls(
            self._follow_centre_line(seen, steepest_deg=6),
            self._hold_path(seen, wanted_deg, firmness=1.2),
            -0.02 * nose_swing_dps(seen) - 0.02 * seen.runway.nose_deg * self._rudder_ease(),
            flaps=1.0,
            gear=1.0,
        )

    def _flaps(self, seen: Situation) -> float:
        return clamp((1.4 - seen.state.airspeed_kt / self._approach_kt) / 0.2, 0, 1)

    def _rudder_ease(self) -> float:
        return min(1.0, 0.5 / max(abs(self._profile.response.side_g), 0.01))

    def _steer(self, seen: Situation) -> float:
        runway = seen.runway
        wanted_deg = clamp(-0.15 * runway.right_ft, -5, 5) + 0.3 * self._eye[0]
        return 0.08 * (wanted_deg - runway.nose_deg) - 0.02 * seen.state.heading_rate_dps

    def _follow_centre_line(self, seen: Situation, steepest_deg: float) -> float:
        state, runway, speed_fps = seen.state, seen.runway, self._speed_fps(seen)
        right_ft = runway.right_ft - self._misjudged.right_ft
        track_deg = clamp(math.degrees(-right_ft / (7 * speed_fps)), -25, 25)
        turn_dps = (track_deg - runway.track_deg) / 2.3
        bank_deg = clamp(turn_dps * speed_fps / GRAVITY_FPS2, -steepest_deg, steepest_deg)
        gap_deg = bank_deg + 0.6 * self._eye[0] - state.roll_deg - 0.15 * state.roll_rate_dps
        aileron = self._aileron_for(seen, gap_deg / 0.6)
        if not state.wheels_down:
            retrim = self._aileron_for(seen, clamp(gap_deg, -3, 3)) * self._elapsed_s / 3
            self._trim = self._trim._replace(aileron=self._trim.aileron + retrim)
        return self._trim.aileron + aileron

    def _hold_path(self, seen: Situation, wanted_deg: float, firmness: float) -> float:
        """The elevator that bends the flight path, and that makes up for lost speed."""
        state = seen.state
        alpha_deg = firmness * clamp(wanted_deg - climb_deg(seen), -6, 6)
        retrim = self._elevator_for(alpha_deg) * self._elapsed_s / (2.5 * self._sluggish)
        self._trim = self._trim._replace(elevator=clamp(self._trim.elevator + retrim, -1, 1))
        alpha_deg += self._alpha_for_speed_deg(seen)
        # A late hand that checks the nose too hard sets it nodding, the sooner the faster it flies.
        checking_s = (
            0.2 * self._sluggish * min(self._approach_kt / max(state.airspeed_kt, 1), 1.1) ** 2
        )
        return self._trim.elevator + self._elevator_for(
            alpha_deg - checking_s * state.pitch_rate_dps
        )

    def _alpha_for_speed_deg(self, seen: Situation) -> float:
        limits = self._profile.limits
        slowed = max(seen.state.airspeed_kt, limits.stall_kt) ** -2 - self._trimmed_kt**-2
        return 1.1 * limits.stall_alpha_deg * limits.stall_kt**2 * slowed

    def _aileron_for(self, seen: Situation, roll_rate_dps: float) -> float:
        speed_share = (
            max(seen.state.airspeed_kt, self._approach_kt) / self._profile.cruise.airspeed_kt
        )
        return roll_rate_dps / (self._profile.response.roll_rate_dps * speed_share)

    def _elevator_for(self, alpha_deg: float) -> float:
        limits, cruise_kt = self._profile.limits, self._profile.cruise.airspeed_kt
        alpha_per_g_deg = limits.stall_alpha_deg * (limits.stall_kt / cruise_kt) ** 2
        full_deg = alpha_per_g_deg * self._profile.response.load_g  # from full travel
        return alpha_deg / math.copysign(max(abs(full_deg), 13.0), full_deg)

    def _speed_fps(self, seen: Situation) -> float:
        return max(math.hypot(seen.state.north_fps, seen.state.east_fps), 30.0)
