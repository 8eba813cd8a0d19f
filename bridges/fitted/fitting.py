"""Fitting forces and moments to traces, by least squares on each step between two rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ...aircraft.flight_model import (
    PITCH_EQUATIONS,
    PITCH_TERMS,
    ROLL_EQUATIONS,
    ROLL_TERMS,
    FlightModel,
    pitch_terms,
    roll_terms,
)
from ...aircraft.units import GRAVITY_FPS2, true_airspeed_fps
from ...missions.logs.motion import Column, body_axes, true_airspeeds_fps
from ...missions.trace import Trace
from ..simulator import DECISION_S

_DELAYS_S = [step / 40 for step in range(-8, 11)]
_SPAN_STEPS = 3  # equations are summed over several steps, which evens out uneven frames
_NEAR_CRUISE = 0.5  # a row's weight halves where the pressure's logarithm is this far off
_ENGINE_LAGS_S = (0.1, 0.3, 0.7, 1.5, 3.0)
_OUTLIER_SPREADS = 4.0
# Where a term hardly varies in the traces, this keeps its coefficient near zero.
_RIDGE = 1e-4
_USUAL_SIZES = {"alpha_squared": 0.005, "power_by_speed": 2.0, "weight": 0.3, "power": 0.5}
_USUAL_SIZE = 0.05


@dataclass(frozen=True)
class _Flight:
    """A stretch, as the means of its quantities over each step."""

    trace: Trace
    cruise_kt: float
    cruise_fps: float

    @cached_property
    def step_s(self) -> Column:
        return np.diff(self.trace["time_s"])

    @cached_property
    def sensed(self) -> dict[str, Column]:
        trace = self.trace
        nose, wing, floor = body_axes(trace.columns)
        velocity = np.column_stack([trace["north_fps"], trace["east_fps"], trace["down_fps"]])
        speed_fps = np.maximum(true_airspeeds_fps(trace["airspeed_kt"], trace["alt_ft"]), 1.0)
        roll, pitch = np.radians(trace["roll_deg"]), np.radians(trace["pitch_deg"])
        rolling, pitching, turning = (
            np.radians(trace[f"{angle}_rate_dps"]) for angle in ("roll", "pitch", "heading")
        )
        air = velocity - _wind_fps(velocity, speed_fps, wing)
        at_rows = {
            "pressure": (trace["airspeed_kt"] / self.cruise_kt) ** 2,
            "speed": speed_fps / self.cruise_fps,
            "alpha": np.radians(trace["alpha_deg"]),
            "sideslip": (air * wing).sum(axis=1) / speed_fps,
            "p": rolling - turning * np.sin(pitch),
            "q": pitching * np.cos(roll) + turning * np.cos(pitch) * np.sin(roll),
            "r": turning * np.cos(pitch) * np.cos(roll) - pitching * np.sin(roll),
            "weight": floor[:, 2],
            "seat_upward_g": trace["load_g"],
            "seat_sideways_g": trace["side_g"],
        }
        felt_g = np.diff(velocity, axis=0) / self.step_s[:, None] / GRAVITY_FPS2 - [0, 0, 1]
        forces = {"forward_g": nose, "sideways_g": wing, "upward_g": -floor}
        moments = {"rolling": "p", "pitching": "q", "yawing": "r"}
        return (
            {name: _between(column) for name, column in at_rows.items()}
            | {name: (felt_g * _between(axis)).sum(axis=1) for name, axis in forces.items()}
            | {name: np.diff(at_rows[rate]) / self.step_s for name, rate in moments.items()}
        )

    def spanned(self, steps: Column) -> Column:
        """Means over a few steps in a row, along the last axis."""

        def summed(values: Column) -> Column:
            return sliding_window_view(values, _SPAN_STEPS, axis=-1).sum(axis=-1)

        return summed(steps * self.step_s) / summed(self.step_s)

    def held(self, control: str, delay_s: float) -> Column:
        """A control's mean over each step, once it has arrived."""
        clock_s, positions = self.trace["time_s"], self.trace[control]
        edges_s = np.r_[clock_s[0] - 1, clock_s, clock_s[-1] + 1]
        area = np.r_[0, np.cumsum(np.r_[positions[0], positions] * np.diff(edges_s))]
        return np.diff(np.interp(clock_s - delay_s, edges_s, area)) / self.step_s

    def power(self, lag_s: float) -> Column:
        from scipy.signal import lfilter

        throttle, kept = self.trace["throttle"], np.exp(-np.median(self.step_s) / lag_s)
        return throttle[0] + _between(
            np.asarray(lfilter([0, 1 - kept], [1, -kept], throttle - throttle[0]))
        )

    def terms(self, delay_s: float, lag_s: float) -> tuple[Column, Column]:
        sensed, power = self.sensed, self.power(lag_s)
        flow = sensed["pressure"], sensed["speed"]
        aileron, elevator, rudder = (
            self.held(each, delay_s) for each in ("aileron", "elevator", "rudder")
        )
        pitching = pitch_terms(
            *flow, sensed["alpha"], sensed["q"], sensed["weight"], elevator, power
        )
        rolling = roll_terms(
            *flow,
            sensed["sideslip"],
            sensed["p"],
            sensed["r"],
            aileron,
            rudder,
            power,
            sensed["alpha"],
        )
        return self.spanned(np.array(pitching)).T, self.spanned(np.array(rolling)).T


def fit_flight_model(stretches: Sequence[Trace], airspeed_kt: float, alt_ft: float) -> FlightModel:
    """The model of unbroken, airborne stretches, about the given cruise."""
    cruise_fps = true_airspeed_fps(airspeed_kt, alt_ft)
    flights = [_Flight(_thinned(each), airspeed_kt, cruise_fps) for each in stretches]

    def sensed(name: str) -> Column:
        return np.concatenate([each.spanned(each.sensed[name]) for each in flights])

    nearness = 1 / (1 + (np.log(sensed("pressure") + 1e-6) / _NEAR_CRUISE) ** 4)

    def fitted(
        delay_s: float, lag_s: float, *names: str
    ) -> dict[str, tuple[dict[str, float], float]]:
        pitching, rolling = map(
            np.concatenate, zip(*(each.terms(delay_s, lag_s) for each in flights), strict=True)
        )
        return {
            name: _regress(
                *((pitching, PITCH_TERMS) if name in PITCH_EQUATIONS else (rolling, ROLL_TERMS)),
                sensed(name),
                nearness,
            )
            for name in names
        }

    def explained(delay_s: float, lag_s: float, *names: str) -> float:
        return sum(share for _, share in fitted(delay_s, lag_s, *names).values())

    lag_s = max(_ENGINE_LAGS_S, key=lambda each: explained(0.0, each, "forward_g"))
    delay_s = max(_DELAYS_S, key=lambda each: explained(each, lag_s, "rolling", "pitching"))
    fits = fitted(delay_s, lag_s, *PITCH_EQUATIONS, *ROLL_EQUATIONS)
    return FlightModel(
        # A recorder sees a move of the stick only at a later row, so it can seem to act early.
        delay_s=max(delay_s, 0.0),
        engine_lag_s=lag_s,
        equations={name: terms for name, (terms, _) in fits.items()},
        explained={name: round(share, 3) for name, (_, share) in fits.items()},
    )


def _regress(
    table: Column, terms: Sequence[str], outcome: Column, trust: Column
) -> tuple[dict[str, float], float]:
    """The coefficients, and the share explained. Bumps and glitches count for little."""
    sizes = [0.0 if term == "constant" else _USUAL_SIZES.get(term, _USUAL_SIZE) for term in terms]
    doubt = np.diag(np.square(sizes)) * _RIDGE * trust.sum()
    weights, coefficients = trust, np.zeros(len(terms))
    for _ in range(3):
        weighted = table.T * weights
        coefficients = np.linalg.lstsq(weighted @ table + doubt, weighted @ outcome)[0]
        errors = np.abs(outcome - table @ coefficients)
        weights = trust / np.maximum(errors / (_OUTLIER_SPREADS * np.median(errors) + 1e-12), 1)
    spread = np.square(outcome - np.average(outcome, weights=trust)) @ trust
    share = 1 - np.square(outcome - table @ coefficients) @ trust / max(spread, 1e-12)
    rounded = (float(f"{each:.5g}") for each in coefficients)
    return dict(zip(terms, rounded, strict=True)), float(share)


def _wind_fps(velocity: Column, speed_fps: Column, wing: Column) -> NDArray[np.float64]:
    """The steady wind: it gives the airspeed and, failing a turn to show more, no sideslip."""
    wind = np.zeros(3)
    for _ in range(4):
        air = velocity - wind
        size_fps = np.maximum(np.linalg.norm(air, axis=1), 1.0)
        slopes = np.vstack([air / size_fps[:, None], 0.03 * wing])[:, :2]
        gaps_fps = np.r_[size_fps - speed_fps, 0.03 * (air * wing).sum(axis=1)]
        wind[:2] += np.linalg.lstsq(slopes, gaps_fps)[0]
    return wind


def _between(rows: Column) -> Column:
    return (rows[1:] + rows[:-1]) / 2


def _thinned(trace: Trace) -> Trace:
    """With steps long enough for a change to show above the rounding."""
    slots = np.floor((trace["time_s"] - trace["time_s"][0]) / (0.7 * DECISION_S))
    return trace.select(np.unique(slots, return_index=True)[1])
