import runpy
from pathlib import Path

import numpy as np
import pytest

from rpilot.agent.autopilot import autopilot
from rpilot.agent.flight import Flight
from rpilot.agent.guard import Guard
from rpilot.agent.methods import policy_for
from rpilot.agent.pilot import EN_ROUTE
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant, Trial
from rpilot.bridges.jsbsim.simulator import JSBSim
from rpilot.bridges.weather import PAPER, ROUGH
from rpilot.missions.courses import cruise_start
from rpilot.missions.mission import Leg, Mission, lay_out
from rpilot.missions.scorecard import score_flight
from rpilot.missions.trace import GUARD, POLICY, Trace

fly_upset = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/upsets.py"))["fly_upset"]


class Reckless:
    """Holds the controls where it is told to, whatever happens."""

    flown_by = POLICY

    def __init__(self, stage=EN_ROUTE, **held):
        self.stage, self._held = stage, held

    def decide(self, situation):
        return situation.controls._replace(**self._held)


def flown(pilot, profile, seconds, alt_ft=5000, legs=(), simulator=None):
    start = cruise_start(profile).but(alt_ft=alt_ft)
    mission = Mission(start=start, waypoints=lay_out(start, legs))
    simulator, rows = simulator or JSBSim(profile, PAPER), []
    flight = Flight(simulator, mission, profile, rows.append)
    situation = flight.reset()
    while not simulator.crashed and situation.state.time_s < seconds:
        situation = flight.step(pilot.decide(situation), pilot.flown_by)
    heading = Entrant.instructor(profile).heading.but(mission=mission, crashed=simulator.crashed)
    return Trace.of_rows(heading, rows)


@pytest.mark.parametrize("aircraft", ["c172p", "t6texan2"])
def test_upsets_end_upright_with_the_policy_flying(aircraft):
    profile = load_profile(aircraft)
    policy = policy_for(profile)
    outcomes = [fly_upset(autopilot(policy, profile), profile, number) for number in range(12)]
    assert all(outcome.recovered for outcome in outcomes)
    assert max(outcome.most_g for outcome in outcomes) < profile.limits.max_load_g


@pytest.mark.parametrize("aircraft", ["J3Cub", "c172p", "OV10", "t6texan2", "737", "f16"])
@pytest.mark.parametrize("held", [{"aileron": 0.4}, {"elevator": 0.5, "throttle": 1.0}])
def test_a_pilot_who_would_crash_any_aircraft_does_not(aircraft, held):
    profile = load_profile(aircraft)
    alt_ft = 0.6 * profile.course_unit_ft
    assert flown(Reckless(**held), profile, 70, alt_ft).heading.crashed
    guarded = flown(Guard(lambda: Reckless(**held), profile), profile, 70, alt_ft)
    assert not guarded.heading.crashed
    assert guarded["airspeed_kt"].max() < 1.06 * profile.limits.max_kt


def test_a_climb_at_idle_is_stopped_short_of_the_stall(c172):
    held = {"elevator": -0.5, "throttle": 0.0}
    assert flown(Reckless(**held), c172, 30)["airspeed_kt"].min() < 0.9 * c172.limits.stall_kt
    guard = Guard(lambda: Reckless(elevator=-0.2, throttle=0.0), c172)
    assert flown(guard, c172, 60)["alpha_deg"].max() < c172.limits.stall_alpha_deg


def test_an_underground_window_is_missed_and_the_flight_goes_on_level(c172):
    legs = [Leg(distance_ft=9000, climb_ft=-900), Leg(distance_ft=6000)]
    trace = flown(autopilot(policy_for(c172), c172), c172, 160, 600, legs)
    score = score_flight(trace, trace.heading.mission)
    assert not score.crashed
    assert min(score.misses_ft) > 300
    assert 1 <= score.guard_interventions <= 3
    assert trace["agl_ft"].min() > 50
    assert np.ptp(trace["alt_ft"][-150:]) < 40


def test_the_hand_back_is_smooth(t6):
    pilots = iter([Reckless(aileron=0.5), policy_for(t6).pilot()])
    trace = flown(Guard(lambda: next(pilots), t6), t6, 20)
    last = np.flatnonzero(trace["flown_by"] == GUARD)[-1]
    assert last < len(trace) - 100
    assert np.abs(trace["load_g"][last : last + 10] - 1).max() < 0.8


def test_rising_ground_is_climbed_over(t6):
    class Hillside(JSBSim):
        def step(self, controls):
            self.fdm["position/terrain-elevation-asl-ft"] = 25 * self.fdm.get_sim_time()
            return super().step(controls)

    policy = policy_for(t6)
    assert flown(policy.pilot(), t6, 60, 600, simulator=Hillside(t6)).heading.crashed
    assert flown(autopilot(policy, t6), t6, 60, 600, simulator=Hillside(t6))["agl_ft"].min() > 50


def test_the_guard_stands_down_outside_the_en_route_stage(c172):
    guard = Guard(lambda: Reckless("approach", throttle=0.2), c172)
    trace = flown(guard, c172, 60, 300)
    assert trace["agl_ft"].min() < 10
    assert GUARD not in trace["flown_by"]


def test_a_climb_away_from_the_ground_is_left_alone(c172):
    trace = flown(Guard(lambda: Reckless(throttle=1.0), c172), c172, 8, 40, (), JSBSim(c172))
    assert trace["agl_ft"][-1] > 50
    assert GUARD not in trace["flown_by"]


@pytest.mark.parametrize("aircraft", ["c172p", "t6texan2"])
def test_the_guard_leaves_benchmark_flights_in_rough_weather_alone(aircraft):
    profile = load_profile(aircraft)
    trial = Trial(Entrant.policy(policy_for(profile), profile), profile, ROUGH)
    assert [trial.score(number).guard_interventions for number in range(3)] == [0, 0, 0]


def test_a_held_push_is_taken_over_for_its_load():
    f16 = load_profile("f16")
    guard = Guard(lambda: Reckless(elevator=0.9), f16)
    flown(guard, f16, 1.5)
    assert guard.danger == "load"
