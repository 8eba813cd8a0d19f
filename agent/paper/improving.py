"""Reinforcement learning of action values, by either preset."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ...missions.courses import Purpose
from ...missions.mission import Mission
from ..methods import Schooling
from ..policy import Checkpoint
from .crediting import Credit, LegFlights, reward
from .episodes import Episodes
from .policy import PaperPolicy
from .sortie import LOST, Misses

PRINTED_FLIGHTS = 1500
LEG_FLIGHTS = 320

_PRINTED_BLOCK = 100  # flights between saves
_BATCH = 4  # flights that share one set of values, and so can be flown at once
_CHECKS = 4
_CHECK_FLIGHTS = 4
_TEMPERATURES = (0.2, 0.08)  # at the start and at the end


def improved_by_rq(policy: PaperPolicy, mission: Mission, schooling: Schooling) -> PaperPolicy:
    """Each flight learns from the one before, so this uses one core. The last policy is kept."""
    flown = _flown(policy)
    budget, tables = schooling.flights or PRINTED_FLIGHTS, policy.tables()
    episodes = Episodes(policy, schooling.profile, mission, schooling.seed)
    for first, end in pairwise([*range(0, budget, _PRINTED_BLOCK), budget]):
        flights = []
        for number in range(first, end):
            flights.append(episodes.fly(tables, flown + number))
            schooling.progress("Practising", number + 1, budget)
        point = _checkpoint(flown + end, _misses_ft(flights, mission), mission)
        policy = policy.holding(tables).but(learning_curve=[*policy.learning_curve, point])
        schooling.keep(policy)
    return policy


def improved_by_legs(policy: PaperPolicy, mission: Mission, schooling: Schooling) -> PaperPolicy:
    """The policy that did best on validation flights is kept, which may be the one given."""
    flown, curve = _flown(policy), list(policy.learning_curve)
    budget, tables = schooling.flights or LEG_FLIGHTS, policy.tables()
    credits = [Credit(table) for table in tables]
    given = policy, tables, schooling.profile, mission, schooling.seed
    best, best_reward, done = policy, -np.inf, 0
    for due in sorted({budget * check // _CHECKS for check in range(_CHECKS + 1)}):
        while done < due:
            hot, cold = _TEMPERATURES
            practice = LegFlights(*given, Purpose.PRACTICE, hot * (cold / hot) ** (done / budget))
            numbers = range(flown + done, flown + min(done + _BATCH, due))
            for legs in list(schooling.workers.map(practice.fly, numbers)):
                for leg in legs:
                    for credit, miss_ft, pairs in zip(credits, leg.misses, leg.pairs, strict=True):
                        credit.learn(leg.window, miss_ft, pairs)
            done += len(numbers)
            schooling.progress("Practising", done, budget)
        checks = LegFlights(*given, Purpose.VALIDATION)
        flights = schooling.workers.map(checks.fly, range(_CHECK_FLIGHTS))
        misses_ft = _misses_ft([[leg.misses for leg in legs] for legs in flights], mission)
        curve.append(_checkpoint(flown + done, misses_ft, mission))
        if (earned := sum(map(reward, misses_ft))) > best_reward:
            best, best_reward = policy.holding(tables), earned
        best = best.but(learning_curve=list(curve))
        schooling.keep(best)
    return best


def _flown(policy: PaperPolicy) -> int:
    return policy.learning_curve[-1].flights if policy.learning_curve else 0


def _misses_ft(flights: Sequence[list[Misses]], mission: Mission) -> list[float]:
    goals = len(mission.waypoints)
    return [max(each) for passes in flights for each in passes + [LOST] * (goals - len(passes))]


def _checkpoint(flights: int, misses_ft: list[float], mission: Mission) -> Checkpoint:
    median_ft = float(np.median(misses_ft))
    return Checkpoint(
        flights=flights,
        median_miss_ft=round(median_ft, 1) if median_ft < max(LOST) else None,
        passed=round(float(np.mean(np.array(misses_ft) <= mission.window_ft)), 3),
    )
