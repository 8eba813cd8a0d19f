"""What each step of learning buys on the t6texan2, and that the flying comes from the traces."""

from dataclasses import replace
from functools import partial

import numpy as np

from rpilot.agent import rules
from rpilot.agent.methods import Schooling
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant
from rpilot.aircraft.state import Controls
from rpilot.bridges.weather import PAPER
from rpilot.missions.scorecard import Scorecard
from rpilot.missions.trace import Trace

from .common import Bench, feet, percent, print_table

SEEDS = 5
FLIGHTS = 100
LOST_FLIGHTS = 10  # the first of the same flights: one that is lost takes ten times as long
STEPS = (
    "scripted instructor",
    "clone",
    "clone of shuffled sticks",
    "blank rules + reinforcement learning",
    "clone + reinforcement learning",
)


def run(bench: Bench) -> None:
    jobs = [(step, 0) for step in STEPS] + [(STEPS[-1], seed) for seed in range(1, SEEDS)]
    cards = bench.workers.map(partial(_measure, bench.alone()), jobs)
    rows = [
        [
            step,
            seed,
            card.windows,
            percent(card.passed),
            feet(card.median_miss_ft),
            feet(card.p95_miss_ft),
            f"{card.stick_travel_per_s:.3f}",
        ]
        for (step, seed), card in zip(jobs, cards, strict=True)
    ]
    print_table(
        ["Pilot", "Seed", "Windows", "Passed", "Median miss, ft", "95 %, ft", "Stick travel"], rows
    )


def shuffled(trace: Trace, rng: np.random.Generator) -> Trace:
    sticks = {name: rng.permutation(trace[name]) for name in Controls._fields}
    return replace(trace, columns=trace.columns | sticks)


def _measure(bench: Bench, job: tuple[str, int]) -> Scorecard:
    step, seed = job
    profile = load_profile("t6texan2")
    if step == "scripted instructor":
        return bench.score(Entrant.instructor(profile), profile, PAPER, FLIGHTS)
    schooling = Schooling(profile, seed)
    lessons = rules.lessons(schooling)
    if "shuffled" in step:
        rng = np.random.default_rng(seed)
        lessons = [shuffled(lesson, rng) for lesson in lessons]
    policy = rules.clone(lessons, schooling)
    if "blank" in step:
        policy = policy.revalued(lambda _: 0.0)
    if "reinforcement" in step:
        policy = rules.improve(policy, schooling)
    flights = LOST_FLIGHTS if "shuffled" in step or "blank" in step else FLIGHTS
    return bench.score(Entrant.policy(policy, profile), profile, PAPER, flights)
