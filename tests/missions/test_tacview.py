import re
from pathlib import Path

import numpy as np
import pytest

from rpilot.agent.methods import policy_for
from rpilot.agent.trials import Entrant, Trial
from rpilot.missions.courses import cruise_start
from rpilot.missions.mission import Leg, Mission, lay_out
from rpilot.missions.tacview import tacview_lines
from rpilot.missions.trace_file import write_trace


def test_flights_export_side_by_side_in_tacviews_units_with_names_as_text(rpilot, c172):
    start = cruise_start(c172)
    legs = [Leg(distance_ft=3000, turn_deg=20, name="a,Color=Red\n-1\\")]
    mission = Mission(start=start, waypoints=lay_out(start, legs))
    trial = Trial(Entrant.policy(policy_for(c172), c172), c172, mission=mission)
    trace = trial.fly(0)
    write_trace(Path("one.csv"), trace)
    write_trace(Path("two.csv"), trial.fly(1))
    rpilot("export", "one.csv", "two.csv")

    lines = Path("one.acmi").read_text(encoding="utf-8-sig").splitlines()
    assert lines[:2] == ["FileType=text/acmi/tacview", "FileVersion=2.2"]
    times_s = [float(line[1:]) for line in lines if line.startswith("#")]
    assert times_s == sorted(set(times_s))
    objects = {}
    for identity, *fields in (re.split(r"(?<!\\),", line) for line in lines[2:] if line[0] != "#"):
        objects.setdefault(identity, []).append(dict(field.split("=", 1) for field in fields))
    assert list(objects) == ["0", "100000", "1", "2"] and len(objects["1"]) == len(trace)
    assert objects["100000"][0]["Name"] == r"a\,Color=Red -1/"
    lon, lat, alt_m, roll_deg, _, heading_deg = map(float, objects["1"][30]["T"].split("|"))
    assert (lon, lat) == pytest.approx((trace["lon_deg"][30], trace["lat_deg"][30]), abs=1e-6)
    assert alt_m == pytest.approx(1524, abs=10) and roll_deg > 5 and 0 < heading_deg < 30
    assert float(objects["1"][30]["CAS"]) == pytest.approx(49, abs=3)
    assert sum("Window 1 passed" in line for line in lines) == 2


def test_a_log_whose_clock_starts_again_is_played_in_the_order_that_it_was_flown(t6_lessons):
    twice = t6_lessons[0].select(np.r_[10:13, 0:3])
    frames = [line.strip() for line in tacview_lines([twice]) if line.startswith("#")]
    assert frames == ["#0.00", "#0.10", "#0.20", "#0.30", "#0.40"]
