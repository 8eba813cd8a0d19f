"""Scored flights of the experiments' policies and of the random baselines, with no guard."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ....aircraft.files import Document, read_yaml, write_text, yaml_text
from ....bridges.headless import headless
from ....bridges.weather import PAPER
from ....missions.courses import Purpose, chance
from ....missions.geodesy import lines_between
from ....missions.loading import load_mission
from ....missions.mission import Mission
from ....missions.scoring import find_passes
from ....missions.trace import Trace
from ...flight import fly
from ..pilot import Choose, best_move
from ..policy import PaperPolicy
from ..sortie import LOST
from ..table import RState, Table
from .runs import Run

MISSIONS = ("eight-goals", "four-goals")


class Contender(NamedTuple):
    experiment: int
    trained: float  # the share of the run's flights after which its policy is taken
    gusts_fps: tuple[int, ...]
    at_random: bool = False


CONTENDERS = {
    "midway": Contender(1, 0.5, (0, 5, 10)),
    "turbulent": Contender(1, 1, (10,)),
    "calm": Contender(2, 1, (5, 10)),
    "unexplored": Contender(3, 1, (10,)),
    "every": Contender(4, 1, (10,)),
    "seeded": Contender(5, 1, (10,)),
    "random-cloned": Contender(1, 0, (5, 10), at_random=True),
    "random-every": Contender(4, 0, (5, 10), at_random=True),
}


class Scores(Document):
    misses_ft: dict[str, dict[int, list[list[float]]]]  # by mission, gusts, flight and goal


def random_moves(rng: np.random.Generator) -> Choose:
    def choose(table: Table, state: RState) -> int | None:
        moves = sorted(table.values.get(state, ()))
        return moves[rng.integers(len(moves))] if moves else None

    return choose


@dataclass(frozen=True)
class Entry:
    """One contender on one seed."""

    name: str
    run: Run

    @property
    def file(self) -> Path:
        return self.run.folder / f"scores-{self.name}.yaml"

    def scores(self) -> Scores:
        return Scores.checked(read_yaml(self.file), self.file)

    def policy(self) -> PaperPolicy:
        setting = self.run.setting
        block = int(CONTENDERS[self.name].trained * setting.blocks)
        path = self.run.policy_file(setting.flown_by(block))
        return PaperPolicy.checked(read_yaml(path), path)

    def score(self) -> None:
        policy, misses_ft = self.policy(), {}
        for name in MISSIONS:
            mission = load_mission(name, self.run.profile)
            misses_ft[name] = {
                gust_fps: [
                    _misses_ft(self.fly(policy, mission, gust_fps, number), mission)
                    for number in range(self.run.setting.trials if gust_fps else 1)  # calm repeats
                ]
                for gust_fps in CONTENDERS[self.name].gusts_fps
            }
        write_text(self.file, yaml_text(Scores(misses_ft=misses_ft).plain()))

    def fly(self, policy: PaperPolicy, mission: Mission, gust_fps: float, number: int) -> Trace:
        profile, rng = self.run.profile, chance(Purpose.SCORING, self.run.seed, number)
        simulator = headless(profile, PAPER.but(gust_fps=gust_fps), int(rng.integers(2**63)))
        pilot = policy.pilot(random_moves(rng) if CONTENDERS[self.name].at_random else best_move)
        length_ft = sum(leg.length_ft for leg in lines_between([mission.start, *mission.waypoints]))
        limit_s = self.run.setting.patience * length_ft / profile.true_airspeed_fps
        return fly(pilot, simulator, mission, profile, limit_s=limit_s)


def _misses_ft(trace: Trace, mission: Mission) -> list[float]:
    return [round(min(each.miss_ft, *LOST), 1) for each in find_passes(trace, mission.waypoints)]
