"""A rigid body, moved by the forces and moments that were fitted to an aircraft's traces."""

import math
from collections import deque
from math import asin, atan2, cos, degrees, sin, sqrt
from operator import mul
from typing import NamedTuple

import numpy as np

from ...aircraft.errors import Refusal
from ...aircraft.flight_model import (
    PITCH_EQUATIONS,
    PITCH_TERMS,
    ROLL_EQUATIONS,
    ROLL_TERMS,
    pitch_terms,
    roll_terms,
)
from ...aircraft.profile import Profile
from ...aircraft.state import Controls, State
from ...aircraft.units import GRAVITY_FPS2, clamp, true_airspeed_fps, wrap_deg
from ...missions.geodesy import radii_ft
from ...missions.mission import Mission
from ..simulator import DECISION_S, DECISIONS_PER_S, GROUND_CONTACT_FT
from ..weather import CALM, Weather

_STEPS = 4  # in a decision
_STEP_S = DECISION_S / _STEPS
_WIDEST_ANGLE_RAD = 0.4  # of alpha or sideslip: the fit says nothing of the air beyond it
_WILDEST_RATE = 30.0
# MIL-F-8785C at medium heights: the strength of each severity, and the scale of the eddies.
_TURBULENCE_FPS = (0.0, 1.0, 2.8, 7.3, 10.6, 15.9, 23.0, 29.0)
_EDDY_FT = 1750.0


class Trim(NamedTuple):
    alpha_rad: float
    sideslip_rad: float
    roll_rad: float
    controls: Controls


class FittedSimulator:
    """Flies a profile's `flight_model` over the sea. It knows no stall, flaps, wheels or runway."""

    def __init__(self, profile: Profile, weather: Weather = CALM, seed: int = 0) -> None:
        assert profile.flight_model
        self._profile, self._model = profile, profile.flight_model
        self._weather, self._seed = weather, seed
        self._pitch_rows = self._model.rows(PITCH_EQUATIONS, PITCH_TERMS)
        self._roll_rows = self._model.rows(ROLL_EQUATIONS, ROLL_TERMS)
        self._cruise_fps = profile.true_airspeed_fps
        self.controls = Controls()
        self.crashed = False

    def trim(self, airspeed_kt: float, alt_ft: float) -> Trim:
        """Straight and level flight, with the rudder centred."""
        from scipy.optimize import root

        pressure = (airspeed_kt / self._profile.cruise.airspeed_kt) ** 2
        speed = true_airspeed_fps(airspeed_kt, alt_ft) / self._cruise_fps

        def imbalance(unknowns: np.ndarray) -> list[float]:
            alpha, sideslip, roll, aileron, elevator, power = unknowns.tolist()
            terms = pitch_terms(pressure, speed, alpha, 0, cos(alpha), elevator, power)
            forward, upward, _, pitching = np.dot(self._pitch_rows, terms)
            terms = roll_terms(pressure, speed, sideslip, 0, 0, aileron, 0, power, alpha)
            sideways, _, rolling, yawing = np.dot(self._roll_rows, terms)
            return [
                forward - sin(alpha),
                upward - cos(alpha),
                pitching,
                sideways + sin(roll),
                rolling,
                yawing,
            ]

        solution = root(imbalance, [0, 0, 0, 0, 0, 0.7])
        alpha, sideslip, roll, aileron, elevator, power = solution.x.tolist()
        if not (solution.success and max(abs(aileron), abs(elevator)) < 1 and 0 <= power <= 1):
            raise Refusal(
                f"the model fitted to the {self._profile.name} cannot fly level at"
                f" {airspeed_kt:.0f} kt and {alt_ft:,.0f} ft"
            )
        return Trim(alpha, sideslip, roll, Controls(aileron, elevator, throttle=power))

    def reset(self, mission: Mission) -> State:
        if mission.runway:
            raise Refusal(
                f"the model fitted to the {self._profile.name} has no wheels: give it a mission"
                " without runways"
            )
        start, weather = mission.start, self._weather
        airspeed_kt = start.airspeed_kt or self._profile.cruise.airspeed_kt
        alpha, sideslip, roll, self.controls = self.trim(airspeed_kt, start.alt_ft)
        self._rng = np.random.default_rng(self._seed)
        wind_fps, wind_from_deg = weather.wind(self._rng, self._cruise_fps)
        wind_rad = math.radians(wind_from_deg)
        self._wind = [-wind_fps * cos(wind_rad), -wind_fps * sin(wind_rad), 0.0]
        self._gust, self._eddy = [0.0] * 3, [0.0] * 3
        speed_fps, heading = (
            true_airspeed_fps(airspeed_kt, start.alt_ft),
            math.radians(start.heading_deg),
        )
        track = heading + sideslip
        self._velocity = (
            speed_fps * cos(track) + self._wind[0],
            speed_fps * sin(track) + self._wind[1],
            0.0,
        )
        self._angles, self._rates = (roll, alpha + sideslip * roll, heading), (0.0, 0.0, 0.0)
        self._power = self.controls.throttle
        self._place = start.lat, start.lon, start.alt_ft
        late_s = weather.delay_s + self._model.delay_s
        self._on_the_way = deque([self.controls] * round(late_s / _STEP_S))
        self._decisions, self.crashed = 0, False
        self._state = self._fly(self.controls, self._wind, 0)
        return self._state

    def step(self, controls: Controls) -> State:
        self.controls = controls
        air = self._moving_air()
        self._decisions += 1
        if not self.crashed:
            state = self._fly(controls, air, _STEPS)
            sound = math.isfinite(sum(state)) and max(map(abs, self._rates)) < _WILDEST_RATE
            self.crashed = not (sound and GROUND_CONTACT_FT < state.alt_ft < 100_000)
            self._state = state if sound else self._state
        return self._state

    def _moving_air(self) -> list[float]:
        weather = self._weather
        if weather.gust_fps and self._decisions % DECISIONS_PER_S == 0:
            self._gust = (self._rng.uniform(-1, 1, 3) * [0.5, 0.5, 1] * weather.gust_fps).tolist()
        if weather.turbulence:
            kept = math.exp(-1.5 * DECISION_S * self._cruise_fps / _EDDY_FT)
            fresh = sqrt(1 - kept * kept) * _TURBULENCE_FPS[weather.turbulence]
            draws = self._rng.standard_normal(3).tolist()
            self._eddy = [
                kept * was + fresh * draw for was, draw in zip(self._eddy, draws, strict=True)
            ]
        return list(map(sum, zip(self._wind, self._gust, self._eddy, strict=True)))

    def _fly(self, controls: Controls, air_fps: list[float], steps: int) -> State:
        """Move on by `steps`, and sense. In scalars, since this is the inner loop of practice."""
        north, east, down = self._velocity
        (roll, pitch, heading), (p, q, r) = self._angles, self._rates
        lat_deg, lon_deg, alt_ft = self._place
        cruise_kt, power = self._profile.cruise.airspeed_kt, self._power
        cruise_here_fps = true_airspeed_fps(cruise_kt, alt_ft)
        north_ft = east_ft = 0.0
        applied, left = controls, steps
        while True:
            sr, cr, sp, cp = sin(roll), cos(roll), sin(pitch), cos(pitch)
            sh, ch = sin(heading), cos(heading)
            air_north, air_east, air_down = north - air_fps[0], east - air_fps[1], down - air_fps[2]
            ahead, right = air_north * ch + air_east * sh, air_east * ch - air_north * sh
            u, below = ahead * cp - air_down * sp, ahead * sp + air_down * cp
            v, w = right * cr + below * sr, below * cr - right * sr
            speed_fps = sqrt(u * u + v * v + w * w) + 1e-6
            alpha = clamp(atan2(w, u), -_WIDEST_ANGLE_RAD, _WIDEST_ANGLE_RAD)
            sideslip = clamp(asin(v / speed_fps), -_WIDEST_ANGLE_RAD, _WIDEST_ANGLE_RAD)
            ratio, speed = speed_fps / cruise_here_fps, speed_fps / self._cruise_fps
            if left:
                self._on_the_way.append(controls)
                applied = self._on_the_way.popleft()
            terms = pitch_terms(ratio * ratio, speed, alpha, q, cr * cp, applied.elevator, power)
            forward, upward, load_g, pitching = [
                sum(map(mul, row, terms)) for row in self._pitch_rows
            ]
            terms = roll_terms(
                ratio * ratio, speed, sideslip, p, r, applied.aileron, applied.rudder, power, alpha
            )
            sideways, side_g, rolling, yawing = [
                sum(map(mul, row, terms)) for row in self._roll_rows
            ]
            if left:
                p, q, r = p + rolling * _STEP_S, q + pitching * _STEP_S, r + yawing * _STEP_S
            turning = (q * sr + r * cr) / math.copysign(max(abs(cp), 0.02), cp)
            rates = p + turning * sp, q * cr - r * sr, turning
            if not left or not abs(p) + abs(q) + abs(r) + speed < 10 * _WILDEST_RATE:
                break
            left -= 1
            right, below = sideways * cr + upward * sr, sideways * sr - upward * cr
            ahead, gained_fps = forward * cp + below * sp, GRAVITY_FPS2 * _STEP_S
            north += (ahead * ch - right * sh) * gained_fps
            east += (ahead * sh + right * ch) * gained_fps
            down += (below * cp - forward * sp + 1) * gained_fps
            roll, pitch = roll + rates[0] * _STEP_S, pitch + rates[1] * _STEP_S
            heading += turning * _STEP_S
            north_ft, east_ft = north_ft + north * _STEP_S, east_ft + east * _STEP_S
            alt_ft -= down * _STEP_S
            power += (applied.throttle - power) * _STEP_S / self._model.engine_lag_s
        meridian_ft, parallel_ft = radii_ft(lat_deg, alt_ft)
        lat_deg += degrees(north_ft / meridian_ft)
        lon_deg = wrap_deg(lon_deg + degrees(east_ft / parallel_ft))
        self._velocity, self._place = (north, east, down), (lat_deg, lon_deg, alt_ft)
        self._angles, self._rates, self._power = (roll, pitch, heading), (p, q, r), power
        return State(
            self._decisions * DECISION_S,
            *self._place,
            alt_ft,
            wrap_deg(degrees(roll)),
            wrap_deg(degrees(pitch)),
            degrees(heading) % 360,
            cruise_kt * ratio,
            north,
            east,
            down,
            degrees(rates[0]),
            degrees(rates[1]),
            degrees(rates[2]),
            degrees(alpha),
            side_g,
            load_g,
        )
