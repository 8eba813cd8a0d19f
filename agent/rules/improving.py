"""Reinforcement learning of rule values, in headless flight."""

from functools import partial

from ...missions.courses import Purpose, chance
from ..methods import Schooling
from ..search import Vector, search
from .cloning import rounded
from .policy import RulesPolicy
from .practice import Practice
from .tuning import Tuning

DEFAULT_FLIGHTS = 800


def improve(policy: RulesPolicy, schooling: Schooling) -> RulesPolicy:
    budget = schooling.flights or DEFAULT_FLIGHTS
    tuning, practice = Tuning(policy), Practice(schooling.profile, schooling.seed)
    rng = chance(Purpose.PRACTICE, schooling.seed)
    cost = partial(_cost, tuning, practice)
    for flown, vector in search(
        cost, tuning.start, tuning.directions, budget, rng, schooling.workers
    ):
        policy = tuning.policy(vector)
        schooling.progress("Practising", flown, budget)
    return rounded(policy)


def _cost(tuning: Tuning, practice: Practice, vector: Vector, episode: int) -> float:
    return practice.cost(tuning.policy(vector), episode)
