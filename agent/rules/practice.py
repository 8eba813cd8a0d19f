"""Practice flights in the simulator, and what each of them cost."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...aircraft.profile import Profile
from ...aircraft.units import clamp
from ...bridges.headless import headless
from ...bridges.weather import PAPER, ROUGH
from ...missions.courses import LEG_UNITS, Purpose, chance, cruise_start, random_leg
from ...missions.mission import Mission, lay_out
from ...missions.scoring import find_passes, stick_travel_per_s
from ...missions.trace import Trace
from ..dynamics import Matrix
from ..flight import PRACTICE_HZ, fly
from ..pilot import Pilot
from ..search import Vector
from .aims import RUDDER_COST, THROTTLE_COST, Aims, Tally
from .cloning import STYLE_QUANTILE

SIDEWAYS, UPWARD = 0, 1  # the two halves of flying, which are credited separately
_WEATHERS = (ROUGH, PAPER.but(delay_s=0.1), ROUGH, ROUGH)
_LEGS = 2
_LEG_UNITS = (1.7, 2.2)  # short and sharp: the hard end of the benchmark's legs
_MAX_TURN_DEG = 70.0
_ROUTE_UNITS = (3.5, 4.5)
_ROUTE_TURN_DEG = 25.0
_ROUTE_CLIMB_FT = 3000.0
_ROUTE_STEEPNESS = 0.6  # of the aircraft's limits
_SAFE_OVER_STALL = 1.3
_CIRCUIT_OVER_STALL = 1.6
_SPEED_COST = 8.0
_LOST_FT = 3000.0


class Outcome(NamedTuple):
    misses_ft: list[float]
    halves: Matrix  # a `Tally` for each half of flying


@dataclass(frozen=True)
class Practice:
    profile: Profile
    seed: int
    aims: Aims
    mission: Mission | None = None  # else a short random course each time

    def fly(self, pilot: Pilot, episode: int, purpose: Purpose = Purpose.PRACTICE) -> Outcome:
        profile, rng = self.profile, chance(purpose, self.seed, episode)
        weather = _WEATHERS[episode % len(_WEATHERS)]
        simulator = headless(profile, weather, int(rng.integers(2**63)), PRACTICE_HZ)
        if self.mission:
            return self._outcome(fly(pilot, simulator, self.mission, profile), self.mission)
        mission, length_ft = (_route if episode % len(_WEATHERS) == 1 else _course)(profile, rng)
        limit_s = 1.8 * length_ft / profile.true_airspeed_fps
        return self._outcome(fly(pilot, simulator, mission, profile, limit_s=limit_s), mission)

    def cost(self, outcome: Outcome) -> float:
        return self.aims.cost(Tally(*outcome.halves.sum(axis=0)))

    def credit(self, first: Outcome, second: Outcome) -> Vector:
        """How much more the first flight cost through each half, with the other half held equal."""
        middle, cost = (first.halves + second.halves).sum(axis=0) / 2, self.aims.cost
        apart = (first.halves - second.halves) / 2
        return np.array(
            [cost(Tally(*middle + half)) - cost(Tally(*middle - half)) for half in apart]
        )

    def _outcome(self, trace: Trace, mission: Mission) -> Outcome:
        passes = find_passes(trace, mission.waypoints)
        offsets_ft = np.minimum(np.abs([each[:2] for each in passes]), _LOST_FT)
        # Most stick work is done at the windows, which are further apart on a usual course.
        spacing = 1.0 if self.mission else sum(_LEG_UNITS) / sum(LEG_UNITS)
        travels = [spacing * stick_travel_per_s(trace, [each]) for each in ("aileron", "elevator")]
        others = [self._sideways_costs(trace, mission), self._upward_costs(trace, mission)]
        halves = np.array([(offsets_ft**2).mean(axis=0), travels, others]).T
        return Outcome([each.miss_ft for each in passes], halves)

    def _sideways_costs(self, trace: Trace, mission: Mission) -> float:
        bank_deg = np.abs(trace["roll_deg"])
        return (
            0.1
            * _over(bank_deg.max(), min(self.profile.limits.bank_deg, mission.max_bank_deg or 90))
            + 2 * _over(np.quantile(bank_deg, STYLE_QUANTILE) / self.aims.bank_deg, 1)
            + RUDDER_COST * stick_travel_per_s(trace, ["rudder"])
        )

    def _upward_costs(self, trace: Trace, mission: Mission) -> float:
        limits = self.profile.limits
        ground_fps = np.hypot(trace["north_fps"], trace["east_fps"])
        climb_deg = np.degrees(np.abs(np.arctan2(trace["down_fps"], ground_fps)))
        wanted_kt = mission.waypoints[0].airspeed_kt or mission.start.airspeed_kt
        return (
            0.2 * _over(trace["alpha_deg"].max(), 0.8 * limits.stall_alpha_deg)
            + 10 * _over(_SAFE_OVER_STALL, trace["airspeed_kt"].min() / limits.stall_kt)
            + 2 * _over(trace["load_g"].max(), 0.85 * limits.max_load_g)
            + _over(-trace["load_g"].min(), 0)
            + _over(np.quantile(climb_deg, STYLE_QUANTILE) / self.aims.climb_deg, 1)
            + _SPEED_COST * float(np.abs(trace["airspeed_kt"] / wanted_kt - 1).mean())
            + THROTTLE_COST * stick_travel_per_s(trace, ["throttle"])
        )


def _course(profile: Profile, rng: np.random.Generator) -> tuple[Mission, float]:
    """A short random course, and its length."""
    start = cruise_start(profile)
    legs = [random_leg(profile, rng, _LEG_UNITS, _MAX_TURN_DEG) for _ in range(_LEGS)]
    return Mission(start=start, waypoints=lay_out(start, legs)), sum(
        leg.distance_ft for leg in legs
    )


def _route(profile: Profile, rng: np.random.Generator) -> tuple[Mission, float]:
    """A long leg as people's routes have them, steep or with a change of speed, and its length."""
    start, limits, cruise_kt = cruise_start(profile), profile.limits, profile.cruise.airspeed_kt
    leg, speed_kt = random_leg(profile, rng, _ROUTE_UNITS, _ROUTE_TURN_DEG), cruise_kt
    if rng.random() < 0.5:
        slope_deg = _ROUTE_STEEPNESS * rng.uniform(-limits.descent_deg, limits.climb_deg)
        climb_ft = leg.distance_ft * np.tan(np.radians(slope_deg))
        leg = leg.but(climb_ft=clamp(climb_ft, -start.alt_ft / 2, _ROUTE_CLIMB_FT))
    else:
        leg = leg.but(climb_ft=0.0)
        slowest_kt = clamp(_CIRCUIT_OVER_STALL * limits.stall_kt, 0.68 * cruise_kt, cruise_kt)
        speed_kt = rng.uniform(slowest_kt, 1.1 * cruise_kt)
    windows = [window.but(airspeed_kt=speed_kt) for window in lay_out(start, [leg])]
    return Mission(start=start, waypoints=windows, max_bank_deg=30), leg.distance_ft


def _over(value: float, limit: float) -> float:
    return max(float(value) - limit, 0.0)
