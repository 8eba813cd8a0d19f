import json
import shutil
from itertools import groupby
from pathlib import Path

import pytest

from rpilot.aircraft.errors import Refusal
from rpilot.bridges.flightgear.installation import find_fgfs
from rpilot.missions.trace_file import read_trace


@pytest.mark.flightgear
def test_the_c172p_flies_a_circuit_at_honolulu_from_wheels_to_wheels(rpilot):
    try:
        find_fgfs()
    except Refusal as refusal:
        pytest.skip(str(refusal))
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not installed")
    options = ("--aircraft", "c172p", "--headless", "--speed-up", 4, "--trace", "circuit.csv")
    card = json.loads(rpilot("fly", "circuit", *options, "--json", timeout=1200).stdout)
    trace = read_trace(Path("circuit.csv"))
    assert (card["landed"], card["passed"], card["crashes"]) == (1, 1, 0)
    assert trace["wheels_down"][0] == trace["wheels_down"][-1] == 7
    assert set(trace["flown_by"]) == {"policy"}
    flown = [stage for stage, _ in groupby(trace["stage"])]
    assert flown == ["takeoff_roll", "climb", "en_route", "approach", "flare", "roll_out"]
