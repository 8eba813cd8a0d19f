"""Fitting rule values to examples by least squares."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from ...bridges.simulator import DECISION_S
from ..relations import Relation
from .examples import Column, Examples, held
from .schema import Rule
from .syllabus import EffectPlan, GoalPlan, Topic, blank_rules

_TRIM_DRIFT_S = 20.0  # changes slower than this are trim, fuel and speed, which a log may not show
_STRAIGHTNESS = 0.02  # how much evidence it takes to bend a goal's rules from a straight line
_REACTIONS_S = np.arange(0, 0.85, DECISION_S)
_HALF_TRUSTED = 0.06  # the share of a change that a control must explain to be half believed
_CONVINCING_S = 2.0  # of a rule holding fully, to move it half way to a correction
_RETRIM_HORIZONS = 6.0

Relations = Mapping[str, Relation]


def fit_goal(plan: GoalPlan, relations: Relations, flights: Sequence[Examples]) -> list[Rule]:
    """The wanted value is taken to be the one that the pilot went on to reach."""
    rules = [rule for topic in plan.topics for rule in blank_rules(topic, relations)]
    if not rules:
        return []
    holding, wanted = _wishes(plan, rules, relations, flights)
    # Begin with one slope for each topic, so that r-states seldom met follow their neighbours.
    lines = np.array(
        [
            [subject_peak(rule, relations) * (tuple(rule.when) == topic) for topic in plan.topics]
            for rule in rules
        ]
    )
    straight = lines @ least_squares(holding @ lines, wanted)
    # Contexts are tied together: near a window the pilot's own errors would pass for intent.
    subjects = [next(iter(rule.when.items())) for rule in rules]
    tied = np.array(
        [[mine == each for each in dict.fromkeys(subjects)] for mine in subjects], float
    )
    bends = least_squares(holding @ tied, wanted - holding @ straight, _STRAIGHTNESS)
    return valued(rules, straight + tied @ bends)


def refit_goal(
    plan: GoalPlan, rules: list[Rule], relations: Relations, flights: Sequence[Examples]
) -> list[Rule]:
    """Move existing rules toward what the pilot wanted, each as far as it was seen to hold."""
    if not rules:
        return []
    holding, wanted = _wishes(plan, rules, relations, flights)
    values = np.array([rule.then for rule in rules])
    doubt = _CONVINCING_S / DECISION_S / max(len(wanted), 1)
    return valued(rules, values + least_squares(holding, wanted - holding @ values, doubt))


def _wishes(
    plan: GoalPlan, rules: list[Rule], relations: Relations, flights: Sequence[Examples]
) -> tuple[NDArray[np.float64], Column]:
    """For each settled row, how far each rule held, and what the pilot went on to reach."""
    degrees, reached = [], []
    for flight in flights:
        usable = flight.settled(plan.horizon_s)
        outcome = flight.later(plan.quantity, plan.horizon_s)
        reached.append((outcome - plan.relative * flight[plan.quantity])[usable])
        degrees.append(np.column_stack([degree(rule, relations, flight) for rule in rules])[usable])
    return np.concatenate(degrees), np.concatenate(reached)


def fit_effect(
    plan: EffectPlan, horizon_s: float, relations: Relations, flights: Sequence[Examples]
) -> tuple[list[Rule], list[Rule]]:
    """The control's rules and its trim rules, by goal regression.

    The effect is learned forward: this much control, in this r-state, changes the goal's quantity
    by that much within the horizon. Solving for the control then says how to close a gap.
    """
    assert plan.goal
    inputs, changes = [], []
    for flight in flights:
        context = []
        for topic in plan.topics[1:]:
            reading = _reading(topic, relations, flight)
            context.append(held(reading, horizon_s) if topic[0] in plan.burdens else reading)
        if all(relations[topic[0]].quantity != plan.goal for topic in plan.topics):
            context.append(flight[plan.goal])  # soaks up the gusts that the pilot answers
        inputs.append(np.column_stack([held(flight[plan.control], horizon_s), *context]))
        changes.append(flight.later(plan.goal, horizon_s) - flight[plan.goal])
    causes, change = _without_drift(inputs, changes)
    effect, *side_effects = least_squares(causes, change)
    # Trust the inverse only if the control explains the change: not at all, for noise.
    unexplained = np.square(change - causes @ [effect, *side_effects]).sum()
    without_control = causes[:, 1:] @ least_squares(causes[:, 1:], change)
    explained = 1 - unexplained / max(np.square(change - without_control).sum(), 1e-12)
    trust = explained**2 / (explained**2 + _HALF_TRUSTED**2)
    per_gap = trust / effect if effect else 0.0
    slopes = [per_gap, *(-per_gap * side_effect for side_effect in side_effects)][
        : len(plan.topics)
    ]
    trim_slope = per_gap / (_RETRIM_HORIZONS * horizon_s)
    trim = _sloped([(plan.trim,)], [trim_slope], relations) if plan.trim else []
    return _sloped(plan.topics, slopes, relations), trim


def fit_habit(plan: EffectPlan, relations: Relations, flights: Sequence[Examples]) -> list[Rule]:
    """Copy what the pilot did with a control, at the reaction time that explains it best."""
    inputs = [
        np.column_stack([_reading(topic, relations, flight) for topic in plan.topics])
        for flight in flights
    ]
    fits = []
    for reaction_s in _REACTIONS_S:
        seen, moved = _without_drift(
            inputs, [each.later(plan.control, reaction_s) for each in flights]
        )
        slopes = least_squares(seen, moved)
        fits.append((np.square(moved - seen @ slopes).sum() / max(len(moved), 1), slopes.tolist()))
    return _sloped(plan.topics, min(fits)[1], relations)


def subject_peak(rule: Rule, relations: Relations) -> float:
    """The value of a rule's subject at which the rule holds fully."""
    if not rule.when:
        return 1.0
    name, label = next(iter(rule.when.items()))
    relation = relations[name]
    return relation.thresholds[relation.labels.index(label)] if relation.graded else 1.0


def degree(rule: Rule, relations: Relations, flight: Examples) -> Column:
    """How far a rule holds in each row, less how far its mirror image does."""
    direct, mirrored, symmetric = np.ones(len(flight)), np.ones(len(flight)), False
    for name, label in rule.when.items():
        relation = relations[name]
        direct *= _label_degree(relation, label, flight)
        mirrored *= _label_degree(relation, relation.opposite(label), flight)
        symmetric |= relation.opposite(label) != label
    return direct - symmetric * mirrored


def _label_degree(relation: Relation, label: str, flight: Examples) -> Column:
    values, lines = flight[relation.quantity], relation.pieces()[..., relation.labels.index(label)]
    intercepts, slopes = lines[np.searchsorted(relation.thresholds, values, side="right")].T
    return intercepts + slopes * values


def _reading(topic: Topic, relations: Relations, flight: Examples) -> Column:
    """A topic's subject, as far as its labels reach."""
    relation = relations[topic[0]]
    return np.clip(flight[relation.quantity], relation.thresholds[0], relation.thresholds[-1])


def _sloped(topics: Sequence[Topic], slopes: Sequence[float], relations: Relations) -> list[Rule]:
    return [
        rule.but(then=float(slope * subject_peak(rule, relations)))
        for topic, slope in zip(topics, slopes, strict=True)
        for rule in blank_rules(topic, relations)
    ]


def valued(rules: list[Rule], values: Column) -> list[Rule]:
    return [rule.but(then=value) for rule, value in zip(rules, values.tolist(), strict=True)]


def _without_drift(
    inputs: Sequence[NDArray[np.float64]], outputs: Sequence[Column]
) -> tuple[NDArray[np.float64], Column]:
    """Every flight's complete rows together, each less the mean of the rows around it."""
    reach = round(_TRIM_DRIFT_S / DECISION_S / 2)
    steady = []
    for table in map(np.column_stack, zip(inputs, outputs, strict=True)):
        table = table[np.isfinite(table).all(axis=1)]
        sums = np.cumsum(np.pad(table, ((1, 0), (0, 0))), axis=0)
        rows = np.arange(len(table))
        first, last = np.maximum(rows - reach, 0), np.minimum(rows + reach, len(table))
        steady.append(table - (sums[last] - sums[first]) / (last - first)[:, None])
    together = np.concatenate(steady).round(9)  # so that a control never moved is exactly still
    return together[:, :-1], together[:, -1]


def least_squares(inputs: NDArray[np.float64], output: Column, ridge: float = 0.0) -> Column:
    normal = inputs.T @ inputs + ridge * len(output) * np.eye(inputs.shape[1])
    return np.asarray(np.linalg.lstsq(normal, inputs.T @ output)[0], float)
