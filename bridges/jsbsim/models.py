"""Finding JSBSim models, and loading them without the sockets and files that some declare."""

import shutil
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

import jsbsim

from ...aircraft.errors import Refusal, unknown
from ...aircraft.files import read_bytes

WHEEL = Path(jsbsim.get_default_root_dir()).resolve()
# One for ever: a thread that ends drops its logger without the GIL, and must not free it.
_SILENCE = jsbsim.FGLogger()
_IO_ELEMENTS = ("input", "output")
_FILE_WRITERS = ("write-state-file", "do_linearization")
_LIBRARIES = ("engine", "systems")
_PART_FOLDERS = ("Systems", "systems", "Engines", "engines", "Engine", "engine")


@dataclass(frozen=True)
class Model:
    """A model's main XML file. Its engines and systems are found beside it, or in the wheel."""

    file: Path

    @property
    def name(self) -> str:
        return self.file.stem

    def library(self, kind: str) -> Path:
        """The shared `engine` or `systems` folder of the JSBSim tree that holds this model."""
        own = self.file.parent.parent.parent / kind
        return own if own.is_dir() else WHEEL / kind

    def xml(self) -> Element:
        root = _parse(self.file)
        if root.tag != "fdm_config":
            raise Refusal(f"{self.file}: not a JSBSim model, which begins with <fdm_config>")
        return root

    def parts(self) -> set[Path]:
        """The main file, and every file that JSBSim may read because it names it."""
        own = self.file.parent
        folders = [own, *(own / name for name in _PART_FOLDERS), *map(self.library, _LIBRARIES)]
        found, unread = {self.file}, [self.file]
        while unread:
            file = unread.pop()
            named = (each for each in _parse(file).iter() if each.tag not in _IO_ELEMENTS)
            for name in filter(None, (element.get("file") for element in named)):
                for folder, ending in product([file.parent, *folders], ("", ".xml")):
                    part = (folder / (name + ending)).resolve()
                    if part not in found and part.is_file():
                        found.add(part)
                        unread.append(part)
        return found

    def copy_without_io(self, folder: Path) -> "Model":
        """Copy the model's own files into `folder`, leaving out its sockets and log files."""
        for part in self.parts():
            if part.is_relative_to(self.file.parent):
                copy = folder / part.relative_to(self.file.parent)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(part, copy)
        root = self.xml()
        root[:] = [element for element in root if element.tag not in _IO_ELEMENTS]
        (folder / self.file.name).write_bytes(tostring(root))
        return Model(folder / self.file.name)


def _parse(file: Path) -> Element:
    try:
        root = fromstring(read_bytes(file))  # real models use entities; expat limits their growth
    except (ParseError, LookupError, ValueError) as error:
        raise Refusal(f"{file}: not usable XML: {error}") from None
    text = " ".join(["".join(root.itertext()), *(str(each.attrib) for each in root.iter())])
    for writer in _FILE_WRITERS:
        if writer in text:
            raise Refusal(f"{file}: uses simulation/{writer}, which would write a file")
    return root


def wheel_model_names() -> list[str]:
    folders = (WHEEL / "aircraft").iterdir()
    return sorted(each.name for each in folders if (each / f"{each.name}.xml").is_file())


@cache
def find_model(name: str) -> Model:
    """A model from the jsbsim wheel by name, or the user's own by its folder or XML file."""
    path = Path(name).resolve()
    if name in wheel_model_names():
        return Model(WHEEL / "aircraft" / name / f"{name}.xml")
    if path.is_file():
        return Model(path)
    if not path.is_dir():
        raise Refusal(unknown("aircraft", name, wheel_model_names()))
    if (namesake := path / f"{path.name}.xml").is_file():
        return Model(namesake)
    mains = [file for file in sorted(path.glob("*.xml")) if b"<fdm_config" in read_bytes(file)]
    if len(mains) != 1:
        raise Refusal(f"{name}: holds {len(mains)} JSBSim models; name the XML file of one")
    return Model(mains[0])


@cache
def _quiet_folder(model: Model) -> tuple[Path, TemporaryDirectory[str] | None]:
    """Where to load the model from, and the scratch copy that must live as long as the process."""
    declares_io = any(element.tag in _IO_ELEMENTS for element in model.xml())
    if not declares_io and model.file.is_relative_to(WHEEL):
        return model.file.parent, None
    scratch = TemporaryDirectory(prefix="rpilot-")
    return model.copy_without_io(Path(scratch.name)).file.parent, scratch


def load(model: Model, physics_hz: float) -> jsbsim.FGFDMExec:
    """A fresh executive: a reused one leaks fuel, time and turbulence into the next flight."""
    jsbsim.set_logger(_SILENCE)
    fdm = jsbsim.FGFDMExec(str(WHEEL))
    folder, engines, systems = (
        _quiet_folder(model)[0],
        model.library("engine"),
        model.library("systems"),
    )
    try:
        loaded = fdm.load_model_with_paths(
            model.name, str(folder), str(engines), str(systems), False
        )
    except jsbsim.BaseError as error:
        raise Refusal(f"JSBSim cannot load {model.name}: {one_line(error)}") from None
    if not loaded:
        raise Refusal(f"JSBSim cannot load {model.name}: a file that it names is missing or broken")
    fdm.set_dt(1 / physics_hz)
    return fdm


def one_line(error: Exception) -> str:
    return " ".join(str(error).split())
