import numpy as np
import pytest

from rpilot.agent import paper
from rpilot.agent.methods import Schooling
from rpilot.agent.paper.cloning import printed_space
from rpilot.agent.paper.episodes import Episodes
from rpilot.agent.paper.method import training_mission
from rpilot.agent.paper.rq import Constants
from rpilot.agent.paper.sortie import Sortie
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant, Trial
from rpilot.aircraft.errors import Refusal
from rpilot.bridges.weather import CALM
from rpilot.missions.flyability import find_problems
from rpilot.missions.loading import load_mission
from rpilot.missions.mission import Leg, lay_out
from rpilot.missions.scorecard import score_flight
from rpilot.missions.trace import Heading


def one_goal(eight, **leg):
    return eight.but(waypoints=lay_out(eight.start, [Leg(**leg)]))


def test_practice_on_left_turns_tightens_the_clone_and_transfers(t6, tuned):
    practised = paper.improve(tuned, Schooling(t6, flights=40))
    curve = practised.learning_curve
    assert min(each.median_miss_ft for each in curve[1:]) < 0.7 * curve[0].median_miss_ft
    entrant = Entrant(lambda *_: practised.pilot(), Heading())
    trace = Trial(entrant, t6, mission=load_mission("four-goals", t6)).fly(0)
    assert max(score_flight(trace, trace.heading.mission).misses_ft) < 100
    assert set(trace["throttle"]) == {0.75}
    assert len(np.unique(trace["aileron"])) <= len(practised.tasks["aileron"].stick.moves)


def test_a_goal_is_given_up_once_it_recedes_after_twenty_steps(t6, eight, printed):
    behind = one_goal(eight, distance_ft=5000, turn_deg=180)
    sortie = Sortie(printed, t6, behind, CALM, np.random.default_rng(0))
    passes = [sortie.step(0, 0) for _ in range(21)]
    assert passes[:20] == [None] * 20
    assert passes[20][0] > 10_000
    assert sortie.over


def values_after_flying_straight(t6, mission, unknown=None):
    """With no discount and a rate of 1, each value is the last reward of its r-state."""
    policy = printed_space(t6).but(throttle=t6.cruise.throttle, decision_s=0.2)
    stick = policy.tasks["aileron"].stick.but(neutral=-0.01)
    policy.tasks["aileron"] = policy.tasks["aileron"].but(stick=stick)
    tables = policy.tables()
    for table in tables:
        table.values = {state: {2: 0.0} for state in table.r_states() if state[0] != unknown}
    constants = Constants(gamma=0, alpha=1)
    Episodes(policy, t6, mission, 0, CALM, constants).fly(tables, 0)
    return [{moves[2] for moves in table.values.values()} - {0} for table in tables]


def test_each_learner_is_rewarded_for_its_own_axis(t6, eight):
    aileron, elevator = values_after_flying_straight(
        t6, one_goal(eight, distance_ft=3000, climb_ft=300)
    )
    assert (aileron, elevator) == ({-1, 20}, {-1})


def test_an_r_state_with_no_r_action_costs_ten(t6, eight):
    near = 1
    for values in values_after_flying_straight(t6, one_goal(eight, distance_ft=3000), near):
        assert -10 in values


def test_the_instructor_never_explores_for_a_person(t6, printed):
    persons = printed.but(teachers=[each.but(source="recorded") for each in printed.teachers])
    practised = paper.improve(persons, Schooling(t6, flights=2, as_printed=True))
    assert practised.rule_count == printed.rule_count
    assert any(each.value for each in practised.tasks["elevator"].r_actions)


def test_presets_are_not_mixed(t6, printed):
    with pytest.raises(Refusal, match="made with --as-printed"):
        paper.improve(printed, Schooling(t6))


def test_a_mission_with_no_goal_is_refused(t6, eight, tuned):
    with pytest.raises(Refusal, match="no goal to practise"):
        paper.improve(tuned, Schooling(t6, mission=eight.but(waypoints=[])))


def test_the_eight_goals_are_scaled_only_for_an_aircraft_that_needs_it(t6, eight):
    assert training_mission(t6) == eight
    jet = load_profile("f16")
    assert find_problems(load_mission("eight-goals", jet), jet)
    assert not find_problems(training_mission(jet), jet)
