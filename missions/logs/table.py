"""Delimited text as a table, with every fault placed on its line."""

import csv
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...aircraft.errors import Notify, Refusal
from ...aircraft.files import read_bytes

MAX_TRACE_BYTES = 1_000_000_000
MAX_COLUMNS = 5000
MAX_TEXT = 32  # characters kept of a cell of text
# Nothing, or a comment. A spreadsheet's #N/A or #REF! is a faulty cell, and no comment.
_NOT_A_ROW = re.compile(r"$|#(?!N/A|[A-Z/0]+[!?])")


def read_lines(path: Path) -> list[str]:
    # A power cut can leave zeros after the last row.
    text = read_bytes(path, MAX_TRACE_BYTES).decode("utf-8-sig", "replace").rstrip("\0")
    if "\0" in text:
        raise Refusal(f"{path}: not UTF-8 text; save it as CSV in UTF-8")
    return text.splitlines()


def split(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]


@dataclass(frozen=True)
class Table:
    path: Path
    lines: list[str]  # the whole file
    first_row: int  # its place in `lines`
    delimiter: str
    titles: list[str]

    def read(
        self, places: Collection[int], texts: Collection[int], notify: Notify
    ) -> tuple[Mapping[int, NDArray[Any]], NDArray[np.int_]]:
        """The columns at `places`, and each row's line number. An empty number is NaN."""
        numbers = self._row_numbers(notify)
        rows = [self.lines[number - 1] for number in numbers]
        if self.delimiter != "," and not any("." in row for row in rows):  # decimal commas
            rows = [row.replace(",", ".") for row in rows]
        kinds = [(str(place), f"U{MAX_TEXT}" if place in texts else "f8") for place in places]
        delimiter = None if self.delimiter == " " else self.delimiter
        try:
            table = np.loadtxt(
                rows, kinds, None, delimiter, usecols=list(places), ndmin=1, quotechar='"'
            )
            if len(table) != len(rows):
                raise ValueError("a quotation mark joins rows")
        except ValueError:
            cells = [
                self._cells(row, number, places, texts)
                for row, number in zip(rows, numbers, strict=True)
            ]
            table = np.array(cells, kinds)
        columns = {place: np.ascontiguousarray(table[str(place)]) for place in places}
        columns |= {place: np.strings.strip(columns[place]) for place in texts}
        return columns, np.array(numbers)

    def _row_numbers(self, notify: Notify) -> list[int]:
        """Of the lines that hold rows. A logger that is started again repeats its header."""
        header = self.lines[self.first_row - 1] if self.first_row else None
        blank = f'{self.delimiter} \t"'
        numbers = [
            number
            for number, line in enumerate(self.lines[self.first_row :], self.first_row + 1)
            if line != header and not _NOT_A_ROW.match(line.lstrip(blank))
        ]
        if numbers and self._torn(numbers):
            notify(f"{self.path.name}: skipped line {numbers.pop()}, which is cut short")
        if not numbers:
            raise Refusal(f"{self.path}: holds no rows")
        width = len(self.titles)
        for number in numbers:
            line = self.lines[number - 1]
            if line.count(self.delimiter) != width - 1:
                cells = split(line, self.delimiter)
                if len(cells) < width or any(cells[width:]):
                    raise Refusal(
                        f"{self.path}: line {number}: has {len(cells)} values, not {width}"
                    )
        return numbers

    def _torn(self, numbers: list[int]) -> bool:
        before, last = (split(self.lines[n - 1], self.delimiter) for n in (numbers * 2)[-2:])
        if len(last) < len(self.titles):
            return True
        end, whole = last[len(self.titles) - 1], "".join(before[len(self.titles) - 1 :][:1])
        unfinished = whole.startswith(end) or end == "-"
        return end != whole and unfinished and not re.search(r"\d$", end)

    def _cells(
        self, row: str, number: int, places: Collection[int], texts: Collection[int]
    ) -> tuple[Any, ...]:
        cells, values = split(row, self.delimiter), []
        for place in places:
            cell = cells[place] if place < len(cells) else "?"
            try:
                values.append(
                    cell if place in texts else float(cell.replace("\u2212", "-") or "nan")
                )
            except ValueError:
                raise Refusal(
                    f"{self.path}: line {number}: {self.titles[place][:60]}:"
                    f" '{cell[:60]}' is not a plain number"
                ) from None
        return tuple(values)
