"""The stages, in the order that they are flown."""

from ..pilot import EN_ROUTE

TAKEOFF_ROLL = "takeoff_roll"
CLIMB = "climb"
APPROACH = "approach"
FLARE = "flare"
ROLL_OUT = "roll_out"
GO_AROUND = "go_around"

DEPARTURE = (TAKEOFF_ROLL, CLIMB)
ARRIVAL = (APPROACH, FLARE, ROLL_OUT, GO_AROUND)
STAGES = (*DEPARTURE, EN_ROUTE, *ARRIVAL)

SAFE_HEIGHT_FT = 400.0  # by which a climb from the runway has given way to flight en route
