import subprocess

import pytest

from rpilot.agent.profiling import load_profile
from rpilot.aircraft.errors import Refusal
from rpilot.api import checkup, flying
from rpilot.bridges.flightgear.hangar import build_aircraft
from rpilot.bridges.flightgear.installation import find_fgfs
from rpilot.bridges.flightgear.link import Address
from rpilot.bridges.flightgear.scenery import missing_tiles
from rpilot.bridges.flightgear.session import command_line
from rpilot.missions.courses import Purpose
from rpilot.missions.flyability import find_problems
from rpilot.missions.place import Place


def program(path, script=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def bare_machine(monkeypatch, tmp_path):
    monkeypatch.delenv("RPILOT_FGFS", raising=False)
    for name in ("PATH", "HOME", "ProgramFiles"):
        monkeypatch.setenv(name, str(tmp_path))


@pytest.mark.parametrize(
    ("platform", "older", "newer"),
    [
        ("win32", "FlightGear 2020.3/bin/fgfs.exe", "FlightGear 2024.1/bin/fgfs.exe"),
        (
            "darwin",
            "Applications/FlightGear 2020.app/Contents/MacOS/fgfs",
            "Applications/FlightGear 2024.app/Contents/MacOS/FlightGear",
        ),
    ],
)
def test_the_newest_flightgear_in_a_usual_place_is_found(
    bare_machine, tmp_path, platform, older, newer
):
    with pytest.raises(Refusal, match=r"not found\. Install it with .*--fgfs"):
        find_fgfs(platform=platform)
    program(tmp_path / older)
    assert program(tmp_path / newer) == find_fgfs(platform=platform)


@pytest.mark.parametrize("command", ["fly", "record"])
def test_without_flightgear_the_commands_say_how_to_install_it(rpilot, tmp_path, command):
    assert "Install it with" in rpilot(command, "--fgfs", "nowhere", succeeds=False).stderr
    assert not list(tmp_path.iterdir())


def test_the_doctor_reports_a_missing_flightgear_and_still_prints_the_options():
    found = checkup.doctor(launch=flying.Launch(fgfs="nowhere"))
    assert not found.healthy
    assert "Install it with" in found.findings[-1].text
    assert "--native-fdm=socket,out,120,127.0.0.1,5501,udp" in found.options


def test_a_flightgear_that_fails_is_quoted_even_from_a_path_with_spaces(tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":none")
    broken = program(tmp_path / "My Games" / "fgfs", "echo no base package; exit 3")
    with pytest.raises(Refusal, match=r"(?s)status 3.*no base package"):
        flying.fly(launch=flying.Launch(fgfs=broken.parent))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"keep": ["throtle"]}, "Did you mean 'throttle'"),
        ({"mission": "four-goals", "hold": True}, "not both"),
        ({"duration_s": float("nan")}, "at least 1 s"),
        ({"trace": __file__}, "already exists"),
    ],
)
def test_bad_options_are_refused_before_flightgear_starts(options, message):
    with pytest.raises(Refusal, match=message):
        flying.fly(launch=flying.Launch(fgfs="nowhere"), **options)


def test_an_option_for_starting_flightgear_is_not_ignored_when_attaching():
    with pytest.raises(Refusal, match="leave out --attach"):
        flying.Launch(attach=True, options=["--wind=270@15"])


def test_every_channel_is_on_loopback_by_default():
    channels = [
        each for each in Address.free().options("ctrls") if "socket" in each or "httpd" in each
    ]
    assert len(channels) == 4
    assert all("127.0.0.1" in each for each in channels)


def test_a_generated_aircraft_has_its_engine_and_opens_no_socket(tmp_path):
    assert "--aero=737" in build_aircraft(load_profile("737"), tmp_path)
    assert "CFM56" in (tmp_path / "rpilot/Engines/1.xml").read_text()
    assert "<input port" not in (tmp_path / "rpilot/737.xml").read_text()


def test_missing_scenery_is_found_between_the_waypoints_too(tmp_path):
    (tmp_path / "Terrain/w010s10/w001s01").mkdir(parents=True)
    route = [Place(lat=-0.5, lon=lon, alt_ft=0) for lon in (-0.5, 1.5)]
    assert missing_tiles(route, [tmp_path]) == ["e000s01", "e001s01"]


@pytest.mark.parametrize("name", ["J3Cub", "c172p", "OV10", "t6texan2", "737", "f16"])
def test_each_aircraft_can_fly_its_default_course(name):
    profile = load_profile(name)
    course = flying.default_course(profile, Purpose.SCORING, 0)
    assert course.name.startswith("eight goals") == (name == "t6texan2")
    assert not find_problems(course, profile)


def test_flightgears_cessna_has_the_c172ps_profile(c172):
    own = load_profile("c172p-flightgear")
    assert own.flightgear.aircraft == "c172p"
    assert own.but(flightgear=c172.flightgear) == c172


def test_options_are_printed_ready_to_paste_whatever_a_model_is_called():
    options = ["--data=/My Games/rpilot (new)", "--prop:bool:/a=true"]
    options += ["--aero=$(touch ran)", "--aero=a;touch ran", '--aero=`touch ran`"']
    script = "printf '%s\\n' " + command_line(options).replace("\n", " ")
    assert subprocess.check_output(script, shell=True, text=True).splitlines() == options
    assert '--data="/My Games/rpilot (new)"' in script


@pytest.mark.parametrize(
    ("name", "message"), [("dhc2W@90", "--aircraft=dhc2W "), ("t6texan", "Did you mean 't6texan2'")]
)
def test_recording_takes_an_unknown_name_for_flightgears_own_unless_it_is_a_slip(
    tmp_path, monkeypatch, name, message
):
    monkeypatch.setenv("DISPLAY", ":none")
    echo = program(tmp_path / "fgfs", 'echo "$@"; exit 1')
    with pytest.raises(Refusal, match=message):
        flying.record(aircraft=name, launch=flying.Launch(fgfs=echo))
