"""Flying and recording in FlightGear."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from ..agent.flight import Flight
from ..agent.policy import Policy
from ..agent.stages.policy import require_stages
from ..aircraft.errors import Notify, Refusal, unreported
from ..aircraft.files import bundled_names, destination
from ..aircraft.profile import BUNDLED_PROFILES, FLIGHTGEAR_PREFIX, Profile
from ..bridges.flightgear.session import Launch, open_flightgear
from ..bridges.flightgear.simulator import Closed
from ..bridges.jsbsim.models import wheel_model_names
from ..missions.courses import LEG_UNITS, Purpose, chance, cruise_start, random_course
from ..missions.flyability import find_problems
from ..missions.geodesy import lines_between
from ..missions.loading import DEFAULT_MISSION, load_mission
from ..missions.mission import Mission
from ..missions.place import Start
from ..missions.scorecard import Scorecard, score_flight, scorecard
from ..missions.trace import Heading, Row
from ..missions.trace_file import read_trace, trace_writer, write_trace
from .cockpit import Cockpit, Watch, start_at
from .fleet import AircraftChoice, PolicyChoice, choose_aircraft, choose_aircraft_and_policy

__all__ = ["Flown", "Launch", "fly", "record"]

MissionChoice = str | Path | Mission | None
_FEWEST_ROWS = 5


@dataclass(frozen=True)
class Flown:
    trace: Path
    scorecard: Scorecard
    profile: Profile


def fly(
    mission: MissionChoice = None,
    *,
    aircraft: AircraftChoice = None,
    policy: PolicyChoice = None,
    hold: bool = False,
    keep: Collection[str] = (),
    launch: Launch | None = None,
    duration_s: float | None = None,
    seed: int = 0,
    trace: str | Path | None = None,
    overwrite: bool = False,
    notify: Notify = unreported,
    watch: Watch = unreported,
) -> Flown:
    """Fly a policy in FlightGear, until it is closed, Ctrl-C is pressed or `duration_s` is up.

    With `hold`, or attached with no mission, it holds the heading and height at which it engages.
    `keep` names controls that stay the person's. A headless flight ends with its mission.
    """
    profile, chosen = choose_aircraft_and_policy(aircraft, policy)
    path = destination(trace, "flight.csv", overwrite)
    sortie = _Sortie(profile, chosen, launch or Launch(), notify, watch)
    return sortie.run(sortie.choose(mission, hold, Purpose.SCORING, seed), path, duration_s, keep)


def record(
    mission: MissionChoice = None,
    *,
    aircraft: AircraftChoice = None,
    free: bool = False,
    launch: Launch | None = None,
    duration_s: float | None = None,
    seed: int = 0,
    trace: str | Path | None = None,
    overwrite: bool = False,
    notify: Notify = unreported,
    watch: Watch = unreported,
) -> Flown:
    """Record a person's flight in FlightGear, without touching their controls.

    With `free`, or attached with no mission, there are no windows, and cloning infers the goals.
    """
    path = destination(trace, "recording.csv", overwrite)
    sortie = _Sortie(
        choose_aircraft(_or_flightgears(aircraft, notify)), None, launch or Launch(), notify, watch
    )
    return sortie.run(sortie.choose(mission, free, Purpose.TEACHING, seed), path, duration_s)


def _or_flightgears(aircraft: AircraftChoice, notify: Notify) -> AircraftChoice:
    """A plain name that is not rpilot's, nor a slip for one, is taken for FlightGear's own."""
    if not (isinstance(aircraft, str) and re.fullmatch(r"[\w+-]+(@\d+)?", aircraft)):
        return aircraft
    known = [*wheel_model_names(), *bundled_names(BUNDLED_PROFILES)]
    if Path(aircraft).exists() or get_close_matches(
        aircraft.lower(), map(str.lower, known), cutoff=0.85
    ):
        return aircraft
    notify(f"rpilot has no model called {aircraft}, so it asks FlightGear for its own")
    return FLIGHTGEAR_PREFIX + aircraft


def default_course(profile: Profile, purpose: Purpose, seed: int) -> Mission:
    """The eight goals if they suit the aircraft, and otherwise a random course that does."""
    goals = load_mission(DEFAULT_MISSION, profile)
    places = [goals.start, *goals.waypoints]
    longest_ft = max(leg.length_ft for leg in lines_between(places))
    suits = (
        goals.start.alt_ft == profile.cruise.alt_ft
        and longest_ft <= LEG_UNITS[1] * profile.course_unit_ft
        and not find_problems(goals, profile)
    )
    return goals if suits and not seed else random_course(profile, chance(purpose, seed), 8)


@dataclass(frozen=True)
class _Sortie:
    profile: Profile
    policy: Policy | None
    how: Launch
    notify: Notify
    watch: Watch

    def choose(
        self, mission: MissionChoice, no_windows: bool, purpose: Purpose, seed: int
    ) -> MissionChoice:
        if mission and no_windows:
            raise Refusal(f"give a mission or --{'hold' if self.policy else 'free'}, not both")
        if mission or no_windows or self.how.attach:
            return mission
        return default_course(self.profile, purpose, seed)

    def run(
        self, choice: MissionChoice, path: Path, limit_s: float | None, keep: Collection[str] = ()
    ) -> Flown:
        how, profile, policy, notify = self.how, self.profile, self.policy, self.notify
        if limit_s is not None and not limit_s >= 1:
            raise Refusal(f"the duration must be at least 1 s (found {limit_s:g})")
        # An attached flight is read now too, so that a faulty file is refused before any waiting.
        here = cruise_start(profile) if how.attach else None
        mission = self._load(choice, here, unreported if how.attach else notify)
        if policy:
            require_stages(policy, mission)
        rows = 0
        with open_flightgear(
            profile, mission, how, listen_only=not policy, keep=keep, notify=notify
        ) as (simulator, screen):
            if how.attach:
                mission = self._load(choice, start_at(simulator.wait_until_flying()), notify)
            heading = Heading(
                source="policy" if policy else "recorded",
                pilot=policy and policy.method,
                aircraft=profile.name,
                simulator="FlightGear",
                mission=mission if choice or policy else None,
            )
            with trace_writer(path, heading) as write:

                def log(row: Row) -> None:
                    nonlocal rows
                    rows += 1
                    write(row)

                flight = Flight(simulator, mission, profile, log)
                cockpit = Cockpit(flight, simulator, screen, policy, notify, self.watch)
                try:
                    notify(cockpit.run(how.attach, how.headless, limit_s or math.inf))
                except KeyboardInterrupt:
                    notify("Interrupted")
                except Closed as closed:
                    if how.headless:
                        raise Closed(f"{closed}. The flight so far is in {path}") from None
                    notify(str(closed))
        if rows < _FEWEST_ROWS:
            raise Refusal("the flight ended as it began, so there is nothing to score")
        flown = read_trace(path)
        if simulator.crashed:
            flown = replace(flown, heading=heading.but(crashed=True))
            write_trace(path, flown)
        return Flown(path, scorecard([score_flight(flown, mission)]), profile)

    def _load(self, choice: MissionChoice, here: Start | None, notify: Notify) -> Mission:
        if choice is None:
            return Mission(name="hold", start=here or cruise_start(self.profile))
        if isinstance(choice, Mission):
            return choice
        return load_mission(choice, self.profile, here, notify)
