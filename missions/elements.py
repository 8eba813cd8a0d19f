"""Reading XML within limits, whatever its namespace."""

import math
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ..aircraft.errors import Refusal
from ..aircraft.files import MAX_NESTING, MAX_VALUES
from .place import one_line


def parse_xml(content: bytes, source: object) -> Element:
    """The root element, with every tag stripped of its prefix.

    Nothing is expanded: entities, default attributes and namespaces can all multiply a small file.
    """
    tree, depth, count = TreeBuilder(), 0, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        if depth > MAX_NESTING:
            raise Refusal(f"{source}: nested more than {MAX_NESTING} levels deep")
        if count > MAX_VALUES:
            raise Refusal(f"{source}: holds more than {MAX_VALUES:,} elements")
        tree.start(tag.rpartition(":")[2], attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        tree.end(tag.rpartition(":")[2])

    def doctype(_name: str, _system: str | None, _public: str | None, declares: bool) -> None:
        if declares:
            raise Refusal(f"{source}: declares XML entities or a grammar, which are not read")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = tree.data, doctype
    parser.buffer_text = True
    try:
        parser.Parse(content.lstrip(), True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise Refusal(f"{source}: not valid XML: {error}") from None
    return tree.close()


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
