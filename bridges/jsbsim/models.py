"""Finding JSBSim models, and loading them without the sockets and files that some declare."""

import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, ParseError, tostring

import jsbsim
from defusedxml import DefusedXmlException, ElementTree

from ...aircraft.errors import Refusal, unknown
from ...aircraft.files import read_bytes

WHEEL = Path(jsbsim.get_default_root_dir())
_IO_ELEMENTS = ("input", "output")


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
        try:
            root = ElementTree.fromstring(read_bytes(self.file))
        except (ParseError, DefusedXmlException) as error:
            raise Refusal(f"{self.file}: not usable XML: {error}") from None
        if root.tag != "fdm_config":
            raise Refusal(f"{self.file}: not a JSBSim model, which begins with <fdm_config>")
        return root

    def copy_without_io(self, folder: Path) -> "Model":
        """Copy the model's XML into `folder`, leaving out its sockets and log files."""
        for source in self.file.parent.rglob("*.xml"):
            copy = folder / source.relative_to(self.file.parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
        root = self.xml()
        root[:] = [element for element in root if element.tag not in _IO_ELEMENTS]
        (folder / self.file.name).write_bytes(tostring(root))
        return Model(folder / self.file.name)


def wheel_model_names() -> list[str]:
    folders = (WHEEL / "aircraft").iterdir()
    return sorted(each.name for each in folders if (each / f"{each.name}.xml").is_file())


@cache
def find_model(name: str) -> Model:
    """A model from the jsbsim wheel by name, or the user's own by its folder or XML file."""
    path = Path(name).resolve()
    if path.is_file():
        return Model(path)
    if name in wheel_model_names():
        return Model(WHEEL / "aircraft" / name / f"{name}.xml")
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
    if not any(element.tag in _IO_ELEMENTS for element in model.xml()):
        return model.file.parent, None
    scratch = TemporaryDirectory(prefix="rpilot-")
    return model.copy_without_io(Path(scratch.name)).file.parent, scratch


def load(model: Model, physics_hz: float) -> jsbsim.FGFDMExec:
    """A fresh executive: a reused one leaks fuel, time and turbulence into the next flight."""
    jsbsim.set_logger(jsbsim.FGLogger())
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
