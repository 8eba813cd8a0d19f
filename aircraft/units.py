"""Unit conversions, and the small pieces of arithmetic that every layer uses."""

import math

GRAVITY_FPS2 = 32.174
FEET_PER_METRE = 1 / 0.3048
FEET_PER_NM = 1852 * FEET_PER_METRE
FPS_PER_KNOT = FEET_PER_NM / 3600
DEGREES_PER_RADIAN = 180 / math.pi
RADIANS_PER_DEGREE = math.pi / 180

_SEA_LEVEL_SOUND_KT = 661.479
_TROPOPAUSE_FT = 36_089.0


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def wrap_deg(angle_deg: float) -> float:
    """The same angle, from -180 to 180."""
    return (angle_deg + 180.0) % 360.0 - 180.0


def true_airspeed_fps(calibrated_kt: float, alt_ft: float) -> float:
    """True airspeed in the standard atmosphere, for subsonic flight."""
    temperature_ratio = 1 - 6.87559e-6 * min(alt_ft, _TROPOPAUSE_FT)
    pressure_ratio = temperature_ratio**5.2559 * math.exp(-max(alt_ft - _TROPOPAUSE_FT, 0) / 20_806)
    impact_ratio = (1 + 0.2 * (calibrated_kt / _SEA_LEVEL_SOUND_KT) ** 2) ** 3.5 - 1
    mach = math.sqrt(5 * ((impact_ratio / pressure_ratio + 1) ** (2 / 7) - 1))
    return mach * _SEA_LEVEL_SOUND_KT * math.sqrt(temperature_ratio) * FPS_PER_KNOT
