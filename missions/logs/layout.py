"""Where a file's rows begin, what separates their values, and what those are called."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from ...aircraft.errors import Refusal
from ...aircraft.files import MAX_DOCUMENT_BYTES
from .lines import read_lines, split
from .motion import POSE
from .protocol import Protocol
from .table import Table
from .titles import sources

MAX_COLUMNS = 5000
MAX_HEADING_LINES = 200_000
_DELIMITERS = ",;\t| :"
_TITLE_LINES = 20  # that may stand above the header, besides `#` lines


def find_table(path: Path, protocol: Protocol | None) -> Table:
    """By the file's own header, or else by the protocol."""
    lines = map(protocol.plain, read_lines(path)) if protocol else read_lines(path)
    opening, candidates = _opening(path, lines)

    def table(first_row: int, delimiter: str, titles: list[str]) -> Table:
        return Table(
            path, opening[:first_row], chain(opening[first_row:], lines), delimiter, titles
        )

    known, best = 0, None
    for number, line in candidates:
        for delimiter in _DELIMITERS:
            if 0 < line.count(delimiter) < MAX_COLUMNS:
                titles = split(line, delimiter)
                while titles and not titles[-1]:
                    titles.pop()
                if (count := len(sources(titles))) > known:
                    known, best = count, (number, delimiter, titles)
    if best and (known >= len(POSE) if protocol else known > 1):
        return table(*best)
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
            if len(cells) == len(protocol.nodes) and protocol.fits(cells):
                return table(number - 1, delimiter, protocol.nodes)
    raise Refusal(
        f"{path}: line {candidates[0][0]}: has {len(split(candidates[0][1], protocol.delimiter))}"
        f" values, but {protocol.path.name} describes {len(protocol.nodes)}."
        " Is it the protocol that wrote this log?"
    )


def _opening(path: Path, lines: Iterator[str]) -> tuple[list[str], list[tuple[int, str]]]:
    """The first lines, and those of them that may be the header or the first row, numbered."""
    opening, candidates, length = [], [], 0
    for number, line in enumerate(lines, 1):
        opening.append(line)
        length += len(line)
        if number > MAX_HEADING_LINES or length > MAX_DOCUMENT_BYTES:
            raise Refusal(f"{path}: line {number}: too much stands above the first rows")
        if line.strip(' "')[:1] not in "#":
            candidates.append((number, line))
            if len(candidates) == _TITLE_LINES:
                break
    return opening, candidates
