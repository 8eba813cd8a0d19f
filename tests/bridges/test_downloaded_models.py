"""Models written here to misbehave. They aim only at the test's folder and its own listener."""

import os
import select
import shutil
import socket
from pathlib import Path

import pytest

from rpilot.aircraft.errors import Refusal
from rpilot.bridges.flightgear.hangar import build_aircraft
from rpilot.bridges.jsbsim import models
from rpilot.bridges.jsbsim.models import WHEEL, find_model, load
from rpilot.bridges.jsbsim.simulator import JSBSim
from rpilot.missions.courses import cruise_start
from rpilot.missions.mission import Mission

LAUGHS = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 3}">' for n in range(1, 30))
NO_TRAVERSE = '<kinematic name="k"><input>fcs/flap-cmd-norm</input></kinematic>'
PART = '<system file="part"/>'


def own_model(added="", head="", name="my plane", **parts):
    """The wheel's c172p in the user's folder, with elements added and files beside it."""
    folder = Path(name).resolve()
    folder.mkdir()
    text = (WHEEL / "aircraft/c172p/c172p.xml").read_text()
    text = text.replace("<fdm_config", f"{head}<fdm_config")
    (folder / "mine.xml").write_text(text.replace("</fdm_config>", f"{added}</fdm_config>"))
    for part, content in parts.items():
        (folder / part).parent.mkdir(parents=True, exist_ok=True)
        (folder / f"{part}.xml").write_text(content)
    return find_model(str(folder / "mine.xml"))


def sets(output, extra=""):
    return (
        '<system name="s"><channel name="c"><fcs_function name="f"><function><v>1</v></function>'
        f"{extra}<output>{output}</output></fcs_function></channel></system>"
    )


def test_a_copy_of_a_model_with_systems_flies_exactly_as_the_wheels_own(t6):
    shutil.copytree(WHEEL / "aircraft/t6texan2", "download")
    states = []
    for profile in (t6, t6.but(model=str(Path("download").resolve()))):
        simulator = JSBSim(profile)
        simulator.reset(Mission(start=cruise_start(t6)))
        states.append([simulator.step(simulator.controls._replace(aileron=0.1)) for _ in range(9)])
    assert states[0] == states[1]


def test_a_relative_path_to_the_schema_is_no_property():
    part = '<system name="s" xmlns:xsi="x" xsi:noNamespaceSchemaLocation="../../JSBSimSystem.xsd"/>'
    assert load(own_model(PART, part=part), 120).get_model_name() == "mine"


def test_logs_and_sockets_are_left_out_even_those_of_a_child_model(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        io = (
            f'<output name="{tmp_path}/leak.csv" type="CSV" rate="9"><rates>ON</rates></output>'
            f'<output name="127.0.0.1" type="SOCKET" port="{port}" rate="9"/>'
        )
        child = own_model(io, name="other").file.with_suffix("")
        place = '<location unit="IN"><x>0</x><y>0</y><z>0</z></location>'
        fdm = load(own_model(f'{io}<child name="{"../" * 12}{child}">{place}</child>'), 120)
        assert fdm.run_ic() and fdm.run()
        assert not select.select([listener], [], [], 0)[0]
    assert not list(tmp_path.rglob("leak*"))


def test_flightgear_gets_no_file_of_the_download_and_keeps_its_own_properties(c172, tmp_path):
    """FlightGear runs the scripts in an aircraft's dialogs, and obeys properties under /sim."""
    dialog = "<PropertyList><nasal><open>print(1)</open></nasal></PropertyList>"
    added = '<note file="gui/dialogs/exit"/>' + sets(
        "/sim/terrasync/enabled", "<output>/controls/gear/brake-parking</output>"
    )
    model = own_model(added, **{"gui/dialogs/exit": dialog})
    build_aircraft(c172.but(model=str(model.file)), tmp_path)
    files = {each.relative_to(tmp_path / "rpilot") for each in tmp_path.glob("rpilot/**/*.*")}
    assert set(map(Path.as_posix, files)) == {
        *("mine.xml", "rpilot-set.xml", "rpilot-model.xml"),
        *("Engines/1.xml", "Engines/2.xml", "Systems/3.xml"),
    }
    text = (tmp_path / "rpilot/mine.xml").read_text()
    assert ">flightgear/sim/terrasync/enabled<" in text and ">/controls/gear/brake-parking<" in text


REFUSED = {
    "state file": ({"added": sets("simulation/write-state-file")}, "write a file"),
    "in a part": ({"added": PART, "part": sets("simulation[0]/./do_linearization")}, "part.xml"),
    "split": ({"added": sets("simulation/write-<!-- -->state-&#102;ile")}, "write a file"),
    "trim": ({"added": sets("/fdm/jsbsim/simulation/do_simple_trim")}, "inside itself"),
    "pause": ({"added": sets("simulation/pause")}, "stop the clock"),
    "climbing": ({"added": sets("../../sim/terrasync/enabled")}, "path in full"),
    "laughs": ({"head": f'<!DOCTYPE x [<!ENTITY e0 "ha">{LAUGHS}]>'}, "entity 'e1'"),
    "outside": ({"head": '<!DOCTYPE x [<!ENTITY e SYSTEM "mine.xml">]>'}, "entity 'e'"),
    "defaults": (
        {"head": f'<!DOCTYPE x [<!ATTLIST a b CDATA "{"c" * 10**5}">]>', "added": "<a/>" * 10**4},
        "16,000,000 characters",
    ),
    "deep": ({"added": "<abs>" * 10**5 + "</abs>" * 10**5}, r"line \d+: nested more than 64"),
    "chain": (
        {"added": '<system file="0"/>'} | {f"{n}": f'<a file="{n + 1}"/>' for n in range(70)},
        "nested more than 64",
    ),
    "loop": ({"added": PART, "part": '<system><system file="mine"/></system>'}, "and so itself"),
    "repeats": ({"added": PART * 600, "part": "<system/>"}, "500 files"),
    "huge": ({"added": PART * 20, "part": f"<system><!--{' ' * 10**6}--></system>"}, "bytes"),
    "many": ({"added": "<a/>" * 200_000}, "200,000 elements"),
    "absolute": ({"added": '<system file="/part"/>'}, "from the model's folder"),
    "missing": ({"added": PART}, "includes 'part', which is not in"),
    "broken": ({"added": "<a>"}, "not usable XML: mismatched tag: line"),
    "crashing": ({"added": f"<system><channel>{NO_TRAVERSE}</channel></system>"}, "JSBSim crash"),
    "greedy": ({"added": sets("a", '<delay type="frames">2000000000</delay>')}, "out of memory"),
}


@pytest.mark.parametrize(("how", "message"), REFUSED.values(), ids=REFUSED)
def test_an_unsafe_or_broken_model_is_refused(how, message):
    with pytest.raises(Refusal, match=message):
        load(own_model(**how), 120)


def test_a_part_that_is_a_pipe_is_not_waited_for():
    model = own_model(PART)
    os.mkfifo(model.file.with_name("part.xml"))
    with pytest.raises(Refusal, match="includes 'part'"):
        load(find_model(str(model.file.parent)), 120)


def test_a_model_that_is_slow_to_load_is_given_up(monkeypatch):
    monkeypatch.setattr(models, "TRIAL_LOAD_S", 0.001)
    with pytest.raises(Refusal, match="does not load it in"):
        load(own_model(), 120)
