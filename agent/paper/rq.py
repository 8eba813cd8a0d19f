"""rQ(lambda): Table 1 of the paper, with the eligibility traces of its section 5."""

from collections.abc import Hashable
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

S = TypeVar("S", bound=Hashable)

_FORGOTTEN = 0.01  # a trace that has faded to this is dropped


@dataclass(frozen=True)
class Constants:
    epsilon: float = 0.1
    gamma: float = 0.9
    alpha: float = 0.1
    lambda_: float = 0.9
    # The paper does not say which kind of trace it used.
    accumulating: bool = False  # a revisit adds to a trace, rather than resets it
    cut_traces: bool = False  # Watkins's: an exploratory action ends all traces


PRINTED = Constants()


class RQ(Generic[S]):
    """One episode of learning. It changes `values`: by r-state, each r-action's Q value."""

    def __init__(
        self, values: dict[S, dict[int, float]], constants: Constants, rng: Random
    ) -> None:
        self._values, self._constants, self._rng = values, constants, rng
        self._traces: dict[tuple[S, int], float] = {}

    def choose(self, state: S) -> int:
        """An epsilon-greedy choice, in an r-state that has r-actions."""
        constants, values, traces = self._constants, self._values[state], self._traces
        highest = max(values.values())
        if self._rng.random() < constants.epsilon:
            action = self._rng.choice(sorted(values))
            if constants.cut_traces and values[action] < highest:
                traces.clear()
        else:
            best = [action for action, value in values.items() if value == highest]
            action = best[0] if len(best) == 1 else self._rng.choice(sorted(best))
        self._last = last = state, action
        traces[last] = 1.0 + (traces.get(last, 0.0) if constants.accumulating else 0.0)
        return action

    def learn(self, reward: float, following: S | None) -> None:
        """Take in what the last choice led to. `following` is none at the end of the episode."""
        constants, values = self._constants, self._values
        onward = 0.0 if following is None else constants.gamma * max(values[following].values())
        step = constants.alpha * (reward + onward - values[self._last[0]][self._last[1]])
        fading, faded = constants.gamma * constants.lambda_, {}
        for pair, trace in self._traces.items():
            values[pair[0]][pair[1]] += step * trace
            if trace > _FORGOTTEN:
                faded[pair] = trace * fading
        self._traces = {} if following is None else faded
