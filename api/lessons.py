"""From the files that a user names to traces that can be cloned."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..agent.flight import replay
from ..aircraft.errors import Notify, Refusal
from ..aircraft.profile import Profile
from ..missions.logs.cleaning import clean_stretches
from ..missions.logs.goals import INFERRED, with_goals
from ..missions.trace import Trace
from ..missions.trace_file import read_trace
from ..missions.trace_runways import runway_flights, uses_runway

TraceChoice = str | Path | Trace

SLOWEST_HZ = 2.0


def load_lessons(
    sources: Sequence[TraceChoice], profile: Profile, protocol: str | Path | None, notify: Notify
) -> list[Trace]:
    """Unbroken stretches of controlled flight, each with its mission. A file may give several."""
    profile.require_measured()
    return lessons_in(load_traces(sources, protocol, notify), profile, notify)


def load_traces(
    sources: Sequence[TraceChoice], protocol: str | Path | None, notify: Notify
) -> list[Trace]:
    if protocol and not sources:
        raise Refusal("--protocol describes a log: name the log too")
    layout = Path(protocol) if protocol else None
    return [
        each if isinstance(each, Trace) else read_trace(Path(each), layout, notify)
        for each in sources
    ]


def lessons_in(traces: Sequence[Trace], profile: Profile, notify: Notify) -> list[Trace]:
    lessons = []
    for trace in traces:
        _check_usable(trace, profile)
        for flight in runway_flights(trace, profile) if uses_runway(trace) else [trace]:
            lessons += _lessons(flight, profile, notify)
    if not lessons:
        names = ", ".join(map(_name, traces))
        raise Refusal(f"{names}: no controlled flight is left to learn from")
    return lessons


def _lessons(trace: Trace, profile: Profile, notify: Notify) -> list[Trace]:
    name = _name(trace)
    if trace.heading.mission and "window" in trace.filled:
        windows = np.array([situation.target.window for situation in replay(trace, profile)])
        trace = replace(trace, columns=trace.columns | {"window": windows})
    stretches, skipped = clean_stretches(trace, profile)
    if skipped:
        notify(f"{name}: skipped {'; '.join(skipped)}")
    if stretches and trace.heading.aircraft is None:
        _check_speed(name, stretches, profile)
        notify(f"{name}: does not name its aircraft; taken to be the {profile.name}")
    if "throttle" in trace.filled:
        notify(f"{name}: has no throttle, so it teaches nothing about speed")
    lessons = [lesson for stretch in stretches for lesson in with_goals(stretch, profile)]
    missions = [(each.heading.mission, each.duration_s) for each in lessons]
    inferred = [(len(m.waypoints), seconds) for m, seconds in missions if m and m.name == INFERRED]
    if inferred:
        goals, seconds = map(sum, zip(*inferred, strict=True))
        why = "off the route" if trace.heading.mission else "with no mission"
        notify(f"{name}: {seconds:.0f} s {why}; inferred {goals} goals from where the pilot went")
    return lessons


def _check_usable(trace: Trace, profile: Profile) -> None:
    name, aircraft = _name(trace), trace.heading.aircraft
    if aircraft and not profile.is_called(aircraft):
        raise Refusal(
            f"{name} was flown in the {aircraft}, not the {profile.name}: pass --aircraft"
            f" {aircraft}. To teach another aircraft from it, change its '# aircraft:' line"
        )
    if absent := [control for control in ("aileron", "elevator") if control in trace.filled]:
        raise Refusal(
            f"{name}: has no stick positions (no {' or '.join(absent)} column), so it shows where"
            " the aircraft went but not how it was flown. Log /controls/flight/aileron, elevator"
            " and rudder as well, or use 'rpilot record'"
        )
    steps_s = np.diff(trace["time_s"])
    if (steps_s > 0).any() and (step_s := np.median(steps_s[steps_s > 0])) > 1.02 / SLOWEST_HZ:
        raise Refusal(
            f"{name}: has a row every {step_s:.3g} s, too few to follow the stick:"
            f" log at least {SLOWEST_HZ:.0f} rows a second, and 10 if you can"
        )


def _check_speed(name: str, stretches: Sequence[Trace], profile: Profile) -> None:
    usual_kt = np.median(np.concatenate([each["airspeed_kt"] for each in stretches]))
    limits = profile.limits
    if not limits.stall_kt <= usual_kt <= limits.max_kt:
        raise Refusal(
            f"{name} was flown at about {usual_kt:.0f} kt, but the {profile.name} flies at"
            f" {limits.stall_kt:.0f} to {limits.max_kt:.0f} kt: name its aircraft with --aircraft"
        )


def _name(trace: Trace) -> str:
    return trace.name or "the trace"
