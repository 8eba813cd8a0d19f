"""Behavioural cloning: from traces to a policy of goal and effect rules."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...aircraft.errors import Refusal
from ...aircraft.profile import Profile
from ...aircraft.units import clamp
from ...missions.scoring import stick_travel_per_s
from ...missions.trace import Trace
from ..methods import LEAST_FLYING_S, Schooling
from ..pilot import EN_ROUTE
from ..policy import teachers_of
from ..quantities import QUANTITIES
from ..relations import round_figures
from .customising import customised
from .examples import Examples
from .fitting import fit_effect, fit_goal, fit_habit, refit_goal
from .policy import RulesPolicy, Style
from .schema import Effect, Goal, Stage
from .syllabus import Syllabus, en_route_syllabus

_RANGE_QUANTILE = 0.999
_GOAL_MARGIN = 1.2
_BANK_OVERSHOOT_DEG = 5.0
_CONTROL_MARGIN = 2.0
_NEW_STYLE_S = 60.0  # of corrections, to count as much as all that a policy was taught before
STYLE_QUANTILE = 0.95


def clone(
    traces: list[Trace], schooling: Schooling, base: RulesPolicy | None = None
) -> RulesPolicy:
    profile = schooling.profile
    syllabus = customised(en_route_syllabus(profile), schooling.relations)
    if base:
        return rounded(_within_safe_bank(_corrected(base, traces, syllabus, profile), profile))
    if (flown_s := sum(trace.duration_s for trace in traces)) < LEAST_FLYING_S:
        raise Refusal(
            f"the traces hold {flown_s:.0f} s of flight; cloning needs {LEAST_FLYING_S:.0f} s"
        )
    flights = examples_for(syllabus, traces, profile)
    policy = RulesPolicy(
        aircraft=profile.name,
        teachers=teachers_of(traces),
        relations=syllabus.relations,
        style=_style(traces, flights),
        stages={EN_ROUTE: fit_stage(syllabus, flights)},
    )
    return rounded(_within_safe_bank(policy, profile))


def _corrected(
    base: RulesPolicy, traces: list[Trace], syllabus: Syllabus, profile: Profile
) -> RulesPolicy:
    """New traces show what the pilot wants, so they change the goals. The effects still hold."""
    syllabus = replace(syllabus, relations=base.relations)
    flights = examples_for(syllabus, traces, profile)
    for plan in syllabus.goals:
        if goal := base.en_route.goals.get(plan.quantity):
            plan = replace(plan, relative=goal.relative)
            low, high = _shown_range(flights, plan.quantity)
            base = base.with_goal(
                plan.quantity,
                rules=refit_goal(plan, goal.rules, base.relations, flights),
                range=(min(low, goal.range[0]), max(high, goal.range[1])),
            )
    style, flown_s = _style(traces, flights), sum(trace.duration_s for trace in traces)
    if base.style:
        share = flown_s / (flown_s + _NEW_STYLE_S)
        old, new = base.style.plain(), style.plain()
        style = Style(
            **{key: round_figures(old[key] + share * (new[key] - old[key])) for key in old}
        )
    return base.but(teachers=base.teachers + teachers_of(traces), style=style, scores={})


def safe_bank_deg(profile: Profile) -> float:
    """The steepest bank to ask for, which leaves room to overshoot it."""
    return profile.limits.bank_deg - _BANK_OVERSHOOT_DEG


def _within_safe_bank(policy: RulesPolicy, profile: Profile) -> RulesPolicy:
    if (goal := policy.en_route.goals.get("roll_deg")) is None:
        return policy
    safe_deg = safe_bank_deg(profile)
    bounded = tuple(clamp(end, -safe_deg, safe_deg) for end in goal.range)
    return policy.with_goal("roll_deg", range=bounded)


def rounded(policy: RulesPolicy) -> RulesPolicy:
    """With values as short as a person would write them."""
    return policy.revalued(lambda rule: round_figures(rule.then, 3))


def examples_for(syllabus: Syllabus, traces: Sequence[Trace], profile: Profile) -> list[Examples]:
    quantities = {name: QUANTITIES[name] for name in ("roll_deg", "climb_deg")}
    quantities |= {goal.quantity: QUANTITIES[goal.quantity] for goal in syllabus.goals}
    for relation in syllabus.relations.values():
        if measure := relation.measure():
            quantities[relation.quantity] = measure
    return [Examples.of(trace, profile, quantities) for trace in traces]


def fit_stage(syllabus: Syllabus, flights: Sequence[Examples]) -> Stage:
    relations = syllabus.relations
    goals = {
        plan.quantity: Goal(
            range=_shown_range(flights, plan.quantity),
            rules=fit_goal(plan, relations, flights),
            relative=plan.relative,
        )
        for plan in syllabus.goals
    }
    horizons_s = {plan.quantity: plan.horizon_s for plan in syllabus.goals}
    effects = {}
    for plan in syllabus.effects:
        if plan.goal:
            rules, trim = fit_effect(plan, horizons_s[plan.goal], relations, flights)
        else:
            rules, trim = fit_habit(plan, relations, flights), []
        moves = np.concatenate(
            [each[plan.control] - np.median(each[plan.control]) for each in flights]
        )
        reach = min(_CONTROL_MARGIN * float(np.quantile(np.abs(moves), _RANGE_QUANTILE)), 1.0)
        effects[plan.control] = Effect(range=_both_ways(reach), rules=rules, trim=trim)
    return Stage(goals=goals, effects=effects)


def _style(traces: Sequence[Trace], flights: Sequence[Examples]) -> Style:
    travels = [stick_travel_per_s(trace) for trace in traces]
    return Style(
        bank_deg=round_figures(_size(flights, "roll_deg", STYLE_QUANTILE)),
        climb_deg=round_figures(_size(flights, "climb_deg", STYLE_QUANTILE)),
        stick_travel_per_s=round_figures(
            float(np.average(travels, weights=[trace.duration_s for trace in traces]))
        ),
    )


def _shown_range(flights: Sequence[Examples], quantity: str) -> tuple[float, float]:
    return _both_ways(_GOAL_MARGIN * _size(flights, quantity, _RANGE_QUANTILE))


def _size(flights: Sequence[Examples], quantity: str, quantile: float) -> float:
    return float(
        np.quantile(np.abs(np.concatenate([each[quantity] for each in flights])), quantile)
    )


def _both_ways(size: float) -> tuple[float, float]:
    return -round_figures(size), round_figures(size)
