"""A profile from traces alone, for an aircraft that only FlightGear can run."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..agent.profiling import flight_tested
from ..aircraft.errors import Notify, Refusal, unreported
from ..aircraft.files import claim
from ..aircraft.flight_model import FlightModel
from ..aircraft.profile import (
    FITTED_PREFIX,
    FLIGHTGEAR_PREFIX,
    Cruise,
    Profile,
    provisional_profile,
)
from ..bridges.fitted.fitting import fit_flight_model
from ..bridges.fitted.simulator import FittedSimulator
from ..bridges.jsbsim.survey import Stall
from ..missions.logs.cleaning import SHORTEST_S, runs
from ..missions.trace import Trace
from .lessons import TraceChoice, lessons_in, load_traces

LEAST_FLYING_S = 60.0
_LEAST_TRAVEL = {"aileron": 0.02, "elevator": 0.02, "throttle": 0.1}
_LEAST_EXPLAINED = 0.25
_STALL_ALPHA_DEG = 14.0  # traces seldom show a stall, so a usual wing's is assumed
_LIFT_KEPT = 0.8  # a lift curve flattens toward the stall
_LEAST_STALL_G = 1.7
_GROUND_EFFECT_FT = 50.0
_LOWEST_CRUISE_FT = 3000.0  # random courses descend


def fit(
    traces: Sequence[TraceChoice],
    *,
    aircraft: str | None = None,
    protocol: str | Path | None = None,
    airspeed_kt: float | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
    notify: Notify = unreported,
) -> Profile:
    """Fit a flight model to traces, and test-fly that for the aircraft's response and limits.

    `aircraft` is FlightGear's name for it, where the traces give none. It cruises at
    `airspeed_kt`, or else at the speed that was flown most.
    """
    if not traces:
        raise Refusal("fitting needs at least one trace; 'rpilot record' makes one")
    if out:
        claim(Path(out), overwrite)
    flights = load_traces(traces, protocol, notify)
    draft = _draft(flights, aircraft)
    stretches = _clean_flight(lessons_in(flights, draft, notify))
    _check_enough(stretches)
    fields = {
        "airspeed_kt": airspeed_kt or round(_usual(stretches, "airspeed_kt")),
        "alt_ft": max(round(_usual(stretches, "alt_ft"), -2), _LOWEST_CRUISE_FT),
    }
    cruise = Cruise.checked(draft.cruise.plain() | fields, "cruise")
    model = fit_flight_model(stretches, cruise.airspeed_kt, cruise.alt_ft)
    _check_fit(model)
    draft = draft.but(
        name=f"{FITTED_PREFIX}{draft.flightgear.aircraft}", cruise=cruise, flight_model=model
    )
    trim = FittedSimulator(draft).trim(cruise.airspeed_kt, cruise.alt_ft)
    draft = draft.but(cruise=cruise.but(throttle=round(trim.controls.throttle, 3)))
    profile = flight_tested(draft, _stall(model, cruise.airspeed_kt, trim.alpha_rad))
    if out:
        profile.save(Path(out))
    return profile


def _draft(flights: Sequence[Trace], aircraft: str | None) -> Profile:
    named = next(filter(None, (each.heading.aircraft for each in flights)), None)
    if named and not named.startswith((FLIGHTGEAR_PREFIX, FITTED_PREFIX)):
        raise Refusal(
            f"the {named} is a JSBSim model, so it needs no fitting: train on its traces. To fit"
            f" one of FlightGear's own aircraft, record it with --aircraft {FLIGHTGEAR_PREFIX}NAME"
        )
    if not (name := aircraft or named):
        raise Refusal(
            "the traces do not name their aircraft: give FlightGear's name for it with --aircraft"
        )
    name = name.removeprefix(FLIGHTGEAR_PREFIX).removeprefix(FITTED_PREFIX).partition("@")[0]
    flying_kt = np.quantile(np.concatenate([each["airspeed_kt"] for each in flights]), 0.8)
    return provisional_profile(f"{FLIGHTGEAR_PREFIX}{name}@{np.clip(flying_kt, 20, 999):.0f}")


def _clean_flight(lessons: Sequence[Trace]) -> list[Trace]:
    """Away from the ground, with the flaps at their usual setting."""
    flaps = _usual(lessons, "flaps")
    stretches = [
        lesson.select(rows)
        for lesson in lessons
        for rows in runs(
            (lesson["agl_ft"] > _GROUND_EFFECT_FT) & (abs(lesson["flaps"] - flaps) < 0.05)
        )
    ]
    return [each for each in stretches if each.duration_s >= SHORTEST_S]


def _usual(stretches: Sequence[Trace], column: str) -> float:
    return float(np.median(np.concatenate([each[column] for each in stretches])))


def _check_enough(stretches: Sequence[Trace]) -> None:
    if (flown_s := sum(each.duration_s for each in stretches)) < LEAST_FLYING_S:
        raise Refusal(
            f"the traces hold {flown_s:.0f} s of flight; fitting needs {LEAST_FLYING_S:.0f} s"
        )
    for control, least in _LEAST_TRAVEL.items():
        if max(np.ptp(each[control]) for each in stretches) < least:
            raise Refusal(
                f"the {control} hardly moves in these traces, so they do not show what it does:"
                " add a flight that works it"
            )


def _check_fit(model: FlightModel) -> None:
    for motion, damping in (("rolling", "roll_rate"), ("pitching", "pitch_rate")):
        share = model.explained[motion]
        if share < _LEAST_EXPLAINED or model.equations[motion][damping] >= 0:
            raise Refusal(
                f"no steady model fits the {motion} in these traces (the best explains"
                f" {max(share, 0):.0%}): add a flight in calm air with brisk moves of the stick"
            )


def _stall(model: FlightModel, cruise_kt: float, cruise_alpha_rad: float) -> Stall:
    """Where the lift, carried on in a straight line from cruise, would just bear the weight."""
    lift = model.equations["upward_g"]
    slope = lift["alpha"] + 2 * lift["alpha_squared"] * cruise_alpha_rad
    most_g = 1 + _LIFT_KEPT * slope * (math.radians(_STALL_ALPHA_DEG) - cruise_alpha_rad)
    return Stall(cruise_kt / math.sqrt(max(most_g, _LEAST_STALL_G)), _STALL_ALPHA_DEG)
