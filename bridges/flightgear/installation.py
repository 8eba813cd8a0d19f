"""Finding FlightGear on this machine, and what it has installed."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from ...aircraft.errors import Refusal

_IN_BUNDLE = (
    "Contents/MacOS/fgfs",
    "Contents/MacOS/FlightGear",
    "bin/fgfs.exe",
    "bin/fgfs",
    "fgfs",
)
_HOW_TO_INSTALL = {
    "linux": "'sudo apt install flightgear', or get it from https://www.flightgear.org/download/",
    "darwin": "'brew install --cask flightgear', or get it from https://www.flightgear.org/download/",
}


def usual_places(platform: str = sys.platform) -> Iterator[Path]:
    """Programs, or folders that hold one. Of several versions the newest comes first."""
    if on_path := shutil.which("fgfs"):
        yield Path(on_path)
    home = Path.home()
    if platform == "win32":
        roots = ("ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA")
        folders = [Path(os.environ[name]) for name in roots if name in os.environ]
        folders, pattern = [*folders, *(each / "Programs" for each in folders)], "FlightGear*"
    elif platform == "darwin":
        folders, pattern = [Path("/Applications"), home / "Applications"], "FlightGear*.app"
    else:
        yield from (Path("/usr/games/fgfs"), Path("/usr/local/games/fgfs"))
        folders = [home / "Applications", home / ".local/bin", Path("/opt")]
        pattern = "[Ff]light[Gg]ear*"
    for folder in folders:
        yield from sorted(folder.glob(pattern), reverse=True)


def _program_at(place: Path) -> Path | None:
    candidates = (place, *(place / inside for inside in _IN_BUNDLE))
    return next((each for each in candidates if each.is_file() and os.access(each, os.X_OK)), None)


def find_fgfs(given: str | Path | None = None, platform: str = sys.platform) -> Path:
    """The program that `--fgfs` or RPILOT_FGFS names, or else the one in a usual place."""
    if given := given or os.environ.get("RPILOT_FGFS"):
        if program := _program_at(Path(given).expanduser().absolute()):
            return program
        raise Refusal(f"{given}: FlightGear's program is not there. {how_to_install(platform)}")
    if program := next(filter(None, map(_program_at, usual_places(platform))), None):
        return program
    raise Refusal(f"FlightGear was not found. {how_to_install(platform)}")


def how_to_install(platform: str) -> str:
    way = _HOW_TO_INSTALL.get(platform, "the installer from https://www.flightgear.org/download/")
    return f"Install it with {way}. If it is installed, name its fgfs program with --fgfs"
