"""What improvement strives for. Rehearsal and practice both minimise this one cost."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from ...aircraft.profile import Profile
from ...aircraft.units import GRAVITY_FPS2, clamp
from ...missions.courses import LEG_UNITS, MAX_TURN_DEG
from ..methods import Schooling
from ..pilot import EN_ROUTE
from .cloning import safe_bank_deg
from .policy import RulesPolicy
from .schema import Rule

RUDDER_COST = 1.0  # of a full travel each second; the stick's is set by `Aims`
THROTTLE_COST = 0.7
_FINE_FT = 0.6  # misses well below this are all as good
_STICK_TRAVEL_PER_S = (0.05, 0.2)  # the least and the most that is aimed for, unless told
_LEAST_BOLDNESS = 0.9  # of the teacher's bank into a turn
_GUST_FPS = 10.0
_CORRECTION_DEG = 3.0  # of climb, for the last moments before a window


class Tally(NamedTuple):
    squared_miss_ft2: float
    stick_travel_per_s: float
    other: float  # rudder and throttle work, and all that is beyond the style or the envelope


@dataclass(frozen=True)
class Aims:
    """The manner of flying to keep to: the teacher's, unless the user frees it."""

    bank_deg: float
    climb_deg: float
    stick_travel_per_s: float
    turn_entries: tuple[Rule, ...] = ()  # the teacher's banks with the window far off

    @staticmethod
    def of(policy: RulesPolicy, schooling: Schooling) -> "Aims":
        style, most_travel = policy.style, _STICK_TRAVEL_PER_S[1]
        if style is None or schooling.free_style:
            return Aims(90.0, 90.0, schooling.stick_travel or most_travel)
        travel = schooling.stick_travel or clamp(style.stick_travel_per_s, *_STICK_TRAVEL_PER_S)
        return Aims(
            max(style.bank_deg, 5.0), max(style.climb_deg, 1.0), travel, _turn_entries(policy)
        )

    def as_bold(self, policy: RulesPolicy) -> RulesPolicy:
        """No cost asks for more bank than a window needs, so a bold teacher's is kept here."""
        least = {
            tuple(rule.when.items()): _LEAST_BOLDNESS * rule.then for rule in self.turn_entries
        }
        stage = policy.stages[EN_ROUTE].revalued(
            lambda rule: max(rule.then, least.get(tuple(rule.when.items()), -math.inf))
        )
        return policy.but(stages=policy.stages | {EN_ROUTE: stage})

    def cost(self, tally: Tally) -> float:
        """In logarithms, so that halving the miss is worth the same at any size."""
        busy = max(tally.stick_travel_per_s, 0.0) / self.stick_travel_per_s
        miss = math.log(_FINE_FT**2 + max(tally.squared_miss_ft2, 0.0)) / 2
        return miss + math.log1p(0.25 * busy**4) / 2 + math.log1p(max(tally.other, 0.0))


def _turn_entries(policy: RulesPolicy) -> tuple[Rule, ...]:
    goal = policy.stages[EN_ROUTE].goals.get("roll_deg")
    if goal is None:
        return ()
    far_off = (rule for rule in goal.rules if rule.when.get("window_comes") == "later")
    return tuple(rule for rule in far_off if 0 < rule.then < goal.range[1])


def with_room(policy: RulesPolicy, schooling: Schooling) -> RulesPolicy:
    """The traces' banks and climbs, widened to what courses need and cut to what is safe."""
    stage = policy.stages[EN_ROUTE]
    goals = dict(stage.goals)
    for name, (needed, safe) in _needed_and_safe(schooling.profile).items():
        if name in goals:
            shown = safe if schooling.free_style else goals[name].range[1]
            size = round(min(max(shown, needed), safe), 1)
            goals[name] = goals[name].but(range=(-size, size))
    return policy.but(stages=policy.stages | {EN_ROUTE: stage.but(goals=goals)})


def with_full_climb(policy: RulesPolicy, profile: Profile) -> RulesPolicy:
    """Routes are checked against the aircraft's steepest climb, so the rules must allow it."""
    stage, (_, safe_deg) = policy.stages[EN_ROUTE], _needed_and_safe(profile)["climb_deg"]
    if "climb_deg" not in stage.goals:
        return policy
    goal = stage.goals["climb_deg"].but(range=(-round(safe_deg, 1), round(safe_deg, 1)))
    stage = stage.but(goals=stage.goals | {"climb_deg": goal})
    return policy.but(stages=policy.stages | {EN_ROUTE: stage})


def _needed_and_safe(profile: Profile) -> dict[str, tuple[float, float]]:
    speed_fps, limits = profile.true_airspeed_fps, profile.limits
    radius_ft = LEG_UNITS[0] * profile.course_unit_ft / (3 * math.sin(math.radians(MAX_TURN_DEG)))
    bank_deg = math.degrees(math.atan(speed_fps**2 / (GRAVITY_FPS2 * radius_ft)))
    gust_deg = math.degrees(_GUST_FPS / speed_fps) + _CORRECTION_DEG
    climb_deg = 1.5 * profile.cruise.slope_deg + gust_deg
    return {
        "roll_deg": (bank_deg, safe_bank_deg(profile)),
        "climb_deg": (climb_deg, max(limits.climb_deg + gust_deg, climb_deg)),
    }
