"""Why the controls moved as they did at one moment of a trace."""

from array import array
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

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
from ..rules.pilot import Acting
from ..rules.wording import say_amount, say_rule

_EARLIER_S = 1.0
_SAME_STICK = 0.005  # on average; a trace's own rounding is a hundred times finer
_LEAST_SHARE = 0.02  # of the strongest rule in its group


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
    return "\n".join([*lines, *_reasons(flying.pilot if isinstance(flying, Guard) else flying)])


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


def _reasons(pilot: Any) -> Iterator[str]:
    """Each method's pilot tells as much as it has: graded rules, reasons in words, an r-state."""
    if hasattr(pilot, "acting"):
        groups: dict[str, list[Acting]] = {}
        for acting in pilot.acting():
            groups.setdefault(acting.place[0], []).append(acting)
        for output, group in groups.items():
            yield from _group(output, group, pilot.wanted.get(output))
    elif hasattr(pilot, "reasons"):
        yield from ["", "Why", *(f"  {reason}" for reason in pilot.reasons())]
    if hasattr(pilot, "r_state"):
        yield from ["", "R-state"]
        for relation, degrees in pilot.r_state().items():
            held = [
                label if degree >= 0.995 else f"{label} {degree:.0%}"
                for label, degree in degrees.items()
                if degree >= 0.005
            ]
            yield f"  {relation}: {', '.join(held)}".replace("_", " ")


def _group(output: str, group: list[Acting], wanted: float | None) -> Iterator[str]:
    """One goal's or one control's rules, the strongest first."""
    total = sum(each.degree * each.rule.then for each in group if not each.place[1])
    sum_words = f"the rules add up to {say_amount(output, total)}"
    yield ""
    if wanted is None:
        yield f"Effect on the {output}: {sum_words}, from trim"
    else:
        yield f"Goal for {output}: {sum_words}; within its limits it wants {wanted:.1f}"
    strongest = max(abs(each.degree * each.rule.then) for each in group)
    for place, rule, degree in sorted(group, key=lambda each: -abs(each.degree * each.rule.then)):
        if abs(degree * rule.then) >= _LEAST_SHARE * strongest:
            gives = "" if place[1] else f" Gives {say_amount(output, degree * rule.then)}."
            yield f"  {degree:4.0%}  {say_rule(place, rule)}{gives}"
