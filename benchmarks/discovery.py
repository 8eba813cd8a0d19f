"""The discovered bank relation on unseen turns, and what shuffled data yields.

python -m benchmarks.discovery [AIRCRAFT...]
"""

import sys
from dataclasses import replace

import numpy as np

from rpilot.agent.clauses.clause import sensed_by
from rpilot.agent.discovery.observations import Observations
from rpilot.agent.lessons import instructor_lessons
from rpilot.agent.methods import Schooling
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant, Trial
from rpilot.api.discovering import discover
from rpilot.missions.trace import Trace

from .common import print_table

UNSEEN_FLIGHTS = 10
TURNING_DEG = 10.0
SHUFFLES = 4


def shuffled(trace: Trace, rng: np.random.Generator, by_row: bool) -> Trace:
    """The bank of other moments: row by row, or shifted whole, which keeps it smooth."""
    bank = trace["roll_deg"]
    shift = round(rng.uniform(0.2, 0.8) * len(bank))
    moved = rng.permutation(bank) if by_row else np.roll(bank, shift)
    return replace(trace, columns=trace.columns | {"roll_deg": moved})


def measure(aircraft: str) -> list[str]:
    profile = load_profile(aircraft)
    lessons = instructor_lessons(Schooling(profile))
    (bank,) = discover(lessons, aircraft=profile, targets=["roll_deg"]).discoveries.clauses
    trial = Trial(Entrant.instructor(profile), profile)
    flights = [trial.fly(number) for number in range(UNSEEN_FLIGHTS)]
    unseen = Observations(flights, profile, [*sensed_by([bank]), "roll_deg"])
    read = unseen.reader(unseen.rows())
    actual = read("roll_deg", 0)
    errors = np.abs(bank.value({}, read) - actual)[np.abs(actual) > TURNING_DEG]
    rng, spurious = np.random.default_rng(0), 0
    for number in range(SHUFFLES):
        traces = [shuffled(trace, rng, by_row=number % 2 == 0) for trace in lessons]
        spurious += len(discover(traces, aircraft=profile, targets=["roll_deg"]).new)
    mean, rms, within = errors.mean(), np.sqrt(np.mean(errors**2)), np.mean(errors <= 2)
    return [aircraft, f"{mean:.2f}°", f"{rms:.2f}°", f"{100 * within:.0f} %", str(spurious)]


if __name__ == "__main__":
    print_table(
        ["Aircraft", "Mean error in bank", "RMS", "Within 2°", f"Found in {SHUFFLES} shuffles"],
        map(measure, sys.argv[1:] or ("c172p", "t6texan2", "737")),
    )
