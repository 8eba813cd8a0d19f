"""The flight loop against bare JSBSim stepping, two workers against one, and a worker's memory."""

import re
import time
from pathlib import Path

from rpilot.agent.methods import load_policy
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant, Trial
from rpilot.agent.workers import Workers
from rpilot.bridges.jsbsim.simulator import SCORING_HZ, JSBSim
from rpilot.bridges.weather import PAPER

from .common import BUNDLED_STICK_TRAVEL, SCORING_SEED, Bench, percent, print_table

REPEATS = 7
BARE_S = 20  # short enough that an aircraft left alone is still flying
PARALLEL_FLIGHTS = 200


def run(_: Bench) -> None:
    rows = []
    for name in BUNDLED_STICK_TRAVEL:
        bare, loop = map(
            max, zip(*(_steps_per_s(_trial(name), each) for each in range(REPEATS)), strict=True)
        )
        rows.append([name, f"{bare:,.0f}", f"{loop:,.0f}", percent(loop / bare)])
    print_table(["Aircraft", "Bare JSBSim, steps/s", "Flight loop, steps/s", "Share"], rows)
    trial, took_s = _trial("t6texan2"), {}
    for count in (1, 2):
        with Workers(count) as workers:
            began_s = time.perf_counter()
            trial.scorecard(PARALLEL_FLIGHTS, workers)
            took_s[count] = time.perf_counter() - began_s
            memory_mb = max(workers.map(_peak_memory_mb, range(8)))
    print(f"Two workers, start-up included: {took_s[1] / took_s[2]:.2f} times one.")
    print(f"A worker's peak memory: {memory_mb:.0f} MB\n")


def _trial(name: str) -> Trial:
    profile = load_profile(name)
    return Trial(Entrant.policy(load_policy(name), profile), profile, PAPER, seed=SCORING_SEED)


def _steps_per_s(trial: Trial, number: int) -> tuple[float, float]:
    """Bare stepping, and a whole flight: loading, trim, guard, policy and trace included."""
    began_s = time.perf_counter()
    trace = trial.fly(number)
    loop = trace.duration_s * SCORING_HZ / (time.perf_counter() - began_s)
    simulator = JSBSim(trial.profile)
    simulator.reset(trace.heading.mission)
    step, began_s = simulator.fdm.run, time.perf_counter()
    for _ in range(BARE_S * SCORING_HZ):
        step()
    return BARE_S * SCORING_HZ / (time.perf_counter() - began_s), loop


def _peak_memory_mb(_: int) -> float:
    """Not `ru_maxrss`, which starts at the parent's peak."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
