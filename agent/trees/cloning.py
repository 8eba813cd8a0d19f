"""Growing a regression tree from each situation to what the pilot then did with a control."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from ...aircraft.errors import Refusal
from ...aircraft.state import CONTROL_RANGE, STICK, Controls
from ...aircraft.units import clamp
from ...missions.trace import Trace
from ..flight import replay
from ..methods import LEAST_FLYING_S, Schooling
from ..pilot import EN_ROUTE
from ..policy import teachers_of
from ..relations import round_figures
from ..stages.changes import learn_changes
from ..stages.labelling import Stretch, sort_lessons, teaching
from ..stages.names import APPROACH, CLIMB, FLARE, GO_AROUND, ROLL_OUT, STAGES, TAKEOFF_ROLL
from ..stages.policy import Condition, merged_changes, stages_in
from .policy import Leaf, TreesPolicy

_MOST_LEAVES = 128
_LEAST_LEAF_ROWS = 15


class _Growth(NamedTuple):
    reaction_s: float  # any shorter, and a tree learns the effects of the stick for its causes
    least_gain: float  # of the control's variance, that a split must explain


_ALOFT = _Growth(0.6, 5e-4)
# A pilot is quicker here, and trim for speed and flaps dwarfs the corrections that hold a slope.
_NEAR_RUNWAY = _Growth(0.3, 2e-5)

# What each control's tree may test. They are the quantities that the graded rules are given.
_BANK = ("roll_deg", "roll_rate_dps")
_LINE = ("centre_line_right_ft", "runway_track_deg")
_CONFIGURATION = dict.fromkeys(("flaps", "gear", "brakes", "throttle"), ("airspeed_kt", "agl_ft"))
_ON_WHEELS = _CONFIGURATION | {
    "aileron": ("roll_deg",),
    "elevator": ("airspeed_kt",),
    "rudder": ("centre_line_right_ft", "runway_nose_deg", "heading_rate_dps"),
}
_CLIMBING = _CONFIGURATION | {
    "aileron": (*_BANK, *_LINE),
    "elevator": ("climb_deg", "airspeed_kt"),
    "rudder": ("nose_swing_dps",),
}
_SEEN = {
    TAKEOFF_ROLL: _ON_WHEELS,
    CLIMB: _CLIMBING,
    EN_ROUTE: _CONFIGURATION
    | {
        "aileron": (*_BANK, "window_right_dps"),
        "elevator": ("window_above_dps", "turn_load_g", "climb_deg"),
        "rudder": ("nose_swing_dps",),
        "throttle": ("speed_excess_kt", "climb_deg"),
    },
    APPROACH: _CLIMBING
    | {
        "elevator": ("glide_slope_above_ft", "slope_excess_deg", "airspeed_kt"),
        "throttle": ("spare_speed_kt", "slope_excess_deg"),
    },
    FLARE: _CLIMBING
    | {
        "elevator": ("agl_ft", "climb_fpm", "airspeed_kt"),
        "rudder": ("nose_swing_dps", "runway_nose_deg"),
    },
    ROLL_OUT: _ON_WHEELS,
    GO_AROUND: _CLIMBING,
}


def clone(
    traces: list[Trace], schooling: Schooling, base: TreesPolicy | None = None
) -> TreesPolicy:
    """Each stage that the traces show replaces that of `base`."""
    if schooling.relations:
        raise Refusal("--method trees tests quantities, not relations: leave out --relations")
    profile = schooling.profile
    airborne, circuits, stretches = sort_lessons(traces, profile)
    changes = learn_changes(stretches, profile) if circuits else []
    level_in = teaching(EN_ROUTE, stretches)
    stretches += [
        Stretch(EN_ROUTE, each, list(replay(each, profile)), None, None) for each in airborne
    ]
    taught = {
        name: teaching(name, stretches)
        for name in STAGES
        if name in stages_in(changes) | {EN_ROUTE}
    }
    if sum(each.trace.duration_s for each in taught[EN_ROUTE]) < LEAST_FLYING_S:
        if base is None:
            raise Refusal(
                f"cloning needs {LEAST_FLYING_S:.0f} s of flight en route; the traces hold less"
            )
        del taught[EN_ROUTE]
    # A flight that starts in the air may hide its trim, so circuits say best where level is.
    level = _level(level_in or taught[EN_ROUTE]) if EN_ROUTE in taught or not base else base.level
    grown = {
        name: _trees(name, shown, level if name == EN_ROUTE else {})
        for name, shown in taught.items()
    }
    return TreesPolicy(
        aircraft=profile.name,
        teachers=(base.teachers if base else []) + teachers_of(traces),
        stages=(base.stages if base else {}) | grown,
        level=level,
        changes=merged_changes(base.changes if base else [], changes),
    )


def _level(stretches: Sequence[Stretch]) -> dict[str, float]:
    return {
        control: round(
            float(np.median(np.concatenate([each.trace[control] for each in stretches]))), 4
        )
        for control in STICK
    }


def _trees(
    stage: str, stretches: Sequence[Stretch], level: dict[str, float]
) -> dict[str, list[Leaf]]:
    return {
        control: _grow(stage, control, stretches, level.get(control))
        for control in Controls._fields
    }


def _grow(
    stage: str, control: str, stretches: Sequence[Stretch], level: float | None
) -> list[Leaf]:
    from sklearn.tree import DecisionTreeRegressor

    quantities = _SEEN[stage][control]
    reaction_s, least_gain = _ALOFT if stage == EN_ROUTE else _NEAR_RUNWAY
    seen = np.column_stack(
        [np.concatenate([each.column(name) for each in stretches]) for name in quantities]
    )
    moved = np.concatenate([_answers(each.trace, control, reaction_s, level) for each in stretches])
    tree = DecisionTreeRegressor(
        max_leaf_nodes=_MOST_LEAVES,
        min_samples_leaf=_LEAST_LEAF_ROWS,
        min_impurity_decrease=max(least_gain * float(moved.var()), 1e-7),
        random_state=0,
    ).fit(seen, moved)
    return [
        Leaf(
            when=[Condition(quantity=quantities[at], **sides) for at, sides in bounds.items()],
            then=round(clamp(value, *CONTROL_RANGE[control]), 4) + 0.0,
        )
        for bounds, value in _leaves(tree.tree_, 0, {})
    ]


def _answers(trace: Trace, control: str, reaction_s: float, level: float | None) -> np.ndarray:
    """Where the pilot put the control after each row; about `level`, however they had trimmed."""
    moved = np.interp(trace["time_s"] + reaction_s, trace["time_s"], trace[control])
    return moved if level is None else moved - np.median(moved) + level


_Bounds = dict[int, dict[str, float]]  # by quantity's index


def _leaves(tree: Any, node: int, bounds: _Bounds) -> Iterator[tuple[_Bounds, float]]:
    if tree.children_left[node] < 0:
        yield bounds, float(tree.value[node, 0, 0])
        return
    quantity, threshold = int(tree.feature[node]), round_figures(tree.threshold[node], 4)
    for side, child in (("below", tree.children_left), ("above", tree.children_right)):
        narrowed = bounds | {quantity: bounds.get(quantity, {}) | {side: threshold}}
        yield from _leaves(tree, child[node], narrowed)
