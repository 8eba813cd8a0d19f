"""How a flight landed."""

import math
from typing import NamedTuple

import numpy as np

from .runway import Runway
from .runway_guide import STOPPED_FPS
from .trace import Trace

NOSE_WHEEL = 1  # its bit in `wheels_down`
FLYING_FT = 50.0  # any lower, leaving the ground is a bounce
MAX_SINK_FPM = 600.0
MAX_OFF_CENTRE_FT = 25.0


class Touchdown(NamedTuple):
    row: int  # the first with weight on a wheel
    sink_fpm: float  # the hardest contact, if it bounced
    right_ft: float  # of the centre line
    past_aim_ft: float
    mains_first: bool
    on_runway: bool  # from the first contact to the end of the flight
    stopped: bool  # and undamaged

    @property
    def good(self) -> bool:
        return (
            self.on_runway
            and self.stopped
            and self.mains_first
            and self.sink_fpm < MAX_SINK_FPM
            and abs(self.right_ft) <= MAX_OFF_CENTRE_FT
        )


def touchdown_row(trace: Trace) -> int | None:
    """The first contact after the aircraft last flew."""
    flying = np.flatnonzero(trace["agl_ft"] > FLYING_FT)
    if not len(flying):
        return None
    contacts = np.flatnonzero(trace["wheels_down"][flying[-1] + 1 :])
    return int(flying[-1] + 1 + contacts[0]) if len(contacts) else None


def find_touchdown(trace: Trace, runway: Runway) -> Touchdown | None:
    row = touchdown_row(trace)
    if row is None:
        return None
    wheels, down_fps = trace["wheels_down"][row - 1 :].astype(int), trace["down_fps"][row - 1 :]
    contacts = np.flatnonzero((wheels[:-1] == 0) & (wheels[1:] > 0))
    places = map(runway.ruler(), trace["lat_deg"][row:].tolist(), trace["lon_deg"][row:].tolist())
    along_ft, right_ft = np.array(list(places)).T
    inside = (along_ft >= 0) & (along_ft <= runway.length_ft)
    inside &= np.abs(right_ft) <= runway.width_ft / 2
    last_fps = math.hypot(trace["north_fps"][-1], trace["east_fps"][-1])
    return Touchdown(
        row=row,
        sink_fpm=60 * float(np.maximum(down_fps[contacts], down_fps[contacts + 1]).max(initial=0)),
        right_ft=float(right_ft[0]),
        past_aim_ft=float(along_ft[0] - runway.aim_ft),
        mains_first=not wheels[1] & NOSE_WHEEL,
        on_runway=bool(inside.all()),
        stopped=last_fps < 2 * STOPPED_FPS and not trace.heading.crashed,
    )
