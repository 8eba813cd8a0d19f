"""Reinforcement learning of the en-route rules: sound the aircraft, rehearse, then practise."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ...missions.courses import Purpose, chance
from ...missions.scoring import miss_quantile
from ..dynamics import SOUNDING_FLIGHTS, learn_dynamics
from ..methods import Schooling
from ..pilot import EN_ROUTE
from ..policy import Checkpoint
from ..search import SearchSettings, Vector, search
from .aims import Aims, with_full_climb, with_room
from .cloning import rounded
from .pilot import RulesPilot
from .policy import RulesPolicy
from .practice import SIDEWAYS, UPWARD, Outcome, Practice
from .tuning import Tuning, within_ranges

DEFAULT_FLIGHTS = 300
_SEARCH = SearchSettings(pairs=8, spread=(0.2, 0.15), step=(1.2, 0.4))
_CHECKPOINTS = 3
_VALIDATION_FLIGHTS = 8
_LUCK = 0.15  # a later policy is kept unless it validates worse than the best by more than this
_MISLED = 1.0  # practice soon mends a rehearsed policy that validates worse by less than this
_FIRST_FRUITS = 5  # steps of rehearsal, which bring most of its gain
_SIDEWAYS_OUTPUTS = ("roll_deg", "aileron", "rudder")


def improve(policy: RulesPolicy, schooling: Schooling) -> RulesPolicy:
    """Other stages are left as they are."""
    budget = schooling.flights or DEFAULT_FLIGHTS
    practice = Practice(
        schooling.profile, schooling.seed, Aims.of(policy, schooling), schooling.mission
    )
    keeper = _Keeper(policy, practice, schooling)
    start = _rehearse(keeper, with_room(policy, schooling), practice.aims, schooling)
    if budget - SOUNDING_FLIGHTS >= 2 * _SEARCH.pairs:
        _practise(keeper, start, practice, budget - SOUNDING_FLIGHTS, schooling)
    return keeper.best


def _rehearse(
    keeper: "_Keeper", policy: RulesPolicy, aims: Aims, schooling: Schooling
) -> RulesPolicy:
    """The policy to practise from: the rehearsed one, unless the model has badly misled it."""
    from .rehearsal import REHEARSALS, rehearse  # its optimiser takes a while to import

    def report(step: int, rehearsed: RulesPolicy) -> None:
        schooling.progress("Rehearsing", step, REHEARSALS)
        if step == _FIRST_FRUITS:
            keeper.offer(rehearsed, SOUNDING_FLIGHTS)

    profile, cost_before = schooling.profile, keeper.offer(policy, 0)
    dynamics = learn_dynamics(
        partial(_en_route, policy), profile, schooling.seed, schooling.workers
    )
    if dynamics is None:
        return policy
    rehearsed = _tidied(rehearse(policy, dynamics, profile, aims, report))
    schooling.progress("Rehearsing", REHEARSALS, REHEARSALS)
    return (
        rehearsed if keeper.offer(rehearsed, SOUNDING_FLIGHTS) < cost_before + _MISLED else policy
    )


def _practise(
    keeper: "_Keeper", start: RulesPolicy, practice: Practice, flights: int, schooling: Schooling
) -> None:
    """Policy search in the simulator, for what the model leaves out: steep turns and limits."""
    tuning = Tuning(start, [EN_ROUTE])
    halves = [SIDEWAYS if output in _SIDEWAYS_OUTPUTS else UPWARD for output in tuning.outputs]
    learner = _Learner(tuning, practice, np.array(halves))
    rng = chance(Purpose.PRACTICE, schooling.seed)
    flights -= flights % (2 * _SEARCH.pairs)
    offered = 0
    for flown, vector in search(
        learner.fly,
        tuning.start,
        tuning.directions,
        flights,
        rng,
        schooling.workers,
        _SEARCH,
        learner.credit,
    ):
        if flown * _CHECKPOINTS // flights > offered:
            offered = flown * _CHECKPOINTS // flights
            keeper.offer(tuning.policy(vector), SOUNDING_FLIGHTS + flown)
        schooling.progress("Practising", flown, flights)


@dataclass(frozen=True)
class _Learner:
    tuning: Tuning
    practice: Practice
    halves: NDArray[np.int_]  # of flying, for each number of the vector

    def fly(self, vector: Vector, episode: int) -> Outcome:
        policy = self.practice.aims.as_bold(self.tuning.policy(vector))
        return self.practice.fly(_en_route(policy), episode)

    def credit(self, first: Outcome, second: Outcome) -> Vector:
        return self.practice.credit(first, second)[self.halves]


class _Keeper:
    """Flies each offered policy on the same few flights, and holds on to the best."""

    def __init__(self, policy: RulesPolicy, practice: Practice, schooling: Schooling) -> None:
        self._practice, self._schooling = practice, schooling
        self._curve = list(policy.learning_curve)
        self._flown_before = self._curve.pop().flights if self._curve else 0
        self._least_cost = math.inf
        self.best = policy

    def offer(self, policy: RulesPolicy, flown: int) -> float:
        """Returns the policy's cost."""
        policy = _tidied(self._practice.aims.as_bold(policy))
        policy = with_full_climb(policy, self._schooling.profile)
        fly = partial(_validate, self._practice, policy)
        outcomes = list(self._schooling.workers.map(fly, range(_VALIDATION_FLIGHTS)))
        misses_ft = np.concatenate([outcome.misses_ft for outcome in outcomes])
        median_ft = miss_quantile(misses_ft, 0.5)
        flights = self._flown_before + flown
        self._curve = [point for point in self._curve if point.flights < flights]
        self._curve.append(
            Checkpoint(
                flights=flights,
                median_miss_ft=median_ft and round(median_ft, 2),
                passed=round(float(np.mean(misses_ft <= 100)), 3),
            )
        )
        cost = float(np.mean([self._practice.cost(outcome) for outcome in outcomes]))
        self._least_cost = min(self._least_cost, cost)
        kept = policy if cost <= self._least_cost + _LUCK else self.best
        self.best = kept.but(learning_curve=list(self._curve), scores={})
        self._schooling.keep(self.best)
        return cost


def _tidied(policy: RulesPolicy) -> RulesPolicy:
    return rounded(
        policy.but(stages=policy.stages | {EN_ROUTE: within_ranges(policy.stages[EN_ROUTE])})
    )


def _en_route(policy: RulesPolicy) -> RulesPilot:
    return RulesPilot(policy.relations, policy.stages[EN_ROUTE])


def _validate(practice: Practice, policy: RulesPolicy, episode: int) -> Outcome:
    return practice.fly(_en_route(policy), episode, Purpose.VALIDATION)
