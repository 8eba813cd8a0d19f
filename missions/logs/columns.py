"""From a file's lines to the columns that it holds, in a trace's names and units."""

import re
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...aircraft.errors import Notify, Refusal
from ...aircraft.state import CONTROL_RANGE, STICK
from ..trace import TEXT_COLUMNS
from .motion import POSE, Columns
from .protocol import Protocol
from .table import MAX_COLUMNS, Table, split
from .titles import sources

_DELIMITERS = ",;\t| :"
_TITLE_LINES = 20  # that may stand above the header, besides `#` lines
_UNPLACED_FT = -9000.0  # FlightGear logs -9999 until it has found the ground
_SLACK = 1.05  # beyond a control's travel, for rounding
_RANGES = {name: (_SLACK * low, _SLACK * high) for name, (low, high) in CONTROL_RANGE.items()}
_RANGES |= dict.fromkeys(STICK, (-2.0, 2.0))  # with trim added
_RANGES |= dict.fromkeys(("lat_deg", "geocentric_lat_deg", "pitch_deg"), (-90, 90))
_RANGES |= dict.fromkeys(("lon_deg", "roll_deg", "heading_deg"), (-360, 360))
_RANGES |= {"alt_ft": (_UNPLACED_FT, 1e6), "airspeed_kt": (-200, 5000), "time_s": (-1e11, 1e11)}
_RANGES |= {"window": (-1, 1e6), "wheels_down": (0, 2**31)}
_ANY_RANGE = (-1e7, 1e7)


def find_table(path: Path, lines: list[str], protocol: Protocol | None) -> Table:
    """By the file's own header, or else by the protocol."""
    written = ((n, line) for n, line in enumerate(lines, 1) if line.strip(' "')[:1] not in "#")
    candidates = list(islice(written, _TITLE_LINES))
    known, table = 0, None
    for number, line in candidates:
        for delimiter in _DELIMITERS:
            if 0 < line.count(delimiter) < MAX_COLUMNS:
                titles = split(line, delimiter)
                while titles and not titles[-1]:
                    titles.pop()
                if (count := len(sources(titles))) > known:
                    known, table = count, Table(path, lines, number, delimiter, titles)
    if table and (known >= len(POSE) if protocol else known > 1):
        return table
    if not candidates:
        raise Refusal(f"{path}: holds no rows")
    if protocol is None:
        raise Refusal(
            f"{path}: has no header that names its columns, such as time_s, lat_deg, lon_deg."
            " If it is a FlightGear generic log, give its protocol XML with --protocol"
        )
    for number, line in candidates:
        for delimiter in protocol.delimiter + _DELIMITERS:  # a spreadsheet may have changed it
            cells = split(line.rstrip(delimiter), delimiter)
            if len(cells) == len(protocol.nodes) and re.match(r"[-+.\s]*\d", cells[0]):
                return Table(path, lines, number - 1, delimiter, protocol.nodes)
    raise Refusal(
        f"{path}: line {candidates[0][0]}: has {len(split(candidates[0][1], protocol.delimiter))}"
        f" values, but {protocol.path.name} describes {len(protocol.nodes)}."
        " Is it the protocol that wrote this log?"
    )


def read_columns(table: Table, protocol: Protocol | None, notify: Notify) -> Columns:
    found = sources(table.titles)
    placed = {name.removeprefix("geocentric_") for name in found}
    if missing := [name for name in POSE if name not in placed]:
        raise Refusal(f"{table.path}: has no column for {', '.join(missing)}")
    places = sorted({source.place for each in found.values() for source in each})
    texts = [source.place for name in TEXT_COLUMNS for source in found.get(name, ())]
    cells, line_numbers = table.read(places, texts, notify)
    columns = {}
    for name, ((place, scale), *repeats) in found.items():
        column = cells[place]
        if protocol and table.titles is protocol.nodes:
            with np.errstate(all="ignore"):
                column = (column - protocol.offsets[place]) / protocol.factors[place]
        elif any(not np.array_equal(cells[each.place], column) for each in repeats):
            raise Refusal(f"{table.path}: has two different columns called {table.titles[place]}")
        if name in TEXT_COLUMNS:
            columns[name] = np.array(column.tolist())  # only as wide as its longest text
        elif name in POSE or not np.isnan(column).all():
            columns[name] = scale * np.where(np.abs(column) < 1e300, column, np.nan)
    return _with_trim(_sound_rows(table.path, columns, line_numbers, notify))


def _sound_rows(
    path: Path, columns: Columns, line_numbers: NDArray[np.int_], notify: Notify
) -> Columns:
    numbers = {name: column for name, column in columns.items() if name not in TEXT_COLUMNS}
    whole = np.logical_and.reduce([np.isfinite(column) for column in numbers.values()])
    unplaced = columns["alt_ft"] <= _UNPLACED_FT
    for skipped, what in (
        (unplaced, "start-up rows, from before the aircraft was placed"),
        (~whole & ~unplaced, "rows with a number missing"),
    ):
        if skipped.any():
            first = line_numbers[skipped][0]
            notify(f"{path.name}: skipped {skipped.sum()} {what} (from line {first})")
    sound = whole & ~unplaced
    if sound.sum() < 2:
        raise Refusal(f"{path}: holds fewer than two rows of flight")
    for name, column in numbers.items():
        low, high = _RANGES.get(name, _ANY_RANGE)
        for row in np.flatnonzero(sound & ((column < low) | (column > high)))[:1]:
            low, high = CONTROL_RANGE.get(name, (low, high))
            raise Refusal(
                f"{path}: line {line_numbers[row]}: {name} is {column[row]:g},"
                f" outside {low:g} to {high:g}"
            )
    return columns if sound.all() else {name: column[sound] for name, column in columns.items()}


def _with_trim(columns: Columns) -> Columns:
    for control in STICK:
        trim = columns.pop(f"{control}_trim", 0.0)
        if control in columns:
            columns[control] = np.clip(columns[control] + trim, -1, 1)
    return columns
