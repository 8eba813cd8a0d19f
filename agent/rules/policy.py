"""The policy of the default learner."""

from collections.abc import Callable, Collection
from typing import Any, Self

from pydantic import model_validator

from ...aircraft.errors import unknown
from ...aircraft.files import Document
from ...aircraft.state import Controls
from ..pilot import EN_ROUTE
from ..quantities import QUANTITIES, known_quantity
from ..stages.policy import StagedPolicy, check_position
from .pilot import RulesPilot
from .schema import Rule, Stage, gap_of
from .staged_pilot import StagedRulesPilot
from .wording import explain_stages


class Style(Document):
    """How boldly the teacher flew. Improvement goes beyond it only where the course demands."""

    bank_deg: float
    climb_deg: float
    stick_travel_per_s: float


class RulesPolicy(StagedPolicy):
    method: str = "rules"
    style: Style | None = None
    stages: dict[str, Stage]
    settings: dict[str, dict[str, float]] = {}  # by stage: where each control is put as it begins

    @model_validator(mode="after")
    def _rules_make_sense(self) -> Self:
        for name, settings in self.settings.items():
            if name not in self.stages:
                raise ValueError(f"settings: {unknown('stage', name, self.stages)}")
            for control, position in settings.items():
                try:
                    check_position(control, position)
                except ValueError as error:
                    raise ValueError(f"settings: {name}: {error}") from None
        for name, stage in self.stages.items():
            try:
                self._check_stage(stage)
            except ValueError as error:
                raise ValueError(f"stages: {name}: {error}") from None
        return self

    def _check_stage(self, stage: Stage) -> None:
        for control in stage.effects.keys() - set(Controls._fields):
            raise ValueError(unknown("control", control, Controls._fields))
        for goal in stage.goals:
            known_quantity(goal)
        gaps = set()
        for (name, _), rules in stage.rule_lists():
            seen = set()
            for number, rule in enumerate(rules, 1):
                if (conditions := frozenset(rule.when.items())) in seen:
                    raise ValueError(f"{name}: rule {number} repeats an earlier rule's conditions")
                seen.add(conditions)
                if fault := self._fault_in(rule, gaps):
                    raise ValueError(f"{name}: rule {number}: {fault}")
            gaps.add(gap_of(name))

    def _fault_in(self, rule: Rule, gaps: set[str]) -> str | None:
        for name, label in rule.when.items():
            if name not in self.relations:
                return unknown("relation", name, self.relations)
            relation = self.relations[name]
            if label not in relation.labels:
                return unknown(f"label of {name}", label, relation.labels)
            if not relation.measure() and relation.quantity not in gaps:
                return unknown("quantity", relation.quantity, [*QUANTITIES, *gaps])
        return None

    @property
    def stage_names(self) -> Collection[str]:
        return self.stages

    def pilot(self) -> RulesPilot | StagedRulesPilot:
        if self.changes:
            return StagedRulesPilot(self.changes, self.relations, self.stages, self.settings)
        return self.en_route_pilot()

    def en_route_pilot(self) -> RulesPilot:
        return RulesPilot(self.relations, self.en_route)

    @property
    def en_route(self) -> Stage:
        return self.stages[EN_ROUTE]

    def with_en_route(self, stage: Stage) -> Self:
        return self.but(stages=self.stages | {EN_ROUTE: stage})

    def with_goal(self, quantity: str, **changes: Any) -> Self:
        """With some fields of an en-route goal changed."""
        goals = self.en_route.goals
        changed = goals | {quantity: goals[quantity].but(**changes)}
        return self.with_en_route(self.en_route.but(goals=changed))

    def explain(self) -> str:
        return explain_stages(self.relations, self.stages, self.settings, self.changes)

    @property
    def rule_count(self) -> int:
        lists = [rules for stage in self.stages.values() for _, rules in stage.rule_lists()]
        return sum(map(len, lists)) + len(self.changes)

    def revalued(self, value_of: Callable[[Rule], float]) -> Self:
        stages = {name: stage.revalued(value_of) for name, stage in self.stages.items()}
        return self.but(stages=stages)
