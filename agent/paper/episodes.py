"""The paper's training flights: two rQ learners in one aircraft, and its rewards."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...aircraft.profile import Profile
from ...bridges.weather import PAPER, Weather
from ...missions.courses import Purpose, chance
from ...missions.mission import Mission
from .policy import PaperPolicy
from .rq import PRINTED, RQ, Constants
from .sortie import Misses, Sortie
from .table import Table

GOAL_REWARD = 20.0
STEP_REWARD = -1.0
FAILURE_REWARD = -10.0  # for a crash, or an r-state with no r-action


@dataclass(frozen=True)
class Episodes:
    """A numbered series of training flights. A number fixes the air and every random choice."""

    policy: PaperPolicy
    profile: Profile
    mission: Mission
    seed: int
    weather: Weather = PAPER
    constants: Constants = PRINTED
    shared_reward: bool = False  # both learners need the whole window, not just their own axis

    def fly(self, tables: Sequence[Table], number: int) -> list[Misses]:
        """Learn in `tables` from one flight. Returns the misses at the goals that it passed."""
        rng = chance(Purpose.PRACTICE, self.seed, number)
        sortie = Sortie(self.policy, self.profile, self.mission, self.weather, rng)
        learners = [RQ(table.values, self.constants, sortie.choices) for table in tables]
        states = [table.r_state(sortie.situation) for table in tables]
        passes = []
        while not sortie.over:
            # A learner with no r-action leaves its stick at trim, and the other flies on.
            acting = [state in table.values for table, state in zip(tables, states, strict=True)]
            offsets = [
                table.offsets[learner.choose(state)] if acts else 0.0
                for table, learner, state, acts in zip(
                    tables, learners, states, acting, strict=True
                )
            ]
            if misses := sortie.step(*offsets):
                passes.append(misses)
            for axis, table in enumerate(tables):
                states[axis] = state = table.r_state(sortie.situation)
                if not acting[axis]:
                    continue
                reward = GOAL_REWARD if misses and self._crossed(misses, axis) else STEP_REWARD
                if sortie.crashed or not (sortie.over or state in table.values):
                    learners[axis].learn(FAILURE_REWARD, None)
                else:
                    learners[axis].learn(reward, None if sortie.over else state)
        return passes

    def _crossed(self, misses: Misses, axis: int) -> bool:
        return (max(misses) if self.shared_reward else misses[axis]) <= self.mission.window_ft
