import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpilot.missions.geodesy import travel
from rpilot.missions.place import Waypoint
from rpilot.missions.scoring import find_passes, miss_quantile
from rpilot.missions.trace import Heading, Trace


def path(points, alt_ft=5000.0):
    lat, lon = np.array(points).T
    columns = {"lat_deg": lat, "lon_deg": lon, "alt_ft": np.full(len(lat), alt_ft)}
    return Trace(Heading(), columns | {"time_s": np.arange(len(lat)) / 10})


def line(lat, lon, course_deg, first_ft, last_ft, step_ft=130):
    distances = np.arange(first_ft, last_ft, step_ft)
    return [travel(lat, lon, course_deg + 180 * (each < 0), abs(each)) for each in distances]


def window(lat, lon, alt_ft=5000.0):
    return Waypoint(lat=lat, lon=lon, alt_ft=alt_ft)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(
    lat=st.floats(-88, 88),
    lon=st.sampled_from([0.0, 179.9995, -180.0, -60.0]),
    course_deg=st.floats(0, 360),
    aside_ft=st.floats(1, 300),
    above_ft=st.floats(-200, 200),
)
def test_the_miss_is_the_offset_anywhere_on_earth(lat, lon, course_deg, aside_ft, above_ft):
    trace = path(line(lat, lon, course_deg, -1500, 700))
    [found] = find_passes(
        trace, [window(*travel(lat, lon, course_deg + 90, aside_ft), 5000 + above_ft)]
    )
    assert found.horizontal_ft == pytest.approx(aside_ft, abs=0.1)
    assert found.vertical_ft == pytest.approx(-above_ft, abs=0.1)
    assert found.miss_ft == pytest.approx(max(aside_ft, abs(above_ft)), abs=0.1)


def test_a_second_try_does_not_count():
    beside = travel(20, -150, 90, 300)
    trace = path(line(*beside, 0, -2000, 1000) + line(20, -150, 180, -1000, 1000))
    assert find_passes(trace, [window(20, -150)])[0].miss_ft == pytest.approx(300, abs=0.2)


def test_a_window_that_is_never_reached_is_an_infinite_miss():
    trace = path(line(20, -150, 0, -2000, 1000))
    far, near = find_passes(trace, [window(21, -149), window(20, -150)])
    assert (far.miss_ft, round(near.miss_ft)) == (math.inf, 0)
    assert miss_quantile(np.array([1.0, math.inf]), 0.5) is None


def test_a_pause_changes_nothing():
    points = line(20, -150, 0, -2000, 1000)
    paused = points[:10] + [points[9]] * 600 + points[10:]
    aim = [window(*travel(20, -150, 90, 40))]
    assert find_passes(path(paused), aim)[0][:2] == find_passes(path(points), aim)[0][:2]


@pytest.mark.parametrize("step_deg", [1e-4, 1e-6])
def test_a_pass_is_found_wherever_it_falls_in_a_long_flight(step_deg):
    trace = path([(20 + step_deg * row, -150) for row in range(2000)])
    for row in (510, 511, 512, 513, 514, 1535, 1536, 1537):
        [found] = find_passes(trace, [window(20 + step_deg * (row + 0.5), -150, 5007)])
        assert (found.row, round(found.miss_ft)) == (row, 7)


def test_a_missed_window_does_not_cost_a_reading_of_the_whole_flight(monkeypatch):
    trace, searched = path([(20 + 1e-4 * row, -150) for row in range(100_000)]), []
    flatnonzero = np.flatnonzero
    monkeypatch.setattr(np, "flatnonzero", lambda at: searched.append(len(at)) or flatnonzero(at))
    passes = find_passes(trace, [window(20 + number / 10, -149.5) for number in range(50)])
    assert {each.miss_ft for each in passes} == {math.inf}
    assert len(trace) < sum(searched) < 4 * len(trace)
