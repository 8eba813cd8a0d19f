"""Episodic reinforcement learning by policy search, for any policy that is a vector of numbers.

    repeat:
        draw perturbations of the vector, each with an episode of its own
        fly each perturbation and its opposite through that same episode
        move the vector toward whichever of each pair cost less

Both flights of a pair meet the same course and gusts, so their difference is the policy's doing.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from operator import sub
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .workers import Workers

Vector = NDArray[np.float64]
Cost = Callable[[Vector, int], Any]  # of flying a vector through a numbered episode
# How much more the first cost is than the second: in all, or as each number of the vector sees it.
Credit = Callable[[Any, Any], float | Vector]
# The goals and controls that are credited with sideways flying; the rest, with upward flying.
SIDEWAYS_OUTPUTS = ("roll_deg", "runway_nose_deg", "aileron", "rudder")


@dataclass(frozen=True)
class SearchSettings:
    pairs: int = 8  # in a generation
    spread: tuple[float, float] = (0.25, 0.15)  # of perturbations, at the start and at the end
    step: tuple[float, float] = (1.6, 0.4)  # as a share of the spread, likewise
    outlier: float = 2.0  # no pair counts for more than this many typical ones


def search(
    cost: Cost,
    start: Vector,
    directions: NDArray[np.float64],
    flights: int,
    rng: np.random.Generator,
    workers: Workers,
    settings: SearchSettings = SearchSettings(),
    credit: Credit = sub,
) -> Iterator[tuple[int, Vector]]:
    """Yields the flights flown and the vector, after each generation.

    A perturbation is a random blend of the rows of `directions`.
    """
    vector, pairs = start, settings.pairs
    generations = max(flights // (2 * pairs), 1)
    for generation in range(generations):
        done = generation / max(generations - 1, 1)
        spread, step = (
            first ** (1 - done) * last**done for first, last in (settings.spread, settings.step)
        )
        nudges = spread * rng.standard_normal((pairs, len(directions))) @ directions
        jobs = [(nudge, generation * pairs + pair) for pair, nudge in enumerate(nudges)]
        compared = workers.map(partial(_gain, cost, credit, vector), jobs)
        gains = np.array(list(compared)).reshape(pairs, -1)
        typical = np.median(np.abs(gains), axis=0) + 1e-12
        weights = np.clip(gains / typical, -settings.outlier, settings.outlier)
        vector = vector + step * (weights * nudges).mean(axis=0)
        yield 2 * pairs * (generation + 1), vector


def _gain(cost: Cost, credit: Credit, vector: Vector, job: tuple[Vector, int]) -> float | Vector:
    nudge, episode = job
    return credit(cost(vector - nudge, episode), cost(vector + nudge, episode))
