from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from rpilot.agent.methods import policy_for
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant, Trial
from rpilot.aircraft.errors import Refusal
from rpilot.api.fitting import fit
from rpilot.api.lessons import load_lessons
from rpilot.bridges.headless import headless
from rpilot.bridges.weather import CALM, PAPER, ROUGH
from rpilot.missions.courses import cruise_start
from rpilot.missions.mission import Mission
from rpilot.missions.trace_file import write_trace


@pytest.fixture(scope="module")
def recorded(t6_lessons):
    """As if FlightGear alone could run the t6texan2."""
    return [
        replace(each, heading=each.heading.but(aircraft="flightgear:texan@200"))
        for each in t6_lessons[:2]
    ]


@pytest.fixture(scope="module")
def fitted(recorded):
    return fit(recorded)


def test_the_fitted_profile_is_near_the_measured_one(t6, fitted):
    assert (fitted.model, fitted.flightgear.aircraft) == (None, "texan")
    assert fitted.response.roll_rate_dps == pytest.approx(t6.response.roll_rate_dps, rel=0.3)
    assert fitted.response.load_g == pytest.approx(t6.response.load_g, rel=0.15)
    assert fitted.limits.stall_kt == pytest.approx(t6.limits.stall_kt, rel=0.2)


@pytest.mark.parametrize("weather", [PAPER, ROUGH])
def test_a_policy_for_the_real_aircraft_flies_the_fitted_model_repeatably(t6, fitted, weather):
    trial = Trial(Entrant.policy(policy_for(t6), fitted), fitted, weather)
    misses_ft = trial.score(0).misses_ft
    assert max(misses_ft) < 20
    assert trial.score(0).misses_ft == misses_ft
    assert trial.fly(0).heading.simulator == "fitted model"


def test_the_fitted_model_starts_in_trim(fitted):
    simulator = headless(fitted, CALM, 0)
    start = simulator.reset(Mission(start=cruise_start(fitted, 45)))
    end = [simulator.step(simulator.controls) for _ in range(100)][-1]
    assert end.alt_ft == pytest.approx(start.alt_ft, abs=10)
    assert end.heading_deg == pytest.approx(45, abs=1)


def test_the_fitted_model_gives_finite_states_whatever_the_controls(fitted):
    rng = np.random.default_rng(0)
    for seed in range(10):
        simulator = headless(fitted, ROUGH, seed)
        simulator.reset(Mission(start=cruise_start(fitted)))
        for held in rng.choice([-1.0, 0.0, 1.0], (5, 3)).tolist():
            controls = simulator.controls._make([*held, 1.0, 0, 0, 0])
            assert np.isfinite([simulator.step(controls) for _ in range(60)]).all()


def test_the_command_writes_a_profile_that_takes_the_same_traces(rpilot, recorded):
    write_trace(Path("flight.csv"), recorded[0])
    rpilot("fit", "flight.csv", "--out", "texan.yaml")
    assert len(load_lessons(["flight.csv"], load_profile("texan.yaml"), None, print)) == 1


def test_a_jsbsim_models_traces_are_refused_as_needing_no_fit(t6_lessons):
    with pytest.raises(Refusal, match="needs no fitting"):
        fit(t6_lessons)


def test_an_aircraft_with_no_profile_yet_cannot_be_trained(recorded):
    with pytest.raises(Refusal, match="rpilot fit"):
        load_lessons(recorded, load_profile("flightgear:texan@200"), None, print)


@pytest.mark.parametrize(
    ("control", "change", "message"),
    [
        ("throttle", np.ones_like, "the throttle hardly moves"),
        ("aileron", np.random.default_rng(0).permutation, "no steady model fits the rolling"),
    ],
)
def test_traces_that_do_not_show_a_controls_effect_are_refused(recorded, control, change, message):
    trace = recorded[0]
    with pytest.raises(Refusal, match=message):
        fit([replace(trace, columns=trace.columns | {control: change(trace[control])})])
