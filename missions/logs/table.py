"""Delimited text as a table, with every fault placed on its line."""

import re
from array import array
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...aircraft.errors import Notify, Refusal
from ..place import one_line
from .lines import split

MAX_TEXT = 32  # characters kept of a cell of text
_BLOCK = 500_000  # characters of rows that are held at once
# Nothing, or a comment. A spreadsheet's #N/A or #REF! is a faulty cell, and no comment.
_NOT_A_ROW = re.compile(r"$|#(?!N/A|[A-Z/0]+[!?])")

_Rows = dict[int, str]  # by line number


@dataclass(frozen=True)
class Table:
    path: Path
    above: list[str]  # the lines before the first row; the last is the header, if there is one
    below: Iterator[str]  # the other lines, which can be read once
    delimiter: str
    titles: list[str]

    def read(
        self, places: Collection[int], texts: Collection[int], notify: Notify
    ) -> tuple[dict[int, NDArray[Any]], NDArray[np.int64]]:
        """The columns at `places`, and each row's line number. An empty number is NaN."""
        line_numbers = array("q")
        numbers = {place: bytearray() for place in places if place not in texts}
        words: dict[int, list[NDArray[np.str_]]] = {place: [] for place in texts}
        decimal_commas = self.delimiter != ","
        for rows in self._blocks(notify):
            self._check_widths(rows)
            if decimal_commas := decimal_commas and not any("." in row for row in rows.values()):
                rows = {number: row.replace(",", ".") for number, row in rows.items()}
            block = self._parsed(rows, places, texts)
            line_numbers.extend(rows)
            for place, column in numbers.items():
                column += block[str(place)].tobytes()
            for place, parts in words.items():
                parts.append(_labels(block[str(place)]))
        columns: dict[int, NDArray[Any]] = {at: np.frombuffer(each) for at, each in numbers.items()}
        columns |= {place: np.concatenate(parts) for place, parts in words.items()}
        return columns, np.frombuffer(line_numbers, np.int64)

    def _blocks(self, notify: Notify) -> Iterator[_Rows]:
        """The lines that hold rows. A logger that is started again repeats its header."""
        header, blank = self.above[-1] if self.above else None, f'{self.delimiter} \t"'
        rows: _Rows = {}
        before, last, length = "", "", 0
        for number, line in enumerate(self.below, len(self.above) + 1):
            if line != header and not _NOT_A_ROW.match(line.lstrip(blank)):
                if length > _BLOCK:
                    yield rows
                    rows, length = {}, 0
                rows[number], before, last = line, last, line
                length += len(line)
        if rows and self._torn(last, before or last):
            notify(f"{self.path.name}: skipped line {rows.popitem()[0]}, which is cut short")
        if rows:
            yield rows
        elif not before:
            raise Refusal(f"{self.path}: holds no rows")

    def _torn(self, row: str, row_before: str) -> bool:
        width, cells = len(self.titles), split(row, self.delimiter)
        if len(cells) < width:
            return True
        end, whole = cells[width - 1], "".join(split(row_before, self.delimiter)[width - 1 : width])
        unfinished = whole.startswith(end) or end == "-"
        return end != whole and unfinished and not re.search(r"\d$", end)

    def _check_widths(self, rows: _Rows) -> None:
        width = len(self.titles)
        for number, row in rows.items():
            if row.count(self.delimiter) != width - 1:
                cells = split(row, self.delimiter)
                if len(cells) < width or any(cells[width:]):
                    raise Refusal(
                        f"{self.path}: line {number}: has {len(cells)} values, not {width}"
                    )

    def _parsed(self, rows: _Rows, places: Collection[int], texts: Collection[int]) -> NDArray[Any]:
        """At numpy's speed if it can read them, or else cell by cell, to fill or name the fault."""
        kinds = [(str(place), f"U{MAX_TEXT}" if place in texts else "f8") for place in places]
        delimiter = None if self.delimiter == " " else self.delimiter
        with suppress(ValueError):
            block = np.loadtxt(
                rows.values(), kinds, None, delimiter, usecols=list(places), ndmin=1, quotechar='"'
            )
            if len(block) == len(rows):  # or a quotation mark has joined some
                return block
        return np.array([self._cells(*row, places, texts) for row in rows.items()], kinds)

    def _cells(
        self, number: int, row: str, places: Collection[int], texts: Collection[int]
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


def _labels(cells: NDArray[np.str_]) -> NDArray[np.str_]:
    """In lower case, with no control codes, and only as wide as the longest."""
    kinds, which = np.unique(cells, return_inverse=True)
    return np.array([one_line(kind).lower() for kind in kinds.tolist()])[which]
