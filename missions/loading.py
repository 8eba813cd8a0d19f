"""From a file or a bundled name to the mission that is flown."""

from pathlib import Path

from pydantic import Field

from ..aircraft.errors import Notify, Refusal, unknown, unreported
from ..aircraft.files import Document, bundled_names, read_yaml
from ..aircraft.profile import Profile
from .courses import cruise_start
from .geodesy import distance_and_course
from .mission import MAX_WAYPOINTS, Leg, Mission, lay_out
from .place import Start

BUNDLED_MISSIONS = Path(__file__).parent / "bundled"
DEFAULT_MISSION = "eight-goals"
SAME_PLACE_FT = 50.0


class _Legs(Document):
    legs: list[Leg] = Field(max_length=MAX_WAYPOINTS)


def find_mission(source: str | Path) -> Path:
    names = bundled_names(BUNDLED_MISSIONS)
    if Path(source).is_file():
        return Path(source)
    if source in names:
        return BUNDLED_MISSIONS / f"{source}.yaml"
    raise Refusal(f"no such file, and {unknown('mission', str(source), names)}")


def load_mission(
    source: str | Path, profile: Profile, here: Start | None = None, notify: Notify = unreported
) -> Mission:
    """Read a mission. One with `legs` and no start begins `here`, or else at the cruise start."""
    path = find_mission(source)
    fields = {"name": path.stem, **read_yaml(path)}
    legs = _Legs.checked({"legs": fields.pop("legs", [])}, path).legs
    if legs and "waypoints" in fields:
        raise Refusal(f"{path}: give either waypoints or legs, not both")
    if legs:
        fields.setdefault("start", here or cruise_start(profile))
    mission = Mission.checked(fields, path)
    start = mission.start.but(airspeed_kt=mission.start.airspeed_kt or profile.cruise.airspeed_kt)
    waypoints = mission.waypoints or lay_out(start, legs)
    if waypoints:
        first = waypoints[0]
        if distance_and_course(start.lat, start.lon, first.lat, first.lon)[0] < SAME_PLACE_FT:
            waypoints = waypoints[1:]
    if not waypoints and not mission.landing:
        raise Refusal(f"{path}: has no waypoint to fly to")
    return mission.but(start=start, waypoints=waypoints)
