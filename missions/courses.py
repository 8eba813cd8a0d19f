"""Random courses, scaled to an aircraft."""

import math
from enum import IntEnum

import numpy as np

from ..aircraft.profile import Profile
from .mission import Leg, Mission, lay_out
from .place import Start

LEG_COUNT = 6
LEG_UNITS = (1.8, 3.0)
MAX_TURN_DEG = 60.0


class Purpose(IntEnum):
    """Separate streams of chance, so that no seed scores a policy on a flight it trained on."""

    SCORING = 0
    TEACHING = 1
    PRACTICE = 2
    VALIDATION = 3  # choosing among the policies of one training run
    CHECKING = 4  # the score stored in a policy


def chance(purpose: Purpose, seed: int, *flight: int) -> np.random.Generator:
    return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=(purpose, *flight)))


def cruise_start(profile: Profile, heading_deg: float = 0.0) -> Start:
    """Over open sea south-east of Hawaii, where FlightGear needs no scenery."""
    cruise = profile.cruise
    return Start(
        lat=20.0,
        lon=-150.0,
        alt_ft=cruise.alt_ft,
        heading_deg=heading_deg,
        airspeed_kt=cruise.airspeed_kt,
    )


def random_leg(
    profile: Profile,
    rng: np.random.Generator,
    units: tuple[float, float] = LEG_UNITS,
    max_turn_deg: float = MAX_TURN_DEG,
) -> Leg:
    distance_ft = rng.uniform(*units) * profile.course_unit_ft
    slope_deg = rng.uniform(-1, 1) * profile.cruise.slope_deg
    return Leg(
        distance_ft=distance_ft,
        turn_deg=rng.uniform(-1, 1) * max_turn_deg,
        climb_ft=distance_ft * math.tan(math.radians(slope_deg)),
    )


def random_course(
    profile: Profile, rng: np.random.Generator, leg_count: int = LEG_COUNT
) -> Mission:
    """The benchmark's course."""
    start = cruise_start(profile, round(rng.uniform(0, 360), 1))
    legs = [random_leg(profile, rng) for _ in range(leg_count)]
    return Mission(name="random course", start=start, waypoints=lay_out(start, legs))
