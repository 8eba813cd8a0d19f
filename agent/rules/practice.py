"""The flights on which rules are improved, and what each flight costs."""

from dataclasses import dataclass

import numpy as np

from ...aircraft.profile import Profile
from ...bridges.headless import headless
from ...bridges.weather import PAPER, ROUGH
from ...missions.courses import Purpose, chance, cruise_start, random_leg
from ...missions.mission import Mission, lay_out
from ...missions.scoring import find_passes, stick_travel_per_s
from ...missions.trace import Trace
from ..flight import fly
from .policy import RulesPolicy

PRACTICE_HZ = 60
_WEATHERS = (ROUGH, PAPER.but(delay_s=0.1), ROUGH)
_FINE_FT = 0.5
_LOST_FT = 3000.0
TRAVEL = 2.0


@dataclass(frozen=True)
class Practice:
    profile: Profile
    seed: int

    def cost(self, policy: RulesPolicy, episode: int) -> float:
        profile, rng = self.profile, chance(Purpose.PRACTICE, self.seed, episode)
        start = cruise_start(profile)
        legs = [random_leg(profile, rng, (1.6, 2.2)) for _ in range(2)]
        mission = Mission(start=start, waypoints=lay_out(start, legs))
        weather = _WEATHERS[episode % len(_WEATHERS)]
        simulator = headless(profile, weather, int(rng.integers(2**63)), PRACTICE_HZ)
        limit_s = 1.5 * sum(leg.distance_ft for leg in legs) / profile.true_airspeed_fps
        trace = fly(policy.pilot(), simulator, mission, profile, limit_s=limit_s)
        return self._judge(trace, mission)

    def _judge(self, trace: Trace, mission: Mission) -> float:
        passes = find_passes(trace, mission.waypoints)
        offsets_ft = np.minimum(np.abs([each[:2] for each in passes]), _LOST_FT)
        miss = np.log(_FINE_FT + np.hypot(*offsets_ft.T)).mean()
        return float(
            miss + TRAVEL * stick_travel_per_s(trace) + 0.3 * stick_travel_per_s(trace, ["rudder"])
        )
