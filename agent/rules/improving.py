"""Reinforcement learning of the en-route rules: sound the aircraft, rehearse, then practise."""

import math
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ...missions.courses import Purpose, chance
from ...missions.scoring import miss_quantile
from ..dynamics import Soundings
from ..methods import Schooling
from ..pilot import EN_ROUTE
from ..policy import Checkpoint
from ..search import SIDEWAYS_OUTPUTS, SearchSettings, Vector, search
from .aims import Aims, with_room
from .cloning import rounded
from .policy import RulesPolicy
from .practice import SIDEWAYS, UPWARD, Outcome, Practice
from .schema import Rule
from .stalling import with_stall_rule
from .tuning import Tuning, within_ranges

DEFAULT_FLIGHTS = 300
_SEARCH = SearchSettings(pairs=8, spread=(0.2, 0.15), step=(1.2, 0.4))
_GENTLENESS = (1.0, 0.4)  # rules that shake the aircraft out of a sounding are tried again, weaker
_CHECKPOINTS = 3
_VALIDATION_FLIGHTS = 8
_LUCK = 0.15  # a later policy is kept unless it validates worse than the best by more than this
_MISLED = 1.0  # practice soon mends a rehearsed policy that validates worse by less than this


def improve(policy: RulesPolicy, schooling: Schooling) -> RulesPolicy:
    """Other stages are left as they are."""
    budget, aims = schooling.flights or DEFAULT_FLIGHTS, Aims.of(policy, schooling)
    practice = Practice(schooling.profile, schooling.seed, aims, schooling.mission)
    keeper = _Keeper(policy, practice, schooling)
    start = with_room(policy, schooling)
    rehearsed, sounded = _rehearse(start, aims, budget, schooling)
    cost_before, cost_after = keeper.offer((start, 0), (rehearsed, sounded))
    if budget - sounded >= 2 * _SEARCH.pairs:
        start = rehearsed if cost_after < cost_before + _MISLED else start
        start = with_stall_rule(start, schooling.profile)
        _practise(keeper, start, practice, range(sounded, budget), schooling)
    return keeper.best


def _rehearse(
    policy: RulesPolicy, aims: Aims, budget: int, schooling: Schooling
) -> tuple[RulesPolicy, int]:
    """The policy after as many rounds as the budget allows, and the flights that they took."""
    from .rehearsal import ROUNDS, Rehearsal  # its optimiser takes a while to import

    for gentleness in _GENTLENESS:
        gentler = _with_feedback_scaled(policy, gentleness)
        soundings = Soundings(gentler.en_route_pilot, schooling.profile, schooling.seed)
        if soundings.dynamics(ROUNDS[0].soundings, schooling.workers):
            break
    else:
        return policy, ROUNDS[0].soundings
    rehearsal, rehearsed = Rehearsal(gentler, schooling.profile, aims, schooling.progress), policy
    rounds = [each for each in ROUNDS if each.soundings <= budget] or ROUNDS[:1]
    for each in rounds:
        if dynamics := soundings.dynamics(each.soundings, schooling.workers):
            rehearsed = _tidied(rehearsal.run(dynamics, each), aims)
            if not policy.trained:  # a trained policy gives way only to a validated one
                schooling.keep(rehearsed)
    return rehearsed, rounds[-1].soundings


def _with_feedback_scaled(policy: RulesPolicy, factor: float) -> RulesPolicy:
    def scaled(rule: Rule) -> float:
        answers_an_error = any(policy.relations[name].two_sided for name in rule.when)
        return factor * rule.then if answers_an_error else rule.then

    stage = policy.en_route
    return policy.with_en_route(stage.but(effects=stage.revalued(scaled).effects))


def _practise(
    keeper: "_Keeper", start: RulesPolicy, practice: Practice, budget: range, schooling: Schooling
) -> None:
    """Policy search in the simulator, for what the model leaves out: steep turns and limits."""
    tuning = Tuning(start, [EN_ROUTE])
    halves = [SIDEWAYS if output in SIDEWAYS_OUTPUTS else UPWARD for output in tuning.outputs]
    learner = _Learner(tuning, practice, np.array(halves))
    rng = chance(Purpose.PRACTICE, schooling.seed)
    flights = len(budget) - len(budget) % (2 * _SEARCH.pairs)
    # Noise moves the values as the root of the steps taken, so a longer search takes smaller ones.
    care = min(math.sqrt(DEFAULT_FLIGHTS / flights), 1.0)
    settings = replace(_SEARCH, step=(care * _SEARCH.step[0], care * _SEARCH.step[1]))
    offered = 0
    for flown, vector in search(
        learner.fly,
        tuning.start,
        tuning.directions,
        flights,
        rng,
        schooling.workers,
        settings,
        learner.credit,
    ):
        if flown * _CHECKPOINTS // flights > offered:
            offered = flown * _CHECKPOINTS // flights
            keeper.offer((_tidied(tuning.policy(vector), practice.aims), budget.start + flown))
        schooling.progress("Practising", flown, flights)


@dataclass(frozen=True)
class _Learner:
    tuning: Tuning
    practice: Practice
    halves: NDArray[np.int_]  # of flying, for each number of the vector

    def fly(self, vector: Vector, episode: int) -> Outcome:
        policy = self.practice.aims.as_bold(self.tuning.policy(vector))
        return self.practice.fly(policy.en_route_pilot(), episode)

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

    def offer(self, *offers: tuple[RulesPolicy, int]) -> list[float]:
        """Takes policies with the flights that each was trained on, and returns their costs."""
        costs = [self._validate(*each) for each in offers]
        self.best = self.best.but(learning_curve=list(self._curve), scores={})
        self._schooling.keep(self.best)
        return costs

    def _validate(self, policy: RulesPolicy, flown: int) -> float:
        fly = partial(_validation_flight, self._practice, policy)
        outcomes = list(self._schooling.workers.map(fly, range(_VALIDATION_FLIGHTS)))
        misses_ft = np.concatenate([outcome.misses_ft for outcome in outcomes])
        median_ft = miss_quantile(misses_ft, 0.5)
        self._curve.append(
            Checkpoint(
                flights=self._flown_before + flown,
                median_miss_ft=median_ft and round(median_ft, 2),
                passed=round(float(np.mean(misses_ft <= 100)), 3),
            )
        )
        cost = float(np.mean([self._practice.cost(outcome) for outcome in outcomes]))
        self._least_cost = min(self._least_cost, cost)
        if cost <= self._least_cost + _LUCK:
            self.best = policy
        return cost


def _tidied(policy: RulesPolicy, aims: Aims) -> RulesPolicy:
    return rounded(policy.with_en_route(within_ranges(aims.as_bold(policy).en_route)))


def _validation_flight(practice: Practice, policy: RulesPolicy, episode: int) -> Outcome:
    return practice.fly(policy.en_route_pilot(), episode, Purpose.VALIDATION)
