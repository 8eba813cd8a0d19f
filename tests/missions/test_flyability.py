import re

import pytest

from rpilot.aircraft.units import FEET_PER_NM
from rpilot.missions.courses import Purpose, chance, cruise_start, random_course
from rpilot.missions.flyability import find_problems
from rpilot.missions.mission import Leg, Mission, lay_out


def problems(profile, *legs, max_bank_deg=30):
    start = cruise_start(profile)
    waypoints = lay_out(start, [Leg(**leg) for leg in legs])
    mission = Mission(start=start, waypoints=waypoints, follow_legs=True, max_bank_deg=max_bank_deg)
    return find_problems(mission, profile)


def figure(problem, before):
    return float(re.search(rf"{before} ([\d,.]*\d)", problem.fix)[1].replace(",", ""))


def test_each_fix_for_a_tight_leg_works(c172):
    first, tight = {"distance_ft": 9000}, {"distance_ft": 2500, "turn_deg": 120, "name": "BEND"}
    (problem,) = problems(c172, first, tight)
    assert str(problem).startswith("leg 2 (to BEND) is too tight: turning 120° at 95 kt")
    longer = {"distance_ft": figure(problem, "lengthen it to") * FEET_PER_NM}
    assert not problems(c172, first, tight | longer)
    assert not problems(c172, first, tight | {"airspeed_kt": figure(problem, "airspeed_kt to")})
    assert not problems(c172, first, tight, max_bank_deg=figure(problem, "max_bank_deg to"))


@pytest.mark.parametrize("climb_ft", [2000, -2000])
def test_each_fix_for_a_steep_leg_works(c172, climb_ft):
    (problem,) = problems(c172, {"distance_ft": 10_000, "climb_ft": climb_ft})
    assert problem.fault == "too steep" and "at 11.3°" in problem.cause
    assert not problems(c172, {"distance_ft": 10_000, "alt_ft": figure(problem, "its end to")})
    longer_ft = figure(problem, "lengthen it to") * FEET_PER_NM
    assert not problems(c172, {"distance_ft": longer_ft, "climb_ft": climb_ft})


def test_height_that_one_leg_cannot_gain_is_owed_by_the_next(c172):
    legs = {"distance_ft": 5000, "climb_ft": 2000}, {"distance_ft": 5000}, {"distance_ft": 50_000}
    assert [problem.leg for problem in problems(c172, *legs)] == [1, 2]


def test_a_turn_that_one_leg_cannot_finish_is_owed_by_the_next(c172):
    legs = {"distance_ft": 9000}, {"distance_ft": 400, "turn_deg": 50}, {"distance_ft": 900}
    assert [problem.leg for problem in problems(c172, *legs)] == [2, 3]


def test_a_window_above_the_ceiling_is_too_high(c172):
    low_powered = c172.but(limits=c172.limits.but(ceiling_ft=12_000))
    (problem,) = problems(low_powered, {"distance_ft": 3e6, "alt_ft": 13_000})
    assert problem.fault == "too high" and "12,000" in problem.fix


@pytest.mark.parametrize(("airspeed_kt", "fault"), [(45, "too slow"), (200, "too fast")])
def test_a_speed_outside_the_envelope_is_named_once(c172, airspeed_kt, fault):
    legs = {"distance_ft": 9000, "airspeed_kt": airspeed_kt}, {"distance_ft": 9000}
    assert [problem.fault for problem in problems(c172, *legs)] == [fault]


def test_benchmark_courses_raise_no_alarm(c172, t6):
    for profile in (c172, t6):
        for seed in range(20):
            assert not find_problems(random_course(profile, chance(Purpose.SCORING, seed)), profile)
