"""The bundled policies beside the tuned classical autopilot, on the same flights."""

from functools import partial

from rpilot.agent.methods import load_policy
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant
from rpilot.bridges.weather import PAPER, ROUGH
from rpilot.missions.scorecard import Scorecard

from .common import BUNDLED_STICK_TRAVEL, Bench, feet, geometric_mean, percent, print_table

FLIGHTS = 100
TUNING_SEEDS = 3


def run(bench: Bench) -> None:
    results = list(bench.workers.map(partial(_measure, bench.alone()), BUNDLED_STICK_TRAVEL))
    rows = [
        [
            name,
            pilot,
            f"{feet(paper.median_miss_ft)} / {feet(paper.p95_miss_ft)}",
            percent(paper.passed),
            f"{feet(rough.median_miss_ft)} / {feet(rough.p95_miss_ft)}",
            percent(rough.passed),
            f"{rough.stick_travel_per_s:.3f}",
            f"{rough.rudder_travel_per_s:.3f}",
        ]
        for name, cards in zip(BUNDLED_STICK_TRAVEL, results, strict=True)
        for pilot, (paper, rough) in cards.items()
    ]
    header = ["Aircraft", "Pilot", "`paper` median / 95 %, ft", "Passed"]
    print_table(
        [*header, "`rough` median / 95 %, ft", "Passed", "Stick travel", "Rudder travel"], rows
    )
    for key in ("median_miss_ft", "stick_travel_per_s"):
        ratios = [
            getattr(each["rules"][1], key) / getattr(each["classical"][1], key) for each in results
        ]
        print(
            f"`rough` {key}, rules over classical: geometric mean {geometric_mean(ratios):.2f},"
            f" worst {max(ratios):.2f}\n"
        )


def _measure(bench: Bench, name: str) -> dict[str, tuple[Scorecard, Scorecard]]:
    """The classical autopilot is given the best of its tunings, judged on these very flights."""
    profile = load_profile(name)
    rules = Entrant.policy(load_policy(name), profile)
    tunings = [bench.classical(profile, seed) for seed in range(TUNING_SEEDS)]
    rough, best = min(
        ((bench.score(each, profile, ROUGH, FLIGHTS), each) for each in tunings),
        key=lambda scored: scored[0].median_miss_ft or float("inf"),
    )
    return {
        "rules": (
            bench.score(rules, profile, PAPER, FLIGHTS),
            bench.score(rules, profile, ROUGH, FLIGHTS),
        ),
        "classical": (bench.score(best, profile, PAPER, FLIGHTS), rough),
    }
