"""The r-space: which relations each control attends to, and the moves of its stick."""

from bisect import bisect_right
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ...aircraft.files import Document
from ...aircraft.profile import Profile
from ..relations import Relation, round_figures

Control = Literal["aileron", "elevator"]
CONTROLS: tuple[Control, ...] = ("aileron", "elevator")

# The paper's stick values suit a PC-9. Other aircraft get as much stick as has the same effect.
_PC9_ROLL_RATE_DPS = 194.0
_PC9_LOAD_G = -7.3
_EXTRA_THROTTLE = 0.12  # at the cruise setting, manoeuvres bleed too much speed


class Stick(Document):
    """One axis of the stick, in the paper's units, divided into moves."""

    moves: dict[str, Annotated[float, Field(ge=-10, le=10)]] = Field(min_length=2, max_length=99)
    thresholds: list[float]  # between the moves, for telling which one a pilot made
    neutral: float = 0.0  # the value that stands for the trimmed position
    scale: float = Field(default=1.0, ge=-100, le=100)  # control travel for one unit

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if len(self.thresholds) != len(self.moves) - 1:
            raise ValueError(f"{len(self.moves)} moves need {len(self.moves) - 1} thresholds")
        for (low, high), between in zip(pairwise(self.moves), self.thresholds, strict=True):
            if not self.moves[low] < between < self.moves[high]:
                raise ValueError(f"threshold {between:g} must lie above {low} and below {high}")
        if not self.scale:
            raise ValueError("scale must not be 0")
        return self

    def offsets(self) -> list[float]:
        """How far from trim each move puts the control."""
        return [(value - self.neutral) * self.scale for value in self.moves.values()]

    def move_at(self, offset: float) -> int:
        return bisect_right(self.thresholds, self.neutral + offset / self.scale)


class RAction(Document):
    """In the r-state `when` (a label of each of the task's relations), `move` may be made."""

    when: tuple[str, ...]
    move: str
    seen: int = Field(default=0, ge=0)  # how often a pilot made it
    value: float | None = None  # none until reinforcement learning has met it


class Task(Document):
    """One of the two independent learning tasks."""

    relations: list[str] = Field(min_length=1, max_length=12)
    stick: Stick
    r_actions: list[RAction] = []


def _angle(quantity: str, negative: str, middle: str, positive: str) -> Relation:
    labels = [f"far_{negative}", negative, middle, positive, f"far_{positive}"]
    return Relation(quantity=quantity, labels=labels, thresholds=[-30, -5, 5, 30])


def printed_relations() -> dict[str, Relation]:
    return {
        "distance_goal": Relation(
            quantity="window_range_ft", labels=["close", "near", "far"], thresholds=[100, 1000]
        ),
        "elevation_goal": _angle("window_above_nose_deg", "down", "in_front", "up"),
        "orientation_goal": _angle("window_right_of_nose_deg", "left", "in_front", "right"),
        "plane_rol": _angle("roll_deg", "left", "horizontal", "right"),
        "plane_rol_trend": Relation(
            quantity="roll_rate_dps", labels=["dec", "std", "inc"], thresholds=[-1, 1]
        ),
    }


def printed_tasks(profile: Profile) -> dict[Control, Task]:
    return {
        "aileron": Task(
            relations=["distance_goal", "orientation_goal", "plane_rol", "plane_rol_trend"],
            stick=Stick(
                moves={
                    "farleft": -0.15,
                    "left": -0.05,
                    "nil": -0.01,
                    "right": 0.05,
                    "farright": 0.15,
                },
                thresholds=[-0.1, -0.03, 0.03, 0.1],
                scale=round_figures(_PC9_ROLL_RATE_DPS / profile.response.roll_rate_dps),
            ),
        ),
        "elevator": Task(
            relations=["distance_goal", "elevation_goal"],
            stick=Stick(
                moves={"farup": 0.05, "up": 0.15, "nil": 0.25, "down": 0.35, "fardown": 0.45},
                thresholds=[0.1, 0.2, 0.3, 0.4],
                neutral=0.25,
                scale=round_figures(_PC9_LOAD_G / profile.response.load_g),
            ),
        ),
    }


def constant_throttle(profile: Profile) -> float:
    return round(min(profile.cruise.throttle + _EXTRA_THROTTLE, 1.0), 2)
