"""A policy's rule values as a vector that search can move."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

import numpy as np

from ..search import Vector
from .fitting import subject_peak
from .policy import RulesPolicy

_FINE_SHARE = 0.1  # of a rule set's range: below it values change by steps, above it by factors
_TRIM_PER_S = 0.02
_TOPIC, _LABEL, _RULE = 0.7, 0.5, 0.3  # how far a whole topic, one label and one rule are nudged


class Tuning:
    """A value is `scale * sinh(number)`: small ones can change sign, and large ones can double."""

    def __init__(self, policy: RulesPolicy, stages: Collection[str] | None = None) -> None:
        """Only the rules of `stages` are moved, if it is given."""
        self._policy = policy
        values, scales = [], []
        together: dict[tuple[Any, ...], list[int]] = defaultdict(list)
        for name, stage in policy.stages.items():
            for (output, trims), rules in stage.rule_lists():
                low, high = stage.rule_sets[output].range
                fine = _FINE_SHARE * (high - low) / 2 * (_TRIM_PER_S if trims else 1)
                peaks = [abs(subject_peak(rule, policy.relations)) for rule in rules]
                for rule, peak in zip(rules, peaks, strict=True):
                    topic = name, output, trims, *rule.when
                    widest = max(
                        p
                        for r, p in zip(rules, peaks, strict=True)
                        if r.when.keys() == rule.when.keys()
                    )
                    if fine and (stages is None or name in stages):
                        together[_TOPIC, topic].append(len(values))
                        together[_RULE, len(values)].append(len(values))
                        for condition in rule.when.items() if len(rule.when) > 1 else ():
                            together[_LABEL, topic, condition].append(len(values))
                    values.append(rule.then)
                    scales.append(fine * (peak / widest if peak else 1) or 1.0)
        self._scales = np.array(scales)
        self.start = np.arcsinh(values / self._scales)
        self.directions = np.zeros((len(together), len(values)))
        for row, (key, members) in zip(self.directions, together.items(), strict=True):
            row[members] = key[0]

    def policy(self, vector: Vector) -> RulesPolicy:
        values = iter((self._scales * np.sinh(vector)).tolist())
        return self._policy.revalued(lambda _: next(values))
