import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rpilot.aircraft.errors import Refusal
from rpilot.aircraft.files import yaml_text
from rpilot.aircraft.units import FEET_PER_NM
from rpilot.missions.geodesy import lines_between
from rpilot.missions.loading import load_mission
from rpilot.missions.mission import Mission
from rpilot.missions.place import Start, Waypoint

START = "start: {lat: 37.5, lon: -122.5, alt_ft: 5000, heading_deg: 045}\n"
HERE = Start(lat=10, lon=20, alt_ft=3000, heading_deg=90)
seeded = settings(
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


def load(text, profile, **options):
    Path("typed.yaml").write_text(text, encoding="utf-8")
    return load_mission("typed.yaml", profile, **options)


@pytest.mark.parametrize(
    "waypoint",
    [
        "{lat: 37.625, lon: -122.375, alt_ft: 5000}",
        "[37.625, -122.375, 5000]",
        "[37.625, \u2212122.375]",
        "{Latitude: 37.625N, Longitude: 122.375 W, altitude_m: 1524}",
        "{lat: N37 37.5, lng: W122 22.5, alt_ft: FL050}",
        "lat: 37°37'30\"N\n    lon: 122°22'30\"W\n    alt_ft: 5,000 ft",
    ],
)
def test_a_waypoint_means_the_same_however_it_is_typed(c172, waypoint):
    mission = load(f"{START}waypoints:\n  - {waypoint}", c172)
    assert mission.start.heading_deg == 45
    (point,) = mission.waypoints
    assert (point.lat, point.lon, point.alt_ft) == pytest.approx((37.625, -122.375, 5000))


def test_legs_take_any_unit_a_heading_and_an_altitude_and_begin_here(c172):
    legs = (
        "legs:\n- {distance_nm: 2, turn_deg: -90, climb_ft: 100}\n"
        "- {distance_km: 3.704, heading_deg: 270, alt_ft: 3500, name: west}"
    )
    mission = load(legs, c172, here=HERE)
    lines = lines_between([HERE, *mission.waypoints])
    assert [line.length_ft / FEET_PER_NM for line in lines] == pytest.approx([2, 2])
    assert [round(line.course_deg) % 360 for line in lines] == [0, 270]
    assert [(each.alt_ft, each.name) for each in mission.waypoints] == [
        (3100, None),
        (3500, "west"),
    ]


def test_waypoints_with_no_start_are_all_flown_from_a_run_in_or_from_here(c172):
    text, notes = "waypoints: [[45, 7, 3000], [45, 7.1]]", []
    mission = load(text, c172, notify=notes.append)
    assert len(mission.waypoints) == 2 and mission.start.lon < 6.99
    assert (mission.start.alt_ft, round(mission.start.heading_deg)) == (3000, 90)
    assert "before the first waypoint" in notes[0] and "keep the altitude" in notes[1]
    assert load(text, c172, here=HERE).start.lat == HERE.lat


def test_a_waypoint_at_the_start_is_dropped_and_the_heading_found(c172):
    mission = load("start: [45, 7]\nwaypoints: [[45, 7, 3000], [44.9, 7, 3000]]", c172)
    assert [point.lat for point in mission.waypoints] == [44.9]
    assert mission.start.heading_deg == 180


def test_legs_that_cannot_be_flown_are_named_before_flying(c172):
    notes = []
    load("legs: [" + "{distance_nm: 1, climb_ft: 1000}," * 20 + "]", c172, notify=notes.append)
    assert notes[0].startswith("typed.yaml: leg 1 is too steep") and "8 more" in notes[-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (START, "no waypoint"),
        (START + "waypionts: []", "Did you mean 'waypoints'"),
        (START + "waypoints: [{lat: 1, lon: 2, alt: 3}]", "item 1: unknown key 'alt'.*alt_ft"),
        (START + "waypoints: [{lat: 1, lon: 2, alt_ft: 900 m}]", "alt_ft: .*found '900 m'"),
        (START + "waypoints: [{lat: 1, lon: 2, alt_ft: 1, alt_m: 1}]", "second time"),
        (START + "waypoints: [{lat: 122W, lon: 37N}]", "lat: .*found '122W'"),
        (START + "waypoints: [{lat: N37 75, lon: 2}]", "lat: .*found 'N37 75'"),
        (START + "waypoints: [KSFO]", "item 1: expected keys and values"),
        ("legs:\n- distance_nm: 1,250", "found '1,250'"),
        ("legs: [{distance_nm: 1, turn_deg: 5, heading_deg: 5}]", "either turn_deg or heading_deg"),
        ("legs: [{distance_nm: 1, climb_ft: -9000}]", "leg 1: alt_ft"),
        ("legs: [{distance_nm: 1}]\nwaypoints: [[1, 2]]", "only one of"),
        ("start: {lat: 3}\nlegs: [{distance_nm: 1}]", "both lat and lon"),
        ("landing: {lat: 1, lon: 2, alt_ft: 0, heading_deg: 0}", "needs a start or a takeoff"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_cause(c172, text, cause):
    with pytest.raises(Refusal, match=f"^typed.yaml: .*{cause}"):
        load(text, c172)


@seeded
@given(
    name=st.text("aé字 \r\n\x1b\"':#{[&*-~0"),
    points=st.lists(
        st.tuples(st.integers(-90, 89), st.floats(-180, 180), st.floats(-1000, 60_000)),
        min_size=2,
        max_size=6,
        unique_by=lambda point: point[0],
    ),
    follow_legs=st.booleans(),
)
def test_a_written_mission_reads_back_the_same(c172, name, points, follow_legs):
    first, *others = (dict(zip(("lat", "lon", "alt_ft"), each, strict=True)) for each in points)
    mission = Mission(
        name=f"{name}.",
        start=Start(**first, heading_deg=8, airspeed_kt=90),
        waypoints=[Waypoint(**each, name=name) for each in others],
        follow_legs=follow_legs,
    )
    assert load(yaml_text(mission.plain()), c172) == mission


KEYS = ["start", "waypoints", "legs", "takeoff", "landing", "route", "window_m", "format", "name"]
INNER_KEYS = ["lat", "lon", "alt_ft", "alt_m", "heading_deg", "distance_nm", "airspeed_kt"]
values = st.sampled_from(["45", "90", "0", "-1", "1e999", "N1", "", "\0", ["1"], {"a": "1"}])
places = st.dictionaries(st.sampled_from(INNER_KEYS), values) | st.lists(values, max_size=3)


@seeded
@given(st.dictionaries(st.sampled_from(KEYS), values | places | st.lists(places), max_size=3))
def test_any_document_is_read_or_refused(c172, fields):
    try:
        mission = load(yaml_text(fields), c172)
    except Refusal as refusal:
        assert str(refusal).startswith("typed.yaml: ")
    else:
        assert Mission.checked(mission.plain(), "") == mission


def test_the_work_of_loading_grows_in_step_with_the_waypoints(c172):
    def calls(count):
        points = "".join(f"- [{index / 100}, {index % 2 / 50}]\n" for index in range(count))
        events = []
        sys.setprofile(lambda *_: events.append(None))
        try:
            assert len(load(f"waypoints:\n{points}", c172).waypoints) == count
        finally:
            sys.setprofile(None)
        return len(events)

    calls(2)
    assert calls(1000) < 11 * calls(100)
