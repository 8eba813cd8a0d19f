"""Fly route files headless, and measure what a passenger would notice.

    python -m benchmarks.routes --aircraft c172p ROUTE...

Exits with 1 if a window is missed on a leg that was not flagged beforehand.
"""

import argparse
import sys
from pathlib import Path

import numpy as np

from rpilot.agent.trials import Entrant, Trial
from rpilot.api.fleet import choose_aircraft_and_policy
from rpilot.bridges.weather import named_weather
from rpilot.missions.flyability import find_problems
from rpilot.missions.geodesy import ecef_ft
from rpilot.missions.loading import load_mission
from rpilot.missions.mission import Mission
from rpilot.missions.scorecard import score_flight
from rpilot.missions.trace import Trace


def off_line_ft(trace: Trace, mission: Mission) -> list[float]:
    """For each leg, the greatest distance from its line during the second half of its time."""
    ends = [ecef_ft(end.lat, end.lon, 0) for end in (mission.start, *mission.waypoints)]
    path = ecef_ft(trace["lat_deg"], trace["lon_deg"], 0)
    worst_ft = []
    for leg in range(len(mission.waypoints)):
        flown = path[trace["window"] == leg]
        across = np.cross(ends[leg], ends[leg + 1])
        offsets_ft = flown[len(flown) // 2 :] @ across / np.linalg.norm(across)
        worst_ft.append(float(np.abs(offsets_ft).max(initial=0)))
    return worst_ft


def measure(file: Path, options: argparse.Namespace) -> int:
    """Print one route's results, and return the number of misses on unflagged legs."""
    profile, policy = choose_aircraft_and_policy(options.aircraft, options.policy)
    mission = load_mission(file, profile, notify=print)
    flagged = {problem.leg for problem in find_problems(mission, profile)}
    weather = named_weather(options.weather)
    trial = Trial(Entrant.policy(policy, profile), profile, weather, mission, options.seed)
    scores, offsets_ft = [], []
    for number in range(options.flights):
        trace = trial.fly(number)
        scores.append(score_flight(trace, mission))
        offsets_ft.append(off_line_ft(trace, mission))
    misses_ft = np.array([score.misses_ft for score in scores])
    missed = (misses_ft > mission.window_ft) | np.array([score.guarded for score in scores])
    print(f"{file.name}: {profile.name}, {options.flights} flights, {options.weather} weather")
    print("  leg  flagged  passed  worst miss, ft  off the line, ft")
    for leg in range(len(mission.waypoints)):
        print(
            f"{leg + 1:5} {'yes' if leg + 1 in flagged else '':>8} {(~missed[:, leg]).sum():7}"
            f" {misses_ft[:, leg].max():15.1f} {np.max(offsets_ft, axis=0)[leg]:17.0f}"
        )
    print(
        f"  passed {(~missed).sum()} of {missed.size};"
        f" steepest bank {max(score.max_bank_deg for score in scores):.1f}°;"
        f" guard acted {sum(score.guard_interventions for score in scores)} times;"
        f" {sum(score.crashed for score in scores)} crashes"
    )
    return int(np.delete(missed, [leg - 1 for leg in flagged], axis=1).sum())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("routes", nargs="+", type=Path)
    parser.add_argument("--aircraft")
    parser.add_argument("--policy")
    parser.add_argument("--weather", default="rough")
    parser.add_argument("--flights", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    sys.exit(sum(measure(route, arguments) for route in arguments.routes) > 0)
