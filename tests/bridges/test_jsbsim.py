import math
import re
from pathlib import Path

import numpy as np
import psutil
import pytest

from rpilot.agent.profiling import load_profile
from rpilot.bridges.jsbsim import models
from rpilot.bridges.jsbsim.models import find_model, load
from rpilot.bridges.jsbsim.simulator import JSBSim
from rpilot.bridges.weather import CALM, PAPER, ROUGH, named_weather
from rpilot.missions.courses import cruise_start
from rpilot.missions.mission import Mission


def hands_off(profile, weather=CALM, seed=0, decisions=30, **moved):
    simulator = JSBSim(profile, weather, seed)
    states = [simulator.reset(Mission(start=cruise_start(profile)))]
    controls = simulator.controls
    controls = controls._replace(**{k: getattr(controls, k) + v for k, v in moved.items()})
    states += [simulator.step(controls) for _ in range(decisions)]
    return simulator, states


def test_every_property_that_the_bridge_names_is_jsbsims_own():
    """JSBSim creates a mistyped one silently."""
    source = "".join(file.read_text() for file in Path(models.__file__).parent.glob("*.py"))
    names = set(re.findall(r'fdm\["([^"]+)"\]', source))
    properties = load(find_model("c172p"), 120).get_property_manager()
    assert len(names) > 25
    assert not [name for name in names if not properties.hasNode(name)]


def test_a_flight_starts_trimmed_where_it_was_asked_to(t6):
    _, states = hands_off(t6)
    assert states[0][1:4] == pytest.approx((20, -150, 5000), abs=1e-6)
    assert states[-1].alt_ft == pytest.approx(5000, abs=1)
    assert states[-1].airspeed_kt == pytest.approx(200, abs=0.5)
    assert states[-1].time_s == pytest.approx(3)


@pytest.mark.parametrize("weather", [PAPER, ROUGH])
def test_a_seed_fixes_the_air(t6, weather):
    first, again, other = (hands_off(t6, weather, seed)[1] for seed in (1, 1, 2))
    assert first == again
    assert first != other


def test_a_steady_wind_drifts_the_aircraft_without_upsetting_it(c172):
    _, states = hands_off(c172, named_weather("calm", wind_kt=20, wind_from_deg=270))
    assert states[-1].east_fps == pytest.approx(33.8, abs=1)
    assert states[-1].airspeed_kt == pytest.approx(95, abs=0.5)
    assert abs(states[-1].roll_deg) < 1


def test_the_papers_gusts_stay_within_their_bounds(t6):
    simulator, _ = hands_off(t6, PAPER, decisions=0)
    gusts = []
    for _ in range(300):
        simulator.step(simulator.controls)
        gusts.append(
            [simulator.fdm[f"atmosphere/gust-{way}-fps"] for way in ("north", "east", "down")]
        )
    assert np.abs(gusts).max(axis=0) == pytest.approx([4.6, 4.6, 9.2], rel=0.087)
    assert len(np.unique(gusts, axis=0)) == 30


def test_a_delayed_control_acts_two_decisions_late(t6):
    _, states = hands_off(t6, CALM.but(delay_s=0.2), decisions=3, aileron=0.5)
    assert [state.roll_rate_dps > 1 for state in states] == [False, False, False, True]


def test_controls_have_flightgears_signs(c172):
    assert hands_off(c172, decisions=10, aileron=0.2)[1][-1].roll_deg > 3
    assert hands_off(c172, decisions=10, elevator=0.1)[1][-1].pitch_deg < -1
    assert hands_off(c172, decisions=5, rudder=0.3)[1][-1].heading_rate_dps > 1


def test_hitting_the_sea_is_a_crash(t6):
    simulator = JSBSim(t6)
    simulator.reset(Mission(start=cruise_start(t6).but(alt_ft=200)))
    dive = simulator.controls._replace(elevator=0.2)
    assert any(simulator.step(dive) and simulator.crashed for _ in range(100))


def test_physics_that_stop_giving_numbers_are_a_crash(t6):
    simulator, states = hands_off(t6, decisions=2, aileron=math.nan)
    assert simulator.crashed
    assert np.isfinite(states).all()


def test_models_that_declare_io_open_no_socket_write_no_file_and_print_nothing(capfd):
    sockets = psutil.Process().net_connections()
    flying = hands_off(load_profile("737"), decisions=5), load(find_model("c172x"), 120)
    assert flying[1].run_ic()
    assert psutil.Process().net_connections() == sockets
    assert not list(Path().iterdir())
    assert capfd.readouterr() == ("", "")
