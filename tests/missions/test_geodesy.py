import math
from types import SimpleNamespace

import pymap3d
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpilot.aircraft.units import FEET_PER_NM, wrap_deg
from rpilot.missions.geodesy import Landmark, distance_and_course, lines_between, travel

seeded = settings(derandomize=True, deadline=None, database=None)
latitudes, longitudes = st.floats(-89.9, 89.9), st.floats(-180, 180)
courses, distances_ft = st.floats(0, 360), st.floats(100, 3000 * FEET_PER_NM)


def test_a_degree_of_the_equator_has_its_published_length():
    length_ft, course_deg = distance_and_course(0, 179.5, 0, -179.5)
    assert length_ft * 0.3048 == pytest.approx(111_319.491, abs=0.01)
    assert course_deg == pytest.approx(90)


@seeded
@given(latitudes, longitudes, courses, distances_ft)
def test_measuring_a_journey_gives_back_its_length_and_course(lat, lon, course_deg, distance_ft):
    end = travel(lat, lon, course_deg, distance_ft)
    measured_ft, measured_deg = distance_and_course(lat, lon, *end)
    assert measured_ft == pytest.approx(distance_ft, rel=1e-6, abs=0.1)
    assert wrap_deg(measured_deg - course_deg) == pytest.approx(0, abs=0.01)


@seeded
@given(latitudes, longitudes, courses, distances_ft)
def test_lines_from_chords_agree_with_geodesics(lat, lon, course_deg, distance_ft):
    ends = [(lat, lon), travel(lat, lon, course_deg, distance_ft)]
    (line,) = lines_between([SimpleNamespace(lat=lat, lon=lon) for lat, lon in ends])
    assert line.length_ft == pytest.approx(distance_ft, rel=1e-3)
    assert wrap_deg(line.course_deg - course_deg) == pytest.approx(0, abs=0.05)
    back_deg = distance_and_course(*ends[1], *ends[0])[1]
    assert abs(wrap_deg(line.arrival_deg - back_deg)) == pytest.approx(180, abs=0.05)


@seeded
@given(st.floats(-90, 90), longitudes, st.floats(-90, 90), longitudes, st.floats(0, 50_000))
def test_a_landmark_is_seen_where_the_library_puts_it(lat, lon, from_lat, from_lon, alt_ft):
    alt_m = alt_ft * 0.3048
    east_m, north_m, _ = pymap3d.geodetic2enu(lat, lon, alt_m, from_lat, from_lon, alt_m)
    seen_ft = Landmark(lat, lon, alt_ft).seen_from(from_lat, from_lon)
    assert math.dist(seen_ft, (north_m / 0.3048, east_m / 0.3048)) < 0.01
