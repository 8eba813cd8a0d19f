"""A rule for the edge of the envelope, which lessons and practice meet too seldom to teach."""

import math

from ...aircraft.profile import Profile
from ...aircraft.units import FPS_PER_KNOT, GRAVITY_FPS2
from ...bridges.headless import headless
from ...bridges.weather import CALM
from ...missions.courses import cruise_start
from ...missions.mission import Leg, Mission, lay_out
from ..flight import PRACTICE_HZ, fly
from ..relations import graded
from .policy import RulesPolicy
from .schema import Rule

_WHEN = {"speed_falls": "short", "stall_is": "near"}
_NEAR_OVER_STALL, _FAR_OVER_STALL = 1.1, 1.6
_CLEAR_OVER_STALL = 1.25
_TRIES = (1, -1, 2, -2, 4, -4)  # times the climb goal's range
_TOO_STEEP_DEG = 4.0  # beyond the steepest steady climb, as a strong downdraft makes any climb
_HIGHEST_CLIMB_FT = 20_000.0


def with_stall_rule(policy: RulesPolicy, profile: Profile) -> RulesPolicy:
    """Chase a window that is too high to reach, and keep the mildest rule that holds the speed."""
    goal = policy.en_route.goals.get("climb_deg")
    if goal is None or _WHEN.keys() & policy.relations.keys():
        return policy
    stall_kt = profile.limits.stall_kt
    short_kt = max(profile.cruise.airspeed_kt - _CLEAR_OVER_STALL * stall_kt, 0.1 * stall_kt)
    relations = policy.relations | {
        "speed_falls": graded("speed_excess_kt", {"short": -short_kt, "not": 0}),
        "stall_is": graded(
            "airspeed_kt", {"near": _NEAR_OVER_STALL * stall_kt, "far": _FAR_OVER_STALL * stall_kt}
        ),
    }
    rule_lists = ([*goal.rules, Rule(when=_WHEN, then=times * goal.range[1])] for times in _TRIES)
    candidates = [policy] + [
        policy.but(relations=relations).with_goal("climb_deg", rules=rules) for rules in rule_lists
    ]
    mission, clear_kt = _too_steep(profile), _CLEAR_OVER_STALL * stall_kt
    return next(
        (each for each in candidates if _slowest_kt(each, profile, mission) >= clear_kt), policy
    )


def _too_steep(profile: Profile) -> Mission:
    """Long enough to lose all the speed above the stall twice over."""
    start, limits = cruise_start(profile), profile.limits
    slowing_kt_per_s = GRAVITY_FPS2 / FPS_PER_KNOT * math.radians(_TOO_STEEP_DEG)
    length_s = 2 * (profile.cruise.airspeed_kt - limits.stall_kt) / slowing_kt_per_s
    slope = math.tan(math.radians(limits.climb_deg + _TOO_STEEP_DEG))
    climb_ft = min(length_s * profile.true_airspeed_fps * slope, _HIGHEST_CLIMB_FT)
    leg = Leg(distance_ft=climb_ft / slope, climb_ft=climb_ft)
    return Mission(start=start, waypoints=lay_out(start, [leg]))


def _slowest_kt(policy: RulesPolicy, profile: Profile, mission: Mission) -> float:
    simulator = headless(profile, CALM, 0, PRACTICE_HZ)
    return float(fly(policy.en_route_pilot(), simulator, mission, profile)["airspeed_kt"].min())
