from dataclasses import replace

import numpy as np
import pytest

from rpilot.agent import rules
from rpilot.agent.dynamics import Soundings
from rpilot.agent.instructor import Manner
from rpilot.agent.lessons import instructor_lessons
from rpilot.agent.methods import Schooling, load_policy
from rpilot.agent.pilot import EN_ROUTE
from rpilot.agent.profiling import load_profile
from rpilot.agent.rules import improving
from rpilot.agent.rules.aims import Aims
from rpilot.agent.rules.leg_model import LegModel
from rpilot.agent.rules.linear import LinearRules
from rpilot.agent.rules.rehearsal import ROUNDS
from rpilot.agent.rules.stalling import with_stall_rule
from rpilot.agent.trials import Entrant, Trial
from rpilot.agent.workers import Workers
from rpilot.bridges.weather import CALM, PAPER, ROUGH
from rpilot.missions.courses import cruise_start
from rpilot.missions.mission import Leg, Mission, lay_out


def score(policy, profile, weather=PAPER, flights=3):
    return Trial(Entrant.policy(policy, profile), profile, weather).scorecard(flights, Workers(1))


def values(policy, output):
    return np.array([rule.then for rule in policy.stages[EN_ROUTE].rule_sets[output].rules])


def with_columns(traces, change, names):
    return [
        replace(each, columns=each.columns | {name: change(each[name]) for name in names})
        for each in traces
    ]


def test_the_clone_beats_its_instructor_and_learning_beats_the_clone(t6, t6_clone):
    instructor = Trial(Entrant.instructor(t6), t6).scorecard(3, Workers(1))
    cloned = score(t6_clone, t6)
    policy = rules.improve(t6_clone, Schooling(t6, flights=48))
    improved = score(policy, t6)
    assert improved.passed == 1
    assert policy.stages[EN_ROUTE].goals["climb_deg"].range[1] > t6.limits.climb_deg + 4
    assert improved.median_miss_ft < 1.5 < cloned.median_miss_ft < instructor.median_miss_ft
    assert [point.flights for point in policy.learning_curve] == [0, 16, 32, 48]


def test_four_flights_of_learning_mend_a_clone_of_brief_lessons(t6):
    schooling = Schooling(t6, flights=4)
    cloned = rules.clone(rules.lessons(schooling), schooling)
    policy = rules.improve(cloned, schooling)
    assert [point.flights for point in policy.learning_curve] == [0, 4]
    assert score(policy, t6).median_miss_ft < 2 < score(cloned, t6).median_miss_ft


def test_more_training_keeps_a_range_that_was_edited_and_only_validated_rules(t6):
    kept = []
    edited = load_policy("t6texan2").with_goal("climb_deg", range=(-6, 6))
    policy = improving.improve(edited, Schooling(t6, flights=4, keep=kept.append))
    assert policy.en_route.goals["climb_deg"].range == (-6, 6)
    assert kept == [policy]


def test_rules_that_shake_the_aircraft_are_weakened_until_they_can_be_rehearsed():
    concorde = load_profile("Concorde")
    schooling = Schooling(concorde, flights=4)
    shaky = rules.clone(rules.lessons(schooling), schooling)
    assert Soundings(shaky.pilot, concorde, 0).dynamics(4, Workers(1)) is None
    assert score(rules.improve(shaky, schooling), concorde, flights=1).stick_travel_per_s < 0.5


def test_a_window_too_high_to_reach_is_given_up_before_the_stall():
    cub = load_profile("J3Cub")
    schooling = Schooling(cub, flights=4)
    eager = rules.improve(rules.clone(rules.lessons(schooling), schooling), schooling)
    start = cruise_start(cub)
    steep = Mission(start=start, waypoints=lay_out(start, [Leg(distance_ft=6000, climb_ft=900)]))
    before, after = (
        Trial(Entrant.policy(each, cub), cub, CALM, steep).scorecard(1, Workers(1))
        for each in (eager, with_stall_rule(eager, cub))
    )
    assert after.guard_interventions == 0 < before.guard_interventions


def test_the_instructors_traces_say_that_they_are_scripted(t6_lessons, t6_clone):
    assert {lesson.heading.source for lesson in t6_lessons} == {"scripted"}
    assert [(each.source, each.flights) for each in t6_clone.teachers] == [("scripted", 5)]


def test_a_clone_of_shuffled_sticks_cannot_fly(t6, t6_lessons):
    shuffle = np.random.default_rng(0).permutation
    lessons = with_columns(t6_lessons, shuffle, ["aileron", "elevator", "rudder", "throttle"])
    assert score(rules.clone(lessons, Schooling(t6)), t6, flights=1).passed == 0


def test_a_rules_sign_comes_from_the_traces(t6, t6_lessons, t6_clone):
    reversed_stick = rules.clone(with_columns(t6_lessons, np.negative, ["elevator"]), Schooling(t6))
    assert values(reversed_stick, "elevator") == pytest.approx(-values(t6_clone, "elevator"))
    assert values(t6_clone, "elevator")[0] < 0 < values(t6_clone, "aileron")[0]


def test_a_control_that_the_pilot_never_moved_is_left_alone(t6, t6_lessons):
    policy = rules.clone(with_columns(t6_lessons, np.zeros_like, ["rudder"]), Schooling(t6))
    assert policy.stages[EN_ROUTE].effects["rudder"].range == (0, 0)
    assert not values(policy, "rudder").any()


def test_corrections_move_the_goals_and_the_style_toward_the_pilot(t6, t6_clone):
    gentler = instructor_lessons(Schooling(t6), 1, Manner(bank_deg=30))
    corrected = rules.clone(gentler, Schooling(t6), t6_clone)
    assert values(corrected, "roll_deg")[-1] < 0.8 * values(t6_clone, "roll_deg")[-1]
    assert corrected.style.bank_deg < t6_clone.style.bank_deg - 5
    assert list(values(corrected, "aileron")) == list(values(t6_clone, "aileron"))


def test_the_rehearsals_gradient_is_its_costs_slope(t6, t6_clone):
    stage = t6_clone.stages[EN_ROUTE]
    dynamics = Soundings(t6_clone.pilot, t6, 0).dynamics(4, Workers(1))
    leg = LegModel(dynamics, t6, stage, Aims(60, 10, 0.1), ROUNDS[-1].doubts)
    linear = LinearRules(t6_clone.relations, stage, leg)
    at = np.array([rule.then for _, each in stage.rule_lists() for rule in each])
    gradient = linear.gradient(at, leg.cost(linear.gains(at))[1])
    nudge = 1e-5 * at * np.random.default_rng(0).standard_normal(len(at))
    above, below = (leg.cost(linear.gains(at + each))[0] for each in (nudge, -nudge))
    assert gradient @ nudge == pytest.approx((above - below) / 2, rel=1e-3)


@pytest.mark.parametrize("name", ["J3Cub", "c172p", "OV10", "t6texan2", "737", "f16"])
def test_each_bundled_policy_flies_its_aircraft_closely_in_rough_air(name):
    policy, profile = load_policy(name), load_profile(name)
    assert policy.stages[EN_ROUTE].goals["climb_deg"].range[1] > profile.limits.climb_deg + 2
    card = score(policy, profile, ROUGH, flights=2)
    assert card.median_miss_ft < 3
    assert card.crashes == 0


def test_a_pilot_who_flies_away_runs_out_of_time(t6, t6_clone):
    blank = t6_clone.revalued(lambda _: 0.0)
    assert Trial(Entrant.policy(blank, t6), t6, CALM).fly(0).duration_s < 3000


@pytest.mark.parametrize(("free_style", "kept"), [(False, 0.9), (True, 0.1)])
def test_a_bold_teachers_turns_are_kept_unless_the_style_is_freed(t6, t6_clone, free_style, kept):
    aims = Aims.of(t6_clone, Schooling(t6, free_style=free_style))
    timid = aims.as_bold(t6_clone.revalued(lambda rule: rule.then / 10))
    now, _, later = values(timid, "roll_deg")[3:6] / values(t6_clone, "roll_deg")[3:6]
    assert (now, later) == pytest.approx((0.1, kept))


def test_a_clone_asks_for_no_more_bank_than_is_safe(t6, t6_lessons, t6_clone):
    assert max(np.abs(lesson["roll_deg"]).max() for lesson in t6_lessons) > 55
    assert t6_clone.stages[EN_ROUTE].goals["roll_deg"].range == (-60, 60)
