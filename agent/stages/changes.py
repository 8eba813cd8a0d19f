"""Learning when to change stage, and when an approach is too unstable to go on with."""

from collections.abc import Iterator, Sequence

import numpy as np

from ...aircraft.errors import Refusal
from ...aircraft.profile import Profile
from ...missions.circuit import approach_speed_kt
from ..pilot import EN_ROUTE
from ..quantities import QUANTITIES
from ..relations import round_figures
from .labelling import Stretch
from .names import APPROACH, CLIMB, FLARE, GO_AROUND, ROLL_OUT, SAFE_HEIGHT_FT, TAKEOFF_ROLL
from .policy import Change, Condition

# What a change may be told by, and how far each may be misjudged. Ties go to the first.
_SIGNS = {"on_final": 0.0, "wheels_on_ground": 0.0, "agl_ft": 1.0, "airspeed_kt": 1.0}
_DEPARTING = ((TAKEOFF_ROLL, CLIMB), (CLIMB, EN_ROUTE))
_ARRIVING = ((EN_ROUTE, APPROACH), (APPROACH, FLARE), (FLARE, ROLL_OUT))
_HIGHEST_DECISION_FT = 0.7 * SAFE_HEIGHT_FT
_USUAL_DECISION_FT = 200.0
_MARGIN = 2.0  # beyond the worst that the pilot landed from, where no go-around shows the limit


def learn_changes(stretches: Sequence[Stretch], profile: Profile) -> list[Change]:
    """Those of the take-off, of the landing, or of both: whichever the stretches show whole."""

    def shown(leave: str, enter: str) -> list[Stretch]:
        return [each for each in stretches if (each.stage, each.next_stage) == (leave, enter)]

    def learned(leave: str, enter: str, examples: Sequence[Stretch]) -> Change:
        return Change(leave=leave, enter=enter, when=[_best_sign(examples)])

    changes = []
    if all(shown(*pair) for pair in _DEPARTING):
        changes += [learned(*pair, shown(*pair)) for pair in _DEPARTING]
    if all(shown(*pair) for pair in _ARRIVING[1:]):
        final = Condition(quantity="on_final", above=0.5)
        joins = shown(*_ARRIVING[0])
        changes.append(
            Change(leave=EN_ROUTE, enter=APPROACH, when=[_best_sign(joins) if joins else final])
        )
        changes += [learned(*pair, shown(*pair)) for pair in _ARRIVING[1:]]
        changes += _go_arounds(shown(APPROACH, FLARE), shown(APPROACH, GO_AROUND), profile)
        changes.append(_too_long([each for each in stretches if each.stage == ROLL_OUT]))
        if not (climbs := shown(GO_AROUND, EN_ROUTE) + shown(CLIMB, EN_ROUTE)):
            raise Refusal(
                "the traces land, but none takes off or goes around: add one that does,"
                " so that the policy can climb away from a bad approach"
            )
        changes.append(learned(GO_AROUND, EN_ROUTE, climbs))
    return changes


def _best_sign(stretches: Sequence[Stretch]) -> Condition:
    """The threshold that would have changed stage nearest in time to when the pilot did."""
    candidates = []
    for name, slack in _SIGNS.items():
        runs = [np.r_[each.column(name), _value_after(each, name)] for each in stretches]
        threshold = round_figures(float(np.median([run[-2:].mean() for run in runs])), 3)
        for side, sign in (("above", 1), ("below", -1)):
            error_rows = max(
                np.mean([_rows_out(sign * run, sign * threshold + off) for run in runs])
                for off in (-slack, slack)
            )
            candidates.append((error_rows, Condition(quantity=name, **{side: threshold})))
    return min(candidates, key=lambda candidate: candidate[0])[1]


def _rows_out(run: np.ndarray, threshold: float) -> float:
    """How far from the run's end it first exceeds the threshold, or would at its recent rate."""
    if (over := run > threshold).any():
        return len(run) - 1 - int(over.argmax())
    recent = run[-20:]
    rate = (recent[-1] - recent[0]) / len(recent)
    return min((threshold - run[-1]) / rate, len(run)) if rate > 0 else len(run)


def _value_after(stretch: Stretch, quantity: str) -> float:
    assert stretch.after
    return QUANTITIES[quantity](stretch.after)


def _go_arounds(
    landed: Sequence[Stretch], abandoned: Sequence[Stretch], profile: Profile
) -> Iterator[Change]:
    """Each limit lies between the worst that was landed from and the least given up at."""
    heights_ft = [_value_after(each, "agl_ft") for each in abandoned] or [_USUAL_DECISION_FT]
    ceiling_ft = round_figures(min(float(np.median(heights_ft)), _HIGHEST_DECISION_FT))
    # A few calm landings would make any gust look unstable, so the worst is at least this.
    least = {
        "off_centre_ft": 35,
        "off_slope_ft": 25,
        "off_speed_kt": 0.13 * approach_speed_kt(profile),
    }
    worst = {
        name: max(
            each.column(name)[each.column("agl_ft") < ceiling_ft].max(initial=floor)
            for each in landed
        )
        for name, floor in least.items()
    }
    limits = {name: _MARGIN * value for name, value in worst.items()}
    for each in abandoned:
        excess, cause = max((_value_after(each, name) / worst[name], name) for name in worst)
        if excess > 1:
            limits[cause] = min(limits[cause], worst[cause] * (1 + excess) / 2)
    low = Condition(quantity="agl_ft", below=ceiling_ft)
    for name, limit in limits.items():
        unstable = Condition(quantity=name, above=round_figures(limit))
        yield Change(leave=APPROACH, enter=GO_AROUND, when=[low, unstable])


def _too_long(roll_outs: Sequence[Stretch]) -> Change:
    """A flare is given up once less runway is left than the pilot's shortest stop took."""
    stop_ft = min(float(np.ptp(each.column("runway_remaining_ft"))) for each in roll_outs)
    short = Condition(quantity="runway_remaining_ft", below=round_figures(stop_ft))
    return Change(leave=FLARE, enter=GO_AROUND, when=[short])
