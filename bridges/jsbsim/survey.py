"""What a model's lift curve and trim say about it, before it is flown."""

import math
from typing import NamedTuple

from ...aircraft.errors import Refusal
from ...aircraft.units import FPS_PER_KNOT
from ...missions.place import Start
from .models import Model, load
from .simulator import SCORING_HZ
from .starting import engine_count, place, trim_level

_SEA_LEVEL_SLUGS_FT3 = 0.002377
_HIGHEST_USEFUL_ALPHA_DEG = 18  # some lift curves never peak
_HIGHEST_CLEAN_LIFT = 1.8
_LOWEST_WING_LIFT = 0.3
_SURVEY_KT = 100.0


class Stall(NamedTuple):
    airspeed_kt: float
    alpha_deg: float


def _over_sea(alt_ft: float) -> Start:
    return Start(lat=20, lon=-150, alt_ft=alt_ft, heading_deg=0)


def find_stall(model: Model) -> Stall:
    """The clean stall at 1 g, from the peak of the lift curve."""
    fdm = load(model, SCORING_HZ)
    if not engine_count(fdm):
        raise Refusal(f"{model.name} has no engine, so it cannot fly level")
    place(fdm, _over_sea(5000), _SURVEY_KT)
    lifts = {}
    for alpha_deg in range(1, _HIGHEST_USEFUL_ALPHA_DEG + 1):
        fdm["ic/alpha-deg"] = alpha_deg
        fdm.run_ic()
        lifts[alpha_deg] = fdm["forces/fwz-aero-lbs"] / max(fdm["aero/qbar-area"], 1e-9)
    alpha_deg = max(lifts, key=lambda alpha: round(lifts[alpha], 2))
    if not lifts[alpha_deg] > _LOWEST_WING_LIFT:
        raise Refusal(f"{model.name} is not a fixed-wing aircraft: no wing carries its weight")
    loading = fdm["inertia/weight-lbs"] / fdm["metrics/Sw-sqft"]
    lift = min(lifts[alpha_deg], _HIGHEST_CLEAN_LIFT)
    return Stall(math.sqrt(2 * loading / _SEA_LEVEL_SLUGS_FT3 / lift) / FPS_PER_KNOT, alpha_deg)


def trim_throttle(model: Model, airspeed_kt: float, alt_ft: float) -> float | None:
    """The throttle that holds level flight, if the model trims there."""
    fdm = load(model, SCORING_HZ)
    place(fdm, _over_sea(alt_ft), airspeed_kt)
    try:
        trim_level(fdm)
    except Refusal:
        return None
    return fdm["fcs/throttle-cmd-norm"]
