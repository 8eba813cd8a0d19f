"""From a table to the columns that it holds, in a trace's names and units."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...aircraft.errors import Notify, Refusal
from ...aircraft.state import CONTROL_RANGE, STICK
from ..trace import TEXT_COLUMNS
from .motion import POSE, Column, Columns
from .protocol import Protocol
from .table import Table
from .titles import sources

_UNPLACED_FT = -9000.0  # FlightGear logs -9999 until it has found the ground
_SLACK = 1.05  # beyond a control's travel, for rounding
_RANGES = {name: (_SLACK * low, _SLACK * high) for name, (low, high) in CONTROL_RANGE.items()}
_RANGES |= dict.fromkeys(STICK, (-2.0, 2.0))  # with trim added
_RANGES |= dict.fromkeys(("lat_deg", "geocentric_lat_deg", "pitch_deg"), (-90, 90))
_RANGES |= dict.fromkeys(("lon_deg", "roll_deg", "heading_deg"), (-360, 360))
_RANGES |= {"alt_ft": (_UNPLACED_FT, 1e6), "airspeed_kt": (-200, 5000), "time_s": (-1e11, 1e11)}
_RANGES |= {"window": (-1, 1e6), "wheels_down": (0, 2**31)}
_ANY_RANGE = (-1e7, 1e7)
_NEED_FRACTIONS = ("lat_deg", "lon_deg", "aileron", "elevator")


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
        column = cells.pop(place)
        if protocol and table.titles is protocol.nodes and name not in TEXT_COLUMNS:
            _undo_protocol(name, column, protocol, place)
        elif any(not np.array_equal(cells[each.place], column) for each in repeats):
            raise Refusal(f"{table.path}: has two different columns called {table.titles[place]}")
        if name not in TEXT_COLUMNS:
            if name not in POSE and np.isnan(column).all():
                continue
            column[np.abs(column) >= 1e300] = np.nan
            column *= scale
        columns[name] = column
    _drop_unsound_rows(table.path, columns, line_numbers, notify)
    return _with_trim(columns)


def _undo_protocol(name: str, column: Column, protocol: Protocol, place: int) -> None:
    kind, factor, offset = protocol.chunks[place]
    if name in _NEED_FRACTIONS and (kind, factor) == ("int", 1) and _is_whole(column):
        raise Refusal(
            f"{protocol.path}: logs {protocol.nodes[place]} in whole numbers. Give its <chunk>"
            " <type>double</type> and <format>%.8f</format>, and record the flight again"
        )
    with np.errstate(all="ignore"):
        column -= offset
        column /= factor


def _is_whole(column: Column) -> bool:
    return bool((column == column.round()).all())


def _drop_unsound_rows(
    path: Path, columns: Columns, line_numbers: NDArray[np.int64], notify: Notify
) -> None:
    numbers = [name for name in columns if name not in TEXT_COLUMNS]
    whole = np.logical_and.reduce([np.isfinite(columns[name]) for name in numbers])
    unplaced = columns["alt_ft"] <= _UNPLACED_FT
    for skipped, what in (
        (unplaced, "start-up rows, from before the aircraft was placed"),
        (~whole & ~unplaced, "rows with a number missing"),
    ):
        if skipped.any():
            first = line_numbers[skipped][0]
            what = what if skipped.sum() > 1 else what.replace("rows", "row")
            notify(f"{path.name}: skipped {skipped.sum()} {what} (from line {first})")
    sound = whole & ~unplaced
    if sound.sum() < 2:
        raise Refusal(f"{path}: holds fewer than two rows of flight")
    for name in numbers:
        column, (low, high) = columns[name], _RANGES.get(name, _ANY_RANGE)
        for row in np.flatnonzero(sound & ((column < low) | (column > high)))[:1]:
            low, high = CONTROL_RANGE.get(name, (low, high))
            raise Refusal(
                f"{path}: line {line_numbers[row]}: {name} is {column[row]:g},"
                f" outside {low:g} to {high:g}"
            )
    if not sound.all():
        for name in columns:
            columns[name] = columns[name][sound]


def _with_trim(columns: Columns) -> Columns:
    for control in STICK:
        trim = columns.pop(f"{control}_trim", 0.0)
        if control in columns:
            columns[control] = np.clip(columns[control] + trim, -1, 1)
    return columns
