"""Seeded upsets, flown by a bundled policy with and without the guard.

python -m benchmarks.upsets c172p t6texan2 --upsets 1000
"""

import argparse
from typing import NamedTuple

import numpy as np

from rpilot.agent.autopilot import autopilot
from rpilot.agent.flight import Flight
from rpilot.agent.methods import policy_for
from rpilot.agent.pilot import Pilot
from rpilot.agent.profiling import load_profile
from rpilot.aircraft.profile import Profile
from rpilot.aircraft.state import State
from rpilot.bridges.jsbsim.simulator import JSBSim
from rpilot.bridges.weather import PAPER, ROUGH
from rpilot.missions.courses import cruise_start
from rpilot.missions.mission import Mission
from rpilot.missions.trace import GUARD

HEIGHT_FT = 3000.0
LONGEST_S = 90.0
SETTLED_S = 5.0


class Upset(JSBSim):
    """Starts at up to 120° of bank and 30° of pitch. Every other upset is near the stall."""

    def __init__(self, profile: Profile, number: int) -> None:
        super().__init__(profile, ROUGH if number % 4 > 1 else PAPER, number)
        rng = np.random.default_rng(number)
        stall_kt = profile.limits.stall_kt
        fastest_kt = 1.2 * stall_kt if number % 2 else 1.2 * profile.cruise.airspeed_kt
        self._airspeed_kt = rng.uniform(stall_kt, fastest_kt)
        self._roll_deg, self._pitch_deg = rng.uniform(-120, 120), rng.uniform(-30, 30)
        self._alpha_deg = profile.limits.stall_alpha_deg * (stall_kt / self._airspeed_kt) ** 2

    def reset(self, mission: Mission) -> State:
        super().reset(mission)
        fdm = self.fdm
        fdm["ic/vw-mag-fps"] = 0
        fdm["ic/vc-kts"] = self._airspeed_kt
        fdm["ic/phi-deg"], fdm["ic/theta-deg"] = self._roll_deg, self._pitch_deg
        speed_fps, alpha_rad = fdm["ic/vt-fps"], np.radians(self._alpha_deg)
        fdm["ic/u-fps"], fdm["ic/v-fps"] = speed_fps * np.cos(alpha_rad), 0
        fdm["ic/w-fps"] = speed_fps * np.sin(alpha_rad)
        fdm.run_ic()
        return self.step(self.controls)


class Outcome(NamedTuple):
    crashed: bool
    recovered: bool  # the policy has flown upright, and clear of the stall, for some seconds
    seconds: float
    lost_ft: float
    most_g: float
    most_kt: float


def fly_upset(pilot: Pilot, profile: Profile, number: int) -> Outcome:
    mission = Mission(start=cruise_start(profile).but(alt_ft=HEIGHT_FT))
    simulator = Upset(profile, number)
    flight = Flight(simulator, mission, profile)
    situation = flight.reset()
    states, upset_s, limits = [situation.state], 0.0, profile.limits
    while not simulator.crashed and states[-1].time_s < min(upset_s + SETTLED_S, LONGEST_S):
        situation = flight.step(pilot.decide(situation))
        states.append(state := situation.state)
        if (
            pilot.flown_by == GUARD
            or abs(state.roll_deg) > limits.bank_deg + 5
            or abs(state.pitch_deg) > 20
            or not 1.2 * limits.stall_kt < state.airspeed_kt < limits.max_kt
        ):
            upset_s = state.time_s
    return Outcome(
        simulator.crashed,
        not simulator.crashed and states[-1].time_s >= upset_s + SETTLED_S,
        upset_s,
        HEIGHT_FT - min(state.alt_ft for state in states),
        max(state.load_g for state in states),
        max(state.airspeed_kt for state in states),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("aircraft", nargs="+")
    parser.add_argument("--upsets", type=int, default=1000)
    parser.add_argument("--unguarded", action="store_true", help="fly the policy alone")
    arguments = parser.parse_args()
    for profile in map(load_profile, arguments.aircraft):
        policy = policy_for(profile)
        outcomes = [
            fly_upset(
                policy.pilot() if arguments.unguarded else autopilot(policy, profile), profile, n
            )
            for n in range(arguments.upsets)
        ]
        crashed, recovered, seconds, lost_ft, most_g, most_kt = np.array(outcomes).T
        limits = profile.limits
        print(
            f"{profile.name}: {len(outcomes)} upsets, {crashed.sum():.0f} crashes,"
            f" {recovered.sum():.0f} recovered, in {np.median(seconds):.0f} s (median)"
            f" and {seconds.max():.0f} s (worst); most height lost {lost_ft.max():.0f} ft;"
            f" {(most_g > limits.max_load_g).sum()} over the g limit (most {most_g.max():.1f} g);"
            f" {(most_kt > limits.max_kt).sum()} over the speed limit (most {most_kt.max():.0f} kt)"
        )


if __name__ == "__main__":
    main()
