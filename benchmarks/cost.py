"""Miss against CPU seconds of training, for the rules and for PPO: t6texan2, `paper` weather."""

import math
import time
from collections.abc import Iterator
from functools import partial
from statistics import median

from rpilot.agent import rules
from rpilot.agent.methods import Schooling
from rpilot.agent.profiling import load_profile
from rpilot.agent.rules import rehearsal  # noqa: F401  (imports are timed for neither learner)
from rpilot.agent.trials import Entrant
from rpilot.aircraft.profile import Profile
from rpilot.api.training import checked_out
from rpilot.bridges.weather import PAPER

from .common import Bench, feet, percent, print_table

SEEDS = 3
FLIGHTS = 10
GOAL_FT = 2.0
PPO_CHECKS_S = (10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 100, 130, 160, 200, 260, 330, 400)
CLASSICAL_SAMPLE = 50

# The learner, its seed, CPU seconds, the median miss, the share passed, and the stick travel.
Point = tuple[str, int, float, float | None, float, float]


def run(bench: Bench) -> None:
    jobs = [(learner, seed) for learner in ("PPO", "rules") for seed in range(SEEDS)]
    curves = list(bench.workers.map(partial(_kept, bench.alone()), jobs))
    rows = [
        [name, seed, f"{cpu_s:.1f}", feet(miss_ft), percent(passed), f"{travel:.2f}"]
        for curve in curves
        for name, seed, cpu_s, miss_ft, passed, travel in curve
    ]
    print_table(["Learner", "Seed", "CPU s", "Median miss, ft", "Passed", "Stick travel"], rows)
    ppo_s, rules_s = (
        median(map(_time_to_goal_s, half)) for half in (curves[:SEEDS], curves[SEEDS:])
    )
    print(f"CPU s to {GOAL_FT} ft, median of seeds: rules {rules_s:.1f}, PPO {ppo_s:.0f}")
    profile, alone = load_profile("t6texan2"), bench.alone()
    classical, began_s = alone.classical(profile), time.process_time()
    alone.score(classical, profile, PAPER, CLASSICAL_SAMPLE)
    thousand_s = (time.process_time() - began_s) * 1000 / CLASSICAL_SAMPLE
    default_s = median(curve[-1][2] for curve in curves[SEEDS:])
    print(f"Default training: {default_s:.1f} CPU s. 1,000 classical flights: {thousand_s:.0f}\n")


def _time_to_goal_s(curve: list[Point]) -> float:
    return min((point[2] for point in curve if (point[3] or math.inf) <= GOAL_FT), default=math.inf)


def _kept(bench: Bench, job: tuple[str, int]) -> list[Point]:
    return bench.kept("cost-{}-{}".format(*job), lambda: list(_curve(bench, *job)))


def _curve(bench: Bench, learner: str, seed: int) -> Iterator[Point]:
    profile = load_profile("t6texan2")
    for name, cpu_s, entrant in (_ppo if learner == "PPO" else _rules)(profile, seed):
        card = bench.score(entrant, profile, PAPER, FLIGHTS)
        yield name, seed, cpu_s, card.median_miss_ft, card.passed, card.stick_travel_per_s
        if learner == "PPO" and (card.median_miss_ft or math.inf) <= GOAL_FT:
            return


def _rules(profile: Profile, seed: int) -> Iterator[tuple[str, float, Entrant]]:
    """Each policy that one default training run keeps, from its lessons onward."""
    kept, began_s = [], time.process_time()
    schooling = Schooling(profile, seed, keep=lambda each: kept.append((time.process_time(), each)))
    trained = rules.improve(rules.clone(rules.lessons(schooling), schooling), schooling)
    checked_out(trained, schooling)
    for cpu_s, policy in [*kept[:3], (time.process_time(), trained)]:
        yield "rules", cpu_s - began_s, Entrant.policy(policy, profile)


def _ppo(profile: Profile, seed: int) -> Iterator[tuple[str, float, Entrant]]:
    from . import ppo

    learning = ppo.learn(profile, seed, ppo.Settings())
    for due_s in PPO_CHECKS_S:
        yield "PPO", *next(update for update in learning if update[0] >= due_s)
