"""What makes a scripted pilot fly like a person: it notices late, and it is unsteady."""

import math
from collections import deque
from collections.abc import Sequence

import numpy as np

from .pilot import Situation


class Reaction:
    def __init__(self, reaction_s: float) -> None:
        self._reaction_s = reaction_s
        self._seen: deque[Situation] = deque()

    def notice(self, situation: Situation) -> tuple[Situation, float]:
        """The situation as it was a reaction time ago, and the time since the last call."""
        seen, now_s = self._seen, situation.state.time_s
        elapsed_s = now_s - seen[-1].state.time_s if seen else 0.0
        seen.append(situation)
        while len(seen) > 1 and seen[1].state.time_s <= now_s - self._reaction_s + 1e-3:
            seen.popleft()
        return seen[0], elapsed_s


class Wander:
    """Slowly changing errors, each of standard deviation `size`, and each lasting its own time."""

    def __init__(self, lasting_s: Sequence[float], size: float, rng: np.random.Generator) -> None:
        self._lasting_s, self._size, self._rng = lasting_s, size, rng
        self._errors = [0.0] * len(lasting_s)

    def after(self, elapsed_s: float) -> list[float]:
        draws = self._rng.standard_normal(len(self._errors)).tolist()
        for index, (lasts_s, draw) in enumerate(zip(self._lasting_s, draws, strict=True)):
            kept = math.exp(-elapsed_s / lasts_s)
            fresh = math.sqrt(1 - kept**2) * draw * self._size
            self._errors[index] = kept * self._errors[index] + fresh
        return self._errors
