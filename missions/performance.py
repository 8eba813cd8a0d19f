"""How tightly an aircraft turns and how steeply it climbs, from its profile."""

import math
from typing import NamedTuple

from ..aircraft.profile import Profile
from ..aircraft.units import GRAVITY_FPS2, clamp, true_airspeed_fps

BANK_MARGIN_DEG = 5.0  # the flown bank overshoots the wanted one
_COMFORTABLE_ROLL_DPS = 10.0


def wanted_bank_deg(limit_deg: float) -> float:
    """The steepest bank to ask for, if the flown one is to stay within `limit_deg`."""
    return max(limit_deg - BANK_MARGIN_DEG, 0.7 * limit_deg)


class Turning(NamedTuple):
    """The tightest level turn at one speed and height."""

    speed_fps: float
    bank_deg: float
    roll_s: float  # flown as if straight, while rolling in

    @classmethod
    def of(
        cls, profile: Profile, limit_deg: float | None, airspeed_kt: float, alt_ft: float
    ) -> "Turning":
        bank_deg = min(wanted_bank_deg(limit_deg or 90.0), profile.limits.bank_deg)
        response = profile.response
        roll_dps = max(abs(response.roll_rate_dps) / 2, _COMFORTABLE_ROLL_DPS)
        roll_s = response.roll_lag_s + bank_deg / roll_dps / 2
        return cls(true_airspeed_fps(airspeed_kt, alt_ft), bank_deg, roll_s)

    @property
    def radius_ft(self) -> float:
        return self.speed_fps**2 / (GRAVITY_FPS2 * math.tan(math.radians(self.bank_deg)))

    def room_ft(self, turn_deg: float) -> float:
        """The shortest leg that can begin with this turn: any nearer end lies inside the circle."""
        sine = math.sin(math.radians(min(abs(turn_deg), 90)))
        return 2 * self.radius_ft * sine + self.speed_fps * self.roll_s * min(4 * sine, 1)


def steepest_climb_deg(profile: Profile, alt_ft: float) -> float:
    """It dwindles from the cruise height to the ceiling."""
    limits = profile.limits
    if limits.ceiling_ft is None:
        return limits.climb_deg
    span_ft = max(limits.ceiling_ft - profile.cruise.alt_ft, 1.0)
    return limits.climb_deg * clamp((limits.ceiling_ft - alt_ft) / span_ft, 0, 1)
