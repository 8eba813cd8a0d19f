"""What a trace's `#` lines say. Other programs' remarks among them are passed over."""

import re
from contextlib import suppress

from ...aircraft.errors import Refusal
from ...aircraft.files import parse_yaml
from ..trace import Heading
from .lines import split
from .table import Table


def read_heading(table: Table) -> Heading:
    keys: list[str | None] = []  # of the entry that each line belongs to
    remarks = []
    for line in table.above:
        remark = _remark(line, table.delimiter)
        if opening := re.match(r"(\w+):(\s|$)", remark):
            keys.append(opening[1] if opening[1] in Heading.model_fields else None)
        else:
            keys.append(keys[-1] if keys and re.match(" |- |$", remark) else None)
        remarks.append(remark)

    def heading_of(*wanted: str) -> Heading:
        # Blank lines stand in for the others, so that a fault is placed on its line of the file.
        kept = (each if key in wanted else "" for key, each in zip(keys, remarks, strict=True))
        return Heading.checked(parse_yaml("\n".join(kept), table.path), table.path)

    if any(re.fullmatch(r"format: \d+", remark) for remark in remarks):
        return heading_of(*Heading.model_fields)
    heading = Heading()
    for key in set(filter(None, keys)):
        with suppress(Refusal):
            heading = heading.but(**{key: getattr(heading_of(key), key)})
    return heading


def _remark(line: str, delimiter: str) -> str:
    """A `#` line's text. A spreadsheet may have quoted it, cut it into cells and padded it."""
    line = line.rstrip(delimiter + " ").lstrip()
    if line.startswith('"') or (delimiter in ";\t" and delimiter in line):
        line = ", ".join(split(line, delimiter)).rstrip(", ")
    return line[1:].removeprefix(" ") if line.startswith("#") else ""
