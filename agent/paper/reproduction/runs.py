"""Training for the five experiments, in blocks that are saved as they end."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from ....aircraft.files import Document, Versioned, read_yaml, write_text, yaml_text
from ....aircraft.profile import Profile
from ....bridges.weather import CALM, PAPER
from ....missions.mission import Mission
from ...lessons import LESSON_COUNT, instructor_lessons
from ...methods import Schooling
from ..cloning import printed_space, taught
from ..episodes import GOAL_REWARD, Episodes
from ..exploring import EXPLORATORY_FLIGHTS, explored
from ..policy import PaperPolicy
from ..table import INITIAL_VALUE

EXPERIMENTS = {
    1: "Cloned and explored r-actions, in turbulence",
    2: "As 1, without turbulence",
    3: "As 1, without exploration",
    4: "All 1,200 r-actions",
    5: "As 4, with Q seeded from the traces",
}


class Setting(Versioned):
    """How large the reproduction is."""

    flights: int = Field(default=3000, ge=1)  # of training, in each run
    blocks: int = Field(default=12, ge=2)  # points on a learning curve
    first_seeds: int = Field(default=5, ge=1)  # for experiment 1
    other_seeds: int = Field(default=2, ge=1)
    lessons: int = Field(default=LESSON_COUNT, ge=1)
    exploratory_flights: int = Field(default=EXPLORATORY_FLIGHTS, ge=1)
    trials: int = Field(default=20, ge=1)  # scored flights, for each seed of each table cell
    patience: float = Field(default=3, gt=0)  # a scored flight's time, over the straight lines'

    def seeds(self, experiment: int) -> range:
        return range(self.first_seeds if experiment == 1 else self.other_seeds)

    def flown_by(self, block: int) -> int:
        return block * self.flights // self.blocks

    @property
    def midway(self) -> int:
        return self.flown_by(self.blocks // 2)


QUICK = Setting(
    flights=4,
    blocks=2,
    first_seeds=2,
    other_seeds=1,
    lessons=1,
    exploratory_flights=1,
    trials=1,
    patience=0.3,
)


class Block(Document):
    """The share of goals crossed within the tolerance, while training."""

    aileron: float  # horizontally
    elevator: float  # vertically
    both: float


class Saved(Document):
    blocks: list[Block] = []
    policy: PaperPolicy


@dataclass(frozen=True)
class Run:
    """One experiment on one seed."""

    experiment: int
    seed: int
    setting: Setting
    profile: Profile
    mission: Mission
    root: Path

    @property
    def folder(self) -> Path:
        return self.root / f"experiment-{self.experiment}" / f"seed-{self.seed}"

    def policy_file(self, flights: int) -> Path:
        return self.folder / f"policy-after-{flights}.yaml"

    def saved(self) -> Saved | None:
        path = self.folder / "progress.yaml"
        return Saved.checked(read_yaml(path), path) if path.exists() else None

    def train_block(self) -> None:
        setting, saved = self.setting, self.saved() or self._begin()
        weather = CALM if self.experiment == 2 else PAPER
        episodes = Episodes(saved.policy, self.profile, self.mission, self.seed, weather)
        numbers = range(*(setting.flown_by(len(saved.blocks) + end) for end in (0, 1)))
        tables = saved.policy.tables()
        passes = [misses for number in numbers for misses in episodes.fly(tables, number)]
        goals, window_ft = len(numbers) * len(self.mission.waypoints), self.mission.window_ft
        block = Block(
            aileron=sum(sideways_ft <= window_ft for sideways_ft, _ in passes) / goals,
            elevator=sum(vertical_ft <= window_ft for _, vertical_ft in passes) / goals,
            both=sum(max(misses) <= window_ft for misses in passes) / goals,
        )
        policy = saved.policy.holding(tables)
        if numbers.stop in (setting.midway, setting.flights):
            policy.save(self.policy_file(numbers.stop))
        saved = Saved(blocks=[*saved.blocks, block], policy=policy)
        write_text(self.folder / "progress.yaml", yaml_text(saved.plain()))

    def _begin(self) -> Saved:
        profile, setting = self.profile, self.setting
        policy = printed_space(profile).but(seed=self.seed)
        if self.experiment != 4:
            schooling = Schooling(profile, self.seed, mission=self.mission)
            policy = taught(policy, instructor_lessons(schooling, setting.lessons), profile)
        if self.experiment in (1, 2):
            policy = explored(policy, profile, self.mission, self.seed, setting.exploratory_flights)
        if self.experiment in (4, 5):
            policy = with_every_r_action(policy)
        self.folder.mkdir(parents=True, exist_ok=True)
        policy.save(self.policy_file(0))
        return Saved(policy=policy)


def with_every_r_action(policy: PaperPolicy) -> PaperPolicy:
    """Every move in every r-state. The oftener a pilot made one, the higher its value."""
    tables = policy.tables()
    for table in tables:
        moves = range(len(table.moves))
        for state in table.r_states():
            visits = sum(table.seen[state, move] for move in moves) or 1
            table.values[state] = {
                move: INITIAL_VALUE + GOAL_REWARD * table.seen[state, move] / visits
                for move in moves
            }
    return policy.holding(tables)
