"""Policies, for a person."""

from ..agent.methods import load_policy
from ..agent.policy import Policy
from .fleet import DEFAULT_AIRCRAFT, PolicyChoice


def explain(policy: PolicyChoice = None, *, prolog: bool = False) -> str:
    """A policy's rules in a pilot's words, or as Prolog clauses."""
    chosen = policy if isinstance(policy, Policy) else load_policy(policy or DEFAULT_AIRCRAFT)
    if prolog:
        return chosen.prolog()
    return f"{chosen.aircraft}: {chosen.rule_count} rules\n{chosen.explain()}"
