"""Miss against CPU seconds of training, for the rules and for PPO: t6texan2, `paper` weather."""

import math
import time
from collections.abc import Iterator
from functools import partial
from statistics import median
from typing import NamedTuple

from rpilot.agent import rules
from rpilot.agent.methods import Schooling
from rpilot.agent.profiling import load_profile
from rpilot.agent.rules import rehearsal  # noqa: F401  (imports are timed for neither learner)
from rpilot.agent.trials import Entrant
from rpilot.aircraft.profile import Profile
from rpilot.api.training import checked_out
from rpilot.bridges.weather import PAPER

from .common import Bench, feet, percent, print_table

SEEDS = 5
FLIGHTS = 10
GOAL_FT = 2.0
SHOWN_S = (1, 5, 10, 15)
PPO_FIRST_CHECK_S = 4  # before this it is far from the goal, and lost flights are long
PPO_LONGEST_S = 400
CLASSICAL_SAMPLE = 50


class Point(NamedTuple):
    cpu_s: float
    median_miss_ft: float
    passed: float
    stick_travel_per_s: float


_NEVER = Point(math.inf, math.inf, 0.0, 0.0)


def run(bench: Bench) -> None:
    jobs = [(learner, seed) for learner in ("rules", "PPO") for seed in range(SEEDS)]
    curves = list(bench.workers.map(partial(_kept, bench.alone()), jobs))
    header = ["Learner", "Seed", f"CPU s to {GOAL_FT:g} ft", "Passed then", "Stick travel then"]
    print_table(
        [*header, *(f"Miss at {each} s, ft" for each in SHOWN_S)],
        ([*job, *_cells(curve)] for job, curve in zip(jobs, curves, strict=True)),
    )
    rules_s, ppo_s = (
        median(_goal(curve).cpu_s for curve in half) for half in (curves[:SEEDS], curves[SEEDS:])
    )
    print(f"Medians: rules {rules_s:.2f} s, PPO {ppo_s:.1f} s, or 1 to {ppo_s / rules_s:.0f}")
    profile, alone = load_profile("t6texan2"), bench.alone()
    classical, began_s = alone.classical(profile), time.process_time()
    alone.score(classical, profile, PAPER, CLASSICAL_SAMPLE)
    thousand_s = (time.process_time() - began_s) * 1000 / CLASSICAL_SAMPLE
    default_s = median(curve[-1].cpu_s for curve in curves[:SEEDS])
    print(f"Default training: {default_s:.1f} CPU s. 1,000 classical flights: {thousand_s:.0f}\n")


def _goal(curve: list[Point]) -> Point:
    return next((point for point in curve if point.median_miss_ft <= GOAL_FT), _NEVER)


def _cells(curve: list[Point]) -> list[str]:
    goal = _goal(curve)
    so_far = ([point for point in curve if point.cpu_s <= shown_s] for shown_s in SHOWN_S)
    return [
        f"{goal.cpu_s:.2f}",
        percent(goal.passed),
        f"{goal.stick_travel_per_s:.2f}",
        *(feet(points[-1].median_miss_ft) if points else "" for points in so_far),
    ]


def _kept(bench: Bench, job: tuple[str, int]) -> list[Point]:
    points = bench.kept("cost-{}-{}".format(*job), lambda: _curve(bench, *job))
    return [Point(*each) for each in points]


def _curve(bench: Bench, learner: str, seed: int) -> list[Point]:
    profile, curve = load_profile("t6texan2"), []
    for cpu_s, entrant in (_ppo if learner == "PPO" else _rules)(profile, seed):
        card = bench.score(entrant, profile, PAPER, FLIGHTS)
        miss_ft = card.median_miss_ft or math.inf
        curve.append(Point(cpu_s, miss_ft, card.passed, card.stick_travel_per_s))
        if learner == "PPO" and cpu_s > (PPO_LONGEST_S if _goal(curve) == _NEVER else SHOWN_S[-1]):
            break
    return curve


def _rules(profile: Profile, seed: int) -> Iterator[tuple[float, Entrant]]:
    """Each policy that one default training run keeps, timed from the start of its lessons."""
    kept, began_s = [], time.process_time()
    schooling = Schooling(profile, seed, keep=lambda each: kept.append((time.process_time(), each)))
    trained = rules.improve(rules.clone(rules.lessons(schooling), schooling), schooling)
    schooling.keep(checked_out(trained, schooling))
    for cpu_s, policy in kept:
        yield cpu_s - began_s, Entrant.policy(policy, profile)


def _ppo(profile: Profile, seed: int) -> Iterator[tuple[float, Entrant]]:
    """The network after every update."""
    from . import ppo

    updates = ppo.learn(profile, seed, ppo.Settings())
    return (update for update in updates if update[0] >= PPO_FIRST_CHECK_S)
