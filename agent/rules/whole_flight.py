"""Cloning and practice for whichever stages the mission or the traces call for."""

from dataclasses import replace

import numpy as np

from ...missions.trace import Trace
from ..lessons import circuit_lessons, has_runway
from ..methods import Schooling
from ..policy import teachers_of
from ..search import Vector
from ..stages.drills import DRILLS
from ..stages.labelling import sort_lessons
from ..stages.policy import missing_stages
from ..stages.practising import practise
from . import cloning, improving
from .policy import RulesPolicy
from .runway_cloning import with_runway_stages
from .tuning import Tuning

RUNWAY_FLIGHTS = 1200
_CONFIGURATION = ("flaps", "gear")  # these stay as the pilot used them


def clone(
    traces: list[Trace], schooling: Schooling, base: RulesPolicy | None = None
) -> RulesPolicy:
    """Circuits teach the en-route rules only if neither `base` nor any other trace does."""
    airborne, circuits, stretches = sort_lessons(traces, schooling.profile)
    policy = base
    if airborne or policy is None:
        windows = [trace for each in stretches if (trace := each.as_windows)]
        policy = cloning.clone(airborne or windows, schooling, base)
        policy = policy if airborne else policy.but(teachers=[])
    if not circuits:
        return policy
    policy = with_runway_stages(policy, stretches, schooling.profile)
    return policy.but(teachers=policy.teachers + teachers_of(circuits))


def improve(policy: RulesPolicy, schooling: Schooling) -> RulesPolicy:
    """A mission with a runway leaves the en-route rules alone, unless they never practised."""
    mission, to_runway = schooling.mission, has_runway(schooling.mission)
    if mission and missing_stages(policy, mission):
        policy = clone(circuit_lessons(schooling), schooling, policy)
        schooling.keep(policy)
    if not (to_runway and policy.trained):
        policy = improving.improve(
            policy, replace(schooling, mission=None) if to_runway else schooling
        )
    if policy.changes and (to_runway or not policy.drills_flown):
        flights = schooling.flights or RUNWAY_FLIGHTS
        policy = practise(policy, DRILLS, StageTuning, flights, schooling)
    return policy


class StageTuning(Tuning):
    def __init__(self, policy: RulesPolicy, stages: tuple[str, ...]) -> None:
        super().__init__(policy, stages)
        self.places = [
            (name, output)
            for name, stage in policy.stages.items()
            if name in stages
            for (output, _), rules in stage.rule_lists()
            for _ in rules
        ]
        moved = np.array([output not in _CONFIGURATION for _, output in self.places])
        self.directions = self.directions[self.directions @ moved > 0]
        self._names = stages

    def policy(self, vector: Vector) -> RulesPolicy:
        policy = super().policy(vector)
        moved = policy.but(stages={name: policy.stages[name] for name in self._names})
        return policy.but(stages=policy.stages | cloning.rounded(moved).stages)
