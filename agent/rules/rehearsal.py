"""Model-based reinforcement learning: rule values are tuned against the learned dynamics.

A real flight ends in a handful of noisy misses. The model gives their expectation and its
gradient, so it finds in seconds what practice alone would need many thousands of flights for.
"""

from collections import defaultdict
from collections.abc import Callable
from itertools import count

import numpy as np
from scipy.optimize import minimize

from ...aircraft.profile import Profile
from ..dynamics import Dynamics, Matrix
from ..pilot import EN_ROUTE
from ..search import Vector
from .aims import Aims
from .leg_model import LegModel
from .linear import LinearRules
from .policy import RulesPolicy
from .schema import Stage, gap_of
from .tuning import Tuning

REHEARSALS = 70
_STRIDE = 0.3  # the optimiser's first step, in `Tuning`'s numbers
_RESTLESSNESS_COST = 0.002  # keeps rules that make no difference at their cloned values
# One leg cannot show what these rules are for over minutes, so they keep their cloned sign and
# stay within these factors of their cloned size.
_GOAL_FACTORS, _GAP_FACTORS = (0.9, 3.0), (0.8, 15.0)
_TRIM_FACTORS = (0.3, 5.0)


def rehearse(
    policy: RulesPolicy,
    dynamics: Dynamics,
    profile: Profile,
    aims: Aims,
    report: Callable[[int, RulesPolicy], object],
) -> RulesPolicy:
    """`report` is given the number of steps taken, and the policy, after each step."""
    stage, tuning = policy.stages[EN_ROUTE], Tuning(policy, [EN_ROUTE])
    leg = LegModel(dynamics, profile, stage, aims)
    rules = LinearRules(policy.relations, stage, leg)
    groups, bounds = _groups(policy, tuning)

    def cost(shifts: Vector) -> tuple[float, Vector]:
        vector = tuning.start + shifts @ groups
        values = tuning.values(vector)
        with np.errstate(all="ignore"):
            try:
                expected, by_gains = leg.cost(rules.gains(values))
            except OverflowError:
                return 1e3, shifts
            gradient = groups @ (rules.gradient(values, by_gains) * tuning.slopes(vector))
        if not np.isfinite([expected, *gradient]).all():  # these gains diverge
            return 1e3, shifts
        restless = _RESTLESSNESS_COST * _STRIDE**2
        return expected + restless * float(shifts @ shifts), gradient + 2 * restless * shifts

    if not len(groups):
        return policy
    steps = count(1)
    best = minimize(
        cost,
        np.zeros(len(groups)),
        jac=True,
        bounds=bounds,
        method="L-BFGS-B",
        callback=lambda shifts: report(next(steps), tuning.policy(tuning.start + shifts @ groups)),
        options={"maxfun": REHEARSALS, "maxcor": 30},
    )
    return tuning.policy(tuning.start + best.x @ groups)


def _absolute_goals(stage: Stage, output: str) -> list[str]:
    return [
        name for name, goal in stage.goals.items() if output in stage.effects and not goal.relative
    ]


def _groups(policy: RulesPolicy, tuning: Tuning) -> tuple[Matrix, list[tuple[float, float]]]:
    """Rules that differ only in their subject's size move together: the model sees the smallest."""
    stage, members, factors = policy.stages[EN_ROUTE], defaultdict(list), {}
    rules = [(place, rule) for place, each in stage.rule_lists() for rule in each]
    for index, ((output, trims), rule) in enumerate(rules):
        (subject, _), *context = rule.when.items() or [(None, None)]
        # Feedback on a goal's own quantity would look like more gap here, and fight its range.
        if subject is None or policy.relations[subject].quantity in _absolute_goals(stage, output):
            continue
        key = output, trims, subject, *context
        members[key].append(index)
        leading = subject in stage.rule_sets[output].rules[0].when
        if trims or (leading and output in stage.goals):
            factors[key] = _TRIM_FACTORS if trims else _GOAL_FACTORS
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
