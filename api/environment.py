"""The benchmark's task as a Gymnasium environment, for comparing other learners."""

import math
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ..agent import quantities
from ..agent.flight import Flight
from ..agent.pilot import Situation
from ..aircraft.profile import Profile
from ..aircraft.state import CONTROL_RANGE, Controls
from ..aircraft.units import GRAVITY_FPS2, clamp
from ..bridges.headless import headless
from ..bridges.jsbsim.simulator import SCORING_HZ
from ..bridges.simulator import DECISION_S
from ..bridges.weather import named_weather
from ..missions.courses import random_course
from ..missions.loading import load_mission
from ..missions.scoring import find_passes
from ..missions.trace import Heading, Row, Trace
from .fleet import AircraftChoice, choose_aircraft

Array = NDArray[np.float32]

_MOVED = ("aileron", "elevator", "throttle")
_FULL_ROLL_DPS, _FULL_PULL_G, _FULL_THROTTLE = 60.0, 2.0, 0.5
_OBSERVATION_LIMIT = 10.0
_LEAD = 4.0
_WINDOW_REWARD = 0.3
_LOST_REWARD = -5.0
_LOST_FT = 500.0
_LOST_BANK_DEG, _LOST_CLIMB_DEG = 100.0, 40.0


class Scaling:
    """Between a situation and controls, and the arrays that a neural network likes."""

    def __init__(self, profile: Profile) -> None:
        response = profile.response
        self._one_g_dps = math.degrees(GRAVITY_FPS2 / profile.true_airspeed_fps)
        self._speed_kt = 0.1 * profile.cruise.airspeed_kt
        reaches = _FULL_ROLL_DPS / abs(response.roll_rate_dps), _FULL_PULL_G / abs(response.load_g)
        self._reaches = (*(min(reach, 1.0) for reach in reaches), _FULL_THROTTLE)

    def aim_g(self, situation: Situation) -> tuple[float, float]:
        """The acceleration, right and up, that would soon point the flight path at the window."""
        drifts_dps = quantities.window_right_dps(situation), quantities.window_above_dps(situation)
        right, up = (_LEAD * drift_dps / self._one_g_dps for drift_dps in drifts_dps)
        return clamp(right, -1.7, 1.7), clamp(up, -0.7, 0.7)

    def observation(self, situation: Situation, trim: Controls) -> Array:
        state = situation.state
        sensed = [
            *(math.asinh(3 * each) for each in self.aim_g(situation)),
            2 / (1 + situation.target.time_s),
            state.roll_deg / 30,
            state.roll_rate_dps / 30,
            state.pitch_rate_dps / self._one_g_dps,
            quantities.climb_deg(situation) / 5,
            2 * quantities.lift_g(situation),
            quantities.turn_load_g(situation),
            4 * state.side_g,
            quantities.speed_excess_kt(situation) / self._speed_kt,
            *(
                (getattr(situation.controls, name) - getattr(trim, name)) / reach
                for name, reach in zip(_MOVED, self._reaches, strict=True)
            ),
        ]
        return np.clip(np.array(sensed, np.float32), -_OBSERVATION_LIMIT, _OBSERVATION_LIMIT)

    def controls(self, action: Array, trim: Controls) -> Controls:
        moved = {
            name: clamp(getattr(trim, name) + reach * clamp(share, -1, 1), *CONTROL_RANGE[name])
            for name, reach, share in zip(_MOVED, self._reaches, action.tolist(), strict=True)
        }
        return trim._replace(**moved)


class WindowsEnv(gymnasium.Env[Array, Array]):
    """Fly through a mission's windows, or a new random course in each episode.

    Observation: 14 numbers of order 1. The turn and the pull that the window calls for, its
    nearness, bank, roll rate, pitch rate, climb, upward acceleration, a level turn's load,
    sideways acceleration, excess speed, and the three controls.

    Action: aileron, elevator and throttle from their trimmed positions, each from -1 to 1.

    Reward: each second, 1 less the gaps from the bank, pull and speed that the window calls for,
    and less the stick's travel times `travel_cost`. At each window, 0.3 ln(100 ft / (1 ft + miss)).
    For a lost flight, -5.

    Ending: terminated by a crash, 100 degrees of bank, 40 of climb or dive, or flying away from
    the window; truncated after the last window. `info["miss_ft"]` is set as each window is passed.
    """

    def __init__(
        self,
        aircraft: AircraftChoice = None,
        mission: str | Path | None = None,
        weather: str = "paper",
        decisions_per_step: int = 1,
        physics_hz: int = SCORING_HZ,
        travel_cost: float = 0.05,
    ) -> None:
        self.profile = choose_aircraft(aircraft)
        self.scaling = Scaling(self.profile)
        self._mission = load_mission(mission, self.profile) if mission else None
        self._weather, self._physics_hz = named_weather(weather), physics_hz
        self._decisions, self._travel_cost = decisions_per_step, travel_cost
        self.observation_space = gymnasium.spaces.Box(
            -_OBSERVATION_LIMIT, _OBSERVATION_LIMIT, (14,)
        )
        self.action_space = gymnasium.spaces.Box(-1.0, 1.0, (len(_MOVED),))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        air_seed = int(self.np_random.integers(2**63))
        simulator = headless(self.profile, self._weather, air_seed, self._physics_hz)
        mission = self._mission or random_course(self.profile, self.np_random)
        self._rows: list[Row] = []
        self._flight = Flight(simulator, mission, self.profile, self._rows.append)
        situation = self._flight.reset()
        self._trim = situation.controls
        return self.scaling.observation(situation, self._trim), {}

    def step(self, action: Array) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        flight = self._flight
        before = situation = flight.situation
        controls = self.scaling.controls(action, self._trim)
        for _ in range(self._decisions):
            situation = flight.step(controls)
        travel = sum(
            abs(now - then) for now, then in zip(controls[:2], before.controls, strict=False)
        )
        reward = (
            1 - self._astray(situation)
        ) * self._decisions * DECISION_S - self._travel_cost * travel
        info = {}
        if situation.target.window > before.target.window:
            info["miss_ft"] = self._miss_ft(before.target.window)
            reward += _WINDOW_REWARD * math.log(100 / (1 + min(info["miss_ft"], 1000)))
        lost = (
            flight.simulator.crashed
            or abs(situation.state.roll_deg) > _LOST_BANK_DEG
            or abs(quantities.climb_deg(situation)) > _LOST_CLIMB_DEG
            or (abs(situation.target.bearing_deg) > 90 and situation.target.distance_ft > _LOST_FT)
        )
        observation = self.scaling.observation(situation, self._trim)
        return observation, reward + lost * _LOST_REWARD, lost, flight.over and not lost, info

    def _astray(self, situation: Situation) -> float:
        right_g, up_g = self.scaling.aim_g(situation)
        return (
            abs(math.degrees(math.atan(right_g)) - situation.state.roll_deg) / 30
            + abs(up_g - quantities.lift_g(situation))
            + abs(quantities.speed_excess_kt(situation)) / situation.target.airspeed_kt
        )

    def _miss_ft(self, window: int) -> float:
        flight = self._flight
        leg = [*self._rows, self._rows[-1]._replace(state=flight.situation.state)]
        del self._rows[:-1]
        trace = Trace.of_rows(Heading(), leg)
        return find_passes(trace, [flight.mission.waypoints[window]])[0].miss_ft


gymnasium.register("rpilot/Windows-v0", f"{__name__}:WindowsEnv")
