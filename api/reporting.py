"""A web page of a policy's flying beside a pilot's."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice, pairwise
from pathlib import Path

from ..agent.methods import BUNDLED_POLICIES, Progress
from ..agent.trials import Entrant, Trial
from ..agent.workers import Workers
from ..aircraft.errors import Notify, Refusal, unreported
from ..aircraft.files import bundled_names, destination, write_text
from ..aircraft.profile import Profile
from ..bridges.weather import named_weather
from ..missions.geodesy import distance_and_course, travel
from ..missions.loading import DEFAULT_MISSION, load_mission
from ..missions.mission import Mission
from ..missions.trace import Trace
from .fleet import AircraftChoice, PolicyChoice, choose_aircraft_and_policy
from .lessons import TraceChoice, load_traces
from .report_page.page import report_html
from .report_page.series import Series

INSTRUCTOR = "scripted instructor"

_NAMES = {"scripted": INSTRUCTOR, "recorded": "pilot", "policy": "policy", "imported": "log"}
_FEWEST_FLIGHTS, _MOST_FLIGHTS = 2, 10
_USUAL_FLYING_S = 3600.0  # for each pilot that is flown headless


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
    scripted instructor as the pilot. Unless `flights` is given, that takes at most a simulated
    hour, so a long mission is flown only in part.
    """
    if flights is not None and flights < 1:
        raise Refusal("the number of flights must be at least 1")
    air, path = named_weather(weather), destination(out, "report.html", overwrite)
    flown = load_traces(traces, protocol, notify)
    aircraft = aircraft or next(filter(None, (trace.heading.aircraft for trace in flown)), None)
    no_policy = policy is None and aircraft not in bundled_names(BUNDLED_POLICIES)
    if flown and no_policy and not mission:
        notify("no policy is shown: name one with --policy")
        write_text(path, report_html(_recorded(flown), None, _missions(flown)))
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
    if flights:
        courses, extent = list(islice(cycle(missions), flights)), ""
    else:
        courses, extent = _usual_courses(missions, profile)
    if extent:
        notify(f"{extent}; with --flights it flies the whole")
    if courses and (profile.model or profile.flight_model or not flown):
        with Workers(workers) as pool:
            for done, (name, entrant) in enumerate(entrants.items()):
                progress("Flying", done, len(entrants))
                trials = [Trial(entrant, profile, air, course, seed) for course in courses]
                series.append(Series.flown(name, trials, pool))
                progress("Flying", done + 1, len(entrants))
    series.sort(key=lambda each: each.shown.heading.source == "policy")
    write_text(path, report_html(series, chosen, missions, remark=extent))
    return path


def _missions(traces: Sequence[Trace]) -> list[Mission]:
    missions = (trace.heading.mission for trace in traces)
    return [each for each in missions if each and (each.waypoints or each.landing)]


def _recorded(traces: Sequence[Trace]) -> list[Series]:
    """One series for each pilot, with those that flew a mission first."""
    groups: dict[str, list[Trace]] = {}
    for trace in sorted(traces, key=lambda trace: trace.heading.mission is None):
        name, pilot = _NAMES[trace.heading.source], trace.heading.pilot
        named = f"{name} ({pilot})" if pilot and pilot not in name else name
        groups.setdefault(named, []).append(trace)
    return [Series.recorded(name, group) for name, group in groups.items()]


def _usual_courses(missions: Sequence[Mission], profile: Profile) -> tuple[list[Mission], str]:
    """A bounded amount of flying, however long the missions are, and a remark if any was cut."""
    reach_ft = _USUAL_FLYING_S * profile.true_airspeed_fps
    courses, remark, flown_ft = [], "", 0.0
    for mission in islice(cycle(missions), _MOST_FLIGHTS):
        course, length_ft = _opening(mission, reach_ft / _FEWEST_FLIGHTS)
        flown_ft += length_ft
        if flown_ft > reach_ft:
            break
        courses.append(course)
        if course is not mission:
            minutes = _USUAL_FLYING_S / _FEWEST_FLIGHTS / 60
            remark = f"A headless flight covers only the mission's first {minutes:.0f} minutes"
    return courses, remark


def _opening(mission: Mission, most_ft: float) -> tuple[Mission, float]:
    """The mission, or if it is too long its first windows; and the length of that."""
    length_ft = 0.0
    for number, (start, end) in enumerate(pairwise([mission.start, *mission.waypoints])):
        leg_ft, course_deg = distance_and_course(start.lat, start.lon, end.lat, end.lon)
        if length_ft + leg_ft > most_ft:
            lat, lon = travel(start.lat, start.lon, course_deg, most_ft)
            alt_ft = start.alt_ft + (end.alt_ft - start.alt_ft) * most_ft / leg_ft
            windows = mission.waypoints[:number] or [end.but(lat=lat, lon=lon, alt_ft=alt_ft)]
            return mission.but(waypoints=windows, landing=None), length_ft or most_ft
        length_ft += leg_ft
    return mission, length_ft
