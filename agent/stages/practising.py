"""Improving the stages of any kind of policy by search, one drill after another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import numpy as np

from ...aircraft.profile import Profile
from ...missions.courses import Purpose, chance
from ..methods import Schooling
from ..pilot import EN_ROUTE
from ..search import SIDEWAYS_OUTPUTS, Vector, search
from .drills import Drill
from .policy import StagedPolicy, airborne_scores

AnyPolicy = TypeVar("AnyPolicy", bound=StagedPolicy, covariant=True)


class Tunable(Protocol[AnyPolicy]):
    """Some stages of a policy as a vector."""

    @property
    def places(self) -> list[tuple[str, str]]:
        """The stage that each number belongs to, and the goal or control."""
        ...

    @property
    def start(self) -> Vector: ...

    @property
    def directions(self) -> Vector: ...

    def policy(self, vector: Vector) -> AnyPolicy: ...


def practise(
    policy: AnyPolicy,
    drills: Sequence[Drill],
    tunable: Callable[[AnyPolicy, tuple[str, ...]], Tunable[AnyPolicy]],
    flights: int,
    schooling: Schooling,
) -> AnyPolicy:
    """Fly each drill whose stages the policy has, for its share of `flights`."""
    for drill in drills:
        if not set(drill.stages) <= set(policy.stage_names):
            continue
        budget, done = round(drill.share * flights), policy.drills_flown or 0
        tuning = tunable(policy, drill.stages)
        if not tuning.places:
            continue
        cost = _Cost(tuning, drill, schooling.profile, (schooling.seed, done))
        rng = chance(Purpose.PRACTICE, schooling.seed, done, 0, 0)
        kept = {} if EN_ROUTE in drill.stages else airborne_scores(policy)
        generations = search(cost, tuning.start, tuning.directions, budget, rng, schooling.workers)
        for flown, vector in generations:
            policy = tuning.policy(vector).but(drills_flown=done + flown, scores=kept)
            schooling.progress(f"Practising {drill.name}", flown, max(budget, flown))
        schooling.progress(f"Practising {drill.name}", budget, budget)
        schooling.keep(policy)
    return policy


@dataclass(frozen=True)
class _Cost(Generic[AnyPolicy]):
    tuning: Tunable[AnyPolicy]
    drill: Drill
    profile: Profile
    stream: tuple[int, int]

    def __call__(self, vector: Vector, episode: int) -> Vector:
        """The flight's cost, as far as each number of the vector is answerable for it."""
        rng = chance(Purpose.PRACTICE, *self.stream, episode)
        costs = self.drill.fly(self.tuning.policy(vector), self.profile, rng)
        return np.array(
            [costs[stage][output not in SIDEWAYS_OUTPUTS] for stage, output in self.tuning.places]
        )
