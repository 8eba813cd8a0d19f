"""How a profile's aircraft is flown in FlightGear."""

from typing import Literal

from .files import Document


class FlightGearSetup(Document):
    aircraft: str | None = None  # one of FlightGear's own, flown in place of the JSBSim model
    input: Literal["ctrls", "generic"] = "ctrls"
