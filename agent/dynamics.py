"""How an aircraft answers its controls and the gusts near straight flight, learned by flying it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..aircraft.profile import Profile
from ..aircraft.state import CONTROL_RANGE, Controls, State
from ..aircraft.units import clamp
from ..bridges.headless import headless
from ..bridges.weather import ROUGH
from ..missions.courses import Purpose, chance, cruise_start
from ..missions.mission import Leg, Mission, lay_out
from ..missions.trace import Trace
from .flight import PRACTICE_HZ, fly
from .pilot import Pilot, Situation
from .workers import Workers

Matrix = NDArray[np.float64]

POSITION = ("lon_deg", "alt_ft")
MOTION = State._fields[State._fields.index("roll_deg") : State._fields.index("load_g") + 1]
SENSED = POSITION + MOTION
MOVED = ("aileron", "elevator", "rudder", "throttle")

COURSE_DEG = 180.0  # due south: longitude is then cross-track, and the heading never wraps
_SOUNDING_S = 30.0
_SOUNDING_AIR = ROUGH.but(wind_share_of_cruise=0, delay_s=0)
_STIR_MEMORY = 0.6  # the share of one decision's stirring that is left at the next
_LEAST_ROWS = 400
_RIDGE = 1e-7


@dataclass(frozen=True)
class Dynamics:
    """One decision's change in each of SENSED, as a linear function of the last two decisions.

    Two decisions are enough to reveal the gusts, which no instrument shows. Sensed values are
    departures from `usual`, in units of `spread`.
    """

    usual: Matrix
    spread: Matrix
    by_motion: Matrix  # columns for now, then for one decision ago
    by_controls: Matrix  # likewise
    surprise: Matrix  # the covariance of what is left unexplained

    @classmethod
    def fitted(cls, traces: Sequence[Trace]) -> Self:
        sensed = [np.column_stack([trace[name] for name in SENSED]) for trace in traces]
        usual, spread = np.concatenate(sensed).mean(axis=0), np.concatenate(sensed).std(axis=0)
        spread = np.maximum(spread, 1e-9)
        causes, changes = [], []
        for trace, values in zip(traces, sensed, strict=True):
            motion = (values / spread)[:, len(POSITION) :]
            moved = np.column_stack([trace[name] for name in MOVED])
            cause = np.hstack([motion[1:-1], motion[:-2], moved[1:-1], moved[:-2]])
            change = np.diff(values / spread, axis=0)[1:]
            causes.append(cause - cause.mean(axis=0))
            changes.append(change - change.mean(axis=0))
        cause, change = np.concatenate(causes), np.concatenate(changes)
        normal = cause.T @ cause + _RIDGE * len(cause) * np.diag(cause.var(axis=0) + 1e-9)
        effects = np.asarray(np.linalg.solve(normal, cause.T @ change).T, float)
        by_motion, by_controls = np.split(effects, [2 * len(MOTION)], axis=1)
        return cls(usual, spread, by_motion, by_controls, np.cov((change - cause @ effects.T).T))


def straight_leg(profile: Profile, length_s: float) -> Mission:
    start = cruise_start(profile, COURSE_DEG)
    leg = Leg(distance_ft=length_s * profile.true_airspeed_fps)
    return Mission(start=start, waypoints=lay_out(start, [leg]))


class Soundings:
    """Straight flights through turbulence with the controls stirred."""

    def __init__(self, new_pilot: Callable[[], Pilot], profile: Profile, seed: int) -> None:
        self._sound = partial(_sound, new_pilot, profile, seed)
        self._flown: list[Trace] = []

    def dynamics(self, flights: int, workers: Workers) -> Dynamics | None:
        """From this many flights, earlier ones included. None if the pilot cannot fly straight."""
        self._flown += workers.map(self._sound, range(len(self._flown), flights))
        traces = [trace for trace in self._flown if len(trace) > 20]
        return Dynamics.fitted(traces) if sum(map(len, traces)) >= _LEAST_ROWS else None


def _sound(new_pilot: Callable[[], Pilot], profile: Profile, seed: int, number: int) -> Trace:
    """One such flight, as far as it stayed near straight and level."""
    rng = chance(Purpose.PRACTICE, seed, 0, number)
    simulator = headless(profile, _SOUNDING_AIR, int(rng.integers(2**63)), PRACTICE_HZ)
    mission = straight_leg(profile, 1.4 * _SOUNDING_S)
    trace = fly(
        _Stirred(new_pilot(), profile, rng), simulator, mission, profile, limit_s=_SOUNDING_S
    )
    upset = (
        (np.abs(trace["roll_deg"]) > 35)
        | (np.abs(trace["heading_deg"] - COURSE_DEG) > 30)
        | (np.abs(trace["load_g"] - 1) > 1.5)
        | (np.abs(trace["airspeed_kt"] / profile.cruise.airspeed_kt - 1) > 0.3)
    )
    return trace.select(slice(int(np.argmax(np.r_[upset, True]))))


class _Stirred:
    """A pilot whose controls are jogged at random, which tells their effect from the gusts'."""

    def __init__(self, pilot: Pilot, profile: Profile, rng: np.random.Generator) -> None:
        self.flown_by, self.stage = pilot.flown_by, pilot.stage
        self._pilot, self._rng = pilot, rng
        response = profile.response
        strengths = np.abs(
            [response.roll_rate_dps / 6, response.load_g / 0.2, response.side_g / 0.04, 10]
        )
        self._sizes = 1 / np.maximum(strengths, 1 / 0.15)
        self._stir = np.zeros(len(MOVED))

    def decide(self, situation: Situation) -> Controls:
        controls = self._pilot.decide(situation)
        fresh = self._sizes * self._rng.standard_normal(len(MOVED))
        self._stir = _STIR_MEMORY * self._stir + (1 - _STIR_MEMORY**2) ** 0.5 * fresh
        stirred = {
            name: clamp(getattr(controls, name) + stir, *CONTROL_RANGE[name])
            for name, stir in zip(MOVED, self._stir.tolist(), strict=True)
        }
        return controls._replace(**stirred)
