"""Default training on every model in the jsbsim wheel, beside a tuned classical autopilot."""

import math
import time
from functools import partial
from statistics import median
from typing import Any, NamedTuple

from rpilot import api
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant
from rpilot.aircraft.profile import Profile
from rpilot.bridges.jsbsim.models import wheel_model_names
from rpilot.bridges.weather import ROUGH

from .common import BUNDLED_STICK_TRAVEL, Bench, feet, geometric_mean, percent, print_table

SEEDS = 3
FLIGHTS = 20
PASS_MARK = 0.97


class Score(NamedTuple):
    passed: float = 0.0  # as when training fails
    median_miss_ft: float = math.inf


class Flown(NamedTuple):
    profile: Profile
    rules: list[Score]  # for each seed
    classical: Score

    @property
    def miss_ft(self) -> float:
        return median(each.median_miss_ft for each in self.rules)


def run(bench: Bench) -> None:
    names, alone = wheel_model_names(), bench.alone()
    surveys = dict(zip(names, bench.workers.map(partial(_survey, alone), names), strict=True))
    profiles = [Profile(**each["profile"]) for each in surveys.values() if "profile" in each]
    flown = list(bench.workers.map(partial(_fly, alone), profiles))
    header = ["Model", "Cruise, kt", "Slope, degrees", "Passed, worst seed", "Median miss, ft"]
    print_table([*header, "Classical: passed", "Median miss, ft"], map(_row, flown))
    passing = [sum(each.rules[seed].passed >= PASS_MARK for each in flown) for seed in range(SEEDS)]
    print(f"Of {len(flown)} models, these pass {percent(PASS_MARK)}, seed by seed: {passing}")
    ratios = [
        each.miss_ft / each.classical.median_miss_ft
        for each in flown
        if each.profile.name not in BUNDLED_STICK_TRAVEL
        and math.isfinite(each.miss_ft + each.classical.median_miss_ft)
    ]
    print(f"Miss over classical, {len(ratios)} unbundled models: {geometric_mean(ratios):.2f}\n")
    refused = [
        [name, each["refusal"], f"{each['cpu_s']:.0f}"]
        for name, each in surveys.items()
        if "refusal" in each
    ]
    print_table(["Model", "Refusal", "CPU s"], refused)


def _row(flown: Flown) -> list[object]:
    cruise, classical = flown.profile.cruise, flown.classical
    return [
        flown.profile.name,
        f"{cruise.airspeed_kt:g}",
        f"{cruise.slope_deg:g}",
        percent(min(each.passed for each in flown.rules)),
        feet(flown.miss_ft),
        percent(classical.passed),
        feet(classical.median_miss_ft),
    ]


def _survey(bench: Bench, name: str) -> dict[str, Any]:
    def measure() -> dict[str, Any]:
        began_s = time.process_time()
        try:
            return {"profile": load_profile(name).plain()}
        except api.Refusal as refusal:
            return {"refusal": str(refusal), "cpu_s": time.process_time() - began_s}

    return bench.kept(f"survey-{name}", measure)


def _fly(bench: Bench, profile: Profile) -> Flown:
    def score(entrant: Entrant) -> Score:
        card = bench.score(entrant, profile, ROUGH, FLIGHTS)
        return Score(card.passed, card.median_miss_ft or math.inf)

    def trained(seed: int) -> Score:
        try:
            return score(Entrant.policy(api.train(aircraft=profile, seed=seed, workers=1), profile))
        except api.Refusal:
            return Score()

    name = f"breadth-{profile.name}"
    rules = [bench.kept(f"{name}-{seed}", partial(trained, seed)) for seed in range(SEEDS)]
    classical = bench.kept(f"{name}-classical", lambda: score(bench.classical(profile)))
    return Flown(profile, [Score(*each) for each in rules], Score(*classical))
