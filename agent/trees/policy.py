"""Trees as rules, one for each leaf, and the pilot that flies them."""

from collections.abc import Collection, Mapping
from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from ...aircraft.errors import unknown
from ...aircraft.files import Document
from ...aircraft.state import CONTROL_RANGE, STICK, Controls
from ...aircraft.units import clamp
from ...missions.trace import POLICY
from ..pilot import Situation
from ..quantities import QUANTITIES
from ..relations import Relation
from ..stages.policy import (
    Condition,
    StagedPilot,
    StagedPolicy,
    check_position,
    reading_order,
    say_changes,
    say_when,
    stage_title,
)

MAX_LEAVES = 5000


class Leaf(Document):
    """Puts a control at `then` when every condition holds."""

    when: list[Condition]
    then: float

    def say(self, control: str) -> str:
        return f"{say_when(self.when)}: {control} {self.then:g}."


Trees = Mapping[str, list[Leaf]]  # by control


class TreesPolicy(StagedPolicy):
    method: str = "trees"
    relations: dict[str, Relation] = Field(default={}, max_length=0)  # trees test quantities
    stages: dict[str, dict[str, Annotated[list[Leaf], Field(min_length=1, max_length=MAX_LEAVES)]]]
    # The stick in the lessons' level flight. One found elsewhere in the air shifts the trees.
    level: dict[str, Annotated[float, Field(ge=-1, le=1)]] = {}

    @model_validator(mode="after")
    def _leaves_make_sense(self) -> Self:
        for control in self.level.keys() - set(STICK):
            raise ValueError(f"level: {unknown('control', control, STICK)}")
        for stage, trees in self.stages.items():
            for control, leaves in trees.items():
                for number, leaf in enumerate(leaves, 1):
                    try:
                        check_position(control, leaf.then)
                    except ValueError as error:
                        raise ValueError(f"stages: {stage}: rule {number}: {error}") from None
        return self

    @property
    def stage_names(self) -> Collection[str]:
        return self.stages

    def pilot(self) -> "StagedTreesPilot":
        return StagedTreesPilot(self)

    def explain(self) -> str:
        lines = ["For each control, the first rule that holds gives its position."]
        for stage in reading_order(self.stages):
            lines += ["", stage_title(stage), *say_changes(self.changes, stage)]
            for control, leaves in self.stages[stage].items():
                lines += ["", control.capitalize(), *(f"  {leaf.say(control)}" for leaf in leaves)]
        return "\n".join(lines)

    @property
    def rule_count(self) -> int:
        leaves = sum(len(tree) for trees in self.stages.values() for tree in trees.values())
        return leaves + len(self.changes)


def bounds_of(leaves: list[Leaf], quantities: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """What each quantity must lie above and below, with a row for each leaf."""
    above = np.full((len(leaves), len(quantities)), -np.inf)
    below = -above
    for row, leaf in enumerate(leaves):
        for condition in leaf.when:
            cell = row, quantities.index(condition.quantity)
            if condition.above is not None:
                above[cell] = max(above[cell], condition.above)
            if condition.below is not None:
                below[cell] = min(below[cell], condition.below)
    return above, below


def tested_by(leaves: list[Leaf]) -> list[str]:
    return sorted({condition.quantity for leaf in leaves for condition in leaf.when})


class TreesPilot:
    """Flies one stage. A control for which no rule holds is left where it is."""

    flown_by = POLICY

    def __init__(self, trees: Trees, stage: str, level: Mapping[str, float]) -> None:
        self.stage, self._level = stage, level
        self._shifts: dict[str, float] | None = None
        self._leaves = [(control, leaf) for control, tree in trees.items() for leaf in tree]
        leaves = [leaf for _, leaf in self._leaves]
        quantities = tested_by(leaves)
        self._measures = [QUANTITIES[name] for name in quantities]
        self._above, self._below = bounds_of(leaves, quantities)
        self._chosen: dict[str, Leaf] = {}

    def decide(self, situation: Situation) -> Controls:
        values = np.array([measure(situation) for measure in self._measures])
        holding = ((self._above < values) & (values < self._below)).all(axis=1)
        self._chosen = dict(self._leaves[row] for row in np.flatnonzero(holding).tolist()[::-1])
        if self._shifts is None:
            found = situation.controls._asdict()
            self._shifts = {name: found[name] - level for name, level in self._level.items()}
        positions = {
            name: clamp(leaf.then + self._shifts.get(name, 0.0), *CONTROL_RANGE[name])
            for name, leaf in self._chosen.items()
        }
        return situation.controls._replace(**positions)

    def reasons(self) -> list[str]:
        return [leaf.say(control) for control, leaf in reversed(self._chosen.items())]


class StagedTreesPilot(StagedPilot[TreesPilot]):
    def __init__(self, policy: TreesPolicy) -> None:
        self._stages, self._level = policy.stages, policy.level
        super().__init__(policy.changes)

    def pilot_for(self, stage: str, first: bool) -> TreesPilot:
        return TreesPilot(self._stages[stage], stage, self._level if first else {})

    def reasons(self) -> list[str]:
        """The rule that placed each control in the last decision."""
        return self.pilot.reasons()
