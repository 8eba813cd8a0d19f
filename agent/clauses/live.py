"""A learned relation as a quantity that a pilot reads in flight."""

from bisect import bisect_left
from collections import deque
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..pilot import Situation
from .background import assembled, sensed_parts
from .clause import Clause, by_name, sensed_by

_BREAK_S = 5.0  # a longer silence, or a clock that runs back, begins another flight


class LiveClause:
    """The last of `clauses`, over a short memory of the flight.

    A clause that looks ahead is answered for the latest moment whose future is known.
    """

    def __init__(self, clauses: Sequence[Clause], quantity: str) -> None:
        self._clause, self._known = clauses[-1], by_name(clauses)
        self._surprise = quantity != self._clause.name
        names = dict.fromkeys([*sensed_by(clauses), self._clause.explains])
        self._parts = {name: sensed_parts(name) for name in names}
        self._times_s: deque[float] = deque()
        self._seen: deque[dict[str, list[float]]] = deque()
        offsets_s = [0.0]

        def note(name: str, offset_s: float) -> Any:
            offsets_s.append(offset_s)
            return assembled([np.float64(0) for _ in self._parts[name]])

        self._clause.value(self._known, note)
        self._ahead_s, self._span_s = max(offsets_s), max(offsets_s) - min(offsets_s)

    def __call__(self, situation: Situation) -> float:
        times_s, seen, now_s = self._times_s, self._seen, situation.state.time_s
        if times_s and not 0 <= now_s - times_s[-1] < _BREAK_S:
            times_s.clear()
            seen.clear()
        if times_s and now_s == times_s[-1]:
            times_s.pop()
            seen.pop()
        times_s.append(now_s)
        seen.append({name: [f(situation) for f in parts] for name, parts in self._parts.items()})
        while len(times_s) > 1 and times_s[1] <= now_s - self._span_s:
            times_s.popleft()
            seen.popleft()
        if times_s[0] > now_s - self._span_s + 1e-6:  # too little of the flight is known yet
            return 0.0 if self._surprise else self._clause.otherwise
        expected = float(self._clause.value(self._known, self._read))
        return (
            float(self._read(self._clause.explains, 0)) - expected if self._surprise else expected
        )

    def _read(self, name: str, offset_s: float) -> Any:
        times_s = self._times_s
        time_s = times_s[-1] - self._ahead_s + offset_s
        later = min(bisect_left(times_s, time_s), len(times_s) - 1)
        earlier = max(later - 1, 0)
        onward = np.float64(time_s - times_s[earlier]) / (times_s[later] - times_s[earlier] or 1)
        pairs = zip(self._seen[earlier][name], self._seen[later][name], strict=True)
        return assembled([old + onward * (new - old) for old, new in pairs])
