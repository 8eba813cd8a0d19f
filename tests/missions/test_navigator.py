import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpilot.agent.methods import policy_for
from rpilot.agent.trials import Entrant, Trial
from rpilot.aircraft.state import Controls, State
from rpilot.aircraft.units import FEET_PER_NM
from rpilot.bridges.weather import CALM, Weather
from rpilot.missions.geodesy import distance_and_course, travel
from rpilot.missions.mission import Leg, Mission, lay_out
from rpilot.missions.navigator import Navigator
from rpilot.missions.place import Start
from rpilot.missions.scorecard import score_flight
from rpilot.missions.scoring import find_passes
from rpilot.missions.trace import Heading, Row, Trace

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=25)
PASSENGER = {"follow_legs": True, "max_bank_deg": 30}


def course(*legs, lat=20, lon=-150, heading_deg=0, **manner):
    start = Start(lat=lat, lon=lon, alt_ft=5000, heading_deg=heading_deg)
    legs = [Leg(distance_ft=feet, turn_deg=turn_deg) for feet, turn_deg in legs]
    return Mission(start=start, waypoints=lay_out(start, legs), **manner)


def flown(mission, profile, weather=CALM):
    trace = Trial(Entrant.policy(policy_for(profile), profile), profile, weather, mission).fly(0)
    return trace, score_flight(trace, mission)


def cruising(lat, lon, track_deg, time_s=0.0, alt_ft=5000, speed_fps=170):
    track_rad = math.radians(track_deg)
    return State(*[0] * 18)._replace(
        time_s=time_s,
        lat_deg=lat,
        lon_deg=lon,
        alt_ft=alt_ft,
        heading_deg=track_deg,
        north_fps=speed_fps * math.cos(track_rad),
        east_fps=speed_fps * math.sin(track_rad),
    )


def along(start, course_deg, distance_ft, **state):
    """The state of an aircraft that has flown straight from `start`."""
    lat, lon = travel(start.lat, start.lon, course_deg, distance_ft)
    track_deg = distance_and_course(lat, lon, start.lat, start.lon)[1] + 180
    return cruising(lat, lon, track_deg, **state)


@seeded
@given(
    lat=st.sampled_from([0, 47, -60, 89.99, -89.99]),
    lon=st.sampled_from([7, 179.99, -180]),
    heading_deg=st.integers(0, 359),
    off_deg=st.integers(-50, 50).filter(lambda angle: abs(abs(angle) - 30) > 1),
    follow_legs=st.booleans(),
)
def test_the_navigator_moves_on_exactly_where_the_score_finds_a_pass(
    c172, lat, lon, heading_deg, off_deg, follow_legs
):
    mission = course((6010, off_deg), lat=lat, lon=lon, heading_deg=heading_deg)
    navigator = Navigator(mission.but(follow_legs=follow_legs), c172)
    states = [along(mission.start, heading_deg, 1 + 200 * row, time_s=row) for row in range(40)]
    rows = [Row(each, Controls(), navigator.sight(each).window, "", "") for each in states]
    (found,) = find_passes(Trace.of_rows(Heading(), rows), mission.waypoints)
    assert (found.row >= 0) == (abs(off_deg) < 30)
    assert [row.window for row in rows] == [int(0 <= found.row < row) for row in range(40)]


@seeded
@given(
    lat=st.floats(-89, 89),
    heading_deg=st.integers(0, 359),
    length_nm=st.sampled_from([20, 200, 2000]),
    share=st.floats(0.01, 0.9),
    side=st.sampled_from([-1, 1]),
)
def test_the_aim_lies_ahead_on_a_long_leg_and_leads_back_from_beside_it(
    c172, lat, heading_deg, length_nm, share, side
):
    length_ft = length_nm * FEET_PER_NM
    mission = course((length_ft, 0), lat=lat, lon=179.9, heading_deg=heading_deg, **PASSENGER)
    navigator = Navigator(mission, c172)
    navigator.sight(cruising(lat, 179.9, heading_deg))
    on_it = along(mission.start, heading_deg, share * length_ft)
    tolerance_deg = 0.2 if length_nm <= 200 else 30  # a plane section is not quite a geodesic
    bearing_deg = navigator.sight(on_it).bearing_deg
    assert abs(bearing_deg) < tolerance_deg
    lat, lon = travel(on_it.lat_deg, on_it.lon_deg, on_it.heading_deg + 90 * side, 1000)
    beside = on_it._replace(lat_deg=lat, lon_deg=lon)
    assert 10 < -side * (navigator.sight(beside).bearing_deg - bearing_deg) < 30


def test_a_window_is_given_up_when_lost_but_not_while_gained_on_against_a_gale(c172):
    mission = course((50 * FEET_PER_NM, 0))
    for track_deg, window in ((0, 0), (180, 1)):
        navigator = Navigator(mission, c172)
        for time_s in range(1, 6000, 100):
            state = along(mission.start, track_deg, 50 * time_s, time_s=time_s, speed_fps=50)
            navigator.sight(state)
        assert navigator.window == window


def test_a_followed_leg_is_held_in_a_crosswind_and_the_flown_bank_stays_within_the_limit(c172):
    mission = course((6000, 0), (24_000, 90), **PASSENGER)
    trace, score = flown(mission, c172, Weather(wind_kt=25, wind_from_deg=180))
    # Flown straight at the window, the turn's overshoot would last to the leg's end.
    last_third = np.array_split(trace["lat_deg"][trace["window"] == 1], 3)[-1]
    assert np.abs(last_third - mission.waypoints[0].lat).max() * 60 * FEET_PER_NM < 100
    assert max(score.misses_ft) < 10
    assert 20 < score.max_bank_deg <= 30


@pytest.mark.parametrize("manner", [{}, PASSENGER], ids=["direct", "passenger"])
@pytest.mark.parametrize(
    "legs",
    [[(9000, 180)], [(4000, 0), (9000, 180)], [(4000, 0), (700, 90)]],
    ids=["behind", "reversal", "inside the turn"],
)
def test_awkward_windows_are_flown_through(c172, legs, manner):
    _, score = flown(course(*legs, **manner), c172)
    assert max(score.misses_ft) < 50
    assert score.max_bank_deg <= manner.get("max_bank_deg", 90)


@pytest.mark.parametrize(
    ("lat", "lon", "heading_deg"), [(89.99, 10, 5), (-89.99, 10, 175), (50, 179.99, 80)]
)
def test_the_poles_and_the_180th_meridian_are_crossed(c172, lat, lon, heading_deg):
    mission = course((7000, 0), (5000, 30), lat=lat, lon=lon, heading_deg=heading_deg, **PASSENGER)
    assert abs(mission.waypoints[0].lon - lon) > 90
    assert max(flown(mission, c172)[1].misses_ft) < 20


def test_turns_begun_early_spare_short_legs_from_going_round(c172):
    trace, score = flown(course((6000, 0), (2900, 55), (2900, 55), **PASSENGER), c172)
    assert max(score.misses_ft) < 50
    assert trace.duration_s < 1.1 * 11_800 / c172.true_airspeed_fps
