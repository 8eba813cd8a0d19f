"""Seeded headless flights, by a policy or the scripted instructor."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..aircraft.errors import unreported
from ..aircraft.profile import Profile
from ..bridges.headless import headless, simulator_name
from ..bridges.jsbsim.simulator import SCORING_HZ
from ..bridges.weather import PAPER, Weather
from ..missions.courses import LEG_COUNT, Purpose, chance, random_course
from ..missions.mission import Mission
from ..missions.scorecard import FlightScore, Scorecard, score_flight, scorecard
from ..missions.trace import Heading, Trace
from ..missions.trace_file import write_trace
from .autopilot import autopilot
from .flight import fly
from .instructor import Instructor, Manner
from .methods import Progress
from .pilot import Pilot
from .policy import Policy
from .stages.instructor import Misjudgement, WholeFlightInstructor
from .stages.policy import require_stages
from .workers import Workers


@dataclass(frozen=True)
class Entrant:
    """Whoever is to fly: a way to make a pilot for each flight, and what its traces say of it."""

    pilot: Callable[[Mission, np.random.Generator], Pilot]
    heading: Heading

    @staticmethod
    def policy(policy: Policy, profile: Profile) -> "Entrant":
        heading = Heading(source="policy", pilot=policy.method)

        def pilot(mission: Mission, _: np.random.Generator) -> Pilot:
            require_stages(policy, mission)
            return autopilot(policy, profile)

        return Entrant(pilot, heading)

    @staticmethod
    def instructor(
        profile: Profile, manner: Manner | None = None, misjudgement: Misjudgement | None = None
    ) -> "Entrant":
        def pilot(mission: Mission, rng: np.random.Generator) -> Pilot:
            if mission.runway:
                return WholeFlightInstructor(profile, rng, manner, misjudgement)
            return Instructor(profile, rng, manner)

        return Entrant(pilot, Heading(source="scripted", pilot="instructor"))


@dataclass(frozen=True)
class Trial:
    """A numbered series of flights. A number fixes the course and the air, whoever flies."""

    entrant: Entrant
    profile: Profile
    weather: Weather = PAPER
    mission: Mission | None = None  # else a random course for each flight
    seed: int = 0
    purpose: Purpose = Purpose.SCORING
    folder: Path | None = None  # where `score` writes each trace
    physics_hz: int = SCORING_HZ
    legs: int = LEG_COUNT  # of a random course

    def fly(self, number: int) -> Trace:
        rng = chance(self.purpose, self.seed, number)
        simulator = headless(self.profile, self.weather, int(rng.integers(2**63)), self.physics_hz)
        mission = self.mission or random_course(self.profile, rng, self.legs)
        heading = self.entrant.heading.but(
            simulator=simulator_name(self.profile), weather=self.weather.name
        )
        return fly(self.entrant.pilot(mission, rng), simulator, mission, self.profile, heading)

    def score(self, number: int) -> FlightScore:
        trace = self.fly(number)
        if self.folder:
            write_trace(trace_path(self.folder, number), trace)
        assert trace.heading.mission
        return score_flight(trace, trace.heading.mission)

    def scores(
        self, flights: int, workers: Workers, progress: Progress = unreported
    ) -> list[FlightScore]:
        scores = []
        for score in workers.map(self.score, range(flights)):
            scores.append(score)
            progress("Scoring", len(scores), flights)
        return scores

    def scorecard(
        self, flights: int, workers: Workers, progress: Progress = unreported
    ) -> Scorecard:
        return scorecard(self.scores(flights, workers, progress))


def trace_path(folder: Path, number: int) -> Path:
    return folder / f"flight-{number + 1:04}.csv"
