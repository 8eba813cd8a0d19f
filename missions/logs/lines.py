"""A long text file, line by line and within limits."""

import csv
from collections.abc import Iterator
from io import TextIOWrapper
from pathlib import Path

from ...aircraft.errors import Refusal
from ...aircraft.files import check_length, reading

MAX_TRACE_BYTES = 1_000_000_000
MAX_LINES = 5_000_000
MAX_LINE = 1_000_000  # characters


def read_lines(path: Path) -> Iterator[str]:
    length = count = 0
    with (
        reading(path, MAX_TRACE_BYTES) as file,
        TextIOWrapper(file, "utf-8-sig", "replace") as text,
    ):
        while block := text.read(MAX_LINE) + text.readline(MAX_LINE):
            length += len(block)
            check_length(path, length, MAX_TRACE_BYTES)
            block = block.rstrip("\0")  # a power cut can leave zeros after the last row
            if "\0" in block:
                raise Refusal(f"{path}: not UTF-8 text; save it as CSV in UTF-8")
            lines = block.splitlines()
            count += len(lines)
            if lines and len(lines[-1]) >= MAX_LINE:
                raise Refusal(f"{path}: line {count}: longer than {MAX_LINE:,} characters")
            if count > MAX_LINES:
                raise Refusal(f"{path}: holds more than {MAX_LINES:,} lines")
            yield from lines


def split(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]
