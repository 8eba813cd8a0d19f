import tracemalloc
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from rpilot.aircraft.errors import Refusal
from rpilot.missions.logs import table as tables
from rpilot.missions.trace import NUMBER_COLUMNS, TEXT_COLUMNS, Trace
from rpilot.missions.trace_file import read_trace, trace_writer, write_trace

FILE = Path("flight.csv")
PROMISED = ["time_s", "lat_deg", "lon_deg", "alt_ft", "roll_deg", "pitch_deg", "heading_deg"]
PROMISED += ["airspeed_kt", "aileron", "elevator", "rudder", "throttle"]
in_one_folder = settings(
    max_examples=100,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


@pytest.fixture
def short(t6_lessons):
    return t6_lessons[0].select(slice(100, 130))


@pytest.fixture
def text(short):
    write_trace(FILE, short)
    return FILE.read_text()


def read(text, notify=lambda _: None, encoding="utf-8"):
    FILE.write_bytes(text.encode(encoding))
    return read_trace(FILE, notify=notify)


def table(trace, names, delimiter=","):
    rows = zip(*(trace[name] for name in names), strict=True)
    lines = [delimiter.join(f"{value:.9f}" for value in row) for row in rows]
    return "\n".join([delimiter.join(names), *lines, ""])


def assert_same(found, expected):
    assert found.heading == expected.heading
    for name in NUMBER_COLUMNS:
        np.testing.assert_allclose(found[name], expected[name], rtol=0, atol=6e-5, err_msg=name)
    for name in TEXT_COLUMNS:
        assert found[name].tolist() == expected[name].tolist()


def each_row(change):
    return lambda text: "".join(
        line if line.startswith("#") else change(line[:-1]) + "\n" for line in text.splitlines(True)
    )


@settings(in_one_folder, max_examples=30)
@given(
    free=st.booleans(),
    pilot=st.text(max_size=30).filter(str.strip),
    values=arrays(float, (len(NUMBER_COLUMNS) - 1, 30), elements=st.floats(0, 1)),
)
def test_a_trace_reads_back_as_it_was_written(short, free, pilot, values):
    columns = short.columns | dict(zip(NUMBER_COLUMNS[:-1], values, strict=True))
    columns["wheels_down"] = columns["wheels_down"].round()
    heading = short.heading.but(pilot=pilot, mission=None if free else short.heading.mission)
    trace = replace(short, heading=heading, columns=columns)
    write_trace(FILE, trace)
    assert_same(read_trace(FILE), trace)


def test_a_recording_is_readable_while_it_is_being_written(short):
    with trace_writer(FILE, short.heading) as log:
        for row in short.rows():
            log(row)
        assert_same(read_trace(FILE), short)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n\n") + ",,,,\n",
        lambda text: text.rstrip(),
        lambda text: text + "\0" * 500,
        lambda text: "# my second try: gusty\n#\n" + text,
        lambda text: "Flights of 2 May\n" + text,
        lambda text: text.replace("\n", ",,\n"),
        each_row(lambda row: row.replace(",", ";").replace(".", ",")),
        each_row(lambda row: row.replace(",", "\t")),
        each_row(lambda row: row.replace(",", ", ")),
        each_row(lambda row: ",".join(f'"{cell}"' for cell in row.split(","))),
        each_row(lambda row: ",".join(reversed(row.split(",")))),
        each_row(lambda row: row + ",note"),
        each_row(str.upper),
        each_row(lambda row: row.replace("instructor", "\x1bInstructor")),
    ],
)
def test_a_trace_as_people_save_it_reads_the_same(short, text, change):
    assert_same(read(change(text)), short)


@pytest.mark.parametrize("lost", [2, 9, 40, 150])
def test_a_torn_last_row_is_skipped_and_named(short, text, lost):
    said = []
    assert_same(read(text[:-lost], said.append), short.select(slice(-1)))
    assert said == [f"flight.csv: skipped line {text.count(chr(10))}, which is cut short"]


@pytest.mark.parametrize("block", [0, 700])
def test_the_blocks_that_a_file_is_read_in_do_not_show(short, text, block, monkeypatch):
    monkeypatch.setattr(tables, "_BLOCK", block)
    german = each_row(lambda row: row.replace(",", ";").replace(".", ","))
    assert_same(read(german(text)), short)
    assert_same(read(text[:-40]), short.select(slice(-1)))
    with pytest.raises(Refusal, match=f"line {text.count(chr(10)) - 1}: time_s: 'x"):
        read(text.replace("\n12.8000", "\nx"))


def test_a_long_trace_is_built_written_and_read_in_little_more_room_than_its_columns(short):
    long = short.select(np.arange(15_000) % len(short))
    columns_bytes = sum(column.nbytes for column in long.columns.values())
    for work, most in (
        (lambda: Trace.of_rows(long.heading, long.rows()), 2),
        (lambda: write_trace(FILE, long), 1),
        (lambda: read_trace(FILE), 3),
    ):
        tracemalloc.start()
        work()
        peak_bytes = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak_bytes < most * columns_bytes


def test_the_promised_columns_are_enough_and_the_rest_follow_from_the_motion(t6_lessons):
    flown = t6_lessons[0]
    found = read("# written by: my own logger\n# source: a script\n" + table(flown, PROMISED))
    assert found.heading.mission is None
    assert found.filled == set(NUMBER_COLUMNS + TEXT_COLUMNS) - set(PROMISED)
    for name in ("north_fps", "down_fps", "roll_rate_dps", "heading_rate_dps", "load_g", "side_g"):
        assert np.std(found[name] - flown[name]) < 0.4 * np.std(flown[name]), name


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text.replace("10.2000", "10.2s"), "line 4: time_s: '10.2s' is not a plain"),
        (lambda text: text.replace("10.200000000", "#N/A"), "line 4: time_s: '#N/A' is not"),
        (lambda text: text.replace("10.200000000,", ""), "line 4: has 11 values, not 12"),
        (lambda text: text.replace("10.200000000,", "10,2,"), "line 4: has 13 values, not 12"),
        (lambda text: text.replace("10.200000000,", "10.2,1"), "line 4: lat_deg is 1"),
        (
            lambda text: text.replace(",", "\t").replace("10.200000000", "10,200"),
            "line 4: time_s: '10,200' is not a plain",
        ),
        (lambda text: text.replace("roll_deg", "rol"), "has no column for roll_deg"),
        (lambda text: text.replace("rudder", "aileron"), "two different columns called aileron"),
        (lambda text: text.partition("\n")[0], "holds no rows"),
        (lambda text: text.partition("\n")[2], "--protocol"),
        (lambda text: "", "holds no rows"),
        (lambda text: text + "0" * 3_000_000, "line 32: longer than 1,000,000 characters"),
        (lambda text: "\n" * 200_000 + text, "too much stands above"),
        (lambda text: "# format: 2\n" + text, "needs a newer rpilot"),
        (lambda text: "# format: 1\n# mission: [\n" + text, "not valid YAML"),
    ],
)
def test_a_faulty_file_is_refused_with_the_place_and_the_cause(short, change, message):
    with pytest.raises(Refusal, match=message.replace("10.2s", "10.2s0*")):
        read(change(table(short, PROMISED)))


def test_a_file_of_too_many_lines_is_refused(text, monkeypatch):
    monkeypatch.setattr("rpilot.missions.logs.lines.MAX_LINES", 40)
    with pytest.raises(Refusal, match="more than 40 lines"):
        read(text + "\n" * 10)


def test_other_encodings_are_refused_by_name(text):
    with pytest.raises(Refusal, match="UTF-8"):
        read(text, encoding="utf-16")


@pytest.mark.filterwarnings("error")
@in_one_folder
@given(st.data())
def test_a_damaged_file_gives_finite_numbers_or_a_refusal(short, text, data):
    clean = data.draw(st.sampled_from([text, table(short, PROMISED), table(short, PROMISED[1:])]))
    content = bytearray(clean.encode())
    splinters = st.sampled_from([b"", b",", b"\n", b'"', b"nan", b"e308", b"-", b"#", b"99"])
    for _ in range(data.draw(st.integers(1, 4))):
        place = data.draw(st.integers(0, len(content)))
        lost = data.draw(st.sampled_from([0, 1, 5, 300, 3000]))
        content[place : place + lost] = data.draw(splinters | st.binary(max_size=3))
    FILE.write_bytes(content)
    try:
        trace = read_trace(FILE)
    except Refusal as refusal:
        assert "flight.csv" in str(refusal)
    else:
        assert all(np.isfinite(trace[name]).all() for name in NUMBER_COLUMNS)
