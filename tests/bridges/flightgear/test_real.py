"""Flights in real FlightGear. Waits are on what it does, never on the clock, to bear a busy CPU."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import numpy as np
import pytest

from rpilot import api
from rpilot.agent.flight import fly
from rpilot.agent.instructor import Instructor
from rpilot.aircraft.errors import Refusal
from rpilot.bridges.flightgear.installation import find_fgfs
from rpilot.bridges.flightgear.launcher import hidden_screen, unattended_environment
from rpilot.bridges.flightgear.link import Address, Link
from rpilot.bridges.flightgear.options import UNATTENDED
from rpilot.bridges.flightgear.screen import Screen
from rpilot.bridges.flightgear.session import Launch, open_flightgear
from rpilot.bridges.flightgear.simulator import FlightGear
from rpilot.missions.loading import load_mission
from rpilot.missions.trace_file import read_trace

from .stand_in import free_address

pytestmark = pytest.mark.flightgear

PATIENCE_S = 600
QUICKLY = ("--headless", "--speed-up", "4")


@pytest.fixture(autouse=True)
def installed():
    try:
        find_fgfs()
    except Refusal as refusal:
        pytest.skip(str(refusal))
    for program in ("Xvfb", "xdotool"):
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")


def until(condition):
    give_up_s = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < give_up_s
        time.sleep(0.02)


@contextmanager
def running(*arguments, env=None):
    command = [sys.executable, "-m", "rpilot.cli", *map(str, arguments), "--trace", "trace.csv"]
    with Path("said.txt").open("w") as said:
        process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=said, text=True)
    with process:
        try:
            yield process
        finally:
            process.terminate()


def said():
    return Path("said.txt").read_text()


def trace_time_s():
    lines = Path("trace.csv").read_text().splitlines() if Path("trace.csv").exists() else []
    return float(lines[-1].split(",")[0]) if lines and lines[-1][0].isdigit() else 0.0


def flown_for(seconds, process):
    end_s = trace_time_s() + seconds
    until(lambda: process.poll() is not None or trace_time_s() >= end_s)
    assert process.poll() is None, said()


def children_of(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


@pytest.mark.parametrize(("mission", "windows"), [([], 8), (["four-goals"], 4)])
def test_the_bundled_policy_flies_the_benchmark_missions(rpilot, mission, windows):
    card = json.loads(rpilot("fly", *mission, *QUICKLY, "--json", timeout=PATIENCE_S).stdout)
    assert (card["windows"], card["within_100_ft"], card["crashes"]) == (windows, 1, 0)
    assert card["median_miss_ft"] <= 5


def test_the_c172p_policy_flies_flightgears_own_cessna(rpilot):
    Path("legs.yaml").write_text(
        "legs:\n- {distance_ft: 5000, turn_deg: 30}\n"
        "- {distance_ft: 5000, turn_deg: -40, climb_ft: 90}"
    )
    options = ("--aircraft", "c172p-flightgear", "--trace", "trace.csv", "--json")
    card = json.loads(rpilot("fly", "legs.yaml", *options, *QUICKLY, timeout=PATIENCE_S).stdout)
    assert card["passed"] == 1
    assert card["median_miss_ft"] <= 15
    assert read_trace(Path("trace.csv"))["flaps"][-1] == 0


def test_a_scripted_pilots_recording_clones_into_a_policy_that_flies(t6):
    second = Address.free()  # the scripted pilot's own channels
    options = [f"--fg-option={option}" for option in second.options("generic")[:3]]
    with closing(Link(second)) as link, running("record", *QUICKLY, *options) as recorder:
        joystick = FlightGear(link, "generic", gone=lambda: recorder.poll() is not None and "over")
        joystick.wait_until_flying(PATIENCE_S)
        joystick.shared.engage()
        with pytest.raises(Refusal, match="over"):
            pilot = Instructor(t6, np.random.default_rng(0))
            fly(pilot, joystick, load_mission("eight-goals", t6), t6)
            while True:
                joystick.step(joystick.controls)
        assert recorder.wait() == 0, said()
    assert "Window 8 of 8" in said()
    trace = read_trace(Path("trace.csv"))
    assert len(trace) / trace.duration_s == pytest.approx(10, rel=0.05)
    card = api.evaluate(policy=api.clone(["trace.csv"]), flights=5, workers=1)
    assert card.passed >= 0.9
    assert card.crashes == 0


def test_keys_take_over_hand_back_pause_and_quit():
    address = free_address()
    options = [f"--fg-option={option}" for option in (*UNATTENDED, "--geometry=640x480")]
    options += ["--fg-option=--prop:/sim/frame-rate-throttle-hz=10", "--port", address.fdm_port]
    with hidden_screen() as display, closing(Screen(address)) as screen:
        env = os.environ | unattended_environment(display)

        def press(*keys):
            subprocess.run(
                ["xdotool", "mousemove", "640", "360", "key", *keys], env=env, check=True
            )

        def shown(words):
            until(lambda: words in screen.get_property("/rpilot/status"))

        with running("fly", "--hold", "--json", *options, env=env) as process:
            flown_for(2, process)
            shown("AUTOPILOT is flying")
            press("bracketright")
            flown_for(1, process)
            assert screen.get_property("/controls/flight/flaps") == pytest.approx(1 / 3)

            press("Right")
            pressed_s = trace_time_s()
            shown("YOU are flying")
            flown_for(2, process)
            assert screen.get_property("/controls/flight/aileron") == pytest.approx(0.05, abs=0.02)
            press("ctrl+e")
            shown("AUTOPILOT is flying")
            flown_for(8, process)

            press("p")
            shown("Paused")
            paused_s = screen.get_property("/fdm/jsbsim/simulation/sim-time-sec")
            for _ in range(10):
                assert screen.get_property("/fdm/jsbsim/simulation/sim-time-sec") == paused_s
            press("p")
            flown_for(1, process)

            started = children_of(process)
            press("Escape")
            flown_for(1, process)
            press("Return")
            assert json.loads(process.communicate(timeout=PATIENCE_S)[0])["crashes"] == 0
    assert process.returncode == 0
    assert "FlightGear was closed" in said()
    assert started and not any(map(is_running, started))
    trace = read_trace(Path("trace.csv"))
    overruled = np.flatnonzero(trace["flown_by"] == "person")
    assert trace["time_s"][overruled[0]] - pressed_s <= 0.3 + 0.1  # a row is written a step late
    assert overruled[-1] - overruled[0] + 1 == len(overruled)
    assert trace["roll_deg"][overruled[-1]] > 10
    assert abs(trace["roll_deg"][-1]) < 5


def test_an_attached_autopilot_keeps_flightgears_time_and_leaves_the_stick_neutral(t6):
    address, mission = free_address(), load_mission("four-goals", t6)
    # This FlightGear is the user's: its own channels only keep it running.
    options = address.options("ctrls")[:3]
    own = Launch(headless=True, options=options)
    with open_flightgear(t6, mission, own, listen_only=True) as (_, screen):

        def clocks_s():
            screen.pause(True)
            until(lambda: said().rfind("Paused") > said().rfind("\nThe AUTOPILOT"))
            both_s = screen.get_property("/fdm/jsbsim/simulation/sim-time-sec"), trace_time_s()
            screen.pause(False)
            return np.array(both_s)

        with running("fly", "--attach", "--port", address.fdm_port) as process:
            flown_for(1, process)
            before_s = clocks_s()
            screen.set_properties("/sim", {"speed-up": 2})
            flown_for(15, process)
            true_s, own_s = clocks_s() - before_s
            assert own_s == pytest.approx(true_s, abs=0.2)

            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE_S) == 0
        stick = [
            screen.get_property(f"/controls/flight/{axis}") for axis in ("aileron", "elevator")
        ]
    assert stick == [0, 0]
    assert all(option in said() for option in options)
    trace = read_trace(Path("trace.csv"))
    assert set(trace["flown_by"]) == {"policy"}
    assert trace["alt_ft"][-1] == pytest.approx(trace["alt_ft"][0], abs=50)
    assert abs(trace["roll_deg"][-1]) < 3


def test_the_autopilot_flies_on_from_a_reposition_just_ahead_and_from_one_far_away():
    address = free_address()
    places = [(20.03, -150.0, 4000.0, 90.0), (25.0, -140.0, 6000.0, 200.0)]
    with (
        closing(Screen(address)) as screen,
        running("fly", "--hold", *QUICKLY, "--port", address.fdm_port) as process,
    ):
        flown_for(2, process)
        for count, place in enumerate(places, 1):
            names = ("latitude-deg", "longitude-deg", "altitude-ft", "heading-deg")
            screen.set_properties("/sim/presets", dict(zip(names, place, strict=True)))
            with closing(HTTPConnection(address.host, address.web_port)) as web:
                web.request("GET", "/run.cgi?value=reposition")
                web.getresponse().read()
            until(lambda count=count: said().count("repositioned") == count)
            flown_for(20, process)
            assert screen.get_property("/position/altitude-ft") == pytest.approx(place[2], abs=50)
            assert screen.get_property("/orientation/heading-deg") == pytest.approx(place[3], abs=3)
    trace = read_trace(Path("trace.csv"))
    assert set(trace["flown_by"]) == {"policy"}
    assert np.diff(trace["time_s"]).max() < 0.5


def test_a_killed_recording_is_on_disk_and_leaves_nothing_running():
    with running("record", "circuit", "--aircraft", "c172p", "--headless") as process:
        flown_for(3, process)
        started = children_of(process)
        process.kill()
    assert len(started) == 2
    until(lambda: not any(map(is_running, started)))
    trace = read_trace(Path("trace.csv"))
    assert trace.duration_s >= 3
    assert (trace["wheels_down"][-1], trace["gear"][-1]) == (0b111, 1)
    assert trace["heading_deg"][-1] == pytest.approx(90, abs=2)


def test_the_doctor_finds_a_runway_with_no_scenery(rpilot):
    Path("paris.yaml").write_text(
        "landing: {lat: 48.7, lon: 2.4, alt_ft: 290, heading_deg: 60}\n"
        "start: {lat: 20, lon: -150, alt_ft: 5000, heading_deg: 0}"
    )
    done = rpilot(
        "doctor", "paris.yaml", "--headless", "--json", succeeds=False, timeout=PATIENCE_S
    )
    found = {each["subject"]: each for each in json.loads(done.stdout)["findings"]}
    assert [name for name, each in found.items() if each["verdict"] == "fault"] == ["Scenery"]
    assert "e002n48" in found["Scenery"]["text"]
    assert {"JSBSim", "Ports", "Frame rate", "Controls", "Version"} < found.keys()
