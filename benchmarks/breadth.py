"""Default training on every model in the jsbsim wheel, beside a tuned classical autopilot."""

import time
from functools import partial
from typing import Any

from rpilot import api
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant
from rpilot.bridges.jsbsim.models import wheel_model_names
from rpilot.bridges.weather import ROUGH

from .common import BUNDLED_STICK_TRAVEL, Bench, feet, geometric_mean, percent, print_table

FLIGHTS = 20
PASS_MARK = 0.97


def run(bench: Bench) -> None:
    names = wheel_model_names()
    results = dict(zip(names, bench.workers.map(partial(_kept, bench.alone()), names), strict=True))
    trimmed = {name: each for name, each in results.items() if "cruise" in each}
    header = [
        "Model",
        "Cruise, kt",
        "Slope, degrees",
        "Training CPU s",
        "Passed",
        "Median miss, ft",
    ]
    print_table([*header, "Classical: passed", "Median miss, ft"], map(_row, trimmed.items()))
    flying = {name: each for name, each in trimmed.items() if "rules" in each}
    passing = sum(each["rules"]["passed"] >= PASS_MARK for each in flying.values())
    ratios = [
        each["rules"]["median_miss_ft"] / each["classical"]["median_miss_ft"]
        for name, each in flying.items()
        if name not in BUNDLED_STICK_TRAVEL
        and all("median_miss_ft" in each[pilot] for pilot in ("rules", "classical"))
    ]
    print(f"{passing} of the {len(trimmed)} models that trim pass {percent(PASS_MARK)} of windows.")
    print(f"Miss over classical, {len(ratios)} unbundled models: {geometric_mean(ratios):.2f}\n")
    refused = [
        [name, each["refusal"], f"{each['cpu_s']:.0f}"]
        for name, each in results.items()
        if "refusal" in each
    ]
    print_table(["Model", "Refusal", "CPU s"], refused)


def _row(item: tuple[str, dict[str, Any]]) -> list[object]:
    name, result = item
    row = [name, *(f"{result['cruise'][key]:g}" for key in ("airspeed_kt", "slope_deg"))]
    row.append(f"{result['cpu_s']:.0f}")
    for card in (result.get("rules"), result.get("classical")):
        row += (
            [percent(card["passed"]), feet(card.get("median_miss_ft"))] if card else ["fails", ""]
        )
    return list(row)


def _kept(bench: Bench, name: str) -> dict[str, Any]:
    return bench.kept(f"breadth-{name}", partial(_measure, bench, name))


def _measure(bench: Bench, name: str) -> dict[str, Any]:
    began_s = time.process_time()
    try:
        profile = load_profile(name)
    except api.Refusal as refusal:
        return {"refusal": str(refusal), "cpu_s": time.process_time() - began_s}
    result: dict[str, Any] = {"cruise": profile.cruise.plain()}
    pilots = {}
    try:
        pilots["rules"] = Entrant.policy(api.train(aircraft=profile, workers=1), profile)
    except api.Refusal as refusal:
        result["refusal"] = str(refusal)
    result["cpu_s"] = time.process_time() - began_s
    pilots["classical"] = bench.classical(profile)
    return result | {
        key: bench.score(each, profile, ROUGH, FLIGHTS).plain() for key, each in pilots.items()
    }
