"""The parts of the lower layers that users call directly."""

from ..agent.methods import load_policy
from ..agent.pilot import Situation
from ..agent.quantities import quantity
from ..aircraft.errors import Refusal
from ..missions.scorecard import Scorecard

__all__ = ["Refusal", "Scorecard", "Situation", "load_policy", "quantity"]
