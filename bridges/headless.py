"""The simulator in which an aircraft practises and is scored."""

from ..aircraft.profile import Profile
from .jsbsim.simulator import SCORING_HZ, JSBSim
from .simulator import Simulator
from .weather import Weather


def headless(
    profile: Profile, weather: Weather, seed: int, physics_hz: int = SCORING_HZ
) -> Simulator:
    return JSBSim(profile, weather, seed, physics_hz)
