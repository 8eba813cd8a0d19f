"""What the sections of the benchmark share."""

import json
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rpilot.agent.trials import Entrant, Trial
from rpilot.agent.workers import Workers
from rpilot.aircraft.files import write_text
from rpilot.aircraft.profile import Profile
from rpilot.bridges.weather import Weather
from rpilot.missions.scorecard import Scorecard

from . import classical

SCORING_SEED = 2004
# The stick travel that the classical autopilot is tuned for: the published figures to beat.
BUNDLED_STICK_TRAVEL = {
    "J3Cub": 0.21,
    "c172p": 0.20,
    "OV10": 0.17,
    "t6texan2": 0.10,
    "737": 0.13,
    "f16": 0.18,
}
OTHER_STICK_TRAVEL = 0.2


@dataclass(frozen=True)
class Bench:
    workers: Workers
    folder: Path  # keeps finished pieces, so that an interrupted run goes on where it stopped

    def kept(self, name: str, measure: Callable[[], Any]) -> Any:
        path = self.folder / f"{name}.json"
        if not path.exists():
            write_text(path, json.dumps(measure()))
        return json.loads(path.read_text(encoding="utf-8"))

    def classical(self, profile: Profile, seed: int = 0) -> Entrant:
        travel = BUNDLED_STICK_TRAVEL.get(profile.name, OTHER_STICK_TRAVEL)
        gains = self.kept(
            f"gains-{profile.name}-{seed}", lambda: classical.tune(profile, travel, seed)
        )
        return classical.entrant(classical.Gains(*gains), profile)

    def alone(self) -> "Bench":
        """For use inside a worker."""
        return Bench(Workers(1), self.folder)

    def score(
        self, entrant: Entrant, profile: Profile, weather: Weather, flights: int
    ) -> Scorecard:
        return Trial(entrant, profile, weather, seed=SCORING_SEED).scorecard(flights, self.workers)


def feet(miss_ft: float | None) -> str:
    if miss_ft is None or miss_ft == math.inf:
        return "never"
    return f"{miss_ft:.2f}" if miss_ft < 10 else f"{miss_ft:.0f}"


def percent(share: float) -> str:
    return f"{100 * share:.1f} %"


def geometric_mean(values: Iterable[float]) -> float:
    logs = [math.log(value) for value in values]
    return math.exp(sum(logs) / len(logs))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)
