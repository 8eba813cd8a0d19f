"""The XML that says what a FlightGear generic log holds."""

from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from ...aircraft.errors import Refusal
from ...aircraft.files import read_bytes

_NAMED_SEPARATORS = {"tab": "\t", "space": " ", "\\t": "\t"}


class Protocol:
    """The separator of a log's values, and the property behind each, as factor * value + offset."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            output = ElementTree.fromstring(read_bytes(path)).find("generic/output")
        except (ParseError, DefusedXmlException, LookupError, ValueError) as error:
            raise Refusal(f"{path}: not usable XML: {error}") from None
        if output is None or not (chunks := output.findall("chunk")):
            raise Refusal(f"{path}: not a logging protocol: it has no <generic><output><chunk>")
        if output.findtext("binary_mode", "").strip() in ("true", "1"):
            raise Refusal(f"{path}: describes a binary log; only logs of text can be read")
        separator = output.findtext("var_separator", "")
        separator = separator.strip() or separator[:1]
        self.delimiter = _NAMED_SEPARATORS.get(separator, separator)
        if len(self.delimiter) != 1 or self.delimiter in '"\n\r.-' or self.delimiter.isalnum():
            raise Refusal(f"{path}: <var_separator> must be one mark, such as a comma, or tab")
        self.nodes = [chunk.findtext("node", "").strip() for chunk in chunks]
        self.factors = [self._number(chunk, "factor", 1.0) or 1.0 for chunk in chunks]
        self.offsets = [self._number(chunk, "offset", 0.0) for chunk in chunks]

    def _number(self, chunk: Element, tag: str, default: float) -> float:
        text = chunk.findtext(tag, "").strip()
        try:
            return float(text or default)
        except ValueError:
            raise Refusal(f"{self.path}: <{tag}> '{text[:60]}' is not a number") from None
