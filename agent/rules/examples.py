"""Traces as columns of quantities on an even clock, ready to be fitted."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ...aircraft.profile import Profile
from ...aircraft.state import Controls
from ...bridges.simulator import DECISION_S
from ...missions.trace import Trace
from ..flight import replay
from ..quantities import Quantity

Column = NDArray[np.float64]

_SETTLING_S = 3.0  # after a new window, until the pilot has taken up the new goal


@dataclass(frozen=True)
class Examples:
    """One unbroken stretch of flight: each quantity and control, and the window aimed at."""

    columns: dict[str, Column]

    @classmethod
    def of(cls, trace: Trace, profile: Profile, quantities: Mapping[str, Quantity]) -> Self:
        names, measures = list(quantities), list(quantities.values())
        values = (
            (situation.target.window, *(measure(situation) for measure in measures))
            for situation in replay(trace, profile)
        )
        table = np.fromiter(values, (float, (1 + len(names),)), len(trace))
        columns = dict(zip(["window", *names], table.T, strict=True))
        columns |= {control: trace[control] for control in Controls._fields}
        return cls.resampled(trace["time_s"], columns)

    @classmethod
    def resampled(cls, times_s: Column, columns: Mapping[str, Column]) -> Self:
        clock_s = np.arange(times_s[0], times_s[-1] + 1e-6, DECISION_S)
        even = {name: np.interp(clock_s, times_s, column) for name, column in columns.items()}
        return cls(even | {"window": np.floor(even["window"] + 1e-6)})

    def __getitem__(self, name: str) -> Column:
        return self.columns[name]

    def __len__(self) -> int:
        return len(self["window"])

    def later(self, name: str, by_s: float) -> Column:
        """A column as it stands `by_s` on; not a number where the stretch has ended by then."""
        steps = min(round(by_s / DECISION_S), len(self))
        return np.r_[self[name][steps:], np.full(steps, np.nan)]

    def settled(self, horizon_s: float) -> NDArray[np.bool_]:
        """Rows whose window has been the target for a while, and still is `horizon_s` on."""
        steps = min(round(_SETTLING_S / DECISION_S), len(self))
        earlier = np.r_[np.full(steps, np.nan), self["window"][: len(self) - steps]]
        return (earlier == self["window"]) & (self.later("window", horizon_s) == self["window"])


def held(column: Column, for_s: float) -> Column:
    """A column's mean over the coming `for_s`. Earlier counts more: it has longer to act."""
    weights = np.arange(round(for_s / DECISION_S), 0, -1.0)
    padded = np.r_[column, np.full(len(weights) - 1, np.nan)]
    return np.correlate(padded, weights / weights.sum())
