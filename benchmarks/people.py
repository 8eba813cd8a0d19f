"""What is learned from teachers unlike the instructor. All but the public log are scripted.

python -m benchmarks.people log reg_flight.csv playback_small.xml
python -m benchmarks.people keyboard c172p
python -m benchmarks.people fitted c172p
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from rpilot.agent import rules
from rpilot.agent.instructor import Instructor, Manner
from rpilot.agent.methods import Schooling
from rpilot.agent.pilot import Situation
from rpilot.agent.profiling import load_profile
from rpilot.agent.trials import Entrant, Trial
from rpilot.agent.workers import Workers
from rpilot.aircraft.profile import Profile
from rpilot.aircraft.state import Controls
from rpilot.api.fitting import fit
from rpilot.api.lessons import load_lessons
from rpilot.bridges.weather import CALM, PAPER
from rpilot.missions.courses import Purpose
from rpilot.missions.scorecard import score_flight, scorecard
from rpilot.missions.trace import Heading, Trace

KEY_STEP = 0.05
BLANK_FLIGHTS = 10  # a lost flight lasts many times longer


class KeyboardPilot(Instructor):
    """Half a second late, and moves each control by whole key presses."""

    flown_by = "keyboard"

    def __init__(self, profile: Profile, rng: np.random.Generator, unsteadiness: float) -> None:
        super().__init__(profile, rng, Manner(reaction_s=0.5, unsteadiness=unsteadiness))

    def decide(self, situation: Situation) -> Controls:
        wanted, standing = np.array(super().decide(situation)), np.array(situation.controls)
        presses = np.clip(np.round((wanted - standing) / KEY_STEP), -2, 2)
        return Controls(*(standing + KEY_STEP * presses).tolist())


def keyboard_flights(profile: Profile, seed: int) -> list[Trace]:
    """Five flights, by the steadiest keyboard pilot that misses a third of its windows."""
    for unsteadiness in np.arange(1, 10, 0.25).tolist():
        entrant = Entrant(
            lambda _, rng, level=unsteadiness: KeyboardPilot(profile, rng, level),
            Heading(source="scripted", pilot="keyboard"),
        )
        trial = Trial(entrant, profile, PAPER, seed=seed, purpose=Purpose.TEACHING)
        flights = [trial.fly(number) for number in range(5)]
        card = scorecard([score_flight(each, each.heading.mission) for each in flights])
        if card.passed <= 2 / 3:
            print(f"keyboard pilot of unsteadiness {unsteadiness}: {card.rounded().plain()}")
            return flights
    raise SystemExit("no keyboard pilot misses a third of its windows")


def report(name: str, policy: rules.POLICY, profile: Profile, flights: int) -> None:
    card = Trial(Entrant.policy(policy, profile), profile).scorecard(flights, Workers(1))
    print(f"{name}: {card.rounded().plain()}", flush=True)


def compare(
    traces: Sequence[Trace | Path], profile: Profile, arguments: argparse.Namespace
) -> None:
    schooling = Schooling(profile, arguments.seed)
    lessons = load_lessons(traces, profile, arguments.protocol, print)
    cloned = rules.clone(lessons, schooling)
    report("clone alone", cloned, profile, arguments.flights)
    report("clone and practice", rules.improve(cloned, schooling), profile, arguments.flights)
    if arguments.teacher == "log":
        blank = cloned.revalued(lambda _: 0.0)
        report("blank rules and practice", rules.improve(blank, schooling), profile, BLANK_FLIGHTS)


def compare_fitted(profile: Profile, arguments: argparse.Namespace) -> None:
    """JSBSim stands in for FlightGear, so that practice in the true aircraft can be afforded."""
    flown = Trial(Entrant.instructor(profile), profile, CALM, purpose=Purpose.TEACHING).fly(0)
    flown = replace(flown, heading=flown.heading.but(aircraft=f"flightgear:{profile.name}"))
    for name, model in (("the fitted model", fit([flown])), ("the true aircraft", profile)):
        schooling = Schooling(model, arguments.seed)
        trained = rules.improve(rules.clone([flown], schooling), schooling)
        report(f"practised in {name}, scored in the true one", trained, profile, arguments.flights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flights", type=int, default=50, help="that score each policy")
    parser.add_argument("--seed", type=int, default=0)
    parser.set_defaults(protocol=None)
    teachers = parser.add_subparsers(dest="teacher", required=True)
    log = teachers.add_parser("log")
    log.add_argument("log", type=Path)
    log.add_argument("protocol", type=Path)
    log.set_defaults(aircraft="c172p")
    for name in ("keyboard", "fitted"):
        teachers.add_parser(name).add_argument("aircraft")
    arguments = parser.parse_args()
    profile = load_profile(arguments.aircraft)
    if arguments.teacher == "log":
        compare([arguments.log], profile, arguments)
    elif arguments.teacher == "keyboard":
        compare(keyboard_flights(profile, arguments.seed), profile, arguments)
    else:
        compare_fitted(profile, arguments)


if __name__ == "__main__":
    main()
