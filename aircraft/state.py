"""What a pilot senses and what a pilot moves."""

from typing import NamedTuple


class State(NamedTuple):
    """The aircraft at one instant. Apart from the clock, FlightGear's FDM packet holds it all."""

    time_s: float
    lat_deg: float  # geodetic
    lon_deg: float
    alt_ft: float  # above sea level
    agl_ft: float
    roll_deg: float  # positive with the right wing down
    pitch_deg: float
    heading_deg: float  # true
    airspeed_kt: float  # calibrated
    north_fps: float  # over the ground
    east_fps: float
    down_fps: float
    roll_rate_dps: float  # rates of the three angles above, not body rates
    pitch_rate_dps: float
    heading_rate_dps: float
    alpha_deg: float
    side_g: float  # at the pilot's seat, positive to the right
    load_g: float  # at the pilot's seat, 1 in level flight
    wheels_down: int = 0  # bit n is set while wheel n bears weight; wheel 0 is the nose or tail


class Controls(NamedTuple):
    """Control positions, with FlightGear's signs."""

    aileron: float = 0.0  # -1 to 1, positive rolls right
    elevator: float = 0.0  # -1 to 1, positive lowers the nose
    rudder: float = 0.0  # -1 to 1, positive yaws and steers right
    throttle: float = 0.0  # 0 to 1, on every engine
    flaps: float = 0.0  # 0 to 1
    gear: float = 0.0  # 1 is down
    brakes: float = 0.0  # 0 to 1


STICK = ("aileron", "elevator", "rudder")
CONTROL_RANGE = {name: (-1.0 if name in STICK else 0.0, 1.0) for name in Controls._fields}
