"""The whole reproduction, as a folder that fills up and can be taken up again."""

from functools import cached_property
from pathlib import Path

import numpy as np

from ....aircraft.errors import Refusal
from ....aircraft.files import claim, read_yaml, write_text, yaml_text
from ....aircraft.profile import Profile
from ....missions.loading import load_mission
from ...methods import Progress
from ...workers import Workers
from .runs import EXPERIMENTS, Run, Saved, Setting
from .scoring import CONTENDERS, MISSIONS, Entry, Scores


class Study:
    def __init__(self, folder: Path, setting: Setting, profile: Profile) -> None:
        self.folder, self.setting, self.profile = folder, setting, profile
        mission = load_mission(MISSIONS[0], profile)
        self.runs = {
            number: [
                Run(number, seed, setting, profile, mission, folder)
                for seed in setting.seeds(number)
            ]
            for number in EXPERIMENTS
        }
        self.entries = {
            name: [Entry(name, run) for run in self.runs[contender.experiment]]
            for name, contender in CONTENDERS.items()
        }

    def complete(self, workers: Workers, progress: Progress) -> None:
        """Do whatever the folder does not hold yet."""
        self._claim_folder()
        runs = [run for each in self.runs.values() for run in each]
        blocks = [len(saved.blocks) if (saved := run.saved()) else 0 for run in runs]
        done, total = sum(blocks), len(runs) * self.setting.blocks
        progress("Training", done, total)
        for block in range(self.setting.blocks):
            due = [run for run, begun in zip(runs, blocks, strict=True) if begun <= block]
            for _ in workers.map(Run.train_block, due):
                progress("Training", done := done + 1, total)
        entries = [entry for each in self.entries.values() for entry in each]
        unscored = [entry for entry in entries if not entry.file.exists()]
        done = len(entries) - len(unscored)
        for _ in workers.map(Entry.score, unscored):
            progress("Scoring", done := done + 1, len(entries))

    def _claim_folder(self) -> None:
        path = self.folder / "setting.yaml"
        if path.exists():
            if Setting.checked(read_yaml(path), path) != self.setting:
                raise Refusal(f"{self.folder} holds a reproduction of another size; name a new one")
        elif self.folder.is_dir() and any(self.folder.iterdir()):
            raise Refusal(f"{self.folder} holds other files; name a new or an empty folder")
        else:
            claim(path, overwrite=False)
            write_text(path, yaml_text(self.setting.plain()))

    @cached_property
    def trained(self) -> dict[int, list[Saved]]:
        return {
            number: [saved for run in runs if (saved := run.saved())]
            for number, runs in self.runs.items()
        }

    @cached_property
    def _scores(self) -> dict[str, list[Scores]]:
        return {name: [entry.scores() for entry in each] for name, each in self.entries.items()}

    def passed(
        self, name: str, mission: str, gust_fps: int, within_ft: float, goal: int | None = None
    ) -> list[float]:
        """For each seed, the percentage of scored flights' goals, or of one goal, passed."""
        goals = slice(None) if goal is None else goal
        tables = (np.array(scores.misses_ft[mission][gust_fps]) for scores in self._scores[name])
        return [100 * float((table[:, goals] <= within_ft).mean()) for table in tables]

    def curves(self, experiment: int, axis: str) -> list[list[float]]:
        """For each seed and block, the percentage of goals crossed while training."""
        runs = self.trained[experiment]
        return [[100 * getattr(block, axis) for block in saved.blocks] for saved in runs]

    def settled(self, experiment: int) -> list[float]:
        """For each seed, the percentage of goals crossed in the second half of training."""
        half = self.setting.blocks // 2
        return [float(np.mean(curve[half:])) for curve in self.curves(experiment, "both")]
