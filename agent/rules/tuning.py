"""A policy's rule values as a vector that search can move."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

import numpy as np

from ...aircraft.units import clamp
from ..search import Vector
from .fitting import subject_peak
from .policy import RulesPolicy
from .schema import Rule, Stage

_FINE_SHARE = 0.1  # of a rule set's range: below it values change by steps, above it by factors
_TRIM_PER_S = 0.05
_TOPIC, _LABEL, _RULE = 0.7, 0.5, 0.3  # how far a whole topic, one label and one rule are nudged


class Tuning:
    """A value is `scale * sinh(number)`: small ones can change sign, and large ones can double."""

    def __init__(self, policy: RulesPolicy, stages: Collection[str] | None = None) -> None:
        """Only the rules of `stages` are moved, if it is given."""
        stages = policy.stages.keys() if stages is None else stages
        self._policy = policy
        self._stages = {name: stage for name, stage in policy.stages.items() if name in stages}
        self.outputs: list[str] = []  # the goal or control that each number belongs to
        values, scales = [], []
        together: dict[tuple[Any, ...], list[int]] = defaultdict(list)
        for name, stage in self._stages.items():
            for (output, trims), rules in stage.rule_lists():
                low, high = stage.rule_sets[output].range
                fine = _FINE_SHARE * (high - low) / 2 * (_TRIM_PER_S if trims else 1)
                for rule in rules:
                    topic = name, output, trims, *rule.when
                    groups = [(_TOPIC, topic), (_RULE, len(values))]
                    if len(rule.when) > 1:
                        groups += [(_LABEL, topic, condition) for condition in rule.when.items()]
                    for group in groups if fine else ():
                        together[group].append(len(values))
                    self.outputs.append(output)
                    values.append(rule.then)
                    scales.append(fine * self._reach(rule, rules) or 1.0)
        self._scales = np.array(scales)
        self.start = np.arcsinh(values / self._scales)
        self.directions = np.zeros((len(together), len(values)))
        for row, ((size, *_), members) in zip(self.directions, together.items(), strict=True):
            row[members] = size

    def values(self, vector: Vector) -> Vector:
        return self._scales * np.sinh(vector)

    def slopes(self, vector: Vector) -> Vector:
        """How fast each value changes with its number."""
        return self._scales * np.cosh(vector)

    def policy(self, vector: Vector) -> RulesPolicy:
        values = iter(self.values(vector).tolist())
        moved = {name: each.revalued(lambda _: next(values)) for name, each in self._stages.items()}
        return self._policy.but(stages=self._policy.stages | moved)

    def _reach(self, rule: Rule, rules: list[Rule]) -> float:
        """How far out a rule's subject lies, as a share of the farthest in its topic."""
        relations = self._policy.relations
        topic = [each for each in rules if each.when.keys() == rule.when.keys()]
        farthest = max(abs(subject_peak(each, relations)) for each in topic)
        return abs(subject_peak(rule, relations)) / (farthest or 1.0) or 1.0


def within_ranges(stage: Stage) -> Stage:
    """No rule asks for more than its range allows, unless it sets the slope next to zero."""
    values = []
    for (output, _), rules in stage.rule_lists():
        innermost: dict[tuple[Any, ...], float] = {}
        for rule in rules:
            context = *list(rule.when)[:1], *list(rule.when.items())[1:]
            most = max(
                *map(abs, stage.rule_sets[output].range),
                innermost.setdefault(context, abs(rule.then)),
            )
            values.append(clamp(rule.then, -most, most))
    clamped = iter(values)
    return stage.revalued(lambda _: next(clamped))
