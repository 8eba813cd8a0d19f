"""What a mission or route file holds, and whether an aircraft can fly it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..aircraft.files import claim, write_text, yaml_text
from ..aircraft.units import FEET_PER_NM
from ..missions.flyability import Problem, find_problems
from ..missions.geodesy import lines_between
from ..missions.loading import DEFAULT_MISSION, read_mission
from ..missions.mission import Mission
from ..missions.routes.route import Route
from .fleet import AircraftChoice, choose_aircraft


@dataclass(frozen=True)
class Briefing:
    mission: Mission  # as it would be flown
    aircraft: str
    notes: list[str]  # what was filled in or skipped
    problems: list[Problem]  # the legs that this aircraft cannot fly
    route: Route | None  # as its file gave it, if it came from another program

    def legs(self) -> list[tuple[float, float]]:
        """Each leg's length in nautical miles, and its true course."""
        lines = lines_between([self.mission.start, *self.mission.waypoints])
        return [(line.length_ft / FEET_PER_NM, line.course_deg) for line in lines]

    def plain(self) -> dict[str, Any]:
        problems = [problem._asdict() for problem in self.problems]
        return self.mission.plain() | {"notes": self.notes, "problems": problems}


def mission(
    source: str | Path | None = None,
    *,
    aircraft: AircraftChoice = None,
    cruise_ft: float | None = None,
    airspeed_kt: float | None = None,
    max_bank_deg: float | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
) -> Briefing:
    """Read a mission or another program's route, and check each leg against the aircraft.

    `cruise_ft` puts the start and every window at one altitude, and `airspeed_kt` flies every leg
    at one speed. With `out`, the mission is written there as YAML.
    """
    profile = choose_aircraft(aircraft)
    read, notes, route = read_mission(source or DEFAULT_MISSION, profile)
    fields = read.plain()
    for key, value in (("alt_ft", cruise_ft), ("airspeed_kt", airspeed_kt)):
        if value is not None:
            notes.append(f"{key} is then set to {value:g} throughout")
            start = [] if read.takeoff and key == "alt_ft" else [fields["start"]]  # on its runway
            for place in start + fields["waypoints"]:
                if key in place:
                    place[key] = value
    if max_bank_deg is not None:
        fields["max_bank_deg"] = max_bank_deg
    flown = Mission.checked(fields, "with these options")
    if out:
        claim(Path(out), overwrite)
        write_text(Path(out), yaml_text(flown.plain()))
    return Briefing(flown, profile.name, notes, find_problems(flown, profile), route)
