"""Model-based reinforcement learning: rule values are tuned against the learned dynamics.

A real flight ends in a handful of noisy misses. The model gives their expectation and its
gradient, so it finds in seconds what practice alone would need many thousands of flights for.
"""

from collections import defaultdict
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from ...aircraft.profile import Profile
from ..dynamics import Dynamics, Matrix
from ..methods import Progress
from ..pilot import EN_ROUTE
from ..search import Vector
from .aims import Aims
from .leg_model import Doubt, LegModel
from .linear import LinearRules
from .policy import RulesPolicy
from .schema import Stage, gap_of
from .tuning import Tuning

_DIVERGENT_COST = 1e3
_STRIDE = 0.3  # the optimiser's first step, in `Tuning`'s numbers
_RESTLESSNESS_COST = 0.002  # keeps rules that make no difference at their cloned values
# One leg cannot show what these rules are for over minutes, so they keep their cloned sign and
# stay within these factors of their cloned size.
_GOAL_FACTORS, _GAP_FACTORS, _TRIM_FACTORS = (0.9, 3.0), (0.8, 15.0), (0.3, 5.0)
# A pilot's unsteadiness dilutes the goals fitted to them, and a timid turn lasts to the window.
_CLONED_GOAL_FACTORS = (1.3, 3.0)


class Round(NamedTuple):
    soundings: int  # flights to learn the dynamics from, those of earlier rounds included
    passes: int  # down the leg and back
    doubts: tuple[Doubt, ...]


# A rough model mends the clone's worst faults at once. The fine aim needs a better one.
ROUNDS = (
    Round(4, 8, (Doubt(2, 1.0, 1.0),)),
    Round(
        16, 70, (Doubt(2, 1.0, 0.6), Doubt(3, 1.3, 0.13), Doubt(0, 1.4, 0.12), Doubt(2, 0.5, 0.15))
    ),
)


class Rehearsal:
    """Each round goes on from where the last one left the rule values."""

    def __init__(
        self, policy: RulesPolicy, profile: Profile, aims: Aims, progress: Progress
    ) -> None:
        self._policy, self._profile, self._aims, self._progress = policy, profile, aims, progress
        self._tuning = Tuning(policy, [EN_ROUTE])
        self._groups, self._bounds = _groups(policy, self._tuning)
        self._shifts = np.zeros(len(self._groups))

    def run(self, dynamics: Dynamics, round_: Round) -> RulesPolicy:
        if not len(self._groups):
            return self._policy
        stage, passes = self._policy.en_route, count(1)
        leg = LegModel(dynamics, self._profile, stage, self._aims, round_.doubts)
        rules = LinearRules(self._policy.relations, stage, leg)
        self._shifts = minimize(
            partial(self._cost, leg, rules),
            self._shifts,
            jac=True,
            bounds=self._bounds,
            method="L-BFGS-B",
            callback=lambda _: self._progress("Rehearsing", next(passes), round_.passes),
            options={"maxfun": round_.passes, "maxcor": 30},
        ).x
        self._progress("Rehearsing", round_.passes, round_.passes)
        return self._tuning.policy(self._tuning.start + self._shifts @ self._groups)

    def _cost(self, leg: LegModel, rules: LinearRules, shifts: Vector) -> tuple[float, Vector]:
        tuning, groups = self._tuning, self._groups
        vector = tuning.start + shifts @ groups
        values = tuning.values(vector)
        with np.errstate(all="ignore"):
            try:
                expected, by_gains = leg.cost(rules.gains(values))
            except OverflowError:
                return _DIVERGENT_COST, shifts
            gradient = groups @ (rules.gradient(values, by_gains) * tuning.slopes(vector))
        if not np.isfinite([expected, *gradient]).all():
            return _DIVERGENT_COST, shifts
        restless = _RESTLESSNESS_COST * _STRIDE**2
        return expected + restless * float(shifts @ shifts), gradient + 2 * restless * shifts


def _absolute_goals(stage: Stage, output: str) -> list[str]:
    return [
        name for name, goal in stage.goals.items() if output in stage.effects and not goal.relative
    ]


def _groups(policy: RulesPolicy, tuning: Tuning) -> tuple[Matrix, list[tuple[float, float]]]:
    """Rules that differ only in their subject's size move together: the model sees the smallest."""
    stage, members, factors = policy.en_route, defaultdict(list), {}
    rules = [(place, rule) for place, each in stage.rule_lists() for rule in each]
    goal_factors = _GOAL_FACTORS if policy.trained else _CLONED_GOAL_FACTORS
    for index, ((output, trims), rule) in enumerate(rules):
        (subject, _), *context = rule.when.items() or [(None, None)]
        # Feedback on a goal's own quantity would look like more gap here, and fight its range.
        if subject is None or policy.relations[subject].quantity in _absolute_goals(stage, output):
            continue
        key = output, trims, subject, *context
        members[key].append(index)
        leading = subject in stage.rule_sets[output].rules[0].when
        if trims or (leading and output in stage.goals):
            factors[key] = _TRIM_FACTORS if trims else goal_factors
        elif policy.relations[subject].quantity in map(gap_of, stage.goals):
            factors[key] = _GAP_FACTORS
    groups, bounds = np.zeros((len(members), len(rules))), []
    for row, (key, indices) in zip(groups, members.items(), strict=True):
        row[indices] = _STRIDE
        number = tuning.start[indices[0]]
        ends = np.arcsinh(np.sinh(number) * np.array(factors[key])) if key in factors else (-6, 6)
        low, high = sorted((np.array(ends) - number) / _STRIDE)
        bounds.append((low, high))
    return groups, bounds
