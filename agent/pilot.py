"""What any pilot is to the flight loop: a person, the instructor or a policy."""

from typing import NamedTuple, Protocol

from ..aircraft.state import Controls, State
from ..missions.navigator import Target
from ..missions.runway_guide import NO_RUNWAY, RunwayView
from ..missions.trace import EN_ROUTE as EN_ROUTE


class Situation(NamedTuple):
    state: State
    target: Target
    controls: Controls  # as they stand, before this decision
    runway: RunwayView = NO_RUNWAY


class Pilot(Protocol):
    """Made afresh for each flight or hand-over; it takes the controls as it finds them."""

    @property
    def flown_by(self) -> str:
        """Who made the last decision, for the trace."""
        ...

    @property
    def stage(self) -> str: ...

    def decide(self, situation: Situation) -> Controls: ...
