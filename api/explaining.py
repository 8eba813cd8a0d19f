"""Policies, for a person."""

import re
from pathlib import Path

from ..agent.explaining.differences import explain_differences
from ..agent.explaining.moment import explain_moment
from ..agent.methods import load_policy
from ..agent.policy import Policy
from ..aircraft.errors import Refusal
from ..missions.trace import Trace
from ..missions.trace_file import read_trace
from .fleet import DEFAULT_AIRCRAFT, AircraftChoice, PolicyChoice, choose_aircraft_and_policy


def explain(
    policy: PolicyChoice = None,
    *,
    prolog: bool = False,
    trace: str | Path | Trace | None = None,
    at: float | str | None = None,
    aircraft: AircraftChoice = None,
    against: PolicyChoice = None,
) -> str:
    """A policy's rules in a pilot's words, or as Prolog clauses.

    With `trace` and `at` (seconds, or "minutes:seconds"), why the controls moved as they did then.
    With `against`, how the policy differs from that earlier one.
    """
    if (trace is None) != (at is None):
        raise Refusal("to explain a moment, give both --trace and --at")
    if sum((prolog, trace is not None, against is not None)) > 1:
        raise Refusal("choose one of --prolog, --trace and --against")
    if trace is not None and at is not None:
        flown = trace if isinstance(trace, Trace) else read_trace(Path(trace))
        profile, chosen = choose_aircraft_and_policy(aircraft or flown.heading.aircraft, policy)
        return explain_moment(chosen, profile, flown, _seconds(at))
    chosen = choose_aircraft_and_policy(aircraft, policy)[1] if aircraft else _loaded(policy)
    if against is not None:
        return explain_differences(_loaded(against), chosen)
    if prolog:
        return chosen.prolog()
    return f"{chosen.aircraft}: {chosen.rule_count} rules\n{chosen.explain()}"


def _loaded(policy: PolicyChoice) -> Policy:
    return policy if isinstance(policy, Policy) else load_policy(policy or DEFAULT_AIRCRAFT)


def _seconds(at: float | str) -> float:
    if not isinstance(at, str):
        return at
    if not (found := re.fullmatch(r"(?:(\d+):)?(\d+(?:\.\d*)?) ?s?", at.strip())):
        raise Refusal(f"--at takes seconds, such as 42.5, or minutes, such as 1:30 (found '{at}')")
    return 60 * float(found[1] or 0) + float(found[2])
