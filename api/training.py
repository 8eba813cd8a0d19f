"""Making policies."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ..agent.methods import Keep, Progress, Schooling, method_named
from ..agent.policy import Policy
from ..agent.trials import Entrant, Trial
from ..agent.workers import Workers
from ..aircraft.errors import Notify, Refusal, unreported
from ..aircraft.files import claim, write_bytes
from ..aircraft.profile import Profile
from ..bridges.weather import PAPER
from ..missions.courses import Purpose
from ..missions.loading import load_mission
from .coaching import advice
from .fleet import AircraftChoice, PolicyChoice, choose_aircraft, choose_aircraft_and_policy
from .lessons import TraceChoice, load_lessons

CHECK_FLIGHTS = 6
LEAST_PASSED = 0.5  # of windows, below which a policy is not worth the name


def clone(
    traces: Sequence[TraceChoice],
    *,
    aircraft: AircraftChoice = None,
    method: str = "rules",
    policy: PolicyChoice = None,
    protocol: str | Path | None = None,
    relations: str | Path | None = None,
    as_printed: bool = False,
    out: str | Path | None = None,
    overwrite: bool = False,
    notify: Notify = unreported,
) -> Policy:
    """Learn rules that fly as the traces do, with no practice. They add to `policy`, if given."""
    if not traces:
        raise Refusal("cloning needs at least one trace; 'rpilot record' makes one")
    profile, base = _aircraft_and_base(aircraft, policy, relations)
    learner = method_named(base.method if base else method, as_printed=as_printed)
    if out:
        claim(Path(out), overwrite)
    schooling = Schooling(profile, as_printed=as_printed, relations=_path(relations))
    lessons = load_lessons(traces, profile, protocol, notify)
    cloned = learner.clone(lessons, schooling, base)
    notify(advice(lessons, profile))
    if out:
        cloned.save(Path(out))
    return cloned


def train(
    traces: Sequence[TraceChoice] = (),
    *,
    aircraft: AircraftChoice = None,
    method: str = "rules",
    policy: PolicyChoice = None,
    mission: str | Path | None = None,
    protocol: str | Path | None = None,
    relations: str | Path | None = None,
    as_printed: bool = False,
    free_style: bool = False,
    stick_travel: float | None = None,
    flights: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
    progress: Progress = unreported,
    notify: Notify = unreported,
) -> Policy:
    """Clone the traces, or the scripted instructor, then improve the rules by headless practice.

    Given a `policy`, training continues from it. `flights` is the budget of practice flights.
    The best policy so far is kept in `out` throughout. One that cannot fly is refused.
    """
    profile, learned = _aircraft_and_base(aircraft, policy, relations)
    learner = method_named(
        learned.method if learned else method,
        as_printed=as_printed,
        free_style=free_style,
        stick_travel=stick_travel,
    )
    with _safekeeping(_path(out), overwrite) as keep, Workers(workers, cluster) as pool:
        schooling = Schooling(
            profile,
            seed=seed,
            workers=pool,
            mission=load_mission(mission, profile, notify=notify) if mission else None,
            flights=flights,
            free_style=free_style,
            stick_travel=stick_travel,
            as_printed=as_printed,
            relations=_path(relations),
            progress=progress,
            keep=keep,
        )
        if traces or protocol:
            lessons = load_lessons(traces, profile, protocol, notify)
            notify(advice(lessons, profile))
            if (flown := lessons[0].heading.mission) and flown.landing and not mission:
                schooling = replace(schooling, mission=flown)
            learned = learner.clone(lessons, schooling, learned)
        elif learned is None:
            learned = learner.clone(learner.lessons(schooling), schooling)
        keep(learned)
        learned = checked_out(learner.improve(learned, schooling), schooling)
        keep(learned)
    return learned


def checked_out(policy: Policy, schooling: Schooling) -> Policy:
    """The policy with its score on flights that it never practised, unless it cannot fly."""
    profile = schooling.profile
    entrant = Entrant.policy(policy, profile)
    trial = Trial(entrant, profile, PAPER, schooling.mission, schooling.seed, Purpose.CHECKING)
    card = trial.scorecard(CHECK_FLIGHTS, schooling.workers, schooling.progress)
    if card.landed is not None and card.landed < LEAST_PASSED:
        raise Refusal(
            f"training failed: the policy landed the {profile.name} in only {card.landed:.0%}"
            " of its flights"
        )
    if card.windows and card.passed < LEAST_PASSED and not schooling.as_printed:
        raise Refusal(
            f"training failed: the policy cannot fly the {profile.name}. It passed"
            f" {card.passed:.0%} of windows and crashed in {card.crashes} of {card.flights} flights"
        )
    flown = schooling.mission.name if schooling.mission else "random courses"
    scores = policy.scores | {f"{flown}, {PAPER.name} weather": card.rounded()}
    return policy.but(seed=schooling.seed, scores=scores)


def _aircraft_and_base(
    aircraft: AircraftChoice, policy: PolicyChoice, relations: str | Path | None
) -> tuple[Profile, Policy | None]:
    if policy is None:
        return choose_aircraft(aircraft), None
    if relations:
        raise Refusal("a policy keeps its own relations: give --relations or --policy, not both")
    return choose_aircraft_and_policy(aircraft, policy)


def _path(given: str | Path | None) -> Path | None:
    return Path(given) if given else None


@contextmanager
def _safekeeping(out: Path | None, overwrite: bool) -> Iterator[Keep]:
    """An interruption leaves the last policy kept in `out`; a refusal leaves `out` as it was."""
    if out is None:
        yield unreported
        return
    claim(out, overwrite)
    before = out.read_bytes() if out.exists() else None
    try:
        yield lambda policy: policy.save(out)
    except Refusal:
        if before is None:
            out.unlink(missing_ok=True)
        else:
            write_bytes(out, before)
        raise
