"""From a file or a bundled name to the mission that is flown."""

from pathlib import Path
from typing import Any, NamedTuple

from ..aircraft.errors import Notify, Refusal, unknown, unreported
from ..aircraft.files import bundled_names, name_of, parse_yaml, read_bytes
from ..aircraft.profile import Profile
from .flyability import find_problems
from .mission import Mission
from .place import Start
from .routes.importing import import_route
from .routes.reading import ROUTE_KINDS, read_route
from .routes.route import Route
from .written import complete

BUNDLED_MISSIONS = Path(__file__).parent / "bundled"
DEFAULT_MISSION = "eight-goals"

_BEFORE_XML = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"  # byte order marks and blanks
_REMARKS_SHOWN = 12


class Reading(NamedTuple):
    mission: Mission
    notes: list[str]  # what was filled in or skipped
    route: Route | None  # as its file gave it, if it came from another program


def find_mission(source: str | Path) -> Path:
    names = bundled_names(BUNDLED_MISSIONS)
    if Path(source).is_file():
        return Path(source)
    if source in names:
        return BUNDLED_MISSIONS / f"{source}.yaml"
    raise Refusal(f"no such file, and {unknown('mission', str(source), names)}")


def read_mission(source: str | Path, profile: Profile, here: Start | None = None) -> Reading:
    """Read a mission or a route. A mission that places no start begins `here`, if that is given."""
    path = find_mission(source)
    content, route = read_bytes(path), None
    opening = content.lstrip(_BEFORE_XML)[:1]
    if not opening:
        raise Refusal(f"{path}: is empty")
    if opening == b"<":
        route = read_route(content, str(path))
        mission, notes = import_route(route, profile)
    else:
        mission, notes = complete(_yaml_fields(content, path), path, profile, here)
    if not mission.waypoints and not mission.landing:
        raise Refusal(f"{path}: has no waypoint to fly to")
    start = mission.start.but(airspeed_kt=mission.start.airspeed_kt or profile.cruise.airspeed_kt)
    return Reading(mission.but(name=mission.name or name_of(path).stem, start=start), notes, route)


def _yaml_fields(content: bytes, path: Path) -> dict[str, Any]:
    try:
        return parse_yaml(content, path)
    except Refusal as refusal:
        if path.suffix.lower() in (".yaml", ".yml", ".json"):
            raise
        raise Refusal(f"{refusal}. Nor is it XML, as {ROUTE_KINDS} would be") from None


def load_mission(
    source: str | Path, profile: Profile, here: Start | None = None, notify: Notify = unreported
) -> Mission:
    """Read a mission, and tell what was filled in and which legs this aircraft cannot fly."""
    mission, notes, _ = read_mission(source, profile, here)
    for remarks in (notes, find_problems(mission, profile)):
        for remark in remarks[:_REMARKS_SHOWN]:
            notify(f"{Path(source).name}: {remark}")
        if len(remarks) > _REMARKS_SHOWN:
            notify(f"and {len(remarks) - _REMARKS_SHOWN:,} more, which 'rpilot mission' lists")
    return mission
