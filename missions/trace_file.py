"""Traces as CSV: `#` lines of YAML, a header, then the rows."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import numpy as np
import yaml

from ..aircraft.errors import Notify, Refusal, unreported
from ..aircraft.files import name_of, write_lines, yaml_text
from .logs.columns import read_columns
from .logs.heading import read_heading
from .logs.layout import find_table
from .logs.motion import calibrated_kt, derive, geodetic_lat_deg, infer_clock
from .logs.protocol import Protocol
from .trace import EN_ROUTE, NUMBER_COLUMNS, TEXT_COLUMNS, UNKNOWN_PILOT, Heading, Log, Trace

_DECIMALS = {"lat_deg": 9, "lon_deg": 9, "wheels_down": 0, "window": 0}
_ROW_FORMAT = "".join(f"%.{_DECIMALS.get(name, 4)}f," for name in NUMBER_COLUMNS) + "%s,%s\n"


def _head(heading: Heading) -> str:
    fields = heading.plain()
    # The reader looks for one key a line, which a heading of plain values alone would not get.
    text = yaml_text(fields) if heading.mission else yaml.safe_dump(fields, sort_keys=False)
    comments = "".join(f"# {line}\n" for line in text.split("\n")[:-1])
    return comments + ",".join(NUMBER_COLUMNS + TEXT_COLUMNS) + "\n"


def write_trace(path: Path, trace: Trace) -> None:
    lines = (_ROW_FORMAT % row for row in trace.values(NUMBER_COLUMNS + TEXT_COLUMNS))
    write_lines(path, chain([_head(trace.heading)], lines))


@contextmanager
def trace_writer(path: Path, heading: Heading) -> Iterator[Log]:
    """Yields a log that hands each row to the system at once, so a kill loses nothing."""
    with path.open("w", encoding="utf-8", newline="\n", buffering=1) as file:
        file.write(_head(heading))
        yield lambda row: file.write(_ROW_FORMAT % (*row.state, *row.controls, *row[2:]))


def read_trace(path: Path, protocol: Path | None = None, notify: Notify = unreported) -> Trace:
    """A whole trace or log, with whatever columns it lacks worked out from its motion.

    `protocol` describes a FlightGear generic log, and is not needed for a file with a header.
    """
    layout = Protocol(protocol) if protocol else None
    table = find_table(path, layout)
    heading, columns = read_heading(table), read_columns(table, layout, notify)
    filled = frozenset(NUMBER_COLUMNS + TEXT_COLUMNS) - columns.keys()
    if "lat_deg" in filled:
        columns["lat_deg"] = geodetic_lat_deg(columns["geocentric_lat_deg"], columns["alt_ft"])
    if "true_airspeed_fps" in columns and "airspeed_kt" in filled:
        columns["airspeed_kt"] = calibrated_kt(columns["true_airspeed_fps"], columns["alt_ft"])
    if "time_s" in filled:
        if (clock_s := infer_clock(columns)) is None:
            raise Refusal(f"{path}: has no time column, and no flying speed to work one out from")
        columns["time_s"] = clock_s
        rate_hz = (len(clock_s) - 1) / clock_s[-1]
        notify(f"{path.name}: has no clock; its motion gives {rate_hz:.1f} rows a second")
    columns |= derive(columns)
    blanks = {"flown_by": UNKNOWN_PILOT, "stage": EN_ROUTE}
    whole = {
        name: columns[name]
        if name in columns
        else np.full(len(columns["time_s"]), blanks.get(name, 0.0))
        for name in NUMBER_COLUMNS + TEXT_COLUMNS
    }
    return Trace(
        heading, whole | {"window": whole["window"].astype(int)}, name_of(path).name, filled
    )
