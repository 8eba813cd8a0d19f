"""The classical autopilot to beat, and its tuning.

Proportional navigation, PD roll, PI pitch rate and PI speed, with no rudder. CMA-ES tunes its ten
gains for each aircraft over 1,000 flights: the rules' own practice courses in rough weather, on
miss and stick travel alone.
"""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from rpilot.agent.pilot import EN_ROUTE, Situation
from rpilot.agent.quantities import speed_excess_kt
from rpilot.agent.rules.aims import Aims, Tally
from rpilot.agent.rules.practice import Practice
from rpilot.agent.trials import Entrant
from rpilot.aircraft.profile import Profile
from rpilot.aircraft.state import Controls
from rpilot.aircraft.units import GRAVITY_FPS2, clamp
from rpilot.bridges.simulator import DECISION_S
from rpilot.missions.trace import Heading

TUNING_FLIGHTS = 1000
_POPULATION, _FLIGHTS_EACH = 10, 2
_STEEPEST_DEG = 60.0


class Gains(NamedTuple):
    turn_lead: float
    climb_lead: float
    reaction_s: float
    roll_p: float
    roll_d: float
    pitch_forward: float  # the share of the wanted pitch rate that goes straight to the stick
    pitch_p: float
    pitch_i: float
    speed_p: float
    speed_i: float

    @staticmethod
    def first_guess(profile: Profile) -> "Gains":
        response = profile.response
        pitch_dps = math.degrees(abs(response.load_g) * GRAVITY_FPS2 / profile.true_airspeed_fps)
        roll_dps, power = abs(response.roll_rate_dps), response.acceleration_kt_per_s
        return Gains(
            4.0, 4.5, 0.4,
            1.8 / roll_dps, 0.3 / roll_dps,
            1 / pitch_dps, 0.1 / pitch_dps, 0.3 / pitch_dps,
            0.3 / power, 0.02 / power,
        )  # fmt: skip


class Classical:
    flown_by = "classical"
    stage = EN_ROUTE

    def __init__(self, gains: Gains, profile: Profile) -> None:
        self._gains, self._trim = gains, None
        self._steepest_deg = min(_STEEPEST_DEG, profile.limits.bank_deg)

    def decide(self, situation: Situation) -> Controls:
        gains, (state, target, *_) = self._gains, situation
        trim = self._trim or situation.controls
        one_g_dps = math.degrees(GRAVITY_FPS2 / (math.hypot(state.north_fps, state.east_fps) + 1))
        per_g_deg = one_g_dps * (target.time_s + gains.reaction_s) ** 2 / (target.time_s + 1e-3)
        sideways_g = gains.turn_lead * target.bearing_deg / per_g_deg
        upward_g = 1 + clamp(gains.climb_lead * target.elevation_deg / per_g_deg, -0.7, 1.0)
        steepest_deg = min(self._steepest_deg, target.max_bank_deg)
        bank_deg = clamp(
            math.degrees(math.atan2(sideways_g, upward_g)), -steepest_deg, steepest_deg
        )
        aileron = gains.roll_p * (bank_deg - state.roll_deg) - gains.roll_d * state.roll_rate_dps
        sine, cosine = (
            math.sin(math.radians(state.roll_deg)),
            math.cos(math.radians(state.roll_deg)),
        )
        body_pitch_dps = state.pitch_rate_dps * cosine + state.heading_rate_dps * sine
        wanted_dps = one_g_dps * (upward_g / max(cosine, 0.3) - cosine)
        too_fast_dps = body_pitch_dps - wanted_dps
        elevator = gains.pitch_p * too_fast_dps - gains.pitch_forward * wanted_dps
        excess_kt = speed_excess_kt(situation)
        self._trim = trim = trim._replace(
            elevator=clamp(trim.elevator + gains.pitch_i * too_fast_dps * DECISION_S, -1, 1),
            throttle=clamp(trim.throttle - gains.speed_i * excess_kt * DECISION_S, 0, 1),
        )
        return trim._replace(
            aileron=clamp(trim.aileron + aileron, -1, 1),
            elevator=clamp(trim.elevator + elevator, -1, 1),
            throttle=clamp(trim.throttle - gains.speed_p * excess_kt, 0, 1),
        )


def entrant(gains: Gains, profile: Profile) -> Entrant:
    return Entrant(
        lambda *_: Classical(gains, profile), Heading(source="scripted", pilot="classical")
    )


def tune(profile: Profile, stick_travel_per_s: float, seed: int) -> Gains:
    import cma  # warns of matplotlib as it loads

    practice = Practice(profile, seed, Aims(90, 90, stick_travel_per_s))
    guess = np.array(Gains.first_guess(profile))
    options = {"popsize": _POPULATION, "seed": seed + 1, "verbose": -9, "bounds": [-3, 3]}
    strategy = cma.CMAEvolutionStrategy(np.zeros(len(guess)), 0.4, options)
    means = []
    for generation in range(TUNING_FLIGHTS // (_POPULATION * _FLIGHTS_EACH)):
        # A whole generation meets the same flights: the two in each four that are rough courses.
        episodes = range(4 * generation + 2, 4 * generation + 2 + _FLIGHTS_EACH)
        candidates = strategy.ask()
        cost = partial(_cost, practice, episodes)
        strategy.tell(candidates, [cost(Gains(*guess * np.exp(each))) for each in candidates])
        means.append(strategy.result.xfavorite)
    return Gains(*(guess * np.exp(np.mean(means[-10:], axis=0))).tolist())


def _cost(practice: Practice, episodes: range, gains: Gains) -> float:
    flights = (practice.fly(Classical(gains, practice.profile), episode) for episode in episodes)
    tallies = (Tally(*outcome.halves.sum(axis=0))._replace(other=0.0) for outcome in flights)
    return float(np.mean([practice.aims.cost(tally) for tally in tallies]))
