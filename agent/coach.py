"""What a set of lessons covers, how consistently it was flown, and what is left to fly."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..aircraft.files import Document
from ..aircraft.profile import Profile
from ..missions.logs.cleaning import slopes_deg
from ..missions.logs.goals import INFERRED
from ..missions.mission import Leg
from ..missions.scoring import find_passes
from ..missions.trace import Trace
from . import quantities
from .rules.examples import Examples

_TURN_DEG, _STEEP_DEG, _LEVEL_DEG = 12.0, 35.0, 1.0
_HORIZON_S = 1.5  # by which a pilot has answered what they saw
_CONSISTENT = 0.5
_FEWEST_EXAMPLES = 100
_WINDOWS_WANTED = 6
_LEG_UNITS = 2.6


class _Exercise(NamedTuple):
    """A situation that the rules need to have seen, and a leg that brings it about."""

    wanted_s: float
    turn_deg: float
    climb: int  # 1 up, -1 down


_EXERCISES = {
    "straight and level": _Exercise(20, 0, 0),
    "left turns": _Exercise(20, -45, 0),
    "right turns": _Exercise(20, 45, 0),
    "steep turns": _Exercise(10, 75, 0),
    "climbs": _Exercise(20, 0, 1),
    "descents": _Exercise(20, 0, -1),
    "climbing turns": _Exercise(10, 45, 1),
    "descending turns": _Exercise(10, -45, -1),
}


class Consistency(Document):
    """How far the pilot answered the same sight of the window in the same way."""

    explained: float  # the share of their answer's variance that the sight accounts for
    scatter_deg: float


class Coaching(Document):
    minutes: float
    inferred_minutes: float  # of those, with goals inferred from the flight
    covered_s: dict[str, float]
    missing: list[str]
    windows: int
    windows_passed: int
    bank: Consistency | None  # none if too little was flown to tell
    climb: Consistency | None
    next_steps: list[str]
    next_legs: list[Leg]

    @property
    def text(self) -> str:
        lines = [f"These flights hold {self.minutes:.1f} minutes to learn from:"]
        for name, seconds in self.covered_s.items():
            verdict = (
                "" if name not in self.missing else "too little" if seconds >= 1 else "missing"
            )
            lines.append(f"  {name:<20}{seconds:>6.0f} s  {verdict}".rstrip())
        if self.windows:
            lines.append(f"Windows passed: {self.windows_passed} of {self.windows}.")
        for what, steadiness in (("bank", self.bank), ("change of slope", self.climb)):
            if steadiness:
                lines.append(
                    f"Consistency: where the goal lay explains {steadiness.explained:.0%} of the"
                    f" {what}; the rest is {steadiness.scatter_deg:.1f}° of scatter."
                )
        if self.inferred_minutes:
            lines.append("Goals inferred from the flight make a pilot look more consistent.")
        return "\n".join([*lines, "Next:", *(f"  - {step}" for step in self.next_steps)])


def assess(lessons: Sequence[Trace], profile: Profile) -> Coaching:
    covered_s = dict.fromkeys(_EXERCISES, 0.0)
    for lesson in lessons:
        row_s = np.diff(lesson["time_s"], append=lesson["time_s"][-1])
        for name, rows in _situations(lesson).items():
            covered_s[name] += float(row_s[rows & (lesson["wheels_down"] == 0)].sum())
    missing = [name for name, each in _EXERCISES.items() if covered_s[name] < each.wanted_s]
    inferred = [
        each for each in lessons if each.heading.mission and each.heading.mission.name == INFERRED
    ]
    passed = [each for lesson in lessons for each in _windows_passed(lesson)]
    names = ("window_right_dps", "window_above_dps", "roll_deg", "climb_deg")
    measures = {name: quantities.QUANTITIES[name] for name in names}
    flights = [Examples.of(lesson, profile, measures) for lesson in lessons]
    coaching = Coaching(
        minutes=round(sum(lesson.duration_s for lesson in lessons) / 60, 2),
        inferred_minutes=round(sum(lesson.duration_s for lesson in inferred) / 60, 2),
        covered_s={name: round(seconds, 1) for name, seconds in covered_s.items()},
        missing=missing,
        windows=len(passed),
        windows_passed=sum(passed),
        bank=_consistency(flights, "window_right_dps", "roll_deg", relative=False),
        climb=_consistency(flights, "window_above_dps", "climb_deg", relative=True),
        next_steps=[],
        next_legs=_legs(missing or list(_EXERCISES), profile),
    )
    steps = list(_next_steps(coaching, lessons))
    return coaching.but(next_steps=steps or ["Nothing is missing: 'rpilot train' these traces."])


def _situations(lesson: Trace) -> dict[str, NDArray[np.bool_]]:
    roll_deg, slope_deg = lesson["roll_deg"], slopes_deg(lesson)
    turning = np.abs(roll_deg) > _TURN_DEG
    climbing, descending = slope_deg > _LEVEL_DEG, slope_deg < -_LEVEL_DEG
    return {
        "straight and level": ~(turning | climbing | descending),
        "left turns": turning & (roll_deg < 0),
        "right turns": turning & (roll_deg > 0),
        "steep turns": np.abs(roll_deg) > _STEEP_DEG,
        "climbs": climbing & ~turning,
        "descents": descending & ~turning,
        "climbing turns": climbing & turning,
        "descending turns": descending & turning,
    }


def _windows_passed(lesson: Trace) -> list[bool]:
    """For each of the mission's own windows that was put behind in this lesson."""
    mission = lesson.heading.mission
    if mission is None or mission.name == INFERRED:
        return []
    passes = find_passes(lesson, mission.waypoints[: int(lesson["window"][-1])])
    return [each.miss_ft <= mission.window_ft for each in passes]


def _consistency(
    flights: Sequence[Examples], sight: str, answer: str, relative: bool
) -> Consistency | None:
    seen = np.concatenate([each[sight][each.settled(_HORIZON_S)] for each in flights])
    answered = np.concatenate(
        [
            (each.later(answer, _HORIZON_S) - relative * each[answer])[each.settled(_HORIZON_S)]
            for each in flights
        ]
    )
    if len(seen) < _FEWEST_EXAMPLES or not answered.std():
        return None
    knots = np.unique(np.quantile(seen, [0.01, 0.1, 0.3, 0.7, 0.9, 0.99]))
    degrees = np.column_stack([np.interp(seen, knots, own) for own in np.eye(len(knots))])
    scatter = answered - degrees @ np.linalg.lstsq(degrees, answered)[0]
    return Consistency(
        explained=round(float(1 - scatter.var() / answered.var()), 2),
        scatter_deg=round(float(scatter.std()), 2),
    )


def _next_steps(coaching: Coaching, lessons: Sequence[Trace]) -> Iterator[str]:
    if coaching.missing:
        yield (
            f"Fly {', '.join(coaching.missing)}."
            " 'rpilot coach --out FILE' writes a mission that holds them."
        )
    if coaching.windows < _WINDOWS_WANTED:
        yield (
            f"Fly through {_WINDOWS_WANTED - coaching.windows} more windows with 'rpilot record',"
            " to show how you line up on one."
        )
    elif coaching.windows_passed < 0.75 * coaching.windows:
        yield "Turn toward each window early, so that the last seconds need only small corrections."
    if coaching.bank and coaching.bank.explained < _CONSISTENT:
        yield "Bank by the same amount whenever a window lies as far to the side."
    if coaching.climb and coaching.climb.explained < _CONSISTENT / 2:
        yield "Hold a steady slope toward each window's height, rather than chasing it."
    if all(np.ptp(lesson["throttle"]) < 0.02 for lesson in lessons):
        yield "Work the throttle to hold your speed: it never moved, so it teaches nothing."


def _legs(exercises: Sequence[str], profile: Profile) -> list[Leg]:
    """A leg to settle on, then each exercise and its mirror image, which undoes it."""
    distance_ft = round(_LEG_UNITS * profile.course_unit_ft, -2)
    slope_deg = max(profile.cruise.slope_deg, 1.5 * _LEVEL_DEG)
    climb_ft = round(distance_ft * math.tan(math.radians(slope_deg)), -1)
    legs = [Leg(distance_ft=distance_ft)]
    for _, turn_deg, climb in (_EXERCISES[name] for name in exercises):
        legs += [
            Leg(distance_ft=distance_ft, turn_deg=way * turn_deg, climb_ft=way * climb * climb_ft)
            for way in (1, -1)
        ]
    return legs
