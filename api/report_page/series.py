"""One pilot's flights, and how sure their scores are."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from scipy.special import betaincinv

from ...agent.trials import Trial
from ...agent.workers import Workers
from ...bridges.headless import simulator_name
from ...missions.mission import Mission
from ...missions.scorecard import FlightScore, Scorecard, score_flight, scorecard
from ...missions.trace import Trace

_RESAMPLES = 1000
_FEWEST_TO_RESAMPLE = 5  # the range of fewer holds the true median much less than 95 times in 100
_TAILS = (0.025, 0.975)


class Estimate(NamedTuple):
    """A value, and its 95 % confidence interval if there are flights enough for one."""

    value: float
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class Series:
    name: str
    origin: str  # where its flights came from
    shown: Trace  # the first flight, which is the one drawn
    scores: list[FlightScore]

    @classmethod
    def flown(cls, name: str, trials: Sequence[Trial], workers: Workers) -> Self:
        """One headless flight of each trial, numbered by its place in the list."""
        first = trials[0]
        shown = first.fly(0)
        others = workers.map(_score, list(enumerate(trials))[1:])
        origin = f"{simulator_name(first.profile)}, {first.weather.name} weather, seed {first.seed}"
        return cls(name, origin, shown, [_scored(shown), *others])

    @classmethod
    def recorded(cls, name: str, traces: Sequence[Trace]) -> Self:
        more = f" and {len(traces) - 1:,} more" if len(traces) > 1 else ""
        origin = (traces[0].name or "a trace") + more
        return cls(name, origin, traces[0], [_scored(trace) for trace in traces])

    @cached_property
    def card(self) -> Scorecard:
        return scorecard(self.scores)

    def passed(self) -> Estimate:
        """With the exact binomial interval, which takes the windows to be independent."""
        card = self.card
        hits = round(card.passed * card.windows)
        misses = card.windows - hits
        low = betaincinv(hits, misses + 1, _TAILS[0]) if hits else 0.0
        high = betaincinv(hits + 1, misses, _TAILS[1]) if misses else 1.0
        return Estimate(card.passed, float(low), float(high))

    def median_miss_ft(self, window: int | None = None) -> Estimate:
        """At one window, or over all.

        Whole flights are resampled, as their misses go together; if they are few, single misses.
        """
        part = slice(None) if window is None else slice(window, window + 1)
        flights = [misses for score in self.scores if (misses := score.misses_ft[part])]
        if not flights:
            return Estimate(math.nan)
        misses_ft = np.concatenate(flights)
        order = misses_ft.argsort()
        median_ft = float(misses_ft[order[len(order) // 2]])
        if len(flights) < _FEWEST_TO_RESAMPLE:
            flights = misses_ft[:, None]
        if len(flights) < _FEWEST_TO_RESAMPLE:
            return Estimate(median_ft)
        flight_of = np.repeat(np.arange(len(flights)), [len(each) for each in flights])[order]
        chances = np.full(len(flights), 1 / len(flights))
        rng, medians_ft = np.random.default_rng(0), []
        for _ in range(_RESAMPLES):
            counts = rng.multinomial(len(flights), chances)[flight_of].cumsum()
            medians_ft.append(misses_ft[order[counts.searchsorted(counts[-1] // 2, "right")]])
        low, high = np.quantile(medians_ft, _TAILS, method="nearest").tolist()
        return Estimate(median_ft, low, high)


def _score(job: tuple[int, Trial]) -> FlightScore:
    number, trial = job
    return trial.score(number)


def _scored(trace: Trace) -> FlightScore:
    return score_flight(trace, trace.heading.mission or Mission.model_construct())
