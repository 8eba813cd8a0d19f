"""Why the controls moved as they did at one moment of a trace."""

from array import array
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...aircraft.errors import Refusal
from ...aircraft.profile import Profile
from ...aircraft.state import STICK, Controls
from ...missions.runway_guide import NO_RUNWAY
from ...missions.trace import GUARD, POLICY, Row, Trace
from ..autopilot import autopilot
from ..flight import replay
from ..guard import Guard
from ..pilot import Pilot, Situation
from ..policy import Policy
from ..rules.wording import say_amount
from .reasons import in_full

_EARLIER_S = 1.0
_SAME_STICK = 0.005  # on average; a trace's own rounding is a hundred times finer


class _Decision(NamedTuple):
    situation: Situation
    row: Row
    flying: Pilot  # just after it decided
    stick_error: float  # the mean gap between its decisions and the trace's


def explain_moment(policy: Policy, profile: Profile, trace: Trace, at_s: float) -> str:
    times_s = trace["time_s"]
    if not times_s[0] - 0.05 <= at_s <= times_s[-1] + 0.05:
        raise Refusal(f"{trace.name}: runs from {times_s[0]:g} to {times_s[-1]:g} s, not {at_s:g}")
    now, earlier = (int(np.abs(times_s - each).argmin()) for each in (at_s, at_s - _EARLIER_S))
    situation, row, flying, stick_error = _decide_again(policy, profile, trace, now)
    lines = [*_scene(situation, row, trace), ""]
    for control, position in row.controls._asdict().items():
        before = trace[control][earlier]
        if control in (*STICK, "throttle") or position != before:
            ago_s = times_s[now] - times_s[earlier]
            lines.append(f"  {control:9}{position:+.3f}   ({before:+.3f} {ago_s:.1f} s earlier)")
    if row.flown_by == GUARD:
        danger = isinstance(flying, Guard) and flying.danger
        why = f" Its danger: {danger}." if danger else ""
        return "\n".join([*lines, "", f"The envelope guard was flying, not the rules.{why}"])
    if row.flown_by != POLICY:
        lines += [
            "",
            f"The rules were not flying ({row.flown_by}). This is what they would have done.",
        ]
    elif stick_error > _SAME_STICK:
        lines += [
            "",
            f"Warning: replayed, this policy moves the stick {stick_error:.1%} away from the trace,"
            " on average. Another policy flew it, or this one chooses by chance.",
        ]
    return "\n".join([*lines, *in_full(flying.pilot if isinstance(flying, Guard) else flying)])


def _decide_again(policy: Policy, profile: Profile, trace: Trace, last: int) -> _Decision:
    """Replay from the last hand-over: a pilot's trim and stage remember all that came after it."""
    engaged = np.isin(trace["flown_by"][: last + 1], (POLICY, GUARD))
    first = int(np.flatnonzero(engaged != engaged[-1]).max(initial=-1)) + 1
    situations = islice(replay(trace, profile), first, last + 1)
    situation = next(situations)
    if first == 0:  # a trace begins after the first move, so take that off to find the trim
        moved = policy.pilot().decide(situation)
        trim = Controls(*(2 * np.array(situation.controls) - moved).tolist())
        situation = situation._replace(controls=trim)
    flying = autopilot(policy, profile) if engaged[-1] else policy.pilot()
    decided = array("d", flying.decide(situation))
    for situation in situations:
        decided.extend(flying.decide(situation))
    columns = dict(
        zip(Controls._fields, np.reshape(decided, (last + 1 - first, -1)).T, strict=True)
    )
    gaps = [np.abs(columns[axis] - trace[axis][first : last + 1]) for axis in STICK]
    (row,) = trace.select(slice(last, last + 1)).rows()
    return _Decision(situation, row, flying, float(np.max(gaps, axis=0).mean()))


def _scene(situation: Situation, row: Row, trace: Trace) -> Iterator[str]:
    state, target = situation.state, situation.target
    yield (
        f"At {state.time_s:.1f} s, {row.stage.replace('_', ' ')}: {state.alt_ft:,.0f} ft,"
        f" {state.airspeed_kt:.0f} kt, heading {state.heading_deg:.0f}°,"
        f" {say_amount('roll_deg', round(state.roll_deg, 1))}."
    )
    runway = situation.runway
    if runway is not NO_RUNWAY and (runway.on_final or state.wheels_down):
        slope = f", and {runway.above_slope_ft:+,.0f} ft from the slope" * (not state.wheels_down)
        side = "left" if runway.right_ft < 0 else "right"
        yield f"It is {abs(runway.right_ft):,.0f} ft {side} of the runway's centre line{slope}."
        return
    waypoints = trace.heading.mission.waypoints if trace.heading.mission else []
    if target.window < len(waypoints):
        name = waypoints[target.window].name
        yield (
            f"Window {target.window + 1}{f' ({name})' if name else ''} is"
            f" {target.distance_ft:,.0f} ft away and {abs(target.height_ft):,.0f} ft"
            f" {'below' if target.height_ft < 0 else 'above'}."
        )
    yield (
        f"The aim point is {abs(target.bearing_deg):.1f}°"
        f" {'left' if target.bearing_deg < 0 else 'right'} of the flight path and"
        f" {abs(target.elevation_deg):.1f}° {'below' if target.elevation_deg < 0 else 'above'} it."
    )
