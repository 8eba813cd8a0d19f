"""Section 4 of the paper: each new pairing of an r-state and a move is a new r-action."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ...aircraft.profile import Profile
from ...missions.trace import Trace
from ..flight import replay
from ..pilot import Situation
from ..policy import teachers_of
from .policy import PaperPolicy
from .space import CONTROLS, constant_throttle, printed_relations, printed_tasks

PRINTED_DECISION_S = 1.0
_LEVEL_DEG = 15.0


class Example(NamedTuple):
    situation: Situation
    offsets: list[float]  # how far from trim the pilot put each control


def printed_space(profile: Profile) -> PaperPolicy:
    """The paper's r-space, with no r-action in it yet."""
    return PaperPolicy(
        aircraft=profile.name,
        as_printed=True,
        relations=printed_relations(),
        decision_s=PRINTED_DECISION_S,
        throttle=constant_throttle(profile),
        tasks=printed_tasks(profile),
    )


def taught(policy: PaperPolicy, traces: list[Trace], profile: Profile) -> PaperPolicy:
    """The policy with the r-actions of `traces` added, reading one example for each decision."""
    return shown(policy, traces, examples(traces, profile, policy.decision_s))


def shown(policy: PaperPolicy, traces: list[Trace], taken: Iterable[Example]) -> PaperPolicy:
    """The policy with the r-actions added of some examples that were `taken` from `traces`."""
    tables = policy.tables()
    for situation, offsets in taken:
        for table, offset in zip(tables, offsets, strict=True):
            table.show(situation, offset)
    return policy.holding(tables).but(teachers=[*policy.teachers, *teachers_of(traces)])


def examples(
    traces: list[Trace], profile: Profile, every_s: float, reaction_s: float = 0.0
) -> Iterator[Example]:
    """Pairs each situation with the stick as it stands `reaction_s` later."""
    for trace in traces:
        times_s, banks_deg = trace["time_s"], np.abs(trace["roll_deg"])
        level = banks_deg <= max(_LEVEL_DEG, banks_deg.min())  # there the stick is about at trim
        offsets = [
            np.interp(times_s + reaction_s, times_s, trace[each] - np.median(trace[each][level]))
            for each in CONTROLS
        ]
        due_s = -np.inf
        for situation, *both in zip(replay(trace, profile), *offsets, strict=True):
            if situation.state.time_s >= due_s:
                due_s = situation.state.time_s + every_s - 1e-3
                yield Example(situation, both)
