"""Practice for trees. Their tests stay as cloned, and only the positions at the leaves move."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...aircraft.profile import Profile
from ...aircraft.state import CONTROL_RANGE, STICK
from ...bridges.headless import headless
from ...bridges.weather import PAPER
from ...missions.courses import random_course
from ...missions.scoring import find_passes, stick_travel_per_s
from ..flight import fly
from ..lessons import circuit_lessons
from ..methods import Schooling
from ..pilot import EN_ROUTE
from ..search import Vector
from ..stages.drills import DRILLS, Costs, Drill
from ..stages.policy import StagedPolicy, missing_stages
from ..stages.practising import practise
from .cloning import clone
from .policy import Leaf, TreesPolicy, bounds_of, tested_by

DEFAULT_FLIGHTS = 400
_LOST_FT = 3000.0
_NUDGE = 0.5  # of the spread of a tree's positions


def improve(policy: TreesPolicy, schooling: Schooling) -> TreesPolicy:
    if schooling.mission and missing_stages(policy, schooling.mission):
        policy = clone(circuit_lessons(schooling), schooling, policy)
    flights = schooling.flights or DEFAULT_FLIGHTS
    return practise(policy, (_WINDOWS, *DRILLS), _LeafTuning.of, flights, schooling)


def _fly_windows(policy: StagedPolicy, profile: Profile, rng: np.random.Generator) -> Costs:
    mission = random_course(profile, rng, leg_count=2)
    simulator = headless(profile, PAPER, int(rng.integers(2**63)))
    limit_s = 8 * profile.course_unit_ft / profile.true_airspeed_fps
    trace = fly(policy.pilot(), simulator, mission, profile, limit_s=limit_s)
    offsets_ft = np.abs([each[:2] for each in find_passes(trace, mission.waypoints)])
    sideways, upward = np.log(2 + np.minimum(offsets_ft, _LOST_FT)).mean(axis=0).tolist()
    travel = stick_travel_per_s(trace)
    return {EN_ROUTE: (sideways + travel, upward + travel)}


_WINDOWS = Drill("windows", (EN_ROUTE,), 1.0, _fly_windows)


@dataclass(frozen=True)
class _LeafTuning:
    """Each number shifts a whole tree, or tilts it along one of the quantities that it tests."""

    base: TreesPolicy
    places: list[tuple[str, str]]  # each number's stage and control
    shapes: list[Vector]  # how each number moves the leaves

    @staticmethod
    def of(policy: TreesPolicy, stages: tuple[str, ...]) -> "_LeafTuning":
        moves = [
            ((stage, control), shape)
            for stage in stages
            for control, leaves in policy.stages[stage].items()
            if control in (*STICK, "throttle")
            for shape in _shapes(leaves)
        ]
        return _LeafTuning(policy, [place for place, _ in moves], [shape for _, shape in moves])

    @property
    def start(self) -> Vector:
        return np.zeros(len(self.places))

    @property
    def directions(self) -> Vector:
        return np.eye(len(self.places))

    def policy(self, vector: Vector) -> TreesPolicy:
        shifts: dict[tuple[str, str], Vector] = {}
        for place, shape, number in zip(self.places, self.shapes, vector, strict=True):
            shifts[place] = shifts.get(place, 0) + number * shape
        stages = {name: dict(trees) for name, trees in self.base.stages.items()}
        for (stage, control), shift in shifts.items():
            leaves = stages[stage][control]
            moved = np.clip([leaf.then for leaf in leaves] + shift, *CONTROL_RANGE[control])
            stages[stage][control] = [
                leaf.but(then=then)
                for leaf, then in zip(leaves, moved.round(4).tolist(), strict=True)
            ]
        return self.base.but(stages=stages)


def _shapes(leaves: list[Leaf]) -> Iterator[Vector]:
    if len(leaves) < 2:
        return
    positions = np.array([leaf.then for leaf in leaves])
    nudge = _NUDGE * positions.std()
    yield np.full(len(leaves), nudge / 4)
    yield positions - np.median(positions)
    aboves, belows = bounds_of(leaves, tested_by(leaves))
    for above, below in zip(aboves.T, belows.T, strict=True):
        edges = np.r_[above, below]
        least, most = edges[np.isfinite(edges)].min(), edges[np.isfinite(edges)].max()
        middles = (np.clip(above, least, most) + np.clip(below, least, most)) / 2
        yield nudge * (middles - np.median(middles)) / (middles.std() or 1.0)
