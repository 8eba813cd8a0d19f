"""How policies learned headless fly in real FlightGear.

    python -m benchmarks.flightgear [--traces DIR] [--referee FILE] [FLIGHT...]

The flights are the two benchmark missions in the t6texan2, a random course in each aircraft with a
bundled policy, and one in FlightGear's own Cessna. A referee is a script that takes a mission and a
trace and prints a scorecard: its figures then stand in place of rpilot's.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rpilot.agent.methods import BUNDLED_POLICIES
from rpilot.agent.profiling import load_profile
from rpilot.aircraft.errors import Refusal
from rpilot.aircraft.files import bundled_names, write_text, yaml_text
from rpilot.api.flying import Launch, fly
from rpilot.missions.courses import Purpose, chance, random_course
from rpilot.missions.loading import load_mission

MISSIONS = ("eight-goals", "four-goals")
FLIGHTS = (*MISSIONS, *bundled_names(BUNDLED_POLICIES), "c172p-flightgear")


def measure(name: str, folder: Path, arguments: argparse.Namespace) -> str:
    profile = load_profile("t6texan2" if name in MISSIONS else name)
    mission = (
        load_mission(name, profile)
        if name in MISSIONS
        else random_course(profile, chance(Purpose.SCORING, arguments.seed))
    )
    launch = Launch(headless=True, speed_up=arguments.speed_up)
    trace = folder / f"{name}.csv"
    flown = fly(mission, aircraft=profile, launch=launch, trace=trace, overwrite=True)
    card = flown.scorecard.model_dump()
    if arguments.referee:
        write_text(trace.with_suffix(".yaml"), yaml_text(mission.plain()))
        command = [sys.executable, arguments.referee, trace.with_suffix(".yaml"), trace]
        card |= json.loads(subprocess.check_output(command))
    median, worst = (card[key] for key in ("median_miss_ft", "p95_miss_ft"))
    misses = " | ".join("never" if each is None else f"{each:.1f}" for each in (median, worst))
    return (
        f"{round(card['within_100_ft'] * card['windows'])} of {card['windows']} | {misses}"
        f" | {card['stick_travel_per_s']:.2f} | {card['guard_interventions']}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("flights", nargs="*", default=FLIGHTS)
    parser.add_argument("--speed-up", type=int, default=4)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--traces", type=Path)
    parser.add_argument("--referee", type=Path)
    arguments = parser.parse_args()
    print("| Flight | Within 100 ft | Median miss, ft | Worst, ft | Stick travel | Guard acted |")
    print("| --- | --- | --- | --- | --- | --- |")
    with TemporaryDirectory() as scratch:
        for name in arguments.flights:
            try:
                row = measure(name, arguments.traces or Path(scratch), arguments)
            except Refusal as refusal:
                row = f"failed: {refusal}"
            print(f"| {name} | {row} |", flush=True)


if __name__ == "__main__":
    main()
