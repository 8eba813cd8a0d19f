"""The quantities that variables are chosen from, and the distractors that are mixed with them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.signal import lfilter

from ...aircraft.errors import Refusal
from ...aircraft.profile import Profile
from ...aircraft.state import Controls
from ...bridges.simulator import DECISION_S
from ...missions.logs.cleaning import runs
from ...missions.trace import Trace
from ..flight import replay
from ..pilot import EN_ROUTE, Situation
from ..quantities import QUANTITIES
from ..rules.examples import Column, Examples
from .observations import stages_on

LEAST_S = 120.0

_SHORTEST_STRETCH_S = 15.0
_ALIKE = 0.985  # the correlation above which two quantities say the same
_NOISE_LASTS_S = (0.1, 1.0, 10.0)
_PROBES = 40


@dataclass(frozen=True)
class Candidates:
    flights: list[Examples]  # unbroken stretches en route
    names: list[str]  # of the quantities that vary and differ, and of the distractors
    cues: set[str]  # those that depend on where the window lies
    distractors: set[str]
    alike: dict[str, list[str]]  # the quantities that each one stands for

    @classmethod
    def of(cls, traces: Sequence[Trace], profile: Profile, preferred: Collection[str]) -> Self:
        """Of quantities that say the same, a `preferred` one stands for the rest."""
        flights = [stretch for trace in traces for stretch in _stretches(trace, profile)]
        if (flown_s := sum(map(len, flights)) * DECISION_S) < LEAST_S:
            raise Refusal(
                f"the traces hold {flown_s:.0f} s of flight en route;"
                f" choosing variables needs {LEAST_S:.0f} s"
            )
        probes = list(islice(replay(max(traces, key=len), profile), 0, None, _PROBES))
        barred = _changed_by(probes, _with_other_controls_and_runway)
        columns = {
            name: np.concatenate([flight[name] for flight in flights])
            for name in sorted(QUANTITIES, key=lambda name: name not in preferred)
            if name not in barred
        }
        alike = _distinct(columns)
        cues = _changed_by(probes, _with_other_window) & alike.keys()
        # A real quantity from another time looks right in every way but the one that matters.
        shift = len(next(iter(columns.values()))) * 3 // 7
        distractors = {f"{name} from another time": np.roll(columns[name], shift) for name in alike}
        cues |= {f"{name} from another time" for name in cues}
        rng = np.random.default_rng(0)
        for lasts_s in _NOISE_LASTS_S:
            draws = rng.standard_normal(sum(map(len, flights)))
            noise = lfilter([1], [1, -np.exp(-DECISION_S / lasts_s)], draws)
            distractors[f"noise that lasts {lasts_s:g} s"] = np.asarray(noise)
        ends = np.cumsum([0, *map(len, flights)])
        flights = [
            Examples(flight.columns | {name: each[a:b] for name, each in distractors.items()})
            for flight, (a, b) in zip(flights, pairwise(ends), strict=True)
        ]
        return cls(flights, [*alike, *distractors], cues, set(distractors), alike)

    @property
    def states(self) -> list[str]:
        """The candidates that describe the aircraft alone."""
        return [name for name in self.names if name not in self.cues]

    def joined(self, column_of: Callable[[Examples], NDArray[Any]]) -> NDArray[Any]:
        return np.concatenate([column_of(flight) for flight in self.flights])

    def at(self, name: str, later_s: float = 0.0) -> Column:
        """A column so much later or earlier; not a number where its stretch does not reach."""
        if later_s >= 0:
            return self.joined(lambda flight: flight.later(name, later_s))
        steps = round(-later_s / DECISION_S)
        return self.joined(lambda flight: np.r_[np.full(steps, np.nan), flight[name][:-steps]])


def _stretches(trace: Trace, profile: Profile) -> list[Examples]:
    flight = Examples.of(trace, profile, QUANTITIES)
    usable = (stages_on(flight, trace) == EN_ROUTE) & (flight["wheels_down"] == 0)
    return [
        Examples({name: column[rows] for name, column in flight.columns.items()})
        for rows in runs(usable)
        if (rows.stop - rows.start) * DECISION_S >= _SHORTEST_STRETCH_S
    ]


def _distinct(columns: dict[str, Column]) -> dict[str, list[str]]:
    names = [
        name for name, each in columns.items() if np.isfinite(each).all() and np.ptp(each) > 1e-9
    ]
    likeness = np.abs(np.corrcoef([columns[name] for name in names]))
    groups: dict[int, list[str]] = {}
    for index, name in enumerate(names):
        leader = next((each for each in groups if likeness[each, index] > _ALIKE), index)
        groups.setdefault(leader, []).append(name)
    return {first: others for first, *others in groups.values()}


def _changed_by(
    probes: Sequence[Situation], change: Callable[[Situation, Situation], Situation]
) -> set[str]:
    """Quantities are any Python, so what each one reads is found by trying it."""
    pairs = [(own, change(own, other)) for own, other in zip(probes, probes[::-1], strict=True)]
    return {
        name
        for name, measure in QUANTITIES.items()
        if any(measure(own) != measure(changed) for own, changed in pairs)
    }


def _with_other_controls_and_runway(own: Situation, _: Situation) -> Situation:
    """A control would explain itself, and the runway has no part in flight en route."""
    controls = Controls._make(position + 0.1 for position in own.controls)
    return own._replace(controls=controls, runway=own.runway._make(x + 1 for x in own.runway))


def _with_other_window(own: Situation, other: Situation) -> Situation:
    return own._replace(target=other.target._replace(airspeed_kt=own.target.airspeed_kt))
