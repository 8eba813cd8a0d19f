"""The steps of training, for both presets."""

from dataclasses import replace
from itertools import pairwise

from ...aircraft.errors import Refusal
from ...aircraft.profile import Profile
from ...aircraft.units import wrap_deg
from ...bridges.simulator import DECISION_S
from ...missions.courses import cruise_start
from ...missions.geodesy import distance_and_course
from ...missions.loading import DEFAULT_MISSION, load_mission
from ...missions.mission import Leg, Mission, lay_out
from ...missions.trace import Trace
from ..lessons import instructor_lessons
from ..methods import Schooling
from .cloning import examples, printed_space, shown, taught
from .customising import customised
from .exploring import explored
from .improving import improved_by_legs, improved_by_rq
from .inferring import inferred
from .policy import PaperPolicy
from .tuning import tuned_space

REACTION_S = 0.3

# What the eight-goal mission was laid out for.
_MISSION_UNIT_FT = 4360.0
_MISSION_SLOPE_DEG = 4.0


def lessons(schooling: Schooling) -> list[Trace]:
    mission = training_mission(schooling.profile, schooling.mission)
    return instructor_lessons(replace(schooling, mission=mission))


def clone(
    traces: list[Trace], schooling: Schooling, base: PaperPolicy | None = None
) -> PaperPolicy:
    profile = schooling.profile
    if base and schooling.as_printed:
        _require_preset(base, schooling)
    if base.as_printed if base else schooling.as_printed:
        space = base or customised(printed_space(profile), schooling.relations)
        return taught(space, traces, profile)
    taken = list(examples(traces, profile, DECISION_S, REACTION_S))
    space = base or customised(tuned_space(taken, profile), schooling.relations)
    return inferred(shown(space, traces, taken))


def improve(policy: PaperPolicy, schooling: Schooling) -> PaperPolicy:
    _require_preset(policy, schooling)
    mission = training_mission(schooling.profile, schooling.mission)
    if not policy.as_printed:
        return improved_by_legs(policy, mission, schooling)
    # The instructor may finish its own teaching, but must not put its moves among a person's.
    if {teacher.source for teacher in policy.teachers} == {"scripted"}:
        policy = explored(policy, schooling.profile, mission, schooling.seed)
    return improved_by_rq(policy, mission, schooling)


def training_mission(profile: Profile, chosen: Mission | None = None) -> Mission:
    """The chosen mission, or else the eight goals, scaled to what the aircraft can fly."""
    if chosen:
        if chosen.runway:
            raise Refusal(f"{chosen.name} uses a runway, and the paper's method only flies aloft")
        if not chosen.waypoints:
            raise Refusal(f"{chosen.name} has no waypoint, so there is no goal to practise")
        return chosen
    mission = load_mission(DEFAULT_MISSION, profile)
    stretch = round(profile.course_unit_ft / _MISSION_UNIT_FT, 1)
    steepen = profile.cruise.slope_deg / _MISSION_SLOPE_DEG
    if stretch == steepen == 1:
        return mission
    legs, arrival_deg = [], mission.start.heading_deg
    for before, after in pairwise([mission.start, *mission.waypoints]):
        distance_ft, course_deg = distance_and_course(before.lat, before.lon, after.lat, after.lon)
        climb_ft = (after.alt_ft - before.alt_ft) * stretch * steepen
        turn_deg, arrival_deg = wrap_deg(course_deg - arrival_deg), course_deg
        legs.append(Leg(distance_ft=distance_ft * stretch, turn_deg=turn_deg, climb_ft=climb_ft))
    start = cruise_start(profile)
    return mission.but(start=start, waypoints=lay_out(start, legs))


def _require_preset(policy: PaperPolicy, schooling: Schooling) -> None:
    if policy.as_printed != schooling.as_printed:
        how, advice = ("with", "pass") if policy.as_printed else ("without", "leave out")
        raise Refusal(f"this policy was made {how} --as-printed: {advice} that option to go on")
