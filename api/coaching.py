"""Telling a pilot what their flights teach, and what to fly next."""

from collections.abc import Sequence
from pathlib import Path

from ..agent.coach import Coaching, assess
from ..aircraft.errors import Notify, Refusal, unreported
from ..aircraft.files import claim, write_text, yaml_text
from ..aircraft.profile import Profile
from ..missions.trace import Trace
from .fleet import AircraftChoice, choose_aircraft
from .lessons import TraceChoice, lessons_in, load_traces


def coach(
    traces: Sequence[TraceChoice],
    *,
    aircraft: AircraftChoice = None,
    protocol: str | Path | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
    notify: Notify = unreported,
) -> Coaching:
    """What the traces cover and miss, and how consistently they were flown.

    The aircraft defaults to the one that they name. `out` gets a mission that fills the gaps.
    """
    if not traces:
        raise Refusal("coaching needs at least one trace; 'rpilot record' makes one")
    if out:
        claim(Path(out), overwrite)
    flights = load_traces(traces, protocol, notify)
    profile = choose_aircraft(aircraft or flights[0].heading.aircraft)
    coaching = assess(lessons_in(flights, profile, notify), profile)
    if out:
        legs = [leg.model_dump(exclude_defaults=True) for leg in coaching.next_legs]
        write_text(Path(out), yaml_text({"name": "next lesson", "legs": legs}))
    return coaching


def advice(lessons: Sequence[Trace], profile: Profile) -> str:
    """The coach's words on lessons that are already loaded."""
    return assess(lessons, profile).text
