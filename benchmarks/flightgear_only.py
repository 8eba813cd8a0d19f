"""Record, fit, train and fly an aircraft that only FlightGear can run. The pilot is scripted.

    python -m benchmarks.flightgear_only c172p@95 FOLDER
    python -m benchmarks.flightgear_only trainer@180 FOLDER     # a YASim aircraft, kept beside this

A step whose result is already in FOLDER is not repeated.
"""

import argparse
import time
from contextlib import closing, suppress
from pathlib import Path
from threading import Event, Thread

import numpy as np

from rpilot.agent.flight import Flight
from rpilot.agent.instructor import Instructor
from rpilot.agent.profiling import load_profile
from rpilot.aircraft.errors import Refusal
from rpilot.aircraft.profile import Profile
from rpilot.api import clone, train
from rpilot.api.fitting import fit
from rpilot.api.flying import Launch, fly, record
from rpilot.bridges.flightgear.link import Address, Link
from rpilot.bridges.flightgear.packets import CTRLS, FDM
from rpilot.bridges.flightgear.simulator import FlightGear
from rpilot.missions.courses import Purpose, chance, random_course
from rpilot.missions.mission import Mission
from rpilot.missions.scorecard import score_flight, scorecard
from rpilot.missions.trace_file import read_trace

HANGAR = f"--fg-aircraft={Path(__file__).resolve().parent / 'aircraft'}"
SPEED_UP = 4


def record_scripted(profile: Profile, mission: Mission, trace: Path) -> None:
    """`record` only listens. The instructor moves the stick through sockets of its own."""
    address, over = Address.free(), Event()

    def pilot(link: Link) -> None:
        simulator = FlightGear(link, "generic", gone=lambda: "over" if over.is_set() else None)
        flight = Flight(simulator, mission, profile)
        instructor = Instructor(profile, np.random.default_rng(0))
        with suppress(Refusal):
            situation = flight.reset()
            while True:
                simulator.shared.engage()
                situation = flight.step(instructor.decide(situation))

    outputs = [address.output_option(kind) for kind in (CTRLS, FDM)]
    options = [HANGAR, *outputs, address.input_option("generic")]
    with closing(Link(address)) as link:
        thread = Thread(target=pilot, args=[link], daemon=True)
        thread.start()
        try:
            launch = Launch(headless=True, speed_up=SPEED_UP, options=options)
            record(mission, aircraft=profile, launch=launch, trace=trace, duration_s=600)
        finally:
            over.set()
            thread.join()


def report(who: str, path: Path) -> None:
    trace = read_trace(path)
    assert trace.heading.mission
    card = scorecard([score_flight(trace, trace.heading.mission)]).rounded()
    print(f"{who} ({trace.duration_s:.0f} s in FlightGear): {card.plain()}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("aircraft", help="FlightGear's name for it, then @ and its cruise speed")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--windows", type=int, default=10)
    parser.add_argument("--until", choices=["recorded", "trained", "flown"], default="flown")
    arguments = parser.parse_args()
    folder, windows = arguments.folder, arguments.windows

    if not (lesson := folder / "lesson.csv").exists():
        unknown = load_profile(f"flightgear:{arguments.aircraft}")
        record_scripted(
            unknown, random_course(unknown, chance(Purpose.TEACHING, 0), windows), lesson
        )
    report("scripted pilot", lesson)
    if arguments.until == "recorded":
        return

    if not (folder / "trained.yaml").exists():
        began_s = time.process_time()
        profile = fit([lesson], out=folder / "aircraft.yaml", overwrite=True)
        clone([lesson], aircraft=profile, out=folder / "clone.yaml", overwrite=True)
        train([lesson], aircraft=profile, out=folder / "trained.yaml", workers=1)
        print(f"fitted, cloned and trained in {time.process_time() - began_s:.0f} CPU seconds")
    if arguments.until == "trained":
        return

    profile = load_profile(folder / "aircraft.yaml")
    unseen = random_course(profile, chance(Purpose.SCORING, 0), windows)
    launch = Launch(headless=True, speed_up=SPEED_UP, options=[HANGAR])
    for name in ("clone", "trained"):
        if not (trace := folder / f"{name}.csv").exists():
            policy = folder / f"{name}.yaml"
            fly(unseen, aircraft=profile, policy=policy, launch=launch, trace=trace, duration_s=600)
        report(name, trace)


if __name__ == "__main__":
    main()
