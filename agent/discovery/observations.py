"""Traces as the facts that a search reads."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...aircraft.profile import Profile
from ...bridges.simulator import DECISION_S
from ...missions.trace import Trace
from ..clauses.background import assembled, sensed_parts
from ..clauses.clause import Read
from ..quantities import QUANTITIES
from ..rules.examples import Examples

Rows = NDArray[np.intp]

_MARGIN_S = 2.0  # at each end of a flight, where a clause would look beyond it


class Observations:
    """Every flight on one even clock, end to end."""

    def __init__(self, traces: Sequence[Trace], profile: Profile, names: Iterable[str]) -> None:
        parts = {name: sensed_parts(name) for name in names}
        measures = {
            f"{name} {index}": part for name in parts for index, part in enumerate(parts[name])
        }
        measures |= {name: QUANTITIES[name] for name in ("time_s", "wheels_down")}
        flights = [Examples.of(trace, profile, measures) for trace in traces]

        def joined(key: str) -> NDArray[np.float64]:
            return np.concatenate([flight[key] for flight in flights])

        self._columns = {
            name: [joined(f"{name} {index}") for index in range(len(parts[name]))] for name in parts
        }
        self.stages = np.concatenate(
            [stages_on(flight, trace) for flight, trace in zip(flights, traces, strict=True)]
        )
        self.lengths = lengths = np.array([len(flight) for flight in flights])
        self._last = np.repeat(np.cumsum(lengths) - 1, lengths)
        self._first = self._last - np.repeat(lengths - 1, lengths)
        self._airborne = joined("wheels_down") == 0

    def rows(self, stage: str | None = None) -> Rows:
        """The moments in the air that a clause can be about."""
        rows, margin = np.arange(len(self.stages)), round(_MARGIN_S / DECISION_S)
        usable = self._airborne & (rows >= self._first + margin) & (rows <= self._last - margin)
        return rows[usable & (self.stages == stage) if stage else usable]

    def reader(self, rows: Rows) -> Read:
        first, last = self._first[rows], self._last[rows]

        def read(name: str, offset_s: float) -> Any:
            then = np.clip(rows + round(offset_s / DECISION_S), first, last)
            return assembled([column[then] for column in self._columns[name]])

        return read


def stages_on(flight: Examples, trace: Trace) -> NDArray[np.str_]:
    """The trace's stage at each row of its examples."""
    return trace["stage"][np.searchsorted(trace["time_s"], flight["time_s"] + 1e-6) - 1]
