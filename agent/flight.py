"""The one flight loop, for training, scoring, recording, Gymnasium and FlightGear."""

import math
from collections.abc import Iterator

from ..aircraft.errors import Refusal
from ..aircraft.profile import Profile
from ..aircraft.state import Controls, State
from ..bridges.simulator import Simulator
from ..missions.mission import Mission
from ..missions.navigator import Navigator
from ..missions.runway_guide import RunwayGuide
from ..missions.trace import POLICY, Heading, Log, Recording, Row, Trace
from .pilot import EN_ROUTE, Pilot, Situation

PRACTICE_HZ = 60  # of the physics while training, which may step as it likes
RUN_OUT_S = 0.5  # flown past the last window, so that the trace holds the whole pass


def navigator_for(mission: Mission, profile: Profile) -> Navigator | RunwayGuide:
    return (RunwayGuide if mission.runway else Navigator)(mission, profile)


def situation_in(state: State, navigator: Navigator | RunwayGuide, controls: Controls) -> Situation:
    if isinstance(navigator, RunwayGuide):
        return Situation(state, navigator.sight(state), controls, navigator.view)
    return Situation(state, navigator.sight(state), controls)


class Flight:
    """A mission in a simulator. Stepping may go on after it is `over`: the target is then level."""

    def __init__(
        self, simulator: Simulator, mission: Mission, profile: Profile, log: Log | None = None
    ) -> None:
        self.simulator, self.mission, self.profile = simulator, mission, profile
        self._log = log

    def reset(self) -> Situation:
        state = self.simulator.reset(self.mission)
        self.navigator = navigator_for(self.mission, self.profile)
        self.over = False
        self._end_s = math.inf
        self.situation = situation_in(state, self.navigator, self.simulator.controls)
        return self.situation

    def step(self, controls: Controls, flown_by: str = POLICY, stage: str = EN_ROUTE) -> Situation:
        simulator, navigator = self.simulator, self.navigator
        if self._log:
            self._log(Row(self.situation.state, controls, navigator.window, flown_by, stage))
        state = simulator.step(controls)
        self.situation = situation_in(state, navigator, simulator.controls)
        if navigator.finished:
            self._end_s = min(self._end_s, state.time_s + RUN_OUT_S)
        self.over = simulator.crashed or state.time_s >= self._end_s
        return self.situation


def fly(
    pilot: Pilot,
    simulator: Simulator,
    mission: Mission,
    profile: Profile,
    heading: Heading | None = None,
    limit_s: float = math.inf,
    until_stage: str | None = None,
) -> Trace:
    """Fly a whole mission, or its first `limit_s` seconds, or until a stage is entered."""
    recording = Recording()
    flight = Flight(simulator, mission, profile, recording.log)
    situation = flight.reset()
    while not flight.over and situation.state.time_s < limit_s:
        situation = flight.step(pilot.decide(situation), pilot.flown_by, pilot.stage)
        if until_stage and pilot.stage == until_stage:
            break
    heading = (heading or Heading(source="policy")).but(
        aircraft=profile.name, mission=mission, crashed=simulator.crashed or None
    )
    return recording.trace(heading)


def replay(trace: Trace, profile: Profile) -> Iterator[Situation]:
    """The situation in which each row of a trace was decided."""
    if trace.heading.mission is None:
        raise Refusal(f"{trace.name}: does not say which mission it flew")
    navigator = navigator_for(trace.heading.mission, profile)
    standing = None
    for row in trace.rows():
        yield situation_in(row.state, navigator, standing or row.controls)
        standing = row.controls
