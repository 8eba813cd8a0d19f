"""One headless flight at a time, repeatable from a seed."""

import cmath
import math
from collections import deque

import numpy as np

from ...aircraft.errors import Refusal
from ...aircraft.profile import Profile
from ...aircraft.state import STICK, Controls, State
from ...aircraft.units import DEGREES_PER_RADIAN, GRAVITY_FPS2
from ...missions.mission import Mission
from ..simulator import DECISION_S, DECISIONS_PER_S, GROUND_CONTACT_FT
from ..weather import CALM, Weather
from .ground import Ground, lowest_ground_ft
from .models import find_model, getters, load, setters
from .starting import engine_count, line_up, place, require_wheels, trim_level, untrim

SCORING_HZ = 120
_MILSPEC_TURBULENCE = 3
_GUSTS_FLATTEN_FT = 200.0  # air cannot flow through the ground
_SENSORS = (
    "simulation/sim-time-sec",
    "position/lat-geod-deg",
    "position/long-gc-deg",
    "position/h-sl-ft",
    "position/h-agl-ft",
    "attitude/phi-deg",
    "attitude/theta-deg",
    "attitude/psi-deg",
    "velocities/vc-kts",
    "velocities/v-north-fps",
    "velocities/v-east-fps",
    "velocities/v-down-fps",
    "velocities/phidot-rad_sec",
    "velocities/thetadot-rad_sec",
    "velocities/psidot-rad_sec",
    "aero/alpha-deg",
    "accelerations/a-pilot-y-ft_sec2",
    "accelerations/a-pilot-z-ft_sec2",
)


class JSBSim:
    """Flies a profile's model. Every `reset` meets the same air, which the seed decides."""

    def __init__(
        self, profile: Profile, weather: Weather = CALM, seed: int = 0, physics_hz: int = SCORING_HZ
    ) -> None:
        if profile.model is None:
            raise Refusal(f"{profile.name} has no JSBSim model: only FlightGear can run it")
        self._model = find_model(profile.model)
        self._profile, self._weather, self._seed = profile, weather, seed
        self._physics_hz = physics_hz
        self._steps = range(round(physics_hz * DECISION_S))
        self.controls = Controls()
        self.crashed = False

    def reset(self, mission: Mission) -> State:
        weather = self._weather
        self._rng = np.random.default_rng(self._seed)
        self.fdm = fdm = load(self._model, self._physics_hz)
        fdm["propulsion/fuel_freeze"] = 1  # the models carry too little for a long route
        wind_fps, wind_from_deg = weather.wind(self._rng, self._profile.true_airspeed_fps)
        self._ground = self._start(mission, wind_fps, wind_from_deg + 180)
        fdm["atmosphere/randomseed"] = int(self._rng.integers(1, 2**31 - 1))
        if weather.turbulence:
            fdm["atmosphere/turb-type"] = _MILSPEC_TURBULENCE
            fdm["atmosphere/turbulence/milspec/severity"] = weather.turbulence
            fdm["atmosphere/turbulence/milspec/windspeed_at_20ft_AGL-fps"] = wind_fps
        self._connect()
        self.controls = Controls(
            aileron=fdm["fcs/aileron-cmd-norm"],
            elevator=fdm["fcs/elevator-cmd-norm"],
            rudder=-fdm["fcs/rudder-cmd-norm"],
            throttle=fdm["fcs/throttle-cmd-norm"],
            gear=fdm["gear/gear-cmd-norm"],
        )
        self._on_the_way = deque([self.controls] * round(weather.delay_s / DECISION_S))
        self._decisions = 0
        self.crashed = False
        self._state = self._sense()
        return self._state

    def step(self, controls: Controls) -> State:
        self.controls = controls
        self._on_the_way.append(controls)
        arrived = self._on_the_way.popleft()
        self._apply(arrived)
        if self._weather.gust_fps and self._decisions % DECISIONS_PER_S == 0:
            self._draw_gust()
        self._decisions += 1
        run, ground = self._run, self._ground
        if ground:
            if self._decisions % DECISIONS_PER_S == 1:
                ground.follow_terrain(self._state)
            ground.apply(arrived)
            ground.run(self._steps, self._state)
        else:
            for _ in self._steps:
                run()
        state = self._sense()
        if math.isfinite(sum(state)):
            self._state = state
            self.crashed = ground.wrecked(state) if ground else state.agl_ft < GROUND_CONTACT_FT
        else:
            self.crashed = True
        return self._state

    def _start(self, mission: Mission, wind_fps: float, wind_to_deg: float) -> Ground | None:
        fdm = self.fdm
        if mission.runway:
            require_wheels(fdm)
            fdm["ic/terrain-elevation-ft"] = lowest_ground_ft(mission)
        if mission.takeoff:
            line_up(fdm, mission.takeoff)
        else:
            airspeed_kt = mission.start.airspeed_kt or self._profile.cruise.airspeed_kt
            place(fdm, mission.start, airspeed_kt, wind_fps, wind_to_deg)
            trim_level(fdm)
        if not mission.runway:
            return None
        untrim(fdm)
        return Ground(fdm, mission, cmath.rect(wind_fps, math.radians(wind_to_deg)))

    def _connect(self) -> None:
        fdm, engines = self.fdm, range(engine_count(self.fdm))
        self._run = fdm.run
        self._sensors = getters(fdm, _SENSORS)
        self._stick = setters(fdm, (f"fcs/{axis}-cmd-norm" for axis in STICK))
        self._throttles = setters(fdm, (f"fcs/throttle-cmd-norm[{each}]" for each in engines))
        self._gusts = setters(fdm, (f"atmosphere/gust-{w}-fps" for w in ("north", "east", "down")))

    def _apply(self, controls: Controls) -> None:
        aileron, elevator, rudder = self._stick
        aileron(controls.aileron)
        elevator(controls.elevator)
        rudder(-controls.rudder)
        for throttle in self._throttles:
            throttle(controls.throttle)

    def _draw_gust(self) -> None:
        draws = self._rng.random(3).tolist()
        upward = min(self._state.agl_ft / _GUSTS_FLATTEN_FT, 1.0) if self._ground else 1.0
        for gust, draw, share in zip(self._gusts, draws, (0.5, 0.5, upward), strict=True):
            gust((2 * draw - 1) * share * self._weather.gust_fps)

    def _sense(self) -> State:
        values = [read() for read in self._sensors]
        values[12] *= DEGREES_PER_RADIAN
        values[13] *= DEGREES_PER_RADIAN
        values[14] *= DEGREES_PER_RADIAN
        values[16] /= GRAVITY_FPS2
        values[17] /= -GRAVITY_FPS2
        return State._make((*values, self._ground.wheels_down if self._ground else 0))
