"""What a pilot judges near a runway. All of it follows from FlightGear's packet and the mission."""

from ...missions.runway import GLIDE_SLOPE_DEG
from ...missions.touchdown import NOSE_WHEEL
from ..pilot import Situation
from ..quantities import climb_deg, quantity


@quantity
def centre_line_right_ft(situation: Situation) -> float:
    return -situation.runway.right_ft


@quantity
def runway_track_deg(situation: Situation) -> float:
    """The track over the ground, right of the runway's heading."""
    return situation.runway.track_deg


@quantity
def runway_nose_deg(situation: Situation) -> float:
    """The nose, right of the runway's heading."""
    return situation.runway.nose_deg


@quantity
def runway_remaining_ft(situation: Situation) -> float:
    return situation.runway.remaining_ft


@quantity
def glide_slope_above_ft(situation: Situation) -> float:
    return -situation.runway.above_slope_ft


@quantity
def slope_excess_deg(situation: Situation) -> float:
    """How much shallower than the glide slope the flight path is."""
    return climb_deg(situation) + GLIDE_SLOPE_DEG


@quantity
def climb_fpm(situation: Situation) -> float:
    return -60 * situation.state.down_fps


@quantity
def spare_speed_kt(situation: Situation) -> float:
    """Airspeed above the approach speed."""
    return situation.runway.spare_kt


@quantity
def on_final(situation: Situation) -> float:
    """1 once the windows are behind and the runway is ahead."""
    return float(situation.runway.on_final)


@quantity
def wheels_on_ground(situation: Situation) -> float:
    return situation.state.wheels_down.bit_count()


@quantity
def nose_wheel_down(situation: Situation) -> float:
    return situation.state.wheels_down & NOSE_WHEEL


@quantity
def off_centre_ft(situation: Situation) -> float:
    return abs(situation.runway.right_ft)


@quantity
def off_slope_ft(situation: Situation) -> float:
    return abs(situation.runway.above_slope_ft)


@quantity
def off_speed_kt(situation: Situation) -> float:
    """From the approach speed, either way."""
    return abs(situation.runway.spare_kt)
