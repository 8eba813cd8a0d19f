"""Traces as CSV: `#` lines of YAML, a header, then the rows."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import Protocol

import numpy as np

from ..aircraft.errors import Refusal
from ..aircraft.files import parse_yaml, read_bytes, write_text, yaml_text
from .trace import NUMBER_COLUMNS, TEXT_COLUMNS, Heading, Row, Trace

MAX_TRACE_BYTES = 1_000_000_000

_DECIMALS = {"lat_deg": 9, "lon_deg": 9, "wheels_down": 0, "window": 0}
_ROW_FORMAT = "".join(f"%.{_DECIMALS.get(name, 4)}f," for name in NUMBER_COLUMNS) + "%s,%s\n"


class Log(Protocol):
    def __call__(self, row: Row, /) -> object: ...


def _head(heading: Heading) -> str:
    comments = "".join(f"# {line}\n" for line in yaml_text(heading.plain()).split("\n")[:-1])
    return comments + ",".join(NUMBER_COLUMNS + TEXT_COLUMNS) + "\n"


def write_trace(path: Path, trace: Trace) -> None:
    columns = (trace[name].tolist() for name in NUMBER_COLUMNS + TEXT_COLUMNS)
    lines = (_ROW_FORMAT % row for row in zip(*columns, strict=True))
    write_text(path, _head(trace.heading) + "".join(lines))


@contextmanager
def trace_writer(path: Path, heading: Heading) -> Iterator[Log]:
    """Yields a log that hands each row to the system at once, so a kill loses nothing."""
    with path.open("w", encoding="utf-8", newline="\n", buffering=1) as file:
        file.write(_head(heading))
        yield lambda row: file.write(_ROW_FORMAT % (*row.state, *row.controls, *row[2:]))


def read_trace(path: Path) -> Trace:
    lines = read_bytes(path, MAX_TRACE_BYTES).decode("utf-8-sig").splitlines()
    comments = [line[2:] for line in takewhile(lambda line: line.startswith("#"), lines)]
    heading = Heading.checked(parse_yaml("\n".join(comments), path) if comments else {}, path)
    names, *rows = csv.reader(lines[len(comments) :])
    if missing := [name for name in NUMBER_COLUMNS + TEXT_COLUMNS if name not in names]:
        raise Refusal(f"{path}: has no column {', '.join(missing)}")
    cells = dict(zip(names, zip(*rows, strict=True), strict=True))
    columns = {name: np.array(cells[name], float) for name in NUMBER_COLUMNS}
    return Trace(
        heading, columns | {name: np.array(cells[name]) for name in TEXT_COLUMNS}, path.name
    )
