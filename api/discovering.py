"""Learning relations, and the variables of the rules, from traces."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..agent.clauses.background import PLACES
from ..agent.clauses.clause import MOST_LITERALS, Discoveries, read_discoveries, sensed_by
from ..agent.discovery.candidates import Candidates
from ..agent.discovery.observations import Observations
from ..agent.discovery.planning import planned
from ..agent.discovery.prolog import clause_text, program
from ..agent.discovery.search import LEAST_S, Search
from ..agent.discovery.terms import Bounds
from ..agent.discovery.variables import Chooser, Role
from ..agent.lessons import instructor_lessons
from ..agent.methods import Progress, Schooling
from ..agent.quantities import QUANTITIES, users_quantities
from ..agent.rules.customising import syllabus_text
from ..agent.rules.syllabus import en_route_syllabus
from ..agent.stages.labelling import with_stages
from ..aircraft.errors import Notify, Refusal, unknown, unreported
from ..aircraft.files import claim, write_text
from ..aircraft.profile import Profile
from ..bridges.simulator import DECISION_S
from ..missions.loading import load_mission
from ..missions.trace import Trace
from .fleet import AircraftChoice, choose_aircraft
from .lessons import TraceChoice, load_lessons

DEFAULT_TARGETS = ("roll_deg", "pitch_deg", "agl_ft")
DEFAULT_GIVEN = ("airspeed_kt", "ground_speed_kt", "side_g")
MOST_S = 3600.0  # of traces: more would only cost memory


@dataclass(frozen=True)
class Findings:
    discoveries: Discoveries  # the known relations, then the new ones
    new: list[str]  # the names of the new ones
    unexplained: list[str]  # the targets for which no clause held on held-out flight
    prolog: str  # the new clauses


@dataclass(frozen=True)
class Variables:
    roles: list[Role]
    quantities: int  # how many were chosen from
    distractors: int
    alike: dict[str, list[str]]  # the quantities that said the same as a chosen one


def discover(
    traces: Sequence[TraceChoice] = (),
    *,
    aircraft: AircraftChoice = None,
    targets: Sequence[str] = (),
    given: Sequence[str] = (),
    known: str | Path | Discoveries | None = None,
    literals: int = Bounds.literals,
    mission: str | Path | None = None,
    protocol: str | Path | None = None,
    seed: int = 0,
    out: str | Path | None = None,
    prolog: str | Path | None = None,
    overwrite: bool = False,
    progress: Progress = unreported,
    notify: Notify = unreported,
) -> Findings:
    """Search for clauses that explain each of `targets` from the flight path.

    A clause may also read the quantities in `given` and call the relations in `known`, and has
    at most `literals` before its regression. With no trace, the scripted instructor flies
    `mission`, or random courses. `out` gets the relations, and `prolog` a program to query.
    """
    profile = choose_aircraft(aircraft)
    for name in (*targets, *given):
        if name not in QUANTITIES:
            raise Refusal(unknown("quantity", name, QUANTITIES))
    if not 1 <= literals <= MOST_LITERALS:
        raise Refusal(f"the number of literals must be from 1 to {MOST_LITERALS}")
    if out and prolog and Path(out).resolve() == Path(prolog).resolve():
        raise Refusal(f"{out}: the relations and the Prolog program need a file each")
    for path in filter(None, (out, prolog)):
        claim(Path(path), overwrite)
    if isinstance(known, str | Path):
        known = read_discoveries(Path(known))
    earlier = known.clauses if known else []
    targets = list(dict.fromkeys(targets or DEFAULT_TARGETS))
    given = list(dict.fromkeys(given or (*DEFAULT_GIVEN, *users_quantities())))
    flown = _flights(traces, profile, mission, protocol, seed, progress, notify)
    observations = Observations(flown, profile, {*PLACES, *targets, *given, *sensed_by(earlier)})
    if (flown_s := len(observations.rows()) * DECISION_S) < LEAST_S:
        raise Refusal(f"the traces hold {flown_s:.0f} s in the air; a search needs {LEAST_S:.0f} s")
    search, new = Search(observations, given, earlier, Bounds(literals=literals)), []
    for done, target in enumerate(targets):
        progress("Searching", done, len(targets))
        new += search.explain(target)
    progress("Searching", len(targets), len(targets))
    discoveries = Discoveries.checked(
        {"aircraft": profile.name, "clauses": [*earlier, *new]}, "the relations found"
    )
    if out:
        discoveries.save(Path(out))
    if prolog:
        write_text(Path(prolog), program(discoveries.clauses, observations))
    return Findings(
        discoveries,
        [clause.name for clause in new],
        [target for target in targets if all(clause.explains != target for clause in new)],
        "\n\n".join(map(clause_text, new)),
    )


def variables(
    traces: Sequence[TraceChoice] = (),
    *,
    aircraft: AircraftChoice = None,
    protocol: str | Path | None = None,
    seed: int = 0,
    out: str | Path | None = None,
    overwrite: bool = False,
    progress: Progress = unreported,
    notify: Notify = unreported,
) -> Variables:
    """Find what each control moves, and what the pilot steers toward with it.

    With no trace, the scripted instructor flies. `out` gets a file for `relations=`.
    """
    profile = choose_aircraft(aircraft)
    if out:
        claim(Path(out), overwrite)
    flown = _flights(traces, profile, None, protocol, seed, progress, notify)
    built_in = en_route_syllabus(profile)
    worded = {relation.quantity for relation in built_in.relations.values()}
    candidates = Candidates.of(flown, profile, worded | {goal.quantity for goal in built_in.goals})
    roles = Chooser(candidates).roles()
    for role in roles:
        if not role.goal and not role.watches:
            notify(f"No purpose shows for the {role.control}, so it gets no rules")
    if out:
        if not any(role.cue for role in roles):
            raise Refusal(
                "no control in these traces answers where the window lies, so rules on these"
                f" variables could not fly a mission; {out} was not written"
            )
        write_text(Path(out), syllabus_text(planned(roles, candidates)))
    chosen = {name for role in roles for name in (role.goal, role.cue, *role.watches)}
    return Variables(
        roles,
        sum(1 + len(others) for others in candidates.alike.values()),
        len(candidates.distractors),
        {name: others for name, others in candidates.alike.items() if others and name in chosen},
    )


def _first(traces: Sequence[Trace], left_s: float) -> Iterator[Trace]:
    """As copies, so that the rest of a long file is freed."""
    for trace in traces:
        if left_s >= min(trace.duration_s, LEAST_S):
            yield trace.select(trace["time_s"] <= trace["time_s"][0] + left_s)
        left_s -= trace.duration_s


def _flights(
    traces: Sequence[TraceChoice],
    profile: Profile,
    mission: str | Path | None,
    protocol: str | Path | None,
    seed: int,
    progress: Progress,
    notify: Notify,
) -> list[Trace]:
    if traces and mission:
        raise Refusal("a mission is for the scripted instructor: give it or traces, not both")
    if traces or protocol:
        lessons = load_lessons(traces, profile, protocol, notify)
        if (flown_s := sum(each.duration_s for each in lessons)) > MOST_S:
            notify(f"Using the first {MOST_S / 60:.0f} of {flown_s / 60:.0f} minutes of flight")
        return [with_stages(flight, profile) for flight in _first(lessons, MOST_S)]
    course = load_mission(mission, profile, notify=notify) if mission else None
    return instructor_lessons(Schooling(profile, seed, mission=course, progress=progress))
