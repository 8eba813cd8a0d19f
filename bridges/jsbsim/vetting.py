"""A copy of a downloaded model that holds nothing but its physics.

Every file that the model includes is found here, checked, and written afresh under a number, so
neither JSBSim nor FlightGear ever reads the download itself.
"""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from ...aircraft.errors import Refusal
from ...aircraft.files import read_bytes

# Of all files together, each as often as it is included. Characters are counted with entities and
# default attributes filled in.
MAX_TOTALS = {"bytes": 16_000_000, "characters": 16_000_000, "elements": 200_000, "files": 500}
MAX_NESTING = 64
MAX_ENTITY_CHARACTERS = 20  # real models name small numbers with entities

BEYOND_PHYSICS = ("input", "output", "child")  # a socket, a log, another whole model
_PROSE = ("fileheader", "description", "documentation")
_ENGINE_PARTS = ("engine", "thruster")
_ENGINE_FOLDERS = ("Engines", "engines", "Engine", "engine")
_SYSTEM_FOLDERS = (".", "Systems", "systems")
_COMMANDS = {
    "write-state-file": "write a file",
    "do_linearization": "write a file",
    "do_simple_trim": "make JSBSim run inside itself",
    "reset": "make JSBSim run inside itself",
    "pause": "stop the clock",
}
# In FlightGear an absolute property is FlightGear's own, and some of those start downloads or logs.
_NOT_THE_AIRCRAFTS = re.compile(
    r"(?<![\w\]./])/(?=[\w./])(?!(fdm/jsbsim|controls|consumables|engines|gear)/)"
)


def copy_vetted(main: Path, engines: Path, systems: Path, folder: Path) -> None:
    """Write the model into `folder`. `engines` and `systems` hold parts that models share."""
    _Copier(main, engines, systems, folder).copy((main,), folder / f"{main.stem}.xml", 0)


class _Copier:
    def __init__(self, main: Path, engines: Path, systems: Path, folder: Path) -> None:
        self._engines = [*(main.parent / name for name in _ENGINE_FOLDERS), engines]
        self._systems = [*(main.parent / name for name in _SYSTEM_FOLDERS), systems]
        self._folder = folder
        self._totals: Counter[str] = Counter()

    def copy(self, chain: tuple[Path, ...], target: Path, depth: int) -> None:
        """`chain` is the file to copy, after those through which it was included."""
        file = chain[-1]
        root = self._parse(file, depth)
        if len(chain) == 1:
            if root.tag != "fdm_config":
                raise Refusal(f"{file}: not a JSBSim model, which begins with <fdm_config>")
            root[:] = [element for element in root if element.tag not in BEYOND_PHYSICS]
        for element, level in _walk(root, depth):
            if element.tag in _PROSE:
                element.text, element.attrib, element[:] = None, {}, []
            name = element.attrib.pop("file", "")
            element.text = _confined(element.text, file)
            element.tail = _confined(element.tail, file)
            element.attrib = {  # one with a prefix is for XML tools, such as where the schema is
                key: _confined(text, file) for key, text in element.items() if ":" not in key
            }
            if name:
                element.set("file", self._include(chain, name, element.tag in _ENGINE_PARTS, level))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(tostring(root))

    def _include(self, chain: tuple[Path, ...], name: str, of_engine: bool, depth: int) -> str:
        """Copy the part that JSBSim would find, and return its new name."""
        if PureWindowsPath(name).anchor:
            raise Refusal(f"{chain[-1]}: includes '{name}'; name it from the model's folder")
        folders = self._engines if of_engine else self._systems
        places = (folder / f"{name.removesuffix('.xml')}.xml" for folder in folders)
        part = next((place.resolve() for place in places if place.is_file()), None)
        if part is None:
            raise Refusal(
                f"{chain[-1]}: includes '{name}', which is not in the model's folder"
                f" or in {folders[-1]}"
            )
        if part in chain:
            raise Refusal(f"{chain[-1]}: includes '{name}', and so itself")
        copy = Path("Engines" if of_engine else "Systems", f"{self._totals['files']}.xml")
        self.copy((*chain, part), self._folder / copy, depth)
        return copy.name if of_engine else copy.as_posix()

    def _parse(self, file: Path, depth: int) -> Element:
        """With expat as JSBSim uses it, stopping at the first thing beyond a limit."""
        parser, tree = expat.ParserCreate(), TreeBuilder()

        def count(what: str, more: int) -> None:
            self._totals[what] += more
            if self._totals[what] > MAX_TOTALS[what]:
                raise Refusal(f"{file}: the model has more than {MAX_TOTALS[what]:,} {what}")

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth += 1
            if depth > MAX_NESTING:
                raise Refusal(
                    f"{file}: line {parser.CurrentLineNumber}: nested more than {MAX_NESTING} deep"
                )
            count("elements", 1)
            count("characters", sum(len(key) + len(text) for key, text in attributes.items()))
            tree.start(tag, attributes)

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            tree.end(tag)

        def data(text: str) -> None:
            count("characters", len(text))
            tree.data(text)

        def entity(name: str, _: bool, value: str | None, *__: str | None) -> None:
            if value is None or len(value) > MAX_ENTITY_CHARACTERS or "&" in value:
                raise Refusal(
                    f"{file}: line {parser.CurrentLineNumber}: the entity '{name}' is not plain"
                    f" text of at most {MAX_ENTITY_CHARACTERS} characters"
                )

        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.EntityDeclHandler = data, entity
        content = read_bytes(file)
        count("files", 1)
        count("bytes", len(content))
        try:
            parser.Parse(content, True)
        except (expat.ExpatError, LookupError, ValueError) as error:
            raise Refusal(f"{file}: not usable XML: {error}") from None
        return tree.close()


def _walk(element: Element, depth: int) -> Iterator[tuple[Element, int]]:
    yield element, depth + 1
    for child in element:
        yield from _walk(child, depth + 1)


def _confined(text: str | None, file: Path) -> str:
    """The text, with any property outside the aircraft made one of the model's own."""
    if not text or "/" not in text:
        return text or ""
    # JSBSim turns the spaces in some names into hyphens.
    for word in re.sub(r"write\sstate\sfile", "write-state-file", text).split():
        if "simulation" in word:
            for name in _COMMANDS.keys() & re.findall(r"[\w.-]+", word):
                raise Refusal(f"{file}: uses simulation/{name}, which would {_COMMANDS[name]}")
    if "../" in text or "/.." in text:
        raise Refusal(f"{file}: has a property with '..' in it; write its path in full")
    return _NOT_THE_AIRCRAFTS.sub("flightgear/", text)
