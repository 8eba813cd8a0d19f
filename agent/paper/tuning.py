"""The paper's future work: an r-space whose thresholds and moves come from the pilot's flying."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ...aircraft.errors import Refusal
from ...aircraft.profile import Profile
from ..quantities import QUANTITIES
from ..relations import Relation, round_figures
from .cloning import Example
from .policy import PaperPolicy
from .space import CONTROLS, Control, Stick, Task, constant_throttle

TUNED_DECISION_S = 0.2

_DEGREES = ("barely_", "slightly_", "", "well_", "far_")
_LEAST_RATIO = 1.2  # between neighbouring thresholds
_LEAST_SHARE = 0.05  # of the outermost threshold, for the innermost
_LEAST_STICK = 0.002
# As shares of the most stick that the pilot commonly used. Steeper turns than theirs take more.
_MOVES: dict[Control, Sequence[float]] = {
    "aileron": (0.15, 0.35, 0.6, 1.0),
    "elevator": (0.15, 0.35, 0.6, 1.0, 1.5),
}
_SIDES: dict[Control, tuple[str, str]] = {"aileron": ("left", "right"), "elevator": ("up", "down")}


def tuned_space(
    taken: Sequence[Example],
    profile: Profile,
    sideways: str = "window_right_dps",
    upward: str = "window_above_dps",
) -> PaperPolicy:
    """`sideways` and `upward` are the quantities that tell where the goal lies."""
    sticks = {control: _stick(taken, control) for control in CONTROLS}
    aim, bank = (0.2, 0.5, 0.8, 0.96), (0.15, 0.45, 0.75, 0.96)
    relations = {
        "elevation_goal": _relation(taken, upward, ("down", "in_front", "up"), aim, 1.5),
        "orientation_goal": _relation(taken, sideways, ("left", "in_front", "right"), aim, 1.5),
        "plane_rol": _relation(taken, "roll_deg", ("left", "horizontal", "right"), bank, 1.3),
        "plane_rol_trend": _relation(taken, "roll_rate_dps", ("dec", "std", "inc"), (0.6,)),
    }
    return PaperPolicy(
        aircraft=profile.name,
        mirrored=True,
        relations=relations,
        decision_s=TUNED_DECISION_S,
        throttle=constant_throttle(profile),
        tasks={
            "aileron": Task(
                relations=["orientation_goal", "plane_rol", "plane_rol_trend"],
                stick=sticks["aileron"],
            ),
            "elevator": Task(relations=["elevation_goal", "plane_rol"], stick=sticks["elevator"]),
        },
    )


def _relation(
    taken: Sequence[Example],
    quantity: str,
    names: tuple[str, str, str],
    quantiles: Sequence[float],
    beyond: float | None = None,
) -> Relation:
    """Thresholds at quantiles of the quantity's size, and one more `beyond` times the last."""
    measure = QUANTITIES[quantity]
    sizes = np.quantile([abs(measure(each.situation)) for each in taken], quantiles).tolist()
    if beyond:
        sizes.append(beyond * sizes[-1])
    steps = [round_figures(max(sizes[0], _LEAST_SHARE * sizes[-1], 0.001))]
    for size in sizes[1:]:
        steps.append(round_figures(max(size, _LEAST_RATIO * steps[-1])))
    thresholds = [*(-step for step in reversed(steps)), *steps]
    return Relation(quantity=quantity, labels=_labels(*names, len(steps)), thresholds=thresholds)


def _stick(taken: Sequence[Example], control: Control) -> Stick:
    axis = CONTROLS.index(control)
    most = float(np.quantile([abs(each.offsets[axis]) for each in taken], 0.99))
    if most < _LEAST_STICK:
        raise Refusal(f"the {control} hardly moves in these traces: fly some turns and climbs")
    sizes = [round_figures(share * most) for share in _MOVES[control]]
    values = [*(-size for size in reversed(sizes)), 0.0, *sizes]
    negative, positive = _SIDES[control]
    return Stick(
        moves=dict(zip(_labels(negative, "nil", positive, len(sizes)), values, strict=True)),
        thresholds=[round((low + high) / 2, 6) for low, high in pairwise(values)],
    )


def _labels(negative: str, middle: str, positive: str, each_side: int) -> list[str]:
    degrees = _DEGREES[-each_side:] if each_side > 1 else [""]
    below = [degree + negative for degree in reversed(degrees)]
    return [*below, middle, *(degree + positive for degree in degrees)]
