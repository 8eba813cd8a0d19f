"""A web page of a policy's flying beside a pilot's."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from ..agent.methods import BUNDLED_POLICIES, Progress
from ..agent.trials import Entrant, Trial
from ..agent.workers import Workers
from ..aircraft.errors import Notify, Refusal, unreported
from ..aircraft.files import bundled_names, destination, write_text
from ..aircraft.profile import Profile
from ..aircraft.units import clamp
from ..bridges.weather import named_weather
from ..missions.geodesy import lines_between
from ..missions.loading import DEFAULT_MISSION, load_mission
from ..missions.mission import Mission
from ..missions.trace import Trace
from .fleet import AircraftChoice, PolicyChoice, choose_aircraft_and_policy
from .lessons import TraceChoice, load_traces
from .report_page.page import report_html
from .report_page.series import Series

INSTRUCTOR = "scripted instructor"

_NAMES = {"scripted": INSTRUCTOR, "recorded": "pilot", "policy": "policy", "imported": "log"}
_USUAL_FLIGHTS = (2, 10)
_USUAL_FLYING_S = 7200.0  # for each pilot; it leaves a long route fewer flights


def report(
    traces: Sequence[TraceChoice] = (),
    *,
    mission: str | Path | None = None,
    aircraft: AircraftChoice = None,
    policy: PolicyChoice = None,
    protocol: str | Path | None = None,
    weather: str = "paper",
    flights: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
    progress: Progress = unreported,
    notify: Notify = unreported,
) -> Path:
    """Write the report as one HTML file that works offline, and return its path.

    Whichever side the traces lack is flown headless on the same missions: the policy, or the
    scripted instructor as the pilot.
    """
    if flights is not None and flights < 1:
        raise Refusal("the number of flights must be at least 1")
    air, path = named_weather(weather), destination(out, "report.html", overwrite)
    flown = load_traces(traces, protocol, notify)
    aircraft = aircraft or next(filter(None, (trace.heading.aircraft for trace in flown)), None)
    no_policy = policy is None and aircraft not in bundled_names(BUNDLED_POLICIES)
    if flown and no_policy and not mission:
        notify("no policy is shown: name one with --policy")
        write_text(path, report_html(_recorded(flown), None, _alike(_missions(flown))))
        return path
    profile, chosen = choose_aircraft_and_policy(aircraft, policy)
    missions = _missions(flown)
    if mission or not flown:
        missions = [load_mission(mission or DEFAULT_MISSION, profile, notify=notify)]
        flown = [replace(each, heading=each.heading.but(mission=missions[0])) for each in flown]
    series, sources = _recorded(flown), {trace.heading.source for trace in flown}
    entrants = {}
    if sources <= {"policy"}:
        entrants[INSTRUCTOR] = Entrant.instructor(profile)
    if "policy" not in sources:
        entrants["policy"] = Entrant.policy(chosen, profile)
    if missions and profile.model:
        courses = list(islice(cycle(missions), flights or _usual_flights(missions[0], profile)))
        with Workers(workers) as pool:
            for done, (name, entrant) in enumerate(entrants.items()):
                progress("Flying", done, len(entrants))
                trials = [Trial(entrant, profile, air, course, seed) for course in courses]
                series.append(Series.flown(name, trials, pool))
                progress("Flying", done + 1, len(entrants))
    series.sort(key=lambda each: each.shown.heading.source == "policy")
    write_text(path, report_html(series, chosen, _alike(missions)))
    return path


def _missions(traces: Sequence[Trace]) -> list[Mission]:
    missions = (trace.heading.mission for trace in traces)
    return [each for each in missions if each and (each.waypoints or each.landing)]


def _alike(missions: Sequence[Mission]) -> bool:
    return all(each.waypoints == missions[0].waypoints for each in missions)


def _recorded(traces: Sequence[Trace]) -> list[Series]:
    """One series for each pilot, with those that flew a mission first."""
    groups: dict[str, list[Trace]] = {}
    for trace in sorted(traces, key=lambda trace: trace.heading.mission is None):
        name, pilot = _NAMES[trace.heading.source], trace.heading.pilot
        named = f"{name} ({pilot})" if pilot and pilot not in name else name
        groups.setdefault(named, []).append(trace)
    return [Series.recorded(name, group) for name, group in groups.items()]


def _usual_flights(mission: Mission, profile: Profile) -> int:
    length_ft = sum(line.length_ft for line in lines_between([mission.start, *mission.waypoints]))
    flights = _USUAL_FLYING_S * profile.true_airspeed_fps / max(length_ft, 1.0)
    return round(clamp(flights, *_USUAL_FLIGHTS))
