"""Making a profile for an aircraft that has none, from a few short test flights."""

import math
from pathlib import Path

import numpy as np

from ..aircraft.errors import Refusal
from ..aircraft.files import bundled_names
from ..aircraft.profile import (
    BUNDLED_PROFILES,
    FLIGHTGEAR_PREFIX,
    Cruise,
    Limits,
    Profile,
    Response,
    provisional_profile,
    read_profile,
)
from ..aircraft.state import Controls, State
from ..aircraft.units import FPS_PER_KNOT, GRAVITY_FPS2, clamp
from ..bridges.headless import headless
from ..bridges.jsbsim.models import Model, find_model
from ..bridges.jsbsim.survey import Stall, find_stall, trim_throttle
from ..bridges.simulator import DECISION_S
from ..bridges.weather import CALM
from ..missions.courses import cruise_start
from ..missions.mission import Mission

# Multiples of the stall speed, best first. A failed trim can take seconds, so the list is short.
_CRUISE_OVER_STALL = (2.1, 1.75, 1.5, 2.7, 1.3)
_USUAL_SPEEDS = 3  # the rest are tried only if none of these trims
_COMFORTABLE_THROTTLE = 0.76
_HIGHEST_FT = 50_000
_DOWNDRAFT_FPS = 6.0  # that a course must leave the power to climb through
_PULSE = 0.05
_WEAK_PULL_G = 0.5
_BENCHMARK_BANK_DEG = 60.0
_BENCHMARK_ROLL_S = 2.5  # the slowest roll into a steep turn that a standard course has room for


def load_profile(aircraft: str | Path) -> Profile:
    """The profile in a file, a bundled one, or one measured now from a JSBSim model."""
    if Path(aircraft).suffix.lower() in (".yaml", ".yml"):
        return read_profile(Path(aircraft))
    if str(aircraft).startswith(FLIGHTGEAR_PREFIX):
        return provisional_profile(str(aircraft))
    if aircraft in bundled_names(BUNDLED_PROFILES):
        return read_profile(BUNDLED_PROFILES / f"{aircraft}.yaml")
    return measure_profile(str(aircraft))


def measure_profile(
    model_name: str,
    airspeed_kt: float | None = None,
    alt_ft: float | None = None,
    slope_deg: float | None = None,
) -> Profile:
    """Whatever part of the cruise is not given is chosen to suit the model."""
    model = find_model(model_name)
    stall = find_stall(model)
    cruise = _find_cruise(model, stall, airspeed_kt, alt_ft)
    source = str(model.file) if Path(model_name).exists() else model_name
    draft = Profile.model_construct(name=model.name, model=source, cruise=cruise)
    return flight_tested(draft, stall, slope_deg)


def flight_tested(draft: Profile, stall: Stall, slope_deg: float | None = None) -> Profile:
    """The draft, which needs only a cruise and a model, with its response and limits measured."""
    response, limits = _TestBench(draft).measure(stall)
    if slope_deg is None:
        spare_deg = limits.climb_deg - math.degrees(_DOWNDRAFT_FPS / draft.true_airspeed_fps)
        slope_deg = round(clamp(min(0.45 * spare_deg, 0.6 * limits.descent_deg), 0.3, 4.0), 1)
    cruise = draft.cruise.but(slope_deg=slope_deg, turn_room=_turn_room(draft, response, limits))
    fields = {"cruise": cruise.plain(), "response": response, "limits": limits}
    return Profile.checked(dict(draft) | fields, draft.name)


def _find_cruise(
    model: Model, stall: Stall, airspeed_kt: float | None, alt_ft: float | None
) -> Cruise:
    if alt_ft is None:
        alt_ft = 3000 if stall.airspeed_kt < 45 else 5000 if stall.airspeed_kt < 130 else 10_000
    usual_kt = [5 * round(ratio * stall.airspeed_kt / 5) for ratio in _CRUISE_OVER_STALL]
    speeds_kt = [airspeed_kt] if airspeed_kt else usual_kt
    throttles = {}
    for tried, speed_kt in enumerate(speeds_kt, 1):
        if (throttle := trim_throttle(model, speed_kt, alt_ft)) is not None:
            throttles[speed_kt] = throttle
        if throttles and (
            tried >= _USUAL_SPEEDS or min(throttles.values()) <= _COMFORTABLE_THROTTLE
        ):
            break
    if not throttles:
        listed = ", ".join(f"{speed_kt:.0f}" for speed_kt in sorted(speeds_kt))
        raise Refusal(
            f"{model.name} cannot fly level: no trim found at {listed} kt and {alt_ft:,.0f} ft"
        )
    speed_kt = min(throttles, key=throttles.__getitem__)
    throttle = round(clamp(throttles[speed_kt], 0, 1), 3)
    fields = {"airspeed_kt": speed_kt, "alt_ft": alt_ft, "throttle": throttle, "slope_deg": 0}
    return Cruise.checked(fields, model.name)


def _turn_room(profile: Profile, response: Response, limits: Limits) -> float:
    """How much longer than standard the legs must be, for a shallow bank or a slow roll."""
    speed_fps = profile.true_airspeed_fps
    radius_ft = speed_fps**2 / (GRAVITY_FPS2 * math.tan(math.radians(limits.bank_deg)))
    standard_radius_ft = profile.course_unit_ft / math.tan(math.radians(_BENCHMARK_BANK_DEG - 10))
    roll_s = limits.bank_deg / abs(response.roll_rate_dps) + response.roll_lag_s
    slow_roll_ft = 2 * max(roll_s - _BENCHMARK_ROLL_S, 0) * speed_fps
    return round(clamp((radius_ft + slow_roll_ft) / standard_radius_ft, 1, 20), 1)


class _TestBench:
    """Moves one control at a time from trim, and compares with a flight that leaves it alone."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._simulator = headless(profile, CALM, 0)
        self._mission = Mission(start=cruise_start(profile))

    def measure(self, stall: Stall) -> tuple[Response, Limits]:
        cruise = self.profile.cruise
        roll_rate_dps, roll_lag_s = self._step("aileron", 4 * _PULSE, "roll_rate_dps", 2.0)
        load_g, load_lag_s = self._step("elevator", -_PULSE, "load_g", 2.0)
        if abs(load_g) < _WEAK_PULL_G:  # perhaps only the play in the linkage
            load_g, load_lag_s = self._step("elevator", -5 * _PULSE, "load_g", 2.0)
        side_g, _ = self._step("rudder", 4 * _PULSE, "side_g", 2.0)
        if abs(roll_rate_dps) < 1 or abs(load_g) < 0.05:
            control = "ailerons" if abs(roll_rate_dps) < 1 else "elevator"
            raise Refusal(f"{self.profile.name} cannot be steered: it ignores its {control}")
        climb_deg = self._steady_slope_deg(1 - cruise.throttle)
        descent_deg = -self._steady_slope_deg(-cruise.throttle)
        power_g = math.sin(math.radians(climb_deg)) + math.sin(math.radians(descent_deg))
        response = Response(
            roll_rate_dps=round(roll_rate_dps, 1),
            roll_lag_s=roll_lag_s,
            load_g=round(load_g, 2),
            load_lag_s=load_lag_s,
            side_g=round(side_g, 3),
            acceleration_kt_per_s=round(max(power_g * GRAVITY_FPS2 / FPS_PER_KNOT, 0.05), 2),
        )
        stall_load_g = (cruise.airspeed_kt / stall.airspeed_kt) ** 2
        turn_load_g = clamp(min(0.7 * stall_load_g, 1 + 0.8 * abs(load_g)), 1.1, 2.4)
        limits = {
            "stall_kt": round(stall.airspeed_kt),
            "stall_alpha_deg": stall.alpha_deg,
            "max_kt": round(1.45 * cruise.airspeed_kt),
            "bank_deg": round(math.degrees(math.acos(1 / turn_load_g))),
            "max_load_g": round(clamp(stall_load_g, 2.5, 6.0), 1),
            "min_load_g": -1.0,
            "climb_deg": round(clamp(climb_deg, 0, 20), 1),
            "descent_deg": round(clamp(descent_deg, 1, 20), 1),
            "ceiling_ft": self._ceiling_ft(),
        }
        return response, Limits.checked(limits, self.profile.name)

    def _ceiling_ft(self) -> float | None:
        """The highest level flight at cruise speed. It climbs, since only a failed trim is slow."""
        if self.profile.model is None:
            return None
        cruise, model = self.profile.cruise, find_model(self.profile.model)
        alt_ft = cruise.alt_ft
        while alt_ft < _HIGHEST_FT and trim_throttle(model, cruise.airspeed_kt, alt_ft + 1000):
            alt_ft += 1000
        return alt_ft

    def _step(self, control: str, size: float, sensed: str, for_s: float) -> tuple[float, float]:
        """The peak response to full travel, and the time to reach 63 % of it."""
        change = self._change(control, size, for_s)[sensed]
        peak = change[np.abs(change).argmax()]
        lag_s = (int(np.argmax(change * peak >= 0.63 * peak**2)) + 1) * DECISION_S
        return float(peak / size), round(lag_s, 1)

    def _steady_slope_deg(self, throttle_change: float) -> float:
        """The slope at which the energy gained from a throttle change would all go to height."""
        last_s = 2.0
        change = self._change("throttle", throttle_change, 6.0)["energy_ft"]
        gain_fps = (change[-1] - change[-1 - round(last_s / DECISION_S)]) / last_s
        return math.degrees(math.asin(clamp(gain_fps / self.profile.true_airspeed_fps, -1, 1)))

    def _change(self, control: str, size: float, for_s: float) -> dict[str, np.ndarray]:
        moved, left = self._fly(control, size, for_s), self._fly(control, 0.0, for_s)
        return {name: moved[name] - left[name] for name in moved}

    def _fly(self, control: str, size: float, for_s: float) -> dict[str, np.ndarray]:
        simulator = self._simulator
        simulator.reset(self._mission)
        trimmed: Controls = simulator.controls
        controls = trimmed._replace(**{control: getattr(trimmed, control) + size})
        states = [simulator.step(controls) for _ in range(round(for_s / DECISION_S))]
        if simulator.crashed:
            raise Refusal(f"{self.profile.name} cannot fly: its physics fail in level flight")
        flown = dict(zip(State._fields, np.array(states).T, strict=True))
        speed_squared = flown["north_fps"] ** 2 + flown["east_fps"] ** 2 + flown["down_fps"] ** 2
        return flown | {"energy_ft": flown["alt_ft"] + speed_squared / (2 * GRAVITY_FPS2)}
