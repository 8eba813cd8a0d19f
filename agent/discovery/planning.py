"""From chosen variables to a syllabus, with thresholds sized to the traces."""

import numpy as np

from ..relations import Relation, graded, round_figures, two_sided
from ..rules.schema import gap_of
from ..rules.syllabus import EffectPlan, GoalPlan, Syllabus, Topic
from .candidates import Candidates
from .statistics import stepwise
from .variables import Role

# Labels crowd toward zero, where precision is won, and reach well past what the pilot met.
_CUE_STEPS = {"slightly": 0.15, "": 0.6, "very": 2.0}  # of a large cue
_GAP_STEPS = {"": 1.0, "much": 10.0}  # of the usual change within the horizon
_EFFORT_S = 0.5
_TRIM_STEP = 1.5
_REACH = 4.0  # of a large value
_LARGE = 0.98  # quantiles, as are the next
_CONTEXT = {"least": 0.03, "small": 0.08, "large": 0.2}


def planned(roles: list[Role], candidates: Candidates) -> Syllabus:
    relations: dict[str, Relation] = {}
    goals, effects = [], []

    def named(name: str, relation: Relation) -> Topic:
        relations[name] = relation
        return (name,)

    context = _context(roles, candidates)
    for role in roles:
        near = named(f"{context.quantity}_is", context) if context and role.cue else ()
        topics = [named(f"{q}_is", _watched(q, candidates)) + near for q in role.watches]
        if not (role.goal and role.horizon_s):
            effects += [EffectPlan(role.control, tuple(topics))] if topics else []
            continue
        cued = ()
        if role.cue:
            steps = _scaled(_CUE_STEPS, _large(role.cue, candidates))
            cue = named(f"{role.cue}_is", two_sided(role.cue, "low", "zero", "high", steps))
            cued = (cue + near,)
        goals.append(GoalPlan(role.goal, role.horizon_s, cued, role.relative))
        usual = float(
            np.nanstd(candidates.at(role.goal, role.horizon_s) - candidates.at(role.goal))
        )
        words = gap_of(role.goal), "lower", "held", "higher"
        gap = named(f"{role.goal}_wanted_is", two_sided(*words, _scaled(_GAP_STEPS, usual)))
        (trim,) = named(f"{role.goal}_stays_wanted", two_sided(*words, {"": _TRIM_STEP * usual}))
        moved = {move.quantity for move in role.moves}
        burdens = tuple(f"{name}_is" for name in role.watches if name not in moved)
        effects.append(EffectPlan(role.control, (gap + near, *topics), role.goal, trim, burdens))
    return Syllabus(relations, tuple(goals), tuple(effects))


def _context(roles: list[Role], candidates: Candidates) -> Relation | None:
    """The one-sided cue that most changes how hard the pilot works."""
    options = {
        name: np.log1p(column / column.std() * 10)
        for name in sorted(candidates.cues - candidates.distractors)
        if (column := candidates.at(name)).min() >= 0
    }
    at = candidates.at
    steering = [at(role.control, _EFFORT_S) - at(role.control) for role in roles if role.cue]
    if not steering:
        return None
    effort = np.sum([np.abs(each) / np.nanstd(each) for each in steering], axis=0)
    picks = stepwise(effort, options, [], most=1, least=1e-9)
    if not picks:
        return None
    peaks = np.quantile(at(picks[0].name), list(_CONTEXT.values())).tolist()
    distinct = len(set(map(round_figures, peaks))) == len(peaks)
    return graded(picks[0].name, dict(zip(_CONTEXT, peaks, strict=True))) if distinct else None


def _watched(quantity: str, candidates: Candidates) -> Relation:
    large = _large(quantity, candidates)
    if candidates.at(quantity).min() < 0:
        return two_sided(quantity, "low", "zero", "high", {"": _REACH * large})
    return graded(quantity, {"zero": 0, "high": large, "very_high": _REACH * large})


def _large(quantity: str, candidates: Candidates) -> float:
    sizes = np.abs(candidates.at(quantity))
    return float(np.quantile(sizes, _LARGE) or sizes.max())


def _scaled(steps: dict[str, float], size: float) -> dict[str, float]:
    return {prefix: step * size for prefix, step in steps.items()}
