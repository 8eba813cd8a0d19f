import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpilot import api
from rpilot.aircraft.errors import Refusal
from rpilot.missions.flyability import find_problems
from rpilot.missions.loading import load_mission, read_mission
from rpilot.missions.routes.importing import import_route
from rpilot.missions.routes.reading import read_route

FLIGHTGEAR = """<?xml version="1.0"?>
<PropertyList><version type="int">2</version>
<departure><airport>AAAA</airport></departure><destination><airport>BBBB</airport></destination>
<route>
<wp><type>runway</type><ident>09</ident><icao>AAAA</icao></wp>
<wp n="2"><type>basic</type><ident>TWO</ident><lon>7.2</lon><lat>45</lat>
  <altitude-ft>9999</altitude-ft></wp>
<wp n="1"><type>basic</type><ident>ONE</ident><lon>7</lon><lat>45</lat>
  <alt-restrict>at</alt-restrict><altitude-ft>3000</altitude-ft></wp>
<wp><type>offset-navaid</type><ident>VOR</ident><lon>7.4</lon><lat>44.9</lat>
  <radial-deg>0</radial-deg><distance-nm>6</distance-nm>
  <alt-restrict>above</alt-restrict><altitude-ft>4000</altitude-ft></wp>
<wp><type>dmeIntercept</type><ident>ARC</ident><lon>1</lon><lat>1</lat></wp>
</route></PropertyList>"""

GPX = """<?xml version="1.0" encoding="UTF-8"?>
<gpx xmlns="http://www.topografix.com/GPX/1/1" version="1.1">
<wpt lat="1" lon="1"><name>not on the route</name></wpt>
<rte><name>High plains</name>
<rtept lat="39.8" lon="-104.6"><ele>1655</ele><name>KAAA</name></rtept>
<rtept lat="39.5" lon="-104.6"><name>Café</name></rtept>
<rtept lat="39.2" lon="-104.7"><ele>1880</ele><name>KBBB</name></rtept>
</rte></gpx>"""

LITTLE_NAVMAP = """<LittleNavmap><Flightplan><Header><CruisingAlt>6500</CruisingAlt></Header>
<Departure><Pos Lon="1" Lat="1" Alt="10"/></Departure>
<Alternates><Alternate><Pos Lon="2" Lat="2"/></Alternate></Alternates>
<Waypoints>
<Waypoint><Ident>AAAA</Ident><Type>AIRPORT</Type><Pos Lon="6" Lat="45" Alt="1500"/></Waypoint>
<Waypoint><Type>USER</Type><Pos Lon="6" Lat="45.1" Alt="2200"/></Waypoint>
<Waypoint><Ident>MID</Ident><Type>AIRPORT</Type><Pos Lon="6" Lat="45.7" Alt="800"/></Waypoint>
<Waypoint><Ident>TOP</Ident><Type>VOR</Type><Pos Lon="6" Lat="46" Alt="6500"/></Waypoint>
</Waypoints></Flightplan></LittleNavmap>"""

GARMIN = """<?xml version="1.0" encoding="utf-8"?>
<flight-plan xmlns="http://www8.garmin.com/xmlschemas/FlightPlan/v1">
<flight-data><altitude-ft>5500</altitude-ft></flight-data><waypoint-table>
<waypoint><identifier>X</identifier><type>NDB</type><lat>10</lat><lon>10</lon></waypoint>
<waypoint><identifier>X</identifier><type>VOR</type><lat>18.5</lat><lon>-76</lon>
  <altitude-ft></altitude-ft></waypoint>
<waypoint><identifier>HOME</identifier><type>AIRPORT</type><country-code>MK</country-code>
  <lat>18</lat><lon>-76</lon><elevation>304.8</elevation></waypoint>
</waypoint-table><route>
<route-point><waypoint-identifier>HOME</waypoint-identifier></route-point>
<route-point><waypoint-identifier>X</waypoint-identifier><waypoint-type>VOR</waypoint-type>
  <waypoint-country-code/></route-point>
<route-point><waypoint-identifier>HOME</waypoint-identifier></route-point>
</route></flight-plan>"""


def read(text, profile, encoding="utf-8"):
    Path("route.any").write_bytes(text.encode(encoding))
    return read_mission("route.any", profile)


def places(reading):
    mission = reading.mission
    return [
        (round(each.lat, 3), round(each.lon, 3), round(each.alt_ft))
        for each in (mission.start, *mission.waypoints)
    ]


def gpx(points, tag="rte"):
    kind = {"rte": "rtept", "trk": "trkpt"}[tag]
    body = "".join(
        f'<{kind} lat="{lat}" lon="{lon}"><ele>{metres}</ele></{kind}>'
        for lat, lon, metres in points
    )
    return f"<gpx><{tag}>{body if tag == 'rte' else f'<trkseg>{body}</trkseg>'}</{tag}></gpx>"


def test_a_flightgear_plan_is_ordered_by_n_and_ignores_an_unrestricted_altitude(c172):
    reading = read(FLIGHTGEAR, c172)
    assert places(reading) == [(45, 7, 3000), (45, 7.2, 3500), (45, 7.4, 4000)]
    notes = "\n".join(reading.notes)
    assert "skipped AAAA 09" in notes and "skipped ARC" in notes and "3,500 ft at TWO" in notes


def test_a_flightgear_plan_ends_before_its_missed_approach_and_tells_of_airways_and_holds(c172):
    wp = "<wp><type>{}</type><{tag}>{}</{tag}><lon>7</lon><lat>{}</lat>{}</wp>"
    between = "<alt-restrict>between</alt-restrict><flight-level>60</flight-level>"
    body = (
        wp.format("hold", "ONE", 45, between, tag="ident")
        + wp.format("via", "TWO", 45.5, "<airway>V1</airway>", tag="to")
        + wp.format("navaid", "AWAY", 46, '<miss type="bool">true</miss>', tag="ident")
    )
    reading = read(f"<PropertyList><version>2</version><route>{body}</route></PropertyList>", c172)
    assert places(reading) == [(45, 7, 6000), (45.5, 7, 6000)]
    assert reading.notes[:3] == [
        "does not hold at ONE",
        "flies straight to TWO: the file holds no points of its airway",
        "skipped AWAY: it belongs to the missed approach",
    ]


def test_a_version_1_flightgear_plan_is_read(c172):
    wp = "<wp><latitude-deg>{}</latitude-deg><longitude-deg>7</longitude-deg>{}</wp>"
    tags = [f"<altitude-ft>{feet}</altitude-ft>" for feet in (3000, -9999.9, 4000)]
    body = "".join(wp.format(45 + index / 10, tag) for index, tag in enumerate(tags))
    reading = read(f"<PropertyList><route>{body}</route></PropertyList>", c172)
    assert places(reading) == [(45, 7, 3000), (45.1, 7, 3500), (45.2, 7, 4000)]


def test_a_gpx_route_between_high_airports_cruises_well_above_both(c172):
    reading = read(GPX, c172)
    assert places(reading) == [(39.8, -104.6, 8500), (39.5, -104.6, 8500), (39.2, -104.7, 8500)]
    assert reading.mission.name == "High plains"
    assert reading.route.points[0].alt_ft == pytest.approx(5429.8, abs=0.1)


def test_prefixes_and_a_doctype_change_nothing_and_fetch_nothing(c172):
    prefixed = re.sub("<(/?)(?=[a-z])", r"<\1g:", GPX).replace("xmlns=", "xmlns:g=")
    Path("gpx.dtd").write_text("not a grammar")
    typed = prefixed.replace("?>", '?><!DOCTYPE gpx SYSTEM "gpx.dtd">')
    assert read(typed, c172).mission == read(GPX, c172).mission


def test_gpx_elevations_given_throughout_are_flown(c172):
    reading = read(gpx([(45, 7, 914.4), (45.2, 7, 1219.2), (45.4, 7, 914.4)]), c172)
    assert [alt_ft for *_, alt_ft in places(reading)] == [3000, 4000, 3000]
    assert "if they are the ground's" in reading.notes[0]


def test_a_track_is_thinned_to_legs_that_can_be_flown_and_keeps_its_ends(c172):
    points = [(45 + step / 2000, 7 + step % 2 / 5000, 1500) for step in range(601)]
    reading = read(gpx(points, "trk"), c172)
    flown = places(reading)
    assert 10 < len(flown) < 25 and (flown[0][0], flown[-1][0]) == (45, 45.3)
    assert not find_problems(reading.mission, c172)


def test_little_navmap_airports_are_never_flown_at_their_elevation(c172):
    flown = places(read(LITTLE_NAVMAP, c172))
    assert flown == [(45, 6, 2500), (45.1, 6, 2200), (45.7, 6, 6500), (46, 6, 6500)]


@pytest.mark.parametrize("exact", ["", "<CruisingAltF>6561.67979003</CruisingAltF>"])
def test_an_airport_is_overflown_at_a_metric_cruise_altitude(c172, exact):
    plan = LITTLE_NAVMAP.replace(">6500</CruisingAlt>", f">6561</CruisingAlt>{exact}")
    reading = read(plan.replace('Alt="800"', 'Alt="6561.68"'), c172)
    assert places(reading)[2] == (45.7, 6, 6562)
    assert reading.route.cruise_ft == pytest.approx(6561.68 if exact else 6561)


def test_a_cruise_altitude_is_left_in_time_for_a_low_constraint(c172):
    plan = FLIGHTGEAR.replace("<route>", "<cruise><flight-level>120</flight-level></cruise><route>")
    reading = read(plan, c172)
    assert 5000 < places(reading)[1][2] < 6000
    assert not find_problems(reading.mission, c172)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_garmin_route_looks_its_points_up_by_name_and_type(c172, encoding):
    reading = read(GARMIN.replace("utf-8", encoding.removesuffix("-sig")), c172, encoding)
    assert places(reading) == [(18, -76, 5500), (18.5, -76, 5500), (18, -76, 5500)]
    assert reading.route.points[0].alt_ft == pytest.approx(1000)


def test_a_route_is_flown_along_its_legs_within_30_degrees(c172):
    mission = read(GPX, c172).mission
    assert mission.follow_legs and mission.max_bank_deg == 30
    assert (mission.start.heading_deg, mission.start.airspeed_kt) == (180, 95)


def test_a_mission_can_give_a_route_runways(c172):
    Path("plans").mkdir()
    Path("plans/hop.lnmpln").write_text(LITTLE_NAVMAP)
    Path("plans/hop.yaml").write_text(
        "route: hop.lnmpln\nmax_bank_deg: 25\n"
        "takeoff: {lat: 45.005, lon: 6, alt_ft: 1500, heading_deg: 0}"
    )
    mission = load_mission("plans/hop.yaml", c172)
    assert (mission.start.lat, mission.start.alt_ft) == (45.005, 1500)
    assert [point.lat for point in mission.waypoints] == [45.1, 45.7, 46]
    assert mission.follow_legs and mission.max_bank_deg == 25


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("KSFO\nKOAK\n", "Nor is it XML"),
        ("<kml/>", "begins with <kml>"),
        ("<PropertyList><sim/></PropertyList>", "not a flight plan"),
        (GPX[:-20], "not valid XML.*line 7"),
        (GPX.replace('"39.5"', '"39,5"'), r"point 2 \(Café\): lat: .*found '39,5'"),
        (GPX.replace('"39.5"', '"139.5"'), "point 2.*lat: .*90"),
        (GPX.replace("1655", "nan"), "point 1.*ele: expected a number"),
        (gpx([(45, 7, 900), (45, 7, 900)]), "only one point"),
        (GARMIN.replace("<identifier>HOME", "<identifier>AWAY"), "not in the waypoint table"),
        (GARMIN.replace("<waypoint-type>VOR</waypoint-type>", ""), "2 places of that name"),
        (GARMIN.replace("route>", "other>"), "has no <route>"),
        (LITTLE_NAVMAP.replace(">6500<", ">650000<"), "cruise altitude"),
        ('<!DOCTYPE gpx [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><gpx>&b;</gpx>', "entities"),
        ('<!DOCTYPE gpx [<!ENTITY a SYSTEM "other.txt">]><gpx>&a;</gpx>', "entities"),
        ('<!DOCTYPE gpx [<!ATTLIST a b CDATA "for every a">]><gpx><a/></gpx>', "grammar"),
        ("<gpx>" * 1000, "nested more than 32"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_route_is_refused_with_its_place_and_cause(c172, text, cause):
    with pytest.raises(Refusal, match=f"^route.any: .*{cause}"):
        read(text, c172)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    text=st.sampled_from([FLIGHTGEAR, GPX, LITTLE_NAVMAP, GARMIN]),
    choices=st.lists(st.integers(0, 10_000), min_size=1, max_size=3),
    value=st.sampled_from(["", "0", "-90", "90", "360", "1e308", "-1e9", "inf", "x", "<", "&#0;"]),
)
def test_a_damaged_route_is_read_or_refused(c172, text, choices, value):
    pieces = re.split(r'((?<=[>"])[\w.-]+(?=[<"]))', text)
    for choice in choices:
        pieces[2 * (choice % (len(pieces) // 2)) + 1] = value
    try:
        mission, _ = import_route(read_route("".join(pieces).encode(), "damaged"), c172)
    except Refusal as refusal:
        assert str(refusal).startswith("damaged: ")
    else:
        assert all(point.alt_ft >= -500 for point in mission.waypoints)
        assert all(problem.fix for problem in find_problems(mission, c172))


def test_a_cruise_altitude_leaves_a_takeoff_on_its_runway():
    flown = api.mission("circuit", cruise_ft=2000).mission
    assert flown.start.alt_ft == flown.takeoff.alt_ft
    assert {window.alt_ft for window in flown.waypoints} == {2000}


def test_the_command_prints_and_writes_the_mission_that_is_flown(rpilot, c172):
    Path("plan.gpx").write_text(GPX, encoding="utf-8")
    options = ["--aircraft", "c172p", "--cruise-ft", 9000]
    printed = rpilot("mission", "plan.gpx", *options, "--json", "--out", "plan.yaml")
    assert [point["alt_ft"] for point in json.loads(printed.stdout)["waypoints"]] == [9000, 9000]
    assert "altitudes filled" in printed.stderr
    Path("plan.json").write_text(printed.stdout)
    assert load_mission("plan.json", c172) == load_mission("plan.yaml", c172)
    assert "Café" in rpilot("mission", "plan.yaml").stdout
