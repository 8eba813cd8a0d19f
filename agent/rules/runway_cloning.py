"""Cloning the stages from take-off to roll-out, as goal rules and effect rules."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ...aircraft.errors import Refusal
from ...aircraft.profile import Profile
from ...aircraft.state import CONTROL_RANGE, STICK, Controls
from ...missions.touchdown import FLYING_FT
from ..pilot import EN_ROUTE
from ..quantities import QUANTITIES
from ..relations import round_figures
from ..stages.changes import learn_changes
from ..stages.labelling import Stretch, teaching
from ..stages.names import APPROACH, CLIMB, FLARE, GO_AROUND
from ..stages.policy import airborne_scores, merged_changes, stages_in
from .cloning import rounded
from .examples import Column, Examples
from .fitting import Relations, degree, fit_effect, fit_habit, subject_peak, valued
from .policy import RulesPolicy
from .runway_syllabus import BALANCED, StagePlan, runway_plans, runway_relations
from .schema import Effect, Goal, Rule, Stage, gap_of
from .syllabus import EffectPlan, GoalPlan, blank_rules

_SMOOTHNESS = 3.0  # rows of evidence that it takes to set a rule apart from its neighbour
_GOAL_MARGIN = 0.15  # of the span that the pilot used, on each side
_CONTROL_MARGIN = 1.5
_LEAST_STICK = 0.6  # a crosswind needs more than calm lessons show
_UNMOVED = 0.02
_HAND_OVER_S = 30.0
_ALWAYS = Rule(when={}, then=0.0)


def with_runway_stages(
    policy: RulesPolicy, stretches: Sequence[Stretch], profile: Profile
) -> RulesPolicy:
    """The policy with each stage that the stretches teach. Its en-route rules stay as they are."""
    changes, relations = learn_changes(stretches, profile), runway_relations(profile)
    tested = {
        name for _, rules in policy.en_route.rule_lists() for rule in rules for name in rule.when
    }
    for name in sorted(tested & relations.keys()):
        if policy.relations[name] != relations[name]:
            raise Refusal(f"runway rules need the relation name '{name}': rename the en-route one")
    stages, settings = {}, {EN_ROUTE: _hand_over(stretches)}
    for name, plan in runway_plans(profile).items():
        if name in stages_in(changes):
            flights = [_examples(each, plan, relations) for each in teaching(name, stretches)]
            # Brief stages in the air show too little of what a control does. Approaches show more.
            lent = teaching(APPROACH, stretches) if name in (CLIMB, FLARE, GO_AROUND) else []
            approaches = [_examples(each, plan, relations) for each in lent]
            stages[name], settings[name] = _fit_stage(plan, relations, flights, approaches)
    taught = rounded(policy.but(stages=stages)).stages
    return policy.but(
        relations=policy.relations | relations,
        stages=policy.stages | taught,
        settings=policy.settings | settings,
        changes=merged_changes(policy.changes, changes),
        drills_flown=None,
        scores=airborne_scores(policy),
    )


def _hand_over(stretches: Sequence[Stretch]) -> dict[str, float]:
    """Where the pilot had the controls just after a climb."""
    starts = [
        following.trace.select(
            following.trace["time_s"] < following.trace["time_s"][0] + _HAND_OVER_S
        )
        for stretch, following in pairwise(stretches)
        if stretch.next_stage == EN_ROUTE
    ]
    return {
        control: _short(np.median(np.concatenate([each[control] for each in starts])))
        for control in Controls._fields
        if starts
    }


def _examples(stretch: Stretch, plan: StagePlan, relations: Relations) -> Examples:
    names = {each.quantity for each in (*relations.values(), *plan.goals)} & QUANTITIES.keys()
    columns = {name: stretch.column(name) for name in names}
    columns |= {name: stretch.trace[name] for name in (*Controls._fields, "window", "wheels_down")}
    even = Examples.resampled(stretch.trace["time_s"], columns)
    gaps = {
        gap_of(goal.quantity): even.later(goal.quantity, goal.horizon_s) - even[goal.quantity]
        for goal in plan.goals
    }
    return Examples(even.columns | gaps)


def _fit_stage(
    plan: StagePlan, relations: Relations, flights: Sequence[Examples], lent: Sequence[Examples]
) -> tuple[Stage, dict[str, float]]:
    """The stage's rules, and the position from which they move each control."""
    horizons_s = {goal.quantity: goal.horizon_s for goal in plan.goals}
    alike = [_after_lift_off(each) for each in flights]
    corrections = [
        fit_effect(each, horizons_s[each.goal], relations, [*alike, *lent])
        if each.goal
        else (fit_habit(each, relations, alike), [])
        for each in plan.effects
    ]
    effects, settings = {}, {}
    for control in Controls._fields:
        positions = np.concatenate([each[control] for each in flights])
        rules, trim = [], []
        for each, (its_rules, its_trim) in zip(plan.effects, corrections, strict=True):
            if each.control == control:  # a control may serve more than one goal
                rules, trim = rules + its_rules, trim + its_trim
        settings[control] = _short(np.median(positions))
        if np.ptp(positions) < _UNMOVED or not (rules or control in plan.schedules):
            continue
        # What the corrections leave unexplained is the control's usual position.
        rest = positions - _output(rules, relations, flights)
        low, high = CONTROL_RANGE[control]
        settings[control] = _short(
            np.clip(np.nanmean(rest if np.isfinite(rest).any() else positions), low, high)
        )
        usual = _table(plan.schedules.get(control), relations)
        rules += _fitted(usual, relations, flights, rest - settings[control])
        moved = _CONTROL_MARGIN * np.abs(positions - settings[control]).max()
        reach = round_figures(min(max(moved, _LEAST_STICK), 1.0)) if control in STICK else 1.0
        effects[control] = Effect(range=(-reach, reach), rules=rules, trim=trim)
    goals = {
        goal.quantity: _fit_goal(
            goal, _steering(goal, plan, relations, [*alike, *lent]), relations, flights
        )
        for goal in plan.goals
    }
    return Stage(goals=goals, effects=effects), settings


def _after_lift_off(flight: Examples) -> Examples:
    """A control has other effects on the wheels, so a stage that ends in the air skips those."""
    grounded = np.flatnonzero(flight["wheels_down"][:-1])
    first = grounded[-1] + 1 if len(grounded) and flight["agl_ft"][-1] > FLYING_FT else 0
    return Examples({name: column[first:] for name, column in flight.columns.items()})


def _steering(
    goal: GoalPlan, plan: StagePlan, relations: Relations, flights: Sequence[Examples]
) -> list[Rule]:
    """Goal rules that want the value at which the pilot's control comes to rest.

    Torque and crosswind keep a pilot from reaching the heading or bank that they steer for, so
    what was reached can even have the wrong sign.
    """
    if (own := BALANCED.get(goal.quantity)) is None:
        return []
    effect = next(each for each in plan.effects if each.goal == goal.quantity)
    topics = ((own,), *goal.topics, *effect.topics[1:])
    resisting, *urging = fit_habit(EffectPlan(effect.control, topics), relations, flights)
    per_unit = resisting.then / subject_peak(resisting, relations)
    return [rule.but(then=-rule.then / per_unit) for rule in urging[: len(goal.topics)] if per_unit]


def _fit_goal(
    plan: GoalPlan, steering: list[Rule], relations: Relations, flights: Sequence[Examples]
) -> Goal:
    """Unless `steering` says otherwise, what the pilot wanted is what they went on to reach."""
    reached = np.concatenate([each.later(plan.quantity, plan.horizon_s) for each in flights])
    rules = [rule for (subject,) in plan.topics for rule in _table(subject, relations)]
    if all(relations[subject].two_sided for (subject,) in plan.topics):
        rules.append(_ALWAYS)
    shown = np.concatenate([each[plan.quantity] for each in flights])
    margin = _GOAL_MARGIN * np.ptp(shown)
    ends = round_figures(shown.min() - margin), round_figures(shown.max() + margin)
    if steering:
        rules, reached = [_ALWAYS], reached - _output(steering, relations, flights)
    return Goal(range=ends, rules=steering + _fitted(rules, relations, flights, reached))


def _table(subject: str | None, relations: Relations) -> list[Rule]:
    if subject is None:
        return [_ALWAYS]
    if relations[subject].two_sided:
        return blank_rules((subject,), relations)
    return [Rule(when={subject: label}, then=0.0) for label in relations[subject].labels]


def _holding(rules: list[Rule], relations: Relations, flights: Sequence[Examples]) -> Column:
    degrees = [
        np.concatenate([degree(rule, relations, each) for each in flights]) for rule in rules
    ]
    return np.reshape(degrees, (len(rules), sum(map(len, flights)))).T


def _output(rules: list[Rule], relations: Relations, flights: Sequence[Examples]) -> Column:
    return _holding(rules, relations, flights) @ np.array([rule.then for rule in rules])


def _fitted(
    rules: list[Rule], relations: Relations, flights: Sequence[Examples], wanted: Column
) -> list[Rule]:
    """By least squares. A label that was seldom met takes after its neighbour."""
    known, each = np.isfinite(wanted), np.eye(len(rules))
    steps = [
        _SMOOTHNESS**0.5 * (each[index] - each[index + 1])
        for index, (rule, following) in enumerate(pairwise(rules))
        if rule.when.keys() == following.when.keys()
    ]
    inputs = np.vstack([_holding(rules, relations, flights)[known], *steps])
    values = np.linalg.lstsq(inputs, np.r_[wanted[known], np.zeros(len(steps))])[0]
    return valued(rules, values)


def _short(position: np.floating) -> float:
    return round(float(position), 3) + 0.0
