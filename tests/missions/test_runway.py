import math

import numpy as np
import pytest

from rpilot.aircraft.state import Controls, State
from rpilot.missions.circuit import GATE_HEIGHT_FT, circuit, joining_windows
from rpilot.missions.loading import load_mission
from rpilot.missions.mission import Mission
from rpilot.missions.runway import GLIDE_SLOPE, Runway
from rpilot.missions.runway_guide import MAX_APPROACHES, RunwayGuide
from rpilot.missions.scorecard import score_flight, scorecard
from rpilot.missions.trace import Heading, Row, Trace

RUNWAY = Runway(lat=64, lon=179.99, alt_ft=900, heading_deg=90)


def state_at(along_ft, right_ft, height_ft, speed_fps=100.0, down_fps=5.0, wheels=0, time_s=0.0):
    place = RUNWAY.start_at(along_ft, right_ft, height_ft)
    return State(*[0.0] * 18, wheels)._replace(
        time_s=time_s,
        lat_deg=place.lat,
        lon_deg=place.lon,
        alt_ft=place.alt_ft,
        agl_ft=height_ft,
        heading_deg=90.0,
        east_fps=speed_fps,
        down_fps=down_fps,
    )


def on_slope(height_ft):
    return state_at(RUNWAY.aim_ft - height_ft / GLIDE_SLOPE, 0, height_ft)


@pytest.mark.parametrize("place", [(9000, 0), (-15_000, 300), (100, -8000)])
def test_the_ruler_agrees_with_geodesics_in_the_far_north_and_across_the_date_line(place):
    start = RUNWAY.start_at(*place, 0)
    assert RUNWAY.ruler()(start.lat, start.lon) == pytest.approx(place, abs=1)


def test_the_bundled_circuit_is_at_honolulu_and_grows_with_the_aircraft(c172, t6):
    missions = [load_mission("circuit", profile) for profile in (c172, t6)]
    assert {(each.takeoff.airport, each.landing.name) for each in missions} == {("PHNL", "08R")}
    small, large = (
        max(each.landing.ruler()(window.lat, window.lon)[1] for window in each.waypoints)
        for each in missions
    )
    assert 3000 < small < large / 1.5


@pytest.mark.parametrize("here", [(-60_000, 500), (0, 0), (-12_000, 0), (40_000, -90_000)])
@pytest.mark.parametrize("height_ft", [600, 6000])
def test_a_join_from_anywhere_descends_gently_to_the_glide_slope(c172, here, height_ft):
    windows = joining_windows(RUNWAY, here, height_ft, c172)
    points = [here, *(RUNWAY.ruler()(each.lat, each.lon) for each in windows)]
    heights_ft = [height_ft, *(each.alt_ft - RUNWAY.alt_ft for each in windows)]
    slopes = -np.diff(heights_ft) / np.hypot(*np.diff(points, axis=0).T)
    assert slopes.max() < GLIDE_SLOPE
    assert points[-1][1] == pytest.approx(0, abs=20)
    assert heights_ft[-1] == pytest.approx((RUNWAY.aim_ft - points[-1][0]) * GLIDE_SLOPE, abs=2)


def test_waiting_on_the_runway_gives_up_no_window(c172):
    guide = RunwayGuide(circuit(RUNWAY, c172), c172)
    for time_s in (0, 590):
        guide.sight(state_at(0, 0, 4, speed_fps=0, wheels=7, time_s=time_s))
    assert guide.sight(state_at(3000, 0, 150, down_fps=-10, time_s=595)).window == 0


def test_a_pilot_who_skips_the_windows_is_still_guided_down(c172):
    guide = RunwayGuide(circuit(RUNWAY, c172), c172)
    guide.sight(state_at(3000, 0, 150, down_fps=-10))
    assert not guide.view.on_final
    guide.sight(on_slope(300))
    assert guide.view.on_final


def test_climbing_away_is_a_go_around_and_the_last_one_ends_the_flight(c172):
    guide = RunwayGuide(Mission(start=RUNWAY.start_at(-9000, 0, 500), landing=RUNWAY), c172)
    for _ in range(MAX_APPROACHES):
        guide.sight(on_slope(GATE_HEIGHT_FT / 2))
        assert guide.view.on_final and not guide.finished
        guide.sight(state_at(-2000, 0, 400, down_fps=-10))
        assert not guide.view.on_final
    assert guide.finished


def landing(
    along_ft=1000, right_ft=0, sink_fpm=120, wheels=6, stop=(2000, 0), last_fps=0, bounce=0
):
    states = [
        state_at(along_ft - 2000, right_ft, 100),
        state_at(along_ft - 10, right_ft, 5, down_fps=sink_fpm / 60),
        state_at(along_ft, right_ft, 4, down_fps=0, wheels=wheels),
        state_at(along_ft + 50, right_ft, 6, down_fps=bounce / 60),
        state_at(along_ft + 100, right_ft, 4, down_fps=0, wheels=7),
        state_at(*stop, 4, speed_fps=last_fps, down_fps=0, wheels=7),
    ]
    rows = [
        Row(each._replace(time_s=n), Controls(), 0, "policy", "") for n, each in enumerate(states)
    ]
    mission = Mission(start=RUNWAY.start_at(-1000, 0, 100), landing=RUNWAY)
    return score_flight(Trace.of_rows(Heading(), rows), mission)


@pytest.mark.parametrize(
    "fault",
    [
        {"along_ft": -20},
        {"right_ft": 27},
        {"sink_fpm": 620},
        {"bounce": 620},
        {"wheels": 3},
        {"stop": (6100, 0)},
        {"stop": (2000, 80)},
        {"last_fps": 20},
    ],
    ids=str,
)
def test_each_fault_spoils_a_landing(fault):
    assert landing().landed
    assert landing(**fault).landed is False


def test_the_scorecard_gives_the_share_landed_and_the_median_sink():
    card = scorecard([landing(sink_fpm=sink) for sink in (90, 150, 180, 700)])
    assert card.landed == 0.75
    assert math.isclose(card.median_sink_fpm, 165)


def test_a_flight_that_wanders_off_comes_to_an_end(c172):
    guide = RunwayGuide(Mission(start=RUNWAY.start_at(0, 9000, 900), landing=RUNWAY), c172)
    for time_s in range(0, 3000, 20):
        guide.sight(state_at(400 * time_s, 9000, 900, speed_fps=400, down_fps=0, time_s=time_s))
    assert guide.finished
