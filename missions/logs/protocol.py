"""The XML that says what a FlightGear generic log holds."""

import re
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...aircraft.errors import Refusal
from ...aircraft.files import read_bytes
from ..elements import in_order, number, parse_xml, text

_NAMED = {"newline": "\n", "tab": "\t", "space": " "}
_NAMED |= {"formfeed": "\f", "carriagereturn": "\r", "verticaltab": "\v"}
_ESCAPED = {"n": "\n", "t": "\t", "f": "\f", "r": "\r", "v": "\v"}
_CONVERSION = re.compile(r"(?<!%)%[-+#0-9.]{0,12}l?[diufFeEgGs]")
_UNSCALED = ("string", "bool", "boolean")


class Chunk(NamedTuple):
    """One value of a row, which was logged as factor * property + offset."""

    kind: str
    factor: float
    offset: float


class Protocol:
    """The properties in each row of a log, and the text that stands between them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        output = parse_xml(read_bytes(path), path).find("generic/output")
        if output is None:
            raise Refusal(f"{path}: not a logging protocol: it has no <generic><output>")
        if text(output, "binary_mode") in ("true", "1"):
            raise Refusal(f"{path}: describes a binary log; only logs of text can be read")
        self.nodes: list[str] = []
        self.chunks: list[Chunk] = []
        separator, marks = _literal(output, "var_separator"), [[]]
        for place, chunk in enumerate(in_order(output, "chunk", path)):
            before, *after = _CONVERSION.split(_literal(chunk, "format") or "%d", maxsplit=1)
            marks[-1] += [separator if place else "", before]
            if after:  # or else it is fixed text
                marks.append(after)
                self.nodes.append(text(chunk, "node") or "")
                self.chunks.append(self._chunk(chunk))
        if len(self.nodes) < 2:
            raise Refusal(f"{path}: not a logging protocol: it has fewer than two <chunk>s")
        marks[-1].append(_literal(output, "line_separator"))
        first, *between, last = ("".join(parts).replace("%%", "%") for parts in marks)
        self._first, self._last = first.strip(), last.strip()
        self._between = [self._mark(mark) for mark in between]
        only, *others = set(self._between)
        self._is_plain = not (others or self._first or self._last or only[1:] or only.isalpha())
        self.delimiter = only if self._is_plain else "\t"
        frame = _literal(output, "preamble") + "\n" + _literal(output, "postamble")
        self._frame = {line.strip() for line in frame.splitlines()}

    def plain(self, line: str) -> str:
        """A row as delimited values, and nothing for the preamble or the postamble."""
        rest = line.strip()
        if rest in self._frame:
            return ""
        if self._is_plain or not (rest.startswith(self._first) and rest.endswith(self._last)):
            return line
        rest, cells = rest.removeprefix(self._first).removesuffix(self._last), []
        for mark in self._between:
            cell, found, rest = rest.lstrip(" ").partition(mark)
            if not found:
                return line
            cells.append(cell)
        return self.delimiter.join([*cells, rest])

    def fits(self, cells: list[str]) -> bool:
        """Whether these are values, and not their titles."""
        pairs = zip(cells, self.chunks, strict=True)
        first = next((cell for cell, chunk in pairs if chunk.kind != "string"), cells[0])
        return bool(re.match(r"[-+.\s]*\d", first))

    def _chunk(self, chunk: Element) -> Chunk:
        kind = text(chunk, "type") or "int"
        factor, offset = (
            None if kind in _UNSCALED else number(text(chunk, tag), f"{self.path}: {tag}")
            for tag in ("factor", "offset")
        )
        return Chunk(kind, factor or 1.0, offset or 0.0)

    def _mark(self, between: str) -> str:
        mark = between.strip() or between[:1]
        if re.search("[\n\r\f\v]", between):
            raise Refusal(f"{self.path}: spreads a row over several lines; log a row on one line")
        if mark in ("", '"', ".", "-") or mark.isdigit():
            raise Refusal(f"{self.path}: <var_separator> must part the values, as a comma does")
        return mark


def _literal(element: Element, tag: str) -> str:
    """A separator's or a format's text, as FlightGear writes it."""
    given = element.findtext(tag, "")
    if given.strip() in _NAMED:
        return _NAMED[given.strip()]
    return re.sub(r"\\(.)", lambda escape: _ESCAPED.get(escape[1], escape[1]), given)
