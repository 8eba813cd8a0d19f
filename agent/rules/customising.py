"""A user's changes to what the rules may talk about: the file that `--relations` names."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import Field

from ...aircraft.errors import Refusal, unknown
from ...aircraft.files import Document, Versioned, read_yaml, yaml_text
from ...aircraft.state import Controls
from ..clauses.clause import Clause, read_discoveries, with_background
from ..quantities import QUANTITIES
from ..relations import Relation
from .schema import gap_of
from .syllabus import EffectPlan, GoalPlan, Syllabus, Topic

_Topics = Annotated[
    tuple[Annotated[Topic, Field(min_length=1, max_length=2)], ...], Field(max_length=20)
]
_Plan = TypeVar("_Plan", GoalPlan, EffectPlan)
_NONE = "none"  # takes away an effect's goal or trim


class _GoalChange(Document):
    horizon_s: float | None = Field(default=None, ge=0.1, le=30)
    topics: _Topics | None = None
    relative: bool | None = None


class _EffectChange(Document):
    goal: str | None = None
    topics: _Topics | None = None
    trim: str | None = None
    burdens: tuple[str, ...] | None = None


class _Changes(Versioned):
    from_scratch: bool = False  # keep nothing of the built-in syllabus
    discoveries: str | None = None  # a file from `rpilot discover`, relative to this one
    relations: dict[str, dict[str, Any]] = Field(default={}, max_length=200)
    goals: dict[str, _GoalChange] = {}
    effects: dict[str, _EffectChange] = {}


def customised(syllabus: Syllabus, path: Path | None) -> Syllabus:
    """Whatever the file leaves unsaid stays as it was."""
    if path is None:
        return syllabus
    changes = _Changes.checked(read_yaml(path), path)
    if changes.from_scratch:
        syllabus = Syllabus({}, (), ())
    found = changes.discoveries
    clauses = read_discoveries(path.parent / found).clauses if found else []
    relations = syllabus.relations | {
        name: _relation(syllabus.relations.get(name), fields, clauses, f"{path}: relations: {name}")
        for name, fields in changes.relations.items()
    }
    goals = {plan.quantity: plan for plan in syllabus.goals}
    for name, goal in changes.goals.items():
        if name not in goals and goal.horizon_s is None:
            raise Refusal(f"{path}: goals: {name}: a new goal needs horizon_s")
        goals[name] = _changed(goals.get(name, GoalPlan(name, 0.0)), goal)
    effects = {plan.control: plan for plan in syllabus.effects}
    for name, effect in changes.effects.items():
        effects[name] = plan = _changed(effects.get(name, EffectPlan(name, ())), effect)
        for burden in set(effect.burdens or ()) - {topic[0] for topic in plan.topics[1:]}:
            raise Refusal(f"{path}: effects: {name}: burdens: {burden} leads no later topic")
    changed = replace(
        syllabus, relations=relations, goals=tuple(goals.values()), effects=tuple(effects.values())
    )
    for fault in _faults(changed, [name for name in relations if name not in syllabus.relations]):
        raise Refusal(f"{path}: {fault}")
    return changed


def syllabus_text(syllabus: Syllabus) -> str:
    """A file that gives exactly this syllabus."""

    def fields(plan: GoalPlan | EffectPlan, change: type[Document]) -> dict[str, Any]:
        return {key: value for key, value in asdict(plan).items() if key in change.model_fields}

    whole = {
        "from_scratch": True,
        "relations": {name: relation.plain() for name, relation in syllabus.relations.items()},
        "goals": {plan.quantity: fields(plan, _GoalChange) for plan in syllabus.goals},
        "effects": {plan.control: fields(plan, _EffectChange) for plan in syllabus.effects},
    }
    return yaml_text(_Changes.model_validate(whole).plain())


def _relation(
    old: Relation | None, fields: dict[str, Any], clauses: list[Clause], place: str
) -> Relation:
    fields = (old.plain() if old else {"graded": True}) | fields
    for clause in clauses:
        if fields.get("quantity") in clause.quantities:
            fields["learned"] = with_background(clause, clauses)
    relation = Relation.checked(fields, place)
    if not relation.graded:
        raise Refusal(f"{place}: the rules learner fits only graded relations")
    if not relation.measure() and not relation.quantity.endswith(gap_of("")):
        names = [*QUANTITIES, *(name for clause in clauses for name in clause.quantities)]
        raise Refusal(f"{place}: {unknown('quantity', relation.quantity, names)}")
    return relation


def _changed(plan: _Plan, change: Document) -> _Plan:
    given = change.model_dump(exclude_none=True)
    return replace(plan, **{key: None if value == _NONE else value for key, value in given.items()})


def _faults(syllabus: Syllabus, added: list[str]) -> Iterator[str]:
    """What cloning could not fit. Only the first is to be read: each check trusts those before."""
    relations, goals = syllabus.relations, [plan.quantity for plan in syllabus.goals]
    if not syllabus.effects:
        yield "effects: there must be at least one"
    for goal in syllabus.goals:
        yield from (f"goals: {goal.quantity}: {each}" for each in _goal_faults(goal, relations))
    for effect in syllabus.effects:
        faults = _effect_faults(effect, relations, goals)
        yield from (f"effects: {effect.control}: {each}" for each in faults)
    plans = [*syllabus.goals, *syllabus.effects]
    used = {name for plan in plans for topic in plan.topics for name in topic}
    for name in added:
        if name not in used and all(name != plan.trim for plan in syllabus.effects):
            yield f"relations: {name}: no rule would test it; add it to a goal's or effect's topics"


def _goal_faults(plan: GoalPlan, relations: Mapping[str, Relation]) -> Iterator[str]:
    if plan.quantity not in QUANTITIES:
        yield unknown("quantity", plan.quantity, QUANTITIES)
    yield from _topic_faults(plan.topics, relations)
    for topic in plan.topics:
        for name in topic:
            if not relations[name].measure():
                yield f"{name} is about the gap to a goal, which only an effect can test"
        if relations[topic[-1]].two_sided and not relations[topic[0]].two_sided:
            yield f"put {topic[-1]} before {topic[0]}: a two-sided relation must be the subject"


def _effect_faults(
    plan: EffectPlan, relations: Mapping[str, Relation], goals: list[str]
) -> Iterator[str]:
    if plan.control not in Controls._fields:
        yield unknown("control", plan.control, Controls._fields)
    if not plan.topics:
        yield "needs at least one topic"
    if plan.goal and plan.goal not in goals:
        yield unknown("goal", plan.goal, goals)
    if plan.trim and not plan.goal:
        yield f"only a control with a goal can trim; write 'trim: {_NONE}'"
    trims = ((plan.trim,),) if plan.trim else ()
    yield from _topic_faults(plan.topics, relations)
    yield from _topic_faults(trims, relations)
    closing = [plan.topics[0], *trims] if plan.goal else []
    for topic in (*plan.topics, *trims):
        subject, context = relations[topic[0]], relations[topic[-1]]
        if plan.goal and topic in closing and subject.quantity != gap_of(plan.goal):
            yield f"its first topic and its trim must test {gap_of(plan.goal)}; {topic[0]} does not"
        if topic not in closing and not subject.measure():
            yield f"{topic[0]} is about a gap, so it can lead only the first topic of that goal"
        if not context.measure() and context.quantity not in map(gap_of, goals):
            yield f"{topic[-1]} is about {context.quantity}, and there is no such goal"
        if 0 not in subject.thresholds and not subject.two_sided:
            yield f"{topic[0]} leads a topic, so it needs a threshold at 0, where no rule acts"


def _topic_faults(topics: tuple[Topic, ...], relations: Mapping[str, Relation]) -> Iterator[str]:
    seen = set()
    for topic in topics:
        for name in topic:
            if name not in relations:
                yield unknown("relation", name, relations)
        if len(set(topic)) < len(topic) or frozenset(topic) in seen:
            yield f"the topic [{', '.join(topic)}] repeats a relation or another topic"
        seen.add(frozenset(topic))
