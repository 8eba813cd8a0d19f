"""Stage changes as a policy file holds them, and flying one stage after another."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Generic, Self, TypeVar

from pydantic import Field, field_validator, model_validator

from ...aircraft.errors import Refusal, unknown
from ...aircraft.files import Document
from ...aircraft.state import CONTROL_RANGE, Controls
from ...missions.mission import Mission
from ...missions.runway_guide import NO_RUNWAY
from ...missions.scorecard import Scorecard
from ...missions.trace import POLICY
from ..pilot import EN_ROUTE, Pilot, Situation
from ..policy import Policy
from ..quantities import QUANTITIES, known_quantity
from . import quantities  # noqa: F401  (registers what files may name)
from .names import ARRIVAL, DEPARTURE, ROLL_OUT, TAKEOFF_ROLL

OnePilot = TypeVar("OnePilot", bound=Pilot)


class Condition(Document):
    quantity: str
    above: float | None = None
    below: float | None = None

    _known = field_validator("quantity")(known_quantity)

    @model_validator(mode="after")
    def _bounded(self) -> Self:
        if self.above is None and self.below is None:
            raise ValueError("a condition needs 'above', 'below' or both")
        return self

    def holds(self, situation: Situation) -> bool:
        value = QUANTITIES[self.quantity](situation)
        return (self.above is None or value > self.above) and (
            self.below is None or value < self.below
        )

    def __str__(self) -> str:
        bounds = ((">", self.above), ("<", self.below))
        return " and ".join(
            f"{self.quantity} {sign} {at:g}" for sign, at in bounds if at is not None
        )


class Change(Document):
    """Leave one stage for another when all the conditions hold. The first such change is taken."""

    leave: str
    enter: str
    when: list[Condition] = Field(min_length=1)


class StagedPolicy(Policy):
    changes: list[Change] = []
    drills_flown: int | None = Field(default=None, ge=0)  # short flights of practice, by stage

    @property
    @abstractmethod
    def stage_names(self) -> Collection[str]: ...

    @model_validator(mode="after")
    def _changes_make_sense(self) -> Self:
        if EN_ROUTE not in self.stage_names:
            raise ValueError(f"stages: there must be one called {EN_ROUTE}")
        for number, change in enumerate(self.changes, 1):
            for name in {change.leave, change.enter}.difference(self.stage_names):
                raise ValueError(
                    f"changes: item {number}: {unknown('stage', name, self.stage_names)}"
                )
        return self


def check_position(control: str, position: float) -> None:
    if control not in CONTROL_RANGE:
        raise ValueError(unknown("control", control, CONTROL_RANGE))
    least, most = CONTROL_RANGE[control]
    if not least <= position <= most:
        raise ValueError(f"{control} must be {least:g} to {most:g}")


def stages_in(changes: Sequence[Change]) -> set[str]:
    return {name for change in changes for name in (change.leave, change.enter)}


def merged_changes(old: Sequence[Change], new: Sequence[Change]) -> list[Change]:
    """The new ways out of a stage replace the old."""
    relearned = {change.leave for change in new}
    return [*(change for change in old if change.leave not in relearned), *new]


def airborne_scores(policy: Policy) -> dict[str, Scorecard]:
    """The scores that still hold once the stages near a runway have changed."""
    return {name: card for name, card in policy.scores.items() if card.landed is None}


def missing_stages(policy: Policy, mission: Mission) -> list[str]:
    """Those that the mission needs, and that no stage change of the policy leads to or from."""
    flown = stages_in(policy.changes if isinstance(policy, StagedPolicy) else [])
    needed = DEPARTURE * bool(mission.takeoff) + ARRIVAL * bool(mission.landing)
    return [name for name in needed if name not in flown]


def require_stages(policy: Policy, mission: Mission) -> None:
    if not (missing := missing_stages(policy, mission)):
        return
    tasks = [
        task
        for task, stages in (("take off", DEPARTURE), ("land", ARRIVAL))
        if set(stages) & set(missing)
    ]
    remedy = (
        "teach it with 'rpilot train --policy POLICY --mission circuit'"
        if isinstance(policy, StagedPolicy)
        else f"--method {policy.method} learns to fly windows only"
    )
    raise Refusal(
        f"this policy cannot {' or '.join(tasks)}, as '{mission.name}' needs"
        f" (it has no stage {', '.join(missing)}): {remedy}"
    )


class StagedPilot(Generic[OnePilot]):
    """Hands the controls to a fresh pilot for each stage."""

    flown_by = POLICY

    def __init__(self, changes: Sequence[Change]) -> None:
        self._changes = changes
        self._exits: list[Change] | None = None
        self.stage = EN_ROUTE
        self.pilot = self.pilot_for(EN_ROUTE, first=True)

    @abstractmethod
    def pilot_for(self, stage: str, first: bool) -> OnePilot:
        """`self.stage` and `self.pilot` are still those before it, unless it is the first."""

    def decide(self, situation: Situation) -> Controls:
        if situation.runway is not NO_RUNWAY:
            self._change_stage(situation)
        return self.pilot.decide(situation)

    def _change_stage(self, situation: Situation) -> None:
        if self._exits is None:
            self._exits = self._exits_of(EN_ROUTE)
            rolling = ROLL_OUT if situation.runway.on_final else TAKEOFF_ROLL
            if situation.state.wheels_down and rolling in stages_in(self._changes):
                self._enter(rolling)
                return
        for change in self._exits:
            if all(condition.holds(situation) for condition in change.when):
                self._enter(change.enter)
                return

    def _enter(self, stage: str) -> None:
        self.pilot = self.pilot_for(stage, first=False)
        self.stage, self._exits = stage, self._exits_of(stage)

    def _exits_of(self, stage: str) -> list[Change]:
        return [change for change in self._changes if change.leave == stage]


def reading_order(stages: Iterable[str]) -> list[str]:
    """The en-route stage comes first, since every mission uses it."""
    return sorted(stages, key=lambda name: name != EN_ROUTE)


def say_when(conditions: Iterable[object]) -> str:
    listed = " and ".join(map(str, conditions))
    return f"When {listed}" if listed else "Always"


def stage_title(stage: str) -> str:
    return f"== {stage.replace('_', ' ').upper()} =="


def say_changes(changes: Sequence[Change], stage: str) -> list[str]:
    return [
        f"{say_when(change.when)}: change to {change.enter.replace('_', ' ')}."
        for change in changes
        if change.leave == stage
    ]
