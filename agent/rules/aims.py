"""What improvement strives for. Rehearsal and practice both minimise this one cost."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from ...aircraft.profile import Profile
from ...aircraft.units import GRAVITY_FPS2, clamp
from ...missions.courses import LEG_UNITS, MAX_TURN_DEG
from ..methods import Schooling
from .cloning import safe_bank_deg
from .policy import RulesPolicy
from .schema import Rule

RUDDER_COST = 1.0  # of a full travel each second; the stick's is set by `Aims`
THROTTLE_COST = 0.7
_FINE_FT = 0.6  # misses well below this are all as good
_STICK_TRAVEL_PER_S = (0.05, 0.2)  # the least and the most that is aimed for, unless told
_LEAST_BOLDNESS = 0.9  # of the teacher's bank into a turn
_HOW_FAR_OFF = ("window_time_s", "window_distance_ft")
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
    turn_entries: tuple[Rule, ...] = ()  # the least banks to ask for with the window far off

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
        if not self.turn_entries:
            return policy
        least = {frozenset(rule.when.items()): rule.then for rule in self.turn_entries}

        def bold(rule: Rule) -> Rule:
            return rule.but(then=max(rule.then, least.get(frozenset(rule.when.items()), -math.inf)))

        rules = policy.en_route.goals["roll_deg"].rules
        return policy.with_goal("roll_deg", rules=[bold(rule) for rule in rules])

    def cost(self, tally: Tally) -> float:
        """In logarithms, so that halving the miss is worth the same at any size."""
        busy = max(tally.stick_travel_per_s, 0.0) / self.stick_travel_per_s
        miss = math.log(_FINE_FT**2 + max(tally.squared_miss_ft2, 0.0)) / 2
        return miss + math.log1p(0.25 * busy**4) / 2 + math.log1p(max(tally.other, 0.0))


def _turn_entries(policy: RulesPolicy) -> tuple[Rule, ...]:
    goal = policy.en_route.goals.get("roll_deg")
    if goal is None:
        return ()
    far_off = {
        (name, relation.labels[-1])
        for name, relation in policy.relations.items()
        if relation.quantity in _HOW_FAR_OFF
    }
    return tuple(
        rule.but(then=min(_LEAST_BOLDNESS * rule.then, goal.range[1]))
        for rule in goal.rules
        if far_off & rule.when.items() and rule.then > 0
    )


def with_room(policy: RulesPolicy, schooling: Schooling) -> RulesPolicy:
    """A clone's banks and climbs, widened to what courses need and cut to what is safe.

    A trained policy keeps its ranges, which its user may have edited, unless the style is freed.
    """
    if policy.trained and not schooling.free_style:
        return policy
    for name, (needed, safe) in _needed_and_safe(schooling.profile).items():
        if goal := policy.en_route.goals.get(name):
            shown = safe if schooling.free_style else goal.range[1]
            size = round(min(max(shown, needed), safe), 1)
            policy = policy.with_goal(name, range=(-size, size))
    return policy


def _needed_and_safe(profile: Profile) -> dict[str, tuple[float, float]]:
    speed_fps, limits = profile.true_airspeed_fps, profile.limits
    radius_ft = LEG_UNITS[0] * profile.course_unit_ft / (3 * math.sin(math.radians(MAX_TURN_DEG)))
    bank_deg = math.degrees(math.atan(speed_fps**2 / (GRAVITY_FPS2 * radius_ft)))
    gust_deg = math.degrees(_GUST_FPS / speed_fps) + _CORRECTION_DEG
    # Routes are checked against the aircraft's steepest climb, so the rules must allow it.
    climb_deg = max(limits.climb_deg, 1.5 * profile.cruise.slope_deg) + gust_deg
    return {"roll_deg": (bank_deg, safe_bank_deg(profile)), "climb_deg": (climb_deg, climb_deg)}
