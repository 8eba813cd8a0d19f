"""Reading XML within limits, whatever its namespace."""

import math
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from ..aircraft.errors import Refusal
from ..aircraft.files import MAX_NESTING, MAX_VALUES
from .place import one_line


def parse_xml(content: bytes, source: object) -> Element:
    """The root element, with every tag stripped of its namespace."""
    depth, elements = 0, []
    try:
        for event, element in iterparse(BytesIO(content.lstrip()), ("start", "end")):
            depth += 1 if event == "start" else -1
            if event == "start":
                element.tag = element.tag.rpartition("}")[2]
                elements.append(element)
            if depth > MAX_NESTING:
                raise Refusal(f"{source}: nested more than {MAX_NESTING} levels deep")
            if len(elements) > MAX_VALUES:
                raise Refusal(f"{source}: holds more than {MAX_VALUES:,} elements")
    except DefusedXmlException:
        raise Refusal(f"{source}: declares XML entities, which are not read") from None
    except (ParseError, ValueError, LookupError) as error:
        raise Refusal(f"{source}: not valid XML: {error}") from None
    return elements[0]


def in_order(parent: Element, path: str, source: object) -> list[Element]:
    """Entries of a FlightGear property list, by `n`. One without it follows the highest so far."""
    numbered, following = [], 0.0
    for entry in parent.findall(path):
        given = number(entry.get("n"), f"{source}: {entry.tag}: n")
        numbered.append((following if given is None else given, entry))
        following = max(following, numbered[-1][0] + 1)
    return [entry for _, entry in sorted(numbered, key=lambda pair: pair[0])]


def text(element: Element, path: str) -> str | None:
    """A child's text on one line; none if the child is missing or empty."""
    return one_line(element.findtext(path, "")) or None


def number(given: str | None, place: str, times: float = 1.0) -> float | None:
    if given is None or not given.strip():
        return None
    try:
        if math.isfinite(value := float(given)):
            return value * times
    except ValueError:
        pass
    raise Refusal(f"{place}: expected a number such as 1500.5 (found '{given[:60]}')")
