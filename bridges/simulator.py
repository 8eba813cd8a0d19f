"""What the flight loop needs of a simulator."""

from typing import Protocol

from ..aircraft.state import Controls, State
from ..missions.mission import Mission

DECISION_S = 0.1
DECISIONS_PER_S = round(1 / DECISION_S)
GROUND_CONTACT_FT = 3.0  # lower than this without wheels is a crash


class Simulator(Protocol):
    @property
    def controls(self) -> Controls:
        """Where the controls stand: after `reset`, as the aircraft was trimmed or found."""
        ...

    @property
    def crashed(self) -> bool:
        """The aircraft hit the ground, or its physics stopped giving numbers."""
        ...

    def reset(self, mission: Mission) -> State:
        """Place the aircraft at the mission's start."""
        ...

    def step(self, controls: Controls) -> State:
        """Apply `controls` and fly on to the next decision. The state is always finite."""
        ...
