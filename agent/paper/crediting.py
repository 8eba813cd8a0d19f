"""Action values from whole legs, in place of rQ's step-by-step backups.

    for each leg:
        in each r-state draw one r-action, better ones more often, and keep to it for the leg
        at the goal, reward each axis by how nearly it passed
        Q(S, A) <- the mean reward of legs that chose A in S, less that of all legs through S

An r-state covers many situations, so the next r-state says little of where an action leads. The
goal does, provided that the choice was held for long enough to matter.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log
from random import Random
from typing import NamedTuple

from ...aircraft.profile import Profile
from ...bridges.weather import PAPER
from ...missions.courses import Purpose, chance
from ...missions.mission import Mission
from .policy import PaperPolicy
from .sortie import LOST, Misses, Sortie
from .table import Pair, RState, Table

_FINE_FT = 10.0  # misses much smaller than this are all as good as each other
_GRACE_UNITS = 1.7  # of the course's unit: time to turn toward a goal before giving it up
_STARTING_LEGS = 4  # a starting value counts for as much as this many legs
_BASELINE_RATE = 0.1


class Leg(NamedTuple):
    window: int
    misses: Misses
    pairs: list[set[Pair]]  # that each task chose, and their mirror images


def reward(miss_ft: float) -> float:
    return -log(_FINE_FT + miss_ft)


@dataclass(frozen=True)
class LegFlights:
    """A numbered series of flights. At a `temperature` of 0 they always make the best move."""

    policy: PaperPolicy  # for its r-space; the values are in `tables`
    tables: Sequence[Table]
    profile: Profile
    mission: Mission
    seed: int
    purpose: Purpose
    temperature: float = 0.0

    def fly(self, number: int) -> list[Leg]:
        profile, policy = self.profile, self.policy
        rng = chance(self.purpose, self.seed, number)
        grace_s = _GRACE_UNITS * profile.course_unit_ft / profile.true_airspeed_fps
        grace_steps = round(grace_s / policy.decision_s)
        sortie, legs = Sortie(policy, profile, self.mission, PAPER, rng, grace_steps), []
        while not sortie.over:
            legs.append(self._fly_leg(sortie))
        return legs

    def _fly_leg(self, sortie: Sortie) -> Leg:
        window, misses = sortie.situation.target.window, None
        held: list[dict[RState, float]] = [{}, {}]
        pairs: list[set[Pair]] = [set(), set()]
        while not (misses or sortie.over):
            situation, offsets = sortie.situation, []
            for axis, table in enumerate(self.tables):
                state = table.r_state(situation)
                if state in table.values and state not in held[axis]:
                    held[axis][state] = table.offsets[self._draw(table, state, sortie.choices)]
                    pairs[axis].update(table.pairs(situation, held[axis][state]))
                offsets.append(held[axis].get(state, 0.0))
            misses = sortie.step(*offsets)
        return Leg(window, misses or LOST, pairs)

    def _draw(self, table: Table, state: RState, rng: Random) -> int:
        if not self.temperature:
            return table.best(state)
        values = table.values[state]
        highest = max(values.values())
        weights = [exp((value - highest) / self.temperature) for value in values.values()]
        return rng.choices(list(values), weights)[0]


class Credit:
    """Learns one task's values from legs."""

    def __init__(self, table: Table) -> None:
        self._values = table.values
        self._starting = {state: dict(values) for state, values in table.values.items()}
        self._usual: dict[int, float] = {}  # the recent reward at each window
        self._legs: defaultdict[Pair, int] = defaultdict(int)
        self._earned: defaultdict[Pair, float] = defaultdict(float)

    def learn(self, window: int, miss_ft: float, pairs: set[Pair]) -> None:
        surplus = reward(miss_ft) - self._usual.setdefault(window, reward(miss_ft))
        self._usual[window] += _BASELINE_RATE * surplus
        known = [(state, move) for state, move in pairs if move in self._values.get(state, ())]
        for pair in known:
            self._legs[pair] += 1
            self._earned[pair] += surplus
        for state in {state for state, _ in known}:
            self._revalue(state)

    def _revalue(self, state: RState) -> None:
        legs, earned, starting = self._legs, self._earned, self._starting[state]
        mean = sum(earned[state, each] for each in starting)
        mean /= sum(legs[state, each] for each in starting)
        for move, start in starting.items():
            gain = earned[state, move] - mean * legs[state, move]
            value = (gain + _STARTING_LEGS * start) / (legs[state, move] + _STARTING_LEGS)
            self._values[state][move] = round(value, 4)
