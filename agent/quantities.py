"""The named numbers that relations are built on. Files name them; only Python defines them."""

from collections.abc import Callable
from math import atan2, cos, degrees, hypot, sin

from ..aircraft.errors import unknown
from ..aircraft.state import State
from ..aircraft.units import (
    DEGREES_PER_RADIAN,
    FPS_PER_KNOT,
    GRAVITY_FPS2,
    RADIANS_PER_DEGREE,
    wrap_deg,
)
from .pilot import Situation

Quantity = Callable[[Situation], float]

QUANTITIES: dict[str, Quantity] = {}

# No control acts at once, so the last moments before a window count as a little longer.
_REACTION_S = 0.6
_STEEPEST_COSINE = 0.3


def quantity(measure: Quantity) -> Quantity:
    """Register a function of a `Situation` under its own name, which should carry its unit."""
    QUANTITIES[measure.__name__] = measure
    return measure


def known_quantity(name: str) -> str:
    if name not in QUANTITIES:
        raise ValueError(unknown("quantity", name, QUANTITIES))
    return name


def users_quantities() -> dict[str, Quantity]:
    """Those registered from outside the package, which other processes would not have."""
    return {
        name: measure
        for name, measure in QUANTITIES.items()
        if not measure.__module__.startswith("rpilot.")
    }


def _state_reader(index: int) -> Quantity:
    return lambda situation: situation[0][index]


QUANTITIES.update({name: _state_reader(index) for index, name in enumerate(State._fields)})


@quantity
def window_distance_ft(situation: Situation) -> float:
    return situation.target.distance_ft


@quantity
def window_time_s(situation: Situation) -> float:
    return situation.target.time_s


@quantity
def window_bearing_deg(situation: Situation) -> float:
    """From the track over the ground, positive to the right."""
    return situation.target.bearing_deg


@quantity
def window_elevation_deg(situation: Situation) -> float:
    """Above the flight path."""
    return situation.target.elevation_deg


@quantity
def window_height_ft(situation: Situation) -> float:
    return situation.target.height_ft


@quantity
def window_right_dps(situation: Situation) -> float:
    """The window's bearing, per second left to reach it."""
    target = situation.target
    return target.bearing_deg * target.time_s / (target.time_s + _REACTION_S) ** 2


@quantity
def window_above_dps(situation: Situation) -> float:
    """The window's angle above the flight path, per second left to reach it."""
    target = situation.target
    return target.elevation_deg * target.time_s / (target.time_s + _REACTION_S) ** 2


@quantity
def window_range_ft(situation: Situation) -> float:
    """In a straight line, height included."""
    return hypot(situation.target.distance_ft, situation.target.height_ft)


@quantity
def window_right_of_nose_deg(situation: Situation) -> float:
    state = situation.state
    track_deg = degrees(atan2(state.east_fps, state.north_fps))
    return wrap_deg(situation.target.bearing_deg + track_deg - state.heading_deg)


@quantity
def window_above_nose_deg(situation: Situation) -> float:
    target = situation.target
    return degrees(atan2(target.height_ft, target.distance_ft)) - situation.state.pitch_deg


@quantity
def ground_speed_kt(situation: Situation) -> float:
    return hypot(situation.state.north_fps, situation.state.east_fps) / FPS_PER_KNOT


@quantity
def climb_deg(situation: Situation) -> float:
    """The slope of the flight path over the ground."""
    state = situation.state
    return atan2(-state.down_fps, hypot(state.north_fps, state.east_fps)) * DEGREES_PER_RADIAN


@quantity
def lift_g(situation: Situation) -> float:
    """Upward acceleration: zero in any steady turn or climb."""
    state = situation.state
    roll_rad = state.roll_deg * RADIANS_PER_DEGREE
    upward_g = state.load_g * cos(roll_rad) - state.side_g * sin(roll_rad)
    return upward_g - cos(state.pitch_deg * RADIANS_PER_DEGREE)


@quantity
def turn_load_g(situation: Situation) -> float:
    """The extra load that a level turn takes at this bank."""
    return 1 / max(cos(situation.state.roll_deg * RADIANS_PER_DEGREE), _STEEPEST_COSINE) - 1


@quantity
def nose_swing_dps(situation: Situation) -> float:
    """How much faster the nose moves right than the flight path turns."""
    state = situation.state
    roll_rad = state.roll_deg * RADIANS_PER_DEGREE
    sideways_g = state.load_g * sin(roll_rad) + state.side_g * cos(roll_rad)
    ground_fps = hypot(state.north_fps, state.east_fps) + 1.0
    return state.heading_rate_dps - sideways_g * GRAVITY_FPS2 / ground_fps * DEGREES_PER_RADIAN


@quantity
def speed_excess_kt(situation: Situation) -> float:
    """Airspeed above the one that the mission asks for."""
    return situation.state.airspeed_kt - situation.target.airspeed_kt
