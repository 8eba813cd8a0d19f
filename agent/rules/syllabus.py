"""What the rules may talk about en route. It fixes no rule's sign or size."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from ...aircraft.profile import Profile
from ...aircraft.units import GRAVITY_FPS2
from ..relations import Relation, graded, two_sided
from .schema import Rule, gap_of

# The relations that one table of rules tests. The first is its subject; a second one is context.
Topic = tuple[str, ...]


@dataclass(frozen=True)
class GoalPlan:
    """A quantity that the pilot steers toward: they wanted what it became `horizon_s` later."""

    quantity: str
    horizon_s: float
    topics: tuple[Topic, ...] = ()
    relative: bool = False


@dataclass(frozen=True)
class EffectPlan:
    """A control, and the goal that it serves. One that serves none is copied from the pilot."""

    control: str
    topics: tuple[Topic, ...]  # the first is about the gap to the goal
    goal: str | None = None
    trim: str | None = None  # the relation that the trim rules test
    burdens: tuple[str, ...] = ()  # relations that the control makes up for, but does not move


@dataclass(frozen=True)
class Syllabus:
    relations: dict[str, Relation]
    goals: tuple[GoalPlan, ...]
    effects: tuple[EffectPlan, ...]


def en_route_syllabus(profile: Profile) -> Syllabus:
    response = profile.response
    return Syllabus(
        _relations(profile),
        goals=(
            GoalPlan("roll_deg", 0.8 + 2 * response.roll_lag_s, (("window_is", "window_comes"),)),
            GoalPlan(
                "climb_deg",
                1.0 + 2 * response.load_lag_s,
                (("window_lies", "window_comes"), ("speed_is", "window_comes")),
                relative=True,
            ),
            GoalPlan("speed_excess_kt", 5.0),
        ),
        effects=(
            EffectPlan(
                "aileron",
                (
                    ("bank_wanted_is", "window_comes"),
                    ("rolling", "window_comes"),
                    ("nose_swings", "window_comes"),
                    ("ball_is",),
                    ("banked",),
                ),
                goal="roll_deg",
                trim="roll_wanted_is",
            ),
            EffectPlan(
                "elevator",
                (
                    ("climb_wanted_is", "window_comes"),
                    ("path_curves", "window_comes"),
                    ("nose_moves", "window_comes"),
                    ("turn_is",),
                ),
                goal="climb_deg",
                trim="path_wanted_is",
                burdens=("turn_is",),
            ),
            EffectPlan(
                "throttle",
                (("speed_wanted_is",), ("flying",)),
                goal="speed_excess_kt",
                trim="speed_wanted_is",
                burdens=("flying",),
            ),
            EffectPlan(
                "rudder",
                (
                    ("nose_swings", "window_comes"),
                    ("ball_is", "window_comes"),
                    ("window_drifts", "window_comes"),
                ),
            ),
        ),
    )


def _relations(profile: Profile) -> dict[str, Relation]:
    one_g_dps = math.degrees(GRAVITY_FPS2 / profile.true_airspeed_fps)  # a turn at 45° of bank
    bank_gap, climb_gap = gap_of("roll_deg"), gap_of("climb_deg")
    sideways = {"slightly": 0.05 * one_g_dps, "": 0.2 * one_g_dps, "far": 0.7 * one_g_dps}
    upward = {"": 0.04 * one_g_dps, "far": 0.4 * one_g_dps}
    speed_kt = 0.2 * profile.cruise.airspeed_kt
    return {
        "window_is": two_sided("window_right_dps", "left", "ahead", "right", sideways),
        "window_lies": two_sided("window_above_dps", "below", "level", "above", upward),
        "window_drifts": two_sided(
            "window_right_dps", "left", "not", "right", {"": 0.1 * one_g_dps}
        ),
        "window_comes": graded("window_time_s", {"now": 1, "soon": 2.7, "later": 7}),
        "bank_wanted_is": two_sided(bank_gap, "left", "held", "right", {"": 10, "far": 50}),
        "roll_wanted_is": two_sided(bank_gap, "left", "none", "right", {"": 3}),
        "banked": two_sided("roll_deg", "left", "not", "right", {"": 60}),
        "rolling": two_sided(
            "roll_rate_dps", "left", "not", "right", {"": 0.4 * abs(profile.response.roll_rate_dps)}
        ),
        "climb_wanted_is": two_sided(
            climb_gap, "lower", "held", "higher", {"": 0.2 * one_g_dps, "much": 2 * one_g_dps}
        ),
        "path_wanted_is": two_sided(climb_gap, "lower", "held", "higher", {"": 0.4 * one_g_dps}),
        "path_curves": two_sided("lift_g", "down", "not", "up", {"": 1}),
        "nose_moves": two_sided("pitch_rate_dps", "down", "not", "up", {"": 1.5 * one_g_dps}),
        "turn_is": graded("turn_load_g", {"none": 0, "medium": 0.3, "steep": 1.5}),
        "speed_wanted_is": two_sided(
            gap_of("speed_excess_kt"), "slower", "held", "faster", {"": speed_kt}
        ),
        "speed_is": two_sided("speed_excess_kt", "low", "right", "high", {"": 2 * speed_kt}),
        "flying": two_sided("climb_deg", "downhill", "level", "uphill", {"": 10}),
        "nose_swings": two_sided("nose_swing_dps", "left", "not", "right", {"": 15}),
        "ball_is": two_sided("side_g", "right", "centred", "left", {"": 0.5}),
    }


def blank_rules(topic: Topic, relations: Mapping[str, Relation]) -> list[Rule]:
    """A rule of no effect for each r-state of a topic, but for those that mirroring implies.

    The subject's label at zero gets none: when nothing is amiss, nothing is done.
    """
    subject, *context = (relations[name] for name in topic)
    lowest = 0.0 if subject.two_sided else -math.inf
    labels = [
        label
        for label, peak in zip(subject.labels, subject.thresholds, strict=True)
        if peak > lowest and peak
    ]
    return [
        Rule(when=dict(zip(topic, r_state, strict=True)), then=0.0)
        for r_state in product(labels, *(relation.labels for relation in context))
    ]
