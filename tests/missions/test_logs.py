import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpilot.agent.trials import Entrant, Trial
from rpilot.aircraft.errors import Refusal
from rpilot.bridges.jsbsim.simulator import JSBSim
from rpilot.bridges.weather import Weather
from rpilot.missions.courses import cruise_start
from rpilot.missions.mission import Mission
from rpilot.missions.trace import NUMBER_COLUMNS
from rpilot.missions.trace_file import read_trace

LOG, PROTOCOL = Path("log.csv"), Path("protocol.xml")
NODES = {
    "/controls/flight/aileron[0]": "aileron",
    "/controls/flight/elevator": "elevator",
    "/controls/engines/engine[1]/throttle": "flaps",  # an engine that is not there
    "/controls/engines/engine[0]/throttle": "throttle",
    "/position/latitude-deg": "lat_deg",
    "/position/longitude-deg": "lon_deg",
    "/position/altitude-ft": "alt_ft",
    "/orientation/roll-deg": "roll_deg",
    "/orientation/pitch-deg": "pitch_deg",
    "/orientation/heading-deg": "heading_deg",
    "/velocities/airspeed-kt": "airspeed_kt",
}


@pytest.fixture(scope="module")
def windy(c172):
    return Trial(Entrant.instructor(c172), c172, Weather(wind_kt=15)).fly(0)


def write_protocol(nodes, extra="", separator=","):
    chunks = "".join(f"<chunk><name>same</name><node>{node}</node></chunk>" for node in nodes)
    PROTOCOL.write_text(
        "<PropertyList><generic><input><chunk><node>/other</node></chunk></input><output>"
        f"<var_separator>{separator}</var_separator>{chunks}{extra}</output></generic></PropertyList>"
    )


def write_log(columns, header="", delimiter=","):
    np.savetxt(LOG, np.column_stack(columns), "%.8f", delimiter, header=header, comments="")


def test_a_generic_log_gets_its_clock_from_the_motion_despite_wind_and_dropped_frames(windy):
    flown = windy.select(np.random.default_rng(0).random(len(windy)) < 0.8)
    unplaced = np.zeros((5, len(NODES)))
    unplaced[:, 6] = -9999
    write_log(np.vstack([unplaced, np.column_stack([flown[name] for name in NODES.values()])]).T)
    write_protocol(NODES)
    said = []
    found = read_trace(LOG, PROTOCOL, said.append)
    assert "skipped 5 start-up rows" in said[0]
    assert "has no clock; its motion gives 8." in said[1]
    np.testing.assert_allclose(np.diff(found["time_s"]), np.diff(flown["time_s"]), rtol=0.05)
    np.testing.assert_allclose(found["throttle"], flown["throttle"], atol=1e-7)


def test_a_protocols_factors_are_undone_and_trim_is_added_to_the_stick(windy):
    trim = "<chunk><node>/controls/flight/elevator-trim</node><factor>100</factor></chunk>"
    write_protocol(NODES, trim, "tab")
    write_log([*(windy[name] for name in NODES.values()), np.full(len(windy), 25)], "", "\t")
    found = read_trace(LOG, PROTOCOL)
    np.testing.assert_allclose(found["elevator"], windy["elevator"] + 0.25, atol=1e-7)


@pytest.mark.parametrize(
    ("nodes", "extra", "message"),
    [
        (list(NODES)[1:], "", "has 11 values, but protocol.xml describes 10"),
        (NODES, "<binary_mode>true</binary_mode>", "binary"),
        (NODES, "<chunk>", "not valid XML"),
        ([], "", "not a logging protocol"),
        (NODES, "<chunk><factor>two</factor></chunk>", "factor: expected a number.*'two'"),
        (NODES, r"<chunk><format>\nV=%d</format></chunk>", "over several lines"),
        (NODES, "<a>" * 40 + "</a>" * 40, "nested more than 32"),
    ],
)
def test_a_protocol_that_does_not_fit_is_refused(windy, nodes, extra, message):
    write_log([windy[name][:20] for name in NODES.values()])
    write_protocol(nodes, extra)
    with pytest.raises(Refusal, match=message):
        read_trace(LOG, PROTOCOL)


def chunk(node, form="%.8f", more=""):
    return f"<chunk><node>{node}</node><type>double</type><format>{form}</format>{more}</chunk>"


def write_output(body):
    PROTOCOL.write_text(f"<PropertyList><generic><output>{body}</output></generic></PropertyList>")


def rows_of(trace, count=30):
    return np.column_stack([trace[name][:count] for name in NODES.values()])


@pytest.mark.parametrize(
    ("form", "separator", "ending", "written"),
    [
        ("%.8f", ", ", "newline", lambda cells: ", ".join(cells) + "\n"),
        ("%.8f", r"\t", r"\r\n", lambda cells: "\t".join(cells) + "\r\n"),
        ("%.8f", "::", r";\n", lambda cells: "::".join(cells) + ";\n"),
        ("%.8f,", "", "newline", lambda cells: ",".join(cells) + ",\n"),
        ("V=%.8f%%", "space", "newline", lambda cells: " ".join(f"V={c}%" for c in cells) + "\n"),
        ("%16.8lf", "space", "newline", lambda cells: " ".join(c.rjust(16) for c in cells) + "\n"),
    ],
)
def test_a_protocol_may_put_any_text_between_the_values(windy, form, separator, ending, written):
    write_output(
        f"<var_separator>{separator}</var_separator><line_separator>{ending}</line_separator>"
        + "".join(chunk(node, form) for node in NODES)
    )
    LOG.write_text("".join(written([f"{each:.8f}" for each in row]) for row in rows_of(windy)))
    np.testing.assert_allclose(
        rows_of(read_trace(LOG, PROTOCOL))[:, 3:], rows_of(windy)[:, 3:], atol=1e-8
    )


def test_a_header_in_a_protocols_preamble_does_not_hide_its_factors(windy):
    header = "tag,aileron,elevator,other,throttle,lat,lon,altitude,roll,pitch,heading,airspeed"
    factors = {"/position/altitude-ft": "<factor>0.3048</factor>"}
    write_output(
        rf"<var_separator>,</var_separator><preamble>{header}\n</preamble>"
        r"<postamble>END\nof flight\n</postamble><chunk><format>FG</format></chunk>"
        + "".join(chunk(node, more=factors.get(node, "")) for node in NODES)
    )
    rows = rows_of(windy) * [0.3048 if name == "alt_ft" else 1 for name in NODES.values()]
    lines = [",".join(["FG", *(f"{each:.8f}" for each in row)]) for row in rows]
    LOG.write_text("\n".join([header, *lines, "END", "of flight", ""]))
    np.testing.assert_allclose(read_trace(LOG, PROTOCOL)["alt_ft"], windy["alt_ft"][:30])


def test_chunks_are_in_the_order_of_their_n(windy):
    numbered = [chunk(node).replace("k>", f'k n="{n}">', 1) for n, node in enumerate(NODES)]
    write_output("<var_separator>,</var_separator>" + "".join(reversed(numbered)))
    write_log(rows_of(windy).T)
    np.testing.assert_allclose(read_trace(LOG, PROTOCOL)["lon_deg"], windy["lon_deg"][:30])


def test_a_chunk_with_no_type_logs_whole_numbers_which_cannot_show_the_stick(windy):
    write_protocol(NODES)
    write_log([np.trunc(windy["aileron"][:30]), *rows_of(windy).T[1:]])
    with pytest.raises(Refusal, match=r"aileron\[0\] in whole numbers.*<type>double"):
        read_trace(LOG, PROTOCOL)


@pytest.mark.filterwarnings("error")
@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(
    choices=st.lists(st.integers(0, 10_000), min_size=1, max_size=3),
    value=st.sampled_from(
        ["", "0", "1e-320", "1e308", "nan", "%", "%s%s", "\\", "tab", '"', "<", "stage", "string"]
    ),
)
def test_a_damaged_protocol_gives_finite_numbers_or_a_refusal(windy, choices, value):
    write_log(rows_of(windy).T)
    scaled = "<factor>1</factor><offset>0</offset>"
    body = "<var_separator>,</var_separator><line_separator>newline</line_separator>"
    pieces = re.split("(?<=>)([^<]+)", body + "".join(chunk(node, more=scaled) for node in NODES))
    for choice in choices:
        pieces[2 * (choice % (len(pieces) // 2)) + 1] = value
    write_output("".join(pieces))
    try:
        trace = read_trace(LOG, PROTOCOL)
    except Refusal as refusal:
        assert str(refusal).startswith((LOG.name, PROTOCOL.name))
    else:
        assert all(np.isfinite(trace[name]).all() for name in NUMBER_COLUMNS)


@pytest.mark.parametrize("delimiter", [",", ";", " ", "|"])
def test_flightgears_logger_is_read_by_its_titles(windy, delimiter):
    titles = {"Time": "time_s", "Longitude": "lon_deg", "Latitude": "lat_deg"}
    titles |= {"Altitude": "alt_ft", "Roll": "roll_deg", "Pitch": "pitch_deg"}
    titles |= {"Heading": "heading_deg", "/controls/flight/aileron": "aileron"}
    write_log([windy[name] for name in titles.values()], delimiter.join(titles), delimiter)
    found = read_trace(LOG)
    for name in titles.values():
        np.testing.assert_allclose(found[name], windy[name], atol=1e-7)
    assert "elevator" in found.filled


def test_jsbsims_own_csv_gives_the_state_that_jsbsim_was_in(c172, tmp_path):
    Path("output.xml").write_text(
        f'<output name="{tmp_path / LOG}" type="CSV" rate="10"><aerosurfaces>ON</aerosurfaces>'
        "<velocities>ON</velocities><position>ON</position></output>"
    )
    simulator = JSBSim(c172)
    simulator.reset(Mission(start=cruise_start(c172).but(lat=47.0)))
    simulator.fdm.set_output_directive(str(tmp_path / "output.xml"))
    simulator.fdm.run_ic()
    states = [simulator.step(simulator.controls._replace(rudder=0.1)) for _ in range(20)]
    del simulator
    for text in (LOG.read_text(), LOG.read_text().replace("Latitude Geodetic", "Other")):
        LOG.write_text(text)
        found = read_trace(LOG)
        assert found["lat_deg"][-1] == pytest.approx(states[-1].lat_deg, abs=1e-4)
        assert found["airspeed_kt"][-1] == pytest.approx(states[-1].airspeed_kt, abs=0.5)
        assert found["rudder"][-1] == pytest.approx(0.1)


def test_without_a_height_above_ground_the_runway_is_where_the_aircraft_rolled():
    clock_s = np.arange(0, 60, 0.1)
    speed_kt = np.minimum(2 * clock_s, 70)
    lat_deg = 50 + np.cumsum(speed_kt) * 0.1 / 3600 / 60
    alt_ft = 900 + 8 * np.maximum(clock_s - 35, 0)
    level = np.zeros_like(clock_s)
    header = "Time,Latitude,Longitude,Altitude,Roll,Pitch,Heading,Airspeed"
    write_log([clock_s, lat_deg, level, alt_ft, level, level, level, speed_kt], header)
    found = read_trace(LOG)
    assert found["agl_ft"][-1] == pytest.approx(200, abs=2)
    assert clock_s[found["wheels_down"] == 0][0] == pytest.approx(36, abs=0.2)
