import pytest

from rpilot.aircraft.state import Controls
from rpilot.bridges.jsbsim.simulator import JSBSim
from rpilot.bridges.weather import Weather
from rpilot.missions.circuit import circuit
from rpilot.missions.mission import Mission
from rpilot.missions.runway import Runway

RUNWAY = Runway(lat=21, lon=-157, alt_ft=2500, heading_deg=70)
ROLLING = Controls(throttle=1, gear=1)


def after(simulator, controls, seconds):
    for _ in range(round(10 * seconds)):
        state = simulator.step(controls)
        if simulator.crashed:
            break
    return state


def lined_up(profile, weather=None, seed=0):
    simulator = JSBSim(profile, weather or Weather(), seed)
    return simulator, simulator.reset(circuit(RUNWAY, profile))


def test_a_take_off_starts_at_rest_on_three_wheels_at_the_runways_elevation(c172, t6):
    for profile, standing_ft in ((c172, 4.36), (t6, 6.06)):
        simulator, state = lined_up(profile)
        assert (state.wheels_down, simulator.controls.gear) == (7, 1)
        assert state.alt_ft == pytest.approx(2500 + standing_ft, abs=0.05)
        assert state.heading_deg == pytest.approx(70, abs=0.1)


def test_right_rudder_steers_right_and_the_brakes_stop(t6):
    simulator, _ = lined_up(t6)
    assert after(simulator, ROLLING._replace(rudder=0.5), 4).heading_deg > 75
    state = after(simulator, Controls(gear=1, brakes=1), 8)
    assert abs(complex(state.north_fps, state.east_fps)) < 0.5


def test_hauling_back_on_the_runway_strikes_the_tail(c172):
    simulator, _ = lined_up(c172)
    after(simulator, ROLLING._replace(rudder=0.1), 12)
    assert not simulator.crashed
    assert after(simulator, ROLLING._replace(elevator=-1), 5).agl_ft < 8
    assert simulator.crashed


def test_raising_the_gear_on_the_ground_is_a_crash(t6):
    simulator, _ = lined_up(t6)
    after(simulator, Controls(gear=0), 10)
    assert simulator.crashed


def test_a_gusty_crosswind_does_not_toss_a_standing_aircraft(c172):
    crosswind = Weather(wind_kt=10, wind_from_deg=165, turbulence=2)
    for seed in range(40):
        simulator, _ = lined_up(c172, crosswind, seed)
        assert max(abs(simulator.step(ROLLING).pitch_rate_dps) for _ in range(10)) < 6


def test_the_ground_rises_to_a_higher_runway_only_near_it(c172):
    heights_ft = []
    for along_ft in (-9000, -60_000):
        simulator = JSBSim(c172)
        simulator.reset(Mission(start=RUNWAY.start_at(along_ft, 0, 500), landing=RUNWAY))
        heights_ft.append(after(simulator, simulator.controls, 1).agl_ft)
    assert heights_ft == pytest.approx([500, 3000], abs=2)
