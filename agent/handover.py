"""Taking the controls from a person without a jerk."""

from ..aircraft.state import STICK, Controls
from ..missions.trace import GUARD
from .pilot import Pilot, Situation

BLEND_S = 1.0


class Handover:
    """Eases the stick from where the person left it to where `pilot` wants it.

    A pilot takes the controls that it finds as its trim. The person may be in the middle of a
    roll or at idle, so it is shown the aileron, rudder and throttle of `trimmed` instead.
    """

    def __init__(self, pilot: Pilot, trimmed: Controls) -> None:
        self._pilot, self._trimmed = pilot, trimmed
        self._first: Situation | None = None

    @property
    def flown_by(self) -> str:
        return self._pilot.flown_by

    @property
    def stage(self) -> str:
        return self._pilot.stage

    def decide(self, situation: Situation) -> Controls:
        first = self._first = self._first or situation
        share = (situation.state.time_s - first.state.time_s) / BLEND_S
        if share > 1:
            return self._pilot.decide(situation)
        trimmed = self._trimmed
        shown = situation.controls._replace(
            aileron=trimmed.aileron, rudder=trimmed.rudder, throttle=trimmed.throttle
        )
        wanted = self._pilot.decide(situation._replace(controls=shown))
        if self._pilot.flown_by == GUARD:
            return wanted
        eased = {
            name: (1 - share) * getattr(first.controls, name) + share * getattr(wanted, name)
            for name in (*STICK, "throttle")
        }
        return wanted._replace(**eased)
