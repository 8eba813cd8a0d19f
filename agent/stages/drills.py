"""Short drills near a runway, and what each costs the rules of each stage."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...aircraft.profile import Profile
from ...aircraft.units import wrap_deg
from ...bridges.headless import headless
from ...bridges.weather import CALM, PAPER, Weather
from ...missions.circuit import GATE_HEIGHT_FT, approach_speed_kt, circuit, circuit_speed_kt
from ...missions.mission import Mission
from ...missions.runway import GLIDE_SLOPE, Runway
from ...missions.scoring import stick_travel_per_s
from ...missions.touchdown import find_touchdown
from ...missions.trace import Trace
from ..flight import fly
from ..pilot import EN_ROUTE
from .names import APPROACH, CLIMB, FLARE, GO_AROUND, ROLL_OUT, SAFE_HEIGHT_FT, TAKEOFF_ROLL
from .policy import Change, Condition, StagedPolicy

_HIGHEST_FIELD_FT = 3000.0
_SHORT_FINAL_FT = 250.0
_GO_AROUND_FT = (40.0, 180.0)
_LIMIT_S = 200.0
_GENTLE_FPM = 90.0  # chasing a softer touch than this ends on the nose wheel or the tail
_FAILED = 8.0

# By stage: the cost that falls on its sideways rules, and the cost that falls on its upward rules.
Costs = dict[str, tuple[float, float]]


class Drill(NamedTuple):
    name: str
    stages: tuple[str, ...]
    share: float  # of the budget of flights
    fly: Callable[[StagedPolicy, Profile, np.random.Generator], Costs]


def _land(policy: StagedPolicy, profile: Profile, rng: np.random.Generator) -> Costs:
    runway = _runway(rng)
    trace = _fly(policy, profile, _final(runway, profile, rng), rng, until=GO_AROUND)
    sideways, upward = _approach_costs(_Leg(trace, APPROACH, runway), profile)
    touchdown = find_touchdown(trace, runway)
    if touchdown is None or trace.heading.crashed:
        failed = _FAILED, _FAILED
        return {APPROACH: (sideways + _FAILED, upward + _FAILED), FLARE: failed, ROLL_OUT: failed}
    flare, roll, row = _Leg(trace, FLARE, runway), _Leg(trace, ROLL_OUT, runway), touchdown.row
    all_wheels = roll.trace["wheels_down"] == roll.trace["wheels_down"][-1]
    nose_up_deg = trace["pitch_deg"][row] - np.quantile(roll.trace["pitch_deg"][all_wheels], 0.9)
    crab_deg = wrap_deg(trace["heading_deg"][row] - runway.heading_deg)
    across = (
        _soft(touchdown.right_ft / 5)
        + 0.3 * _soft(trace["roll_deg"][row] / 4)
        + 0.3 * _soft(crab_deg / 8)
        + 0.5 * _soft(roll.off_centre_ft / 12)
    )
    down = (
        1.5 * _soft(max(touchdown.sink_fpm - _GENTLE_FPM, 0) / 200)
        + (not touchdown.mains_first)
        + _soft(max(3.5 - abs(nose_up_deg), 0))
        + _soft(
            max(flare.trace["pitch_deg"].max() - 0.45 * profile.limits.stall_alpha_deg, 0) / 1.5
        )
        + 0.3
        * _soft(max(trace["alpha_deg"][:row].max() - 0.75 * profile.limits.stall_alpha_deg, 0))
        + 0.5 * _soft(touchdown.past_aim_ft / (7 * approach_speed_kt(profile)))
    )
    bounced = float(np.mean(roll.trace["wheels_down"] == 0))
    return {
        APPROACH: (sideways + 0.5 * across, upward + 0.4 * down),
        FLARE: (across + 0.3 * flare.sideways_travel, down + 0.3 * flare.travel("elevator")),
        ROLL_OUT: (roll.ground_cost, 10 * bounced + 0.02 * roll.trace.duration_s + roll.tipping),
    }


def _approach_costs(leg: "_Leg", profile: Profile) -> tuple[float, float]:
    """Errors count for more the lower they are made."""
    trace = leg.trace
    weights = 1 / (100 + trace["agl_ft"]) ** 2

    def size(errors: np.ndarray) -> float:
        return math.sqrt(np.average(errors**2, weights=weights))

    return (
        _soft(size(leg.right_ft) / 10)
        + leg.sideways_travel
        + 0.2 * _soft(size(trace["roll_deg"]) / 4),
        _soft(size(leg.above_slope_ft) / 8)
        + _soft(size(trace["airspeed_kt"] / approach_speed_kt(profile) - 1) / 0.06)
        + 1.5 * leg.travel("elevator")
        + leg.travel("throttle"),
    )


def _take_off(policy: StagedPolicy, profile: Profile, rng: np.random.Generator) -> Costs:
    runway = _runway(rng)
    trace = _fly(policy, profile, circuit(runway, profile), rng, until=EN_ROUTE)
    sideways, upward = _climb_costs(_Leg(trace, CLIMB, runway), profile)
    roll = _Leg(trace, TAKEOFF_ROLL, runway)
    return {TAKEOFF_ROLL: (roll.ground_cost + 0.3 * sideways, upward), CLIMB: (sideways, upward)}


def _go_around(policy: StagedPolicy, profile: Profile, rng: np.random.Generator) -> Costs:
    runway, low = _runway(rng), Condition(quantity="agl_ft", below=rng.uniform(*_GO_AROUND_FT))
    ordered = Change(leave=APPROACH, enter=GO_AROUND, when=[low])
    mission = _final(runway, profile, rng, from_gate=False)
    trace = _fly(policy.but(changes=[ordered, *policy.changes]), profile, mission, rng, EN_ROUTE)
    return {GO_AROUND: _climb_costs(_Leg(trace, GO_AROUND, runway), profile)}


def _climb_costs(leg: "_Leg", profile: Profile) -> tuple[float, float]:
    trace, limits = leg.trace, profile.limits
    heights_ft, speeds = trace["agl_ft"], trace["airspeed_kt"] / circuit_speed_kt(profile)
    failed = _FAILED * max(
        1 - heights_ft[-1] / (SAFE_HEIGHT_FT / 2), 0, bool(trace.heading.crashed)
    )
    return (
        failed
        + _soft(_rms(leg.right_ft) / 25)
        + 0.5 * _soft(_rms(trace["roll_deg"]) / 4)
        + leg.sideways_travel,
        failed
        + _soft((np.maximum.accumulate(heights_ft) - heights_ft).max() / 10)
        + 0.5 * _soft((speeds[-1] - 1) / 0.08)
        + _soft(max(trace["alpha_deg"].max() - 0.6 * limits.stall_alpha_deg, 0))
        + _soft(_rms(trace["load_g"] - 1) / 0.2)
        + 0.04 * trace.duration_s
        + 0.2 * np.count_nonzero(trace["wheels_down"]) / 10
        + leg.travel("elevator"),
    )


DRILLS = (
    Drill("landings", (APPROACH, FLARE, ROLL_OUT), 0.7, _land),
    Drill("take-offs", (TAKEOFF_ROLL, CLIMB), 0.18, _take_off),
    Drill("go-arounds", (GO_AROUND,), 0.12, _go_around),
)


class _Leg:
    """The rows of one stage; the last row of the flight, if it never got so far."""

    def __init__(self, trace: Trace, stage: str, runway: Runway) -> None:
        rows = trace["stage"] == stage
        self.trace = trace = trace.select(rows if rows.any() else slice(-1, None))
        places = map(runway.ruler(), trace["lat_deg"].tolist(), trace["lon_deg"].tolist())
        along_ft, self.right_ft = np.array(list(places)).T
        self.above_slope_ft = (
            trace["alt_ft"] - runway.alt_ft - (runway.aim_ft - along_ft) * GLIDE_SLOPE
        )
        self.off_centre_ft = float(np.abs(self.right_ft).max())

    def travel(self, control: str) -> float:
        return stick_travel_per_s(self.trace, [control])

    @property
    def sideways_travel(self) -> float:
        return self.travel("aileron") + self.travel("rudder")

    @property
    def tipping(self) -> float:
        """Hard braking in a crosswind lifts the upwind wheel."""
        return _soft(float(np.abs(self.trace["roll_deg"]).max()) / 2)

    @property
    def ground_cost(self) -> float:
        return _soft(_rms(self.right_ft) / 5) + self.tipping + self.sideways_travel


def _runway(rng: np.random.Generator) -> Runway:
    alt_ft = max(rng.uniform(-1, 1), 0) * _HIGHEST_FIELD_FT
    return Runway(lat=20, lon=-150, alt_ft=alt_ft, heading_deg=rng.uniform(0, 360), length_ft=9000)


def _final(
    runway: Runway, profile: Profile, rng: np.random.Generator, from_gate: bool = True
) -> Mission:
    """Mostly from short final; now and then from the gate, turning in at the circuit's speed."""
    whole = from_gate and rng.random() < 0.2
    height_ft = 0.95 * GATE_HEIGHT_FT if whole else _SHORT_FINAL_FT
    side, high, fast = rng.uniform(-1, 1, 3)
    start = runway.start_at(
        runway.aim_ft - height_ft / GLIDE_SLOPE, 30 * side, height_ft + 10 * high - 15
    )
    speed_kt = (
        circuit_speed_kt(profile) if whole else (1.13 + 0.03 * fast) * approach_speed_kt(profile)
    )
    heading_deg = (runway.heading_deg + 30 * whole * side) % 360
    return Mission(start=start.but(airspeed_kt=speed_kt, heading_deg=heading_deg), landing=runway)


def _fly(
    policy: StagedPolicy, profile: Profile, mission: Mission, rng: np.random.Generator, until: str
) -> Trace:
    assert mission.landing
    simulator = headless(profile, _weather(mission.landing, rng), int(rng.integers(2**63)))
    return fly(policy.pilot(), simulator, mission, profile, limit_s=_LIMIT_S, until_stage=until)


def _weather(runway: Runway, rng: np.random.Generator) -> Weather:
    """Mostly a gusty wind from ahead or across. The controls lag, as they do in FlightGear."""
    windy = Weather(
        wind_kt=rng.uniform(6, 13),
        wind_from_deg=(runway.heading_deg + rng.choice([-1, 1]) * rng.uniform(40, 105)) % 360,
        turbulence=2,
    )
    air = (CALM, PAPER, windy)[rng.choice(3, p=(0.2, 0.15, 0.65))]
    return air.but(delay_s=float(rng.choice([0, 0, 0.1, 0.2])))


def _soft(error: float) -> float:
    """Squared while small; a large one does not drown every other cost."""
    return math.log1p(error**2)


def _rms(values: np.ndarray) -> float:
    return math.sqrt(np.mean(values**2))
