"""Finding JSBSim models, and loading them without the sockets and files that some declare."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import parse

import jsbsim

from ...aircraft.errors import Refusal, unknown
from ...aircraft.files import read_bytes
from .vetting import BEYOND_PHYSICS, copy_vetted

WHEEL = Path(jsbsim.get_default_root_dir()).resolve()
_LIBRARIES = WHEEL / "engine", WHEEL / "systems"
TRIAL_LOAD_S = 20.0
# One for ever: a thread that ends drops its logger without the GIL, and must not free it.
_SILENCE = jsbsim.FGLogger()


@dataclass(frozen=True)
class Model:
    """A model's main XML file. Its engines and systems are found beside it, or in the wheel."""

    file: Path

    @property
    def name(self) -> str:
        return self.file.stem

    def copy_to(self, folder: Path) -> None:
        """A vetted copy that needs no file outside `folder`."""
        copy_vetted(self.file, *map(self._own_or, _LIBRARIES), folder=folder)

    def _own_or(self, wheels: Path) -> Path:
        """That shared folder in the JSBSim tree that holds this model, if there is one."""
        own = self.file.parent.parent.parent / wheels.name
        return own if own.is_dir() else wheels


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
        if path.suffix.lower() != ".xml":
            raise Refusal(f"{name}: not a JSBSim model, which is a folder or an .xml file")
        return Model(path)
    if not path.is_dir():
        raise Refusal(unknown("aircraft", name, wheel_model_names()))
    if (namesake := path / f"{path.name}.xml").is_file():
        return Model(namesake)
    mains = [file for file in sorted(path.glob("*.xml")) if _is_main(file)]
    if len(mains) != 1:
        raise Refusal(f"{name}: holds {len(mains)} JSBSim models; name the XML file of one")
    return Model(mains[0])


def _is_main(file: Path) -> bool:
    return file.is_file() and b"<fdm_config" in read_bytes(file)


@cache
def _safe_folder(model: Model) -> tuple[Path, TemporaryDirectory[str] | None]:
    """Where to load the model from, and the scratch copy that must live as long as the process."""
    trusted = model.file.is_relative_to(WHEEL)
    if trusted and not any(each.tag in BEYOND_PHYSICS for each in parse(model.file).getroot()):
        return model.file.parent, None
    scratch = TemporaryDirectory(prefix="rpilot-")
    model.copy_to(Path(scratch.name))
    if not trusted:
        _try_loading(model, scratch.name)
    return Path(scratch.name), scratch


def _try_loading(model: Model, folder: str) -> None:
    """JSBSim takes the whole process down with it on many a malformed model."""
    command = [sys.executable, "-P", Path(__file__).with_name("trial_load.py"), folder, model.name]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # each thread reserves memory
    try:
        subprocess.run(
            command, capture_output=True, env=environment, timeout=TRIAL_LOAD_S, check=True
        )
    except subprocess.TimeoutExpired:
        raise Refusal(f"{model.file}: JSBSim does not load it in {TRIAL_LOAD_S:g} s") from None
    except subprocess.CalledProcessError:
        raise Refusal(f"{model.file}: it makes JSBSim crash or run out of memory") from None


def load(model: Model, physics_hz: float) -> jsbsim.FGFDMExec:
    """A fresh executive: a reused one leaks fuel, time and turbulence into the next flight."""
    jsbsim.set_logger(_SILENCE)
    fdm = jsbsim.FGFDMExec(str(WHEEL))
    folder, engines, systems = map(str, [_safe_folder(model)[0], *_LIBRARIES])
    try:
        loaded = fdm.load_model_with_paths(model.name, folder, engines, systems, False)
    except jsbsim.BaseError as error:
        raise Refusal(f"JSBSim cannot load {model.name}: {one_line(error)}") from None
    if not loaded:
        raise Refusal(f"JSBSim cannot load {model.name}: a part of it is missing or broken")
    fdm.set_dt(1 / physics_hz)
    return fdm


def getters(fdm: jsbsim.FGFDMExec, names: Iterable[str]) -> list[Callable[[], float]]:
    """For use in flight: a lookup by name costs several times the read."""
    return [_node(fdm, name).get_double_value for name in names]


def setters(fdm: jsbsim.FGFDMExec, names: Iterable[str]) -> list[Callable[[float], object]]:
    return [_node(fdm, name).set_double_value for name in names]


def _node(fdm: jsbsim.FGFDMExec, name: str) -> jsbsim.FGPropertyNode:
    found = fdm.get_property_manager().get_node(name)
    assert found is not None, name
    return found


def one_line(error: Exception) -> str:
    return " ".join(str(error).split())
