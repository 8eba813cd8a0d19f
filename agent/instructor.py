"""A scripted pilot with a person's reaction time and unsteadiness. It only ever teaches."""

import math
from dataclasses import dataclass

import numpy as np

from ..aircraft.profile import Profile
from ..aircraft.state import Controls
from ..aircraft.units import FPS_PER_KNOT, GRAVITY_FPS2, clamp
from . import quantities
from .foibles import Reaction, Wander
from .pilot import EN_ROUTE, Situation

# How long each error lasts: of the eye, sideways and upward, then of each control.
_WANDER_S = (3.0, 3.0, 0.6, 0.6, 0.8, 3.0)


@dataclass(frozen=True)
class Manner:
    """How the instructor flies."""

    reaction_s: float = 0.3
    unsteadiness: float = 1.0  # 0 is a perfect eye and hand
    lead: float = 3.0  # turns this many times faster than the window drifts, to end a turn early
    bank_deg: float = 90.0  # the steepest turn, where the aircraft allows it


class Instructor:
    flown_by = "instructor"
    stage = EN_ROUTE

    def __init__(
        self, profile: Profile, rng: np.random.Generator, manner: Manner | None = None
    ) -> None:
        self._profile, self._manner = profile, manner or Manner()
        self._reaction = Reaction(self._manner.reaction_s)
        self._wander = Wander(_WANDER_S, self._manner.unsteadiness, rng)
        self._cruise_fps, self._trim = profile.true_airspeed_fps, Controls()

    def decide(self, situation: Situation) -> Controls:
        seen, elapsed_s = self._reaction.notice(situation)
        if not elapsed_s:
            self._trim = situation.controls
        sideways, upward, aileron, elevator, rudder, throttle = self._wander.after(elapsed_s)
        response = self._profile.response
        aileron = self._roll_rate_dps(seen, sideways, elapsed_s) + 2.0 * aileron
        elevator = self._extra_load_g(seen, upward, elapsed_s) + 0.04 * elevator
        rudder = -0.02 * quantities.nose_swing_dps(seen) + 0.1 * rudder
        throttle = self._throttle_change(seen, elapsed_s) + 0.08 * throttle
        trim = self._trim
        return trim._replace(
            aileron=clamp(trim.aileron + aileron / response.roll_rate_dps, -1, 1),
            elevator=clamp(trim.elevator + elevator / response.load_g, -1, 1),
            rudder=clamp(trim.rudder + rudder * self._rudder_ease(), -1, 1),
            throttle=clamp(trim.throttle + throttle, 0, 1),
        )

    def _pull_g(self, seen: Situation, drift_dps: float) -> float:
        speed_fps = seen.target.airspeed_kt / self._profile.cruise.airspeed_kt * self._cruise_fps
        return self._manner.lead * math.radians(drift_dps) * speed_fps / GRAVITY_FPS2

    def _roll_rate_dps(self, seen: Situation, eye_error: float, elapsed_s: float) -> float:
        state, lag_s = seen.state, self._profile.response.roll_lag_s + self._manner.reaction_s
        steepest_deg = min(
            self._profile.limits.bank_deg - 5, self._manner.bank_deg, seen.target.max_bank_deg
        )
        sideways_g = self._pull_g(seen, quantities.window_right_dps(seen)) + 0.1 * eye_error
        wanted_deg = clamp(math.degrees(math.atan(sideways_g)), -steepest_deg, steepest_deg)
        gap_deg = wanted_deg - state.roll_deg - 0.3 * lag_s * state.roll_rate_dps
        rate_dps = clamp(gap_deg / (0.3 + 1.5 * lag_s), -30, 30)
        retrim = 0.15 * clamp(rate_dps, -5, 5) * elapsed_s / self._profile.response.roll_rate_dps
        self._trim = self._trim._replace(aileron=clamp(self._trim.aileron + retrim, -1, 1))
        return rate_dps

    def _extra_load_g(self, seen: Situation, eye_error: float, elapsed_s: float) -> float:
        limits, climb_deg = self._profile.limits, quantities.climb_deg(seen)
        wanted_g = self._pull_g(seen, quantities.window_above_dps(seen)) + 0.08 * eye_error
        least_g = self._pull_g(seen, (-limits.descent_deg - 4 - climb_deg) / 8)
        most_g = self._pull_g(seen, (limits.climb_deg + 4 - climb_deg) / 8)
        wanted_g = clamp(clamp(wanted_g, least_g, most_g), -0.5, 0.6)
        shortfall_g = wanted_g - quantities.lift_g(seen)
        response = self._profile.response
        retrim = 0.3 / (1 + response.load_lag_s**2) * shortfall_g * elapsed_s / response.load_g
        self._trim = self._trim._replace(elevator=clamp(self._trim.elevator + retrim, -1, 1))
        turn_g = quantities.turn_load_g(seen)
        nodding_g = self._pull_g(seen, seen.state.pitch_rate_dps) / self._manner.lead - wanted_g
        return turn_g + wanted_g * (1 + turn_g) - 0.2 * response.load_lag_s * nodding_g

    def _throttle_change(self, seen: Situation, elapsed_s: float) -> float:
        power = self._profile.response.acceleration_kt_per_s
        excess = quantities.speed_excess_kt(seen) / power
        throttle = clamp(self._trim.throttle - excess * elapsed_s / 150, 0, 1)
        self._trim = self._trim._replace(throttle=throttle)
        climb_kt_per_s = GRAVITY_FPS2 / FPS_PER_KNOT * math.radians(quantities.climb_deg(seen))
        return climb_kt_per_s / power - excess / 8

    def _rudder_ease(self) -> float:
        """Less pedal where the rudder is strong, and none where it does nothing."""
        side_g = abs(self._profile.response.side_g)
        return min(1.0, 0.2 / side_g) if side_g > 0.005 else 0.0
