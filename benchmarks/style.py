"""A gentle and a steep scripted pilot, and the policies that are trained from them."""

import numpy as np

from rpilot.agent import rules
from rpilot.agent.instructor import Manner
from rpilot.agent.lessons import instructor_lessons
from rpilot.agent.methods import Schooling
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant, Trial
from rpilot.missions.scorecard import score_flight, scorecard

from .common import SCORING_SEED, Bench, feet, percent, print_table

FLIGHTS = 20
MANNERS = {"gentle": Manner(bank_deg=18, lead=2.5, unsteadiness=0.4), "steep": Manner(lead=6)}


def run(bench: Bench) -> None:
    jobs = [("gentle", False), ("steep", False), ("gentle", True)]
    rows = [row for rows in bench.workers.map(_measure, jobs) for row in rows]
    header = ["Pilot", "Bank, 95 % of the time within", "Steepest", "Stick travel", "Passed"]
    print_table([*header, "Median miss, ft"], rows)


def _measure(job: tuple[str, bool]) -> list[list[object]]:
    name, free = job
    profile = load_profile("c172p")
    schooling = Schooling(profile, free_style=free)
    lessons = instructor_lessons(schooling, manner=MANNERS[name])
    policy = Entrant.policy(rules.improve(rules.clone(lessons, schooling), schooling), profile)
    entrants = {
        f"{name} scripted pilot": Entrant.instructor(profile, MANNERS[name]),
        "its policy": policy,
    }
    rows = []
    for label, entrant in ({f"{name}, --free-style": policy} if free else entrants).items():
        traces = list(map(Trial(entrant, profile, seed=SCORING_SEED).fly, range(FLIGHTS)))
        card = scorecard([score_flight(each, each.heading.mission) for each in traces])
        bank_deg = np.quantile(np.abs(np.concatenate([each["roll_deg"] for each in traces])), 0.95)
        banks = [f"{bank_deg:.0f}°", f"{card.max_bank_deg:.0f}°"]
        travel = f"{card.stick_travel_per_s:.3f}"
        rows.append([label, *banks, travel, percent(card.passed), feet(card.median_miss_ft)])
    return rows
