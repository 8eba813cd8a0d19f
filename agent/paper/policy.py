"""The policy of the 2004 paper's method: r-actions and their values."""

from collections.abc import Iterable
from math import prod
from typing import Self

from pydantic import Field, model_validator

from ...aircraft.errors import unknown
from ..policy import Policy
from ..quantities import known_quantity
from .pilot import Choose, PaperPilot, best_move
from .prolog import prolog_program
from .space import CONTROLS, Control, RAction, Task
from .table import Table
from .wording import explain_tables

MAX_R_STATES = 20_000


class PaperPolicy(Policy):
    method: str = "paper"
    as_printed: bool = False
    mirrored: bool = False  # whether what is learned on one side is applied to the other
    decision_s: float = Field(ge=0.1, le=5)
    throttle: float = Field(ge=0, le=1)
    tasks: dict[Control, Task]

    @model_validator(mode="after")
    def _r_actions_make_sense(self) -> Self:
        for name, relation in self.relations.items():
            if relation.graded:
                raise ValueError(f"relations: {name} is graded, and this method's are crisp")
            known_quantity(relation.quantity)
        for control in CONTROLS:
            if control not in self.tasks:
                raise ValueError(f"tasks: there must be one called {control}")
            try:
                self._check_task(self.tasks[control])
            except ValueError as error:
                raise ValueError(f"tasks: {control}: {error}") from None
        return self

    def _check_task(self, task: Task) -> None:
        for name in task.relations:
            if name not in self.relations:
                raise ValueError(unknown("relation", name, self.relations))
        if len(set(task.relations)) < len(task.relations):
            raise ValueError("a relation is repeated")
        if prod(len(self.relations[name].labels) for name in task.relations) > MAX_R_STATES:
            raise ValueError(f"its relations make more than {MAX_R_STATES:,} r-states")
        pairs = set()
        for number, action in enumerate(task.r_actions, 1):
            if (action.when, action.move) in pairs:
                raise ValueError(f"r-action {number} repeats an earlier one")
            pairs.add((action.when, action.move))
            if fault := self._fault_in(action, task):
                raise ValueError(f"r-action {number}: {fault}")

    def _fault_in(self, action: RAction, task: Task) -> str | None:
        if len(action.when) != len(task.relations):
            return f"'when' needs a label for each of {', '.join(task.relations)}"
        for name, label in zip(task.relations, action.when, strict=True):
            if label not in self.relations[name].labels:
                return unknown(f"label of {name}", label, self.relations[name].labels)
        if action.move not in task.stick.moves:
            return unknown("move", action.move, task.stick.moves)
        return None

    def tables(self) -> list[Table]:
        return [Table(each, self.tasks[each], self.relations, self.mirrored) for each in CONTROLS]

    def holding(self, tables: Iterable[Table]) -> Self:
        """The same r-space with these tables' r-actions and values."""
        return self.but(tasks={table.control: table.as_task() for table in tables}, scores={})

    def pilot(self, choose: Choose = best_move) -> PaperPilot:
        return PaperPilot(self.tables(), choose, self.decision_s, self.throttle)

    def explain(self) -> str:
        timing = f"It decides every {self.decision_s:g} s, with the throttle at {self.throttle:g}."
        return "\n".join([timing, "", *explain_tables(self.relations, self.tables())])

    def prolog(self) -> str:
        return prolog_program(self.relations, self.tables())

    @property
    def rule_count(self) -> int:
        return sum(len(task.r_actions) for task in self.tasks.values())
