"""Whole circuits on unseen runways: trees, the goal-oriented clone, and that clone after practice.

python -m benchmarks.landing [AIRCRAFT...] [--learners ...]
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from rpilot.agent import rules, trees
from rpilot.agent.autopilot import autopilot
from rpilot.agent.flight import fly
from rpilot.agent.lessons import circuit_lessons
from rpilot.agent.methods import Schooling, policy_for
from rpilot.agent.policy import Policy
from rpilot.agent.profiling import load_profile
from rpilot.agent.stages.names import GO_AROUND
from rpilot.agent.workers import Workers
from rpilot.aircraft.profile import Profile
from rpilot.bridges.headless import headless
from rpilot.bridges.weather import CALM, Weather
from rpilot.missions.circuit import circuit
from rpilot.missions.courses import Purpose, chance
from rpilot.missions.loading import load_mission
from rpilot.missions.runway import Runway
from rpilot.missions.touchdown import Touchdown, find_touchdown

from .common import print_table

HIGHEST_FT = 4000.0
CROSSWIND_KT = 10.0
LIMIT_S = 1200.0  # room for one go-around
SEED = 1  # of the runways and gusts; the drills were designed on seed 0
FLIGHTS = {"trees": 20, "clone": 20, "practised": 100}  # by learner, in each kind of air
HEADER = (
    *("Aircraft", "Learner", "Rules", "Air", "Landed", "Sink, ft/min", "Off centre, ft"),
    *("Past the aim point, ft", "Went around", "Crashed"),
)


@dataclass(frozen=True)
class Circuits:
    policy: Policy
    profile: Profile
    gusty: bool

    def fly(self, number: int) -> tuple[Touchdown | None, bool, bool]:
        """The touchdown, whether the flight went around, and whether it crashed."""
        rng = chance(Purpose.SCORING, SEED, number, 0)
        runway = Runway(
            lat=rng.uniform(-60, 60),
            lon=rng.uniform(-180, 180),
            # JSBSim's low-level gusts go by height above the sea, so half of the runways are low.
            alt_ft=rng.uniform(0, HIGHEST_FT if number % 2 else 50),
            heading_deg=rng.uniform(0, 360),
            circuit="left" if rng.random() < 0.5 else "right",
        )
        abeam_deg = (runway.heading_deg + rng.choice([-90, 90])) % 360
        crosswind = Weather(wind_kt=CROSSWIND_KT, wind_from_deg=abeam_deg, turbulence=2)
        profile, weather = self.profile, crosswind if self.gusty else CALM
        simulator = headless(profile, weather, int(rng.integers(2**63)))
        pilot, mission = autopilot(self.policy, profile), circuit(runway, profile)
        trace = fly(pilot, simulator, mission, profile, limit_s=LIMIT_S)
        went_around = GO_AROUND in trace["stage"]
        return find_touchdown(trace, runway), went_around, bool(trace.heading.crashed)

    def summary(self, flights: int, workers: Workers) -> list[object]:
        touchdowns, went_around, crashed = zip(*workers.map(self.fly, range(flights)), strict=True)
        made = [each for each in touchdowns if each]
        cells = [f"{sum(each.good for each in made)} of {flights}"]
        for values, form in (
            ([each.sink_fpm for each in made], ".0f"),
            ([abs(each.right_ft) for each in made], ".1f"),
        ):
            cells.append(f"{np.median(values):{form}} / {max(values):{form}}" if made else "-")
        past_ft = [each.past_aim_ft for each in made]
        cells.append(f"{min(past_ft):.0f} to {max(past_ft):.0f}" if made else "-")
        return [*cells, sum(went_around), sum(crashed)]


def rows(profile: Profile, options: argparse.Namespace, workers: Workers) -> Iterator[list[object]]:
    schooling = Schooling(profile, workers=workers, mission=load_mission("circuit", profile))
    circuits = [] if options.learners == ["practised"] else circuit_lessons(schooling)
    for learner in options.learners:
        if learner == "practised":
            policy = policy_for(profile, options.policy)
        else:
            method = trees if learner == "trees" else rules
            policy = method.clone(method.lessons(Schooling(profile)) + circuits, schooling)
        flights = options.flights or FLIGHTS[learner]
        for air, gusty in (("calm", False), ("crosswind", True)):
            cells = Circuits(policy, profile, gusty).summary(flights, workers)
            yield [profile.name, learner, policy.rule_count, air, *cells]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("aircraft", nargs="*", default=["c172p", "t6texan2"])
    parser.add_argument("--learners", nargs="+", choices=FLIGHTS, default=list(FLIGHTS))
    parser.add_argument("--flights", type=int, help="for every row")
    parser.add_argument("--policy", help="the practised policy, in place of the bundled one")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    with Workers(options.workers) as workers:
        profiles = map(load_profile, options.aircraft)
        print_table(HEADER, (row for each in profiles for row in rows(each, options, workers)))


if __name__ == "__main__":
    main()
