"""A practice flight, stepped once for each decision, under the paper's rule for passing a goal."""

from math import cos, hypot, radians, sin
from random import Random

import numpy as np

from ...aircraft.profile import Profile
from ...aircraft.units import clamp
from ...bridges.headless import headless
from ...bridges.simulator import DECISION_S
from ...bridges.weather import Weather
from ...missions.mission import Mission
from ...missions.navigator import Navigator
from ..flight import Flight
from ..pilot import Situation
from .pilot import positioned
from .policy import PaperPolicy

SORTIE_HZ = 30
GRACE_STEPS = 20  # after one goal, before a growing distance means that the next is passed

Misses = tuple[float, float]  # horizontal and vertical, in feet: one for each task
LOST: Misses = (10_000.0, 10_000.0)  # stands for a goal that was never reached


class Sortie:
    def __init__(
        self,
        policy: PaperPolicy,
        profile: Profile,
        mission: Mission,
        weather: Weather,
        rng: np.random.Generator,
        grace_steps: int = GRACE_STEPS,
    ) -> None:
        air, choices = rng.integers(2**63, size=2).tolist()
        self.choices = Random(choices)  # for the learners: one draw costs far less than NumPy's
        self._simulator = headless(profile, weather, air, SORTIE_HZ)
        self._flight = Flight(self._simulator, mission, profile)
        self.situation = self._flight.reset()
        assert isinstance(self._flight.navigator, Navigator), "runways are not practised"
        self._navigator = self._flight.navigator
        self._trim = self.situation.controls._replace(throttle=policy.throttle)
        self._decision_s = policy.decision_s
        self._unwatched = range(round(policy.decision_s / DECISION_S) - 1)
        self._grace_steps, self._steps_on_leg = grace_steps, 0
        self.crashed = self.over = False

    def step(self, aileron: float, elevator: float) -> Misses | None:
        """Hold the stick this far from trim until the next decision. Tells of a goal passed."""
        simulator, navigator, before = self._simulator, self._navigator, self.situation
        controls = positioned(self._trim, aileron, elevator)
        for _ in self._unwatched:
            simulator.step(controls)
        now = self._flight.step(controls)
        self._steps_on_leg += 1
        if (
            self._steps_on_leg > self._grace_steps
            and now.target.window == before.target.window
            and now.target.distance_ft > before.target.distance_ft
        ):
            navigator.advance(now.state)
            now = now._replace(target=navigator.sight(now.state))
        self.situation, self.crashed = now, simulator.crashed
        self.over = self.crashed or navigator.finished
        if now.target.window == before.target.window:
            return None
        self._steps_on_leg = 0
        return _closest(before, self._decision_s)


def _closest(situation: Situation, within_s: float) -> Misses:
    """How near the target the aircraft comes in the next moments."""
    state, target = situation.state, situation.target
    bearing_rad, speed_fps = radians(target.bearing_deg), hypot(state.north_fps, state.east_fps)
    ahead_ft = target.distance_ft * cos(bearing_rad)
    time_s = clamp(ahead_ft / (speed_fps + 1e-6), 0.0, within_s)
    horizontal_ft = hypot(ahead_ft - speed_fps * time_s, target.distance_ft * sin(bearing_rad))
    return horizontal_ft, abs(target.height_ft + state.down_fps * time_s)
