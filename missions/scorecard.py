"""The score of one flight, and the scorecard of many."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ..aircraft.files import Document
from .mission import Mission
from .scoring import find_passes, miss_quantile, stick_travel_per_s
from .touchdown import Touchdown, find_touchdown
from .trace import GUARD, Trace


@dataclass(frozen=True)
class FlightScore:
    misses_ft: list[float]  # infinite for a window that was never reached
    guarded: list[bool]  # whether the guard was flying at each window
    window_ft: float
    max_bank_deg: float
    stick_travel_per_s: float
    rudder_travel_per_s: float
    guard_interventions: int
    crashed: bool
    landed: bool | None = None  # if the mission has a landing
    touchdown: Touchdown | None = None


class Scorecard(Document):
    """A miss of None is infinite: too many windows were never reached for it to be a number."""

    flights: int
    windows: int
    passed: float  # the share within the mission's tolerance, and without the guard's help
    within_100_ft: float
    within_10_ft: float
    median_miss_ft: float | None = None
    p95_miss_ft: float | None = None
    max_bank_deg: float
    stick_travel_per_s: float
    rudder_travel_per_s: float
    guard_interventions: int
    crashes: int
    landed: float | None = None  # the share of flights, if the mission has a landing
    median_sink_fpm: float | None = None  # of those that touched down, well or not

    def rounded(self) -> Self:
        return self.but(**{key: round(value, 3) for key, value in self.plain().items()})


def score_flight(trace: Trace, mission: Mission) -> FlightScore:
    passes = find_passes(trace, mission.waypoints)
    guarding = trace["flown_by"] == GUARD
    touchdown = mission.landing and find_touchdown(trace, mission.landing)
    return FlightScore(
        misses_ft=[each.miss_ft for each in passes],
        guarded=[each.row >= 0 and bool(guarding[each.row]) for each in passes],
        window_ft=mission.window_ft,
        max_bank_deg=float(np.abs(trace["roll_deg"]).max()),
        stick_travel_per_s=stick_travel_per_s(trace),
        rudder_travel_per_s=stick_travel_per_s(trace, ["rudder"]),
        guard_interventions=int((np.diff(guarding.astype(int), prepend=0) > 0).sum()),
        crashed=bool(trace.heading.crashed),
        landed=bool(touchdown and touchdown.good) if mission.landing else None,
        touchdown=touchdown,
    )


def scorecard(scores: Sequence[FlightScore]) -> Scorecard:
    misses_ft = np.array([miss for score in scores for miss in score.misses_ft])
    passed = [
        miss <= score.window_ft and not guarded
        for score in scores
        for miss, guarded in zip(score.misses_ft, score.guarded, strict=True)
    ]

    landings = [score.landed for score in scores if score.landed is not None]
    sinks_fpm = [score.touchdown.sink_fpm for score in scores if score.touchdown]

    def share(count: int) -> float:
        return count / max(len(misses_ft), 1)

    return Scorecard(
        flights=len(scores),
        windows=len(misses_ft),
        passed=share(sum(passed)),
        within_100_ft=share(int((misses_ft <= 100).sum())),
        within_10_ft=share(int((misses_ft <= 10).sum())),
        median_miss_ft=miss_quantile(misses_ft, 0.5),
        p95_miss_ft=miss_quantile(misses_ft, 0.95),
        max_bank_deg=max(score.max_bank_deg for score in scores),
        stick_travel_per_s=float(np.mean([score.stick_travel_per_s for score in scores])),
        rudder_travel_per_s=float(np.mean([score.rudder_travel_per_s for score in scores])),
        guard_interventions=sum(score.guard_interventions for score in scores),
        crashes=sum(score.crashed for score in scores),
        landed=float(np.mean(landings)) if landings else None,
        median_sink_fpm=float(np.median(sinks_fpm)) if sinks_fpm else None,
    )
