"""How well the discovered bank relation holds on unseen turns, and what shuffled data yields.

uv run python benchmarks/discovery.py [AIRCRAFT...]
"""

import sys
from dataclasses import replace

import numpy as np

from rpilot.agent.discovery.clauses import predicates_in, sensed_by
from rpilot.agent.discovery.observations import Observations
from rpilot.agent.methods import Schooling
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant, Trial, instructor_lessons
from rpilot.api.discovering import discover
from rpilot.missions.trace import Trace

UNSEEN_FLIGHTS = 10
TURNING_DEG = 10.0
SHUFFLES = 4


def shuffled(trace: Trace, rng: np.random.Generator, by_row: bool) -> Trace:
    """The bank of other moments: row by row, or shifted whole, which keeps it smooth."""
    bank = trace["roll_deg"]
    shift = round(rng.uniform(0.2, 0.8) * len(bank))
    moved = rng.permutation(bank) if by_row else np.roll(bank, shift)
    return replace(trace, columns=trace.columns | {"roll_deg": moved})


def measure(aircraft: str) -> str:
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
    return (
        f"{aircraft}: mean error {errors.mean():.2f}°, rms {np.sqrt(np.mean(errors**2)):.2f}°,"
        f" {np.mean(errors <= 2):.0%} within 2°, over {len(errors) / 10:.0f} s of turns;"
        f" {spurious} found in {SHUFFLES} shuffles; uses {', '.join(predicates_in([bank]))}"
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or ("c172p", "t6texan2", "737"):
        print(measure(name), flush=True)
